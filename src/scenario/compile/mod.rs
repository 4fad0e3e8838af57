//! Turns text into tables: first every name, so that order does not matter, then each section.

mod actions;
pub(super) mod catalogue;
mod characters;
mod compiled;
mod compiler;
mod compromises;
mod declarations;
mod emotions;
mod expectations;
mod facts;
mod gatherings;
mod goods;
mod ground;
mod households;
mod impossible;
mod includes;
mod layout;
mod listing;
mod making;
mod needs;
mod numbers;
mod objects;
mod offers;
mod participants;
mod personality;
mod phrases;
mod places;
mod plans;
mod policies;
mod retune;
mod roles;
mod schedules;
mod senses;
mod settings;
mod skills;
mod social;
mod speech;
mod subjects;
mod trust;
mod typos;
mod unique_names;
mod warnings;

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, OnceLock};

use super::read::{self, Context, Ledger, Node, Report, Section, Strictness, Tuning};
use super::tables::*;
use super::{Diagnostic, Source, tuning};
use crate::ids::*;
use crate::logic::Scope;
use catalogue::{Catalogue, SECTIONS};
pub(super) use compiled::Compiled;
use compiled::Fixed;
use compiler::Compiler;
use settings::Defaults;

/// The scenario and its warnings, or nothing and the errors.
pub(super) fn compile(
    sources: &[Source],
    strictness: Strictness,
) -> (Option<Compiled>, Vec<Diagnostic>) {
    let default_name = sources.first().map_or("", Source::stem);
    compile_sources(sources, default_name, strictness, 0)
}

fn compile_sources(
    sources: &[Source],
    default_name: &str,
    strictness: Strictness,
    built_in_files: usize,
) -> (Option<Compiled>, Vec<Diagnostic>) {
    let report = Report::new(strictness, built_in_files);
    let texts: Vec<_> = sources.iter().map(Source::plain_text).collect();
    let parse = |(file, text): (_, &String)| read::parse(file, text, &report);
    let files: Vec<_> = texts.iter().enumerate().map(parse).collect();
    files.iter().for_each(|file| settings::check_format(file, &report));
    let included = includes::included(&files, &report);
    if built_in_files == 0 && !included.is_empty() {
        return compile_sources(
            &[&included, sources].concat(),
            default_name,
            strictness,
            included.len(),
        );
    }
    // What a broken or newer file means can only be guessed, and guesses would breed false errors.
    let compiled =
        if report.faults() == 0 { compile_files(&files, default_name, &report) } else { None };
    (compiled, report.into_diagnostics(sources, &texts))
}

