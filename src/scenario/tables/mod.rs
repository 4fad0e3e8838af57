//! The checked, immutable tables that a scenario's text becomes. Durations are in seconds.

mod expectations;
mod gatherings;
mod kinds;
mod layout;
mod life;
mod offer;
mod plans;
mod senses;
mod settings;
mod skills;

use std::sync::Arc;

use rustc_hash::FxHashMap;

pub(crate) use expectations::Whom;
pub use expectations::{Expectation, Measure};
pub(crate) use gatherings::*;
pub(crate) use kinds::*;
pub(crate) use layout::*;
pub(crate) use life::*;
pub(crate) use offer::*;
pub use plans::Audience;
pub(crate) use plans::*;
pub(crate) use senses::*;
pub(crate) use settings::*;
pub(crate) use skills::*;

use crate::ids::*;
use crate::logic::Place;
use crate::logic::{Curve, Effect, Kind, Scope, Subject};
use crate::names::Names;

#[derive(Clone, Debug)]
pub(crate) struct Tables {
    pub clock: ClockSettings,
    pub choice: ChoiceSettings,
    pub needs: Table<NeedId, Need>,
    pub paces: Table<NeedId, Pace>,
    /// Something besides an agent's own rates changes how fast a need rises.
    pub has_paces: bool,
    /// The needs that only interactions meet.
    pub social_needs: Vec<NeedId>,
    pub numbers: Table<NumberId, Number>,
    pub curves: Table<CurveId, Curve>,
    /// None of these three holds a parameter.
    pub alarms: Arc<[Alarm]>,
    pub kind_names: Arc<FxHashMap<Kind, Box<str>>>,
    /// The kinds that have a `limit` of their own.
    pub limits: Arc<FxHashMap<Kind, u32>>,
    pub actions: Table<ActionId, Action>,
    pub offers: Table<OfferId, Offer>,
    pub objects: Table<ObjectKindId, ObjectKind>,
    pub characters: Table<CharacterId, Character>,
    pub dangers: Table<DangerKindId, DangerKind>,
    pub portals: Table<PortalKindId, PortalKind>,
    pub zones: Table<ZoneId, Zone>,
    pub groups: Table<GroupId, GroupKind>,
    pub gatherings: Table<GatheringKindId, GatheringKind>,
    pub calendar: Calendar,
    pub schedules: Table<ScheduleId, Vec<Appointment>>,
    pub roles: Table<RoleId, Role>,
    pub emotions: Table<EmotionId, Emotion>,
    /// What each is towards a stranger.
    pub relationships: Table<RelationshipId, f32>,
    pub social: Social,
    pub skills: Skills,
    pub story: Story,
    pub noticing: Noticing,
    pub speech: Speech,
    /// There are emotions, interactions, gatherings, senses or facts, so agents must be able to find one another.
    pub has_company: bool,
    /// At least one.
    pub area_count: usize,
    /// The default response to danger. Objects that offer it are exits.
    pub flee: ActionId,
    pub go_to: ActionId,
    /// What one with no idle action does where its schedule keeps it. Built in beside any schedule or
    /// gathering.
    pub wait: Option<ActionId>,
    /// The link of that name, where agents go when they are free.
    pub home: Option<LinkId>,
    /// The scenario includes `human`.
    pub has_humans: bool,
    pub family: Family,
    /// Shared by every tuning of the scenario, since it holds no parameter.
    pub layout: Arc<Layout>,
    /// Likewise.
    pub expectations: Arc<[Expectation]>,
}

/// What has these names in a scenario with households or the built-in people.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Family {
    pub parent: Option<LinkId>,
    pub partner: Option<LinkId>,
    pub age: Option<NumberId>,
    pub play: Option<ActionId>,
}

impl Tables {
    pub fn offers_sleep(&self, kind: ObjectKindId) -> bool {
        self.objects[kind].offers.iter().any(|id| self.offers[*id].is_sleep())
    }

    /// Whether the offer meets needs, and only `secondary` ones.
    pub fn is_pastime(&self, offer: &Offer) -> bool {
        !offer.reliefs.is_empty() && offer.reliefs.iter().all(|it| self.needs[it.need].is_secondary)
    }

