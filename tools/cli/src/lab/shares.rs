//! How an agent has spent its time, as in chapter 7 of de Sevin's thesis.

use conatus::{AgentHandle, Category, World};
use indexmap::IndexMap;
use serde::Serialize;

use super::log::{Log, Sample};
use super::outline::Swatch;
use crate::chart::duration;

#[derive(Serialize)]
pub struct Shares<'a> {
    /// The time that the samples stand for.
    sampled: String,
    /// The time since the first sample, if samples are missing from it.
    out_of: Option<String>,
    actions: Vec<(Swatch<'a>, f64)>,
    places: Vec<(&'a str, f64)>,
    zones: Vec<(&'a str, f64)>,
    /// In comfort, in tolerance and in danger.
    needs: Vec<(&'a str, [f64; 3])>,
}

pub fn shares<'a>(world: &World, log: &'a Log, agent: AgentHandle) -> Shares<'a> {
    let samples = Vec::from_iter(log.samples(world, agent));
    let sampled = samples.iter().fold(0.0, |sum, it| sum + it.seconds);
    let weight = |sample: &Sample| sample.seconds / sampled;
    let by = |name: &dyn Fn(&Sample) -> &'a str| {
        let mut shares = IndexMap::<&str, f64>::new();
        samples
            .iter()
            .for_each(|sample| *shares.entry(name(sample)).or_default() += weight(sample));
        Vec::from_iter(shares.sorted_by(|_, a, _, b| b.total_cmp(a)))
    };
    let mut needs = IndexMap::<_, [f64; 3]>::new();
    for sample in &samples {
        for need in &sample.needs {
            needs.entry(need.need).or_default()[need.zone as usize] += weight(sample);
        }
    }
    let out_of = samples.first().zip(samples.last()).and_then(|(first, last)| {
        let whole = world.time() - first.time + first.seconds;
        // The time since the last sample, up to when the next is due, is no gap.
        (whole > sampled + 1.5 * last.seconds).then(|| duration(whole.round()))
    });
    let swatch = |(name, share)| (Swatch::new(world.scenario(), Category::Action, name), share);
    let has_zones = samples.iter().any(|it| it.zone.is_some());
    let zones = has_zones.then(|| by(&|it| it.zone.map_or("elsewhere", |zone| log.word(zone))));
    Shares {
        sampled: duration(sampled),
        out_of,
        actions: by(&|it| log.word(it.doing)).into_iter().map(swatch).collect(),
        places: by(&|it| log.word(it.place)),
        zones: zones.unwrap_or_default(),
        needs: needs.into_iter().map(|(need, zones)| (log.word(need), zones)).collect(),
    }
}
