//! Finds out for how long an agent can be left alone, and what would disturb it.

use std::cell::RefCell;

use crate::handle::{AgentHandle, Handle};
use crate::mind::{DecisionContext, DecisionInput, WantBounds};
use crate::state::{
    Agenda, Agent, Alertness, Body, Detail, Forecast, Phase, Topic, Turns, WorldRef,
};
use crate::time::{Beat, NEVER};

/// Nine host hours, at four turns a second.
const MOST_TURNS: u64 = 1 << 17;
/// An agent that would have to watch more than this sleeps less, or not at all.
const MOST_TOPICS: usize = 96;
/// After so many short sleeps in a row, looking ahead costs a near agent more than it saves, and a
/// far agent dozes. Either tries again once in so many times.
const NEAR_PATIENCE: u8 = 4;
const FAR_PATIENCE: u8 = 2;
const TRIES_AGAIN_EVERY: u8 = 4;

#[derive(Clone, Copy)]
pub(super) struct Sleep {
    pub due: Beat,
    pub alertness: Alertness,
    /// A forecast has shown that an auction would change nothing, now or during the sleep.
    pub choice_stands: bool,
}

/// Buffers, kept so that a beat allocates nothing.
pub(super) struct SleepPlanner {
    pub wants: WantBounds,
    /// What the last sleep that was planned depends on, in rising order.
    pub topics: Vec<Topic>,
    read: RefCell<Vec<Topic>>,
}

impl Default for SleepPlanner {
    fn default() -> Self {
        // A topic is often read several times.
        let buffer = || Vec::with_capacity(4 * MOST_TOPICS);
        Self { wants: WantBounds::default(), topics: buffer(), read: buffer().into() }
    }
}

impl SleepPlanner {
    pub fn plan(&mut self, input: DecisionInput<'_>, handle: AgentHandle) -> Sleep {
        let (view, index) = (input.view, handle.index());
        let (agent, agenda, now) =
            (&view.state.agents[handle], &view.state.agenda, view.state.clock.beat);
        self.topics.clear();
        self.read.get_mut().clear();
        let mut alertness = Alertness {
            short_sleeps: short_sleeps(view, handle),
            is_dozing: false,
            ..agenda.alertness(index)
        };
        if alertness.must_decide || is_dormant(view, agent) {
            let due = if alertness.must_decide { now + 1 } else { NEVER };
            return Sleep { due, alertness, choice_stands: false };
        }

        if agent.lives_in_stretches() {
            return self.plan_stretch(input, handle);
        }

        let (timer, first) = (next_timer(view, handle), agenda.turn_after(index, now));
        let count = timer.saturating_sub(first).div_ceil(agenda.interval()).min(MOST_TURNS) as u32;
        let turns = Turns { first, interval: agenda.interval(), count };
        let is_far = agent.detail != Detail::Near;
        let is_restless = alertness.short_sleeps
            >= if is_far { FAR_PATIENCE } else { NEAR_PATIENCE }
            && !alertness.short_sleeps.is_multiple_of(TRIES_AGAIN_EVERY);
        let is_travelling = agent.activity.as_ref().is_some_and(|it| it.phase == Phase::Travel);
        // The game moves such a body in every frame, and nobody knows where to.
        let is_steered = agent.motion.body == Body::Hosted && is_travelling;
        // The turns by which the agent may be late to react. A shorter sleep is not worth a forecast.
        let is_lax = is_far && view.is_populous() && !agent.is_engaged();
        let grain = if is_lax { doze_turns(view, index) } else { 1 };
        let is_brief = grain > 1 && (is_travelling || count <= grain);
        let foreseen = if count == 0 || !input.prunes && !is_far {
            Some(0)
        } else if is_restless || is_steered || is_brief {
            None
        } else {
            let input = DecisionInput { prunes: true, ..input };
            Some(self.turns_without_change(input, handle, turns, grain))
                .filter(|it| grain == 1 || *it >= grain)
        };
        alertness.is_dozing = is_far && foreseen.is_none();
        let slept =
            foreseen.unwrap_or_else(|| if is_far { self.doze(view, handle, turns) } else { 0 });
        let choice_stands = slept > 0 && !alertness.is_dozing;
        Sleep { due: turns.end_of(slept + 1).min(timer), alertness, choice_stands }
    }

