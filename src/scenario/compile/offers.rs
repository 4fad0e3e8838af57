//! `offers`: which actions an object, slot or character has to give, and on what terms.

use indexmap::IndexMap;

use super::Compiler;
use super::catalogue::ENTRY_KEYS;
use crate::ids::{ActionId, Position, Table};
use crate::scenario::read::{Field, Section, Span, takes};
use crate::scenario::{Offer, OfferId, StockTerms};

/// The word before the name of an offer that is taken away.
const WITHDRAWS: &str = "not";

/// Offers by action, each with the place where it is written.
pub(super) type Listed = IndexMap<ActionId, (Offer, Span)>;

impl<'a> Compiler<'a> {
    /// The offers of all layers, over those `inherited`. A higher layer's offer of an action replaces
    /// a lower one's, and `"not ACTION"` takes it away.
    pub(super) fn listed(
        &self,
        section: &Section<'a>,
        mut inherited: Listed,
        offers: &Table<OfferId, Offer>,
    ) -> Listed {
        let mut items = IndexMap::new();
        for field in section.fields("offers") {
            let mut of_layer = IndexMap::new();
            for item in field.items() {
                if let Some(name) = self.withdrawn_name(item) {
                    let Some(action) = self.context.find::<ActionId>(&name, item.node.span) else {
                        continue;
                    };
                    let was_inherited = inherited.shift_remove(&action).is_some();
                    if items.shift_remove(&action).is_none() && !was_inherited {
                        let message = format!(
                            "no offer of `{name}` is inherited, so none is taken away; \
                                 remove this item, or check `extends`"
                        );
                        self.context.report.warning(item.node.span, message);
                    }
                    section.note(&format!("offers not {name}"), []);
                } else if let Some(action) = offered_action(item)
                    && of_layer.insert(action, item).is_some()
                {
                    item.error(format!("`{}` is offered twice", self.context.names.of(action)));
                }
            }
            items.extend(of_layer);
        }
        if !items.is_empty() {
            section.note_all("offers", items.keys().map(|&action| self.context.names.of(action)));
        }
        let offer = |(action, item): (ActionId, Field<'a, '_>)| {
            // The actions' own terms come first in the table, in order of id.
            let (own, span) = (&offers[OfferId::at(action.position())], item.node.span);
            self.context.report.spend_budget(size(own), span).then(|| {
                let is_changed = item.node.pairs().nth(1).is_some();
                (action, (if is_changed { self.changed(action, item) } else { own.clone() }, span))
            })
        };
        inherited.extend(items.into_iter().map_while(offer));
        inherited
    }

    /// What follows `not`, unless an action has the whole text as its name.
    fn withdrawn_name(&self, item: Field) -> Option<String> {
        let text = item.node.name().ok()?;
        let (first, rest) = text.split_once(' ')?;
        let is_action = self.context.names.find::<ActionId>(&text).is_some();
        (first.eq_ignore_ascii_case(WITHDRAWS) && !is_action).then(|| rest.trim().into())
    }

    fn changed(&self, action: ActionId, item: Field<'a, '_>) -> Offer {
        let (changes, base) = (item.section(self.context.names.of(action)), self.section(action));
        let section = changes.over(&base);
        section.allow(&["action"]);
        for &key in ENTRY_KEYS.iter().chain(&[
            "anywhere",
            "together",
            "alongside",
            "work",
            "crew",
            "oldest_first",
        ]) {
            section.allow(&[key]);
            takes!(section, key, Nothing);
            if let Some(field) = changes.field(key) {
                let message = format!(
                    "`{key}` belongs to the action itself, not to an offer of it; move it \
                         to the action's entry under [actions]"
                );
                self.context.report.error(field.node.key, message);
            }
        }
        self.read_offer(action, &section, &[&base, &changes])
    }

    /// Enters an offer in the table, once it is sure that `holder` has the `stocks` which it uses.
    pub(super) fn publish(
        &self,
        (offer, span): (Offer, Span),
        holder: &str,
        stocks: Option<&[StockTerms]>,
        offers: &mut Table<OfferId, Offer>,
    ) -> OfferId {
        let lacks = |stock| {
            stocks.is_some_and(|it| it.binary_search_by_key(&stock, |it| it.stock).is_err())
        };
        if let Some(draw) = offer.draws.iter().find(|draw| lacks(draw.stock)) {
            let (action, stock) =
                (self.context.names.of(offer.action), self.context.names.of(draw.stock));
            let message = format!(
                "`{action}` uses `{stock}`, but `{holder}` has no such stock; \
                 give it one, as in `stock.{stock} = 100`"
            );
            self.context.report.error(span, message);
        }
        offers.push(offer)
    }
}

fn offered_action(item: Field) -> Option<ActionId> {
    if !item.node.is_table() {
        return item.find();
    }
    let section = item.section("");
    if !section.has("action") && !section.report_typo_for("action") {
        item.error(r#"an offer needs an `action`, as in { action = "sleep", lasts = "6h" }"#);
    }
    section.field("action")?.find()
}

/// Roughly how many values a copy of the offer holds.
pub(super) fn size(offer: &Offer) -> usize {
    let parts = offer.participants.iter();
    let guards = offer
        .guards
        .iter()
        .chain(&offer.entry_guards)
        .chain(parts.clone().flat_map(|it| &it.guard));
    let lists = [
        offer.reliefs.len() + offer.raises.len() + offer.draws.len() + offer.then.len(),
        offer.rates.len()
            + offer.transfers.len()
            + 4 * (offer.on_start.len() + offer.on_done.len()),
        guards.map(|guard| guard.text.len() / 2).sum(),
        parts.map(|participant| participant.kinds.len() / 8).sum(),
    ];
    16 + lists.iter().sum::<usize>()
}
