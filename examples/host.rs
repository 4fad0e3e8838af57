//! A game in one page: it walks the apartment's tenant wherever Conatus asks, for 90 minutes.
//!
//!     cargo run --example host

use conatus::{Body, EventKinds, Options, Phase, Report, Scenario, Vec3, World};

/// Stands in for the game's navigation. Says whether the body has arrived.
fn walk(body: &mut Vec3, goal: Vec3, step: f32) -> bool {
    let left = body.distance(goal);
    *body = *body + (goal - *body) * (step / left).min(1.0);
    left <= step
}

fn main() -> conatus::Result<()> {
    let scenario = Scenario::from_text(include_str!("../scenarios/apartment.conatus.toml"))?;
    let mut options = Options::default();
    options.body = Body::Hosted;
    options.events = EventKinds::STARTED;
    let mut world = World::new(&scenario, &options)?;

    let agent = world.agents().next().expect("the apartment has a tenant");
    let info = world.agent(agent)?;
    let (mut body, speed) = (info.location.position, info.speed);

    for _frame in 0..90 * 60 * 30 {
        if let Some(intent) = world.intent(agent)?.filter(|intent| intent.awaits_report) {
            // With no animation to play, any phase but travel is over at once.
            let over = intent.phase != Phase::Travel
                || walk(&mut body, intent.destination.position, speed / 30.0);
            world.set_position(agent, body)?;
            if over {
                world.report(agent, intent.ticket, Report::Done)?;
            }
        }
        world.tick(1.0 / 30.0)?;

        for event in world.take_events() {
            let action = event.action.expect("what starts is an action");
            println!("{:5.1} min  {}", event.time / 60.0, scenario.name_of(action)?);
        }
    }
    Ok(())
}
