//! `combines`: actions that do several others at once.

use super::Compiler;
use crate::ids::ActionId;
use crate::scenario::Offer;
use crate::scenario::read::{Bounds, Field, Section};
use crate::sorting::CompactSort;

/// An action that a compromise combines.
pub(super) type Member<'a> = (ActionId, Section<'a>);

impl<'a> Compiler<'a> {
    pub(super) fn members(&self, section: &Section<'a>) -> Vec<Member<'a>> {
        let Some(field) = section.field("combines") else { return Vec::new() };
        let mut members: Vec<_> = field.items().filter_map(|item| self.member(item)).collect();
        members.compact_sort_by_key(|&(id, _)| id);
        members.dedup_by_key(|&mut (id, _)| id);
        section.note_set("combines", members.iter().map(|&(id, _)| id).collect());
        if members.len() < 2 {
            section.conflict(&["combines"], "`combines` needs two or more different actions");
        }
        members
    }

    fn member(&self, item: Field) -> Option<Member<'a>> {
        let id = item.find()?;
        let (name, section) = (self.context.names.of(id), self.section(id));
        let flaw = if section.has("combines") {
            "is a compromise itself, and `combines` allows neither nesting nor a cycle; \
                 list the actions that it combines in its place"
        } else if section.has("with") {
            "has participants (`with`), so it cannot be part of a compromise; take it out \
                 of `combines`"
        } else if !satisfies_needs(&section) {
            "satisfies no need, so it cannot be part of a compromise; give it \
                 `satisfies`, or take it out of `combines`"
        } else {
            return Some((id, section));
        };
        // Its own errors come first: they may be the cause.
        if section.is_error_free() && !section.report_typo_for("satisfies") {
            item.error(format!("`{name}` {flaw}"));
        } else {
            self.context.report.count_fault();
        }
        None
    }

    /// Leaves one relief for each need, and lets the compromise's own keys adjust its members'.
    pub(super) fn merge_reliefs(
        &self,
        offer: &mut Offer,
        section: &Section<'a>,
        members: &[Member],
        lasts: f64,
    ) {
        let names = self.context.names;
        // Where members share a need their falls add up, and the strongest speaks for it.
        offer.reliefs.compact_sort_by(|a, b| a.need.cmp(&b.need).then(b.fall.total_cmp(&a.fall)));
        offer.reliefs.dedup_by(|weaker, kept| {
            let same = weaker.need == kept.need;
            kept.fall += if same { weaker.fall } else { 0.0 };
            same
        });
        for own in self.reliefs(offer.action, section, lasts) {
            match offer.reliefs.binary_search_by_key(&own.need, |relief| relief.need) {
                Ok(position) => offer.reliefs[position].fall = own.fall,
                Err(_) => {
                    let message = format!(
                        "no member of this compromise satisfies `{}`; add an action that \
                             does to `combines`, or take the need out of `satisfies`",
                        names.of(own.need)
                    );
                    section.conflict(&["satisfies"], message);
                }
            }
        }
        if let Some(threshold) = section.optional_number("threshold", Bounds::SHARE) {
            offer.reliefs.iter_mut().for_each(|relief| relief.threshold = threshold as f32);
        }
        let serves = |member| offer.reliefs.iter().any(|relief| relief.member == member);
        if let Some(&(member, _)) = members.iter().find(|&&(member, _)| !serves(member)) {
            let name = names.of(member);
            let message = format!(
                "`{name}` serves no need better than the other members do, so it adds \
                 nothing; take it out of `combines`"
            );
            section.conflict(&["combines"], message);
        }
    }
}

pub(super) fn satisfies_needs(section: &Section) -> bool {
    let mut fields = section.fields("satisfies");
    fields.any(|field| !field.node.is_table() || field.node.pairs().next().is_some())
}
