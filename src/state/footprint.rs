//! Counts the heap that agents, objects and groups hold.

use smallvec::{Array, SmallVec};

use super::*;
use crate::lists::bytes_of;

impl State {
    pub fn bytes(&self) -> usize {
        let of_group =
            |group: &Group| group.name.len() + group.permissions.bytes() + group.stocks.0.bytes();
        self.agents.bytes(of_agent)
            + self.needs.bytes()
            + self.agenda.bytes()
            + self.aiming.bytes()
            + self.stands.bytes()
            + self.travellers.bytes()
            + self.directory.bytes()
            + self.objects.bytes(of_object)
            + self.groups.bytes(of_group)
            + self.gatherings.all.bytes(|it| spilled(&it.members) + it.dropped.bytes())
            + self.keys.capacity() * size_of::<(Key, Party)>()
            + bytes_of(&self.news)
    }
}

fn of_object(object: &Object) -> usize {
    object.name.len()
        + object.stocks.0.bytes()
        + object.properties.bytes()
        + nested(&object.own_seats, |own| bytes_of(&own.seats))
        + spilled(&object.seats)
        + object.seats.iter().map(Seats::bytes).sum::<usize>()
}

fn of_agent(agent: &Agent) -> usize {
    agent.identity.bytes()
        + agent.bonuses.bytes()
        + agent.motion.way.corners.bytes()
        + agent.activity.as_ref().map_or(0, |activity| spilled(&activity.portions))
        + boxed(&agent.extras, of_extras)
}

fn of_extras(extras: &Extras) -> usize {
    extras.numbers.bytes()
        + extras.stocks.0.bytes()
        + extras.groups.bytes()
        + extras.links.bytes()
        + extras.action_likes.bytes()
        + extras.cooldowns.bytes()
        + extras.forbidden.bytes()
        + extras.shunned.bytes()
        + extras.known_objects.bytes()
        + extras.known_dangers.bytes()
        + extras.commands.bytes()
        + extras.participants.bytes()
        + extras.deal.bytes()
        + of_life(&extras.life)
        + boxed(&extras.thoughts, of_thoughts)
        + boxed(&extras.skill, of_skill)
        + boxed(&extras.recall, Recall::bytes)
        + boxed(&extras.dealings, |dealings| dealings.receipts.bytes())
}

fn of_life(life: &DailyLife) -> usize {
    life.given.bytes()
        + nested(&life.worn, |role| role.lowered.bytes())
        + life.emotions.bytes()
        + nested(&life.acquaintances, |known| spilled(&known.feelings))
}

fn of_thoughts(thoughts: &Thoughts) -> usize {
    thoughts.beliefs.bytes()
        + thoughts.goals.bytes()
        + thoughts.watched.bytes()
        + thoughts.intentions.bytes()
        + thoughts.fired.bytes()
        + thoughts.resting.bytes()
        + thoughts.regards.bytes()
        + thoughts.orders.bytes()
        + boxed(&thoughts.trial, |trial| bytes_of(&trial.before))
}

fn of_skill(skill: &Skill) -> usize {
    nested(&skill.stack, |task| task.failed.bytes())
        + skill.episode.bytes()
        + skill.shut.bytes()
        + skill.weights.bytes()
}

fn boxed<T>(item: &Option<Box<T>>, within: impl Fn(&T) -> usize) -> usize {
    item.as_deref().map_or(0, |item| size_of::<T>() + within(item))
}

fn nested<T>(list: &List<T>, within: impl Fn(&T) -> usize) -> usize {
    list.bytes() + list.iter().map(within).sum::<usize>()
}

fn spilled<A: Array>(items: &SmallVec<A>) -> usize {
    if items.spilled() { items.capacity() * size_of::<A::Item>() } else { 0 }
}
