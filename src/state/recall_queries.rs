//! What an agent's memories and contacts come to.

use super::{Agent, Awareness, Intention, Memory, Stance, Subjects, Target, WorldRef};
use crate::geometry::Location;
use crate::handle::AgentHandle;
use crate::logic::Fact;
use crate::time::DAY;

/// What matters most is kept for so many days, and what matters least for one.
const LONGEST_KEPT: f64 = 30.0;

impl<'a> WorldRef<'a> {
    /// Game seconds for which a memory of the fact is kept.
    pub fn span_of(self, fact: Fact) -> f64 {
        let matters = f64::from(self.tables.noticing.news[fact.id].weight());
        self.tables.story.sentences[fact.id].lasts.unwrap_or(DAY * libm::pow(LONGEST_KEPT, matters))
    }

    /// How much a memory matters now, by its kind, its age and how sure the agent is.
    pub fn strength(self, memory: &Memory) -> f32 {
        let left = ((memory.until - self.now()) / self.span_of(memory.fact)).clamp(0.0, 1.0);
        let left = if left.is_nan() { 1.0 } else { left as f32 };
        self.tables.noticing.news[memory.fact.id].weight() * memory.sure * left
    }

    /// The memories that the agent would tell of, its lies among them.
    pub fn avowed(self, handle: AgentHandle) -> impl Iterator<Item = &'a Memory> + Clone {
        self.state.agents[handle].recall().memories.iter().filter(move |memory| {
            let is_hidden =
                self.tables.noticing.news[memory.fact.id].is_secret && memory.is_about(handle);
            self.now() < memory.until && memory.stance != Stance::Doubted && !is_hidden
        })
    }

    /// Where a plan sends the agent, if that is a place which it remembers and not a thing.
    pub fn remembered_point(self, handle: AgentHandle, intention: &Intention) -> Option<Location> {
        let (agent, plan) = (&self.state.agents[handle], &self.tables.story.plans[intention.plan]);
        let recall = agent.extras().recall.as_deref()?;
        let eval = self.eval_with(Subjects::new(handle, Target::Nothing), intention.bindings);
        if let Some(scene) = &plan.scene {
            let pattern = eval.fact(scene)?;
            let fitting = recall
                .memories
                .iter()
                .filter(|it| it.fact.fits(pattern) && it.stance == Stance::Believed);
            return fitting.max_by(|a, b| a.time.total_cmp(&b.time)).map(|memory| memory.place);
        }
        let Target::Agent(other) = eval.term(plan.at?).target() else { return None };
        recall.contact(other).filter(|it| it.awareness != Awareness::Seeing).map(|it| it.place)
    }

    pub fn flees_from(self, handle: AgentHandle, other: AgentHandle) -> bool {
        let Some(seen) = self.state.agents.get(other) else { return false };
        let mut threats = self.character(&self.state.agents[handle]).senses.threats.iter();
        threats.any(|it| it.1 == self.tables.flee && self.character(seen).tags.contains(&it.0))
    }

    pub fn watches(self, agent: &Agent, other: &Agent) -> bool {
        let tags = &self.character(other).tags;
        self.character(agent).senses.watches.iter().any(|tag| tags.contains(tag))
    }
}
