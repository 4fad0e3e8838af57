//! Learning a policy with the game as the environment, and giving it to a world.

use conatus::{Learner, PolicyId, Scenario, StepId};
use godot::prelude::*;

use crate::classes::ConatusPolicy;
use crate::host::{ConatusWorld, act};
use crate::values::{CallResult, show_error, strings, word};

#[godot_api(secondary)]
impl ConatusWorld {
    /// Gives all agents a learnt policy, in place of any of the same name. It is saved with the
    /// world.
    #[func(gd_self)]
    fn set_policy(this: Gd<Self>, policy: Option<Gd<ConatusPolicy>>) -> bool {
        act(&this, |s| s.set_policy(&policy.ok_or("the policy is null")?))
    }
}

/// Learns one of a scenario's `[policies]` by trial and error in your game.
///
/// Make one with [method create]. Then ask for [method next_move], make that move, and
/// [method report] the result, over and over. A state is an array with a whole number for each of
/// the policy's dimensions, in the scenario's order. A call that fails shows an error, changes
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
    /// Returns a new learner for the policy of this name in a world's scenario, or null. The world
    /// need not be running, and is not changed. The same seed and reports give the same policy on
    /// every platform.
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

    /// Returns the names of the policy's moves, in the scenario's order.
    #[func]
    fn get_moves(&self) -> PackedStringArray {
        or_show_error(|| {
            Ok(strings(self.scenario.moves(self.policy)?.iter().map(|it| self.name(*it))))
        })
    }

    /// Returns the move to try in a state. At first every move is random, and then fewer and fewer
    /// are.
    #[func]
    fn next_move(&mut self, state: PackedInt32Array) -> GString {
        or_show_error(|| {
            let step = self.learner.next_move(&read(&state)?)?;
            Ok(self.name(step))
        })
    }

    /// Reports the result of the move: the new state, the reward, and whether the task is done.
    ///
    /// It returns `goes_on`, `forbidden` or `over`. After `forbidden`, your game must undo the
    /// move. After `over`, it must go back to the starting state.
    #[func]
    fn report(&mut self, state: PackedInt32Array, reward: f32, is_done: bool) -> GString {
        or_show_error(|| {
            Ok(GString::from(&word(self.learner.report(&read(&state)?, reward, is_done)?)))
        })
    }

    /// Returns the best move known in a state, or an empty string if none is known to lead to a
    /// reward.
    #[func]
    fn get_best_move(&self, state: PackedInt32Array) -> GString {
        or_show_error(|| {
            Ok(self.learner.best_move(&read(&state)?)?.map(|it| self.name(it)).unwrap_or_default())
        })
    }

    /// Returns how many episodes (attempts from the starting state) are over.
    #[func]
    fn get_episodes(&self) -> u32 {
        self.learner.episodes()
    }

    /// Returns the sum of all learnt values above zero. Once it stops growing, there is little more
    /// to learn.
    #[func]
    fn get_total_value(&self) -> f64 {
        self.learner.total_value()
    }

    /// Returns what has been learnt so far, for [method ConatusWorld.set_policy].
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
    let counted = |&it| {
        u32::try_from(it)
            .map_err(|_| format!("a state's numbers must be 0 or more, but one is {it}"))
    };
    Ok(state.as_slice().iter().map(counted).collect::<Result<_, _>>()?)
}

fn or_show_error<T: Default>(call: impl FnOnce() -> CallResult<T>) -> T {
    call().map_err(show_error).unwrap_or_default()
}
