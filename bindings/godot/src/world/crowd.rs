//! Bulk calls on packed arrays, for agents that are drawn without a node each.

use conatus::{AgentHandle, ErrorKind, Handle, Id, Intent, Location, NewAgent};
use conatus::{Report, Ticket, Vec3};
use godot::prelude::*;

use crate::host::{ConatusWorld, act, ask};
use crate::session::{Session, id_of};
use crate::space::vector;
use crate::values::{CallResult, detail_named, record};

#[godot_api(secondary)]
impl ConatusWorld {
    /// Adds a simulated agent without a node at each position, and returns their ids. `positions`
    /// is a [PackedVector2Array] in pixels or a [PackedVector3Array] in metres. An empty `area`
    /// means the scenario's first.
    #[func(gd_self)]
    fn spawn_crowd(
        this: Gd<Self>,
        character: GString,
        positions: Variant,
        #[opt(default = "")] area: GString,
    ) -> PackedInt64Array {
        ask(&this, |s| {
            let (character, area, mut spawned) = (s.id(&character)?, s.area(&area)?, Vec::new());
            for position in s.space.read_all(&positions)? {
                match s.world.spawn(&NewAgent::new(character, Location::new(area, position))) {
                    Ok(agent) => spawned.push(agent),
                    Err(error) => {
                        spawned.into_iter().try_for_each(|it| s.world.remove_agent(it))?;
                        return Err(error.into());
                    }
                }
            }
            Ok(spawned.into_iter().map(id_of).collect())
        })
    }

    /// Returns the position of each agent whose id is given: a [PackedVector2Array] in pixels, or a
    /// [PackedVector3Array] in metres.
    #[func(gd_self)]
    fn get_positions(this: Gd<Self>, agents: PackedInt64Array) -> Variant {
        ask(&this, |s| {
            let points = each(&agents, |it| s.world.agent(it).map(|it| it.location.position))?;
            Ok(packed(s, points, s.space.pixels_per_metre))
        })
    }

    /// Returns the direction that each agent faces, in the same kind of array as
    /// [method get_positions].
    #[func(gd_self)]
    fn get_facings(this: Gd<Self>, agents: PackedInt64Array) -> Variant {
        ask(&this, |s| {
            Ok(packed(s, each(&agents, |it| s.world.agent(it).map(|it| it.facing))?, 1.0))
        })
    }

    /// Tells the world where your game has moved each agent, in the same kind of array as
    /// [method get_positions]. If any agent or position is invalid, none is set.
    #[func(gd_self)]
    fn set_positions(this: Gd<Self>, agents: PackedInt64Array, positions: Variant) -> bool {
        act(&this, |s| {
            let points = s.space.read_all(&positions)?;
            paired(&agents, points.len())?;
            Ok(s.world.set_positions(handles(&agents).zip(points.iter().copied()))?)
        })
    }

    /// Returns the level of one need in each agent, from 0 (satisfied) to 1 (desperate).
    #[func(gd_self)]
    fn get_levels(this: Gd<Self>, agents: PackedInt64Array, need: GString) -> PackedFloat32Array {
        ask(&this, |s| {
            let need = s.id(&need)?;
            Ok(each(&agents, |it| s.world.need(it, need).map(|it| it.level))?.into())
        })
    }

    /// Returns what each agent is doing, as a dictionary of packed arrays in the order of `agents`.
    ///
    /// `actions` has indices into `get_names("action")`, or -1 for no action. `phases` has 1 to 4
    /// for travel, enter, perform and exit, or 0 for none. `progress`, `destinations`, `tickets`
    /// and `awaits_report` are as in [ConatusIntent].
    #[func(gd_self)]
    fn get_intents(this: Gd<Self>, agents: PackedInt64Array) -> VarDictionary {
        ask(&this, |s| {
            let all = each(&agents, |it| s.world.intent(it))?;
            let destinations = column(&all, Vec3::ZERO, |it| it.destination.position);
            Ok(record! {
                actions: PackedInt32Array::from(column(&all, -1, |it| it.action.index().cast_signed())),
                phases: PackedByteArray::from(column(&all, 0, |it| it.phase as u8)),
                progress: PackedFloat32Array::from(column(&all, 0.0, |it| it.progress)),
                destinations: packed(s, destinations, s.space.pixels_per_metre),
                tickets: PackedInt64Array::from(column(&all, 0, |it| it.ticket.0.cast_signed())),
                awaits_report: PackedByteArray::from(column(&all, 0, |it| it.awaits_report.into())),
            })
        })
    }

    /// Calls [method ConatusAgent.report_done] for each agent with its ticket. Returns how many of
    /// the reports were still awaited.
    #[func(gd_self)]
    fn report_done(this: Gd<Self>, agents: PackedInt64Array, tickets: PackedInt64Array) -> i64 {
        ask(&this, |s| {
            paired(&agents, tickets.len())?;
            let intents = each(&agents, |it| s.world.intent(it))?;
            let awaited = |intent: &Option<Intent>| intent.is_some_and(|it| it.awaits_report);
            let reports = handles(&agents).zip(tickets.as_slice()).zip(intents);
            let mut taken = 0;
            for ((agent, ticket), _) in reports.filter(|(_, intent)| awaited(intent)) {
                match s.world.report(agent, Ticket(ticket.cast_unsigned()), Report::Done) {
                    Err(error) if error.kind() == ErrorKind::StaleTicket => {}
                    other => taken += other.map(|()| 1)?,
                }
            }
            Ok(taken)
        })
    }

    /// Sets [member ConatusAgent.simulated] for each agent.
    #[func(gd_self)]
    fn set_simulated(this: Gd<Self>, agents: PackedInt64Array, simulated: bool) -> bool {
        act(&this, |s| {
            each(&agents, |it| s.world.agent(it).map(drop))?;
            handles(&agents).try_for_each(|it| s.set_simulated(it, simulated))
        })
    }

    /// Calls [method ConatusAgent.set_detail] for each agent.
    #[func(gd_self)]
    fn set_detail(this: Gd<Self>, agents: PackedInt64Array, detail: GString) -> bool {
        act(&this, |s| {
            let detail = detail_named(&detail)?;
            each(&agents, |it| s.world.agent(it).map(drop))?;
            each(&agents, |it| s.world.set_detail(it, detail)).map(drop)
        })
    }
}

fn handles(ids: &PackedInt64Array) -> impl Iterator<Item = AgentHandle> + Clone {
    ids.as_slice().iter().map(|id| AgentHandle::from_bits(id.cast_unsigned()))
}

fn each<T>(
    agents: &PackedInt64Array,
    call: impl FnMut(AgentHandle) -> conatus::Result<T>,
) -> CallResult<Vec<T>> {
    Ok(handles(agents).map(call).collect::<Result<_, _>>()?)
}

fn column<T: Copy>(intents: &[Option<Intent>], none: T, read: fn(&Intent) -> T) -> Vec<T> {
    intents.iter().map(|intent| intent.as_ref().map_or(none, read)).collect()
}

fn paired(agents: &PackedInt64Array, values: usize) -> CallResult<()> {
    if agents.len() == values {
        return Ok(());
    }
    Err(format!("there are {} agents, but {values} values for them", agents.len()).into())
}

fn packed(s: &Session, points: Vec<Vec3>, scale_in_2d: f32) -> Variant {
    if s.space.flat {
        let scaled = points.iter().map(|it| Vector2::new(it.x, it.y) * scale_in_2d);
        PackedVector2Array::from(Vec::from_iter(scaled)).to_variant()
    } else {
        PackedVector3Array::from(Vec::from_iter(points.into_iter().map(vector))).to_variant()
    }
}
