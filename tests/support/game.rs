//! A world that tests speak to by name, and that is audited as it runs.

use conatus::*;

use super::{Audit, puppeteer};

const FRAME_SECONDS: f64 = 0.1;
/// Host seconds after which what a test waits for is taken never to come.
const LONGEST_WAIT: f64 = 600.0;

/// How an action can end, as [`Game::endings`] lists it.
pub const DONE: (Outcome, Option<Reason>) = (Outcome::Done, None);

pub fn interrupted(reason: Reason) -> (Outcome, Option<Reason>) {
    (Outcome::Interrupted, Some(reason))
}

pub fn failed(reason: Reason) -> (Outcome, Option<Reason>) {
    (Outcome::Failed, Some(reason))
}

/// The scenario of these files.
#[track_caller]
pub fn load(texts: &[&str]) -> Scenario {
    let source = |(index, text): (usize, &&str)| Source::new(format!("{index}.toml"), *text);
    let sources: Vec<_> = texts.iter().enumerate().map(source).collect();
    Scenario::load(&sources).unwrap_or_else(|error| panic!("{error}"))
}

/// The default options, with a change.
pub fn options(change: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    change(&mut options);
    options
}

pub struct Game {
    pub world: World,
    /// All that the world has told so far.
    pub events: Vec<Event>,
    /// Whether hosted bodies are moved and reported on. If not, that is left to the test.
    pub drives_bodies: bool,
    audit: Audit,
}

impl Game {
    #[track_caller]
    pub fn new(texts: &[&str]) -> Self {
        Self::with(&load(texts), &Options::default())
    }

    #[track_caller]
    pub fn hosted(texts: &[&str]) -> Self {
        Self::with(&load(texts), &options(|it| it.body = Body::Hosted))
    }

    #[track_caller]
    pub fn far(texts: &[&str]) -> Self {
        Self::with(&load(texts), &options(|it| it.detail = Detail::Far))
    }

    pub fn with(scenario: &Scenario, options: &Options) -> Self {
        let world = World::new(scenario, options).unwrap();
        Self { audit: Audit::new(&world), world, events: Vec::new(), drives_bodies: false }
    }

    /// The events of a loaded world, as those of a skip, tell only part of what has happened.
    pub fn go_on_with(&mut self, world: World) {
        self.world = world;
        self.take_stock();
    }

    pub fn skip(&mut self, seconds: f64) {
        self.listen();
        self.world.skip(seconds).unwrap();
        self.take_stock();
    }

    fn take_stock(&mut self) {
        self.events.extend(self.world.take_events());
        self.audit = Audit::new(&self.world);
    }

    /// Takes the waiting events, and audits them and the world.
    pub fn listen(&mut self) {
        let heard = self.events.len();
        self.events.extend(self.world.take_events());
        self.audit.check(&self.world, &self.events[heard..]);
    }

    /// Lets host seconds pass.
    pub fn run(&mut self, seconds: f64) {
        for _ in 0..(seconds / FRAME_SECONDS).round() as u64 {
            if self.drives_bodies {
                puppeteer(&mut self.world, FRAME_SECONDS);
            }
            self.world.tick(FRAME_SECONDS).unwrap();
            self.listen();
        }
    }

    /// Returns the host seconds that it took.
    #[track_caller]
    pub fn run_until(&mut self, mut is_so: impl FnMut(&Self) -> bool) -> f64 {
        let mut seconds = 0.0;
        self.listen();
        while !is_so(self) {
            assert!(seconds < LONGEST_WAIT, "it never came about\n{}", self.explanations());
            self.run(FRAME_SECONDS);
            seconds += FRAME_SECONDS;
        }
        seconds
    }

    /// Runs until the agent is in this phase of this action.
    #[track_caller]
    pub fn wait_for(&mut self, agent: AgentHandle, action: &str, phase: Phase) -> Intent {
        self.run_until(|game| game.doing(agent) == action && game.intent(agent).phase == phase);
        self.intent(agent)
    }

    /// Runs until the agent has completed this action once more.
    #[track_caller]
    pub fn wait_until_done(&mut self, agent: AgentHandle, action: &str) -> f64 {
        self.listen();
        let before = self.times_done(agent, action);
        self.run_until(|game| game.times_done(agent, action) > before)
    }

    fn explanations(&self) -> String {
        self.world.agents().map(|agent| self.world.explain(agent).unwrap().to_string()).collect()
    }

