//! Who hears a message.

use smallvec::SmallVec;

use super::WorldMut;
use crate::geometry::{Location, Vec3};
use crate::handle::{AgentHandle, Handle, ObjectHandle};
use crate::ids::WordId;
use crate::logic::{Kind, Place};
use crate::scenario::Audience;
use crate::state::{Agent, Target, WorldRef};

type Agents = SmallVec<[AgentHandle; 64]>;

/// A sound that has passed a wall is as faint as one from so many times as far.
const MUFFLING: f32 = 3.0;

/// How far, and to which side, a message carries.
pub(super) struct Reach {
    pub origin: Option<Location>,
    pub within: Option<f32>,
    pub facing: bool,
}

impl Reach {
    /// A message with `facing` reaches only an agent that has the origin ahead, in its field of
    /// view, and not behind a wall.
    pub fn includes(&self, view: WorldRef<'_>, agent: &Agent) -> bool {
        let Some(origin) = self.origin else { return self.within.is_none() && !self.facing };
        let (here, facing) = (agent.motion.location(view.state.clock.beat), agent.motion.facing);
        let (metres, cosine) = (here.distance(origin), view.character(agent).view_cosine.max(0.0));
        let is_ahead = (origin.position - here.position).dot(facing) >= cosine * metres;
        let is_in_view =
            || here.area == origin.area && view.state.map.walls_between(origin, here.position) == 0;
        self.carries_to(view, here)
            && (!self.facing || is_in_view() && (facing == Vec3::ZERO || is_ahead))
    }

    fn carries_to(&self, view: WorldRef<'_>, place: Location) -> bool {
        self.within.is_none_or(|within| {
            self.origin.is_some_and(|origin| {
                let walls = view.state.map.walls_between(origin, place.position);
                (0..walls).fold(place.distance(origin), |metres, _| metres * MUFFLING) <= within
            })
        })
    }
}

impl WorldRef<'_> {
    pub fn answers_to(self, handle: AgentHandle, word: WordId) -> bool {
        let (agent, meaning) = (&self.state.agents[handle], &self.tables.story.words[word]);
        let group = meaning.group.map(|group| self.state.scenario_groups[group]);
        agent.identity.name() == meaning.name
            || group.is_some_and(|group| agent.extras().groups.contains(&group))
            || self.denotes(word.into(), handle, handle.into())
    }
}

impl WorldMut<'_> {
    /// Every agent that a message is meant for and reaches, and perhaps others, sorted by index.
    pub(super) fn possible_hearers(&mut self, audience: Audience, reach: &Reach) -> Agents {
        let mut agents = match (audience, reach.origin, reach.within) {
            (Audience::Agent(agent), ..) => Agents::from_slice(&[agent]),
            (_, None, Some(_)) => Agents::new(),
            (_, Some(origin), Some(metres)) => self.agents_around(origin, metres),
            (Audience::Area(area), ..) => self.agents_at(Place::Area(area)),
            (Audience::Named(word), ..) => self.agents_called(word),
            (Audience::World | Audience::Everyone, ..) => self.state.agents.handles().collect(),
        };
        self.state.work.add(agents.len());
        agents.sort_unstable_by_key(|agent| agent.index());
        agents.dedup();
        agents
    }

    /// Every agent within `metres` at this beat, and some that are farther, in no fixed order.
    pub fn agents_around(&mut self, at: Location, metres: f32) -> Agents {
        let mut agents = Agents::new();
        let positions = self.state.directory.positions(&self.state.agents);
        positions.around(at, metres, |agent| agents.push(agent));
        agents
    }

    /// All who are at a place, and perhaps others.
    fn agents_at(&mut self, place: Place) -> Agents {
        match place {
            Place::Area(area) => {
                self.state.directory.positions(&self.state.agents).in_area(area).collect()
            }
            // A zone may be unbounded along an axis, so take its whole area.
            Place::Zone(zone) => self.agents_at(Place::Area(self.tables.zones[zone].area)),
            // A link, such as `home`, is a different place for each agent.
            _ => self.state.agents.handles().collect(),
        }
    }

    /// All who [answer to](WorldRef::answers_to) a word, and perhaps others.
    fn agents_called(&mut self, word: WordId) -> Agents {
        let meaning = &self.tables.story.words[word];
        let mut agents = meaning.place.map_or_else(Agents::new, |place| self.agents_at(place));
        let addresses = self.state.directory.addresses(&self.state.agents);
        agents.extend(addresses.named(&meaning.name));
        if let Some(group) = meaning.group {
            agents.extend(addresses.members(self.state.scenario_groups[group]));
        }
        for (id, character) in self.tables.characters.entries() {
            if meaning.tag.is_some_and(|tag| character.tags.contains(&tag)) {
                agents.extend(addresses.of_character(id));
            }
        }
        agents
    }

    /// The objects that a word names and a message reaches, sorted by index.
    pub(super) fn objects_reached(&mut self, word: WordId, reach: &Reach) -> Vec<ObjectHandle> {
        let mut objects = Vec::new();
        if let Some(tag) = self.tables.story.words[word].tag {
            let kinds = self.tables.objects.entries().filter(|(_, kind)| kind.tags.contains(&tag));
            for (kind, _) in kinds {
                let listed = self.state.sites.of_kind(kind);
                // Objects that are being carried are not listed.
                if listed.len() == self.state.census.of(Kind::Object(kind)) as usize {
                    objects.extend(listed.all().map(|(object, _)| object));
                } else {
                    let all = self.state.objects.iter().filter(|(_, object)| object.kind == kind);
                    objects.extend(all.map(|(object, _)| object));
                }
            }
        } else if let Target::Object(object) = self.thing_called(word) {
            objects.push(object);
        }
        self.state.work.add(objects.len());
        let view = self.view();
        objects.retain(|object| {
            view.locate((*object).into()).is_some_and(|at| reach.carries_to(view, at))
        });
        objects.sort_unstable_by_key(|object| object.index());
        objects
    }

    /// The thing that the layout placed under this name, or else whatever bears the name now.
    pub(super) fn thing_called(&mut self, word: WordId) -> Target {
        let placed =
            Some(self.view().term(word).target()).filter(|it| self.view().locate(*it).is_some());
        placed.or_else(|| self.bearer_of(&self.tables.story.words[word].name)).unwrap_or_default()
    }
}
