//! What lies behind each sort of refusal.

use super::inquiry::Inquiry;
use super::scene::Scene;
use crate::handle::AgentHandle;
use crate::ids::{ActionId, AreaId, SlotId};
use crate::logic::{
    Condition, Effect, Formula, Reading, Situation, Subject, Test, Trend, Variable,
};
use crate::mind::{Obstacle, RefusedPart};
use crate::scenario::{Offer, Until};
use crate::space::Portal;
use crate::state::{EvalContext, Party, Phase, Reason, Subjects, Target, amount};
use crate::time::DAY;

/// The longest that is waited for a value which changes by itself.
const SEASON: f64 = 30.0 * DAY;

impl Inquiry<'_> {
    pub fn follow(&mut self, agent: AgentHandle, offer: &Offer, at: Target, obstacle: Obstacle) {
        let (view, labels) = (self.scene.view, self.scene.labels);
        let eval = view.eval(Subjects::new(agent, at));
        match (obstacle.reason, obstacle.refused) {
            (Reason::CannotAfford, RefusedPart::Stock(stock)) => self.lack(agent, stock),
            (Reason::OutOfStock, RefusedPart::Stock(stock)) => {
                self.empty_giver(&eval, offer, stock)
            }
            (_, RefusedPart::Participant(part)) => self.missing_part(offer, part as u8),
            (Reason::Closing | Reason::Appointment | Reason::OtherWork, _) => self.may_pass_in(DAY),
            (_, RefusedPart::Guard(guard)) => {
                self.condition(&eval, failing_part(&offer.guard(guard).condition, &eval))
            }
            (Reason::NoScore, _) => {
                let formulas = offer.score.iter().chain(&offer.appeal);
                self.readings(&eval, formulas.flat_map(Formula::readings).collect());
            }
            (Reason::Occupied, _) => self.holders(offer, at),
            (Reason::NotPermitted, _) => {
                if let Some(owner) = eval.party(Subject::Owner) {
                    self.say(format!("it belongs to {}", labels.of_party(owner)));
                }
            }
            (Reason::Unreachable, _) => self.shut_portal(agent, at),
            _ => {}
        }
    }

    /// Who has the slot of an offer.
    pub fn holders(&mut self, offer: &Offer, target: Target) {
        let (view, labels) = (self.scene.view, self.scene.labels);
        let (Target::Object(object), Some((slot, _))) = (target, view.slot(offer)) else { return };
        let seats = view.state.objects.get(object).and_then(|object| object.seats.get(slot));
        let Some((seats, holder)) = seats.and_then(|seats| Some((seats, seats.holders().next()?)))
        else {
            return;
        };
        let Some(activity) = &self.scene.agent(holder).activity else { return };
        let (who, action) = (labels.of(holder), view.tables.offers[activity.offer].action);
        // Other work that has an end will free the slot.
        if action != offer.action && view.tables.offers[activity.offer].until == Until::Time {
            self.may_pass_in(DAY);
        }
        let others = match seats.taken - 1 {
            0 => String::new(),
            more => format!(", with {more} more"),
        };
        self.say(match activity.phase {
            Phase::Travel => {
                format!(
                    "{who} has claimed it from {:.0} m away{others}",
                    view.distance(holder, target)
                )
            }
            _ => format!("{who} is there to {}{others}", labels.name(action)),
        });
    }

    fn shut_portal(&mut self, agent: AgentHandle, target: Target) {
        let scene = self.scene;
        let ends = [agent.into(), target].map(|end| scene.view.locate(end));
        let areas = Vec::from_iter(ends.into_iter().flatten().map(|end| end.area));
        let mut portals = areas.iter().flat_map(|area| scene.portals_of(*area));
        if let Some(why) = portals.find_map(|portal| scene.why_shut(agent, portal)) {
            self.say(why);
            self.may_pass_in(DAY);
        } else if let [here, there] = areas[..]
            && here != there
        {
            let [here, there] = [here, there].map(|area| scene.labels.name(area));
            self.say(format!("no open portals lead from {here} to {there}"));
        }
    }

    fn condition(&mut self, eval: &EvalContext<'_>, condition: &Condition) {
        match condition {
            Condition::Test(Test::Present(Subject::Holder(slot))) => self.empty_slot(eval, *slot),
            Condition::Test(Test::Weekdays(_)) => {
                self.may_pass_in(DAY * eval.view.tables.calendar.week.len() as f64)
            }
            Condition::Test(Test::Seasons(_)) => self.may_pass_in(f64::INFINITY),
            Condition::Not(inner) => self.condition_values(eval, inner),
            _ => self.condition_values(eval, condition),
        }
    }

    fn condition_values(&mut self, eval: &EvalContext<'_>, condition: &Condition) {
        let readings = condition.readings();
        if readings.is_empty() {
            // Facts, places and the like are for the story or the game to change, at any time.
            self.may_pass_in(DAY);
        }
        self.readings(eval, readings);
    }

    /// Follows up the first variable that was read, unless the clock has a say.
    fn readings(&mut self, eval: &EvalContext<'_>, readings: Vec<Reading>) {
        if [Reading::Day, Reading::Date, Reading::Elapsed].iter().any(|it| readings.contains(it)) {
            return self.may_pass_in(f64::INFINITY);
        }
        if readings.contains(&Reading::TimeOfDay) {
            self.say(format!("it is {}", self.scene.labels.clock(eval.view.now())));
            return self.may_pass_in(DAY);
        }
        match readings.first() {
            Some(&Reading::Variable(Variable::Stock(of, stock))) => {
                eval.party(of).into_iter().for_each(|holder| self.shortage(holder, stock))
            }
            Some(&Reading::Variable(variable)) => self.variable(eval, variable),
            Some(_) => self.may_pass_in(DAY),
            None => {}
        }
    }

    fn variable(&mut self, eval: &EvalContext<'_>, variable: Variable) {
        let (labels, value) = (self.scene.labels, eval.read(Reading::Variable(variable)));
        let name = match variable {
            Variable::Need(_, id) => labels.name(id),
            Variable::Number(_, id) | Variable::Shared(id) => labels.name(id),
            Variable::Stock(_, id) => labels.name(id),
            Variable::Property(_, id) => labels.name(id),
            Variable::Emotion(_, id) => labels.name(id),
            Variable::Relationship(_, id) => labels.name(id),
            Variable::Standing(..) => "the standing",
        };
        let holder = variable.subject().and_then(|subject| eval.party(subject));
        let whose = holder.map(|holder| format!(" of {}", labels.of_party(holder)));
        self.say(format!("{name}{} is {}", whose.unwrap_or_default(), amount(value)));
        if !matches!(variable, Variable::Number(..) | Variable::Shared(_) | Variable::Property(..))
        {
            return self.may_pass_in(DAY);
        }
        let sets_it = |effect: &Effect| {
            let (Effect::Set(set, _) | Effect::SetFor(set, ..)) = *effect else { return false };
            match (set, variable) {
                (Variable::Property(_, set), Variable::Property(_, id)) => set == id,
                (Variable::Number(_, set), Variable::Number(_, id)) => set == id,
                _ => set == variable,
            }
        };
        let agent = eval.subjects.agent;
        let mut setters = self.scene.actions_with(|offer| offer.effects().any(sets_it));
        // An action that uses the value up is not what would bring it back.
        setters.retain(|action| !self.has_asked(agent, *action));
        let trend = match (variable, holder) {
            (Variable::Number(_, id) | Variable::Shared(id), _) => {
                eval.view.tables.numbers[id].trend
            }
            (Variable::Property(_, id), Some(Party::Object(it))) => {
                eval.view.trend(eval.view.state.objects[it].kind, id)
            }
            _ => Trend::NONE,
        };
        let left = if trend.per_second > 0.0 { trend.max - value } else { value - trend.min };
        if trend.per_second != 0.0 && left > 0.0 {
            self.may_pass_in((left / trend.per_second.abs()).min(SEASON));
        } else if eval.view.tables.effects_of_rules().any(sets_it) {
            self.may_pass_in(DAY);
        } else if !self.ask_anyone(&setters, Target::Nothing, |_| false) {
            self.say("nobody does anything that changes it");
        }
    }

    fn empty_slot(&mut self, eval: &EvalContext<'_>, name: SlotId) {
        let (scene, Subjects { agent, target, .. }) = (self.scene, eval.subjects);
        let (view, slot) = (scene.view, scene.labels.name(name));
        let offers = view.offers_of(target).iter().map(|offer| &view.tables.offers[*offer]);
        let there =
            offers.filter(|offer| view.slot(offer).is_some_and(|it| it.1.name == Some(name)));
        let actions = Vec::from_iter(there.map(|offer| offer.action));
        let is_working_here = |other: AgentHandle| {
            let activity = scene.agent(other).activity.as_ref();
            activity.is_some_and(|doing| (doing.target, doing.phase) == (target, Phase::Perform))
        };
        if self.ask_anyone(&actions, target, |other| other == agent || is_working_here(other)) {
            return;
        }
        let may_choose = |action: &ActionId| view.character(scene.agent(agent)).may_choose(*action);
        self.say(match actions.iter().any(may_choose) {
            true => format!("nobody but {} takes the slot {slot}", scene.labels.of(agent)),
            false => format!("nobody takes the slot {slot}"),
        });
    }
}

