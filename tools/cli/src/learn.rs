//! `conatus learn`.

use anyhow::{Context, Result};
use conatus::{Episode, Id, Learner, Scenario, Source, StepId};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::Serialize;

use crate::args::Learn;
use crate::arm::{Bench, Pose};
use crate::chart::bar;
use crate::terminal::print;
use crate::{examples, output, ticking};

const REWARD: f32 = 100.0;
const BUMP: f32 = -1.0;
const CURVE_POINTS: u32 = 16;
/// A learnt sequence that is longer than this is going round in circles.
const LONGEST_SEQUENCE: usize = 100;

#[derive(Serialize)]
struct LearningResult {
    episodes: u32,
    /// The fewest moves that can do it.
    shortest: Option<usize>,
    /// The moves that were learnt; none if they do not lift the teapot.
    sequence: Option<Vec<String>>,
    /// The episode from which the learnt sequence stayed as short as can be.
    shortest_since: Option<u32>,
    /// Episodes, and the sum of the table's values then.
    curve: Vec<(u32, f64)>,
}

struct Trainer {
    bench: Bench,
    learner: Learner,
    /// In the order of the bench's.
    moves: Vec<StepId>,
    dice: Xoshiro256PlusPlus,
    noise: f64,
}

pub fn learn(args: &Learn) -> Result<()> {
    args.out.iter().try_for_each(|path| output::check_replaceable(path))?;
    let bench = args.arm.bench();
    let update =
        format!("policies.{} = {{ overrides = true, update = '{}' }}", bench.policy, args.update);
    let example = examples::source(&args.example).context("the example is built in")?;
    let scenario = Scenario::load(&[example, Source::new("--update", update)])?;
    let policy = scenario.find(bench.policy)?;
    let mut trainer = Trainer {
        moves: scenario.moves(policy)?.to_vec(),
        learner: Learner::new(&scenario, policy, args.seed)?,
        dice: Xoshiro256PlusPlus::seed_from_u64(args.seed),
        noise: args.noise,
        bench,
    };

    let (episodes, shortest) = (args.episodes.get(), trainer.bench.shortest());
    let (progress, mut curve, mut shortest_since) =
        (ticking::progress_bar(episodes.into())?, Vec::new(), None);
    for episode in 1..=episodes {
        trainer.run_episode()?;
        let is_shortest = trainer.sequence()?.map(|it| it.len()) == shortest;
        shortest_since = shortest_since.or(Some(episode)).filter(|_| is_shortest);
        if (episodes - episode) % episodes.div_ceil(CURVE_POINTS) == 0 {
            curve.push((episode, trainer.learner.total_value()));
        }
        progress.set_position(episode.into());
    }
    drop(progress);
    if let Some(path) = &args.out {
        output::replace(path, &trainer.learner.policy()?)?;
    }
    let names = scenario.names(StepId::CATEGORY);
    let named =
        |steps: Vec<StepId>| steps.iter().map(|it| names[it.index() as usize].clone()).collect();
    let result = LearningResult {
        episodes,
        shortest,
        sequence: trainer.sequence()?.map(named),
        shortest_since,
        curve,
    };
    print(if args.json { serde_json::to_string(&result)? } else { report(&result) })
}

impl Trainer {
    fn state<'p>(&self, pose: &'p Pose) -> &'p [u32] {
        &pose[..self.bench.sizes.len()]
    }

    fn position(&self, step: StepId) -> usize {
        self.moves.iter().position(|it| *it == step).unwrap_or_default()
    }

    fn run_episode(&mut self) -> Result<()> {
        let mut pose = self.bench.start;
        loop {
            let meant = self.learner.next_move(self.state(&pose))?;
            let slips = self.dice.random_bool(self.noise);
            let made = if slips {
                self.dice.random_range(0..self.bench.moves())
            } else {
                self.position(meant)
            };
            let (next, is_done) = match self.bench.after(pose, made) {
                Some(next) => (Some(next), self.bench.is_lifted(next)),
                None => (None, false),
            };
            let reward = if is_done { REWARD } else { next.map_or(BUMP, |_| 0.0) };
            let next = next.unwrap_or(pose);
            match self.learner.report(self.state(&next), reward, is_done)? {
                Episode::GoesOn => pose = next,
                Episode::Forbidden => {}
                Episode::Over => return Ok(()),
            }
        }
    }

    /// The best moves from the start, made without a slip, if they lift the teapot.
    fn sequence(&self) -> Result<Option<Vec<StepId>>> {
        let (mut pose, mut steps) = (self.bench.start, Vec::new());
        while !self.bench.is_lifted(pose) {
            let step = self
                .learner
                .best_move(self.state(&pose))?
                .filter(|_| steps.len() < LONGEST_SEQUENCE);
            let next = step.and_then(|step| self.bench.after(pose, self.position(step)));
            let Some(next) = next.filter(|it| !self.bench.is_overstretched(*it)) else {
                return Ok(None);
            };
            steps.extend(step);
            pose = next;
        }
        Ok(Some(steps))
    }
}

fn report(result: &LearningResult) -> String {
    let top = result.curve.iter().map(|it| it.1).fold(f64::MIN_POSITIVE, f64::max);
    let mut text = "Episode  Sum of the values learnt\n".to_owned();
    for (episode, sum) in &result.curve {
        text += &format!("{episode:7}  {}  {sum:.0}\n", bar(sum / top));
    }
    let Some(sequence) = &result.sequence else {
        return text + "\nIt has not learnt to lift the teapot; give it more --episodes.";
    };
    text += &format!("\nLearnt {} moves: {}.\n", sequence.len(), sequence.join(", "));
    text + &match result.shortest_since {
        Some(episode) => {
            format!("No sequence is shorter. It has had one as short since episode {episode}.")
        }
        None => format!("The shortest has {}.", result.shortest.unwrap_or_default()),
    }
}
