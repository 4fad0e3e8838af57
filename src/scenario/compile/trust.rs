//! `[trust]`, and which way each need, emotion and number is `better`.

use super::Compiler;
use crate::ids::*;
use crate::logic::{Subject, Variable};
use crate::scenario::read::{Bounds, Section};
use crate::scenario::tables::*;

const WAYS: &[(&str, f64)] = &[("higher", 1.0), ("lower", -1.0), ("neither", 0.0)];

/// The position of the level that `key` names.
pub(super) fn level<'a>(section: &Section<'a>, key: &'a str, default: u8) -> u8 {
    section.keyword(key, &TRUST_LEVELS.into_iter().zip(0..).collect::<Vec<_>>(), default)
}

impl<'a> Compiler<'a> {
    pub(super) fn trust(&self, root: &Section<'a>, stakes: Vec<(Variable, f64)>) -> TrustSettings {
        let usual = TrustSettings { stakes, ..TrustSettings::default() };
        // A scenario that has nothing to do with trust is spared these parameters.
        if !root.has("trust") && self.sentences.is_empty() {
            return usual;
        }
        let section = root.table("trust");
        let [accepts, holds_for] = ["accepts", "holds_for"].map(|key| section.table(key));
        let settings = TrustSettings {
            start: level(&section, "start", usual.start),
            accepts: std::array::from_fn(|at| {
                accepts.single(TRUST_LEVELS[at], TrustSettings::ACCEPTS[at], Bounds::SHARE)
            }),
            holds_for: TRUST_LEVELS
                .map(|level| holds_for.number(level, 1.0, Bounds::COUNT.at_most(100.0)) as u8),
            notable: section.single("notable", 0.2, Bounds::SHARE),
            ..usual
        };
        [accepts, holds_for, section].iter().for_each(Section::finish);
        settings
    }

    pub(super) fn stakes(&self) -> Vec<(Variable, f64)> {
        let (names, own) = (self.context.names, Subject::Agent);
        let way = |section: &Section, usual| section.keyword("better", WAYS, usual);
        let needs = names.ids().map(|id| (Variable::Need(own, id), way(&self.section(id), -1.0)));
        let emotions =
            names.ids().map(|id| (Variable::Emotion(own, id), way(&self.section(id), 0.0)));
        let numbers = names.ids().map(|id: NumberId| {
            let section = self.section(id);
            let most = section.optional_number("out_of", Bounds::AMOUNT.above_zero());
            (self.scope(&[]).number(own, id), way(&section, 0.0) / most.unwrap_or(1.0))
        });
        needs.chain(emotions).chain(numbers).filter(|(_, way)| *way != 0.0).collect()
    }
}
