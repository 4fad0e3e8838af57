//! Exports one agent from a world, and imports it into another.

use super::changes::{Change, ChangeKind, Changes};
use super::container::{FileKind, Reader, Writer};
use super::encode;
use super::format::{self as saved, Finite};
use super::restorer::Restorer;
use super::translation::{Translation, key};
use crate::act::WorldMut;
use crate::error::{Error, Result};
use crate::geometry::Location;
use crate::handle::AgentHandle;
use crate::ids::{Category, Id, LinkId};
use crate::scenario::{Personality, Scenario};
use crate::state::*;
use crate::time::Clock;

pub(crate) fn export_agent(
    scenario: &Scenario,
    state: &State,
    handle: AgentHandle,
) -> Result<Vec<u8>> {
    let (view, live) = (WorldRef::new(scenario.tables(), state), state.agents[handle].extras());
    let mut agent = encode::agent(view, handle);
    let mut extras = agent.extras.take().unwrap_or_default();
    let (mut links_to_groups, mut links_left_behind) = (Vec::new(), Vec::new());
    extras.links.clear();
    for &(name, link) in &live.links {
        match (view.key_of(link), view.follow(link)) {
            (Some(key), _) => {
                extras.links.push((name.index(), saved::Link::ByKey(encode::key(key))))
            }
            (None, Some(Party::Group(group))) => {
                links_to_groups.push((name.index(), &*state.groups[group].name))
            }
            (None, _) => links_left_behind.push(name.index()),
        }
    }
    let saved::Extras { numbers, stocks, links, action_likes, cooldowns, forbidden, .. } = *extras;
    let extras = saved::Extras {
        numbers,
        stocks,
        links,
        action_likes,
        cooldowns,
        forbidden,
        ..Default::default()
    };
    let exported = saved::ExportedAgent {
        now: Finite(view.now()),
        agent: saved::Agent { activity: None, extras: Some(Box::new(extras)), ..agent },
        groups: live
            .groups
            .iter()
            .filter_map(|group| Some(&*state.groups.get(*group)?.name))
            .collect(),
        links_to_groups,
        links_left_behind,
        commands_left_behind: live.commands.len() as u32,
        known_objects: live
            .known_objects
            .iter()
            .filter_map(|it| view.key_of(Party::from(*it).into()).map(encode::key))
            .collect(),
    };
    let mut file = Writer::new(FileKind::Agent, 4096);
    encode::write_names(&mut file, scenario);
    file.records(saved::EXPORTED_AGENT, [exported]);
    super::life::export_life(&mut file, view, &state.agents[handle]);
    super::thoughts::export_thoughts(&mut file, view, handle);
    super::skill::export_skill(&mut file, &state.agents[handle]);
    super::rules::export_numbers(&mut file, view, handle);
    super::standings::export_standings(&mut file, view.state, handle);
    super::recall::export_memories(&mut file, view, handle);
    super::keyed::export_keyed(&mut file, view, scenario, handle);
    file.finish()
}

pub(crate) fn import_agent(
    scenario: &Scenario,
    state: &mut State,
    bytes: &[u8],
    location: Location,
) -> Result<(AgentHandle, Vec<Change>)> {
    let file = Reader::open(FileKind::Agent, bytes)?;
    let mut exported: saved::ExportedAgent<'_> = file.record(saved::EXPORTED_AGENT)?;
    let names = Translation::read(&file, scenario, state.lineage, state.lineage)?;
    let character = names.id(exported.agent.character).ok_or_else(|| {
        let name = names.saved_name(Category::Character, exported.agent.character);
        Error::not_found(format!("this world's scenario has no character `{name}`"))
    })?;
    if exported.agent.key.is_some_and(|it| state.keys.contains_key(&key(it))) {
        return Err(Error::invalid(
            "something in this world already bears the agent's key; remove that first, or \
             give it another key",
        ));
    }
    state.agents.next_handle()?;
    shift_times(&mut exported, state.clock);

    let (mut changes, edit) = (Changes::default(), WorldMut { tables: scenario.tables(), state });
    let mut restorer = Restorer {
        scenario,
        edit,
        names: &names,
        changes: &mut Changes::default(),
        is_patch: true,
    };
    let mut agent = restorer.agent(&exported.agent, character)?;
    // Only now are changes reported: that its former area is missing here is no loss.
    restorer.changes = &mut changes;
    agent.motion = Motion::new(location, agent.motion.speed, agent.motion.body);
    let handle = restorer.edit.state.agents.insert(agent)?;
    restorer.edit.enrol(handle);
    restorer.import_standings(handle, &file);
    restorer.import_numbers(handle, &file, exported.now.0);
    restorer.needs(handle, &exported.agent);
    restorer.import_life(handle, &file);
    restorer.import_skill(handle, &file);
    restorer.edit.update_cell(handle);
    restorer.edit.suspend_phase(handle);
    restorer.edit.endow_extras(handle, &Personality::default());
    restorer.edit.state.wake(handle);
    restorer.groups_and_knowledge(handle, &exported)?;
    let roots = restorer.edit.take_place_of_departed(handle);
    restorer.import_memories(handle, &file);
    restorer.import_thoughts(handle, &file, roots.is_some());
    restorer.import_keyed(handle, &file, roots.is_some());
    if let Some(roots) = roots {
        restorer.edit.restore_roots(handle, roots);
        exported.links_left_behind.clear();
    }
    exported.agent.key.inspect(|own| restorer.edit.resolve_ties(key(*own)));
    restorer.note_losses(handle, &exported);
    Ok((handle, changes.into_report()))
}

