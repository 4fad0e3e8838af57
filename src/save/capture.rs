//! Writes a whole world as a save, section by section.

use super::container::{FileKind, Writer};
use super::encode::{agent, location, object, placements, stocks, target, write_names};
use super::format::{self as saved, Finite};
use crate::error::Result;
use crate::handle::{Arena, Handle};
use crate::ids::Id;
use crate::scenario::Scenario;
use crate::state::*;
use crate::world::Backlog;

pub(crate) fn capture(
    scenario: &Scenario,
    state: &State,
    owed: f64,
    backlog: &Backlog,
) -> Result<Vec<u8>> {
    let view = WorldRef::new(scenario.tables(), state);
    let mut file = Writer::new(FileKind::Save, 4096 + 512 * state.agents.len());
    file.records(saved::WORLD, [world(view, scenario.content_hash(), owed)]);
    write_names(&mut file, scenario);
    file.records(
        saved::LINEAGES,
        [
            state.agents.lineages(),
            state.objects.lineages(),
            state.dangers.lineages(),
            state.map.portals().lineages(),
            state.map.waypoints().lineages(),
            state.jobs.lineages(),
            state.groups.lineages(),
            state.gatherings.all.lineages(),
        ],
    );
    file.records(
        saved::TUNING,
        state.tuning.iter().map(|tuned| (&tuned.path, tuned.value, tuned.written)),
    );
    file.records(
        saved::PLACEMENTS,
        state
            .placements
            .iter()
            .flat_map(|placed| placements(view.tables, &state.scenario_groups, placed)),
    );
    file.records(
        saved::GROUPS,
        entries(&state.groups, |_, group| saved::Group {
            name: &group.name,
            permissions: group
                .permissions
                .iter()
                .map(|(object, allowed)| (object.bits(), *allowed))
                .collect(),
            stocks: stocks(&group.stocks),
        }),
    );
    file.records(saved::OBJECTS, entries(&state.objects, |_, it| object(it)));
    file.records(
        saved::DANGERS,
        entries(&state.dangers, |_, danger| saved::Danger {
            kind: danger.kind.index(),
            name: &danger.name,
            location: location(danger.hazard.centre),
            radius: Finite(danger.hazard.radius),
        }),
    );
    file.records(
        saved::WAYPOINTS,
        entries(state.map.waypoints(), |_, waypoint| saved::Waypoint {
            name: &waypoint.name,
            location: location(waypoint.location),
            paths: waypoint.paths.iter().map(|(to, cost)| (to.bits(), Finite(*cost))).collect(),
        }),
    );
    file.records(
        saved::PORTALS,
        entries(state.map.portals(), |_, portal| saved::Portal {
            kind: portal.kind.index(),
            name: &portal.name,
            ends: portal.ends.map(location),
            enabled: portal.enabled,
        }),
    );
    file.records(
        saved::JOBS,
        entries(&state.jobs, |_, job| saved::Job {
            action: job.action.index(),
            target: target(job.target),
            priority: Finite(job.priority),
            group: job.group.map(Handle::bits),
            worked: Finite(job.worked),
        }),
    );
    file.records(saved::AGENTS, entries(&state.agents, |handle, _| agent(view, handle)));
    super::life::write_lives(&mut file, view);
    super::thoughts::write_thoughts(&mut file, view);
    super::world_facts::write_world_facts(&mut file, view);
    super::fact_ages::write_fact_ages(&mut file, state);
    super::skill::write_skills(&mut file, state);
    super::payments::write_payments(&mut file, state);
    super::jobs::write_jobs(&mut file, state);
    super::gatherings::write_gatherings(&mut file, view);
    super::standings::write_standings(&mut file, state);
    super::senses::write_senses(&mut file, state);
    super::recall::write_recall(&mut file, state);
    super::rules::write_rules(&mut file, view);
    super::policy::write_policies(&mut file, scenario, state);
    super::events::write_events(&mut file, backlog);
    super::pairing::write_entry_marks(&mut file, view);
    super::old_scenario::write_sources(&mut file, scenario, state);
    super::departed::write_departed(&mut file, state);
    super::keyed::write_pending(&mut file, state);
    super::ground::write_ground(&mut file, view);
    super::ways::write_ways(&mut file, state);
    super::text_keys::write_text_keys(&mut file, state);
    super::skip::write_skip(&mut file, state);
    super::sleep::write_sleeps(&mut file, state);
    file.finish()
}

fn entries<'a, H: Handle, T, S>(
    arena: &'a Arena<H, T>,
    record: impl Fn(H, &'a T) -> S,
) -> impl Iterator<Item = saved::Entry<S>> {
    let history = arena.history().enumerate();
    history.map(move |(at, (generation, item))| {
        (generation, item.map(|item| record(arena.handle_at(at), item)))
    })
}

fn world(
    WorldRef { tables, state, .. }: WorldRef<'_>,
    content_hash: u64,
    owed: f64,
) -> saved::World {
    let shared = state.shared_numbers.entries().filter(|(id, _)| tables.numbers[*id].shared);
    saved::World {
        content_hash,
        seed: state.seed,
        lineage: state.lineage.0,
        beat: state.clock.beat,
        paced_since: (state.clock.paced_since.0, Finite(state.clock.paced_since.1)),
        beats_per_second: Finite(state.clock.beats_per_second),
        speed: Finite(state.clock.speed),
        owed: Finite(owed),
        tickets: (state.tickets.issued, state.tickets.edition),
        commands_given: state.commands_given,
        map_edited: state.map.edits.is_everything,
        dangers_changed: false,
        has_layout: state.placements.is_some(),
        numbers: shared.map(|(id, value)| (id.index(), Finite(*value))).collect(),
        radii: tables.dangers.iter().map(|kind| Finite(kind.radius)).collect(),
    }
}
