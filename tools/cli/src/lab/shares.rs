//! How an agent has spent its time, as in chapter 7 of de Sevin's thesis.

use conatus::{AgentHandle, Category, World};
use indexmap::IndexMap;
use serde::Serialize;

use super::log::{Log, Sample};
use super::outline::Swatch;
use crate::chart::duration;

#[derive(Serialize)]
pub struct Shares<'a> {
    span: String,
    actions: Vec<(Swatch<'a>, f64)>,
    places: Vec<(&'a str, f64)>,
    zones: Vec<(&'a str, f64)>,
    /// In comfort, in tolerance and in danger.
    needs: Vec<(&'a str, [f64; 3])>,
}

pub fn shares<'a>(world: &World, log: &'a Log, agent: AgentHandle) -> Shares<'a> {
    let samples = Vec::from_iter(log.samples(world, agent));
    let one = 1.0 / samples.len() as f64;
    let by = |name: &dyn Fn(&Sample) -> &'a str| {
        let mut shares = IndexMap::<&str, f64>::new();
        samples.iter().for_each(|sample| *shares.entry(name(sample)).or_default() += one);
        Vec::from_iter(shares.sorted_by(|_, a, _, b| b.total_cmp(a)))
    };
    let mut needs = IndexMap::<_, [f64; 3]>::new();
    for sample in samples.iter().flat_map(|it| &it.needs) {
        needs.entry(sample.need).or_default()[sample.zone as usize] += one;
    }
    let swatch = |(name, share)| (Swatch::new(world.scenario(), Category::Action, name), share);
    let has_zones = samples.iter().any(|it| it.zone.is_some());
    let zones = has_zones.then(|| by(&|it| it.zone.map_or("elsewhere", |zone| log.word(zone))));
    Shares {
        span: duration(samples.first().map_or(0.0, |it| (world.time() - it.time).round())),
        actions: by(&|it| log.word(it.doing)).into_iter().map(swatch).collect(),
        places: by(&|it| log.word(it.place)),
        zones: zones.unwrap_or_default(),
        needs: needs.into_iter().map(|(need, zones)| (log.word(need), zones)).collect(),
    }
}