fn compile_files(files: &[Node], default_name: &str, report: &Report) -> Option<Compiled> {
    let catalogue = Catalogue::gather(files, report);
    let names = declarations::declare(files, &catalogue, report)?;
    let tuning = files.iter().filter_map(|file| file.get(tuning::SECTION)).flat_map(Node::pairs);
    let tuning: Tuning = tuning.map(|(path, node)| (path.into(), node.clone())).collect();
    let is_y_up = layout::is_y_up(files);
    let context = Context::new(&names, report, Ledger::default(), &tuning, is_y_up);
    let root = catalogue::root(&context, files);
    let name = settings::name(&root).unwrap_or_else(|| default_name.into());

    let (clock, calendar) = settings::clock(&root.table("clock"));
    let (choice, defaults) = settings::choice(&root.table("choice"), &clock);
    let mut compiler = Compiler::new(&context, &catalogue, defaults, calendar);
    let object_words = compiler.find_object_words(files);
    compiler.object_words = object_words.clone();
    let game_data = compiler.game_data();
    let (signed_emotions, kinds_by_tag) =
        (compiler.signed_emotions.clone(), compiler.kinds_by_tag.clone());
    let agents_are_targets = compiler.agents_are_targets;
    let mut tables = compiler.into_tables(clock, choice, &root);
    schedules::list_shifts(&mut tables);
    // The layout is only read when a world begins, so nothing in it is a parameter.
    let parameters = context.ledger.take_parameters();
    let (mut layout, placed_game_data) = layout::read(&root, &tables);
    places::name_objects(&mut layout, &tables, &context, &catalogue);
    tables.layout = Arc::new(layout);
    facts::name_placed(&mut tables, &names);
    let (week, signed) = (&tables.calendar.week, &*signed_emotions);
    let scope = Scope { week, signed_emotions: signed, agents_are_targets, ..tables.scope(&names) };
    tables.expectations = expectations::read(&root, &tables, scope).into();
    settings::check_tuning(&root.table(tuning::SECTION), &parameters);
    root.finish();
    // The checks that follow take the tables to be whole, and would echo what was found so far.
    if report.has_errors() {
        return None;
    }

    impossible::refuse(&tables, &context, &catalogue, &signed_emotions);
    if report.has_errors() {
        return None;
    }

    warnings::warn(&tables, &names, &catalogue, report);
    typos::warn(files, &names, report);
    for &category in Category::ALL.iter().filter(|&&it| !names.all(it).is_empty()) {
        root.note_all(&format!("{category} names"), names.all(category).iter().map(String::as_str));
    }
    let built_in = names.ids().filter(|&action| catalogue.entry(action).is_built_in()).collect();
    let facts = context
        .ledger
        .take_facts(&[&layout::KEYS[..], &ground::KEYS, &[expectations::KEY]].concat());
    let values = parameters.values().copied().collect();
    let fixed = Fixed {
        name,
        names,
        built_in,
        game_data,
        placed_game_data,
        parameters,
        facts,
        catalogue,
        is_y_up,
        settings: files.iter().map(|file| file.only(&retune::SETTINGS)).collect(),
        strictness: report.strictness,
        built_in_files: report.built_in_files,
        signed_emotions,
        kinds_by_tag,
        agents_are_targets,
        object_words,
    };
    Some(Compiled {
        fixed: Arc::new(fixed),
        tables,
        values,
        tuning,
        defaults,
        content_hash: OnceLock::new(),
    })
}

impl<'a> Compiler<'a> {
    fn new(
        context: &'a Context<'a>,
        catalogue: &'a Catalogue,
        defaults: Defaults,
        calendar: Calendar,
    ) -> Self {
        let agents_are_targets = catalogue.any_has(Category::Character, "offers")
            || catalogue.any_has(Category::Action, "together");
        let (needs, numbers, signed_emotions, sentences, kinds_by_tag) = Default::default();
        let mut compiler = Self {
            context,
            catalogue,
            defaults,
            calendar,
            needs,
            numbers,
            signed_emotions,
            sentences,
            kinds_by_tag,
            agents_are_targets,
            tags_of_agents: Default::default(),
            actions_that_share_a_role: Default::default(),
            object_words: Arc::default(),
        };
        compiler.needs =
            compiler.each(|_, section| needs::need(section, &defaults, catalogue.has_humans()));
        let work = HashSet::<String>::from_iter(catalogue.kinds_of_work());
        compiler.numbers = compiler
            .each(|id, section| numbers::number(section, work.contains(context.names.of(id))));
        let is_signed = |id: &EmotionId| emotions::is_signed(&compiler.section(*id));
        compiler.signed_emotions = context.names.ids().filter(is_signed).collect();
        compiler.sentences = compiler.sentences();
        compiler.kinds_by_tag = Arc::new(compiler.kinds_by_tag());
        compiler
    }