    #[track_caller]
    pub fn id<I: Id>(&self, name: &str) -> I {
        self.world.scenario().find(name).unwrap()
    }

    #[track_caller]
    pub fn agent(&self, name: &str) -> AgentHandle {
        self.world.agent_named(name).unwrap()
    }

    #[track_caller]
    pub fn object(&self, name: &str) -> ObjectHandle {
        self.world.object_named(name).unwrap()
    }

    #[track_caller]
    pub fn group(&self, name: &str) -> GroupHandle {
        self.world.groups().find(|group| group.1 == name).unwrap().0
    }

    #[track_caller]
    pub fn intent(&self, agent: AgentHandle) -> Intent {
        self.world.intent(agent).unwrap().expect("the agent is doing something")
    }

    /// The name of the agent's action, or "nothing".
    pub fn doing(&self, agent: AgentHandle) -> &str {
        let intent = self.world.intent(agent).unwrap();
        intent.map_or("nothing", |it| self.world.scenario().name_of(it.action).unwrap())
    }

    pub fn location(&self, agent: AgentHandle) -> Location {
        self.world.agent(agent).unwrap().location
    }

    pub fn level(&self, agent: AgentHandle, need: &str) -> f32 {
        self.world.need(agent, self.id(need)).unwrap().level
    }

    pub fn stock(&self, holder: impl Into<Party>, stock: &str) -> f64 {
        self.world.stock(holder, self.id(stock)).unwrap()
    }

    pub fn occupants(&self, object: ObjectHandle) -> Vec<AgentHandle> {
        self.world.occupants(object).unwrap().map(|it| it.agent).collect()
    }

    /// Why an action makes no bid, if it does not.
    pub fn refusal(&self, agent: AgentHandle, action: &str) -> Option<Reason> {
        let refusals = self.world.explain(agent).unwrap().refusals;
        refusals.iter().find(|it| it.action == self.id(action)).map(|it| it.reason)
    }

    /// How each of the agent's attempts at an action has ended.
    pub fn endings(&self, agent: AgentHandle, action: &str) -> Vec<(Outcome, Option<Reason>)> {
        let action = Some(self.id(action));
        let ending = |event: &Event| match event.what {
            Happening::Ended { outcome, reason } => Some((outcome, reason)),
            _ => None,
        };
        let own = self.events.iter().filter(|it| it.agent == agent && it.action == action);
        own.filter_map(ending).collect()
    }

    pub fn times_done(&self, agent: AgentHandle, action: &str) -> usize {
        self.endings(agent, action).iter().filter(|it| it.0 == Outcome::Done).count()
    }

    /// The actions that the agent has chosen, in order.
    pub fn choices(&self, agent: AgentHandle) -> Vec<&str> {
        let own = self.told(EventKinds::CHOSEN).filter(|it| it.agent == agent);
        own.map(|it| self.world.scenario().name_of(it.action.unwrap()).unwrap()).collect()
    }

    /// The events of these kinds so far.
    pub fn told(&self, kinds: EventKinds) -> impl Iterator<Item = &Event> {
        self.events.iter().filter(move |event| kinds.contains(event.what.kind()))
    }

    pub fn set_need(&mut self, agent: AgentHandle, need: &str, level: f32) {
        self.world.set_need(agent, self.id(need), level).unwrap();
    }

    pub fn set_stock(&mut self, holder: impl Into<Party>, stock: &str, amount: f64) {
        self.world.set_stock(holder, self.id(stock), amount).unwrap();
    }

    pub fn place(&mut self, kind: &str, at: impl Into<Location>) -> ObjectHandle {
        self.world.place(&NewObject::new(self.id(kind), at)).unwrap()
    }

    pub fn add_danger(&mut self, kind: &str, at: impl Into<Location>) -> DangerHandle {
        self.world.add_danger(self.id(kind), at).unwrap()
    }

    pub fn command(
        &mut self,
        agent: AgentHandle,
        action: &str,
        at: impl Into<Target>,
    ) -> CommandId {
        self.world.command(agent, Command::new(self.id(action), at)).unwrap()
    }

    /// Answers the agent's newest ticket.
    #[track_caller]
    pub fn report(&mut self, agent: AgentHandle, report: Report) {
        self.world.report(agent, self.intent(agent).ticket, report).unwrap();
        self.listen();
    }
}
