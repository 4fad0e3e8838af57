//! Turns live values into the records of the format. [`translation`](super::translation) does the reverse.

use super::container::Writer;
use super::format::{self as saved, F32, Finite, Name, PlacementSort, Ref};
use crate::geometry::{Location, Rotation, Vec3};
use crate::handle::{AgentHandle, GroupHandle, Handle};
use crate::ids::{Category, GroupId, Id, NeedId, Position, Table};
use crate::scenario::{Offer, OfferId, Placed, Provider, Scenario, Tables};
use crate::state::*;

/// All that is needed to read agents under another scenario.
pub(super) fn write_names(file: &mut Writer, scenario: &Scenario) {
    file.records(saved::NAMES, Category::ALL.iter().map(|category| scenario.names(*category)));
    file.records(
        saved::CHARACTERS,
        scenario.tables().characters.iter().map(|it| saved::Character {
            speed: Finite(it.speed),
            rates: named(&it.personality.rates),
            likes: named(&it.personality.need_likes),
            groups: it.groups.iter().map(|group| group.index()).collect(),
        }),
    );
}

/// The layout's entries in order, each with whatever `placed` says that it became.
pub(super) fn placements<'a>(
    tables: &'a Tables,
    groups: &Table<GroupId, GroupHandle>,
    placed: &Placements,
) -> Vec<saved::Placement<'a>> {
    fn refs<H: Handle>(handles: &[H], at: usize) -> Vec<Ref> {
        handles.get(at).map(|handle| handle.bits()).into_iter().collect()
    }
    let entry = |sort, name: &'a str, kind: Name, at: Location, things: Vec<Ref>| {
        let (ends, rotation) = ([location(at); 2], rotation(Rotation::NONE));
        let (paths, owner, properties) = Default::default();
        saved::Placement { sort, name, kind, ends, rotation, things, paths, owner, properties }
    };
    let layout = &tables.layout;
    let objects = layout.objects.iter().enumerate().map(|(at, it)| saved::Placement {
        rotation: rotation(it.rotation),
        owner: it.owner.and_then(|owner| placed_party(groups, placed, owner)).map(party),
        properties: named(&it.properties),
        ..entry(
            PlacementSort::Object,
            &it.name,
            it.kind.index(),
            it.location,
            refs(&placed.objects, at),
        )
    });
    let spawns = layout.agents.iter().enumerate().map(|(at, it)| {
        let agents = placed.agents.get(at).into_iter().flatten().map(|agent| agent.bits());
        entry(PlacementSort::Spawn, &it.name, it.character.index(), it.location, agents.collect())
    });
    let portals = layout.portals.iter().enumerate().map(|(at, it)| saved::Placement {
        ends: it.ends.map(location),
        ..entry(
            PlacementSort::Portal,
            &it.name,
            it.kind.index(),
            it.ends[0],
            refs(&placed.portals, at),
        )
    });
    let dangers = layout.dangers.iter().enumerate().map(|(at, it)| {
        entry(
            PlacementSort::Danger,
            &it.name,
            it.kind.index(),
            it.location,
            refs(&placed.dangers, at),
        )
    });
    let waypoints = layout.waypoints.iter().enumerate().map(|(at, it)| saved::Placement {
        paths: it.paths.iter().flat_map(|to| refs(&placed.waypoints, *to)).collect(),
        ..entry(PlacementSort::Waypoint, &it.name, 0, it.location, refs(&placed.waypoints, at))
    });
    let jobs = layout.jobs.iter().enumerate().map(|(at, it)| {
        let target = &layout.objects[it.target];
        entry(
            PlacementSort::Job,
            &target.name,
            it.action.index(),
            target.location,
            refs(&placed.jobs, at),
        )
    });
    objects.chain(spawns).chain(portals).chain(dangers).chain(waypoints).chain(jobs).collect()
}

/// What something in the layout became, if it has been placed.
pub(super) fn placed_party(
    groups: &Table<GroupId, GroupHandle>,
    placed: &Placements,
    which: Placed,
) -> Option<Party> {
    Some(match which {
        Placed::Object(at) => (*placed.objects.get(at)?).into(),
        Placed::Agent(spawn, at) => (*placed.agents.get(spawn)?.get(at as usize)?).into(),
        Placed::Group(group) => groups[group].into(),
    })
}

pub(super) fn object(object: &Object) -> saved::Object<'_> {
    saved::Object {
        kind: object.kind.index(),
        name: &object.name,
        key: object.key.map(key),
        location: location(object.location),
        rotation: rotation(object.rotation),
        enabled: object.enabled,
        detached: object.detached,
        carrier: object.carrier.map(Handle::bits),
        owner: object.owner.map(party),
        stocks: stocks(&object.stocks),
        properties: named(&object.properties),
    }
}

