//! Refuses what can never hold or do anything because of where it stands.
//!
//! What is wrong with a phrase by itself, such as `hunger > 50`, is found as it is read. Nothing
//! here depends on a parameter, so tuning never makes a scenario wrong.

use std::cell::RefCell;
use std::collections::HashSet;

use super::catalogue::{BUILT_IN_ACTIONS, Catalogue};
use super::subjects::{Candidates, Kinds, Subjects};
use crate::ids::*;
use crate::logic::{self, Effect, Guard, Reading, Referent, Relation, Scope, Thought};
use crate::names::hint;
use crate::scenario::read::{Context, Section, Span};
use crate::scenario::tables::*;

pub(super) fn refuse<'a>(
    tables: &'a Tables,
    context: &'a Context<'a>,
    catalogue: &'a Catalogue,
    signed_emotions: &'a [EmotionId],
) {
    let names = context.names;
    let (agent, target) = (Candidates::ANY_AGENT, Candidates::ANYTHING);
    let checker = Checker {
        tables,
        context,
        catalogue,
        scope: Scope { week: &tables.calendar.week, signed_emotions, ..tables.scope(names) },
        anyone: Subjects { tables, names, agent, target, participants: &[] },
    };
    checker.actions();
    checker.plans();
    checker.routines();
    checker.alarms();
    tables.gatherings.entries().for_each(|(id, kind)| checker.gathering(id, kind));
    tables.story.cues.entries().for_each(|(id, cue)| checker.event(id, cue));
}

struct Checker<'a> {
    tables: &'a Tables,
    context: &'a Context<'a>,
    catalogue: &'a Catalogue,
    scope: Scope<'a>,
    /// Any agent, with any target.
    anyone: Subjects<'a>,
}

