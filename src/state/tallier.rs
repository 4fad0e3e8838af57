//! Keeps the tally as events happen.

use super::tally::Diary;
use super::{ActionTally, NeedTally, Tallier, Tally};
use super::{Agent, Event, Happening, Motive, NeedBlock, Outcome, Phase, Rank, WorldRef};
use crate::handle::Handle;
use crate::ids::{NeedId, Position};
use crate::scenario::Tables;
use crate::time::GameTime;

const REVERSAL_SECONDS: f64 = 5.0;

/// Stopping at an object nearer than this is opportunism, not giving up.
const BY_THE_WAY_METRES: f32 = 2.0;

impl Tallier {
    pub fn new(view: WorldRef<'_>) -> Self {
        let now = view.now();
        let totals = Tally {
            needs: vec![NeedTally::default(); view.tables.needs.len()],
            actions: vec![ActionTally::default(); view.tables.actions.len()],
            ..Tally::default()
        };
        let mut tallier = Self { began: now, totals, diaries: Vec::new() };
        for (handle, agent) in view.state.agents.iter() {
            let diary = tallier.open_diary(handle.index(), now);
            if let Some(activity) = &agent.activity {
                diary.choice = (Some(view.tables.offers[activity.offer].action), activity.target);
                (diary.phase, diary.idling) = (Some(activity.phase), activity.rank == Rank::Idle);
            }
        }
        tallier
    }

    pub fn add_agent(&mut self, agent: usize, now: GameTime) {
        self.open_diary(agent, now);
    }

    pub fn remove_agent(&mut self, agent: usize, now: GameTime) {
        self.count_time(agent, now);
    }

    fn open_diary(&mut self, agent: usize, now: GameTime) -> &mut Diary {
        self.diaries.resize(self.diaries.len().max(agent + 1), Diary::default());
        self.diaries[agent] = Diary { since: now, ..Diary::default() };
        &mut self.diaries[agent]
    }

    /// Counts the agent's time up to `now`.
    fn count_time(&mut self, agent: usize, now: GameTime) {
        let diary = &mut self.diaries[agent];
        let seconds = now - std::mem::replace(&mut diary.since, now);
        self.totals.lived += seconds;
        match diary.phase {
            Some(Phase::Travel) => self.totals.walking += seconds,
            Some(_) if !diary.idling => {}
            _ => self.totals.idle += seconds,
        }
        if let (Some(Phase::Perform), Some(action)) = (diary.phase, diary.choice.0) {
            self.totals.actions[action.position()].seconds += seconds;
        }
    }

    /// Counts the time that the agent's needs have spent in each zone since they were last settled.
    pub fn count_needs(&mut self, tables: &Tables, agent: &Agent, blocks: &[NeedBlock], now: f64) {
        let uncounted = (self.began - agent.settled).max(0.0);
        let seconds = now - agent.settled - uncounted;
        for (lane, need) in tables.characters[agent.character].lanes() {
            let block = &blocks[lane.block()];
            let slope = f64::from(block.slope[lane.within()]);
            let level = f64::from(block.level[lane.within()]) + slope * uncounted;
            let below = |line: f32| seconds_below(f64::from(line) - level, slope, seconds);
            let tally = &mut self.totals.needs[NeedId::position(need)];
            tally.seconds += seconds;
            tally.comfort += below(tables.needs[need].comfort);
            tally.danger += seconds - below(tables.needs[need].danger);
        }
    }

    pub fn note(&mut self, view: WorldRef<'_>, event: &Event) {
        if !matches!(
            event.what,
            Happening::Chosen { .. }
                | Happening::Started
                | Happening::Phase { .. }
                | Happening::Ended { .. }
        ) {
            return;
        }
        self.count_time(event.agent.index(), event.time);
        let diary = &mut self.diaries[event.agent.index()];
        match (event.what, event.action) {
            (Happening::Chosen { rank, motive }, _) => {
                let choice = (event.action, event.target);
                let reversed = choice == diary.previous_choice
                    && choice != diary.choice
                    && motive != Motive::Invitation
                    && event.time - diary.chosen_at < REVERSAL_SECONDS;
                let by_the_way = !matches!(rank, Rank::Idle | Rank::Danger)
                    && view.distance(event.agent, event.target) < BY_THE_WAY_METRES;
                self.totals.reversals += u64::from(reversed);
                self.totals.abandoned_trips += u64::from(diary.left_a_trip && !by_the_way);
                (diary.previous_choice, diary.choice) = (diary.choice, choice);
                (diary.chosen_at, diary.idling) = (event.time, rank == Rank::Idle);
            }
            (Happening::Started, Some(action)) => {
                self.totals.actions[action.position()].started += 1
            }
            // An action that moves the body is still being performed.
            (Happening::Phase { phase, .. }, _)
                if diary.phase == Some(Phase::Perform) && phase != Phase::Exit => {}
            (Happening::Phase { phase, .. }, _) => diary.phase = Some(phase),
            (Happening::Ended { outcome, .. }, _) => {
                let on_a_trip = diary.phase.take() == Some(Phase::Travel) && !diary.idling;
                diary.left_a_trip = on_a_trip && outcome != Outcome::Done;
            }
            _ => {}
        }
    }

    pub fn totals(&self, view: WorldRef<'_>) -> Tally {
        let mut closed = self.clone();
        for (handle, agent) in view.state.agents.iter() {
            closed.count_time(handle.index(), view.now());
            closed.count_needs(view.tables, agent, &view.state.needs[agent.needs], view.now());
        }
        closed.totals
    }
}

/// How much of `seconds` a level spends below a line that starts `headroom` above it.
fn seconds_below(headroom: f64, slope: f64, seconds: f64) -> f64 {
    if slope == 0.0 {
        return if headroom > 0.0 { seconds } else { 0.0 };
    }
    let crossing = (headroom / slope).clamp(0.0, seconds);
    if slope > 0.0 { crossing } else { seconds - crossing }
}
