//! Learning a policy with the game as the environment, and giving it to a world.

use conatus::{Learner, PolicyId, Scenario, StepId};
use godot::prelude::*;

use crate::classes::ConatusPolicy;
use crate::host::{ConatusWorld, act};
use crate::values::{CallResult, show_error, strings, word};

#[godot_api(secondary)]
impl ConatusWorld {
    /// Gives all agents a policy, in place of any of the same name. It is saved with the world.
    #[func(gd_self)]
    fn set_policy(this: Gd<Self>, policy: Option<Gd<ConatusPolicy>>) -> bool {
        act(&this, |s| s.set_policy(&policy.ok_or("the policy is null")?))
    }
}

/// Learns one of a scenario's `policies` by trial and error, with the game as the environment.
///
/// Ask it for a move, make that, and report what came of it. A state has a whole number for each
/// of the policy's dimensions, in the order written. A call that is refused shows an error, changes
/// nothing, and returns an empty value.
#[derive(GodotClass)]
#[class(no_init)]
struct ConatusLearner {
    learner: Learner,
    scenario: Scenario,
    policy: PolicyId,
}

#[godot_api]
impl ConatusLearner {
    /// One that knows nothing yet of a policy in a world's scenario, or null. The world need not be
    /// running, and is not changed. The same seed and reports give the same policy everywhere.
    #[func]
    fn create(
        world: Option<Gd<ConatusWorld>>,
        policy: GString,
        #[opt(default = 0)] seed: i64,
    ) -> Option<Gd<Self>> {
        or_show_error(|| {
            let scenario = world.ok_or("a learner needs a world")?.bind().compiled()?;
            let policy = scenario.find(&policy.to_string())?;
            let learner = Learner::new(&scenario, policy, seed.cast_unsigned())?;
            Ok(Some(Gd::from_object(Self { learner, scenario, policy })))
        })
    }

    /// The policy's moves, in the order written.
    #[func]
    fn get_moves(&self) -> PackedStringArray {
        or_show_error(|| {
            Ok(strings(self.scenario.moves(self.policy)?.iter().map(|it| self.name(*it))))
        })
    }

    /// The move to try in a state. At first all are left to chance, and then fewer and fewer.
    #[func]
    fn next_move(&mut self, state: PackedInt32Array) -> GString {
        or_show_error(|| {
            let step = self.learner.next_move(&read(&state)?)?;
            Ok(self.name(step))
        })
    }

    /// Says what came of the move: the new state, the reward, and whether the task is done.
    ///
    /// The answer is `goes_on`; or `forbidden`, when the game must put things back as they were; or
    /// `over`, when it must put them back to the start.
    #[func]
    fn report(&mut self, state: PackedInt32Array, reward: f32, is_done: bool) -> GString {
        or_show_error(|| {
            Ok(GString::from(&word(self.learner.report(&read(&state)?, reward, is_done)?)))
        })
    }

    /// The best move known in a state. Empty if none is known to lead to a reward.
    #[func]
    fn get_best_move(&self, state: PackedInt32Array) -> GString {
        or_show_error(|| {
            Ok(self.learner.best_move(&read(&state)?)?.map(|it| self.name(it)).unwrap_or_default())
        })
    }

    /// How many episodes are over.
    #[func]
    fn get_episodes(&self) -> u32 {
        self.learner.episodes()
    }

    /// The sum of all values above zero, which levels off as learning converges.
    #[func]
    fn get_total_value(&self) -> f64 {
        self.learner.total_value()
    }

    /// What it has learnt so far, for [method ConatusWorld.set_policy].
    #[func]
    fn get_policy(&self) -> Option<Gd<ConatusPolicy>> {
        or_show_error(|| Ok(Some(ConatusPolicy::from_bytes(self.learner.policy()?.into()))))
    }
}

impl ConatusLearner {
    fn name(&self, step: StepId) -> GString {
        self.scenario.name_of(step).unwrap_or_default().into()
    }
}

fn read(state: &PackedInt32Array) -> CallResult<Vec<u32>> {
    let counted =
        |&it| u32::try_from(it).map_err(|_| format!("a state counts from 0, but has {it}"));
    Ok(state.as_slice().iter().map(counted).collect::<Result<_, _>>()?)
}

fn or_show_error<T: Default>(call: impl FnOnce() -> CallResult<T>) -> T {
    call().map_err(show_error).unwrap_or_default()
}