impl<'a> Checker<'a> {
    fn section<I: Id>(&self, id: I) -> Section<'a> {
        self.catalogue.section(self.context, I::CATEGORY, id.index())
    }

    fn actions(&self) {
        let Tables { actions, offers, .. } = self.tables;
        let aimed = self.aimed_actions();
        for (id, action) in actions.entries() {
            let (mut characters, mut objects) = (Vec::new(), Vec::new());
            for &offer in &action.offers {
                match offers[offer].provider {
                    Provider::Object(kind, _) => objects.push(kind),
                    Provider::Character(kind) => characters.push(kind),
                    Provider::Nobody => {}
                }
            }
            let is_open = action.offers.is_empty() || action.anywhere || aimed.contains(&id);
            let target = if is_open || action.guest.is_some() {
                Candidates::ANYTHING
            } else {
                Candidates { characters: Kinds::Only(&characters), objects: Kinds::Only(&objects) }
            };
            // The action's own conditions are among those of each offer.
            let own = action.offers.is_empty().then_some(&action.own);
            for offer in action.offers.iter().chain(own) {
                self.offer(&offers[*offer], Subjects { target, ..self.anyone });
            }
        }
    }

    /// The actions that are also done at things which do not offer them.
    fn aimed_actions(&self) -> HashSet<ActionId> {
        let Tables { characters, story, layout, .. } = self.tables;
        let ordered = self.tables.effects().filter_map(Effect::action_asked_for);
        let responses = characters.iter().flat_map(|kind| kind.responses.iter().flatten().copied());
        ordered
            .chain(responses)
            .chain(characters.iter().flat_map(|kind| &kind.senses.threats).map(|threat| threat.1))
            .chain(self.tables.gatherings.iter().flat_map(|it| it.deeds()).map(|it| it.action))
            .chain(
                story
                    .plans
                    .iter()
                    .filter(|plan| plan.at.is_some() || plan.scene.is_some())
                    .filter_map(|plan| plan.action),
            )
            .chain(layout.jobs.iter().map(|job| job.action))
            .chain(BUILT_IN_ACTIONS.iter().filter_map(|name| self.context.names.find(name)))
            .collect()
    }

    fn offer(&self, offer: &Offer, subjects: Subjects) {
        let subjects = Subjects { participants: &offer.participants, ..subjects };
        // A shared file can hold actions for a need that this scenario's characters do without.
        let is_felt = |relief: &Relief| {
            self.tables.characters.iter().any(|character| character.needs.contains(&relief.need))
        };
        if !offer.reliefs.is_empty() && !offer.reliefs.iter().any(is_felt) {
            return;
        }
        let place = |key| move || self.section(offer.action).place_of(key);
        self.conditions(&offer.guards, subjects, place("when"));
        self.conditions(&offer.entry_guards, subjects, place("begins_when"));
        self.effects(&offer.on_start, subjects, place("on_start"));
        self.effects(&offer.on_done, subjects, place("on_done"));
        for participant in &offer.participants {
            self.conditions(participant.guard.as_slice(), subjects, place("with"));
        }
    }

    fn plans(&self) {
        for (id, plan) in self.tables.story.plans.entries() {
            let place = |key| move || self.section(id).place_of(key);
            self.conditions(&plan.clauses, self.anyone, place("when"));
            self.effects(&plan.first, self.anyone, place("first"));
            self.effects(&plan.then, self.anyone, place("then"));
            self.effects(&plan.finally, self.anyone, place("finally"));
        }
        for (id, method) in self.tables.skills.methods.entries() {
            let place = |key| move || self.section(id).place_of(key);
            self.conditions(&method.percept, self.anyone, place("when"));
            self.effects(&method.on_done, self.anyone, place("on_done"));
        }
    }

    /// Schedules and roles, which are asked of an agent with no target.
    fn routines(&self) {
        let subjects = Subjects { target: Candidates::NOTHING, ..self.anyone };
        for (id, lines) in self.tables.schedules.entries() {
            for line in lines {
                let place = || self.section(id).table(&line.name).place_of("when");
                self.conditions(line.guard.as_slice(), subjects, place);
            }
        }
        for (id, role) in self.tables.roles.entries() {
            self.conditions(role.guard.as_slice(), subjects, || self.section(id).place_of("when"));
        }
    }

    fn alarms(&self) {
        let subjects = Subjects { target: Candidates::NOTHING, ..self.anyone };
        for Alarm { need, is_for_full, effects } in self.tables.alarms.iter() {
            let key = if *is_for_full { "on_full" } else { "on_danger" };
            self.effects(effects, subjects, || self.section(*need).place_of(key));
        }
    }

    fn gathering(&self, id: GatheringKindId, kind: &GatheringKind) {
        let (section, names) = (self.section(id), self.context.names);
        let starter = Subjects { target: Candidates::NOTHING, ..self.anyone };
        self.conditions(kind.guard.as_slice(), starter, || section.place_of("when"));
        for (key, effects) in
            [("then", &kind.then), ("on_failed", &kind.on_failed), ("finally", &kind.finally)]
        {
            self.effects(effects, self.anyone, || section.place_of(key));
        }
        for part in &kind.parts {
            let table = || section.table("parts").table_or(names.of(part.name), "who");
            self.conditions(part.guard.as_slice(), self.anyone, || table().place_of("when"));
            if let Some(message) = part.who.iter().find_map(|who| self.why_nobody_is(who)) {
                self.context.report.refuse(table().place_of("who"), message);
            }
        }
        for stage in &kind.stages {
            let place = |key| section.table("stages").table(names.of(stage.name)).place_of(key);
            self.conditions(stage.until.as_slice(), self.anyone, || place("until"));
            self.effects(&stage.first, self.anyone, || place("first"));
            self.effects(&stage.then, self.anyone, || place("then"));
        }
    }

    /// Where the scenario spawns nobody, the game can give an agent any name.
    fn why_nobody_is(&self, who: &Who) -> Option<String> {
        let (Who::Name(name), spawns) = (who, &self.tables.layout.agents) else { return None };
        (!spawns.is_empty() && !self.is_spawned(name)).then(|| {
            let sorts = [Category::Character, Category::Group];
            let known = sorts.into_iter().flat_map(|sort| self.context.names.all(sort));
            let hint =
                hint(name, known.chain(spawns.iter().map(|it| &it.name)).map(String::as_str));
            format!("no character, tag of a character, group or agent is called `{name}`{hint}")
        })
    }

    fn is_spawned(&self, name: &str) -> bool {
        self.tables.layout.agents.iter().any(|spawn| {
            name.starts_with(&spawn.name) && (0..spawn.count).any(|it| spawn.name_of(it) == name)
        })
    }

    fn event(&self, id: EventId, cue: &Cue) {
        let place = |key| move || self.section(id).place_of(key);
        let sent = Subjects { target: Candidates::ANY_AGENT, ..self.anyone };
        let world = Subjects { agent: Candidates::NOTHING, ..sent };
        let unsent = Subjects { target: Candidates::NOTHING, ..world };
        self.conditions(cue.when.as_slice(), unsent, place("when"));
        self.conditions(cue.waits_for.as_slice(), world, place("waits_for"));

        if let Some(cause) = self.why_without_origin(cue) {
            let key = if cue.within.is_some() { "within" } else { "facing" };
            self.context
                .report
                .refuse(place(key)(), format!("nobody can hear this event: {cause}"));
        }

        let mut hearers = None;
        if let Audience::Named(word) = cue.to {
            match self.characters_called(word) {
                Err(_) if cue.is_for_objects && self.names_objects(word) => {}
                Ok(characters) => hearers = characters,
                Err(message) => return self.context.report.refuse(place("to")(), message),
            }
        }
        let characters = hearers.as_deref().map_or(Kinds::Any, Kinds::Only);
        let heard = match cue.is_for_objects {
            true => Subjects {
                target: Candidates { objects: Kinds::Any, ..Candidates::NOTHING },
                ..world
            },
            false => Subjects { agent: Candidates { characters, ..Candidates::ANY_AGENT }, ..sent },
        };
        self.conditions(cue.only_if.as_slice(), heard, place("only_if"));
        self.effects(&cue.then, heard, place("then"));
    }

    /// Why an event that sends itself, and that carries only so far, has nowhere to be heard from.
    fn why_without_origin(&self, cue: &Cue) -> Option<String> {
        let sends_itself = cue.is_timed() || cue.when.is_some();
        if !sends_itself || cue.within.is_none() && !cue.facing {
            return None;
        }
        let Some(near) = cue.near else {
            return Some(
                "it has no sender for `within` or `facing` to measure from, so say with \
                 `near` where it is heard from, as in `near = \"bell\"`"
                    .into(),
            );
        };
        let Tables { story, layout, objects, .. } = self.tables;
        let Meaning { name, placed, place, tag, .. } = &story.words[near];
        let has_tag = |object: &&PlacedObject| {
            tag.is_some_and(|tag| objects[object.kind].tags.contains(&tag))
        };
        match layout.objects.iter().find(has_tag) {
            _ if placed.is_some() => None,
            Some(object) => Some(format!(
                "`near` takes the name of one thing, such as `{}`, and `{name}` is a kind or tag",
                object.name
            )),
            None => place.map(|_| {
                format!("`{name}` is a place; for all who are there, write `to = \"{name}\"`")
            }),
        }
    }

    fn names_objects(&self, word: WordId) -> bool {
        let Meaning { placed, tag, .. } = self.tables.story.words[word];
        tag.is_some() || matches!(placed, Some(Placed::Object(_)))
    }

    /// The characters whose agents answer to a word; none if any can. Or else why no agent can.
    fn characters_called(&self, word: WordId) -> Result<Option<Vec<CharacterId>>, String> {
        let Tables { characters, layout, story, .. } = self.tables;
        let Meaning { name, place, tag, group, .. } = &story.words[word];
        let spawn = layout.agents.iter().find(|spawn| spawn.name == *name);
        let bears_name = spawn.is_some_and(|spawn| spawn.first_number.is_none());
        let tagged = characters
            .entries()
            .filter(|(_, kind)| tag.is_some_and(|tag| kind.tags.contains(&tag)));
        let mut kinds: Vec<_> = tagged.map(|(id, _)| id).collect();
        kinds.extend(spawn.filter(|_| bears_name).map(|spawn| spawn.character));
        let is_called = |placed: &String| placed == name;
        let what = if place.is_some() || group.is_some() {
            return Ok(None);
        } else if !kinds.is_empty() {
            return Ok(Some(kinds));
        } else if let Some(spawn) = spawn {
            let first = spawn.name_of(0);
            return Err(format!(
                "no agent is called `{name}`, since that spawn's agents are `{first}` and so on; \
                 send it to their character, a tag or a group"
            ));
        } else if tag.is_some() {
            "a kind or tag that only objects have"
        } else if layout.objects.iter().any(|object| is_called(&object.name)) {
            "an object"
        } else if layout.portals.iter().any(|portal| is_called(&portal.name)) {
            "a portal"
        } else if layout.dangers.iter().any(|danger| is_called(&danger.name)) {
            "a danger"
        } else if self.context.names.find::<StockId>(name).is_some() {
            "a stock"
        } else {
            // The game can give an agent this name.
            return Ok(None);
        };
        Err(format!("only agents and objects hear events, and `{name}` is {what}"))
    }

    /// Conditions that must all hold.
    fn conditions(&self, guards: &[Guard], subjects: Subjects, place: impl Fn() -> Span) {
        for Guard { condition, text } in guards {
            let cause = RefCell::new(None);
            let note = |why: Option<String>| why.map(|why| cause.replace(Some(why))).is_some();
            let is_zero = |reading| note(subjects.why_lacking(reading));
            let is_hopeless =
                logic::cannot_hold(condition, is_zero, |test| note(subjects.why_failing(test)));
            if let Some(cause) = cause.into_inner().filter(|_| is_hopeless) {
                return self
                    .context
                    .report
                    .refuse(place(), format!("`{text}` can never hold: {cause}"));
            }
        }
        let parts: Vec<_> = guards.iter().map(|guard| &guard.condition).collect();
        if guards.len() > 1 && logic::contradict(&parts, self.scope) {
            let texts: Vec<_> = guards.iter().map(|guard| format!("`{}`", guard.text)).collect();
            let message = format!(
                "{} must hold together, and never can, since they contradict each other; \
                 change or remove one of them",
                texts.join(" and ")
            );
            self.context.report.refuse(place(), message);
        }
    }

    fn effects(&self, effects: &[Effect], subjects: Subjects, place: impl Fn() -> Span) {
        let why_idle = |effect: &Effect| match *effect.plain() {
            Effect::Set(variable, _) | Effect::SetFor(variable, ..) => {
                subjects.why_lacking(Reading::Variable(variable))
            }
            Effect::Remove(subject) | Effect::Turn(subject, _) => subjects.why_missing(subject),
            Effect::Relate(subject, Relation::Owner(_)) => subjects.why_no_object(subject),
            Effect::Relate(subject, _) => subjects.why_no_agent(subject),
            Effect::Post { action, .. } => self.why_no_job(action),
            Effect::Thought(Thought::Tell { speaker, hearer, .. }) => {
                subjects.why_no_speaker(speaker).or_else(|| subjects.why_no_speaker(hearer))
            }
            Effect::Thought(Thought::Order { whom, .. }) => subjects.why_no_speaker(whom),
            _ => None,
        };
        let why_nowhere = |effect: &Effect| match effect.referent()? {
            Referent::Subject(subject) => subjects.why_missing(*subject),
            Referent::Named(name, None) => self.why_unknown(name),
            _ => None,
        };
        if let Some(cause) = effects.iter().find_map(|it| why_idle(it).or_else(|| why_nowhere(it)))
        {
            self.context
                .report
                .refuse(place(), format!("an effect here can never do anything: {cause}"));
        }
    }

    fn why_no_job(&self, action: ActionId) -> Option<String> {
        let Tables { actions, offers, .. } = self.tables;
        let mut all = actions[action].offers.iter().chain([&actions[action].own]);
        all.all(|offer| offers[*offer].until == Until::Interrupted).then(|| {
            let name = self.context.names.of(action);
            format!("`{name}` never ends, so it cannot be a job; give it `lasts`")
        })
    }

    /// Where the scenario places nothing, the game can give a thing any name.
    fn why_unknown(&self, name: &str) -> Option<String> {
        let Layout { objects, portals, dangers, waypoints, .. } = &*self.tables.layout;
        let known = (objects.iter().map(|it| &it.name))
            .chain(portals.iter().map(|it| &it.name))
            .chain(dangers.iter().map(|it| &it.name))
            .chain(waypoints.iter().map(|it| &it.name));
        let is_known = known.clone().any(|it| it == name) || self.is_spawned(name);
        (!is_known && known.clone().next().is_some()).then(|| {
            let sorts = [Category::Zone, Category::Area, Category::ObjectKind, Category::Group];
            let others = sorts.into_iter().flat_map(|sort| self.context.names.all(sort));
            let hint = hint(name, known.chain(others).map(String::as_str));
            format!("no subject, zone, area or entry of the layout is called `{name}`{hint}")
        })
    }
}
