//! `[emotions]`.

use crate::ids::Category;
use crate::names::hint;
use crate::scenario::read::{Bounds, Section};
use crate::scenario::tables::*;

const STIRS: [(&str, Stir); 3] =
    [("success", Stir::Success), ("setback", Stir::Setback), ("interruption", Stir::Interruption)];

pub(super) fn is_signed(section: &Section) -> bool {
    section.flag("signed", false)
}

pub(super) fn emotion(section: &Section) -> Emotion {
    let least = if is_signed(section) { -1.0 } else { 0.0 };
    let calm = Spread { low: 0.0, high: 0.0 };
    let modulates = section.table("modulates");
    let gives_up_for = section.number("gives_up_for", 600.0, Bounds::DURATION);
    let emotion = Emotion {
        temperament: section.spread("temperament", Some(calm), Bounds::new(least, 1.0)),
        least: least as f32,
        fade: (1.0 / section.number("fades_in", 600.0, Bounds::PERIOD_OR_NEVER)) as f32,
        spreads: section.single("spreads", 0.0, Bounds::SHARE),
        stirred_by: stirs(&section.table("stirred_by")),
        modulates: Modulation(
            Modulation::KEYS.map(|key| modulates.single(key, 0.0, Bounds::new(-1.0, 10.0))),
        ),
        rates: super::needs::rates(section),
        gives_up: (section.optional_number("gives_up_at", Bounds::SHARE))
            .map(|level| (level as f32, gives_up_for)),
    };
    modulates.finish();
    section.allow(&["better"]);
    emotion
}

fn stirs(table: &Section) -> Vec<(Stir, f32)> {
    let (names, mut stirs) = (table.context.names, Vec::new());
    for (name, node) in table.keys() {
        let word = STIRS.iter().find(|(word, _)| *word == name).map(|(_, stir)| *stir);
        let Some(stir) = names.find(name).map(Stir::Danger).or(word) else {
            let dangers = names.all(Category::DangerKind).iter().map(String::as_str);
            let hint = hint(name, dangers.chain(STIRS.map(|(word, _)| word)));
            let message = format!(
                "`{name}` cannot stir an emotion; name one of the [dangers], or write \
                 `success`, `setback` or `interruption`"
            );
            table.context.report.error(node.key, message + &hint);
            continue;
        };
        stirs.extend(table.optional_number(name, Bounds::LIKE).map(|amount| (stir, amount as f32)));
    }
    stirs
}
