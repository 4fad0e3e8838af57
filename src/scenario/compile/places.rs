//! `[dangers]`, `[zones]` and `[portals]`.

use rustc_hash::FxHashMap;

use super::catalogue::Catalogue;
use super::listing::report_unknown;
use super::{Compiler, phrases};
use crate::ids::{Category, Id, PortalKindId, Table};
use crate::limits;
use crate::logic::{ObjectName, Place};
use crate::scenario::read::{Bounds, Context, Section};
use crate::scenario::{DangerKind, Layout, PortalKind, Tables, Venue, Zone};

pub(super) fn danger(section: &Section) -> DangerKind {
    section.allow(&["limit"]);
    DangerKind { radius: section.single("radius", 3.0, Bounds::METRES) }
}

/// With neither corner it is flat on every axis, and so covers its whole area.
pub(super) fn zone(section: &Section) -> Zone {
    if section.has("from") || section.has("to") {
        section.required("from");
        section.required("to");
    }
    let [from, to] = ["from", "to"].map(|key| <[f32; 3]>::from(section.point(key)));
    let bound = |pick: fn(f32, f32) -> f32, unbounded| {
        [0, 1, 2]
            .map(|axis| if from[axis] == to[axis] { unbounded } else { pick(from[axis], to[axis]) })
    };
    Zone {
        area: section.id("area").unwrap_or_default(),
        low: bound(f32::min, f32::NEG_INFINITY).into(),
        high: bound(f32::max, f32::INFINITY).into(),
        corners: [from.into(), to.into()],
    }
}

pub(super) fn portal_cost(section: &Section) -> f32 {
    section.single("cost", 1.0, Bounds::METRES)
}

/// Finds the objects of the layout that schedules, roles and gatherings name, and reports a name that is none.
pub(super) fn name_objects(
    layout: &mut Layout,
    tables: &Tables,
    context: &Context,
    catalogue: &Catalogue,
) {
    let hashes = layout.objects.iter().map(|object| ObjectName::hash_of(&object.name));
    let placed: FxHashMap<u32, usize> = hashes.zip(0..).collect();
    let mut is_unknown = |place: Option<Place>| {
        let Some(Place::Object(ObjectName { hash, kind })) = place else { return false };
        let found = placed.get(&hash).map(|at| (hash, *at));
        if let Some(found) = found.filter(|found| !layout.named_objects.contains(found)) {
            layout.named_objects.push(found);
        }
        found.is_none() && kind.is_none()
    };
    let report = |section: &Section| {
        let Some((field, name)) = section.field("at").and_then(|it| Some((it, it.name()?))) else {
            return;
        };
        let sorts = [Category::Zone, Category::Area, Category::Link, Category::ObjectKind];
        let known = sorts.iter().flat_map(|sort| context.names.all(*sort)).cloned();
        let known = known.chain(layout.objects.iter().map(|object| object.name.clone()));
        report_unknown(field, "zone, area, link or object", &name, known);
    };
    for (id, lines) in tables.schedules.entries() {
        for line in lines.iter().filter(|line| is_unknown(line.place)) {
            report(&catalogue.section(context, Category::Schedule, id.index()).table(&line.name));
        }
    }
    for (id, role) in tables.roles.entries() {
        for node in role.role_actions.iter().filter(|node| is_unknown(node.place)) {
            let role = catalogue.section(context, Category::Role, id.index());
            match node.action {
                Some(action) => report(&role.table("actions").table(context.names.of(action))),
                None => report(&role.table("sociable")),
            }
        }
    }
    let place = |venue: &Option<Venue>| match venue {
        Some(Venue::Place(place)) => Some(*place),
        _ => None,
    };
    for (id, kind) in tables.gatherings.entries() {
        let section = catalogue.section(context, Category::GatheringKind, id.index());
        if is_unknown(place(&kind.venue)) {
            report(&section);
        }
        for stage in kind.stages.iter().filter(|stage| is_unknown(place(&stage.venue))) {
            report(&section.table("stages").table(context.names.of(stage.name)));
        }
    }
}

impl Compiler<'_> {
    pub(super) fn portals(&self) -> Table<PortalKindId, PortalKind> {
        const MOST: usize = limits::GUARDED_PORTAL_KINDS;
        let mut guarded = 0;
        self.each(|_, section| {
            let guard = phrases::guard(section, self.scope(&[]));
            guarded += usize::from(guard.is_some());
            if guard.is_some() && guarded == MOST + 1 {
                section.conflict(
                    &["when"],
                    format!("{MOST} kinds of portal at most may have a `when`"),
                );
            }
            PortalKind {
                cost: portal_cost(section),
                has_hours: guard.as_ref().is_some_and(|guard| guard.condition.reads_clock()),
                guard,
                step: section.id("step"),
                one_way: section.flag("one_way", false),
                task: self.opened_by(section, self.scope(&[])),
            }
        })
    }
}
