//! The apartment on big-brain.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use bevy::prelude::*;
use big_brain::choices::Choice;
use big_brain::prelude::*;
use fastrand::Rng;

use crate::apartment::{Apartment, COMFORT, NEEDS, Needs, SPEED, distance, felt, presses};

// Conatus's defaults.
const PRESENCE: f32 = 2.0;
const PERSISTENCE: f32 = 1.1;

pub struct Brains {
    app: App,
    picker: CountingPicker,
}

#[derive(Resource)]
struct Rules {
    apartment: Apartment,
    cost_per_metre: f32,
    frame_seconds: f32,
}

#[derive(Component, Default)]
struct Tenant {
    levels: Needs,
    rises: Needs,
    felt: Needs,
    all_felt: f32,
    at: [f32; 2],
    /// The action that it has taken up.
    doing: Option<usize>,
}

#[derive(Clone, Component, Debug, ScorerBuilder)]
struct Want(usize);

/// An action, or else idling.
#[derive(Clone, Component, Debug, ActionBuilder)]
struct Deed(Option<usize>);

#[derive(Clone, Debug, Default)]
struct CountingPicker(Arc<AtomicUsize>);

impl Picker for CountingPicker {
    fn pick<'a>(&self, choices: &'a [Choice], scores: &Query<&Score>) -> Option<&'a Choice> {
        self.0.fetch_add(1, Ordering::Relaxed);
        Highest.pick(choices, scores)
    }
}

impl Brains {
    pub fn new(apartment: Apartment) -> Self {
        let mut app = App::new();
        let cost_per_metre = apartment.cost_per_metre();
        app.insert_resource(Rules { apartment, cost_per_metre, frame_seconds: 0.0 })
            .add_plugins(BigBrainPlugin::new(PreUpdate))
            .add_systems(PreUpdate, (feel, score).chain().in_set(BigBrainSet::Scorers))
            .add_systems(PreUpdate, act.in_set(BigBrainSet::Actions));
        Self { app, picker: CountingPicker::default() }
    }

    pub fn spawn(&mut self, agents: usize) {
        let (world, mut dice) = (self.app.world_mut(), Rng::with_seed(0));
        let thinker = Thinker::build().picker(self.picker.clone()).otherwise(Deed(None));
        let thinker = (0..world.resource::<Rules>().apartment.actions.len())
            .fold(thinker, |thinker, action| thinker.when(Want(action), Deed(Some(action))));
        for _ in 0..agents {
            let apartment = &world.resource::<Rules>().apartment;
            let (levels, rises) = apartment.draw_needs(&mut dice);
            let tenant = Tenant { levels, rises, at: apartment.sofa, ..default() };
            world.spawn((tenant, thinker.clone()));
        }
    }

    pub fn frame(&mut self, seconds: f32) {
        self.app.world_mut().resource_mut::<Rules>().frame_seconds = seconds;
        self.app.update();
    }

    pub fn picks(&self) -> usize {
        self.picker.0.load(Ordering::Relaxed)
    }

    /// Shows that the agents live: with no action, this would be past 0.75 once they have settled.
    pub fn mean_level(&mut self) -> f32 {
        let world = self.app.world_mut();
        let mut tenants = world.query::<&Tenant>();
        let levels = tenants.iter(world).flat_map(|tenant| tenant.levels);
        levels.sum::<f32>() / (tenants.iter(world).count() * NEEDS) as f32
    }
}

fn feel(rules: Res<Rules>, mut tenants: Query<&mut Tenant>) {
    for tenant in &mut tenants {
        let Tenant { levels, rises, felt: feelings, all_felt, .. } = tenant.into_inner();
        for (level, rise) in levels.iter_mut().zip(rises) {
            *level = (*level + *rise * rules.frame_seconds).min(1.0);
        }
        *feelings = levels.map(felt);
        *all_felt = feelings.iter().sum();
    }
}

fn score(
    rules: Res<Rules>,
    tenants: Query<&Tenant>,
    mut wants: Query<(&Actor, &Want, &mut Score)>,
) {
    for (Actor(actor), Want(action), mut score) in &mut wants {
        if let Ok(tenant) = tenants.get(*actor) {
            // A bid can be above 1, which `set` refuses.
            score.set_unchecked(bid(&rules, tenant, *action));
        }
    }
}

fn bid(rules: &Rules, tenant: &Tenant, id: usize) -> f32 {
    let (action, is_current) = (&rules.apartment.actions[id], tenant.doing == Some(id));
    if !is_current && !action.serves.iter().any(|(need, _)| presses(tenant.felt[*need])) {
        return 0.0;
    }
    let urges = action.serves.iter().map(|(it, _)| tenant.felt[*it] * rules.apartment.tiers[*it]);
    let mut urge = urges.clone().fold(0.0, f32::max);
    if action.serves.len() > 1 {
        urge *= 1.0 + urges.sum::<f32>() / tenant.all_felt;
    }
    let metres = distance(tenant.at, action.at);
    let place =
        if metres == 0.0 { PRESENCE } else { (1.0 + rules.cost_per_metre * metres).recip() };
    match (is_current, metres == 0.0) {
        // A motivation does not fall while its need is served.
        (true, true) => urge.max(COMFORT) * place * PERSISTENCE,
        (true, false) => urge * place * PERSISTENCE,
        (false, _) => urge * place,
    }
}

fn act(
    rules: Res<Rules>,
    mut tenants: Query<&mut Tenant>,
    mut deeds: Query<(&Actor, &Deed, &mut ActionState)>,
) {
    for (Actor(actor), Deed(action), mut state) in &mut deeds {
        let Ok(mut tenant) = tenants.get_mut(*actor) else { continue };
        match *state {
            ActionState::Requested => (tenant.doing, *state) = (*action, ActionState::Executing),
            ActionState::Cancelled => (tenant.doing, *state) = (None, ActionState::Failure),
            ActionState::Executing if carry_on(&rules, &mut tenant) => {
                (tenant.doing, *state) = (None, ActionState::Success);
            }
            _ => {}
        }
    }
}

/// Walks or performs for one frame, and returns whether the action is done.
fn carry_on(rules: &Rules, tenant: &mut Tenant) -> bool {
    let action = tenant.doing.map(|action| &rules.apartment.actions[action]);
    let to = action.map_or(rules.apartment.sofa, |action| action.at);
    let (metres, stride) = (distance(tenant.at, to), SPEED * rules.frame_seconds);
    if metres > stride {
        tenant.at = Vec2::from(tenant.at).lerp(to.into(), stride / metres).into();
        return false;
    }
    tenant.at = to;
    let Some(action) = action else { return false };
    for &(need, fall) in &action.serves {
        tenant.levels[need] = (tenant.levels[need] - fall * rules.frame_seconds).max(0.0);
    }
    action.serves.iter().all(|(need, _)| tenant.levels[*need] == 0.0)
}
