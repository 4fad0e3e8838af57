//! An agent prefers the object that its link leads to and the bed that it owns, and leaves those of others alone.

use super::bid::Drive;
use super::context::DecisionContext;
use crate::handle::ObjectHandle;
use crate::ids::ObjectKindId;
use crate::scenario::{Offer, OfferId, Provider};
use crate::state::{Link, Motive, Party, Takeover, Topic, WorldRef};

/// The factor on an object when the agent has its own of that kind.
pub(super) const NOT_ITS_OWN: f32 = 0.3;
/// The factor on an object that only others have links to.
const SOMEBODY_ELSES: f32 = 0.5;

impl DecisionContext<'_> {
    fn own_objects(&self, kind: ObjectKindId) -> impl Iterator<Item = ObjectHandle> {
        self.agent.extras().links.iter().filter_map(move |&(_, link)| {
            match self.view.follow(link)? {
                Party::Object(object) => {
                    (self.view.state.objects[object].kind == kind).then_some(object)
                }
                _ => None,
            }
        })
    }

    /// The first object of this kind that one of the agent's links leads to.
    pub(super) fn own_object(&self, kind: ObjectKindId) -> Option<ObjectHandle> {
        self.own_objects(kind).next()
    }

    /// Whether it matters to a bid with this drive whose an object is.
    #[inline]
    pub(super) fn minds_belonging(&self, offer: &Offer, drive: &Drive) -> bool {
        !self.view.state.directory.links.is_empty()
            && drive.motive.rules().takeover != Takeover::Never
            && drive.within.is_none()
            && !(matches!(drive.motive, Motive::Role(_) | Motive::Schedule)
                && self.view.is_work_at_beds(self.agent, offer))
    }

    /// The factor on a bid for this object, among others of its kind.
    pub(super) fn belonging(&self, handle: ObjectHandle) -> f32 {
        let state = self.view.state;
        let object = &state.objects[handle];
        let mut own = self.own_objects(object.kind).peekable();
        if own.peek().is_some() {
            return if own.any(|own| own == handle) { 1.0 } else { NOT_ITS_OWN };
        }
        let is_anothers = self.is_linked_to(handle)
            && (state.sites.of_kind(object.kind).len() > 1
                || self.view.tables.offers_sleep(object.kind));
        if is_anothers { SOMEBODY_ELSES } else { 1.0 }
    }

    /// The factor on sleeping at this object, if the agent or its group has a bed, of any kind.
    #[inline]
    pub(super) fn ownership(&self, offer: &Offer, object: ObjectHandle) -> f32 {
        let WorldRef { tables, state, .. } = self.view;
        let is_owned = |id: &OfferId| {
            let Provider::Object(kind, _) = tables.offers[*id].provider else { return false };
            self.view.watch(|| Topic::holdings(kind));
            // Within one kind, `belonging` already prefers what a link leads to.
            kind != state.objects[object].kind && self.own_object(kind).is_some()
                || state.sites.of_kind(kind).objects_of(self.handle).next().is_some()
        };
        let is_shared = |id: &OfferId| {
            let Provider::Object(kind, _) = tables.offers[*id].provider else { return false };
            let listing = state.sites.of_kind(kind);
            !listing.are_many() && listing.all().any(|(bed, _)| self.is_its_groups(bed))
        };
        let offers = &tables.actions[offer.action].offers;
        let sleeps_elsewhere = offer.is_sleep()
            && self.view.owner(&state.objects[object]) != Some(self.handle.into())
            && self.own_objects(state.objects[object].kind).all(|own| own != object)
            && (offers.iter().any(is_owned)
                || !self.agent.extras().groups.is_empty()
                    && !self.is_its_groups(object)
                    && offers.iter().any(is_shared));
        if sleeps_elsewhere { NOT_ITS_OWN } else { 1.0 }
    }

    fn is_its_groups(&self, object: ObjectHandle) -> bool {
        let (owner, groups) =
            (self.view.owner(&self.view.state.objects[object]), &self.agent.extras().groups);
        matches!(owner, Some(Party::Group(group)) if groups.contains(&group))
    }

    /// Whether only others have links to it.
    pub(super) fn is_anothers(&self, object: ObjectHandle) -> bool {
        let kind = self.view.state.objects[object].kind;
        self.is_linked_to(object) && self.own_objects(kind).all(|own| own != object)
    }

    pub(super) fn is_linked_to(&self, object: ObjectHandle) -> bool {
        let (state, links) = (self.view.state, &self.view.state.directory.links);
        self.view.watch(|| Topic::KEYS);
        links.contains_key(&Link::To(object.into()))
            || state.objects[object].key.is_some_and(|key| links.contains_key(&Link::ByKey(key)))
    }
}
