//! `[dangers]`, `[zones]` and `[portals]`.

use super::{Compiler, phrases};
use crate::ids::{PortalKindId, Table};
use crate::limits;
use crate::scenario::read::{Bounds, Section};
use crate::scenario::{DangerKind, PortalKind, Zone};

pub(super) fn danger(section: &Section) -> DangerKind {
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
                guard,
                step: section.id("step"),
                one_way: section.flag("one_way", false),
                task: self.opened_by(section, self.scope(&[])),
            }
        })
    }
}
