//! What conditions and formulas see: the world, from the point of view of one action's subjects.

use std::num::NonZeroU64;

use super::{Agent, EvalContext, Link, Matcher, Party, Sweep, Target, Topic, WorldRef, lookup};
use crate::geometry::Location;
use crate::handle::AgentHandle;
use crate::ids::{CurveId, LinkId, PortalKindId, SlotId, TagId};
use crate::limits;
use crate::logic::{
    Condition, Curve, Filler, Formula, Kind, Reading, Situation, Subject, Term, Test, Variable,
};
use crate::random::{Dice, Purpose};
use crate::scenario::Offer;
use crate::time::GameTime;

/// Host seconds. An agent that rolled at each decision would dither, and soon pass any chance.
const ROLLS_ARE_KEPT_FOR: f64 = 60.0;

impl EvalContext<'_> {
    pub fn party(&self, subject: Subject) -> Option<Party> {
        let Self { view, subjects, bindings, made, .. } = self;
        let party = match (subject, subjects.target) {
            (Subject::Agent, _) => subjects.agent.into(),
            (Subject::Target, target) => target.party()?,
            (Subject::Owner, Target::Object(object)) => {
                view.watch_party(object.into());
                view.state.objects.get(object)?.owner?
            }
            (Subject::Owner, _) => return None,
            (Subject::Participant(part), _) => subjects.participants[usize::from(part)].into(),
            (Subject::Holder(slot), _) => self.at_work_in(slot)?,
            (Subject::Bound(at), _) => bindings[usize::from(at)].target().party()?,
            (Subject::Part(part), _) => {
                let members = view.state.gatherings.all.get(subjects.gathering)?.in_part(part);
                members.min_by_key(|member| member.agent != subjects.agent)?.agent.into()
            }
            (Subject::Made, _) => made.target().party()?,
            (Subject::Link(link), _) => {
                return view.follow(lookup(&self.agent(Subject::Agent)?.extras().links, link)?);
            }
        };
        view.follow(party.into())
    }

    /// Unlike [`party`](Self::party), this can be a danger or a point, and cannot be a group.
    pub fn target(&self, subject: Subject) -> Target {
        if let Subject::Bound(at) = subject {
            return self.bindings[usize::from(at)].target();
        }
        match self.party(subject) {
            _ if subject == Subject::Target => self.subjects.target,
            _ if subject == Subject::Made => self.made.target(),
            Some(Party::Agent(agent)) => agent.into(),
            Some(Party::Object(object)) => object.into(),
            Some(Party::Group(_)) | None => Target::Nothing,
        }
    }

    /// The position of the first of the offer's conditions that does not hold.
    pub fn failed_guard(&self, offer: &Offer) -> Option<usize> {
        offer.guards.iter().position(|guard| !guard.condition.holds(self))
    }

    /// The position in [`Offer::all_guards`] of the first condition to begin that does not hold.
    pub fn failed_entry_guard(&self, offer: &Offer) -> Option<usize> {
        let failed = offer.entry_guards.iter().position(|guard| !guard.condition.holds(self));
        failed.map(|position| offer.guards.len() + position)
    }

    /// Whether the condition on a kind of portal keeps the agent out.
    pub fn bars(&self, kind: PortalKindId) -> bool {
        self.view.tables.portals[kind]
            .guard
            .as_ref()
            .is_some_and(|guard| !guard.condition.holds(self))
    }

    pub fn factor(&self, formula: &Option<Formula>) -> f32 {
        let (Some(formula), view) = (formula, self.view) else { return 1.0 };
        // A factor of zero means no bid, so that others bid instead. End the forecast before the
        // factor can change between zero and positive.
        view.assume(|end| self.interval(formula, end).is_on_one_side_of(0.0));
        self.interval(formula, view.horizon()).get(view.bound()).clamp(0.0, 1e6) as f32
    }

    /// Another agent that is at the target's slot of this name.
    fn at_work_in(&self, name: SlotId) -> Option<Party> {
        self.view.present_in(self.slot_named(name)?, self.subjects.agent).next().map(Party::from)
    }

    pub(super) fn agent(&self, subject: Subject) -> Option<&Agent> {
        let Party::Agent(agent) = self.party(subject)? else { return None };
        self.view.watch_party(agent.into());
        self.view.state.agents.get(agent)
    }

    /// Whom the subject's feelings are towards: the agent's towards the target, and any other
    /// subject's towards the agent.
    pub fn felt_for(&self, subject: Subject) -> Option<AgentHandle> {
        match (subject, self.subjects.target) {
            (Subject::Agent, Target::Agent(other)) => Some(other),
            (Subject::Agent, _) => None,
            (Subject::Part(_), _) if self.party(subject) == Some(self.subjects.agent.into()) => {
                self.felt_for(Subject::Agent)
            }
            _ => self.agent(Subject::Agent).and(Some(self.subjects.agent)),
        }
    }

    /// A short cut for `target is home`, where the link is to an object. It is asked of every offer of a house.
    #[inline]
    fn is_linked_by(&self, link: LinkId) -> Option<bool> {
        let agent = self.view.state.agents.get(self.subjects.agent)?;
        let Link::To(Party::Object(own)) = lookup(&agent.extras().links, link)? else {
            return None;
        };
        self.view.watch_party(self.subjects.agent.into());
        let is_same = self.subjects.target.object()? == own;
        if is_same {
            self.view.watch_party(own.into());
        }
        Some(is_same && self.view.state.objects.contains(own))
    }

    fn locate(&self, subject: Subject) -> Option<Location> {
        self.view.watch_target(self.target(subject));
        self.view.locate(self.target(subject))
    }

    fn tags(&self, subject: Subject) -> &[TagId] {
        let WorldRef { tables, state, .. } = self.view;
        match self.party(subject) {
            Some(Party::Agent(agent)) => &self.view.character(&state.agents[agent]).tags,
            Some(Party::Object(object)) => &tables.objects[state.objects[object].kind].tags,
            _ => (self.view.meaning(self.term(Filler::Subject(subject))))
                .map_or(&[], |word| word.tag.as_slice()),
        }
    }

    fn count(&self, kind: Kind) -> f64 {
        self.view.watch(|| Topic::census(kind));
        self.view.state.census.of(kind).into()
    }

    fn count_tagged(&self, tag: TagId) -> f64 {
        let tables = self.view.tables;
        let objects = tables.objects.entries().filter(|(_, kind)| kind.tags.contains(&tag));
        let agents = tables.characters.entries().filter(|(_, kind)| kind.tags.contains(&tag));
        let kinds = objects.map(|it| Kind::Object(it.0)).chain(agents.map(|it| Kind::Agent(it.0)));
        kinds.fold(0.0, |sum, kind| sum + self.count(kind))
    }

    /// The same, with dice that are rolled for this alone.
    pub fn on(self, occasion: u64) -> Self {
        Self { occasion: NonZeroU64::new(occasion | 1 << 63), ..self }
    }

    /// What the dice are rolled for at this time. Agents roll again at different moments.
    pub(super) fn occasion_at(&self, time: GameTime) -> u64 {
        self.occasion.map_or_else(
            || {
                let stagger = self.dice().roll(Purpose::Chance, [0; 2]);
                (time / (ROLLS_ARE_KEPT_FOR * self.view.state.clock.speed) + f64::from(stagger))
                    as u64
            },
            NonZeroU64::get,
        )
    }

    pub fn dice(&self) -> Dice {
        Dice::new(self.view.state.seed, self.subjects.agent)
    }

    fn roll(&self, salt: u32, time: GameTime) -> f64 {
        self.dice().roll(Purpose::Chance, [u64::from(salt) + 1, self.occasion_at(time)]).into()
    }

    fn variable(&self, variable: Variable) -> Option<f64> {
        let view = self.view;
        match variable {
            Variable::Need(of, need) => view.level(self.agent(of)?, need).map(f64::from),
            Variable::Number(of, number) => view.number_at(self.agent(of), number, view.now()),
            Variable::Stock(of, stock) => {
                let party = self.party(of)?;
                view.watch_stock(party, stock, f64::INFINITY);
                Some(view.state.stocks(party)?.level(stock, view.now()))
            }
            Variable::Property(of, property) => {
                let Party::Object(object) = self.party(of)? else { return None };
                Some(view.property(&view.state.objects[object], property))
            }
            Variable::Shared(number) => {
                view.watch(|| Topic::shared_number(number));
                view.number_at(None, number, view.now())
            }
            Variable::Emotion(of, emotion) => Some(view.emotion(self.agent(of)?, emotion).into()),
            Variable::Standing(with, whose) => {
                Some(view.standing(self.side(with)?, self.side(whose)?).into())
            }
            Variable::Relationship(of, id) => {
                Some(view.relationship(self.agent(of)?, self.felt_for(of)?, id).into())
            }
        }
    }
}

