//! Questions that the game can put to any agent. Asking changes nothing.

use super::{World, check};
use crate::error::{Error, Result};
use crate::geometry::Location;
use crate::handle::{AgentHandle, ObjectHandle};
use crate::ids::{ActionId, Category, EventId, NeedId, StockId, TagId};
use crate::logic::{Fact, Subject, Term};
use crate::scenario::{Audience, Cue, Offer};
use crate::sorting::CompactSort;
use crate::state::*;

/// A place is known by an object within this many metres.
const NEAR_METRES: f32 = 10.0;
/// A lie about where one was covers so many game seconds to either side.
const LIE_COVERS: f64 = 3600.0;

/// What an agent can be asked.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Question<'a> {
    /// What are you doing, and why?
    Doing,
    /// Where were you then? It is in game seconds since the world began.
    Whereabouts(f64),
    /// What do you know of this agent or object? With `Nothing`: what is the news?
    About(Target),
    /// Who told you that?
    WhoTold(Fact),
    /// Where can I find this? It names a good, an action, a kind or tag of object, or an object.
    WhereIs(&'a str),
}

impl World {
    /// What an agent answers, with what matters most first. There is at least one answer, which is of the
    /// kind `Unknown` if it has nothing to say. It keeps its secrets, and tells its lies.
    pub fn ask(&self, agent: AgentHandle, question: Question<'_>) -> Result<Vec<Answer>> {
        self.checked_agent(agent)?;
        let mut answers = match question {
            Question::Doing => Vec::from_iter(self.doing(agent)),
            Question::Whereabouts(time) => {
                check::within("a time", time, 0.0..=f64::MAX)?;
                Vec::from_iter(self.whereabouts(agent, time))
            }
            Question::About(thing) => self.knowledge_of(agent, thing),
            Question::WhoTold(fact) => {
                let fact = self.checked_if(false, fact)?;
                self.recounted(agent, AnswerKind::Source, |memory| memory.fact == fact)
            }
            Question::WhereIs(name) => Vec::from_iter(self.way_to(agent, name)?),
        };
        answers.extend(answers.is_empty().then(|| Answer::new(agent, AnswerKind::Unknown)));
        for answer in answers.iter_mut().filter(|it| it.landmark == Target::Nothing) {
            answer.landmark = answer
                .place
                .and_then(|place| self.landmark(place))
                .map_or(Target::Nothing, Target::from);
        }
        Ok(answers)
    }

    /// The last moment at which the clock showed this time of day, for [`Question::Whereabouts`].
    pub fn last_time_at(&self, time_of_day: f64) -> f64 {
        (self.time() - (self.time_of_day() - time_of_day).rem_euclid(crate::time::DAY)).max(0.0)
    }

    fn is_secret(&self, action: ActionId) -> bool {
        let tables = self.scenario().tables();
        let mut offers = tables.actions[action].offers.iter().chain([&tables.actions[action].own]);
        offers.any(|it| {
            tables.offers[*it].noticed_as.is_some_and(|it| tables.noticing.news[it.id].is_secret)
        })
    }

    fn doing(&self, handle: AgentHandle) -> Option<Answer> {
        let (view, agent) = (self.engine.view(), &self.engine.state.agents[handle]);
        let here =
            Answer { place: view.locate(handle.into()), ..Answer::new(handle, AnswerKind::Doing) };
        let Some(&Activity { offer, target, motive, .. }) = agent.activity.as_ref() else {
            return Some(here);
        };
        let action = view.tables.offers[offer].action;
        let need = need_behind(self, handle, (action, target), motive);
        let told = Answer { action: Some(action), target, motive: Some(motive), need, ..here };
        Some(if self.is_secret(action) { here } else { told })
    }

    /// Between two stays it was on its way to the second, which is then the target.
    fn whereabouts(&self, handle: AgentHandle, time: f64) -> Option<Answer> {
        let (view, blank) = (self.engine.view(), Answer::new(handle, AnswerKind::Whereabouts));
        let covers = |it: &&Memory| {
            it.stance == Stance::Lie && it.is_about(handle) && (it.time - time).abs() <= LIE_COVERS
        };
        if let Some(lie) = view.avowed(handle).find(covers) {
            return Some(Answer { time: Some(time), place: Some(lie.place), ..blank });
        }
        let diary = &view.state.agents[handle].recall().diary;
        let at = diary.iter().rposition(|stay| stay.from <= time).filter(|_| time <= view.now())?;
        let (stay, blank) = (diary[at], Answer { time: Some(time), ..blank });
        let is_over = stay.to.is_some_and(|to| to <= time);
        let next = diary.get(at + 1).map_or(view.locate(handle.into())?, |next| next.place);
        if is_over && next.distance(stay.place) > NEAR_METRES {
            return Some(Answer { kind: AnswerKind::OnTheWay, place: Some(next), ..blank });
        }
        let action = Some(stay.action).filter(|it| !is_over && !self.is_secret(*it));
        let target = action.map_or(Target::Nothing, |_| stay.target.target());
        let landmark = if matches!(target, Target::Object(_)) { target } else { Target::Nothing };
        Some(Answer { action, target, landmark, place: Some(stay.place), ..blank })
    }

