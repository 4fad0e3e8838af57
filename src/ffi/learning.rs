//! Q-learning
//!
//! The game is the environment: ask for a move, make it, and report the state and the reward. A
//! state has one value for each dimension of the policy. A learner needs no world.

#![expect(dead_code, reason = "the constants are for C; a test keeps them in step with Rust's")]

use super::basics::*;
use super::boundary::*;
use super::status::conatus_status;
use crate::Learner;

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
pub fn read_state(state: Array<u32>) -> Result<smallvec::SmallVec<[u32; 8]>> {
    Ok(state.items("the state")?.take(crate::limits::DIMENSIONS + 1).collect())
}

calls! {
    /// The moves of a policy, as steps, in the order in which they are written.
    #[c = "scenario_get_moves"]
    fn moves(&Scenario, policy: PolicyId) -> steps: [StepId];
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

calls! {
    /// The move to try in a state, as a step. At first every move is left to chance.
    #[c = "learner_next_move"]
    fn next_move(&mut Learner, state: &[u32]) -> step: StepId
        = learner.next_move(&read_state(state)?)?;

    /// Says what came of the move: the new state, the reward, and whether the task is done.
    #[c = "learner_report"]
    fn report(&mut Learner, state: &[u32], reward: f32, is_done: bool) -> episode: Episode
        = learner.report(&read_state(state)?, reward, is_done)?;

    /// The best move known in a state; CONATUS_NO_ID if none is known to lead to a reward.
    #[c = "learner_get_best_move"]
    fn best_move(&Learner, state: &[u32]) -> step: Option<StepId>
        = learner.best_move(&read_state(state)?)?;

    /// How many episodes are over.
    #[c = "learner_get_episodes"]
    fn episodes(&Learner) -> episodes: u32 = learner.episodes();

    /// The sum of all values above zero, which levels off as learning converges.
    #[c = "learner_get_total_value"]
    fn total_value(&Learner) -> total: f64 = learner.total_value();

    /// The best move in each state, as a list of bytes to ship and give to conatus_world_set_policy.
    #[c = "learner_get_policy"]
    fn policy(&Learner) -> bytes: [u8];
}
