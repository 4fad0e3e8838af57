//! Questions about the world that take both its state and its scenario to answer.

use std::num::NonZeroU64;

use super::*;
use crate::geometry::{Location, Vec3};
use crate::ids::{ActionId, NeedId, NumberId, ObjectKindId, PropertyId};
use crate::logic::{Bindings, Trend};
use crate::scenario::{Character, Offer, Provider, Slot};
use crate::space::Hazard;
use crate::time::{DAY, GameTime};

#[derive(Clone, Copy)]
pub(crate) struct WorldRef<'a> {
    pub tables: &'a Tables,
    pub state: &'a State,
    /// Present while looking ahead for one agent.
    pub forecast: Option<&'a Forecast<'a>>,
}

pub(crate) struct EvalContext<'a> {
    pub view: WorldRef<'a>,
    pub subjects: Subjects,
    pub bindings: Bindings,
    /// `it`
    pub made: Term,
    /// What the dice are rolled for. With none, the agent keeps its rolls for a while.
    pub occasion: Option<NonZeroU64>,
}

impl<'a> WorldRef<'a> {
    #[inline]
    pub fn new(tables: &'a Tables, state: &'a State) -> Self {
        Self { tables, state, forecast: None }
    }

    pub fn with_forecast(self, forecast: &'a Forecast<'a>) -> Self {
        Self { forecast: Some(forecast), ..self }
    }

    #[inline]
    pub fn now(self) -> GameTime {
        self.state.clock.now
    }

    pub fn time_of_day(self) -> f64 {
        self.time_of_day_at(self.now())
    }

    pub fn time_of_day_at(self, time: GameTime) -> f64 {
        (self.tables.clock.start + time) % DAY
    }

    pub fn day(self) -> u32 {
        self.day_at(self.now())
    }

    pub fn day_at(self, time: GameTime) -> u32 {
        ((self.tables.clock.start + time) / DAY) as u32 + 1
    }

    /// The season's position in the year, and the day of that season.
    pub fn date_at(self, time: GameTime) -> (usize, u32) {
        self.tables.calendar.date(self.day_at(time) - 1)
    }

