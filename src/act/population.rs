//! Brings agents, objects and groups into being.

use serde::{Deserialize, Serialize};

use super::WorldMut;
use crate::error::Result;
use crate::geometry::{Location, Rotation};
use crate::handle::{AgentHandle, GroupHandle, Handle, ObjectHandle};
use crate::ids::{CharacterId, Id, NeedId, NumberId, ObjectKindId};
use crate::lists::List;
use crate::logic::Kind;
use crate::random::{Dice, Purpose};
use crate::scenario::{InitialBeliefs, Personality, Spread};
use crate::state::*;

/// Seconds after midnight.
const DAWN: f64 = 6.0 * 3600.0;

/// An agent to spawn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct NewAgent {
    /// Its kind.
    pub character: CharacterId,
    /// Where it stands.
    pub location: Location,
    /// For explain and traces. Empty by default.
    pub name: String,
    /// Simulated by default.
    pub body: Body,
    /// Near by default.
    pub detail: Detail,
}

impl NewAgent {
    /// A nameless, near agent with a simulated body.
    pub fn new(character: CharacterId, location: impl Into<Location>) -> Self {
        let (body, detail) = Default::default();
        Self { character, location: location.into(), name: String::new(), body, detail }
    }

    /// The same, with a body that the game moves.
    pub fn hosted(self) -> Self {
        Self { body: Body::Hosted, ..self }
    }

    /// The same, with a name.
    pub fn named(self, name: impl Into<String>) -> Self {
        Self { name: name.into(), ..self }
    }
}

/// An object to place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct NewObject {
    /// Its kind.
    pub kind: ObjectKindId,
    /// Where it stands.
    pub location: Location,
    /// For explain and traces. Empty by default.
    pub name: String,
    /// Turns its slots.
    pub rotation: Rotation,
}

impl NewObject {
    /// A nameless object that is not turned.
    pub fn new(kind: ObjectKindId, location: impl Into<Location>) -> Self {
        Self { kind, location: location.into(), name: String::new(), rotation: Rotation::NONE }
    }

    /// The same, with a name.
    pub fn named(self, name: impl Into<String>) -> Self {
        Self { name: name.into(), ..self }
    }
}

