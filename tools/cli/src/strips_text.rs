//! Strips for the terminal, with a letter for each action.

use std::collections::HashMap;
use std::ops::Range;

use conatus::{ActionId, AgentHandle, World};
use indexmap::IndexMap;
use unicode_width::UnicodeWidthStr;

use crate::strips::{DAY, Span, Stage, Strips, clock};

/// Twenty minutes each, in a day.
const CELLS: usize = 72;
const CELLS_BETWEEN_MARKS: usize = 9;
/// Unless all are asked for.
const MOST_ROWS: usize = 24;
const MOST_DAYS: usize = 7;

/// How many agents fit on a screen.
pub fn room(seconds: f64) -> usize {
    MOST_ROWS / ((seconds / DAY) as usize + 1).clamp(2, MOST_DAYS)
}

/// The first agents, taken from each character in turn if there is a limit.
pub fn shown(world: &World, most: Option<usize>) -> Vec<AgentHandle> {
    let mut agents = Vec::from_iter(world.agents());
    if let Some(most) = most {
        let mut seen = HashMap::new();
        let mut place = |agent| {
            let character = world.agent(agent).ok().map(|agent| agent.character);
            *seen.entry(character).and_modify(|count| *count += 1).or_insert(0)
        };
        agents.sort_by_cached_key(|agent| place(*agent));
        agents.truncate(most);
    }
    agents
}

pub fn render(world: &World, strips: &Strips, agents: &[AgentHandle], all: bool) -> String {
    let rows = strips.rows(world);
    let rows = &rows[if all { 0 } else { rows.len().saturating_sub(MOST_DAYS) }..];
    let Some(first) = rows.first().filter(|row| !row.times.is_empty()) else {
        return String::new();
    };
    let (mut legend, mut lines) = (Legend::default(), Vec::new());
    for &agent in agents {
        let (mut name, stay) = (strips.name(agent), strips.stay(world, agent));
        for row in rows {
            let cell = |cell| {
                let (from, to) = (time_at(&row.times, cell), time_at(&row.times, cell + 1));
                let times = from.max(stay.start)..to.min(stay.end);
                if times.is_empty() {
                    ' '
                } else {
                    legend.letter(world, strips.spans(agent, &times), &times)
                }
            };
            lines.push((
                std::mem::take(&mut name),
                &row.label,
                String::from_iter((0..CELLS).map(cell)),
            ));
        }
    }

    let names = lines.iter().map(|line| line.0.width()).max().unwrap_or(0);
    let labels = rows.iter().map(|row| row.label.len()).max().unwrap_or(0);
    let marks = (0..CELLS).step_by(CELLS_BETWEEN_MARKS);
    let marks = marks
        .map(|cell| format!("{:CELLS_BETWEEN_MARKS$}", clock(world, time_at(&first.times, cell))));
    let mut text =
        format!("\n{:1$}{2}\n", "Days", names + labels + 5, String::from_iter(marks).trim_end());
    for (name, label, cells) in lines {
        let gap = " ".repeat(names - name.width());
        text += &format!("  {name}{gap} {label:>labels$}  {}\n", cells.trim_end());
    }
    let letters = legend.0.iter().map(|(action, letter)| {
        format!("{letter} {}, ", world.scenario().name_of(*action).unwrap_or_default())
    });
    text += &format!("  {}> on the way, · idle\n", String::from_iter(letters));
    if agents.len() < world.agents().count() || rows.len() < strips.rows(world).len() {
        text += "  --strips shows every agent and day, and --picture draws them.\n";
    }
    text
}

fn time_at(times: &Range<f64>, cell: usize) -> f64 {
    times.start + (times.end - times.start) * cell as f64 / CELLS as f64
}

#[derive(Default)]
struct Legend(IndexMap<ActionId, char>);

impl Legend {
    /// A short action counts for more than its time, or no meal would show beside a night's sleep.
    fn letter(&mut self, world: &World, spans: &[Span], cell: &Range<f64>) -> char {
        let weight = |span: &&Span| {
            let end = span.times.end.min(world.time());
            let inside = end.min(cell.end) - span.times.start.max(cell.start);
            let length = (end - span.times.start).min(cell.end - cell.start);
            match span.stage {
                Stage::Performing => inside * ((cell.end - cell.start) / length.max(1e-9)).sqrt(),
                _ => inside / 2.0,
            }
        };
        match spans.iter().max_by(|a, b| weight(a).total_cmp(&weight(b))) {
            Some(Span { stage: Stage::Performing, action, .. }) => self.letter_of(world, *action),
            Some(Span { stage: Stage::Walking, .. }) => '>',
            _ => '·',
        }
    }

    /// The first that is free: of the name's initials, of its other letters, or of the alphabet.
    fn letter_of(&mut self, world: &World, action: ActionId) -> char {
        if let Some(letter) = self.0.get(&action) {
            return *letter;
        }
        let name = world.scenario().name_of(action).unwrap_or_default();
        let initials = name.split(['_', ' ']).filter_map(|word| word.chars().next());
        let own = initials.chain(name.chars()).filter(char::is_ascii_alphabetic);
        let own = own.flat_map(|letter| [letter.to_ascii_lowercase(), letter.to_ascii_uppercase()]);
        let mut letters = own.chain('a'..='z').chain('A'..='Z').chain('0'..='9');
        let letter = letters.find(|letter| self.0.values().all(|used| used != letter));
        *self.0.entry(action).or_insert(letter.unwrap_or('?'))
    }
}
