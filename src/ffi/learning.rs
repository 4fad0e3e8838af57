//! Q-learning
//!
//! The game is the environment: ask for a move, make it, and report the state and the reward. A
//! state has one value for each dimension of the policy. A learner needs no world.

#![expect(dead_code, reason = "the constants are for C; a test keeps them in step with Rust's")]

use super::basics::*;
use super::boundary::*;
use super::status::conatus_status;
use crate::{Id, Learner};

/// Learns one of a scenario's policies by trial and error.
pub type conatus_learner = conatus_handle;

/// What a move has led to.
pub type conatus_episode = u32;
/// Ask for the next move.
pub const CONATUS_EPISODE_GOES_ON: conatus_episode = 0;
/// The state is forbidden: put things back as they were, and ask for the next move.
pub const CONATUS_EPISODE_FORBIDDEN: conatus_episode = 1;
/// The goal was reached or the moves ran out: put things back to the start.
pub const CONATUS_EPISODE_OVER: conatus_episode = 2;

/// One value past the most that a policy can have is enough for the learner to refuse the state.
fn dimensions(state: Array<u32>) -> Result<smallvec::SmallVec<[u32; 8]>> {
    Ok(state.items("the state")?.take(crate::limits::DIMENSIONS + 1).collect())
}

/// The moves of a policy, as steps, in the order in which they are written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_scenario_get_moves(
    scenario: conatus_scenario,
    policy: conatus_id,
    steps: *mut conatus_id,
    capacity: size_t,
    count: Option<&mut size_t>,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let steps = unsafe { Buffer::new(steps, capacity) };
    guard(|| {
        steps.put_list(
            SCENARIOS.get(scenario)?.moves(id(policy))?.iter().map(|it| it.index()),
            count,
        )
    })
}

/// A learner that knows nothing yet. You own it. The same seed and reports give the same policy.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_learner_create(
    scenario: conatus_scenario,
    policy: conatus_id,
    seed: u64,
    learner: Option<&mut conatus_learner>,
) -> conatus_status {
    answer(learner, || LEARNERS.insert(Learner::new(&*SCENARIOS.get(scenario)?, id(policy), seed)?))
}

/// Frees a learner.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_learner_destroy(learner: conatus_learner) -> conatus_status {
    guard(|| LEARNERS.remove(learner))
}

/// The move to try in a state, as a step. At first every move is left to chance.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_learner_next_move(
    learner: conatus_learner,
    state: *const u32,
    count: size_t,
    step: Option<&mut conatus_id>,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let state = unsafe { Array::new(state, count) };
    answer(step, || Ok(LEARNERS.get(learner)?.lock().next_move(&dimensions(state)?)?.index()))
}

/// Says what came of the move: the new state, the reward, and whether the task is done.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_learner_report(
    learner: conatus_learner,
    state: *const u32,
    count: size_t,
    reward: f32,
    is_done: conatus_flag,
    episode: Option<&mut conatus_episode>,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let state = unsafe { Array::new(state, count) };
    answer(episode, || {
        Ok(LEARNERS.get(learner)?.lock().report(&dimensions(state)?, reward, is_done != 0)? as u32)
    })
}

/// The best move known in a state; CONATUS_NO_ID if none is known to lead to a reward.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_learner_get_best_move(
    learner: conatus_learner,
    state: *const u32,
    count: size_t,
    step: Option<&mut conatus_id>,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let state = unsafe { Array::new(state, count) };
    answer(step, || Ok(or_no_id(LEARNERS.get(learner)?.lock().best_move(&dimensions(state)?)?)))
}

/// How many episodes are over.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_learner_get_episodes(
    learner: conatus_learner,
    episodes: Option<&mut u32>,
) -> conatus_status {
    answer(episodes, || Ok(LEARNERS.get(learner)?.lock().episodes()))
}

/// The sum of all values above zero, which levels off as learning converges.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_learner_get_total_value(
    learner: conatus_learner,
    total: Option<&mut f64>,
) -> conatus_status {
    answer(total, || Ok(LEARNERS.get(learner)?.lock().total_value()))
}

/// The best move in each state, as a list of bytes to ship and give to conatus_world_set_policy.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_learner_get_policy(
    learner: conatus_learner,
    bytes: *mut u8,
    capacity: size_t,
    count: Option<&mut size_t>,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let bytes = unsafe { Buffer::new(bytes, capacity) };
    guard(|| bytes.put_bytes(&LEARNERS.get(learner)?.lock().policy()?, count))
}
