//! Q-learning, with the game as the environment (Szarowicz and others, section 5).

use std::ops::RangeInclusive;

use super::check;
use crate::error::{Error, Result};
use crate::ids::{PolicyId, StepId};
use crate::random::{Dice, Purpose};
use crate::save::{self, NO_MOVE};
use crate::scenario::{Scenario, Space};

/// What a move has led to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Episode {
    /// Ask for the next move.
    GoesOn = 0,
    /// The state is forbidden: put things back as they were, and ask for the next move.
    Forbidden = 1,
    /// The goal was reached or the moves ran out: put things back to the start.
    Over = 2,
}

/// A move that was made: its index in `values`, its reward, and the next state unless the move was
/// forbidden or finished the task.
type Transition = (usize, f32, Option<usize>);

/// Learns one of a scenario's `[policies]` by trial and error.
pub struct Learner {
    scenario: Scenario,
    id: PolicyId,
    dice: Dice,
    /// For each state, a value for each move.
    values: Vec<f32>,
    /// Only for the averaging rule.
    visits: Vec<u32>,
    transitions: Vec<Transition>,
    /// The move that has been asked for and not reported on.
    pending: Option<usize>,
    episodes: u32,
}

impl Learner {
    /// One that knows nothing yet. The same seed and reports give the same policy everywhere.
    pub fn new(scenario: &Scenario, id: PolicyId, seed: u64) -> Result<Self> {
        scenario.name_of(id)?;
        let space = &scenario.tables().skills.policies[id];
        let size = space.states() * space.moves.len();
        Ok(Self {
            scenario: scenario.clone(),
            id,
            dice: Dice::new(seed, Default::default()),
            values: vec![0.0; size],
            visits: vec![0; if space.averages { size } else { 0 }],
            transitions: Vec::new(),
            pending: None,
            episodes: 0,
        })
    }

    /// The move to try in a state, which has a value for each of the policy's dimensions.
    ///
    /// At first every move is left to chance; over `explores_for` episodes, fewer and fewer are.
    pub fn next_move(&mut self, state: &[u32]) -> Result<StepId> {
        let (space, at) = (self.space(), self.position(state)?);
        let (episodes, least) = space.exploration;
        let exploration = (1.0 - self.episodes as f32 / episodes).max(least);
        let roll = self
            .dice
            .roll(Purpose::Exploration, [self.episodes.into(), self.transitions.len() as u64]);
        let known = self.best(at).filter(|_| roll >= exploration);
        // The low bits of the roll hardly affect whether to explore, so they can pick the move.
        let chosen = known.unwrap_or((roll * (1 << 24) as f32) as usize % space.moves.len());
        let step = space.moves[chosen];
        self.pending = Some(at * space.moves.len() + chosen);
        Ok(step)
    }

    /// Says what came of the move: the new state, the reward, and whether the task is done.
    pub fn report(&mut self, state: &[u32], reward: f32, is_done: bool) -> Result<Episode> {
        let (space, at) = (self.space(), self.position(state)?);
        check::within("a reward", reward, -1e9..=1e9)?;
        let made = self.pending.ok_or_else(|| {
            Error::invalid(
                "no move has been asked for; ask the learner for a move before you report its \
             result",
            )
        })?;
        let holds = |ranges: &Vec<RangeInclusive<u32>>| {
            ranges.iter().zip(state).all(|(range, value)| range.contains(value))
        };
        let is_forbidden = space.forbidden.iter().any(holds);
        let is_over =
            is_done && !is_forbidden || self.transitions.len() + 1 >= space.most_moves as usize;
        self.transitions.push(match is_forbidden {
            true => (made, -space.penalty, None),
            false => (made, reward, Some(at).filter(|_| !is_done)),
        });
        self.pending = None;
        if is_over {
            self.learn();
            return Ok(Episode::Over);
        }
        Ok(if is_forbidden { Episode::Forbidden } else { Episode::GoesOn })
    }

    /// Applies the update rule from the episode's last move back to its first, so that one
    /// success informs the whole way there. The paper applies it as each move is made.
    fn learn(&mut self) {
        let (discount, moves) = (self.space().discount, self.space().moves.len());
        while let Some((made, reward, next)) = self.transitions.pop() {
            let ahead = next.map_or(&[][..], |next| &self.values[next * moves..][..moves]);
            let worth = reward + discount * ahead.iter().copied().reduce(f32::max).unwrap_or(0.0);
            self.values[made] = match self.visits.get_mut(made) {
                Some(visits) => {
                    *visits = visits.saturating_add(1);
                    let rate = 1.0 / (1.0 + *visits as f32);
                    (1.0 - rate) * self.values[made] + rate * worth
                }
                None => worth,
            };
        }
        self.episodes = self.episodes.saturating_add(1);
    }

    /// The best move known in a state, if any is known to lead to a reward.
    pub fn best_move(&self, state: &[u32]) -> Result<Option<StepId>> {
        Ok(self.best(self.position(state)?).map(|at| self.space().moves[at]))
    }

    /// How many episodes are over.
    pub fn episodes(&self) -> u32 {
        self.episodes
    }

    /// The sum of all values above zero, which levels off as learning converges.
    pub fn total_value(&self) -> f64 {
        self.values.iter().map(|value| f64::from(value.max(0.0))).sum()
    }

    /// The best move in each state, as bytes to ship and give to [`World::set_policy`](crate::World::set_policy).
    pub fn policy(&self) -> Result<Vec<u8>> {
        let best =
            (0..self.space().states()).map(|at| self.best(at).map_or(NO_MOVE, |best| best as u8));
        save::write_policy(&self.scenario, self.id, &best.collect::<Vec<_>>())
    }

    fn space(&self) -> &Space {
        &self.scenario.tables().skills.policies[self.id]
    }

    fn best(&self, at: usize) -> Option<usize> {
        let moves = self.space().moves.len();
        let rewarding =
            self.values[at * moves..][..moves].iter().enumerate().filter(|entry| *entry.1 > 0.0);
        rewarding.max_by(|a, b| a.1.total_cmp(b.1)).map(|entry| entry.0)
    }

    fn position(&self, state: &[u32]) -> Result<usize> {
        let space = self.space();
        let at =
            space.position(state.iter().copied()).filter(|_| state.len() == space.dimensions.len());
        at.ok_or_else(|| {
            let sizes: Vec<u32> = space.dimensions.iter().map(|dimension| dimension.1).collect();
            Error::invalid(format!(
                "a state needs a value below each of {sizes:?}, but is {:?}",
                &state[..state.len().min(16)]
            ))
        })
    }
}
