//! An agent's day, as bars and as lines of words.

use std::ops::Range;

use anyhow::Result;
use conatus::{AgentHandle, Category, Outcome, World};
use indexmap::IndexSet;
use plotters::prelude::*;
use serde::Serialize;

use super::axes::{Axis, DAY, clock, minutes, on_the_clock, span, time_of_day};
use super::log::{Happened, Log};
use super::outline::colour;
use super::plots::{Canvas, RULE, Size, font, svg};
use crate::terminal::escape_controls;

const LINES_SHOWN: usize = 200;
const LEAST_ROWS: usize = 8;
const NAME_PIXELS: u32 = 120;
const ROW_PIXELS: usize = 14;

#[derive(Serialize)]
pub struct Timeline {
    svg: String,
    /// A time of day and what happened then, the latest first.
    lines: Vec<(String, String)>,
}

/// One stretch of an action: the walk to it, or the doing of it.
struct Bar {
    row: usize,
    times: Range<f64>,
    is_walk: bool,
}

/// The last 24 hours, with a row for each action.
pub fn timeline(world: &World, log: &Log, agent: AgentHandle, size: Size) -> Result<Timeline> {
    let (mut rows, mut bars, mut lines) = (IndexSet::new(), Vec::<Bar>::new(), Vec::new());
    let (now, mut is_open) = (world.time(), false);
    for entry in log.entries(world, agent).filter(|it| it.time > now - DAY) {
        let is_turn = !matches!(entry.what, Happened::Other(_));
        let last = bars.last_mut().filter(|_| is_open && is_turn);
        let row = last.map(|bar| {
            bar.times.end = entry.time;
            bar.row
        });
        let mut add_line = |words| lines.push((clock(time_of_day(world, entry.time)), words));
        match &entry.what {
            Happened::Chose(action, target) => {
                let (action, target) =
                    (log.word(*action), world.describe(*target).unwrap_or_default());
                bars.push(Bar {
                    row: rows.insert_full(action).0,
                    times: entry.time..now,
                    is_walk: true,
                });
                add_line(if target.is_empty() {
                    action.to_owned()
                } else {
                    format!("{action}: {target}")
                });
            }
            Happened::Started => {
                bars.extend(row.map(|row| Bar { row, times: entry.time..now, is_walk: false }));
            }
            Happened::Ended(Outcome::Failed, Some(reason)) => add_line(format!("fails: {reason}")),
            Happened::Ended(..) => {}
            Happened::Other(words) => add_line(words.clone()),
        }
        if is_turn {
            is_open = matches!(entry.what, Happened::Chose(..))
                || row.is_some() && matches!(entry.what, Happened::Started);
        }
    }
    let least = u16::try_from((rows.len() + 2) * ROW_PIXELS).unwrap_or(u16::MAX);
    let size = Size(size.0, size.1.max(least));
    let svg = svg(size, |canvas| draw_bars(canvas, world, &rows, &bars))?;
    Ok(Timeline { svg, lines: lines.into_iter().rev().take(LINES_SHOWN).collect() })
}

fn draw_bars(canvas: &Canvas, world: &World, rows: &IndexSet<&str>, bars: &[Bar]) -> Result<()> {
    let times = span(bars.first().map(|it| it.times.start), world);
    let middles = (0..rows.len()).map(|row| row as f64).collect();
    let heights = Axis { range: rows.len().max(LEAST_ROWS) as f64 - 0.5..-0.5, marks: middles };
    let pixels = canvas.dim_in_pixel().0.saturating_sub(NAME_PIXELS);
    // A bar that is narrower than a pixel would not be drawn.
    let shortest = 1.2 * (times.end - times.start) / f64::from(pixels.max(1));
    // The times are at the top, where they show however many rows there are to scroll through.
    let mut chart = ChartBuilder::on(canvas)
        .margin(6)
        .margin_right(18)
        .top_x_label_area_size(20)
        .y_label_area_size(NAME_PIXELS)
        .build_cartesian_2d(on_the_clock(world, times, pixels), heights)?;
    chart
        .configure_mesh()
        .x_label_formatter(&|time| minutes(world, *time))
        .y_label_formatter(&|row| escape_controls(rows[*row as usize]))
        .bold_line_style(RULE)
        .axis_style(RULE)
        .label_style(font(14))
        .draw()?;
    chart.draw_series(bars.iter().map(|Bar { row, times, is_walk }| {
        let (middle, half) = (*row as f64, if *is_walk { 0.14 } else { 0.4 });
        let paint = colour(world.scenario(), Category::Action, rows[*row]);
        let paint = paint.mix(if *is_walk { 0.5 } else { 1.0 }).filled();
        let end = times.end.max(times.start + shortest);
        Rectangle::new([(times.start, middle - half), (end, middle + half)], paint)
    }))?;
    Ok(())
}
