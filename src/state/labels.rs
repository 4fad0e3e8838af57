//! What to call things, actions and motives in text for people.

use super::{Activity, Motive, Party, State, Subjects, Target, WorldRef};
use crate::handle::{AgentHandle, Handle};
use crate::ids::{ActionId, Id};
use crate::logic::quantity::as_clock;
use crate::scenario::Scenario;
use crate::time::{DAY, GameTime};

#[derive(Clone, Copy)]
pub(crate) struct Labels<'a> {
    pub scenario: &'a Scenario,
    pub state: &'a State,
}

impl<'a> Labels<'a> {
    pub fn name(self, id: impl Id) -> &'a str {
        self.scenario.name_of(id).unwrap_or_default()
    }

    /// A thing's name or, if it has none, its kind and index. Empty for nothing, and for what is gone.
    pub fn of(self, target: impl Into<Target>) -> String {
        let label = |name: &str, kind: &str, index: usize| {
            if name.is_empty() { format!("{kind} #{index}") } else { name.to_owned() }
        };
        let State { objects, agents, dangers, .. } = self.state;
        let label = match target.into() {
            Target::Nothing => None,
            Target::Object(handle) => (objects.get(handle))
                .map(|object| label(&object.name, self.name(object.kind), handle.index())),
            Target::Agent(handle) => agents.get(handle).map(|agent| {
                label(agent.identity.name(), self.name(agent.character), handle.index())
            }),
            Target::Danger(handle) => (dangers.get(handle))
                .map(|danger| label(&danger.name, self.name(danger.kind), handle.index())),
            Target::Point(point) => {
                let at = point.position;
                Some(format!("({:.1}, {:.1}, {:.1})", at.x, at.y, at.z))
            }
        };
        label.unwrap_or_default()
    }

    /// The section that defines a thing's kind, and the kind's name.
    pub fn kind_of(self, thing: Target) -> Option<(&'static str, &'a str)> {
        Some(match thing {
            Target::Object(it) => ("objects", self.name(self.state.objects.get(it)?.kind)),
            Target::Agent(it) => ("characters", self.name(self.state.agents.get(it)?.character)),
            Target::Danger(it) => ("dangers", self.name(self.state.dangers.get(it)?.kind)),
            _ => return None,
        })
    }

    pub fn of_party(self, party: Party) -> String {
        match party {
            Party::Agent(agent) => self.of(agent),
            Party::Object(object) => self.of(object),
            Party::Group(group) => {
                self.state.groups.get(group).map_or("", |group| &group.name).to_owned()
            }
        }
    }

    /// Such as `eat at table`.
    pub fn deed(self, action: ActionId, target: Target) -> String {
        let terms = self.scenario.tables().actions.get(action.index() as usize);
        let is_joint = terms.is_some_and(|kind| kind.guest.is_some());
        let at = if is_joint && target.object().is_none() { "with" } else { "at" };
        match self.of(target).as_str() {
            "" => self.name(action).to_owned(),
            target => format!("{} {at} {target}", self.name(action)),
        }
    }

    /// What a bid is for, where the action does not say that itself.
    pub fn purpose(self, motive: Motive) -> Option<String> {
        Some(match motive {
            Motive::Errand(action) => format!("in order to {}", self.name(action)),
            Motive::Job(_) => "as a job".to_owned(),
            Motive::Role(role) => format!("as {}", self.name(role)),
            Motive::Plan(plan) => format!("by the plan {}", self.name(plan)),
            Motive::Order(_) => "as ordered".to_owned(),
            Motive::Schedule => "by the schedule".to_owned(),
            Motive::Invitation => "when asked".to_owned(),
            Motive::Gathering(kind) => format!("for {}", self.name(kind)),
            Motive::Threat(other) => format!("because of {}", self.of(other)),
            Motive::Finishing => "to finish what it began".to_owned(),
            _ => return None,
        })
    }

    /// Such as `sleep at bed, as sleeper`.
    pub fn deed_for(self, action: ActionId, target: Target, motive: Motive) -> String {
        let purpose = self.purpose(motive).map(|words| format!(", {words}"));
        self.deed(action, target) + &purpose.unwrap_or_default()
    }

    /// The slots that an agent waits for, such as `doctor and nurse`. None if it waits for no staff.
    pub fn awaited_by(self, handle: AgentHandle) -> Option<String> {
        let view = WorldRef::new(self.scenario.tables(), self.state);
        let agent = self.state.agents.get(handle).filter(|agent| agent.waits_for_staff())?;
        let &Activity { offer, target, .. } = agent.activity.as_ref()?;
        let slots = &view.tables.objects[self.state.objects[target.object()?].kind].slots;
        let unstaffed = view.unstaffed(&view.tables.offers[offer], Subjects::new(handle, target));
        let names = unstaffed.filter_map(|(_, slot)| Some(self.name(slots[slot].name?)));
        let names = Vec::from_iter(names);
        Some(if names.is_empty() { "others".to_owned() } else { names.join(" and ") })
    }

    /// Such as `03:10`.
    pub fn clock(self, time: GameTime) -> String {
        as_clock(self.scenario.tables().clock.start + time)
    }

    /// Such as `day 2 at 03:10`.
    pub fn moment(self, time: GameTime) -> String {
        let day = ((self.scenario.tables().clock.start + time) / DAY) as u64 + 1;
        format!("day {day} at {}", self.clock(time))
    }
}

/// A number with no more decimals than it needs, and two at most.
pub fn amount(value: f64) -> String {
    format!("{}", (value * 100.0).round() / 100.0 + 0.0)
}
