//! Strips as a picture.

use anyhow::Result;
use conatus::{ActionId, Category, Id, World};
use indexmap::IndexSet;
use plotters::prelude::*;

use crate::lab::outline::colour;
use crate::strips::{Stage, Strips, clock};
use crate::terminal::escape_controls;

/// No viewer would open a picture of many more.
pub const MOST_AGENTS: usize = 500;

const LEFT: i32 = 220;
const WIDTH: i32 = 1152;
const MARKS: i32 = 8;
const LINE: i32 = 18;
const LEGEND_COLUMNS: i32 = 6;
const PAPER: RGBColor = RGBColor(20, 24, 31);
const INK: RGBColor = RGBColor(200, 208, 220);

pub fn svg(world: &World, strips: &Strips) -> Result<String> {
    let (scenario, rows, now) = (world.scenario(), strips.rows(world), world.time());
    let all_spans = strips.agents().flat_map(|agent| strips.spans(agent, &(strips.began..now)));
    let mut actions = IndexSet::<ActionId>::from_iter(all_spans.map(|span| span.action));
    actions.sort_by_key(|action| action.index());
    let paint = |action| {
        Ok::<_, conatus::Error>(colour(scenario, Category::Action, scenario.name_of(action)?))
    };

    let top = (actions.len() as i32 / LEGEND_COLUMNS + 5) * LINE;
    let each = rows.len() as i32 * LINE + LINE / 3;
    let size = (LEFT + WIDTH + LINE, top + each * strips.agents().len() as i32 + LINE);
    let mut text = String::new();
    {
        let canvas = SVGBackend::with_string(&mut text, (size.0 as u32, size.1 as u32));
        let (canvas, font) =
            (canvas.into_drawing_area(), ("sans-serif", 16).into_font().color(&INK));
        let write = |words: &str, at| canvas.draw_text(&escape_controls(words), &font, at);
        canvas.fill(&PAPER)?;
        let title =
            format!("{}. A thin bar is the way there, and a dim one is idling.", scenario.name());
        write(&title, (LINE, LINE / 2))?;
        for (place, &action) in (0..).zip(&actions) {
            let x = LEFT + place % LEGEND_COLUMNS * WIDTH / LEGEND_COLUMNS;
            let y = (2 + place / LEGEND_COLUMNS) * LINE;
            canvas.draw(&Rectangle::new([(x, y), (x + 12, y + 12)], paint(action)?.filled()))?;
            write(scenario.name_of(action)?, (x + LINE, y))?;
        }
        for (mark, row) in (0..MARKS).zip(rows.first().into_iter().cycle()) {
            let time = row.times.start
                + (row.times.end - row.times.start) * f64::from(mark) / f64::from(MARKS);
            let x = LEFT + WIDTH * mark / MARKS;
            canvas.draw(&PathElement::new([(x, top - LINE), (x, size.1 - LINE)], INK.mix(0.2)))?;
            write(&clock(world, time), (x + 4, top - LINE))?;
        }
        for (place, agent) in (0..).zip(strips.agents()) {
            write(strips.name(agent), (LINE, top + place * each + 2))?;
            for (line, row) in (0..).zip(&rows) {
                let (y, times) = (top + place * each + line * LINE, &row.times);
                let x = |time: f64| {
                    let share = (time.min(now) - times.start) / (times.end - times.start);
                    LEFT + (share.clamp(0.0, 1.0) * f64::from(WIDTH)).round() as i32
                };
                write(&row.label, (LEFT - 3 * LINE, y + 2))?;
                for span in strips.spans(agent, times) {
                    let (inset, opacity) = match span.stage {
                        Stage::Walking => (7, 0.8),
                        Stage::Idling => (1, 0.25),
                        Stage::Performing => (1, 1.0),
                    };
                    let (from, to) = (x(span.times.start), x(span.times.end));
                    let corners = [(from, y + inset), (to.max(from + 1), y + LINE - inset)];
                    canvas.draw(&Rectangle::new(
                        corners,
                        paint(span.action)?.mix(opacity).filled(),
                    ))?;
                }
            }
        }
    }
    Ok(text)
}
