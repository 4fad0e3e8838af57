//! Changes one parameter of a compiled scenario, by reading again only what depends on it.
//!
//! The readers are those of a full load, so a tuned value is checked and inherited as a written one
//! is. This file only knows who depends on whom: an entry on those that it extends, an offer on its
//! action and its needs, and so on. A reader that comes to use another entry's number must be
//! followed here; `tuning::tests` compares the result with a full load's.

use std::mem::take;
use std::sync::OnceLock;

use super::catalogue::{self, SECTIONS};
use super::compiled::Compiled;
use super::compiler::Compiler;
use super::{
    characters, emotions, facts, layout, needs, numbers, places, policies, settings, skills, social,
};
use crate::ids::*;
use crate::logic::{Effect, Thought};
use crate::scenario::read::{Context, Ledger, Node, Report, Section};
use crate::scenario::tables::*;

/// The top-level tables that hold parameters but no entries.
pub(super) const SETTINGS: [&str; 4] = ["clock", "choice", "social", "trust"];

impl Compiled {
    /// This scenario with `value` laid over the parameter at `path`.
    ///
    /// None where only a full load can tell: the value is wrong, or it gives rise to a new parameter.
    pub fn retuned(&self, path: &str, value: f64) -> Option<Self> {
        let fixed = &*self.fixed;
        let (mut tables, mut tuning) = (self.tables.clone(), self.tuning.clone());
        tuning.insert(path.into(), Node::of_number(value));
        let report = Report::new(fixed.strictness, fixed.built_in_files);
        let ledger = Ledger::rereading(&fixed.parameters, self.values.clone());
        let context = Context::new(&fixed.names, &report, ledger, &tuning, fixed.is_y_up);
        let compiler = Compiler {
            context: &context,
            catalogue: &fixed.catalogue,
            defaults: self.defaults,
            calendar: take(&mut tables.calendar),
            needs: take(&mut tables.needs),
            numbers: take(&mut tables.numbers),
            sentences: take(&mut tables.story.sentences),
            signed_emotions: fixed.signed_emotions.clone(),
            kinds_by_tag: fixed.kinds_by_tag.clone(),
            tags_of_agents: Default::default(),
            actions_that_share_a_role: Default::default(),
            agents_are_targets: fixed.agents_are_targets,
            object_words: fixed.object_words.clone(),
        };
        let mut retuner = Retuner { compiler, tables: &mut tables, path };
        let (key, _) = path.split_once('.')?;
        match SECTIONS.iter().find(|(section, _)| *section == key) {
            Some(&(_, category)) => retuner.entries(category)?,
            None => retuner.settings(key, &catalogue::root(&context, &fixed.settings))?,
        }
        let Compiler { defaults, calendar, needs, numbers, sentences, .. } = retuner.compiler;
        (tables.calendar, tables.story.sentences) = (calendar, sentences);
        (tables.needs, tables.numbers) = (needs, numbers);
        let values = context.ledger.into_values().filter(|_| !report.has_errors())?;
        let (fixed, content_hash) = (self.fixed.clone(), OnceLock::new());
        Some(Self { fixed, tables, values, tuning, defaults, content_hash })
    }
}

struct Retuner<'a, 't> {
    /// Holds the tables that readers look things up in, until the end.
    compiler: Compiler<'a>,
    tables: &'t mut Tables,
    path: &'a str,
}