impl<'a> Scene<'a> {
    pub(super) fn portals_of(self, area: AreaId) -> impl Iterator<Item = &'a Portal> {
        let portals = self.view.state.map.portals().iter().map(|(_, portal)| portal);
        portals.filter(move |portal| portal.ends.iter().any(|end| end.area == area))
    }

    pub(super) fn why_shut(self, agent: AgentHandle, portal: &Portal) -> Option<String> {
        let name =
            if portal.name.is_empty() { self.labels.name(portal.kind) } else { &portal.name };
        if !portal.enabled {
            return Some(format!("{name} is disabled"));
        }
        let guard = self.view.tables.portals[portal.kind].guard.as_ref()?;
        let is_barred = self.view.eval(Subjects::new(agent, Target::Nothing)).bars(portal.kind);
        is_barred.then(|| format!("{name} is shut, since {} ({})", Reason::Condition, guard.text))
    }
}

/// The first clause that keeps a condition from holding.
fn failing_part<'a>(condition: &'a Condition, eval: &EvalContext<'_>) -> &'a Condition {
    match condition {
        Condition::All(parts) | Condition::Any(parts) => {
            let part = parts.iter().find(|part| !part.holds(eval));
            part.map_or(condition, |part| failing_part(part, eval))
        }
        _ => condition,
    }
}
