//! Thesis 7.4: what makes one agent's days unlike another's.

use crate::habits::Habits;
use crate::life::assert_within;
use crate::survey::{REFERENCE, RUN_SECONDS, Tuning};

/// The reference tenant, with more keys on his `[[spawn]]`, which ends the file.
fn tenant(keys: &str, tuning: Tuning) -> Habits {
    Habits::new(&format!("{REFERENCE}\n{keys}"), tuning)
}

#[test]
fn a_longer_action_takes_more_of_the_day_but_no_more_turns() {
    let sleep_over_washing = |lasts| {
        let habits = Habits::new(REFERENCE, &[("actions.sleep.lasts", lasts)]);
        let seconds = habits.seconds("sleep") / habits.seconds("wash");
        (seconds, habits.starts("sleep") / habits.starts("wash"))
    };
    let (seconds, starts) = sleep_over_washing(80.0);
    assert_within(seconds, 3.0..4.5);
    assert_within(starts, 0.7..1.1);
    assert_within(sleep_over_washing(20.0).0, 0.9..1.1);
}

#[test]
fn a_greedy_and_lazy_tenant_eats_more_and_exercises_less_than_a_sporty_one() {
    let meals_per_workout = |rates| {
        let habits = tenant(rates, &[]);
        habits.starts("eat") / habits.starts("push_ups")
    };
    assert_within(meals_per_workout("rates = { hunger = 1.4, exercise = 0.6 }"), 1.5..);
    assert_within(meals_per_workout("rates = { hunger = 0.6, exercise = 1.4 }"), ..0.67);
    assert_within(meals_per_workout(""), 0.85..1.2);
}

const LIKES_DO_NOTHING: Tuning =
    &[("choice.eagerness", 0.0), ("choice.preference", 0.0), ("choice.savour", 0.0)];

/// One action of each tier.
const PASTIMES: [&str; 3] = ["eat", "wash", "read"];

/// The pastimes' share of the tenant's time and of his actions, with this like of each.
fn indulgence(like: f32, tuning: Tuning) -> (f64, f64) {
    let habits = tenant(&PASTIMES.map(|it| format!("likes.{it} = {like}\n")).concat(), tuning);
    let total =
        |of: fn(&Habits, &str) -> f64| PASTIMES.iter().map(|it| of(&habits, it)).sum::<f64>();
    let all_starts =
        habits.survey.mean(|life| life.actions.iter().map(|it| it.started as f64).sum());
    let turns = all_starts - habits.starts("watch_tv");
    (total(Habits::seconds) / RUN_SECONDS, total(Habits::starts) / turns)
}

#[track_caller]
fn assert_likes_count(load: Tuning) {
    let [liked, plain, disliked] = [1.0, 0.0, -1.0].map(|like| indulgence(like, load));
    assert_within(liked.0 / plain.0, 1.05..);
    assert_within(disliked.0 / plain.0, ..0.95);
    assert!(liked.1 > plain.1 && plain.1 > disliked.1, "{liked:?} {plain:?} {disliked:?}");
    for like in [1.0, -1.0] {
        assert_eq!(indulgence(like, &[load, LIKES_DO_NOTHING].concat()), plain);
    }
}

#[test]
fn a_like_raises_an_actions_share_and_a_dislike_lowers_it() {
    assert_likes_count(&[]);
}

#[test]
fn likes_still_count_under_load() {
    let slow_walker = [("characters.tenant.speed", 0.2)];
    let habits = tenant("", &slow_walker);
    assert_within(habits.survey.mean(|it| it.idle / it.lived), ..0.001);
    assert_within(habits.survey.comfort(), ..70.0);
    assert_likes_count(&slow_walker);
}
