//! `conatus explain`.

use anyhow::{Context, Result};
use conatus::{AgentHandle, EventKinds, NeedInfo, World};

use crate::args::Explain;
use crate::chart::{Chart, duration};
use crate::terminal::print;
use crate::ticking;

pub fn explain(args: &Explain) -> Result<()> {
    let mut world = args.setup.world(EventKinds::NONE)?;
    let agent = match &args.agent {
        Some(name) => world.agent_named(name)?,
        None => world.agents().next().context("there is no agent to explain: add a [[spawn]]")?,
    };
    ticking::run_for(&mut world, args.after, f64::INFINITY, None)?;

    let minutes = (world.time_of_day() / 60.0) as u32;
    print(format_args!(
        "{} after {}: day {}, {:02}:{:02}\n{}\n{}",
        world.scenario().name(),
        duration(world.time()),
        world.day(),
        minutes / 60,
        minutes % 60,
        needs(&world, agent)?.render(),
        world.explain(agent)?,
    ))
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