    /// Whether it is a pastime of the built-in people, on their scale of time, and not an interaction.
    pub fn is_leisure(&self, offer: &Offer) -> bool {
        self.has_humans
            && self.is_pastime(offer)
            && offer.joint.is_none()
            && offer.reliefs.iter().all(|it| self.needs[it.need].is_slow())
    }

    /// Whether it is leisure for the need that `play` meets, and so is always welcome.
    pub fn is_amusement(&self, offer: &Offer) -> bool {
        let fun = self.family.play.and_then(|it| self.offers[self.actions[it].own].main_relief());
        self.is_leisure(offer)
            && fun.is_some_and(|fun| offer.reliefs.iter().any(|it| it.need == fun.need))
    }

    /// Whether it is brief, and ends before the person's need is met, as a cup of coffee does.
    pub fn is_small_helping(&self, offer: &Offer) -> bool {
        self.has_humans
            && offer.is_brief()
            && offer.until == Until::Time
            && !offer.reliefs.is_empty()
    }

    /// Whether it takes a while, and sates a basic need that comes a few times a day.
    pub fn is_meal(&self, offer: &Offer) -> bool {
        let need = offer.main_relief().map(|it| &self.needs[it.need]);
        offer.until == Until::Satisfied
            && !offer.is_brief()
            && !offer.is_long()
            && need.is_some_and(|need| need.is_basic && need.is_daily())
    }

    /// Whether it is only there for those who work or learn at its object, as a school's lunch is.
    pub fn is_for_insiders(&self, offer: &Offer) -> bool {
        let Provider::Object(kind, _) = offer.provider else { return false };
        let is_scheduled = |work: &Offer| {
            let shifts = self.actions[work.action].shifts.iter();
            shifts.map(|&(id, line)| &self.schedules[id][line]).any(|line| {
                line.action == Some(work.action) || line.place == Some(Place::nearest(kind))
            })
        };
        let mut offers = self.objects[kind].offers.iter().map(|id| &self.offers[*id]);
        offer.guards.is_empty()
            && !offer.has_a_price()
            && offers.any(|work| {
                work.provider == offer.provider && work.reliefs.is_empty() && is_scheduled(work)
            })
    }

    /// `decide_every` in beats.
    pub fn beats_between_turns(&self) -> u64 {
        (self.choice.decide_every * self.clock.beats_per_second).round().max(1.0) as u64
    }

    /// Those of plans, events, facts, gatherings and needs, each without its `if`.
    pub fn effects_of_rules(&self) -> impl Iterator<Item = &Effect> {
        let of_plans = self.story.plans.iter().flat_map(|it| [&it.first, &it.then, &it.finally]);
        let lists = of_plans.chain(self.story.cues.iter().map(|cue| &cue.then));
        let lists = lists.chain(self.gatherings.iter().flat_map(GatheringKind::effects));
        let lists = lists.chain(self.noticing.news.iter().map(|news| &news.on_learned));
        lists.chain(self.alarms.iter().map(|alarm| &alarm.effects)).flatten().map(Effect::plain)
    }

    /// The kinds of object that effects bring about.
    pub fn kinds_made(&self) -> impl Iterator<Item = ObjectKindId> {
        self.effects().filter_map(|effect| match *effect {
            Effect::Make { kind: Kind::Object(kind), .. }
            | Effect::Turn(_, kind)
            | Effect::Drop { into: kind, .. } => Some(kind),
            _ => None,
        })
    }

    /// Those of the rules, and those of actions and methods.
    pub fn effects(&self) -> impl Iterator<Item = &Effect> {
        let of_methods = self.skills.methods.iter().flat_map(|method| &method.on_done);
        let of_offers = self.offers.iter().flat_map(Offer::effects);
        of_offers.chain(of_methods.map(Effect::plain)).chain(self.effects_of_rules())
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
            parts: &[],
            week,
            signed_emotions,
            bound,
            agents_are_targets,
            own: Subject::Agent,
            has_made: false,
            salt: 0,
        }
    }
}