impl WorldMut<'_> {
    /// Spawns an agent with its character's personality and beliefs, and none of its own.
    pub fn spawn_plain(&mut self, new: &NewAgent) -> Result<AgentHandle> {
        let agent = self.spawn(new, &Personality::default())?;
        self.give_initial_beliefs(agent, &InitialBeliefs::default());
        Ok(agent)
    }

    /// `quirks` override the character's personality.
    pub fn spawn(&mut self, new: &NewAgent, quirks: &Personality) -> Result<AgentHandle> {
        self.state.agents.next_handle()?;
        let (character, clock) = (&self.tables.characters[new.character], self.state.clock);
        let motion = Motion::new(new.location, character.speed, new.body);
        let needs = self.state.needs.allot(character.needs.len());
        let handle = self.state.agents.insert(Agent {
            character: new.character,
            detail: new.detail.for_body(new.body),
            paused: false,
            taken: false,
            detached: false,
            after_skip: None,
            needs,
            settled: clock.now,
            decided: clock.beat,
            mean_rise: 0.0,
            choices: 0,
            extras: None,
            motion,
            activity: None,
            bonuses: List::new(),
            identity: Identity::new(&new.name, None),
        })?;
        self.enrol(handle);
        self.state.map.observe(new.location);
        // Numbers come first, since a need's `head_start` may read them.
        self.endow_extras(handle, quirks);
        self.endow_needs(handle, quirks);
        self.let_sleep_on(handle);
        self.update_cell(handle);
        for group in &character.groups {
            let group = self.state.scenario_groups[*group];
            self.set_membership(handle, group, true);
        }
        self.state.wake_in_turn(handle);
        self.join_skip(handle);
        Ok(handle)
    }

    /// Adds a new or loaded agent to every index that is derived from the arena of agents.
    pub fn enrol(&mut self, handle: AgentHandle) {
        let agent = &self.state.agents[handle];
        let (character, key) = (agent.character, agent.identity.key());
        self.state.agenda.make_room(self.state.agents.extent());
        if !self.tables.characters[character].offers.is_empty() {
            self.state.sites.insert_agent(handle, character);
        }
        self.state.directory.add_agent(handle, agent);
        self.state.stands.set(handle, Some(agent.motion.stand).filter(|_| !agent.is_distant()));
        for known in agent.extras().known_dangers.iter() {
            self.state.dangers.set_knower(known.danger, handle, true);
        }
        if let Some(tallier) = &mut self.state.tallier {
            tallier.add_agent(handle.index(), self.state.clock.now);
        }
        self.state.notify(Topic::population(character));
        self.state.count(Kind::Agent(character), true);
        if let Some(key) = key {
            self.state.keys.insert(key, handle.into());
            self.state.notify(Topic::KEYS);
        }
        self.count_links(handle, true);
    }

    /// A person who is made shortly before dawn sleeps out the night, though that is too little to go to bed for.
    fn let_sleep_on(&mut self, handle: AgentHandle) {
        let tables = self.tables;
        if !tables.has_humans || self.view().time_of_day() >= DAWN {
            return;
        }
        let character = &tables.characters[self.state.agents[handle].character];
        let offers = character.actions.iter().map(|it| &tables.offers[tables.actions[*it].own]);
        for offer in offers.filter(|it| it.is_sleep()) {
            if offer.sole_need().is_some_and(|need| tables.paces[need].head_start.is_some()) {
                self.come_back_to(handle, offer, 0.0);
            }
        }
    }

    pub fn endow_needs(&mut self, handle: AgentHandle, quirks: &Personality) {
        for &need in &self.tables.characters[self.state.agents[handle].character].needs {
            self.endow_need(handle, need, quirks);
        }
        self.keep_sum_of_rates(handle, quirks);
        self.reset_slopes(handle);
    }

    pub fn endow_need(&mut self, handle: AgentHandle, id: NeedId, quirks: &Personality) {
        let agent = &self.state.agents[handle];
        let (character, need) = (&self.tables.characters[agent.character], &self.tables.needs[id]);
        let Some(lane) = character.lane(id) else { return };
        let (dice, usual) = (Dice::new(self.state.seed, handle), &character.personality);
        let stray = |purpose, most: f32| {
            dice.between(purpose, id.index(), (-most).into(), most.into()) as f32
        };
        let own_start = lookup(&quirks.need_starts, id).or(lookup(&usual.need_starts, id));
        let start = own_start.unwrap_or(need.start);
        // One who is made at work has had breakfast.
        let is_met = || need.is_basic && self.view().is_due_at_work(agent);
        let head_start = self.tables.paces[id].head_start.as_ref();
        let head_start = head_start.filter(|_| own_start.is_none() && !is_met());
        let eval = self.view().eval(Subjects::new(handle, Target::Nothing));
        let head_start = head_start.map_or(0.0, |formula| formula.value(&eval));
        let like = lookup(&quirks.need_likes, id).or(lookup(&usual.need_likes, id)).unwrap_or(0.0);

        let (block, lane) = self.state.needs.lane_mut(agent.needs, lane);
        block.level[lane] = (dice.between(Purpose::NeedStart, id.index(), start.low, start.high)
            + head_start)
            .clamp(0.0, 1.0) as f32;

        block.rate[lane] =
            configured_rate(usual, quirks, id) * (1.0 + stray(Purpose::Rate, character.vary_rates));
        block.like[lane] = (like + stray(Purpose::Like, character.vary_likes)).clamp(-1.0, 1.0);
    }

    /// Rescales the randomly varied rates so that the needs' total rise is unchanged. Agents then
    /// differ in which needs press them, not in how hard their lives are.
    fn keep_sum_of_rates(&mut self, handle: AgentHandle, quirks: &Personality) {
        let agent = &self.state.agents[handle];
        let character = &self.tables.characters[agent.character];
        let (mut meant, mut drawn) = (0.0, 0.0);
        for (lane, need) in character.lanes() {
            let (block, lane) = self.state.needs.lane(agent.needs, lane);
            meant += self.tables.needs[need].rise
                * configured_rate(&character.personality, quirks, need);
            drawn += self.tables.needs[need].rise * block.rate[lane];
        }
        if drawn > 0.0 {
            for block in &mut self.state.needs[agent.needs] {
                block.rate = block.rate.map(|rate| rate * (meant / drawn));
            }
        }
    }

    /// Gives the agent the emotions, numbers and stocks of its character that it does not have yet.
    pub fn endow_extras(&mut self, handle: AgentHandle, quirks: &Personality) {
        let dice = Dice::new(self.state.seed, handle);
        self.endow_emotions(handle, quirks);
        let agent = &mut self.state.agents[handle];
        let character = &self.tables.characters[agent.character];
        for (id, number) in self.tables.numbers.entries().filter(|(_, number)| !number.shared) {
            let own = lookup(&quirks.number_starts, id)
                .or(lookup(&character.personality.number_starts, id));
            if lookup(&agent.extras().numbers, id).is_none() {
                let value = draw_number(dice, id, own.unwrap_or(number.start));
                let stored = number.trend.store(value, self.state.clock.now);
                agent.extras_mut().numbers.push((id, stored));
            }
        }
        for &(action, like) in &quirks.action_likes {
            assign(&mut agent.extras_mut().action_likes, action, like);
        }
        self.state.conform_stocks(handle.into(), &character.stocks);
    }

    pub fn place(&mut self, new: &NewObject) -> Result<ObjectHandle> {
        let kind = &self.tables.objects[new.kind];
        let mut object = Object::new(new.kind, kind, new.location);
        (object.name, object.rotation) = (new.name.as_str().into(), new.rotation);
        let handle = self.state.objects.insert(object)?;
        self.state.map.observe(new.location);
        self.state.conform_stocks(handle.into(), &kind.stocks);
        self.state.directory.note_object(handle, &self.state.objects[handle], true);
        self.state.count(Kind::Object(new.kind), true);
        self.start_trends(handle);
        self.list(handle);
        Ok(handle)
    }

    /// No other thing may bear the key. A group bears none.
    pub fn give_key(&mut self, party: Party, key: Key) {
        let former = match party {
            Party::Agent(agent) => self.state.agents[agent].identity.replace_key(key),
            Party::Object(object) => self.state.objects[object].key.replace(key),
            Party::Group(_) => return,
        };
        if let Some(former) = former {
            self.state.keys.remove(&former);
        }
        self.state.keys.insert(key, party);
        self.state.notify(Topic::KEYS);
        self.resolve_ties(key);
    }

    pub fn find_or_add_group(&mut self, name: &str) -> Result<GroupHandle> {
        if let Some(group) = self.state.group_names.get(name) {
            return Ok(*group);
        }
        let group = Group { name: name.into(), permissions: List::new(), stocks: Stocks::NONE };
        let handle = self.state.groups.insert(group)?;
        self.state.group_names.insert(name.into(), handle);
        Ok(handle)
    }

    pub fn draw_shared_numbers(&mut self) {
        let numbers = self.tables.numbers.ids().map(|id| self.first_shared_number(id));
        self.state.shared_numbers = numbers.collect();
    }

    pub fn start_tally(&mut self) {
        self.state.tallier = Some(Box::new(Tallier::new(self.view())));
    }

    pub fn first_shared_number(&self, id: NumberId) -> f64 {
        draw_number(
            Dice::new(self.state.seed, AgentHandle::default()),
            id,
            self.tables.numbers[id].start,
        )
    }
}

fn configured_rate(usual: &Personality, quirks: &Personality, need: NeedId) -> f32 {
    lookup(&quirks.rates, need).or(lookup(&usual.rates, need)).unwrap_or(1.0)
}

fn draw_number(dice: Dice, id: NumberId, spread: Spread) -> f64 {
    dice.between(Purpose::NumberStart, id.index(), spread.low, spread.high)
}