    fn into_tables(
        self,
        clock: ClockSettings,
        choice: ChoiceSettings,
        root: &Section<'a>,
    ) -> Tables {
        let mut offers = Table::default();
        let mut actions = self.each(|id, section| self.action(id, section, &mut offers));
        let objects = self.each(|id, section| self.object(id, section, &mut offers));
        let flee = self.context.names.find(catalogue::FLEE).unwrap_or_default();
        let mut responses = Table::default();
        let dangers = self.each(|_, section| {
            responses.push(characters::response(section, "response", Some(flee)));
            places::danger(section)
        });
        let characters =
            self.each(|id, section| self.character(id, section, &responses, &mut offers));
        for (id, offer) in offers.entries().filter(|(_, it)| it.provider != Provider::Nobody) {
            actions[offer.action].offers.push(id);
        }
        for action in actions.iter_mut() {
            let own = &offers[action.own];
            action.guest =
                own.joint.is_some().then(|| social::as_guest(own)).map(|it| offers.push(it));
        }
        self.add_accompaniments(&mut actions);
        let (story, noticing) = (self.story(root), self.noticing(&characters));
        let has = |category, key| self.catalogue.any_has(category, key);
        let is_social = |need: &NeedId| {
            let mut ways = offers.iter().filter(|it| it.reliefs.iter().any(|it| it.need == *need));
            ways.clone().next().is_some() && ways.all(|offer| offer.joint.is_some())
        };
        let alarms = |need| needs::alarms(need, &self.section(need), self.scope(&[]));
        Tables {
            curves: self.each(|_, section| numbers::curve(section)),
            alarms: self.context.names.ids().flat_map(alarms).collect(),
            kind_names: Arc::new(self.kind_names()),
            limits: Arc::new(self.limits()),
            paces: self.context.names.ids().map(|need| self.pace(need)).collect(),
            has_paces: has(Category::Need, "rate")
                || has(Category::Need, "rhythm")
                || has(Category::Action, "alongside")
                || has(Category::Role, "rates")
                || has(Category::Emotion, "rates")
                || offers.iter().any(|offer| !offer.rates.is_empty() || offer.other_rates != 1.0),
            social_needs: self.context.names.ids().filter(is_social).collect(),
            go_to: self.context.names.find(catalogue::GO_TO).unwrap_or_default(),
            schedules: self.each(|_, section| self.schedule(section)),
            roles: self.each(|_, section| self.role(section, &offers)),
            emotions: self.each(|_, section| emotions::emotion(section)),
            relationships: self.each(|_, section| social::relationship(section)),
            skills: self.skills(),
            social: self.social(&root.table("social"), &offers),
            has_company: !noticing.watched.is_empty()
                || actions.iter().any(|action| action.guest.is_some())
                || [Category::Emotion, Category::Word, Category::GatheringKind]
                    .iter()
                    .any(|it| !self.context.names.all(*it).is_empty()),
            wait: self.context.names.find(catalogue::WAIT),
            home: self.context.names.find(catalogue::HOME),
            has_humans: self.catalogue.has_humans(),
            family: Family {
                parent: self.context.names.find(catalogue::PARENT),
                partner: self.context.names.find(catalogue::PARTNER),
                play: self.context.names.find(catalogue::PLAY),
                age: self.context.names.find(catalogue::AGE),
            },
            noticing,
            speech: self.speech(&root.table("wording")),
            clock,
            choice,
            actions,
            offers,
            objects,
            characters,
            dangers,
            portals: self.portals(),
            zones: self.each(|_, section| places::zone(section)),
            groups: self.each(|_, section| characters::group(section)),
            gatherings: self.each(|_, section| self.gathering(section)),
            area_count: self.context.names.all(Category::Area).len(),
            flee,
            layout: Arc::default(),
            expectations: Arc::default(),
            story: Story { sentences: self.sentences, ..story },
            needs: self.needs,
            numbers: self.numbers,
            calendar: self.calendar,
        }
    }

    /// Every entry's `game` table. Areas, links and stocks have nothing else, so they end here.
    fn game_data(&self) -> HashMap<(Category, u32), String> {
        let mut tables = HashMap::new();
        for &(_, category) in SECTIONS {
            for (index, entry) in (0..).zip(self.catalogue.entries(category)) {
                let section = self.catalogue.section(self.context, category, index);
                tables.extend(section.game_data().map(|text| ((category, index), text)));
                let former = entry.former_names(self.context.report);
                if !former.is_empty() {
                    section.note_all("was", former.keys().map(String::as_str));
                }
                if matches!(category, Category::Area | Category::Link | Category::Stock) {
                    section.finish();
                }
            }
        }
        tables
    }
}
