//! `with`: the further objects that an action claims.

use super::{Compiler, phrases};
use crate::ids::TagId;
use crate::limits;
use crate::logic::Scope;
use crate::scenario::Participant;
use crate::scenario::read::{Bounds, Node, Section};

impl<'a> Compiler<'a> {
    /// The names by which formulas know them, and the participants.
    pub(super) fn participants(&self, section: &Section<'a>) -> (Vec<&'a str>, Vec<Participant>) {
        if !section.has("with") {
            return Default::default();
        }
        let with = section.table("with");
        let names: Vec<_> = with.keys().into_keys().collect();
        section.note_all("with", names.iter().copied());
        if names.len() > limits::PARTICIPANTS {
            let message =
                format!("an action may have {} participants at most", limits::PARTICIPANTS);
            self.context.report.error(with.span, message);
        }
        let participant = |(position, &name)| {
            self.participant(name, &with.table_or(name, "is"), self.scope(&names[..=position]))
        };
        let participants =
            names.iter().take(limits::PARTICIPANTS).enumerate().map(participant).collect();
        (names, participants)
    }

    fn participant(&self, name: &str, section: &Section<'a>, scope: Scope) -> Participant {
        if let Some(flaw) = Node::flaw_in_name(name) {
            self.context.report.error(section.span, flaw);
        } else if ["self", "target", "owner"].iter().any(|word| word.eq_ignore_ascii_case(name)) {
            self.context.report.error(
                section.span,
                format!(
                    "a participant cannot be called `{name}`, since that word is built in; \
                     choose another name"
                ),
            );
        }
        let tag = match section.field("is") {
            Some(field) => field.find(),
            None if section.report_typo_for("is") => None,
            None => self.context.find(name, section.span),
        };
        let kinds = tag.map_or(&[][..], |tag: TagId| &self.kinds_by_tag[tag]);
        if let Some(tag) = tag.map(|tag| self.context.names.of(tag)) {
            section.note("is", tag);
            if kinds.is_empty() {
                section.conflict(
                    &["is"],
                    format!(
                        "no kind of object has the tag `{tag}`, and a participant must be an \
                     object; name a kind of object, or add `{tag}` to the `tags` of one"
                    ),
                );
            }
        }
        let has_room = self.context.report.spend_budget(kinds.len() / 8, section.span);
        let participant = Participant {
            name: name.into(),
            kinds: if has_room { kinds.to_vec() } else { Vec::new() },
            guard: phrases::guard(section, scope),
            visit: section.flag("visit", true),
            carry: section.flag("carry", false),
            step: section.id("step"),
            lasts: section.single("lasts", 0.0, Bounds::DURATION),
        };
        section.finish();
        if participant.carry && !participant.visit {
            section.conflict(
                &["carry"],
                "the agent cannot `carry` what it does not `visit`; remove `carry = true` or \
                 `visit = false`",
            );
        }
        participant
    }
}
