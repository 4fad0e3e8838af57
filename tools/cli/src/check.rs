//! `conatus check`.

use anyhow::Result;
use conatus::{ActionId, Category, Options, World};

use crate::args::Text;
use crate::terminal::{counted, print};

pub fn check(text: &Text) -> Result<()> {
    let scenario = text.scenario()?;
    let world = World::new(&scenario, &Options::default())?;
    let actions = scenario.ids::<ActionId>().filter(|action| !scenario.is_built_in(*action));
    print(format_args!(
        "{}: {}, {}, {}, {}. No errors, {}.",
        scenario.name(),
        counted(scenario.names(Category::Need).len(), "need"),
        counted(actions.count(), "action"),
        counted(world.objects().count(), "object"),
        counted(world.agents().count(), "agent"),
        counted(scenario.warnings().len(), "warning"),
    ))
}
