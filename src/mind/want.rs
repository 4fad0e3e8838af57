//! The SIMD half of a decision: every need's level and motivation.

use pulp::{Arch, Simd, WithSimd};

use super::context::DecisionContext;
use super::formulas;
use crate::ids::{ActionId, RoleId};
use crate::interval::Bound;
use crate::lanes::{Eight, LANES, Part, Real};
use crate::logic::Place;
use crate::scenario::OfferId;
use crate::state::{Lane, level_after};

/// The most that each of eight needs can bring to any offer.
#[derive(Clone, Copy, Default)]
pub(super) struct NeedBounds {
    pub urge: Eight,
    /// The urge times the tier; infinite in the danger zone.
    pub weight: Eight,
    /// What each second of walking adds to the urge that is anticipated.
    pub rise: Eight,
    pub like: Eight,
}

/// What one action node of a role asks for at this decision.
#[derive(Clone, Copy)]
pub(super) struct RoleRequest {
    pub role: RoleId,
    /// None for `sociable`.
    pub action: Option<ActionId>,
    pub place: Option<Place>,
    pub urge: f32,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Want {
    pub level: Eight,
    pub motivation: Eight,
}

/// One agent's wants at this beat or, in a forecast, one bound of them. Reused for each decision.
#[derive(Default)]
pub(crate) struct Wants {
    pub(super) blocks: Vec<Want>,
    /// In a forecast, the other bound. It is used wherever a stronger need makes a bid weaker.
    opposite: Vec<Want>,
    pub(super) bounds: Vec<NeedBounds>,
    /// One for each of the repertoire's rows. Infinite where the need is in its danger zone.
    pub(super) ceilings: Vec<Eight>,
    /// The highest of `ceilings`.
    pub(super) highest: f32,
    /// The compromises that can bid, with their ceilings.
    pub(super) compromises: Vec<(OfferId, f32)>,
    pub(super) role_requests: Vec<RoleRequest>,
}

impl Wants {
    /// Works out all that an auction needs to know of the agent's wants.
    #[inline]
    pub fn feel(&mut self, context: &DecisionContext<'_>) {
        self.feel_needs(context);
        self.feel_roles(context);
        self.score_ceilings(context);
    }

    #[inline]
    pub(super) fn feel_needs(&mut self, context: &DecisionContext<'_>) {
        self.opposite.clear();
        Arch::dispatch(context.instructions, FeelNeeds(self, context));
    }

    pub(super) fn set_opposite(&mut self, other: &Self) {
        self.opposite.clone_from(&other.blocks);
    }

    #[inline]
    pub(super) fn level(&self, lane: Lane) -> f32 {
        self.blocks[lane.block()].level[lane.within()]
    }

    #[inline]
    pub(super) fn motivation(&self, lane: Lane) -> f32 {
        self.blocks[lane.block()].motivation[lane.within()]
    }

    #[inline]
    pub(super) fn opposite(&self) -> &[Want] {
        if self.opposite.is_empty() { &self.blocks } else { &self.opposite }
    }

    /// Summed in a fixed order, so that the result is the same at any SIMD width. A compromise's
    /// gain is divided by this total.
    #[inline]
    pub(super) fn total_motivation(&self) -> f32 {
        let add =
            |sum: Eight, want: &Want| std::array::from_fn(|lane| sum[lane] + want.motivation[lane]);
        let [a, b, c, d, e, f, g, h] = self.opposite().iter().fold([0.0; LANES], add);
        ((a + e) + (c + g)) + ((b + f) + (d + h))
    }

    /// How hard the basic needs press, from 0 in comfort to 1 at the edge of danger.
    pub(super) fn pressure(&self, context: &DecisionContext<'_>) -> f32 {
        let pressure = |(lane, need): (Lane, _)| {
            let need = &context.view.tables.needs[need];
            let motivation = self.opposite()[lane.block()].motivation[lane.within()];
            need.is_basic.then(|| formulas::pressure(motivation, need.comfort, need.danger))
        };
        context.character.lanes().filter_map(pressure).fold(0.0, f32::max)
    }

    /// The same, against what the schedule calls for.
    pub(super) fn pressure_at_work(&self, context: &DecisionContext<'_>) -> f32 {
        self.pressure(context).max(context.wish_for_a_break())
    }

    #[inline]
    pub(super) fn feel_roles(&mut self, context: &DecisionContext<'_>) {
        let (view, agent) = (context.view, context.agent);
        self.role_requests.clear();
        if agent.life().worn.is_empty() {
            return;
        }
        let (scheduled, bound) = (view.appointment(agent).and_then(|line| line.role), view.bound());
        for worn in &agent.life().worn {
            let pressure = match scheduled == Some(worn.role) {
                true => self.pressure_at_work(context),
                false => self.pressure(context),
            };
            let (role, place) = (&view.tables.roles[worn.role], view.place_of(agent, worn.role));
            let nodes =
                view.role_nodes(context.handle, worn.role, view.horizon(), |lane, wanted| {
                    let blocks = if wanted == bound { &self.blocks } else { self.opposite() };
                    blocks[lane.block()].motivation[lane.within()]
                });
            self.role_requests.extend(role.role_actions.iter().map(|node| RoleRequest {
                role: worn.role,
                action: node.action,
                place: node.place.or(place),
                urge: view.action_activation(context.handle, worn, node, &nodes)
                    * (1.0 - role.yields * pressure),
            }));
        }
    }
}

struct FeelNeeds<'a, 'world>(&'a mut Wants, &'a DecisionContext<'world>);

impl WithSimd for FeelNeeds<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        let Self(Wants { blocks: wants, .. }, context) = self;
        let (view, groups) = (context.view, &context.repertoire.groups);
        wants.clear();
        wants.resize(groups.len(), Want::default());
        context.sense_lures(simd, |lane, lure| {
            let felt = &mut wants[lane.block()].motivation[lane.within()];
            *felt = felt.at_least(lure);
        });

        let bound = view.bound();
        let seconds = view.times().map(|time| (time - context.agent.settled) as f32);
        for (want, (group, block)) in wants.iter_mut().zip(groups.iter().zip(context.blocks)) {
            let lures = want.motivation;
            for part in Part::all(simd) {
                let (start, slope) = (part.load(&block.level), part.load(&block.slope));
                // Not by `map`, whose closure would be compiled without the vector instructions.
                let first = level_after(start, slope, part.splat(seconds.low));
                let last = level_after(start, slope, part.splat(seconds.high));
                let level =
                    if bound == Bound::High { first.at_least(last) } else { first.at_most(last) };
                let hysteresis = part.load(&group.hysteresis);
                let lag = hysteresis * part.splat(context.inertia.get(bound.opposite()));
                let held = formulas::held(
                    part.load(&block.held),
                    slope,
                    part.splat(seconds.get(bound.opposite())),
                    hysteresis * part.splat(context.inertia.get(bound)),
                );
                let zones = [part.load(&group.comfort), part.load(&group.danger)];
                let motivation = formulas::motivation(level, slope, lag, zones, held)
                    + part.load(&want.motivation) * part.load(&group.opportunity);
                part.store(&mut want.level, level);
                part.store(&mut want.motivation, motivation);
            }
            for &lane in &group.curved {
                let (felt, at) =
                    (view.unlured_motivation(context.agent, lane, view.horizon()), lane.within());
                want.motivation[at] = felt.get(bound) + lures[at] * group.opportunity[at];
            }
        }
    }
}
