//! Stocks, and the ways in which actions use, make and move them.

use super::declarations::MOVE_KEYS;
use super::phrases;
use crate::ids::{ActionId, StockId};
use crate::limits;
use crate::logic::{self, Scope, Subject};
use crate::scenario::read::{Bounds, Section, takes};
use crate::scenario::{Amount, Draw, Offer, StockTerms, Transfer};
use crate::sorting::CompactSort;

const GOODS: Bounds = Bounds::AMOUNT.at_least(1.0).whole();

/// The `stock` of an object, character or group, in order of id.
pub(super) fn stocks(holder: &Section) -> Vec<StockTerms> {
    let table = holder.table("stock");
    table.named().into_iter().map(|(id, name)| stock(id, &table.table_or(name, "start"))).collect()
}

fn stock(stock: StockId, section: &Section) -> StockTerms {
    let refill = section.number("refill", 0.0, Bounds::AMOUNT.per_second());
    let decays = section.optional_number("decays", Bounds::AMOUNT.per_second()).unwrap_or(0.0);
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
    StockTerms { stock, start, max, refill: refill - decays }
}

/// Adds what `member` uses. A compromise's own rate replaces those of its members.
pub(super) fn add_draws(offer: &mut Offer, member: ActionId, section: &Section) {
    for (stock, rate) in section.amounts("uses", Bounds::FACTOR.per_second()) {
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
    let costs = amounts(section, "costs", scope).into_iter();
    let mut transfers: Vec<_> = costs.map(between(Some(Subject::Agent), None)).collect();
    for (number, item) in (1..).zip(section.field("moves").into_iter().flat_map(|it| it.items())) {
        if item.node.is_table() {
            transfers.extend(moves(&item.section(&number.to_string()), scope));
        } else {
            item.mismatch(r#"a table such as { coins = 2, from = "self", to = "owner" }"#);
        }
    }
    let gives = amounts(section, "gives", scope).into_iter();
    transfers.extend(gives.map(between(None, Some(Subject::Agent))));
    transfers
}

fn amounts(section: &Section, key: &'static str, scope: Scope) -> Vec<(StockId, Amount)> {
    if !section.has(key) {
        return Vec::new();
    }
    let table = section.table(key);
    let read = |(stock, name)| Some((stock, amount(&table, name, scope)?));
    table.named().into_iter().filter_map(read).collect()
}

fn amount<'a>(table: &Section<'a>, name: &'a str, scope: Scope) -> Option<Amount> {
    takes!(table, name, Text);
    match table.field(name).filter(|field| phrases::is_formula(field.node, scope)) {
        Some(field) => {
            let (formula, wording) = field.phrase(logic::goods, scope)?;
            table.note(name, wording);
            Some(Amount::Formula(formula))
        }
        None => table.optional_number(name, GOODS).map(Amount::Fixed),
    }
}

fn moves(section: &Section, scope: Scope) -> Vec<Transfer> {
    let is_used_up = section.field("to").is_some_and(|to| to.is_keyword("nobody"));
    let from = phrases::subject(section, "from", scope);
    let to = if is_used_up {
        section.note("to", "nobody");
        None
    } else {
        phrases::subject(section, "to", scope)
    };
    let (mut transfers, names) = (Vec::new(), section.context.names);
    for (name, node) in section.keys().into_iter().filter(|(name, _)| !MOVE_KEYS.contains(name)) {
        // Text under any other key is a typo for one of the two ends, and is left to `finish`.
        if node.text().is_none() || names.find::<StockId>(name).is_some() {
            let goods = section.context.find(name, node.key).zip(amount(section, name, scope));
            transfers.extend(goods.map(|(stock, amount)| Transfer { stock, amount, from, to }));
        }
    }
    match (section.optional_number("up_to", GOODS), section.ids("of")) {
        (Some(_), _) if !transfers.is_empty() => {
            section.conflict(
                &["up_to"],
                "`up_to` is for all goods together, so it cannot stand beside fixed amounts; \
                 name the goods in `of`, as in `up_to = 10, of = [\"wood\", \"stone\"]`",
            );
        }
        (Some(_), _) if is_used_up => {
            section.conflict(&["up_to"], "a load needs somebody to take it; to use goods up, give amounts such as `meals = 1`");
        }
        (Some(most), stocks) => {
            let stocks = stocks.unwrap_or_else(|| names.ids().collect());
            let has_room = section.context.report.spend_budget(stocks.len(), section.span);
            let load = |stock| Transfer { stock, amount: Amount::UpTo(most), from, to };
            transfers.extend(stocks.into_iter().filter(|_| has_room).map(load));
        }
        (None, Some(_)) => section.conflict(
            &["of"],
            "`of` names the goods but no amount; say how much of these to move with `up_to`, \
             as in `up_to = 10`",
        ),
        (None, None) => {}
    }
    section.finish();
    if transfers.is_empty() {
        section.conflict(&[], "this moves nothing; add an amount, such as `coins = 2`");
    } else if from == to {
        section.conflict(
            &["to"],
            "`from` and `to` are the same, so nothing would move; name two sides, as in `from \
             = \"self\", to = \"target\"`",
        );
    }
    transfers.compact_sort_by_key(|transfer| transfer.stock);
    transfers
}
