//! The village's rules, with households like those that Godot lays out, and a game that plays on them.

use std::collections::BTreeMap;

use conatus::*;

use super::{Audit, load};

const RULES: &str = include_str!("../../examples-godot/village/village.conatus.toml");

const MORE_PLACES: &str = r#"
    place = [
        { object = "field", name = "Long Acre", at = [-52, 0, -40] },
        { object = "field", name = "West Field", at = [-72, 0, -4] },
        { object = "field", name = "High Field", at = [-11, 0, -59] },
        { object = "smithy", at = [-39, 0, -10] },
        { object = "woodyard", at = [44, 0, -39] },
        { object = "jetty", at = [54, 0, 27] },
    ]
    spawn = [{ character = "player", name = "Stranger" }]
"#;

/// Of every 96 workers.
const TRADES: &[(&str, &str, usize)] = &[
    ("farmer", "field", 12),
    ("farmer", "Long Acre", 12),
    ("farmer", "West Field", 12),
    ("farmer", "High Field", 12),
    ("fisher", "jetty", 10),
    ("carpenter", "woodyard", 10),
    ("baker", "bakery", 8),
    ("smith", "smithy", 6),
    ("miller", "mill", 5),
    ("trader", "market", 5),
    ("innkeeper", "tavern", 4),
];

const HAUNTS: &[(&str, &str)] = &[
    ("local", "tavern"),
    ("grocer", "market"),
    ("granary", "mill"),
    ("playground", "green"),
    ("church", "chapel"),
];

pub struct Village {
    pub world: World,
    /// The same rules, with ids in another order.
    editions: [Scenario; 2],
    cottages: Vec<ObjectHandle>,
    people: Vec<AgentHandle>,
}

impl Village {
    pub fn new(households: usize) -> Self {
        let editions = ["", "numbers.rank = {}"].map(|first| load(&[first, RULES, MORE_PLACES]));
        let world = World::new(&editions[0], &Options::default()).unwrap();
        let mut village = Self { world, editions, cottages: Vec::new(), people: Vec::new() };
        village.cottages = Vec::from_iter((0..households).map(|it| village.build(it)));
        village.people = Vec::from_iter((0..households * 5).map(|it| village.welcome(it)));
        village
    }

    fn id<I: Id>(&self, name: &str) -> I {
        self.world.scenario().find(name).unwrap()
    }

    fn build(&mut self, household: usize) -> ObjectHandle {
        let [x, z] = [household % 8, household / 8].map(|it| it as f32 * 16.0 - 56.0);
        let mut cottage = NewObject::new(self.id("cottage"), [x, 0.0, z]);
        cottage.name = format!("cottage {household}");
        self.world.place(&cottage).unwrap()
    }

    /// Each household has an elder, a child and three workers.
    fn welcome(&mut self, person: usize) -> AgentHandle {
        let posts = TRADES.iter().flat_map(|it| std::iter::repeat_n((it.0, Some(it.1)), it.2));
        let (character, workplace) = match person % 5 {
            0 => ("elder", None),
            1 => ("child", None),
            rank => posts.cycle().nth((person / 5 * 3 + rank - 2) * 37 % 96).unwrap(),
        };
        let home = self.world.object(self.cottages[person / 5]).unwrap().location;
        let agent = self.world.spawn(&NewAgent::new(self.id(character), home)).unwrap();
        self.link(agent, "home", self.cottages[person / 5]);
        for (link, place) in HAUNTS.iter().copied().chain(workplace.map(|it| ("workplace", it))) {
            self.link(agent, link, self.world.object_named(place).unwrap());
        }
        agent
    }

    fn link(&mut self, agent: AgentHandle, link: &str, place: ObjectHandle) {
        self.world.set_link(agent, self.id(link), Some(Party::from(place).into())).unwrap();
    }

    /// Everybody must get things done, and the tally is left with the day's figures.
    pub fn live_a_day(&mut self, day: usize) {
        self.world.take_events().for_each(drop);
        let (mut audit, mut deeds) = (Audit::new(&self.world), BTreeMap::<_, u32>::new());
        self.stir(day);
        self.world.start_tally();
        for hour in 0..24 {
            let camera = [hour as f32 * 5.0 - 60.0, 0.0, 20.0];
            self.world.observe(&[Observer::new(camera, 8.0)]).unwrap();
            let is_skipped = day.is_multiple_of(3) && hour > 15;
            match is_skipped {
                true => self.world.skip(3600.0).unwrap(),
                false => self.world.tick(60.0).unwrap(),
            }
            let events = Vec::from_iter(self.world.take_events());
            match is_skipped {
                // A skip tells only part of what happened.
                true => audit = Audit::new(&self.world),
                false => audit.check(&self.world, &events),
            }
            for event in events {
                if let Happening::Ended { outcome: Outcome::Done, .. } = event.what {
                    *deeds.entry(event.agent).or_default() += 1;
                }
            }
        }
        for &person in &self.people {
            let is_stuck = deeds.get(&person).is_none_or(|count| *count < 3);
            assert!(!is_stuck, "on day {day}: {}", self.world.explain(person).unwrap());
        }
    }

    pub fn open_again(&mut self, day: usize) {
        let edition = &self.editions[day / 2 % 2];
        if day.is_multiple_of(2) {
            self.world.reload(edition).unwrap();
        } else {
            let (save, hash) = (self.world.save().unwrap(), self.world.state_hash());
            self.world = World::load(edition, &save, &Options::default()).unwrap().0;
            assert_eq!(self.world.state_hash(), hash);
        }
    }

    /// Two leave and two come. On some days there is also a lie, a fire or a new cottage.
    fn stir(&mut self, day: usize) {
        for person in [day * 2, day * 2 + 1].map(|it| it * 7 % self.people.len()) {
            self.world.remove_agent(self.people[person]).unwrap();
            self.people[person] = self.welcome(person);
        }
        let household = day * 3 % self.cottages.len();
        let (cottage, elder) = (self.cottages[household], self.people[household * 5]);
        match day % 7 {
            1 => {
                let stranger = self.world.agent_named("Stranger").unwrap();
                let lie = self.world.read_fact("gold is buried at stones").unwrap();
                self.world.tell(stranger, elder, lie, true).unwrap();
                self.world.order(stranger, elder, self.id("pray"), Target::Nothing).unwrap();
            }
            3 => {
                let at = self.world.object(cottage).unwrap().location;
                self.world.add_danger(self.id("fire"), at).unwrap();
                self.world.set_property(cottage, self.id("scorched"), 1.0).unwrap();
                self.world.post_job(&NewJob::new(self.id("repair"), cottage)).unwrap();
            }
            5 => {
                self.world.remove_object(cottage).unwrap();
                self.cottages[household] = self.build(household);
                for person in household * 5..household * 5 + 5 {
                    self.link(self.people[person], "home", self.cottages[household]);
                }
            }
            _ => {}
        }
    }
}