/// Puts the agent's times on this world's clock.
fn shift_times(exported: &mut saved::ExportedAgent<'_>, Clock { now, beat, .. }: Clock) {
    let seconds = now - exported.now.0;
    let agent = &mut exported.agent;
    (agent.settled.0, agent.decided, agent.motion.walk) = (agent.settled.0 + seconds, beat, None);
    let Some(extras) = &mut agent.extras else { return };
    extras.cooldowns.iter_mut().for_each(|(_, until)| until.0 += seconds);
    for stock in &mut extras.stocks {
        stock.since.0 += seconds;
        stock.drawn.iter_mut().for_each(|(rate, at_time_zero)| at_time_zero.0 += rate.0 * seconds);
    }
}

impl Restorer<'_> {
    fn groups_and_knowledge(
        &mut self,
        handle: AgentHandle,
        exported: &saved::ExportedAgent<'_>,
    ) -> Result<()> {
        let (scenario, edit) = (self.scenario, &mut self.edit);
        let group_named = |edit: &mut WorldMut<'_>, name: &str| {
            let renamed = scenario.find_saved(Category::Group, name);
            edit.find_or_add_group(
                renamed.map_or(name, |id| &scenario.names(Category::Group)[id as usize]),
            )
        };
        for name in &exported.groups {
            let group = group_named(edit, name)?;
            edit.set_membership(handle, group, true);
        }
        for (link, name) in exported
            .links_to_groups
            .iter()
            .filter_map(|it| Some((self.names.id::<LinkId>(it.0)?, it.1)))
        {
            let group = Party::Group(group_named(edit, name)?);
            assign(&mut edit.state.agents[handle].extras_mut().links, link, group.into());
        }
        for known in &exported.known_objects {
            edit.tie(handle, Tie::Knows(key(*known)));
        }
        Ok(())
    }

    fn note_losses(&mut self, handle: AgentHandle, exported: &saved::ExportedAgent<'_>) {
        let (names, none) = (self.names, saved::Extras::default());
        let (view, extras) = (self.edit.view(), exported.agent.extras.as_deref().unwrap_or(&none));
        let character = view.character(&view.state.agents[handle]);
        let needs = exported.agent.needs.iter().map(|it| it.need);
        let needs =
            needs.filter(|need| names.id(*need).and_then(|need| character.lane(need)).is_none());
        let unknown = (extras.numbers.iter().map(|it| (Category::Number, it.0)))
            .chain(extras.stocks.iter().map(|it| (Category::Stock, it.stock)))
            .chain(extras.links.iter().map(|it| (Category::Link, it.0)))
            .chain(exported.links_to_groups.iter().map(|it| (Category::Link, it.0)))
            .filter(|(category, name)| names.index(*category, *name).is_none());
        for (category, name) in needs.map(|need| (Category::Need, need)).chain(unknown) {
            self.changes.note(
                ChangeKind::Dropped,
                format!("the {category} `{}`", names.saved_name(category, name)),
            );
        }
        for link in &exported.links_left_behind {
            let link = names.saved_name(Category::Link, *link);
            self.changes
                .note(ChangeKind::Dropped, format!("the link `{link}`, whose end has no key"));
        }
        if exported.commands_left_behind > 0 {
            self.changes.note(ChangeKind::Dropped, "the agent's commands".to_owned());
        }
    }
}
