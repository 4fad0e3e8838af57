//! The built-in sense, by distance and field of view, and what an agent does with what it notices.

use smallvec::SmallVec;

use super::WorldMut;
use crate::handle::{AgentHandle, DangerHandle, ObjectHandle};
use crate::ids::ObjectKindId;
use crate::logic::Experience;
use crate::scenario::Stir;
use crate::state::{Happening, KnownDanger, Motive, Target};

impl WorldMut<'_> {
    pub fn sense(&mut self, handle: AgentHandle, hidden_kinds: &[ObjectKindId]) {
        let (view, agent) = (self.view(), &self.state.agents[handle]);
        let (character, extras) = (view.character(agent), agent.extras());
        let here = agent.motion.location(self.state.clock.beat);
        let mut noticed: SmallVec<[Target; 8]> = SmallVec::new();
        let near = self.state.dangers.near(here, view.sight(agent));
        self.state.work.add(near.len());
        for (danger, known) in near.into_iter().map(|danger| (danger, &self.state.dangers[danger]))
        {
            let memory = extras.known_dangers.iter().find(|it| it.danger == danger);
            let is_within = known.hazard.contains(here);
            let is_news = match memory {
                Some(memory) => is_within && !memory.alarmed,
                None => {
                    character.sight > 0.0
                        && (is_within || view.sees(agent, here, known.hazard.centre))
                }
            };
            noticed.extend(is_news.then_some(danger.into()));
        }
        if character.sight > 0.0 {
            let hidden = hidden_kinds
                .iter()
                .flat_map(|kind| self.state.sites.of_kind(*kind).around(here, view.sight(agent)));
            let mut seen: SmallVec<[ObjectHandle; 8]> = hidden
                .filter(|object| view.sees(agent, here, self.state.objects[*object].location))
                .filter(|object| extras.known_objects.binary_search(object).is_err())
                .collect();
            seen.sort_unstable();
            noticed.extend(seen.into_iter().map(Target::from));
        }
        for target in noticed {
            self.notice(handle, target);
        }
    }

    pub fn notice(&mut self, handle: AgentHandle, target: Target) {
        let is_new = match target {
            Target::Danger(danger) => self.take_alarm(handle, danger),
            Target::Object(object)
                if self.tables.objects[self.state.objects[object].kind].hidden =>
            {
                let known = &mut self.state.agents[handle].extras_mut().known_objects;
                known.retain(|object| self.state.objects.contains(*object));
                known.binary_search(&object).map_err(|place| known.insert(place, object)).is_err()
            }
            _ => false,
        };
        if is_new {
            self.announce(handle, None, target, Happening::Noticed);
            self.believe_experience(handle, Experience::Noticing, target);
            if let Target::Danger(danger) = target {
                self.stir(handle, Stir::Danger(self.state.dangers[danger].kind));
                self.reroute(handle);
            }
        }
    }

    /// Returns whether the danger is new to the agent. One that it ignores is not even remembered.
    fn take_alarm(&mut self, handle: AgentHandle, danger: DangerHandle) -> bool {
        let agent = &mut self.state.agents[handle];
        let (character, known) =
            (&self.tables.characters[agent.character], &self.state.dangers[danger]);
        if character.mindless || character.responses[known.kind].is_none() {
            return false;
        }
        // Word of a danger in another area is worth remembering, but not running from.
        let here = agent.motion.location(self.state.clock.beat);
        let alarmed = known.hazard.centre.area == here.area;
        let memories = &mut agent.extras_mut().known_dangers;
        if let Some(memory) = memories.iter_mut().find(|it| it.danger == danger) {
            memory.alarmed |= known.hazard.contains(here);
            return false;
        }
        memories.push(KnownDanger { danger, alarmed });
        self.state.dangers.set_knower(danger, handle, true);
        true
    }

    pub fn forget(&mut self, handle: AgentHandle, target: Target) {
        let Some(extras) = &mut self.state.agents[handle].extras else { return };
        extras.known_objects.retain(|object| target != (*object).into());
        extras.known_dangers.retain(|known| target != known.danger.into());
        if let Target::Danger(danger) = target {
            self.state.dangers.set_knower(danger, handle, false);
            let activity = self.state.agents[handle].activity.as_ref();
            if activity.is_some_and(|activity| activity.motive == Motive::Danger(danger)) {
                self.state.dangers.add_forgetter(danger, handle);
            }
        }
    }

    /// The game tells the agent of a danger or a hidden object, or makes it forget one.
    pub fn set_known(&mut self, agent: AgentHandle, target: Target, known: bool) {
        if known {
            self.notice(agent, target)
        } else {
            self.forget(agent, target)
        }
        self.state.wake(agent);
    }
}