    fn knowledge_of(&self, handle: AgentHandle, thing: Target) -> Vec<Answer> {
        let is_meant =
            |it: &Memory| thing == Target::Nothing || it.fact.terms.contains(&Term::of(thing));
        let mut answers = self.recounted(handle, AnswerKind::Memory, is_meant);
        let recall = self.engine.state.agents[handle].recall();
        let seen = recall.contacts.iter().filter(|it| thing == it.who.into() && it.seen.is_some());
        answers.extend(seen.map(|it| Answer {
            target: thing,
            time: Some(it.time),
            place: Some(it.place),
            ..Answer::new(handle, AnswerKind::Sighting)
        }));
        answers
    }

    fn recounted(
        &self,
        handle: AgentHandle,
        kind: AnswerKind,
        is_meant: impl Fn(&Memory) -> bool,
    ) -> Vec<Answer> {
        let view = self.engine.view();
        let mut memories = Vec::from_iter(view.avowed(handle).filter(|it| is_meant(it)));
        memories.compact_sort_by(|a, b| view.strength(b).total_cmp(&view.strength(a)));
        let answer = |it: &Memory| Answer {
            target: it.fact.terms[0].target(),
            fact: Some(it.fact),
            time: Some(it.time),
            place: Some(it.place),
            sure: it.sure,
            source: it.source,
            ..Answer::new(handle, kind)
        };
        memories.into_iter().map(answer).collect()
    }

    /// The nearest that the agent knows of, and that is open to others if any is.
    fn way_to(&self, handle: AgentHandle, name: &str) -> Result<Option<Answer>> {
        let (view, scenario, agent) =
            (self.engine.view(), self.scenario(), &self.engine.state.agents[handle]);
        let (stock, action, tag) = (
            scenario.find::<StockId>(name).ok(),
            scenario.find::<ActionId>(name).ok(),
            scenario.find::<TagId>(name).ok(),
        );
        let named = self.object_named(name).ok();
        if (stock, action, tag, named) == (None, None, None, None) {
            let sorts = [Category::Stock, Category::Action, Category::Tag];
            return Err(Error::not_found(scenario.unknown(&sorts, name)));
        }
        let provides = |offer: &&Offer| {
            let mut gains = offer
                .transfers
                .iter()
                .filter(|it| it.from != Some(Subject::Agent) && it.to.is_some());
            Some(offer.action) == action
                || gains.any(|it| Some(it.stock) == stock && it.to != Some(Subject::Target))
        };
        let here = agent.motion.location(view.state.clock.beat);
        let found = view.state.objects.iter().filter_map(|(object, it)| {
            let kind = &view.tables.objects[it.kind];
            let offer = kind.offers.iter().map(|it| &view.tables.offers[*it]).find(provides);
            let is_it = named == Some(object) || tag.is_some_and(|tag| kind.tags.contains(&tag));
            let has_some = stock.is_some_and(|stock| it.stocks.level(stock, view.now()) > 0.0);
            let is_known = !kind.hidden || agent.extras().known_objects.contains(&object);
            let is_private = view.owner(it).is_some() && offer.is_none_or(|offer| !offer.public);
            let merit = (
                !is_it && offer.is_none(),
                is_private,
                here.distance(it.location).to_bits(),
                object,
            );
            (it.enabled && is_known && (is_it || offer.is_some() || has_some))
                .then_some((merit, offer.map(|it| it.action)))
        });
        Ok(found.min().map(|((.., object), action)| Answer {
            action,
            target: object.into(),
            landmark: object.into(),
            place: view.locate(object.into()),
            ..Answer::new(handle, AnswerKind::Way)
        }))
    }

    fn landmark(&self, place: Location) -> Option<ObjectHandle> {
        let (tables, state) = (self.scenario().tables(), &self.engine.state);
        let kinds = tables.objects.entries().filter(|(_, kind)| !kind.hidden);
        let near = kinds.flat_map(|(kind, _)| state.sites.of_kind(kind).around(place, NEAR_METRES));
        let near = near
            .map(|it| (place.distance(state.objects[it].location), it))
            .filter(|it| it.0 <= NEAR_METRES);
        near.min_by_key(|&(metres, object)| (metres.to_bits(), object)).map(|it| it.1)
    }
}

/// The highest of the agent's needs that the action serves or, for an errand, that it is run for.
pub fn need_behind(
    world: &World,
    agent: AgentHandle,
    (action, target): (ActionId, Target),
    motive: Motive,
) -> Option<NeedId> {
    let (view, agent) = (world.engine.view(), world.checked_agent(agent).ok()?);
    let (action, target) = match motive {
        Motive::Errand(served) => (served, Target::Nothing),
        _ => (action, target),
    };
    let offers = view.offers_for(action, target).map(|offer| &view.tables.offers[offer]);
    let reliefs = offers.flat_map(|offer| {
        let main = offer.main_relief().filter(|it| !view.tables.needs[it.need].is_secondary);
        main.filter(|_| view.tables.has_humans).map_or(&offer.reliefs[..], std::slice::from_ref)
    });
    let needs = reliefs.map(|relief| relief.need);
    let levels = needs.filter_map(|need| Some((need, view.level(agent, need)?)));
    levels.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(need, _)| need)
}

/// False if the event's `to` names those whom it is for, and the agent is not one of them.
pub fn may_concern(world: &World, event: EventId, agent: AgentHandle) -> bool {
    let view = world.engine.view();
    match view.tables.story.cues[event] {
        Cue { is_for_objects: false, to: Audience::Named(word), .. } => {
            world.checked_agent(agent).is_ok() && view.answers_to(agent, word)
        }
        _ => true,
    }
}
