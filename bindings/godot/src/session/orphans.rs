//! Nodes that have outlasted their things, and are bound again when a load or a patch undoes that.

use godot::prelude::*;

use super::{Binding, Emission, Orphan, Request, Session, Thing, ThingSettings};
use crate::values::show_error;

impl Session {
    /// Call it for a thing that is gone, before it is unbound.
    pub(super) fn note_orphan(&mut self, thing: Thing, awaits_kind: bool) {
        let Some(Binding { node, shown: Some(shown) }) = self.bindings.get(&thing) else { return };
        let id = node.instance_id_unchecked();
        if !(shown.is_leaving || shown.request.is_on_demand) && self.thing_of(id) == Some(thing) {
            let (node, request) = (node.clone(), shown.request.clone());
            self.orphans.entry(id).or_insert(Orphan { node, request, awaits_kind });
        }
    }

    pub(super) fn rebind_orphans(&mut self, is_load: bool) {
        let due = self.orphans.values().filter(|it| self.can_return(it));
        for (node, request) in Vec::from_iter(due.map(|it| (it.node.clone(), it.request.clone()))) {
            // A node that has yet to hear of the removal has no need to.
            if let Some(gone) = self.thing_of(node.instance_id()) {
                self.unbind(gone);
            }
            self.rejoin(node, request, is_load);
        }
    }

    fn can_return(&self, Orphan { request, awaits_kind, .. }: &Orphan) -> bool {
        match self.bearer_for(request) {
            Some(thing) => self.shown(thing).is_none() && self.fits(thing, request),
            None if request.is_placed && !*awaits_kind => !self.was_removed(request),
            None => *awaits_kind && self.has_kind_for(request),
        }
    }

    /// Binds a node that was in the world before, and tells it what has become of it.
    pub(super) fn rejoin(&mut self, node: Gd<Node>, request: Request, is_load: bool) {
        if self.was_removed(&request) {
            return self.stay_out(node, request);
        }
        if is_load && self.bearer_for(&request).is_none() {
            self.notices.push(Emission::new(node.clone(), "missing_from_save", Vec::new()));
        }
        if let ThingSettings::Agent { .. } = request.settings {
            self.notices.push(Emission::new(node.clone(), "moved", Vec::new()));
        }
        if let Err(error) = self.join(node.clone(), request.clone()) {
            show_error(format!("{}: {error}", node.get_path()));
            let awaits_kind = !self.has_kind_for(&request);
            self.orphans.insert(node.instance_id(), Orphan { node, request, awaits_kind });
        }
    }
}
