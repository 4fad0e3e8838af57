//! The beat at which each game time was reached. A slider or a patch can change the clock's speed.

use conatus::World;

use super::axes::SLACK_SECONDS;

pub struct Beats {
    /// Never empty. From each to the next, every beat is as long as the others.
    marks: Vec<(u64, f64)>,
}

impl Beats {
    pub fn new(world: &World) -> Self {
        Self { marks: vec![(world.beat(), world.time())] }
    }

    /// The furthest beat, and its time.
    pub fn last(&self) -> (u64, f64) {
        self.marks[self.marks.len() - 1]
    }

    /// Forgets any beats after the world's.
    pub fn note(&mut self, world: &World) {
        let now = (world.beat(), world.time());
        self.marks.truncate(self.marks.partition_point(|mark| mark.0 < now.0));
        if let [.., before, last] = self.marks[..]
            && (seconds_a_beat(before, last) - seconds_a_beat(last, now)).abs() < SLACK_SECONDS
        {
            self.marks.pop();
        }
        self.marks.push(now);
    }

    /// The first beat at or after this time, or else the furthest.
    pub fn at(&self, time: f64) -> u64 {
        let time = time - SLACK_SECONDS;
        let next = self.marks.partition_point(|mark| mark.1 < time).min(self.marks.len() - 1);
        let (from, to) = (self.marks[next.saturating_sub(1)], self.marks[next]);
        if time <= from.1 || time >= to.1 {
            return to.0;
        }
        from.0 + ((time - from.1) / seconds_a_beat(from, to)).ceil() as u64
    }
}

fn seconds_a_beat(from: (u64, f64), to: (u64, f64)) -> f64 {
    (to.1 - from.1) / (to.0 - from.0) as f64
}
