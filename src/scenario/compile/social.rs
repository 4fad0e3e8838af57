//! Interactions, and `[social]` with the examples that choose among them.

use super::{Compiler, phrases};
use crate::ids::*;
use crate::limits;
use crate::logic::{Formula, Scope};
use crate::network::{Example, Network};
use crate::scenario::read::{Bounds, Field, Section, takes};
use crate::scenario::tables::*;

const JOINT_KEYS: [&str; 6] =
    ["gossip", "accepted_when", "on_refused", "parts_for", "never_for", "never_within"];

/// What an entry of `[relationships]` is towards a stranger.
pub(super) fn relationship(section: &Section) -> f32 {
    section.single("start", 0.0, Bounds::LIKE)
}

/// The keys of an action that is done `together`.
pub(super) fn joint(section: &Section, scope: Scope) -> Option<Box<Joint>> {
    if !section.flag("together", false) {
        if let Some(key) = JOINT_KEYS.into_iter().filter(|key| section.has(key)).last() {
            section
                .conflict(&[key], format!("`{key}` is only for an action with `together = true`"));
        }
        return None;
    }
    let [never_for, never_within] =
        ["never_for", "never_within"].map(|key| name_words(section, key));
    let is_gossip = section.flag("gossip", true);
    Some(Box::new(Joint {
        is_gossip: section.has("gossip").then_some(is_gossip),
        accepted: phrases::condition(section, "accepted_when", scope),
        on_refused: phrases::effects(section, "on_refused", scope),
        parts_for: section.number("parts_for", 0.0, Bounds::DURATION),
        excluded_tags: named_by(section, &never_for),
        excluded_links: named_by(section, &never_within),
        never_for,
        never_within,
    }))
}

/// They need name nothing, so that a built-in file can speak of what a scenario may define.
fn name_words(section: &Section, key: &'static str) -> NameWords {
    takes!(section, key, Texts);
    let items = section.field(key).into_iter().flat_map(Field::items);
    let words: Vec<String> = items.filter_map(Field::name).collect();
    if !words.is_empty() {
        section.note_all(key, words.iter().map(String::as_str));
    }
    NameWords(words)
}

fn named_by<I: Id>(section: &Section, words: &NameWords) -> Vec<I> {
    let names = section.context.names;
    let effort = words.0.len() * names.all(I::CATEGORY).len() / 8;
    if words.0.is_empty() || !section.context.report.spend_budget(effort, section.span) {
        return Vec::new();
    }
    names.ids().filter(|id: &I| words.occur_in(names.of(*id))).collect()
}

/// An interaction as the one who is asked does it: all else is the asker's business.
pub(super) fn as_guest(own: &Offer) -> Offer {
    Offer {
        guards: Vec::new(),
        entry_guards: Vec::new(),
        has_hours: false,
        score: None,
        appeal: None,
        draws: Vec::new(),
        until: Until::Interrupted,
        on_start: Vec::new(),
        on_done: Vec::new(),
        transfers: Vec::new(),
        pays_at_start: false,
        is_rationed: false,
        participants: Vec::new(),
        cooldown: 0.0,
        task: None,
        work: None,
        noticed_as: None,
        noise: 0.0,
        ..own.clone()
    }
}

impl<'a> Compiler<'a> {
    pub(super) fn social(&self, section: &Section<'a>, offers: &Table<OfferId, Offer>) -> Social {
        let (scope, inputs, table) =
            (self.scope(&[]), section.table("inputs"), section.table("examples"));
        let names: Vec<_> = inputs.keys().into_keys().collect();
        let (partner, acquaintances) = self.social_parameters(section);
        let mut social = Social {
            partner,
            acquaintances,
            inputs: names.iter().map(|name| phrases::rule(&inputs, name, scope)).collect(),
            ..Social::default()
        };
        let mut written = Vec::new();
        for (action, name) in table.named::<ActionId>() {
            if offers[OfferId::at(action.position())].joint.is_none() {
                table.conflict(
                    &[name],
                    format!(
                        "`{name}` is no interaction, so [social] cannot choose it; add \
                         `together = true` to the action"
                    ),
                );
            }
            let items = table.fields(name).flat_map(Field::items);
            written.extend(items.map(|item| (item, social.outputs.len())));
            social.outputs.push(action);
        }
        section.finish();
        if names.len().max(social.outputs.len()) > limits::NETWORK_WIDTH
            || written.len() > limits::EXAMPLES
        {
            let (width, examples) = (limits::NETWORK_WIDTH, limits::EXAMPLES);
            let message = format!(
                "[social] may have {width} inputs, and {examples} examples of {width} interactions, at most"
            );
            section.conflict(&["examples", "inputs"], message);
            return social;
        }
        let example =
            |(number, &(item, answer)): (usize, _)| (situation(item, number, &names), answer);
        let examples: Vec<Example> = written.iter().enumerate().map(example).collect();
        if !examples.is_empty() && self.context.report.faults() == 0 {
            let network = Network::fit(names.len(), social.outputs.len(), &examples);
            self.warn_of_misfits(&network, &social.outputs, &examples, &written);
            social.network = Some(network);
        }
        social
    }

    /// `partner` and `acquaintances`, which can be read without fitting the network.
    pub(super) fn social_parameters(&self, section: &Section<'a>) -> (Option<Formula>, usize) {
        let most = Bounds::COUNT.at_most(limits::ACQUAINTANCES as f64);
        let partner = phrases::formula(section, "partner", Some(1.0), self.scope(&[]));
        (partner, section.number("acquaintances", 16.0, most) as usize)
    }

    fn warn_of_misfits(
        &self,
        network: &Network,
        outputs: &[ActionId],
        examples: &[Example],
        written: &[(Field, usize)],
    ) {
        /// An example that is near a boundary is no fault, so only one that is all but ignored is told.
        const IGNORED: f32 = 0.1;
        let mut chances = vec![0.0; outputs.len()];
        for ((situation, answer), (field, _)) in examples.iter().zip(written) {
            network.judge(situation, &mut chances);
            if chances[*answer] < IGNORED.min(0.5 / outputs.len() as f32) {
                let name = self.context.names.of(outputs[*answer]);
                let message = format!(
                    "other examples outweigh this one, so `{name}` will seldom be chosen here; \
                     add more like it, or an input that tells them apart"
                );
                self.context.report.warning(field.node.span, message);
            }
        }
    }
}

/// An input that an example leaves out is zero. Its numbers are too many to be parameters.
fn situation<'a>(item: Field<'a, '_>, number: usize, inputs: &[&'a str]) -> Vec<f32> {
    item.expect(|node| node.is_table().then_some(()), "a table such as { liking = 0.5 }");
    let section = item.section(&number.to_string());
    let read = |name: &&'a str| section.peek_number(name, Bounds::COORDINATE).unwrap_or(0.0) as f32;
    let values: Vec<f32> = inputs.iter().map(read).collect();
    section.note("situation", values.iter().flat_map(|it| it.to_le_bytes()).collect::<Vec<_>>());
    section.finish();
    values
}
