//! The vector half of a decision: every need's motivation, and the most that each plain offer can bid.

use pulp::{Arch, Simd, WithSimd};

use super::access::STILL_AT;
use super::choose::Outlook;
use super::formulas;
use super::repertoire::NeedGroup;
use super::routine::Prompt;
use crate::lanes::{Eight, LANES, Part, Real};
use crate::scenario::Aspect;
use crate::state::{Detail, Lane, NeedBlock, level_after};

/// Room for rounding, so that a ceiling is never under the bid that it stands for.
const SLACK: f32 = 1e-3;

/// The ceiling of an offer that cannot bid.
const NO_BID: f32 = -1.0;

#[derive(Clone, Copy, Default)]
pub(crate) struct Want {
    pub level: Eight,
    pub motivation: Eight,
    /// How close the nearest usable source is, times the strength of its lure.
    pub lure: Eight,
}

/// One agent's wants at this beat. Reused from one decision to the next.
#[derive(Default)]
pub(crate) struct Wants {
    pub(crate) blocks: Vec<Want>,
    /// One for each of the repertoire's rows. Infinite where the need is in its danger zone.
    pub(super) ceilings: Vec<Eight>,
    /// The highest ceiling in each lane.
    pub(super) highest: Eight,
    pub(super) prompts: Vec<Prompt>,
}

impl Wants {
    /// Both paths give the same bits; `instructions` only changes how fast.
    #[inline]
    pub fn feel(&mut self, instructions: Arch, outlook: &Outlook<'_>) {
        instructions.dispatch(Feeling(self, outlook));
        self.prompts.clear();
        if !outlook.agent.life().worn.is_empty() {
            self.feel_roles(outlook);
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

    #[inline]
    pub fn keep_motivations(&self, blocks: &mut [NeedBlock]) {
        for (block, want) in blocks.iter_mut().zip(&self.blocks) {
            block.motivation = want.motivation;
        }
    }

    /// Opportunism: a usable source close by makes its need felt more (thesis 4.2.2).
    #[inline(always)]
    fn sense_lures<S: Simd>(&mut self, simd: S, outlook: &Outlook<'_>) {
        let view = outlook.view;
        view.state.sites.luring(simd, outlook.here, |handle, closeness| {
            let object = &view.state.objects[handle];
            let lure = closeness * view.tables.objects[object.kind].lure_strength;
            for &(offer, lane) in &outlook.repertoire.lures[object.kind] {
                let felt = &mut self.blocks[lane.block()].lure[lane.within()];
                if lure > *felt && outlook.could_use(&view.tables.offers[offer], handle, object) {
                    *felt = lure;
                }
            }
        });
    }

    #[inline(always)]
    fn advance_motivations<S: Simd>(&mut self, simd: S, outlook: &Outlook<'_>) {
        let seconds = (outlook.view.now() - outlook.agent.settled) as f32;
        let needs = outlook.repertoire.groups.iter().zip(outlook.blocks);
        for (want, (group, block)) in self.blocks.iter_mut().zip(needs) {
            let following = following(outlook, group);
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

    /// Scores every plain offer as if its nearest possible source were free and full.
    #[inline(always)]
    fn score_ceilings<S: Simd>(&mut self, simd: S, outlook: &Outlook<'_>) {
        let choice = &outlook.view.tables.choice;
        let detour = if outlook.walks_straight() { SLACK } else { 1e9 };
        let own_likes = if outlook.agent.extras().action_likes.is_empty() { 0.0 } else { 3.0 };
        self.highest = [NO_BID; LANES];
        for part in Part::all(simd) {
            let (zero, one) = (part.splat(0.0), part.splat(1.0));
            let seconds_per_metre = part.splat(outlook.seconds_per_metre);
            let mut highest = part.splat(NO_BID);
            let mut ceilings = self.ceilings.iter_mut();
            let needs = outlook.repertoire.groups.iter().zip(outlook.blocks);
            for (want, (group, block)) in self.blocks.iter().zip(needs) {
                let urge =
                    part.load(&want.motivation) + part.load(&block.bonus) + part.splat(SLACK);
                let rise = part.load(&group.rise) * part.load(&block.rate);
                let rise = rise * part.splat(choice.anticipation);
                let weight = urge * part.load(&group.tier);
                let in_danger = part.splat(f32::INFINITY);
                let weight =
                    part.load(&group.danger).if_below(part.load(&want.level), in_danger, weight);
                let need_like = part.load(&block.like) + part.splat(own_likes);
                for (row, ceiling) in group.rows.iter().zip(&mut ceilings) {
                    let like = (need_like + part.load(&row.like)).at_most(one).at_least(zero - one);
                    let to_centre = row.centre.distance(part, outlook.here.position.into());
                    let radius = part.load(&row.radius) + part.splat(detour);
                    let (nearest, farthest) = (to_centre - radius, to_centre + radius);

                    let eagerness = part.splat(choice.eagerness);
                    let threshold = formulas::threshold(part.load(&row.threshold), like, eagerness)
                        * part.splat(outlook.temper[Aspect::Threshold]);
                    let ready =
                        formulas::readiness(urge, rise, farthest * seconds_per_metre, threshold);
                    let walk = nearest.at_least(zero) * seconds_per_metre;
                    let away = formulas::remoteness(walk, part.splat(outlook.walking_cost));
                    let place =
                        part.splat(STILL_AT).if_below(nearest, away, part.splat(outlook.presence));
                    let most =
                        weight * formulas::liking(like, part.splat(choice.preference)) * place;

                    let most =
                        ready.if_below(zero, part.splat(NO_BID), most * part.splat(1.0 + SLACK));
                    part.store(ceiling, most);
                    highest = highest.at_least(most);
                }
            }
            part.store(&mut self.highest, highest);
        }
    }
}

/// Far agents decide too seldom for hysteresis to matter.
#[inline(always)]
fn following(outlook: &Outlook<'_>, group: &NeedGroup) -> Eight {
    let beats = outlook.view.state.clock.beat - outlook.agent.decided;
    let inertia = outlook.temper[Aspect::Hysteresis];
    match outlook.agent.detail {
        Detail::Near if beats == u64::from(outlook.interval) && inertia == 1.0 => group.following,
        Detail::Near => {
            following_over(outlook.view.state.clock.game_seconds(beats) as f32 / inertia, group)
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

struct Feeling<'a, 'world>(&'a mut Wants, &'a Outlook<'world>);

impl WithSimd for Feeling<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        let Self(wants, outlook) = self;
        let groups = &outlook.repertoire.groups;
        wants.blocks.resize(groups.len(), Want::default());
        wants.ceilings.resize(groups.iter().map(|group| group.rows.len()).sum(), [0.0; LANES]);
        for want in &mut wants.blocks {
            want.lure = [0.0; LANES];
        }
        wants.sense_lures(simd, outlook);
        wants.advance_motivations(simd, outlook);
        wants.score_ceilings(simd, outlook);
    }
}
