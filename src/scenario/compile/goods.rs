//! Stocks, and the ways in which actions use, make and move them.

use super::phrases;
use crate::ids::{ActionId, StockId};
use crate::limits;
use crate::logic::{Scope, Subject};
use crate::scenario::read::{Bounds, Section};
use crate::scenario::{Draw, Offer, StockTerms, Transfer};

const GOODS: Bounds = Bounds::AMOUNT.at_least(1.0).whole();

/// The `stock` of an object, character or group, in order of id.
pub(super) fn stocks(holder: &Section) -> Vec<StockTerms> {
    let table = holder.table("stock");
    table.named().into_iter().map(|(id, name)| stock(id, &table.table_or(name, "start"))).collect()
}

fn stock(stock: StockId, section: &Section) -> StockTerms {
    let refill = section.number("refill", 0.0, Bounds::AMOUNT);
    let max = section.peek_number("max", Bounds::AMOUNT);
    let start = section.peek_number("start", Bounds::AMOUNT).or(max).unwrap_or(0.0);
    let max = max.unwrap_or(if refill > 0.0 { start } else { limits::AMOUNT });
    // Each is the other's default, so both are recorded as if written.
    section.record("start", start, None, Bounds::AMOUNT);
    section.record("max", max, None, Bounds::AMOUNT);
    section.finish();
    if start > max {
        section.conflict(&["start"], format!("`start` ({start}) cannot be above `max` ({max})"));
    }
    StockTerms { stock, start, max, refill }
}

/// Adds what `member` uses. A compromise's own rate replaces those of its members.
pub(super) fn add_draws(offer: &mut Offer, member: ActionId, section: &Section) {
    for (stock, rate) in section.amounts("uses", Bounds::FACTOR) {
        let mut draw = Draw { stock, member, per_second: rate as f32 };
        if member == offer.action && offer.compromise_threshold.is_some() {
            draw.member =
                offer.draws.iter().find(|it| it.stock == stock).map_or(member, |it| it.member);
            offer.draws.retain(|it| it.stock != stock);
        }
        // A rate of zero is how an offer does without a stock that its action uses.
        offer.draws.extend(Some(draw).filter(|draw| draw.per_second > 0.0));
    }
}

/// What is used up, then what is moved, then what is made.
pub(super) fn transfers(section: &Section, scope: Scope) -> Vec<Transfer> {
    let between = |from, to| move |(stock, amount)| Transfer { stock, amount, from, to };
    let costs = section.amounts("costs", GOODS).into_iter();
    let mut transfers: Vec<_> = costs.map(between(Some(Subject::Agent), None)).collect();
    for (number, item) in (1..).zip(section.field("moves").into_iter().flat_map(|it| it.items())) {
        if item.node.is_table() {
            transfers.extend(moves(&item.section(&number.to_string()), scope));
        } else {
            item.mismatch(r#"a table such as { coins = 2, from = "self", to = "owner" }"#);
        }
    }
    let gives = section.amounts("gives", GOODS).into_iter();
    transfers.extend(gives.map(between(None, Some(Subject::Agent))));
    transfers
}

fn moves(section: &Section, scope: Scope) -> Vec<Transfer> {
    let [from, to] = ["from", "to"].map(|key| phrases::subject(section, key, scope));
    let mut transfers = Vec::new();
    for (name, node) in section.keys() {
        // Text under another key is a typo for one of the two ends, and is left to `finish`.
        if !matches!(name, "from" | "to") && node.text().is_none() {
            let goods =
                section.context.find(name, node.key).zip(section.optional_number(name, GOODS));
            transfers.extend(goods.map(|(stock, amount)| Transfer { stock, amount, from, to }));
        }
    }
    section.finish();
    if transfers.is_empty() {
        section.conflict(&[], "this moves nothing; add an amount, such as `coins = 2`");
    } else if from == to {
        section.conflict(&["to"], "`from` and `to` are the same");
    }
    transfers.sort_by_key(|transfer| transfer.stock);
    transfers
}
