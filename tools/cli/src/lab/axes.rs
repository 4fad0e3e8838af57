//! Game time as the clock shows it, and the axes of plots.

use std::ops::Range;

use conatus::World;
use plotters::coord::ranged1d::{DefaultFormatting, KeyPointHint, Ranged};

pub const DAY: f64 = 86_400.0;
/// Far less than a beat, and far more than the rounding of a time.
pub const SLACK_SECONDS: f64 = 1e-6;
const PIXELS_A_MARK: u32 = 64;

/// An axis with marks at given places.
pub struct Axis {
    pub range: Range<f64>,
    pub marks: Vec<f64>,
}

impl Ranged for Axis {
    type FormatOption = DefaultFormatting;
    type ValueType = f64;

    fn map(&self, value: &f64, (from, to): (i32, i32)) -> i32 {
        let share = (value - self.range.start) / (self.range.end - self.range.start);
        from + (share * f64::from(to - from)).round() as i32
    }

    fn key_points<Hint: KeyPointHint>(&self, _: Hint) -> Vec<f64> {
        self.marks.clone()
    }

    fn range(&self) -> Range<f64> {
        self.range.clone()
    }
}

/// An axis of game time, marked at round times of day, as closely as its width allows.
pub fn on_the_clock(world: &World, times: Range<f64>, pixels: u32) -> Axis {
    let (length, room) =
        (times.end - times.start, f64::from(pixels / PIXELS_A_MARK).clamp(2.0, 12.0));
    let minutes = [1.0, 2.0, 5.0, 10.0, 15.0, 30.0, 60.0, 120.0, 240.0, 360.0, 720.0];
    let step = minutes.into_iter().map(|it| it * 60.0).find(|step| length / step <= room);
    let step = step.unwrap_or((length / room / DAY).ceil() * DAY);
    let first = times.start + (-time_of_day(world, times.start)).rem_euclid(step);
    let marks = (0..).map(|count| first + f64::from(count) * step);
    Axis { marks: marks.take_while(|it| *it <= times.end).collect(), range: times }
}

/// From the first moment that is known to the present, but a minute at least.
pub fn span(first: Option<f64>, world: &World) -> Range<f64> {
    let start = first.unwrap_or(world.time());
    start..world.time().max(start + 60.0)
}

pub fn time_of_day(world: &World, time: f64) -> f64 {
    world.time_of_day() + time - world.time()
}

pub fn minutes(world: &World, time: f64) -> String {
    clock(time_of_day(world, time).round())[..5].to_owned()
}

/// Such as `08:30:00`.
pub fn clock(time_of_day: f64) -> String {
    let seconds = time_of_day.rem_euclid(DAY) as u32;
    format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

/// The number of the day that a game time falls in.
pub fn day(world: &World, time: f64) -> i64 {
    i64::from(world.day()) + (time_of_day(world, time) + SLACK_SECONDS).div_euclid(DAY) as i64
}

/// Such as `Day 2, 08:30`. It is rounded down, as the clock and an oddity's words are.
pub fn moment(world: &World, time: f64) -> String {
    format!("Day {}, {}", day(world, time), &clock(time_of_day(world, time) + SLACK_SECONDS)[..5])
}
