//! The job board.

use conatus::{EventKinds, Happening, JobHandle, Motive, NewJob, Target};

use crate::*;

const FENCE: &str = r#"
    actions.mend = { lasts = "20s" }
    objects.fence = {}
    groups.wrights = {}
    place = [{ object = "fence", at = [2, 0, 0] }]
"#;

const NINA: &str = "spawn = [{ character = 'tenant', name = 'Nina' }]";

fn post(game: &mut Game, change: impl FnOnce(&mut NewJob)) -> JobHandle {
    let mut new = NewJob::new(game.id("mend"), game.object("fence"));
    change(&mut new);
    game.world.post_job(&new).unwrap()
}

fn ended_jobs(game: &Game) -> Vec<(JobHandle, Outcome)> {
    let ending = |what| match what {
        Happening::JobEnded { job, outcome } => Some((job, outcome)),
        _ => None,
    };
    game.told(EventKinds::JOB_ENDED).filter_map(|it| ending(it.what)).collect()
}

#[test]
fn a_job_is_done_once_however_many_could_do_it() {
    let (mut game, _) = keith_in(&[
        FENCE,
        "spawn = [{ character = 'tenant', count = 5 }]
         job = [{ action = 'mend', target = 'fence' }]",
    ]);
    let job = game.world.jobs().next().unwrap();
    game.run(60.0);
    assert_eq!(game.told(EventKinds::CHOSEN).count(), 1);
    assert_eq!((ended_jobs(&game), game.world.jobs().count()), (vec![(job, Outcome::Done)], 0));
}

#[test]
fn jobs_are_done_in_order_of_priority_and_a_new_priority_counts_at_once() {
    let (mut game, keith) = keith_in(&[FENCE]);
    let [low, high, middling] = [0.2, 0.9, 0.5].map(|it| post(&mut game, |job| job.priority = it));
    assert_eq!(game.wait_for(keith, "mend", Phase::Perform).motive, Motive::Job(high));
    game.world.set_job_priority(high, 0.1).unwrap();
    game.run(70.0);
    assert_eq!(ended_jobs(&game), [middling, low, high].map(|job| (job, Outcome::Done)));
}

#[test]
fn progress_survives_an_interruption_and_passes_to_the_next_worker() {
    let (mut game, keith) = keith_in(&[FENCE, NINA]);
    let (job, nina) = (post(&mut game, |_| {}), game.agent("Nina"));
    game.wait_for(keith, "mend", Phase::Perform);
    game.run(15.0);
    game.world.remove_agent(keith).unwrap();
    assert!((game.world.job(job).unwrap().progress - 0.75).abs() < 0.01);
    game.wait_for(nina, "mend", Phase::Perform);
    assert_eq!(game.wait_until_done(nina, "mend").round(), 5.0);
}

#[test]
fn a_job_goes_only_to_one_who_suits() {
    let (mut game, keith) = keith_in(&[
        FENCE,
        NINA,
        "characters.lord = { never = 'mend', groups = 'wrights' }
         spawn = [{ character = 'lord' }]",
    ]);
    let (wrights, nina) = (game.group("wrights"), game.agent("Nina"));
    let job = post(&mut game, |job| job.group = Some(wrights));
    game.run(5.0);
    assert_eq!(game.refusal(keith, "mend"), Some(Reason::NotPermitted));
    assert_eq!(game.refusal(game.agent("lord"), "mend"), Some(Reason::NotInCharacter));
    game.world.set_member(nina, wrights, true).unwrap();
    game.run(1.0);
    assert_eq!(game.world.job(job).unwrap().worker, Some(nina));
    game.world.set_member(nina, wrights, false).unwrap();
    game.run(1.0);
    assert_eq!(game.endings(nina, "mend"), [interrupted(Reason::NotPermitted)]);
}

#[test]
fn a_job_that_is_cancelled_or_loses_its_target_ends_once_and_frees_its_worker() {
    for (outcome, ending) in [
        (Outcome::Interrupted, interrupted(Reason::Cancelled)),
        (Outcome::Failed, failed(Reason::TargetGone)),
    ] {
        let (mut game, keith) = keith_in(&[FENCE]);
        let job = post(&mut game, |_| {});
        game.wait_for(keith, "mend", Phase::Perform);
        match outcome {
            Outcome::Failed => game.world.remove_object(game.object("fence")).unwrap(),
            _ => game.world.cancel_job(job).unwrap(),
        }
        game.run(30.0);
        assert_eq!(ended_jobs(&game), [(job, outcome)]);
        assert_eq!(game.endings(keith, "mend"), [ending]);
    }
}

#[test]
fn a_worker_first_fetches_what_the_job_costs() {
    let (mut game, keith) = keith_in(&[
        FENCE,
        "actions.mend = { overrides = true, costs = { planks = 1 } }
         actions.saw = { lasts = '2s', anywhere = true, gives = { planks = 1 } }",
    ]);
    post(&mut game, |_| {});
    game.wait_until_done(keith, "mend");
    assert_eq!(game.choices(keith), ["saw", "mend"]);
}

#[test]
fn a_job_that_is_posted_for_no_place_in_particular_is_done_at_what_offers_it() {
    let (mut game, keith) =
        keith_in(&[FENCE, "objects.fence = { overrides = true, offers = 'mend' }"]);
    post(&mut game, |job| job.target = Target::Nothing);
    assert_eq!(game.wait_for(keith, "mend", Phase::Perform).target, game.object("fence").into());
    game.run(30.0);
    assert_eq!(game.endings(keith, "mend"), [DONE]);
}
