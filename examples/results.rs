//! Prints the table of comfort in docs/figures.md: `cargo run --example results`.

#[path = "../tests/thesis/survey.rs"]
mod survey;

use conatus::{ActionId, AgentHandle, Command, Detail, Id, NeedId, ObjectHandle, Scenario, World};
use survey::{APARTMENT, DOG, REFERENCE, RUN_SECONDS, Survey, THESIS_LIKE, scenario};

fn main() {
    println!(
        "| World | Settings | Chooser | Comfort % | Danger % | Walking % | Idle % | Abandoned trips | Reversals |"
    );
    println!("|---|---|---|--:|--:|--:|--:|--:|--:|");
    for text in [REFERENCE, APARTMENT, DOG] {
        for (settings, tuning) in [("default", &[][..]), ("thesis-like", THESIS_LIKE)] {
            let scenario = scenario(text, tuning);
            let baseline = Baseline::new(&scenario, text);
            let row = |chooser: &str, survey: Survey| {
                println!("| {} | {settings} | {chooser} | {} |", scenario.name(), cells(&survey));
            };
            row("Conatus", Survey::of(&scenario, Detail::Near));
            row("Conatus, far", Survey::of(&scenario, Detail::Far));
            row(
                "baseline",
                Survey::driven(&scenario, Detail::Near, |it| baseline.drive(it).unwrap()),
            );
        }
    }
}

fn cells(survey: &Survey) -> String {
    format!(
        "{:.1} | {:.2} | {:.1} | {:.1} | {:.1} | {:.2}",
        survey.comfort(),
        survey.danger(),
        survey.mean(|tally| 100.0 * tally.walking / tally.lived),
        survey.mean(|tally| 100.0 * tally.idle / tally.lived),
        survey.abandoned_trips(),
        survey.reversals(),
    )
}

/// A host that decides for the agent: it serves the highest need that is due until it is satisfied,
/// by a compromise if there is one, at the nearest source.
struct Baseline {
    /// Each action that serves any need, with those needs.
    remedies: Vec<(ActionId, Vec<NeedId>)>,
    compromise_threshold: f32,
    anticipation: f32,
    /// How fast each need rises, by its id.
    rises: Vec<f32>,
}

/// One way to serve a need.
struct Candidate {
    command: Command,
    level: f32,
    needs_served: usize,
    metres: f32,
}

impl Baseline {
    fn new(scenario: &Scenario, text: &str) -> Self {
        let file: toml::Table = text.parse().unwrap();
        let needs_of = |action: &str| {
            let needs = file["actions"][action].get("satisfies").and_then(|it| it.as_table());
            needs.into_iter().flatten().map(|(need, _)| scenario.find(need).unwrap())
        };
        let remedy = |(name, action): (&String, &toml::Value)| {
            let members = action.get("combines").and_then(|it| it.as_array()).into_iter().flatten();
            let actions =
                members.filter_map(|it| it.as_str()).map(str::to_owned).chain([name.clone()]);
            (
                scenario.find(name).unwrap(),
                actions.flat_map(|it| needs_of(&it).collect::<Vec<_>>()).collect::<Vec<_>>(),
            )
        };
        let remedies = file["actions"].as_table().unwrap().iter().map(remedy);
        let parameter = |path: &str| scenario.parameter(path).unwrap() as f32;
        let rise = |need: NeedId| {
            parameter(&format!("needs.{}.fills_in", scenario.name_of(need).unwrap())).recip()
        };
        Self {
            remedies: remedies.filter(|(_, needs)| !needs.is_empty()).collect(),
            compromise_threshold: parameter("choice.compromise_threshold"),
            anticipation: parameter("choice.anticipation"),
            rises: scenario.ids().map(rise).collect(),
        }
    }

    fn drive(&self, world: &mut World) -> conatus::Result<()> {
        let agent = world.agents().next().unwrap();
        // That leaves the agent its idle action, and what it is commanded to do.
        for (action, _) in &self.remedies {
            world.set_forbidden(agent, *action, true)?;
        }
        let interval = world.scenario().parameter("choice.decide_every")?;
        while world.time() < RUN_SECONDS {
            if world.commands(agent)?.next().is_none()
                && let Some(best) = self.choose(world, agent)?
            {
                world.command(agent, best.command)?;
            }
            world.tick(interval)?;
        }
        Ok(())
    }

    fn choose(&self, world: &World, agent: AgentHandle) -> conatus::Result<Option<Candidate>> {
        let mut candidates = Vec::new();
        for object in world.objects() {
            for entry in world.menu(agent, object)?.iter().filter(|it| it.refusal.is_none()) {
                candidates.extend(self.candidate(world, agent, entry.action, object)?);
            }
        }
        Ok(candidates.into_iter().max_by(|a, b| {
            (a.level.total_cmp(&b.level))
                .then(a.needs_served.cmp(&b.needs_served))
                .then(b.metres.total_cmp(&a.metres))
        }))
    }

    fn candidate(
        &self,
        world: &World,
        agent: AgentHandle,
        action: ActionId,
        object: ObjectHandle,
    ) -> conatus::Result<Option<Candidate>> {
        let Some((_, needs)) = self.remedies.iter().find(|(remedy, _)| *remedy == action) else {
            return Ok(None);
        };
        let body = world.agent(agent)?;
        let metres = body.location.distance(world.object(object)?.location);
        let (mut highest, mut lowest, mut is_due) = (0.0_f32, 1.0_f32, false);
        for &id in needs {
            let need = world.need(agent, id)?;
            let rise = self.rises[id.index() as usize] * need.rate;
            is_due |= need.level + self.anticipation * rise * metres / body.speed >= need.comfort;
            (highest, lowest) = (highest.max(need.level), lowest.min(need.level));
        }
        let is_wanted = is_due && (needs.len() == 1 || lowest >= self.compromise_threshold);
        let command = Command::new(action, object);
        Ok(is_wanted.then_some(Candidate {
            command,
            level: highest,
            needs_served: needs.len(),
            metres,
        }))
    }
}
