//! Reinforcement learning (Q-learning)
//!
//! A learner finds a sequence of moves by trial and error, with your game as its environment. Ask
//! it for a move, make that move in the game, and report the new state and the reward. When it has
//! learnt enough, store its policy and give that to your worlds.
//!
//! A state is an array with one value for each dimension of the policy. A learner needs no world.

#![expect(dead_code, reason = "the constants are for C; a test keeps them in step with Rust's")]

use super::basics::*;
use super::boundary::*;
use super::status::conatus_status;
use crate::Learner;

/// Learns one of a scenario's policies by trial and error.
pub type conatus_learner = conatus_handle;

/// Says what the game should do after it has reported a move. An episode is one attempt at the
/// task.
pub type conatus_episode = u32;
/// The episode goes on. Ask for the next move.
pub const CONATUS_EPISODE_GOES_ON: conatus_episode = 0;
/// The new state is forbidden. Undo the move, and ask for the next.
pub const CONATUS_EPISODE_FORBIDDEN: conatus_episode = 1;
/// The goal was reached, or the moves ran out. Reset the game to the start.
pub const CONATUS_EPISODE_OVER: conatus_episode = 2;

/// One value past the most that a policy can have is enough for the learner to refuse the state.
pub fn read_state(state: Array<u32>) -> Result<smallvec::SmallVec<[u32; 8]>> {
    Ok(state.items("the state")?.take(crate::limits::DIMENSIONS + 1).collect())
}

calls! {
    /// Lists the moves of a policy, as the ids of steps, in the order in which the scenario has
    /// them.
    #[c = "scenario_get_moves"]
    fn moves(&Scenario, policy: PolicyId) -> steps: [StepId];
}

/// Creates a learner that knows nothing yet. The same seed and the same reports give the same
/// policy.
///
/// You own the learner, and free it with conatus_learner_destroy.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_learner_create(
    scenario: conatus_scenario,
    policy: conatus_id,
    seed: u64,
    learner: Option<&mut conatus_learner>,
) -> conatus_status {
    answer(learner, || LEARNERS.insert(Learner::new(&*SCENARIOS.get(scenario)?, id(policy), seed)?))
}

/// Destroys a learner.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_learner_destroy(learner: conatus_learner) -> conatus_status {
    guard(|| LEARNERS.remove(learner))
}

calls! {
    /// Gets the move to try in a state, as the id of a step. At first every move is picked at
    /// random.
    #[c = "learner_next_move"]
    fn next_move(&mut Learner, state: &[u32]) -> step: StepId
        = learner.next_move(&read_state(state)?)?;

    /// Reports the result of the last move: the new state, the reward, and whether the task is
    /// done. The result says what to do next.
    #[c = "learner_report"]
    fn report(&mut Learner, state: &[u32], reward: f32, is_done: bool) -> episode: Episode
        = learner.report(&read_state(state)?, reward, is_done)?;

    /// Gets the best move that is known in a state, or CONATUS_NO_ID if no move is known to lead to
    /// a reward.
    #[c = "learner_get_best_move"]
    fn best_move(&Learner, state: &[u32]) -> step: Option<StepId>
        = learner.best_move(&read_state(state)?)?;

    /// Gets the number of episodes that are over.
    #[c = "learner_get_episodes"]
    fn episodes(&Learner) -> episodes: u32 = learner.episodes();

    /// Gets the sum of all learnt values that are above zero. It levels off as learning converges,
    /// which tells you when to stop.
    #[c = "learner_get_total_value"]
    fn total_value(&Learner) -> total: f64 = learner.total_value();

    /// Gets the best move for each state, as bytes. Ship them with your game, and pass them to
    /// conatus_world_set_policy.
    #[c = "learner_get_policy"]
    fn policy(&Learner) -> bytes: [u8];
}