impl<'a> Retuner<'a, '_> {
    fn settings(&mut self, key: &str, root: &Section<'a>) -> Option<()> {
        let Self { compiler, tables, .. } = self;
        match key {
            "clock" => {
                (tables.clock, compiler.calendar) = settings::clock(&root.table("clock"));
                // Some of its defaults follow the clock's speed.
                self.choice(&root.table("choice"))?
            }
            "choice" => self.choice(&root.table("choice"))?,
            "social" => {
                (tables.social.partner, tables.social.acquaintances) =
                    compiler.social_parameters(&root.table("social"));
            }
            "trust" => {
                tables.story.trust = compiler.trust(root, take(&mut tables.story.trust.stakes))
            }
            _ => return None,
        }
        Some(())
    }

    /// `[choice]` also holds the defaults of needs and of compromises.
    fn choice(&mut self, section: &Section<'a>) -> Option<()> {
        let before = self.compiler.defaults;
        (self.tables.choice, self.compiler.defaults) =
            settings::choice(section, &self.tables.clock);
        if self.compiler.defaults.compromise_threshold != before.compromise_threshold {
            self.offers(|offer| offer.compromise_threshold.is_some())?;
        } else if self.compiler.defaults != before {
            self.compiler.needs.ids().for_each(|need| self.need(need));
        }
        Some(())
    }

    fn entries(&mut self, category: Category) -> Option<()> {
        let stale = self.stale_entries(category)?;
        for &index in &stale {
            self.entry(category, index)?;
        }
        let is_stale = |index: u32| stale.contains(&index);
        match category {
            // It is the default of `threshold`.
            Category::Need if self.path.ends_with(".comfort") => {
                self.offers(|offer| {
                    offer.reliefs.iter().any(|relief| is_stale(relief.need.index()))
                })?;
            }
            Category::Number if self.path.ends_with(".out_of") => {
                self.tables.story.trust.stakes = self.compiler.stakes();
            }
            Category::Action => self.offers(|offer| {
                let mut members = offer.reliefs.iter().map(|relief| relief.member);
                is_stale(offer.action.index()) || members.any(|member| is_stale(member.index()))
            })?,
            Category::ObjectKind | Category::Character => {
                layout::fits_its_stocks(self.tables).then_some(())?
            }
            Category::Fact => self.events_that_teach(|fact| is_stale(fact.index())),
            _ => {}
        }
        Some(())
    }

    /// The entry that the path lies in, and all that extend it.
    fn stale_entries(&self, category: Category) -> Option<Vec<u32>> {
        let entries = || self.compiler.catalogue.entries(category);
        let tuned = entries().position(|entry| {
            self.path.strip_prefix(&entry.path).is_some_and(|rest| rest.starts_with('.'))
        })?;
        let stale = (0..).zip(entries()).filter(|(_, entry)| entry.ancestors.contains(&tuned));
        Some(stale.map(|(index, _)| index).collect())
    }

    fn entry(&mut self, category: Category, index: u32) -> Option<()> {
        let Self { compiler, tables, .. } = self;
        let (catalogue, context) = (compiler.catalogue, compiler.context);
        let section = || catalogue.section(context, category, index);
        let Tables { skills, story, .. } = tables;
        match category {
            Category::Need => self.need(Id::new(index)),
            Category::Number => {
                let name = context.names.of(NumberId::new(index));
                let is_work = catalogue.kinds_of_work().any(|work| work == name);
                compiler.numbers[Id::new(index)] = numbers::number(&section(), is_work)
            }
            Category::Curve => tables.curves[Id::new(index)] = numbers::curve(&section()),
            // These are read along with all their offers.
            Category::Action => {}
            Category::ObjectKind => self.object(Id::new(index))?,
            Category::Character => self.character(Id::new(index))?,
            Category::DangerKind => tables.dangers[Id::new(index)] = places::danger(&section()),
            Category::Zone => tables.zones[Id::new(index)] = places::zone(&section()),
            Category::PortalKind => {
                tables.portals[Id::new(index)].cost = places::portal_cost(&section())
            }
            Category::Group => tables.groups[Id::new(index)] = characters::group(&section()),
            Category::Schedule => tables.schedules[Id::new(index)] = compiler.schedule(&section()),
            Category::GatheringKind => {
                tables.gatherings[Id::new(index)] = compiler.gathering(&section())
            }
            Category::Role => {
                tables.roles[Id::new(index)] = compiler.role(&section(), &tables.offers)
            }
            Category::Emotion => tables.emotions[Id::new(index)] = emotions::emotion(&section()),
            Category::Relationship => {
                tables.relationships[Id::new(index)] = social::relationship(&section())
            }
            Category::Method => {
                skills.methods[Id::new(index)] = compiler.method(&section(), &skills.tasks)
            }
            Category::Step => skills.steps[Id::new(index)] = skills::step_rating(&section()),
            Category::Policy => {
                skills.policies[Id::new(index)] = policies::space(&section(), &compiler.numbers)
            }
            Category::Fact => {
                tables.noticing.news[Id::new(index)] = compiler.news(Id::new(index));
                compiler.sentences.set_lasts(Id::new(index), facts::belief_lasts(&section()))
            }
            Category::Line => tables.speech.lines[Id::new(index)] = compiler.line(&section()),
            Category::Plan => {
                let announced = super::plans::announced(&story.cues);
                story.plans[Id::new(index)] = compiler.plan(&section(), &announced);
            }
            Category::Event => story.cues[Id::new(index)] = compiler.cue(&section()),
            _ => return None,
        }
        Some(())
    }

    fn need(&mut self, id: NeedId) {
        let compiler = &mut self.compiler;
        compiler.needs[id] =
            needs::need(&compiler.section(id), &compiler.defaults, self.tables.has_humans);
        self.tables.paces[id] = compiler.pace(id);
    }

    /// Reads these offers again. Actions go first, since objects and characters copy their offers.
    fn offers(&mut self, is_stale: impl Fn(&Offer) -> bool) -> Option<()> {
        let tables = &*self.tables;
        let any_stale = |offers: &[OfferId]| offers.iter().any(|&id| is_stale(&tables.offers[id]));
        let actions = ids_where(&tables.actions, |action| any_stale(&[action.own]));
        let objects = ids_where(&tables.objects, |kind| any_stale(&kind.offers));
        let characters = ids_where(&tables.characters, |kind| any_stale(&kind.offers));
        actions.into_iter().for_each(|id| self.action(id));
        objects.into_iter().try_for_each(|id| self.object(id))?;
        characters.into_iter().try_for_each(|id| self.character(id))
    }

    fn action(&mut self, id: ActionId) {
        let (compiler, Tables { actions, offers, roles, .. }) = (&self.compiler, &mut *self.tables);
        let (Action { own, guest, .. }, section) = (&actions[id], compiler.section(id));
        let before =
            std::mem::replace(&mut offers[*own], compiler.read_offer(id, &section, &[&section]));
        if let Some(guest) = guest {
            offers[*guest] = social::as_guest(&offers[*own]);
        }
        // It gives the default of `recovers_in`.
        if offers[*own].lasts != before.lasts {
            for role in ids_where(roles, |role| {
                role.role_actions.iter().any(|node| node.action == Some(id))
            }) {
                roles[role] = compiler.role(&compiler.section(role), offers);
            }
        }
    }

    fn object(&mut self, id: ObjectKindId) -> Option<()> {
        let (compiler, Tables { objects, offers, .. }) = (&self.compiler, &mut *self.tables);
        let new = compiler.object(id, &compiler.section(id), offers);
        let ids = move_into_place(offers, &new.offers, take(&mut objects[id].offers))?;
        objects[id] = ObjectKind { offers: ids, ..new };
        Some(())
    }

    fn character(&mut self, id: CharacterId) -> Option<()> {
        let (compiler, Tables { characters, offers, .. }) = (&self.compiler, &mut *self.tables);
        let new = compiler.character(id, &compiler.section(id), &characters[id].responses, offers);
        let ids = move_into_place(offers, &new.offers, take(&mut characters[id].offers))?;
        characters[id] = Character { offers: ids, ..new };
        Some(())
    }

    /// An event's `believe` takes its duration from the fact.
    fn events_that_teach(&mut self, is_stale: impl Fn(FactId) -> bool) {
        let (compiler, cues) = (&self.compiler, &mut self.tables.story.cues);
        let teaches = |effect: &Effect| matches!(effect.plain(), Effect::Thought(Thought::Believe(fact, _)) if is_stale(fact.id));
        for id in ids_where(cues, |cue| cue.then.iter().any(teaches)) {
            cues[id] = compiler.cue(&compiler.section(id));
        }
    }
}

fn ids_where<I: Position, T>(table: &Table<I, T>, is_wanted: impl Fn(&T) -> bool) -> Vec<I> {
    table.entries().filter(|(_, row)| is_wanted(row)).map(|(id, _)| id).collect()
}

/// Moves the offers that a reader has `appended` to the table over the `old` ones, and returns those ids.
fn move_into_place(
    offers: &mut Table<OfferId, Offer>,
    appended: &[OfferId],
    old: Vec<OfferId>,
) -> Option<Vec<OfferId>> {
    (appended.len() == old.len()).then_some(())?;
    for &id in old.iter().rev() {
        offers[id] = offers.pop()?;
    }
    Some(old)
}
