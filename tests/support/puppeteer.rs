//! A host that does all that it should.

use conatus::{AgentHandle, Intent, Phase, Report, World};

/// Game seconds for which it plays what only its report can end.
const ANIMATION_SECONDS: f64 = 1.0;

/// One frame's work on every hosted body: walks it along its route, and reports what is over.
pub fn puppeteer(world: &mut World, seconds: f64) {
    for agent in world.agents().collect::<Vec<_>>() {
        // Another's report may have removed it.
        let Some(intent) = world.intent(agent).ok().flatten().filter(|it| it.awaits_report) else {
            continue;
        };
        let is_over = match intent.phase {
            Phase::Travel => walk(world, agent, &intent, seconds),
            _ => world.time() - intent.began >= ANIMATION_SECONDS,
        };
        if is_over {
            world.report(agent, intent.ticket, Report::Done).unwrap();
        }
    }
}

/// Returns whether the body has arrived.
fn walk(world: &mut World, agent: AgentHandle, intent: &Intent, seconds: f64) -> bool {
    let body = world.agent(agent).unwrap();
    let (here, stride) = (body.location.position, body.speed * seconds as f32);
    let next = world.route(agent).unwrap()[0];
    let share = stride / here.distance(next);
    let there = if share < 1.0 { here + (next - here) * share } else { next };
    world.set_position(agent, there).unwrap();
    there.distance(intent.destination.position) <= intent.within
}
