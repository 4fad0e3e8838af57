//! The built-in sense, by distance and field of view, and what an agent does with what it notices.

use smallvec::SmallVec;

use super::WorldMut;
use crate::geometry::Location;
use crate::handle::{AgentHandle, DangerHandle, ObjectHandle};
use crate::logic::Experience;
use crate::scenario::Stir;
use crate::state::{
    Agent, Channel, Danger, Happening, KnownDanger, Motive, Sweep, Target, WorldRef,
};
use crate::time::Beat;

impl<'a> WorldRef<'a> {
    /// Ends the forecast before the agent may notice a danger, or find itself within one.
    pub fn foresee_dangers(self, handle: AgentHandle) {
        let agent = &self.state.agents[handle];
        let character = self.character(agent);
        if character.mindless || character.responses.iter().all(Option::is_none) {
            return;
        }
        let (here, range) =
            (agent.motion.location(self.state.clock.beat), self.range_of_sight(agent));
        self.watch_near(Channel::Dangers, here, range);
        for danger in self.state.dangers.near(here, range) {
            self.assume(|end| !self.may_be_news(agent, danger, end));
        }
    }

    /// Whether the agent may notice the danger, or be alarmed by it again, at any time until `end`.
    fn may_be_news(self, agent: &Agent, danger: DangerHandle, end: Beat) -> bool {
        let (character, Danger { kind, hazard, .. }) =
            (self.character(agent), &self.state.dangers[danger]);
        let is_within = self.sweep(agent, end).distance_to(hazard.centre).low < hazard.radius;
        match agent.extras().known_dangers.iter().find(|known| known.danger == danger) {
            Some(known) => is_within && !known.alarmed,
            None => {
                character.sight > 0.0
                    && character.responses[*kind].is_some()
                    && (is_within || self.may_see(agent, Sweep::at(hazard.centre), end))
            }
        }
    }

    pub(super) fn foresee_hidden_objects(self, handle: AgentHandle) {
        let agent = &self.state.agents[handle];
        for (_, there) in self.unknown_objects_around(agent) {
            self.assume(|end| !self.may_see(agent, Sweep::at(there), end));
        }
    }

    /// The hidden objects that may be within the agent's sight, and that it does not know of yet.
    fn unknown_objects_around(
        self,
        agent: &'a Agent,
    ) -> impl Iterator<Item = (ObjectHandle, Location)> {
        let has_eyes = self.character(agent).sight > 0.0;
        let kinds = self.tables.objects.entries().filter(move |(_, kind)| kind.hidden && has_eyes);
        let around = kinds.flat_map(move |(kind, _)| {
            let (here, range) =
                (agent.motion.location(self.state.clock.beat), self.range_of_sight(agent));
            self.watch_near(Channel::Objects(kind), here, range);
            self.state.sites.of_kind(kind).around(here, range)
        });
        let unknown =
            around.filter(|object| agent.extras().known_objects.binary_search(object).is_err());
        unknown.map(move |object| (object, self.state.objects[object].location))
    }
}

impl WorldMut<'_> {
    #[inline]
    pub fn sense(&mut self, handle: AgentHandle) {
        let (view, agent, now) = (self.view(), &self.state.agents[handle], self.state.clock.beat);
        let here = agent.motion.location(now);
        let mut noticed: SmallVec<[Target; 8]> = SmallVec::new();
        if !self.state.dangers.is_empty() {
            let near = self.state.dangers.near(here, view.sight(agent));
            self.state.work.add(near.len());
            let news = near.into_iter().filter(|danger| view.may_be_news(agent, *danger, now));
            noticed.extend(news.map(Target::from));
        }
        let seen =
            view.unknown_objects_around(agent).filter(|(_, there)| view.sees(agent, here, *there));
        let mut seen: SmallVec<[ObjectHandle; 8]> = seen.map(|(object, _)| object).collect();
        seen.sort_unstable();
        noticed.extend(seen.into_iter().map(Target::from));
        for target in noticed {
            self.notice(handle, target);
        }
    }

    pub fn notice(&mut self, handle: AgentHandle, target: Target) {
        let is_new = match target {
            Target::Danger(danger) => self.notice_danger(handle, danger),
            Target::Object(object)
                if self.tables.objects[self.state.objects[object].kind].hidden =>
            {
                let known = &mut self.state.agents[handle].extras_mut().known_objects;
                known.retain(|object| self.state.objects.contains(*object));
                known.binary_search(&object).map_err(|place| known.insert(place, object)).is_err()
            }
            _ => false,
        };
        self.state.disturb(handle);
        if is_new {
            self.state.wake(handle);
            self.announce(handle, None, target, Happening::Noticed);
            self.believe_experience(handle, Experience::Noticing, target);
            if let Target::Danger(danger) = target {
                self.stir(handle, Stir::Danger(self.state.dangers[danger].kind));
                self.reroute(handle);
            }
        }
    }

    /// Returns whether the danger is new to the agent. A danger that the agent has no response to
    /// is not remembered.
    fn notice_danger(&mut self, handle: AgentHandle, danger: DangerHandle) -> bool {
        let agent = &mut self.state.agents[handle];
        let (character, known) =
            (&self.tables.characters[agent.character], &self.state.dangers[danger]);
        if character.mindless || character.responses[known.kind].is_none() {
            return false;
        }
        // A danger in another area is remembered, but not fled from.
        let here = agent.motion.location(self.state.clock.beat);
        let alarmed = known.hazard.centre.area == here.area;
        let memories = &mut agent.extras_mut().known_dangers;
        if let Some(memory) = memories.iter_mut().find(|memory| memory.danger == danger) {
            memory.alarmed |= known.hazard.contains(here);
            return false;
        }
        memories.push(KnownDanger { danger, alarmed, is_chasing: false });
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