    #[inline]
    pub fn character(self, agent: &Agent) -> &'a Character {
        &self.tables.characters[agent.character]
    }

    pub fn level(self, agent: &Agent, need: NeedId) -> Option<f32> {
        self.level_at(agent, need, self.now())
    }

    pub fn level_at(self, agent: &Agent, need: NeedId, time: GameTime) -> Option<f32> {
        let (block, lane) = self.state.needs.lane(agent.needs, self.character(agent).lane(need)?);
        Some(level_after(block.level[lane], block.slope[lane], (time - agent.settled) as f32))
    }

    #[inline]
    pub fn action_like(self, agent: &Agent, action: ActionId) -> f32 {
        lookup(&agent.extras().action_likes, action)
            .or_else(|| lookup(&self.character(agent).personality.action_likes, action))
            .unwrap_or(0.0)
    }

    /// The like of a need, of the member that serves it and of the whole action, together.
    #[inline]
    pub fn like(self, agent: &Agent, need_like: f32, member: ActionId, action: ActionId) -> f32 {
        let of_whole = if member == action { 0.0 } else { self.action_like(agent, action) };
        (need_like + self.action_like(agent, member) + of_whole).clamp(-1.0, 1.0)
    }

    pub fn property(self, object: &Object, property: PropertyId) -> f64 {
        self.property_at(object, property, self.now())
    }

    pub fn property_at(self, object: &Object, property: PropertyId, time: GameTime) -> f64 {
        match lookup(&object.properties, property) {
            Some(stored) => self.trend(object.kind, property).read(stored, time),
            None => lookup(&self.tables.objects[object.kind].properties, property).unwrap_or(0.0),
        }
    }

    pub fn trend(self, kind: ObjectKindId, property: PropertyId) -> Trend {
        lookup(&self.tables.objects[kind].trends, property).unwrap_or(Trend::NONE)
    }

    /// The agent's own number or, if that is shared, the world's.
    #[inline]
    pub fn number_at(self, agent: Option<&Agent>, id: NumberId, time: GameTime) -> Option<f64> {
        let number = &self.tables.numbers[id];
        let stored = match number.shared {
            true => self.state.shared_numbers[id],
            false => lookup(&agent?.extras().numbers, id)?,
        };
        Some(number.trend.read(stored, time))
    }

    /// The slot at which an object makes this offer.
    #[inline]
    pub fn slot(self, offer: &Offer) -> Option<(usize, &'a Slot)> {
        let Provider::Object(kind, slot) = offer.provider else { return None };
        Some((slot.into(), &self.tables.objects[kind].slots[usize::from(slot)]))
    }

    /// The slot that must be claimed for this offer. None for fleeing: an exit takes any number.
    #[inline]
    pub fn slot_to_claim(self, offer: &Offer) -> Option<(usize, &'a Slot)> {
        self.slot(offer).filter(|_| offer.action != self.tables.flee)
    }

    /// None for `Nothing`, and for what is gone.
    pub fn locate(self, target: Target) -> Option<Location> {
        match target {
            Target::Nothing => None,
            Target::Object(object) => {
                let object = self.state.objects.get(object)?;
                object.carrier.map_or(Some(object.location), |agent| self.locate(agent.into()))
            }
            Target::Agent(agent) => {
                Some(self.state.agents.get(agent)?.motion.location(self.state.clock.beat))
            }
            Target::Danger(danger) => Some(self.state.dangers.get(danger)?.hazard.centre),
            Target::Point(location) => Some(location),
        }
    }

    /// Where a target is, if it stays there until it is moved: a point, or an object on the ground.
    pub fn fixed_place(self, target: Target) -> Option<Location> {
        match target {
            Target::Object(object) => {
                let object = self.state.objects.get(object)?;
                object.carrier.is_none().then_some(object.location)
            }
            Target::Point(location) => Some(location),
            _ => None,
        }
    }

    /// Where an agent goes to take up an offer, if anywhere.
    pub fn spot(self, offer: &Offer, target: Target) -> Option<Location> {
        match (target, self.slot(offer)) {
            (Target::Object(object), Some((_, slot))) => {
                Some(self.state.objects.get(object)?.spot(slot))
            }
            _ => self.locate(target),
        }
    }

    /// Where an agent goes to visit a participant.
    pub fn participant_spot(self, participant: ObjectHandle) -> Option<Location> {
        self.watch_target(participant.into());
        let object = self.state.objects.get(participant)?;
        match object.carrier {
            Some(carrier) => self.locate(carrier.into()),
            None => Some(object.spot(&self.tables.objects[object.kind].slots[0])),
        }
    }

    /// Which way an agent faces at its target; zero for any way.
    pub fn facing(self, agent: AgentHandle, offer: &Offer, target: Target) -> Vec3 {
        let facing = match (target, self.slot(offer)) {
            _ if offer.motility.moving.is_some() => Some(self.state.agents[agent].motion.facing),
            (Target::Object(object), Some((index, slot))) => {
                self.state.objects.get(object).map(|object| {
                    let (agent, kind) =
                        (&self.state.agents[agent], &self.tables.objects[object.kind]);
                    let seat =
                        agent.activity.as_ref().and_then(|it| object.seat(kind, index, it.seat?));
                    let given = seat
                        .map(|seat| seat.facing)
                        .filter(|it| *it != Vec3::ZERO)
                        .unwrap_or(slot.facing);
                    // Those who stand round an object face it.
                    let inwards = self
                        .state
                        .map
                        .level(object.location.position - agent.motion.stand.position);
                    let is_round_it = slot.offset == Vec3::ZERO && inwards.length() > 0.3;
                    match given == Vec3::ZERO {
                        true if is_round_it => inwards.normalized(),
                        _ => object.rotation.turn(given),
                    }
                })
            }
            _ if target.moves_by_itself() || offer.motility.range.is_some() => {
                Some(self.direction_to(agent, target))
            }
            _ => self.facing_in_gathering(agent),
        };
        facing.unwrap_or_default()
    }

    /// Of length one; zero if there is no such thing.
    pub fn direction_to(self, agent: AgentHandle, target: Target) -> Vec3 {
        let ends = self.locate(target).zip(self.locate(agent.into()));
        ends.map_or(Vec3::ZERO, |(there, here)| (there.position - here.position).normalized())
    }

    /// Metres in a straight line; zero to `Nothing`.
    pub fn distance(self, agent: AgentHandle, target: Target) -> f32 {
        self.locate(agent.into()).zip(self.locate(target)).map_or(0.0, |(a, b)| a.distance(b))
    }

    pub fn subjects(self, handle: AgentHandle, target: Target) -> Subjects {
        let mut subjects = Subjects::new(handle, target);
        let claimed = &self.state.agents[handle].extras().participants;
        for (part, (object, _)) in subjects.participants.iter_mut().zip(claimed) {
            *part = *object;
        }
        subjects
    }

    /// What the agent is making for: its next step, participant or stop, or else its target.
    pub fn goal(self, handle: AgentHandle) -> Target {
        let agent = &self.state.agents[handle];
        let Some(activity) = &agent.activity else { return Target::Nothing };
        if let Some(step) = agent.step() {
            return step.at;
        }
        let participant = agent.extras().participants.get(usize::from(activity.stop));
        let own = agent.roam().and_then(|roam| roam.point).map_or(activity.target, Target::Point);
        participant.map_or(own, |(object, _)| (*object).into())
    }

    pub fn follow(self, link: Link) -> Option<Party> {
        let party = match link {
            Link::To(party) => self.state.stocks(party).and(Some(party))?,
            Link::ByKey(key) => {
                self.watch(|| Topic::KEYS);
                *self.state.keys.get(&key)?
            }
        };
        match party {
            Party::Agent(agent) if self.forecast.is_some_and(|own| own.agent != agent) => {
                self.watch(|| Topic::removal(agent));
            }
            Party::Object(_) => self.watch_party(party),
            _ => {}
        }
        Some(party)
    }

    /// The key that stands for a link's target in another world.
    pub fn key_of(self, link: Link) -> Option<Key> {
        match link {
            Link::ByKey(key) => Some(key),
            Link::To(Party::Agent(agent)) => self.state.agents.get(agent)?.identity.key(),
            Link::To(Party::Object(object)) => self.state.objects.get(object)?.key,
            Link::To(Party::Group(_)) => None,
        }
    }

    pub fn owner(self, object: &Object) -> Option<Party> {
        self.follow(object.owner?.into())
    }

    pub fn permits(self, owner: Party, handle: AgentHandle) -> bool {
        let Party::Group(owner) = owner else { return owner == handle.into() };
        self.watch_party(owner.into());
        let named = &self.state.scenario_groups;
        let by_scenario = |group: GroupHandle| {
            let kind = named.entries().find(|(_, named)| **named == owner);
            let allowed = kind.map_or(&[][..], |(kind, _)| &self.tables.groups[kind].allows);
            allowed.iter().any(|allowed| named[*allowed] == group)
        };
        self.state.agents[handle].extras().groups.iter().any(|&group| {
            let ruling = lookup(&self.state.groups[owner].permissions, group);
            group == owner || ruling.unwrap_or_else(|| by_scenario(group))
        })
    }

    pub fn known_hazards(self, agent: &'a Agent) -> impl Iterator<Item = Hazard> + 'a {
        let known = agent.extras().known_dangers.iter();
        known.filter_map(move |known| Some(self.state.dangers.get(known.danger)?.hazard))
    }

    /// If the action was paid for at an earlier start, what that payment excuses.
    #[inline]
    pub fn prepaid(
        self,
        agent: &Agent,
        motive: Motive,
        offer: &Offer,
        target: Target,
    ) -> Option<Excused> {
        match motive {
            _ if !offer.pays_at_start => None,
            Motive::Job(job) => self.state.jobs.get(job)?.paid,
            _ => Some(agent.receipt(motive, offer, target)?.excused),
        }
    }

    pub fn roots(self, handle: AgentHandle, agent: &Agent) -> Roots {
        let stays =
            |link: Link| !matches!(link, Link::To(Party::Group(_))) && self.key_of(link).is_none();
        let is_local = |term: Term| {
            let has_key = term.target().party().is_some_and(|party| !stays(party.into()));
            term != Term::NONE && term != handle.into() && term.word().is_none() && !has_key
        };
        let (links, thoughts) = (agent.extras().links.iter(), agent.thoughts());
        let (known, beliefs) = (agent.life().acquaintances.iter(), thoughts.beliefs.all().iter());
        Roots {
            links: links.filter(|(_, link)| stays(*link)).copied().collect(),
            acquaintances: known.filter(|known| stays(known.who)).cloned().collect(),
            regards: thoughts.regards.iter().filter(|regard| stays(regard.who)).copied().collect(),
            beliefs: beliefs
                .filter(|belief| belief.fact.terms.into_iter().any(is_local))
                .copied()
                .collect(),
        }
    }

    #[inline]
    pub fn eval(self, subjects: Subjects) -> EvalContext<'a> {
        EvalContext {
            view: self,
            subjects,
            bindings: Default::default(),
            made: Term::NONE,
            occasion: None,
        }
    }
}