    /// A distant agent watches nothing. It decides when a need may win, and is looked at when a timer runs out.
    fn plan_stretch(&mut self, input: DecisionInput<'_>, handle: AgentHandle) -> Sleep {
        let (view, clock) = (input.view, &input.view.state.clock);
        let agent = &view.state.agents[handle];
        let (timer, look) = match &agent.activity {
            Some(activity) if agent.is_on_an_unseen_walk() => {
                (activity.ends.max(clock.beat + 1), NEVER)
            }
            _ => {
                let seconds = DecisionContext::new(input, handle).stretch(&mut self.wants.low);
                let rhythm = clock.after_game(view.until_change_of_rhythm(handle));
                (next_timer(view, handle).min(rhythm.saturating_add(1)), clock.after_game(seconds))
            }
        };
        let alertness = Alertness { must_decide: look <= timer, short_sleeps: 0, is_dozing: true };
        Sleep { due: timer.min(look), alertness, choice_stands: false }
    }

    /// The turns for which a far agent heeds only dangers.
    fn doze(&mut self, view: WorldRef<'_>, handle: AgentHandle, turns: Turns) -> u32 {
        self.topics.clear();
        self.read.get_mut().clear();
        let count = turns.count.min(doze_turns(view, handle.index()));
        self.turns_without(view, handle, Turns { count, ..turns }, |view| {
            view.foresee_dangers(handle)
        })
    }

