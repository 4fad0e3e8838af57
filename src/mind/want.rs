//! The vector half of a decision: every need's level and motivation.

use pulp::{Arch, Simd, WithSimd};

use super::context::DecisionContext;
use super::formulas;
use super::repertoire::NeedGroup;
use crate::ids::{ActionId, RoleId};
use crate::lanes::{Eight, LANES, Part};
use crate::logic::Place;
use crate::scenario::{Aspect, OfferId};
use crate::state::{Detail, Lane, level_after};

/// Bounds on what eight needs can bring to any offer.
#[derive(Clone, Copy, Default)]
pub(super) struct NeedBounds {
    pub urge: Eight,
    /// The urge times the tier; infinite in the danger zone.
    pub weight: Eight,
    /// What each second of walking adds to the urge that is anticipated.
    pub rise: Eight,
    pub like: Eight,
}

/// An action node of a role that is worn, as it stands at this decision.
#[derive(Clone, Copy)]
pub(super) struct RoleRequest {
    pub role: RoleId,
    /// None for `sociable`.
    pub action: Option<ActionId>,
    pub place: Option<Place>,
    pub urge: f32,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Want {
    pub level: Eight,
    pub motivation: Eight,
    /// How close the nearest usable source is, times the strength of its lure.
    pub lure: Eight,
    pub(super) bounds: NeedBounds,
}

/// One agent's wants at this beat. Reused from one decision to the next.
#[derive(Default)]
pub(crate) struct Wants {
    pub(crate) blocks: Vec<Want>,
    /// One for each of the repertoire's rows. Infinite where the need is in its danger zone.
    pub(super) ceilings: Vec<Eight>,
    /// The highest of those.
    pub(super) highest: f32,
    /// The compromises that can bid, with their ceilings.
    pub(super) compromises: Vec<(OfferId, f32)>,
    pub(super) role_requests: Vec<RoleRequest>,
}

impl Wants {
    /// Both paths give the same bits; `instructions` only changes how fast.
    #[inline]
    pub fn feel(&mut self, instructions: Arch, context: &DecisionContext<'_>) {
        instructions.dispatch(Feeling(self, context));
        self.role_requests.clear();
        if !context.agent.life().worn.is_empty() {
            self.feel_roles(context);
        }
    }

    #[inline]
    pub fn level(&self, lane: Lane) -> f32 {
        self.blocks[lane.block()].level[lane.within()]
    }

    #[inline]
    pub fn motivation(&self, lane: Lane) -> f32 {
        self.blocks[lane.block()].motivation[lane.within()]
    }

    /// Summed in one fixed order, whatever the width of the vectors.
    #[inline]
    pub(super) fn total_motivation(&self) -> f32 {
        let add =
            |sum: Eight, want: &Want| std::array::from_fn(|lane| sum[lane] + want.motivation[lane]);
        let [a, b, c, d, e, f, g, h] = self.blocks.iter().fold([0.0; LANES], add);
        ((a + e) + (c + g)) + ((b + f) + (d + h))
    }

    fn feel_roles(&mut self, context: &DecisionContext<'_>) {
        let (view, agent) = (context.view, context.agent);
        let pressure = context.pressure(self);
        for worn in &agent.life().worn {
            let (role, place) = (&view.tables.roles[worn.role], view.place_of(agent, worn.role));
            let nodes = view.settle(context.handle, worn.role, |lane| self.motivation(lane));
            self.role_requests.extend(role.role_actions.iter().map(|role_action| RoleRequest {
                role: worn.role,
                action: role_action.action,
                place: role_action.place.or(place),
                urge: view.action_activation(agent, worn, role_action, &nodes)
                    * (1.0 - role.yields * pressure),
            }));
        }
    }

    /// Opportunism: a usable source close by makes its need felt more (thesis 4.2.2).
    #[inline(always)]
    fn sense_lures<S: Simd>(&mut self, simd: S, context: &DecisionContext<'_>) {
        let view = context.view;
        view.state.sites.luring(simd, context.here, |handle, closeness| {
            let object = &view.state.objects[handle];
            let lure = closeness * view.tables.objects[object.kind].lure_strength;
            let is_open = context.agent.extras.is_none() && context.is_open_to_all(object);
            for &(offer, lane) in &context.repertoire.lures[object.kind] {
                let felt = &mut self.blocks[lane.block()].lure[lane.within()];
                if lure > *felt
                    && context.could_use(&view.tables.offers[offer], handle, object, is_open)
                {
                    *felt = lure;
                }
            }
        });
    }

    #[inline(always)]
    fn advance_motivations<S: Simd>(&mut self, simd: S, context: &DecisionContext<'_>) {
        let seconds = (context.view.now() - context.agent.settled) as f32;
        let needs = context.repertoire.groups.iter().zip(context.blocks);
        for (want, (group, block)) in self.blocks.iter_mut().zip(needs) {
            let following = following(context, group);
            for part in Part::all(simd) {
                let slope = part.load(&block.slope);
                let level = level_after(part.load(&block.level), slope, part.splat(seconds));
                let (comfort, danger) = (part.load(&group.comfort), part.load(&group.danger));
                let goal = formulas::subjective_value(level, comfort, danger)
                    + part.load(&want.lure) * part.load(&group.opportunity);
                let before = part.load(&block.motivation);
                let motivation = formulas::motivation(before, goal, part.load(&following), slope);
                part.store(&mut want.level, level);
                part.store(&mut want.motivation, motivation);
            }
        }
    }
}

/// Far agents decide too seldom for hysteresis to matter.
#[inline(always)]
fn following(context: &DecisionContext<'_>, group: &NeedGroup) -> Eight {
    let beats = context.view.state.clock.beat - context.agent.decided;
    let inertia = context.modulation[Aspect::Hysteresis];
    match context.agent.detail {
        Detail::Near if beats == u64::from(context.interval) && inertia == 1.0 => group.following,
        Detail::Near => {
            following_over(context.view.state.clock.game_seconds(beats) as f32 / inertia, group)
        }
        Detail::Far => [1.0; LANES],
    }
}

#[cold]
fn following_over(seconds: f32, group: &NeedGroup) -> Eight {
    let mut last = (0.0, 1.0);
    group.hysteresis.map(|hysteresis| {
        if hysteresis != last.0 {
            last = (hysteresis, formulas::following(seconds, hysteresis));
        }
        last.1
    })
}

struct Feeling<'a, 'world>(&'a mut Wants, &'a DecisionContext<'world>);

impl WithSimd for Feeling<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        let Self(wants, context) = self;
        let groups = &context.repertoire.groups;
        wants.blocks.resize(groups.len(), Want::default());
        wants.ceilings.resize(context.repertoire.rows, [0.0; LANES]);
        for want in &mut wants.blocks {
            want.lure = [0.0; LANES];
        }
        wants.sense_lures(simd, context);
        wants.advance_motivations(simd, context);
        wants.score_ceilings(simd, context);
    }
}
