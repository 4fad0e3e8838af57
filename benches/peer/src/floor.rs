//! Scoring and nothing else, in loops over agents that the compiler turns into vector code.

use std::array::from_fn;
use std::hint::black_box;

use fastrand::Rng;
use pulp::{Arch, Simd, WithSimd};

use crate::apartment::{Apartment, NEEDS, distance, felt, presses};

const WIDTH: usize = 64;

/// One number for each agent of a batch.
type Row = [f32; WIDTH];

pub struct Floor {
    apartment: Apartment,
    batches: Vec<Batch>,
}

struct Batch {
    levels: [Row; NEEDS],
    rises: [Row; NEEDS],
    at: [Row; 2],
    choices: [u32; WIDTH],
}

struct Frame<'a>(&'a mut Floor, f32);

impl Floor {
    pub fn new(apartment: Apartment, agents: usize) -> Self {
        let mut dice = Rng::with_seed(0);
        let batch = |_| {
            let needs: [_; WIDTH] = from_fn(|_| apartment.draw_needs(&mut dice));
            let places: [_; WIDTH] = from_fn(|_| dice.usize(..apartment.actions.len()));
            Batch {
                levels: from_fn(|need| needs.map(|it| it.0[need])),
                rises: from_fn(|need| needs.map(|it| it.1[need])),
                at: from_fn(|axis| places.map(|it| apartment.actions[it].at[axis])),
                choices: [0; WIDTH],
            }
        };
        Self { batches: (0..agents.div_ceil(WIDTH)).map(batch).collect(), apartment }
    }

    pub fn frame(&mut self, seconds: f32) {
        Arch::new().dispatch(Frame(self, seconds));
        black_box(&self.batches);
    }
}

impl WithSimd for Frame<'_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, _: S) {
        let Frame(Floor { apartment, batches }, seconds) = self;
        let cost_per_metre = apartment.cost_per_metre();
        for batch in batches {
            batch.choose(apartment, cost_per_metre, seconds);
        }
    }
}

impl Batch {
    #[inline(always)]
    #[expect(clippy::needless_range_loop, reason = "a lane indexes several rows")]
    fn choose(&mut self, apartment: &Apartment, cost_per_metre: f32, seconds: f32) {
        // Unlike `f32::max`, this is one instruction.
        let larger = |a: f32, b: f32| if a > b { a } else { b };
        let (mut urges, mut all_felt) = ([[0.0; WIDTH]; NEEDS], [0.0; WIDTH]);
        for (need, tier) in apartment.tiers.into_iter().enumerate() {
            for lane in 0..WIDTH {
                self.levels[need][lane] += self.rises[need][lane] * seconds;
                let felt = felt(self.levels[need][lane]);
                urges[need][lane] = if presses(felt) { felt * tier } else { 0.0 };
                all_felt[lane] += felt;
            }
        }
        let (mut best, mut choices) = ([0.0; WIDTH], [u32::MAX; WIDTH]);
        for (id, action) in (0..).zip(&apartment.actions) {
            let mut urge = urges[action.serves[0].0];
            if action.serves.len() > 1 {
                let mut sum = urge;
                for (need, _) in &action.serves[1..] {
                    for lane in 0..WIDTH {
                        urge[lane] = larger(urge[lane], urges[*need][lane]);
                        sum[lane] += urges[*need][lane];
                    }
                }
                for lane in 0..WIDTH {
                    urge[lane] *= 1.0 + sum[lane] / all_felt[lane];
                }
            }
            for lane in 0..WIDTH {
                let metres = distance([self.at[0][lane], self.at[1][lane]], action.at);
                let bid = urge[lane] / (1.0 + cost_per_metre * metres);
                choices[lane] = if bid > best[lane] { id } else { choices[lane] };
                best[lane] = larger(bid, best[lane]);
            }
        }
        self.choices = choices;
    }
}