    /// How many of the turns pass before `foresee` finds that something may happen.
    fn turns_without(
        &mut self,
        view: WorldRef<'_>,
        handle: AgentHandle,
        turns: Turns,
        foresee: impl Fn(WorldRef<'_>),
    ) -> u32 {
        let forecast = Forecast::new(handle, turns, &self.read);
        foresee(view.with_forecast(&forecast));
        let steady = forecast.steady_turns();
        if steady > 0 && self.keep_topics() { steady } else { 0 }
    }

    /// The most turns for which the agent is sure to perceive nothing and to keep its choice, give
    /// or take `grain` turns.
    fn turns_without_change(
        &mut self,
        input: DecisionInput<'_>,
        handle: AgentHandle,
        turns: Turns,
        grain: u32,
    ) -> u32 {
        let agent = &input.view.state.agents[handle];
        let most =
            self.turns_without(input.view, handle, turns, |view| view.foresee_perception(handle));
        if agent.taken || most < grain {
            return most;
        }
        let perceived = self.read.get_mut().len();
        let safe_turns = |count: u32, at_least: u32| {
            self.read.get_mut().truncate(perceived);
            let forecast = Forecast::new(handle, Turns { count, ..turns }, &self.read);
            let stands = self.wants.choice_stands(input, &forecast);
            let steady = forecast.steady_turns();
            if stands && steady > at_least && self.keep_topics() { steady } else { 0 }
        };
        if agent.motion.walk.is_some() {
            let last =
                (!is_in_new_phase(input.view, agent)).then(|| turns_slept(input.view, agent));
            some_safe_stretch(most, last, safe_turns)
        } else {
            longest_safe_stretch(most, grain, safe_turns)
        }
    }

    /// Takes what has been read as the topics to watch. Returns false if they are too many.
    fn keep_topics(&mut self) -> bool {
        let (read, kept) = (self.read.get_mut(), self.topics.len());
        self.topics.extend_from_slice(read);
        let new = &mut self.topics[kept..];
        new.sort_unstable();
        if new.chunk_by(Topic::eq).count() > MOST_TOPICS {
            self.topics.truncate(kept);
            return false;
        }
        self.topics.drain(..kept);
        self.topics.dedup();
        true
    }
}

/// Bisects. `safe_turns` gives how many of so many turns are safe, if that is more than a given number, or else 0.
/// Once the gap is within `grain`, it gives the last turn that may be safe, so that the agent does not wake for nothing.
fn longest_safe_stretch(most: u32, grain: u32, mut safe_turns: impl FnMut(u32, u32) -> u32) -> u32 {
    let (mut safe, mut unsafe_from, mut count) = (0, most + 1, most);
    while unsafe_from - safe > grain {
        match safe_turns(count, safe) {
            0 => unsafe_from = count,
            steady if steady < count => return steady,
            _ => safe = count,
        }
        // Sleeps range from one turn to hours, so the order of magnitude is found first.
        count = if unsafe_from > 4 * safe.max(grain) {
            (u64::from(safe.max(grain)) * u64::from(unsafe_from)).isqrt() as u32
        } else {
            safe.midpoint(unsafe_from).max(grain)
        };
    }
    if safe == 0 { 0 } else { unsafe_from - 1 }
}

/// A walker's bounds loosen with the length of the stretch, so it goes in strides, each a little
/// longer than the last, and takes the first that is safe.
fn some_safe_stretch(
    most: u32,
    last_stride: Option<u32>,
    mut safe_turns: impl FnMut(u32, u32) -> u32,
) -> u32 {
    let first = last_stride.map_or(most, |last| last + last / 4 + 1);
    let first = if first > most - most / 4 { most } else { first };
    let strides = [first, first / 2, first / 5, first / 15, first / 60];
    let mut tried = strides.into_iter().take_while(|count| *count > 0);
    tried.find_map(|count| Some(safe_turns(count, 0)).filter(|safe| *safe > 0)).unwrap_or(0)
}

fn turns_slept(view: WorldRef<'_>, agent: &Agent) -> u32 {
    let turns = (view.state.clock.beat - agent.decided) / view.state.agenda.interval();
    turns.min(MOST_TURNS) as u32
}

fn is_in_new_phase(view: WorldRef<'_>, agent: &Agent) -> bool {
    agent.activity.as_ref().is_some_and(|activity| activity.began == view.now())
}

/// It does nothing unless commanded or spoken to.
fn is_dormant(view: WorldRef<'_>, agent: &Agent) -> bool {
    agent.activity.is_none()
        && view.character(agent).mindless
        && agent.extras().commands.is_empty()
        && agent.life().partner.is_none()
}

/// When the agent's phase ends, or it must look at its schedule.
fn next_timer(view: WorldRef<'_>, handle: AgentHandle) -> Beat {
    let (agent, clock) = (&view.state.agents[handle], &view.state.clock);
    let delay = if agent.detail == Detail::Near { 0 } else { Agenda::crowd_delay(handle.index()) };
    let review = view.schedule(agent).map_or(NEVER, |_| {
        clock.after_game(agent.life().review_at - clock.now).saturating_add(delay)
    });
    let phase_end = agent.activity.as_ref().map_or(NEVER, |activity| activity.ends);
    review.min(phase_end).max(clock.beat + 1)
}

/// `recheck_every` and up to a quarter more, or a crowd that once woke together would stay in step.
fn doze_turns(view: WorldRef<'_>, index: usize) -> u32 {
    let beats = view.state.clock.beats_in_game(view.tables.choice.recheck_every);
    let staggered = beats.saturating_add(beats / 4 * (index as u64 % 64) / 64);
    (staggered / view.state.agenda.interval()).saturating_sub(1).clamp(1, MOST_TURNS) as u32
}

/// The agent's count of short sleeps, with the one that has just ended.
fn short_sleeps(view: WorldRef<'_>, handle: AgentHandle) -> u8 {
    let (agent, agenda) = (&view.state.agents[handle], &view.state.agenda);
    let turns = if agent.detail == Detail::Near { 1 } else { doze_turns(view, handle.index()) + 1 };
    let was_short = view.state.clock.beat - agent.decided <= u64::from(turns) * agenda.interval();
    match agenda.alertness(handle.index()).short_sleeps {
        _ if is_in_new_phase(view, agent) || !was_short => 0,
        u8::MAX => u8::MAX - (TRIES_AGAIN_EVERY - 1),
        count => count + 1,
    }
}
