//! `[facts]`, `words` and `known`, and what characters and spawns begin by believing.

use std::collections::HashMap;

use super::{Compiler, trust};
use crate::ids::*;
use crate::limits;
use crate::logic::{
    self, Experience, Filler, Place, Scope, Sentence, Sentences, Statement, Subject,
};
use crate::names::Names;
use crate::scenario::read::{Bounds, Field, Section};
use crate::scenario::tables::*;

const EXPERIENCES: &[(&str, Option<Experience>)] =
    &[("noticing", Some(Experience::Noticing)), ("failing", Some(Experience::Failing))];

impl<'a> Compiler<'a> {
    pub(super) fn sentences(&self) -> Sentences {
        let mut seen = HashMap::new();
        Sentences::new(self.each(|id: FactId, section| {
            let (name, report) = (self.context.names.of(id), self.context.report);
            let parts = logic::sentence_parts(name).map_err(|it| report.error(section.span, it));
            section.allow(&["matters", "secret", "distorts", "on_learned"]);
            let sentence = Sentence {
                parts: parts.unwrap_or_default(),
                lasts: belief_lasts(section),
                is_static: section.flag("static", false),
                is_hidden: section.flag("hidden", false),
                believed_on: section.keyword("believed_on", EXPERIENCES, None),
            };
            if let Some(twin) = seen.insert(sentence.wording().collect::<Vec<_>>(), name) {
                section.conflict(
                    &[],
                    format!(
                        "this reads the same as the fact `{twin}`, so a condition could not tell \
                     them apart; remove one, or change its words"
                    ),
                );
            } else if id.position() == limits::SENTENCES {
                section.conflict(&[], format!("there may be {} facts at most", limits::SENTENCES));
            } else if sentence.is_hidden && sentence.blanks() == 0 {
                section.conflict(
                    &["hidden"],
                    "a hidden fact needs a blank for the thing that an agent must see to \
                     learn it, as in \"?thing is broken\"",
                );
            } else if sentence.believed_on.is_some() && sentence.blanks() > 1 {
                section.conflict(
                    &["believed_on"],
                    "`believed_on` fills one blank at most, with the target, and this fact \
                     has more; give it a single blank, as in \"?door is stuck\"",
                );
            }
            sentence
        }))
    }

    pub(super) fn story(&self, root: &Section<'a>) -> Story {
        // Each word is declared by now; this only reports an item that is no name.
        root.fields("words").flat_map(Field::items).for_each(|item| drop(item.name()));
        let is_hidden = |id: &FactId| self.sentences[*id].is_hidden;
        let names = self.context.names;
        let words_for = |category| names.all(category).iter().map(|name| names.find(name));
        let cues = self.each(|_, section| self.cue(section));
        let announced = super::plans::announced(&cues);
        Story {
            sentences: Sentences::default(),
            hidden: self.sentences.ids().filter(is_hidden).collect(),
            words: self.context.names.ids().map(|word| self.meaning(word)).collect(),
            zone_words: words_for(Category::Zone).collect(),
            area_words: words_for(Category::Area).collect(),
            truths: statements(root, "known", root.fields("known"), self.scope(&[]), false),
            plans: self.each(|_, section| self.plan(section, &announced)),
            cues,
            trust: self.trust(root, self.stakes()),
        }
    }

    fn meaning(&self, word: WordId) -> Meaning {
        let (names, name) = (self.context.names, self.context.names.of(word));
        Meaning {
            name: name.into(),
            placed: None,
            place: names.find(name).map(Place::Zone).or(names.find(name).map(Place::Area)),
            tag: names.find(name),
            group: names.find(name),
        }
    }
}

pub(super) fn belief_lasts(fact: &Section) -> Option<f64> {
    fact.optional_number("lasts", Bounds::PERIOD_OR_NEVER)
}

/// Lets the names in the layout stand for what they name.
pub(super) fn name_placed(tables: &mut Tables, names: &Names) {
    let (layout, words) = (&tables.layout, &mut tables.story.words);
    let objects = layout.objects.iter().enumerate().map(|(at, it)| (&it.name, Placed::Object(at)));
    let agents = layout.agents.iter().enumerate().filter(|(_, it)| it.first_number.is_none());
    for (name, placed) in objects.chain(agents.map(|(at, it)| (&it.name, Placed::Agent(at, 0)))) {
        names.find::<WordId>(name).inspect(|word| words[*word].placed = Some(placed));
    }
}

/// The keys that characters and spawns both take.
pub(super) fn initial_beliefs(section: &Section, scope: Scope) -> InitialBeliefs {
    let (trusts, goal) = (section.table("trusts"), section.field("goal"));
    if let Some(goal) = goal.filter(|goal| goal.node.is_list()) {
        goal.mismatch("one goal");
    }
    let level = |(word, name)| (word, trust::level(&trusts, name, u8::MAX));
    InitialBeliefs {
        beliefs: statements(section, "believes", section.fields("believes"), scope, true),
        goal: statements(section, "goal", goal.into_iter(), scope, true).pop(),
        trusts: trusts.named().into_iter().map(level).collect(),
    }
}

fn statements<'a: 's, 's>(
    section: &Section,
    key: &str,
    fields: impl Iterator<Item = Field<'a, 's>>,
    scope: Scope,
    has_self: bool,
) -> Vec<Statement> {
    let is_unknown = |filler: &Filler| matches!(filler, Filler::Subject(it) if !has_self || *it != Subject::Agent);
    let read = |item: Field| {
        let parsed = item.phrase(logic::statement, scope)?;
        if parsed.0.fillers.iter().flatten().any(is_unknown) {
            item.error(
                "this fact holds from the start, when there is no `target` or other subject \
                 yet, so it must name what it speaks of, as in \"pump is broken\"",
            );
        }
        Some(parsed)
    };
    let limit = if has_self { limits::BELIEFS } else { limits::FACTS };
    let mut items = fields.flat_map(Field::items);
    let (statements, wordings): (_, Vec<_>) = items.by_ref().take(limit).filter_map(read).unzip();
    if let Some(extra) = items.next() {
        extra.error(format!("`{key}` may list {limit} facts at most"));
    }
    if !wordings.is_empty() {
        section.note_all(key, wordings.iter().map(String::as_str));
    }
    statements
}
