//! Restores agents: their bodies, needs and extras.

use super::changes::ChangeKind;
use super::container::{Reader, corrupted};
use super::format::{self as saved, Name};
use super::restorer::{Restorer, push};
use super::translation::{key, point, word};
use crate::error::Result;
use crate::geometry::Location;
use crate::handle::AgentHandle;
use crate::ids::{Category, CharacterId, GroupId, NeedId};
use crate::limits;
use crate::scenario::Personality;
use crate::state::*;

impl<'a> Restorer<'a> {
    pub fn agents(&mut self, file: &Reader<'a>) -> Result<()> {
        // No slot was ever held by more agents than there are records.
        let most_seats = file.section(saved::AGENTS)?.len() / 2;
        file.each(saved::AGENTS, |(generation, record): saved::Entry<saved::Agent<'_>>| {
            let Some(record) = record else {
                return push(self.names, &mut self.edit.state.agents, generation, None).map(drop);
            };
            let character = self.names.id(record.character);
            let agent = character.map(|it| self.agent(&record, it)).transpose()?;
            push(self.names, &mut self.edit.state.agents, generation, agent)?;
            let handle = self.edit.state.agents.handle_at(self.edit.state.agents.extent() - 1);
            if character.is_some() {
                self.edit.enrol(handle);
                self.needs(handle, &record);
                if self.edit.state.agents[handle].motion.body == Body::Hosted
                    && self.names.location(record.motion.location).is_none()
                {
                    self.edit.announce(handle, None, Target::Nothing, Happening::Moved);
                }
            }
            if let Some(activity) = &record.activity {
                self.restore_action(handle, activity, most_seats)?;
            }
            self.end_lost_commands(handle, &record);
            self.report_if_lost(handle.into(), (Category::Character, record.character), character);
            Ok(())
        })?;
        self.edit.state.agenda.make_room(self.edit.state.agents.extent());
        self.restore_holds();
        Ok(())
    }

    fn end_lost_commands(&mut self, handle: AgentHandle, record: &saved::Agent<'_>) {
        for &(id, name, target, _) in record.extras.iter().flat_map(|it| &it.commands) {
            let (action, target) = (self.names.id(name), self.names.target(target));
            if action.is_some() && target.is_some() && self.edit.state.agents.contains(handle) {
                continue;
            }
            let (outcome, reason) = (Outcome::Interrupted, Some(Reason::ContentChanged));
            let what = Happening::CommandEnded {
                command: CommandId(self.names.serial_id(id)),
                outcome,
                reason,
            };
            self.edit.announce(handle, action, target.unwrap_or_default(), what);
            let action = self.names.saved_name(Category::Action, name);
            self.changes.note(ChangeKind::Dropped, format!("a command to `{action}`"));
        }
    }

    /// The agent without its needs and its action.
    pub fn agent(&mut self, record: &saved::Agent<'_>, id: CharacterId) -> Result<Agent> {
        let (names, character, motion) =
            (self.names, &self.edit.tables.characters[id], &record.motion);
        let beat = self.edit.state.clock.beat;
        if motion.speed.0 <= 0.0
            || record.decided > beat
            || motion.walk.is_some_and(|walk| walk.0 > beat)
        {
            return Err(corrupted("an agent's walk or timers are impossible"));
        }
        let location = names.location(motion.location).unwrap_or_else(|| {
            let area = names.saved_name(Category::Area, motion.location.0);
            self.changes
                .note(ChangeKind::Moved, format!("an agent from `{area}` to the first area"));
            Location::from(point(motion.location.1))
        });
        let usual = names.characters.get(record.character as usize);
        let speed = if usual.is_some_and(|it| it.speed == motion.speed) {
            character.speed
        } else {
            motion.speed.0
        };
        let mut agent = Agent {
            character: id,
            detail: word(Detail::from_code, record.detail)?,
            paused: record.paused,
            taken: record.taken,
            detached: record.detached,
            after_skip: None,
            needs: self.edit.state.needs.allot(character.needs.len()),
            settled: record.settled.0,
            decided: record.decided,
            mean_rise: 0.0,
            choices: record.choices,
            extras: record.extras.as_deref().map(|extras| Box::new(self.extras(extras))),
            motion: Motion {
                facing: point(motion.facing),
                at: names.handle(motion.at.0),
                at_slot: motion.at.1,
                walk: motion.walk.map(|(began, to, pace)| Walk {
                    began,
                    to: point(to),
                    pace: pace.0,
                }),
                watch: ProgressCheck {
                    last_seen: point(motion.watch.0),
                    closest: motion.watch.1,
                    detours: motion.watch.2,
                },
                on_path: motion.on_path.map(|ends| ends.map(|end| names.handle(end))),
                ..Motion::new(location, speed, word(Body::from_code, motion.body)?)
            },
            activity: None,
            bonuses: record
                .bonuses
                .iter()
                .filter_map(|it| Some((names.id(it.0)?, it.1.0)))
                .collect(),
            identity: Identity::new(record.name, record.key.map(key)),
        };
        let was_usual = |group: GroupId| {
            usual.is_some_and(|it| it.groups.iter().any(|old| names.id(*old) == Some(group)))
        };
        for &group in character.groups.iter().filter(|group| !was_usual(**group)) {
            include(&mut agent.extras_mut().groups, self.edit.state.scenario_groups[group], true);
        }
        Ok(agent)
    }

    fn extras(&self, record: &saved::Extras) -> Extras {
        let (names, state) = (self.names, &*self.edit.state);
        let link = |&(name, link): &(Name, saved::Link)| names.id(name).zip(names.link(link));
        let shun = |&(what, until, failures): &(saved::Shunned, saved::F64, u32)| {
            Some(Shun { what: names.shunned(what)?, until: until.0, failures, route: None })
        };
        let command =
            |&(id, action, target, overrides_danger): &(u64, Name, saved::Target, bool)| {
                let command = Command {
                    action: names.id(action)?,
                    target: names.target(target)?,
                    overrides_danger,
                };
                Some(Queued { id: CommandId(names.serial_id(id)), command })
            };
        let danger = |&(danger, alarmed): &(saved::Ref, bool)| KnownDanger {
            is_chasing: false,
            danger: names.handle(danger),
            alarmed,
        };
        let mut numbers = names.pairs(&record.numbers);
        numbers.retain(|(number, _)| !self.edit.tables.numbers[*number].shared);
        Extras {
            numbers,
            stocks: names.stocks(&record.stocks, self.take_back_at()),
            groups: record
                .groups
                .iter()
                .map(|group| names.handle(*group))
                .filter(|group| state.groups.contains(*group))
                .collect(),
            links: record.links.iter().filter_map(link).collect(),
            action_likes: names.pairs(&record.action_likes),
            cooldowns: names.pairs(&record.cooldowns),
            forbidden: record.forbidden.iter().filter_map(|action| names.id(*action)).collect(),
            shunned: record.shunned.iter().filter_map(shun).collect(),
            known_objects: record
                .known_objects
                .iter()
                .map(|object| names.handle(*object))
                .collect(),
            known_dangers: record
                .known_dangers
                .iter()
                .map(danger)
                .filter(|it| state.dangers.contains(it.danger))
                .collect(),
            commands: record.commands.iter().filter_map(command).take(limits::COMMANDS).collect(),
            ..Extras::NONE
        }
    }

    pub fn needs(&mut self, handle: AgentHandle, record: &saved::Agent<'_>) {
        let agent = &self.edit.state.agents[handle];
        let (names, span, character) =
            (self.names, agent.needs, &self.edit.tables.characters[agent.character]);
        let kept = record.needs.iter().filter_map(|it| {
            let need = names.id::<NeedId>(it.need)?;
            Some((need, character.lane(need)?, it))
        });
        if self.is_patch {
            for &need in
                character.needs.iter().filter(|need| !kept.clone().any(|it| it.0 == **need))
            {
                self.edit.endow_need(handle, need, &Personality::default());
                let name = self.scenario.name_of(need).unwrap_or_default();
                self.changes.note(ChangeKind::Defaulted, format!("an agent's need `{name}`"));
            }
        }
        let usual = names.characters.get(record.character as usize).filter(|_| self.is_patch);
        for (need, lane, saved) in kept.clone() {
            let (block, lane) = self.edit.state.needs.lane_mut(span, lane);
            (block.level[lane], block.held[lane]) = (saved.level.0, saved.motivation.0);
            (block.rate[lane], block.like[lane]) = (saved.rate.0, saved.like.0.clamp(-1.0, 1.0));
            // The agent keeps how it differs from its character.
            if let Some(usual) = usual {
                let old = |pairs| lookup(pairs, saved.need).map(|value: saved::F32| value.0);
                let new = &character.personality;
                let rates = [old(&usual.rates), lookup(&new.rates, need)];
                block.follow_character(
                    lane,
                    rates,
                    [old(&usual.likes), lookup(&new.need_likes, need)],
                );
            }
        }
        self.edit.reset_slopes(handle);
        self.edit.spread_bonuses(handle);
        // A new need has not been rising since the others were last settled.
        self.edit.state.needs[span].iter_mut().for_each(|block| block.slope = Default::default());
        for (_, lane, saved) in kept {
            let (block, lane) = self.edit.state.needs.lane_mut(span, lane);
            block.slope[lane] = saved.slope.0;
        }
    }
}
