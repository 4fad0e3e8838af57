//! What an agent keeps to, with no key written.

use conatus::*;
use support::*;

use crate::{live, spells_of, world_of};

const ADA: &str = "clock.speed = 60\nspawn = [{ character = 'person', name = 'Ada' }]";

#[test]
fn work_that_is_broken_off_is_taken_up_where_it_was() {
    let text = "
        actions.weave = { score = 0.4, lasts = '10h', gives.cloth = 1, anywhere = true, when = 'time between 08:00 and 12:00' }
        characters.person = {}";
    let spells = live(&mut world_of(&[ADA, text]), 51.0);
    let done =
        Vec::from_iter(spells.iter().filter(|spell| spell.is_done).map(|spell| spell.to.round()));
    assert_eq!(done, [58.0], "4 hours on each of two days, and 2 on the third");
}

#[test]
fn an_action_that_is_asked_for_again_has_no_exit_and_enter_between() {
    let text = "
        actions.type = { lasts = '2s', enter = '1s', exit = '1s', gives.page = 1 }
        objects.desk.offers = 'type'
        roles.typist.actions.type = 0.5
        characters.person.roles = 'typist'
        place = [{ object = 'desk' }]
        spawn = [{ character = 'person', name = 'Ada' }]";
    let mut game = Game::new(&[text]);
    game.run(22.0);
    let count = |wanted| {
        let phases = game.told(EventKinds::PHASE);
        phases
            .filter(|it| matches!(it.what, Happening::Phase { phase, .. } if phase == wanted))
            .count()
    };
    assert_eq!((count(Phase::Enter), count(Phase::Exit)), (1, 0));
    assert_eq!(game.stock(game.agent("Ada"), "page"), 10.0);
}

#[test]
fn a_worker_is_not_worn_down_until_a_hobby_wins() {
    let text = "
        actions = { saw.lasts = '20m', plane.lasts = '20m', doodle = { score = 0.2, anywhere = true } }
        objects.bench.offers = ['saw', 'plane']
        roles.joiner.actions = { saw = 0.5, plane = 0.4 }
        characters.person.roles = 'joiner'
        place = [{ object = 'bench' }]";
    let spells = live(&mut world_of(&[ADA, text]), 8.0);
    let counts = ["saw", "plane", "doodle"].map(|action| spells_of(action, &spells).len());
    assert!(counts[0] >= 8 && counts[1] >= 8 && counts[2] == 0, "{counts:?}");
}

#[test]
fn what_is_three_times_as_urgent_wins_from_afar_over_what_has_no_end() {
    let text = "
        needs.hunger = { fills_in = '12h', start = 0 }
        actions = { sweep.score = 0.3, tend = { score = 0.9, when = 'time > 09:00' } }
        objects = { floor.offers = 'sweep', cot.offers = 'tend' }
        characters.person = {}
        place = [{ object = 'floor' }, { object = 'cot', at = [35, 0] }]";
    assert_eq!(spells_of("tend", &live(&mut world_of(&[ADA, text]), 2.0)).len(), 1);
}

#[test]
fn a_bench_is_walked_to_only_if_it_is_no_trek() {
    let idles_at = |metres: u32| {
        let text = format!(
            "
            needs.thirst = {{ fills_in = '8h', start = 0 }}
            actions.sit = {{}}
            objects.bench.offers = 'sit'
            characters.person.idle = 'sit'
            place = [{{ object = 'bench', at = [{metres}, 0] }}]"
        );
        live(&mut world_of(&[ADA, &text]), 1.0)[0].target.clone()
    };
    assert_eq!([idles_at(20), idles_at(100)], ["bench", ""]);
}

#[test]
fn each_takes_its_own_bed_and_a_guest_takes_the_spare_one() {
    let text = "
        needs.rest.start = 0.5
        links.bed = {}
        actions.sleep = { satisfies.rest = 0.5, lasts = '1h' }
        objects.bed.offers = 'sleep'
        characters.person = {}
        place = [{ object = 'bed', name = 'near', at = [1, 0] }, { object = 'bed', name = 'spare', at = [5, 0] }, { object = 'bed', name = 'far', at = [9, 0] }]
        spawn = [
            { character = 'person', name = 'Guest' },
            { character = 'person', name = 'Ada', links.bed = 'far' },
            { character = 'person', name = 'Bo', links.bed = 'near', start.rest = 0 },
        ]";
    let spells = live(&mut world_of(&[text]), 0.02);
    let beds = Vec::from_iter(spells.iter().map(|spell| (&*spell.agent, &*spell.target)));
    assert_eq!(beds, [("Guest", "spare"), ("Ada", "far")]);
}

#[test]
fn a_like_shows_in_how_often_and_a_last_resort_is_never_drawn() {
    let reads = |like: f32| {
        let text = format!(
            "
            needs.fun.fills_in = '3h'
            actions.read = {{ satisfies.fun = 0.3, lasts = '5m', anywhere = true }}
            actions.paint.extends = 'read'
            actions.sulk = {{ extends = 'read', appeal = 0.2 }}
            characters.person.likes.read = {like}"
        );
        let spells = live(&mut world_of(&[ADA, &text]), 300.0);
        assert_eq!(spells_of("sulk", &spells).len(), 0);
        spells_of("read", &spells).len() as f32 / spells.len() as f32
    };
    let shares = [-1.0, 0.0, 0.5, 1.0].map(reads);
    assert!(shares.is_sorted() && shares[0] > 0.05 && shares[3] < 0.95, "{shares:?}");
    assert!((shares[1] - 0.5).abs() < 0.1 && shares[3] > 0.7, "{shares:?}");
}

#[test]
fn a_condition_to_begin_does_not_end_what_has_begun() {
    let ends = |key: &str| {
        let text = format!(
            "
            actions.bake = {{ score = 0.5, lasts = '3h', anywhere = true, {key} = 'time < 09:00' }}
            characters.person = {{}}"
        );
        Vec::from_iter(live(&mut world_of(&[ADA, &text]), 8.0).iter().map(|spell| spell.to.round()))
    };
    assert_eq!((ends("begins_when"), ends("when")), (vec![11.0], vec![9.0]));
}

#[test]
fn an_actions_persistence_says_how_readily_it_is_interrupted() {
    let is_finished = |persistence: f32| {
        let text = format!("
            actions.paint = {{ score = 0.3, lasts = '50m', anywhere = true, persistence = {persistence} }}
            actions.answer = {{ score = 0.5, anywhere = true, when = 'time > 08:30' }}
            characters.person = {{}}");
        live(&mut world_of(&[ADA, &text]), 2.0)[0].is_done
    };
    assert_eq!([1.0, 2.0].map(is_finished), [false, true]);
}
