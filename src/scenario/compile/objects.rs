//! `[objects]`, with their slots and tags.

use super::offers::{Listed, size};
use super::{Compiler, goods, ground, numbers, phrases};
use crate::geometry::Vec3;
use crate::ids::*;
use crate::limits;
use crate::logic::Scope;
use crate::scenario::read::{Bounds, Section};
use crate::scenario::tables::*;
use crate::sorting::CompactSort;

/// How many share a path, unless its `slots` say otherwise.
const PATROLLERS: usize = 32;

/// Whether a slot is claimed on arrival.
const CLAIMS: &[(&str, bool)] = &[("choice", false), ("arrival", true)];

impl<'a> Compiler<'a> {
    pub(super) fn object(
        &self,
        id: ObjectKindId,
        section: &Section<'a>,
        offers: &mut Table<OfferId, Offer>,
    ) -> ObjectKind {
        let lure = section.table("lure");
        let (properties, trends) = numbers::properties(section);
        let mut kind = ObjectKind {
            tags: self.tags(id, section),
            slots: Vec::new(),
            offers: Vec::new(),
            stocks: goods::stocks(section),
            properties,
            trends,
            hidden: section.flag("hidden", false),
            lure_range: lure.single("range", 2.0, Bounds::new(0.0, limits::LURE_METRES.into())),
            lure_strength: lure.single("strength", 1.0, Bounds::FACTOR),
            queue: section.number("queue", 0.0, Bounds::COUNT.at_least(0.0)) as u32,
            path: section.points("path"),
            has_usual_queue: !section.has("queue"),
            make_way: phrases::condition(
                section,
                "make_way",
                Scope { agents_are_targets: true, ..self.scope(&[]) },
            ),
        };
        if !kind.has_usual_queue && kind.queue == 0 {
            section.note("no queue", []);
        }
        if kind.path.len() > limits::SEATS {
            section
                .conflict(&["path"], format!("a path may have {} points at most", limits::SEATS));
        }
        lure.finish();
        section.allow(&["offers", "slots", "seats", "claim", "public", "limit"]);
        section.finish();
        let known_stocks = section.is_error_free().then_some(&kind.stocks[..]);
        for (position, (slot, listed)) in (0..=u8::MAX).zip(self.slots(section, offers)) {
            kind.slots.push(slot);
            for (mut offer, span) in listed.into_values() {
                offer.provider = Provider::Object(id, position);
                let name = self.context.names.of(id);
                kind.offers.push(self.publish((offer, span), name, known_stocks, offers));
            }
        }
        note_awaited_slots(&mut kind, offers);
        kind
    }

    /// The slots, at least one, each with all that is offered there.
    fn slots(&self, object: &Section<'a>, offers: &Table<OfferId, Offer>) -> Vec<(Slot, Listed)> {
        let claimed_on_arrival = object.keyword("claim", CLAIMS, false);
        let public = object.flag("public", false);
        let mut everywhere = self.listed(object, Listed::new(), offers);
        if !object.field("slots").is_some_and(|field| field.node.is_table()) {
            let seats = ground::seats(object, "seats");
            let crew =
                everywhere.values().map(|(offer, _)| offer.crew as usize).fold(1, usize::max);
            let usual = if object.has("path") { PATROLLERS } else { seats.len().max(crew) };
            let count = object.number("slots", usual as f64, Bounds::COUNT) as u32;
            everywhere.values_mut().for_each(|(offer, _)| offer.public |= public);
            let (offset, facing) = (Vec3::ZERO, Vec3::ZERO);
            return vec![(
                Slot {
                    name: None,
                    count,
                    offset,
                    facing,
                    seats,
                    claimed_on_arrival,
                    is_awaited: false,
                },
                everywhere,
            )];
        }
        // Named slots replace a plain number in a lower layer.
        if object.field("seats").is_some_and(|seats| !seats.is_inherited()) {
            object.conflict(
                &["seats"],
                "where slots have names, `seats` goes in each slot; move it there, as in \
                 `slots.NAME.seats = [[0, 1]]`",
            );
        }
        let table = object.table_or("slots", "");
        let names = table.keys();
        object.note_all("slots", names.keys().copied());
        if !(1..=limits::SLOT_NAMES).contains(&names.len()) {
            let message = format!("`slots` must name from 1 to {} slots", limits::SLOT_NAMES);
            self.context.report.error(table.span, message);
        }
        let named_slot = |&name| {
            let section = table.table_or(name, "count");
            let seats = ground::seats(&section, "seats");
            let slot = Slot {
                name: self.context.names.find(name),
                count: section.number("count", seats.len().max(1) as f64, Bounds::COUNT) as u32,
                offset: section.point("offset"),
                facing: section.point("facing").normalized(),
                seats,
                claimed_on_arrival: section.keyword("claim", CLAIMS, claimed_on_arrival),
                is_awaited: false,
            };
            (slot, self.offered_at(&section, &everywhere, public, offers))
        };
        names.keys().take(limits::SLOT_NAMES).map(named_slot).collect()
    }

    fn offered_at(
        &self,
        slot: &Section<'a>,
        everywhere: &Listed,
        public: bool,
        offers: &Table<OfferId, Offer>,
    ) -> Listed {
        let spend_budget = |offer: &Offer| self.context.report.spend_budget(size(offer), slot.span);
        let copies = everywhere.iter().take_while(|(_, (offer, _))| spend_budget(offer));
        let inherited = copies.map(|(&action, it)| (action, it.clone())).collect();
        let mut listed = self.listed(slot, inherited, offers);
        let (guard, public) = (phrases::guard(slot, self.scope(&[])), slot.flag("public", public));
        for (offer, _) in listed.values_mut() {
            offer.guards.extend(guard.clone());
            offer.public |= public;
            if !spend_budget(offer) {
                break;
            }
        }
        slot.finish();
        listed
    }

    /// Its own name, those of the kinds that it extends, and the `tags` of them all.
    pub(super) fn tags<I: Id>(&self, id: I, section: &Section<'a>) -> Vec<TagId> {
        let names = self.context.names;
        let ancestors = self.catalogue.entry(id).ancestors.iter();
        let kinds = ancestors.filter_map(|&it| names.find(&names.all(I::CATEGORY)[it]));
        let labels = section.fields("tags").flat_map(|field| field.items());
        section.note_set("tags", kinds.chain(labels.filter_map(|item| item.find())).collect())
    }

    pub(super) fn kinds_by_tag(&self) -> Table<TagId, Vec<ObjectKindId>> {
        let names = self.context.names;
        let mut kinds: Table<TagId, _> = names.ids::<TagId>().map(|_| Vec::new()).collect();
        for kind in names.ids() {
            self.tags(kind, &self.section(kind)).into_iter().for_each(|tag| kinds[tag].push(kind));
        }
        kinds
    }
}

fn note_awaited_slots(kind: &mut ObjectKind, offers: &mut Table<OfferId, Offer>) {
    for &id in &kind.offers {
        let names = offers[id].guards.iter().flat_map(|guard| guard.condition.awaited_slots());
        let position = |name| kind.slots.iter().position(|slot| slot.name == Some(name));
        let mut awaits = Vec::from_iter(names.filter_map(position).map(|slot| slot as u8));
        awaits.compact_sort();
        awaits.dedup();
        awaits.iter().for_each(|slot| kind.slots[usize::from(*slot)].is_awaited = true);
        offers[id].awaits = awaits;
    }
}