impl Situation for EvalContext<'_> {
    fn read(&self, reading: Reading) -> f64 {
        match reading {
            Reading::Variable(variable) => self.variable(variable).unwrap_or(0.0),
            Reading::TimeOfDay => self.view.time_of_day(),
            Reading::Day => self.view.day().into(),
            Reading::Date => self.view.date_at(self.view.now()).1.into(),
            Reading::Elapsed => self.view.now(),
            Reading::Count(tag) => self.count_tagged(tag),
            Reading::Awareness(of) => match (self.agent(Subject::Agent), self.target(of)) {
                (Some(agent), Target::Agent(other)) => {
                    agent.recall().contact(other).map_or(0.0, |it| it.level.into())
                }
                _ => 0.0,
            },
            Reading::Users(of) => self.count_users(of) as f64,
            Reading::Waiting(of) => self.count_waiting(of) as f64,
            Reading::Dangers(kind) => self.count(Kind::Danger(kind)),
            Reading::Roll(salt) => self.roll(salt, self.view.now()),
            Reading::Trust(of) => (self.agent(of).zip(self.felt_for(of)))
                .map_or(0.0, |(agent, other)| (self.view.trust(agent, other) as u8).into()),
            Reading::Nearby(_) if self.agent(Subject::Agent).is_none() => 0.0,
            Reading::Nearby(emotion) => {
                let levels = self
                    .view
                    .in_sight(self.subjects.agent)
                    .map(|other| self.view.emotion(other, emotion));
                let stronger = |a: &f32, b: &f32| a.abs().total_cmp(&b.abs()).then(a.total_cmp(b));
                levels.max_by(stronger).unwrap_or(0.0).into()
            }
            Reading::Distance(to) => {
                self.view.watch_target(self.target(to));
                f64::from(self.view.distance(self.subjects.agent, self.target(to)))
                    .min(limits::AMOUNT)
            }
        }
    }

    fn test(&self, test: Test) -> bool {
        match test {
            Test::Present(subject) => {
                self.party(subject).is_some() || self.locate(subject).is_some()
            }
            Test::Same(one @ Subject::Bound(_), other @ Subject::Bound(_)) => {
                let [one, other] = [one, other].map(|subject| self.term(Filler::Subject(subject)));
                one == other && one != Term::NONE
            }
            Test::Same(one, other) => {
                let quickly = match (one, other) {
                    (Subject::Target, Subject::Link(link)) => self.is_linked_by(link),
                    _ => None,
                };
                quickly.unwrap_or_else(|| {
                    self.party(one).is_some_and(|party| self.party(other) == Some(party))
                })
            }
            Test::Tagged(subject, tag) => self.tags(subject).contains(&tag),
            Test::InGroup(subject, group) => {
                let group = self.view.state.scenario_groups[group];
                self.party(subject) == Some(group.into())
                    || self
                        .agent(subject)
                        .is_some_and(|agent| agent.extras().groups.contains(&group))
            }
            Test::Weekdays(days) => {
                self.view.steadily(|beat| self.view.day_at(self.view.time_at(beat)));
                days >> self.view.weekday() & 1 == 1
            }
            Test::Seasons(seasons) => {
                self.view.steadily(|beat| self.view.day_at(self.view.time_at(beat)));
                seasons >> self.view.date_at(self.view.now()).0 & 1 == 1
            }
            Test::InArea(subject, area) => self.locate(subject).is_some_and(|at| at.area == area),
            Test::InZone(subject, zone) => self.locate(subject).is_some_and(|at| {
                let sweep_until = |end| self.view.sweep_of(self.target(subject), end);
                self.view.is_in_zone(zone, |end| sweep_until(end).unwrap_or(Sweep::at(at)))
            }),
        }
    }

    fn curve(&self, curve: CurveId) -> &Curve {
        &self.view.tables.curves[curve]
    }

    #[inline]
    fn rely_on(&self, comparison: &Condition) {
        self.view
            .assume(|end| comparison.is_steady(self, &|reading| self.reading_until(reading, end)));
    }

    fn search(&self, condition: &Condition) -> bool {
        Matcher::like(self).holds(condition, self.bindings)
    }
}
