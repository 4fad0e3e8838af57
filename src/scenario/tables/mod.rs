//! The checked, immutable tables that a scenario's text becomes. Durations are in seconds.

mod expectations;
mod kinds;
mod layout;
mod life;
mod offer;
mod plans;
mod settings;
mod skills;

use std::sync::Arc;

pub(crate) use expectations::Whom;
pub use expectations::{Expectation, Measure};
pub(crate) use kinds::*;
pub(crate) use layout::*;
pub(crate) use life::*;
pub(crate) use offer::*;
pub use plans::Audience;
pub(crate) use plans::*;
pub(crate) use settings::*;
pub(crate) use skills::*;

use crate::ids::*;
use crate::logic::Scope;
use crate::names::Names;

#[derive(Clone, Debug)]
pub(crate) struct Tables {
    pub clock: ClockSettings,
    pub choice: ChoiceSettings,
    pub needs: Table<NeedId, Need>,
    pub paces: Table<NeedId, Pace>,
    /// Something besides an agent's own rates changes how fast a need rises.
    pub has_paces: bool,
    pub numbers: Table<NumberId, Number>,
    pub actions: Table<ActionId, Action>,
    pub offers: Table<OfferId, Offer>,
    pub objects: Table<ObjectKindId, ObjectKind>,
    pub characters: Table<CharacterId, Character>,
    pub dangers: Table<DangerKindId, DangerKind>,
    pub portals: Table<PortalKindId, PortalKind>,
    pub zones: Table<ZoneId, Zone>,
    pub groups: Table<GroupId, GroupKind>,
    pub calendar: Calendar,
    pub schedules: Table<ScheduleId, Vec<Appointment>>,
    pub roles: Table<RoleId, Role>,
    pub emotions: Table<EmotionId, Emotion>,
    /// What each is towards a stranger.
    pub relationships: Table<RelationshipId, f32>,
    pub social: Social,
    pub skills: Skills,
    pub story: Story,
    /// There are emotions, interactions or facts, so agents must be able to find one another.
    pub has_company: bool,
    /// At least one.
    pub area_count: usize,
    /// The default response to danger. Objects that offer it are exits.
    pub flee: ActionId,
    pub go_to: ActionId,
    /// What one with no idle action does where its schedule keeps it. Built in beside any schedule.
    pub wait: Option<ActionId>,
    /// Shared by every tuning of the scenario, since it holds no parameter.
    pub layout: Arc<Layout>,
    /// Likewise.
    pub expectations: Arc<[Expectation]>,
}

impl Tables {
    /// `decide_every` in beats.
    pub fn beats_between_turns(&self) -> u64 {
        (self.choice.decide_every * self.clock.beats_per_second).round().max(1.0) as u64
    }

    /// For a fact that stands alone, outside any action or plan.
    pub fn scope<'a>(&'a self, names: &'a Names) -> Scope<'a> {
        let (numbers, sentences) = (&self.numbers, &self.story.sentences);
        let (participants, week, signed_emotions, bound, agents_are_targets) = Default::default();
        Scope {
            seasons: &self.calendar.seasons,
            names,
            numbers,
            sentences,
            participants,
            week,
            signed_emotions,
            bound,
            agents_are_targets,
        }
    }
}
