//! The promises about lifecycles and claims, checked from outside.

use std::collections::{BTreeMap, BTreeSet};

use conatus::*;

/// An action that has been chosen and has not ended, as the events tell it.
#[derive(Debug)]
struct Open {
    action: ActionId,
    target: Target,
    started: bool,
    shown: Option<(Phase, Ticket)>,
}

/// Must hear every event of its world.
#[derive(Default)]
pub struct Audit {
    open: BTreeMap<AgentHandle, Open>,
    last: Option<Event>,
    tickets: BTreeSet<u64>,
    ended_commands: BTreeSet<u64>,
    ended_jobs: BTreeSet<JobHandle>,
    ended_orders: BTreeSet<u64>,
    /// Those that have been started and have not ended, with their members.
    gatherings: BTreeMap<GatheringHandle, BTreeSet<AgentHandle>>,
}

impl Audit {
    /// Starts from whatever the world's agents are in the middle of.
    pub fn new(world: &World) -> Self {
        let open = |agent| {
            let Intent { action, target, phase, ticket, has_started: started, .. } =
                world.intent(agent).unwrap()?;
            Some((agent, Open { action, target, started, shown: Some((phase, ticket)) }))
        };
        let open = world.agents().filter_map(open).collect();
        Self { open, gatherings: gatherings(world), ..Self::default() }
    }

    /// Panics if the events since the last check, or the world as it is now, break a promise.
    pub fn check(&mut self, world: &World, events: &[Event]) {
        events.iter().for_each(|event| self.hear(event));
        for agent in self.open.keys() {
            assert!(world.agent(*agent).is_ok(), "{agent:?} is gone, and its action never ended");
        }
        world.agents().for_each(|agent| self.check_agent(world, agent));
        world.objects().for_each(|object| check_object(world, object));
        world.jobs().for_each(|job| check_job(world, job));
        assert_eq!(self.gatherings, gatherings(world), "gatherings and their events disagree");
    }

    fn hear(&mut self, event: &Event) {
        if let Some(last) = self.last.replace(*event) {
            assert!(event.number == last.number + 1 && event.time >= last.time, "{event:?}");
        }
        let open = self.open.get_mut(&event.agent);
        let open = open.filter(|it| (Some(it.action), it.target) == (event.action, event.target));
        let is_in_order = match (event.what, open) {
            (Happening::Chosen { .. }, _) => {
                let (action, target) = (event.action.unwrap(), event.target);
                let open = Open { action, target, started: false, shown: None };
                self.open.insert(event.agent, open).is_none()
            }
            (Happening::Started, Some(open)) => !std::mem::replace(&mut open.started, true),
            (Happening::Phase { phase, ticket }, Some(open)) => {
                open.shown = Some((phase, ticket));
                self.tickets.insert(ticket.0) && (phase != Phase::Perform || open.started)
            }
            (Happening::Ended { outcome, reason }, Some(_)) => {
                self.open.remove(&event.agent);
                (outcome == Outcome::Done) == reason.is_none()
            }
            (Happening::Handover(_), open) => open.is_some() || event.action.is_none(),
            (Happening::Started | Happening::Phase { .. } | Happening::Ended { .. }, None) => false,
            (Happening::CommandEnded { command, .. }, _) => self.ended_commands.insert(command.0),
            (Happening::OrderEnded { order, .. }, _) => self.ended_orders.insert(order.0),
            (Happening::JobEnded { job, .. }, _) => self.ended_jobs.insert(job),
            (Happening::GatheringStarted { gathering, .. }, _) => {
                self.gatherings.insert(gathering, BTreeSet::new()).is_none()
            }
            (Happening::Part { gathering, joined, .. }, _) => {
                self.gatherings.get_mut(&gathering).is_some_and(|members| match joined {
                    true => members.insert(event.agent),
                    false => members.remove(&event.agent),
                })
            }
            (Happening::Stage { gathering, .. }, _) => self.gatherings.contains_key(&gathering),
            (Happening::GatheringEnded { gathering, outcome, reason, .. }, _) => {
                self.gatherings.remove(&gathering).is_some_and(|members| members.is_empty())
                    && (outcome == Outcome::Done) == reason.is_none()
            }
            _ => true,
        };
        assert!(is_in_order, "out of order: {event:?}");
    }

