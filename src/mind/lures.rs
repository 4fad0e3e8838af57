//! Opportunism: a usable source close by makes its need felt more (thesis 4.2.2).

use pulp::{Scalar, Simd};

use super::context::DecisionContext;
use crate::handle::ObjectHandle;
use crate::interval::Bound;
use crate::space::cell_of;
use crate::state::{Lane, Phase, Target, Topic};

impl DecisionContext<'_> {
    /// How strongly one need is felt now, lure included.
    pub fn motivation(&self, lane: Lane) -> f32 {
        let mut strongest = 0.0_f32;
        self.sense_lures(Scalar::new(), |lured, lure| {
            strongest = if lured == lane { strongest.max(lure) } else { strongest };
        });
        let opportunity = self.repertoire.groups[lane.block()].opportunity[lane.within()];
        let now = self.view.state.clock.beat;
        self.view.unlured_motivation(self.agent, lane, now).high + strongest * opportunity
    }

    /// Calls `feel` for each lure that reaches the agent, with its closeness times its strength.
    #[inline(always)]
    pub(super) fn sense_lures<S: Simd>(&self, simd: S, mut feel: impl FnMut(Lane, f32)) {
        let (view, sweep) = (self.view, self.sweep);
        if self.agent.is_distant() {
            let at = Some(self.agent.motion.at).filter(|at| view.state.objects.contains(*at));
            return at.into_iter().for_each(|at| self.feel_lure(at, &mut feel));
        }
        if view.bound() == Bound::Low {
            // The low bound counts only the current target's lure: others may take any other
            // object.
            if let Some(Target::Object(target)) = self.current().map(|current| current.target) {
                self.feel_lure(target, &mut feel);
            }
            return;
        }
        let cell = cell_of(self.here);
        view.watch(|| Topic::lures(cell));
        if !sweep.is_still() {
            view.assume(|end| cell_of(view.sweep(self.agent, end).end()) == cell);
        }
        view.state.sites.luring(simd, sweep.from, sweep.to, |object| {
            self.feel_lure(object, &mut feel);
        });
    }

    fn feel_lure(&self, handle: ObjectHandle, feel: &mut impl FnMut(Lane, f32)) {
        let (view, object) = (self.view, &self.view.state.objects[handle]);
        let (kind, nearer) = (&view.tables.objects[object.kind], view.bound().opposite());
        let lures = &self.repertoire.lures[object.kind];
        if lures.is_empty() || object.carrier.is_some() || object.location.area != self.here.area {
            return;
        }
        let margin =
            kind.lure_range - self.sweep.bound_of_distance(object.location.position, nearer);
        // A walker may come to see round a wall, or cease to.
        let is_hidden = || match self.sweep.is_still() {
            true => view.is_walled_off(self.here, object.location),
            false => view.bound() == Bound::Low && view.state.map.may_have_walls(self.here.area),
        };
        if margin <= 0.0 || is_hidden() {
            return;
        }
        let is_travelling = self.current().is_some_and(|current| current.phase == Phase::Travel);
        let is_open = self.agent.extras.is_none() && self.is_open_to_all(object);
        let metres_per_second = self.inertia.get(nearer) / self.seconds_per_metre;
        for &(offer, lane) in lures {
            // A passer-by feels a lure as it was one `hysteresis` ago, and so from farther off.
            let hysteresis = self.repertoire.groups[lane.block()].hysteresis[lane.within()];
            let margin =
                if is_travelling { margin - hysteresis * metres_per_second } else { margin };
            if margin > 0.0 && self.could_use(&view.tables.offers[offer], handle, object, is_open) {
                feel(lane, margin / kind.lure_range * kind.lure_strength);
            }
        }
    }
}