pub(super) fn agent(view: WorldRef<'_>, handle: AgentHandle) -> saved::Agent<'_> {
    let agent = &view.state.agents[handle];
    let need = |(lane, need): (Lane, NeedId)| {
        let (block, lane) = view.state.needs.lane(agent.needs, lane);
        let [level, slope, motivation, rate, like] =
            [&block.level, &block.slope, &block.held, &block.rate, &block.like]
                .map(|it| Finite(it[lane]));
        saved::Need { need: need.index(), level, slope, motivation, rate, like }
    };
    let Motion { walk, watch, .. } = agent.motion;
    saved::Agent {
        character: agent.character.index(),
        name: agent.identity.name(),
        key: agent.identity.key().map(key),
        detail: agent.detail as u32,
        paused: agent.paused,
        taken: agent.taken,
        detached: agent.detached,
        settled: Finite(agent.settled),
        decided: agent.decided,
        due: view.state.agenda.sleep_of(handle.index(), view.state.clock.beat).0,
        choices: agent.choices,
        needs: view.character(agent).lanes().map(need).collect(),
        bonuses: named(&agent.bonuses),
        motion: saved::Motion {
            location: location(agent.motion.location),
            facing: point(agent.motion.facing),
            speed: Finite(agent.motion.speed),
            body: agent.motion.body as u32,
            at: (agent.motion.at.bits(), agent.motion.at_slot),
            walk: walk.map(|walk| (walk.began, point(walk.to), Finite(walk.pace))),
            watch: (point(watch.last_seen), watch.closest, watch.detours),
            on_path: agent.motion.on_path.map(|ends| ends.map(Handle::bits)),
        },
        activity: agent.activity.as_ref().map(|it| activity(view.tables, it, agent.extras())),
        extras: agent.extras.as_deref().map(|it| Box::new(extras(it))),
    }
}

pub(super) fn provider(tables: &Tables, offer: &Offer) -> saved::Provider {
    match offer.provider {
        Provider::Nobody => saved::Provider::Nobody,
        Provider::Object(kind, slot) => {
            let name = tables.objects[kind].slots[usize::from(slot)].name;
            saved::Provider::Object(kind.index(), name.map(Id::index))
        }
        Provider::Character(character) => saved::Provider::Character(character.index()),
    }
}

fn activity(tables: &Tables, activity: &Activity, extras: &Extras) -> saved::Activity {
    let offer = &tables.offers[activity.offer];
    let is_twin = |other: &&OfferId| {
        other.position() < activity.offer.position()
            && tables.offers[**other].provider == offer.provider
    };
    let handover =
        |it: &Handover| (it.stock.index(), Finite(it.amount), it.from.map(party), it.to.map(party));
    saved::Activity {
        action: offer.action.index(),
        provider: provider(tables, offer),
        variant: tables.actions[offer.action].offers.iter().filter(is_twin).count() as u32,
        target: target(activity.target),
        phase: activity.phase as u32,
        rank: activity.rank as u32,
        motive: motive(activity.motive),
        worth: activity.worth,
        stop: activity.stop,
        seat: activity.seat,
        destination: location(activity.destination),
        crossing: activity.crossing.map(|it| (it.portal.bits(), it.from_end == 1)),
        ticket: activity.ticket.0,
        upcoming: match activity.upcoming {
            Upcoming::Done => saved::Upcoming::Done,
            Upcoming::Refill => saved::Upcoming::Refill,
            Upcoming::OutOfStock => saved::Upcoming::OutOfStock,
            Upcoming::Move => saved::Upcoming::Move,
        },
        ends: activity.ends,
        began: Finite(activity.began),
        elapsed: Finite(activity.elapsed),
        timed: Finite(activity.timed),
        span: activity.span,
        ending: activity
            .ending
            .map(|(outcome, reason)| (outcome as u32, reason.map(|it| it as u32))),
        portions: activity
            .portions
            .iter()
            .map(|it| (it.stock.index(), Finite(it.per_second), Finite(it.runs_out)))
            .collect(),
        participants: extras
            .participants
            .iter()
            .map(|it| (it.0.bits(), it.1.unwrap_or(0)))
            .collect(),
        deal: extras.deal.iter().map(handover).collect(),
    }
}

pub(super) fn motive(motive: Motive) -> saved::Motive {
    match motive {
        Motive::Need => saved::Motive::Need,
        Motive::Score => saved::Motive::Score,
        Motive::Idle => saved::Motive::Idle,
        Motive::Errand(action) => saved::Motive::Errand(action.index()),
        Motive::Job(job) => saved::Motive::Job(job.bits()),
        Motive::Command(command) => saved::Motive::Command(command.0),
        Motive::Danger(danger) => saved::Motive::Danger(danger.bits()),
        Motive::Role(role) => saved::Motive::Role(role.index()),
        Motive::Schedule => saved::Motive::Schedule,
        Motive::Company => saved::Motive::Company,
        Motive::Invitation => saved::Motive::Invitation,
        Motive::Plan(plan) => saved::Motive::Plan(plan.index()),
        Motive::Order(order) => saved::Motive::Order(order.0),
        Motive::Threat(other) => saved::Motive::Threat(other.bits()),
        Motive::Finishing => saved::Motive::Finishing,
        Motive::Gathering(kind) => saved::Motive::Gathering(kind.index()),
    }
}

pub(super) fn shunned(what: Shunned) -> saved::Shunned {
    match what {
        Shunned::Target(it) => saved::Shunned::Target(target(it)),
        Shunned::Waiting(it) => saved::Shunned::Waiting(target(it)),
        Shunned::Gathering(kind, after_one) => saved::Shunned::Gathering(kind.index(), after_one),
        Shunned::Visited(action, it) => saved::Shunned::Visited(action.index(), target(it)),
        Shunned::Action(it) => saved::Shunned::Action(it.index()),
    }
}

fn extras(extras: &Extras) -> saved::Extras {
    let command = |Queued { id, command }: &Queued| {
        (id.0, command.action.index(), target(command.target), command.overrides_danger)
    };
    saved::Extras {
        numbers: named(&extras.numbers),
        stocks: stocks(&extras.stocks),
        groups: extras.groups.iter().copied().map(Handle::bits).collect(),
        links: extras.links.iter().map(|it| (it.0.index(), link(it.1))).collect(),
        action_likes: named(&extras.action_likes),
        cooldowns: named(&extras.cooldowns),
        forbidden: extras.forbidden.iter().map(|action| action.index()).collect(),
        shunned: extras
            .shunned
            .iter()
            .map(|it| (shunned(it.what), Finite(it.until), it.failures))
            .collect(),
        known_objects: extras.known_objects.iter().copied().map(Handle::bits).collect(),
        known_dangers: extras
            .known_dangers
            .iter()
            .map(|it| (it.danger.bits(), it.alarmed))
            .collect(),
        commands: extras.commands.iter().map(command).collect(),
    }
}

pub(super) fn stocks(stocks: &Stocks) -> Vec<saved::Stock> {
    let record = |stock: &Stock| saved::Stock {
        stock: stock.id.index(),
        amount: Finite(stock.amount),
        since: Finite(stock.since),
        max: Finite(stock.max),
        refill: Finite(stock.refill),
        drawn: (stock.drawn.portions > 0)
            .then_some((Finite(stock.drawn.per_second), Finite(stock.drawn.at_time_zero))),
    };
    stocks.0.iter().map(record).collect()
}

pub(super) fn named<I: Id, T: Copy>(pairs: &[(I, T)]) -> Vec<(Name, Finite<T>)> {
    pairs.iter().map(|(id, value)| (id.index(), Finite(*value))).collect()
}

pub(super) fn target(target: Target) -> saved::Target {
    match target {
        Target::Nothing => saved::Target::Nothing,
        Target::Object(it) => saved::Target::Thing(it.bits()),
        Target::Agent(it) => saved::Target::Thing(it.bits()),
        Target::Danger(it) => saved::Target::Thing(it.bits()),
        Target::Point(it) => saved::Target::Point(location(it)),
    }
}

pub(super) fn party(party: Party) -> Ref {
    match party {
        Party::Agent(it) => it.bits(),
        Party::Object(it) => it.bits(),
        Party::Group(it) => it.bits(),
    }
}

pub(super) fn link(link: Link) -> saved::Link {
    match link {
        Link::To(to) => saved::Link::To(party(to)),
        Link::ByKey(to) => saved::Link::ByKey(key(to)),
    }
}

pub(super) fn key(key: Key) -> saved::Key {
    (key.high, key.low)
}

pub(super) fn location(location: Location) -> saved::Location {
    (location.area.index(), point(location.position))
}

pub(super) fn point(point: Vec3) -> saved::Point {
    <[f32; 3]>::from(point).map(Finite)
}

fn rotation(rotation: Rotation) -> [F32; 4] {
    rotation.quaternion().map(Finite)
}