    fn check_agent(&self, world: &World, agent: AgentHandle) {
        let intent = world.intent(agent).unwrap();
        let by_intent = intent.map(|it| (it.action, it.target, Some((it.phase, it.ticket))));
        let by_events = self.open.get(&agent).map(|it| (it.action, it.target, it.shown));
        assert_eq!(by_intent, by_events, "the intent of {agent:?} and its events disagree");
        for &need in world.needs(agent).unwrap() {
            let need = world.need(agent, need).unwrap();
            assert!((0.0..=1.0).contains(&need.level) && need.motivation.is_finite(), "{need:?}");
        }
        let Some(intent) = intent else { return };
        assert!(!world.agent(agent).unwrap().taken, "{agent:?} acts with a body that is taken");
        let has_started = self.open[&agent].started;
        assert!(intent.phase == Phase::Exit || intent.has_started == has_started, "{intent:?}");
        assert!((0.0..=1.0).contains(&intent.progress), "{intent:?}");
        if matches!(intent.motive, Motive::Gathering(_)) && intent.phase != Phase::Exit {
            assert!(world.gathering_of(agent).unwrap().is_some(), "{agent:?} was never let go");
        }
        if let Target::Object(object) = intent.target {
            let is_own = |it: Occupant| (it.agent, it.slot) == (agent, intent.slot);
            let is_seated = world.occupants(object).expect("its target exists").any(is_own);
            assert_eq!(is_seated, intent.seat.is_some(), "{intent:?}");
        }
    }
}

fn gatherings(world: &World) -> BTreeMap<GatheringHandle, BTreeSet<AgentHandle>> {
    let members = |gathering| {
        let agents = world.members(gathering).unwrap().map(|member| member.agent);
        agents.inspect(move |it| assert_eq!(world.gathering_of(*it), Ok(Some(gathering)))).collect()
    };
    world.gatherings().map(|gathering| (gathering, members(gathering))).collect()
}

fn check_object(world: &World, object: ObjectHandle) {
    let info = world.object(object).unwrap();
    let occupants: Vec<_> = world.occupants(object).unwrap().collect();
    let mut seats = BTreeSet::new();
    for occupant in &occupants {
        let intent = world.intent(occupant.agent).expect("whoever holds a slot exists");
        let intent = intent.expect("whoever holds a slot is doing something");
        let sharing = occupants.iter().filter(|it| it.slot == occupant.slot).count();
        assert!(sharing == 1 || sharing <= capacity(world, info.kind, occupant.slot), "{info:?}");
        let is_target = intent.target == object.into();
        assert!(!is_target || seats.insert((intent.slot, intent.seat)), "a seat is held twice");
        assert!(info.enabled || intent.phase == Phase::Exit, "{info:?} is in use");
    }
    let has_claim = |carrier| occupants.iter().any(|it| it.agent == carrier);
    assert!(info.carrier.is_none_or(has_claim), "{info:?} is carried without a claim");
}

fn capacity(world: &World, kind: ObjectKindId, slot: Option<SlotId>) -> usize {
    let scenario = world.scenario();
    let mut path = format!("objects.{}.slots", scenario.name_of(kind).unwrap());
    if let Some(slot) = slot {
        path = format!("{path}.{}", scenario.name_of(slot).unwrap());
    }
    let is_count = |it: &str| it.strip_suffix(".count").unwrap_or(it) == path;
    scenario.parameters().find(|it| is_count(it.0)).unwrap().1 as usize
}

fn check_job(world: &World, job: JobHandle) {
    let is_at_it = |agent: &AgentHandle| {
        world.intent(*agent).unwrap().is_some_and(|it| it.motive == Motive::Job(job))
    };
    let (workers, info) =
        (Vec::from_iter(world.agents().filter(is_at_it)), world.job(job).unwrap());
    // With nobody at it, it can be held by one who is on an errand for it, or between two.
    let may_be_fetching = |holder| {
        let intent = world.intent(holder).expect("whoever holds a job exists");
        intent.is_none_or(|it| it.motive == Motive::Errand(info.job.action))
    };
    let agrees = match workers.first() {
        Some(first) => info.worker == Some(*first),
        None => info.worker.is_none_or(may_be_fetching),
    };
    assert!(agrees, "{job:?} and its worker disagree");
}

/// All that can hold a stock.
pub fn parties(world: &World) -> Vec<Party> {
    let (agents, objects) = (world.agents().map(Party::from), world.objects().map(Party::from));
    agents.chain(objects).chain(world.groups().map(|group| group.0.into())).collect()
}

/// Takes every body, after which no slot, thing, job or good may be spoken for.
pub fn assert_nothing_stays_claimed(world: &mut World) {
    // The end of one action can remove or spawn an agent.
    while let Some(agent) = { world.agents().find(|it| !world.agent(*it).unwrap().taken) } {
        world.set_taken(agent, true).unwrap();
    }
    for object in world.objects() {
        assert_eq!(world.occupants(object).unwrap().next(), None);
        assert_eq!(world.object(object).unwrap().carrier, None);
    }
    for job in Vec::from_iter(world.jobs()) {
        assert_eq!(world.job(job).unwrap().worker, None);
        // Its materials are reserved for as long as it is on the board.
        world.cancel_job(job).unwrap();
    }
    for party in parties(world) {
        for stock in world.scenario().ids() {
            assert_eq!(world.reserved_stock(party, stock), Ok(0.0), "{party:?}, {stock:?}");
        }
    }
}
