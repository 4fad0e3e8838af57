//! `conatus explain`.

use std::num::NonZeroU32;

use anyhow::{Context, Result, ensure};
use conatus::tooling::as_clock;
use conatus::{AgentHandle, EventKinds, NeedInfo, World, limits};

use crate::args::Explain;
use crate::chart::{Chart, duration};
use crate::strips::DAY;
use crate::terminal::print;
use crate::ticking;

pub fn explain(args: &Explain) -> Result<()> {
    let mut world = args.setup.world(EventKinds::NONE)?;
    let was_there = args.agent.as_ref().is_some_and(|name| world.agent_named(name).is_ok());
    ticking::run_for(&mut world, args.after, f64::INFINITY, None)?;
    let wait = args.at.map_or(Ok(0.0), |at| seconds_until(&world, at, args.day))?;
    ticking::run_for(&mut world, wait, f64::INFINITY, None)?;
    // Rules may have added or removed agents meanwhile.
    let agent = match &args.agent {
        Some(name) if was_there => world
            .agent_named(name)
            .ok()
            .with_context(|| format!("`{name}` has left the world by then"))?,
        Some(name) => world.agent_named(name)?,
        None => world.agents().next().context("there is no agent to explain: add a [[spawn]]")?,
    };

    print(format_args!(
        "{} after {}: day {}, {}\n{}\n{}",
        world.scenario().name(),
        duration(world.time()),
        world.day(),
        as_clock(world.time_of_day()),
        needs(&world, agent)?.render(),
        world.explain(agent)?,
    ))
}

/// Until the clock shows `at` on that day or, with no day, until it next does.
fn seconds_until(world: &World, at: f64, day: Option<NonZeroU32>) -> Result<f64> {
    let later = at - world.time_of_day();
    let Some(day) = day else { return Ok(later.rem_euclid(DAY)) };
    let seconds = later + (f64::from(day.get()) - f64::from(world.day())) * DAY;
    let (today, now) = (world.day(), as_clock(world.time_of_day()));
    ensure!(seconds >= 0.0, "that moment has passed: the world stands at day {today}, {now}");
    ensure!(seconds <= limits::DURATION_SECONDS, "that day is more than a hundred years off");
    Ok(seconds)
}

fn needs(world: &World, agent: AgentHandle) -> Result<Chart> {
    let (mut chart, needs) = (Chart::default(), world.needs(agent)?);
    if !needs.is_empty() {
        chart.section("Needs", &["level", "zone"]);
    }
    for &id in needs {
        let need = world.need(agent, id)?;
        let figures = [format!("{:.3}", need.level), Zone::of(need).word().to_owned()];
        chart.row(world.scenario().name_of(id)?, need.level.into(), &figures);
    }
    Ok(chart)
}

#[derive(Clone, Copy)]
pub enum Zone {
    Comfort,
    Tolerance,
    Danger,
}

impl Zone {
    pub fn of(need: NeedInfo) -> Self {
        match need.level {
            level if level < need.comfort => Self::Comfort,
            level if level < need.danger => Self::Tolerance,
            _ => Self::Danger,
        }
    }

    fn word(self) -> &'static str {
        ["comfort", "tolerance", "danger"][self as usize]
    }
}
