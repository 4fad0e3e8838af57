//! Claims, queues, and those who wait for one another.

use super::*;

const WELLS: &str = "
    needs.thirst = { fills_in = '10h', start = 0.6 }
    actions.drink = { satisfies.thirst = 0.6, lasts = 20 }
    objects.well.offers = 'drink'
    characters.man = {}";

const CLINIC: &str = "
    needs.pain = { fills_in = '10h', start = 0.6 }
    actions.attend = { score = 0.2, when = 'patient is present' }
    actions.be_treated = { satisfies.pain = 0.6, lasts = 30, when = 'doctor is present' }
    actions.read = {}
    objects.couch.slots = { doctor.offers = 'attend', patient.offers = 'be_treated' }
    objects.desk.offers = 'read'
    dangers.fire.radius = 3
    characters.doctor = { needs = [], idle = 'read' }
    characters.patient = { never = 'attend' }
    place = [{ object = 'couch' }, { object = 'desk', at = [20, 0] }]
    spawn = [{ character = 'doctor', at = [20, 0] }, { character = 'patient', at = [-3, 0] }]";

#[test]
fn a_claim_from_afar_keeps_nobody_from_the_well_beside_him() {
    let mut game = Game::new(&[
        WELLS,
        "place = [{ object = 'well' }]
         spawn = [{ character = 'man', name = 'Far', at = [100, 0] }, { character = 'man', name = 'Near', at = [2, 0] }]",
    ]);
    let [far, near] = ["Far", "Near"].map(|name| game.agent(name));
    game.set_need(near, "thirst", 0.0);
    game.run(2.0);
    assert_eq!(game.occupants(game.object("well")), [far]);
    game.set_need(near, "thirst", 0.6);
    assert!(game.wait_until_done(near, "drink") < 25.0);
    game.wait_until_done(far, "drink");
}

#[test]
fn four_who_are_thirsty_spread_over_four_wells() {
    let mut game = Game::new(&[
        WELLS,
        "place = [{ object = 'well', at = [40, 0] }, { object = 'well', at = [42, 3] }, { object = 'well', at = [44, -3] }, { object = 'well', at = [46, 0] }]
         spawn = [{ character = 'man', count = 4 }]",
    ]);
    game.run(2.0);
    assert!(game.world.objects().all(|well| game.occupants(well).len() == 1));
}

#[test]
fn a_queue_needs_no_key_and_is_served_in_order_of_arrival() {
    let men =
        (1..=5).map(|it| format!("{{ character = 'man', name = 'M{it}', at = [{}, 0] }}", 2 * it));
    let layout =
        format!("place = [{{ object = 'well' }}]\nspawn = [{}]", Vec::from_iter(men).join(","));
    let mut game = Game::new(&[WELLS, &layout]);
    game.run(150.0);
    let drinkers = game.told(EventKinds::STARTED).map(|event| event.agent);
    assert_eq!(Vec::from_iter(drinkers), Vec::from_iter(game.world.agents()));
}

#[test]
fn the_patient_goes_and_waits_and_the_doctor_comes() {
    let mut game = Game::new(&[CLINIC]);
    let [doctor, patient] = ["doctor", "patient"].map(|name| game.agent(name));
    game.wait_for(patient, "be_treated", Phase::Enter);
    assert!(game.world.explain(patient).unwrap().to_string().contains("waiting for doctor"));
    game.wait_until_done(patient, "be_treated");
    game.wait_for(doctor, "read", Phase::Perform);
}

#[test]
fn one_who_waits_in_vain_gives_up() {
    let mut game = Game::new(&[CLINIC, "choice.waits_up_to = 40"]);
    let patient = game.agent("patient");
    game.world.set_taken(game.agent("doctor"), true).unwrap();
    game.run(60.0);
    assert_eq!(game.endings(patient, "be_treated"), [interrupted(Reason::NobodyCame)]);
}

#[test]
fn the_doctor_finishes_with_a_patient_unless_there_is_a_fire() {
    let shift =
        "actions.attend = { overrides = true, when = 'patient is present and elapsed < 30' }";
    for is_on_fire in [false, true] {
        let mut game = Game::new(&[CLINIC, shift]);
        let patient = game.agent("patient");
        game.wait_for(patient, "be_treated", Phase::Perform);
        game.run(15.0);
        is_on_fire.then(|| game.add_danger("fire", [1.0, 0.0, 0.0]));
        game.run(20.0);
        assert_eq!(game.times_done(patient, "be_treated"), usize::from(!is_on_fire));
    }
}

#[test]
fn conditions_count_those_who_use_a_thing_and_those_who_wait() {
    let mut game = Game::new(&[
        WELLS,
        "numbers = { at_it.shared = true, queued.shared = true }
         characters.clerk.needs = []
         actions.count = { lasts = 0.1, on_done = ['at_it = users(target)', 'queued = waiting(target)'] }
         place = [{ object = 'well' }]
         spawn = [{ character = 'man', count = 3 }, { character = 'clerk' }]",
    ]);
    game.run(5.0);
    game.command(game.agent("clerk"), "count", game.object("well"));
    game.run(3.0);
    let counts = ["at_it", "queued"].map(|name| game.world.number(None, game.id(name)).unwrap());
    assert_eq!(counts, [1.0, 2.0]);
}

#[test]
fn an_agent_has_as_many_attendants_as_it_has_slots() {
    for slots in [1, 2] {
        let mut game = Game::new(&[&format!(
            "actions.nurse = {{ score = 0.5, lasts = 60 }}
             characters = {{ nurse = {{}}, patient = {{ mindless = true, offers = 'nurse', slots = {slots} }} }}
             spawn = [{{ character = 'nurse', count = 3 }}, {{ character = 'patient', at = [5, 0] }}]"
        )]);
        game.run(10.0);
        assert_eq!(game.world.agents().filter(|it| game.doing(*it) == "nurse").count(), slots);
    }
}

const KITCHEN: &str = "
    words = ['a', 'b', 'c']
    facts = { '?dish is wanted' = {}, '?dish is made' = {} }
    actions.cook = { lasts = 10 }
    characters.cook = {}
    spawn = [{ character = 'cook', name = 'Ada' }]
    [plans.cook]
    claims = '?dish is wanted'
    oldest_first = true
    do = 'cook'
    then = ['retract that ?dish is wanted', 'declare that ?dish is made']";

fn order(game: &mut Game, dish: &str) {
    let fact = game.world.read_fact(&format!("{dish} is wanted")).unwrap();
    game.world.set_fact(fact, true).unwrap();
    game.world.run_beats(1).unwrap();
}

fn is_made(game: &Game, dish: &str) -> bool {
    game.world.knows(None, game.world.read_fact(&format!("{dish} is made")).unwrap()).unwrap()
}

#[test]
fn orders_are_taken_oldest_first() {
    let mut game = Game::new(&[KITCHEN]);
    game.world.set_paused(game.agent("Ada"), true).unwrap();
    ["c", "a", "b"].into_iter().for_each(|dish| order(&mut game, dish));
    game.world.set_paused(game.agent("Ada"), false).unwrap();
    game.run(11.0);
    assert_eq!(["a", "b", "c"].map(|dish| is_made(&game, dish)), [false, false, true]);
    game.run(11.0);
    assert_eq!(["a", "b"].map(|dish| is_made(&game, dish)), [true, false]);
}

#[test]
fn an_order_is_one_cooks_until_that_is_taken_away() {
    let mut game = Game::new(&[KITCHEN, "spawn = [{ character = 'cook', name = 'Bo' }]"]);
    order(&mut game, "a");
    game.run(3.0);
    let cooks = Vec::from_iter(game.world.agents().filter(|it| game.doing(*it) == "cook"));
    assert_eq!(cooks.len(), 1);
    game.world.remove_agent(cooks[0]).unwrap();
    game.run(11.0);
    assert!(is_made(&game, "a"));
}

#[test]
fn nothing_is_cooked_for_an_order_that_is_withdrawn() {
    let mut game = Game::new(&[KITCHEN]);
    order(&mut game, "a");
    game.run(3.0);
    game.world.set_fact(game.world.read_fact("a is wanted").unwrap(), false).unwrap();
    game.run(11.0);
    assert!(!is_made(&game, "a"));
}

#[test]
fn a_customer_keeps_to_one_of_two_lines() {
    let mut game = Game::new(&["
        needs.hair = { fills_in = '2d', start = 0.5 }
        actions.cut.score = 0.3
        actions.get_cut = { satisfies.hair = 0.5, lasts = '30m', when = 'barber is present' }
        objects.chair.slots = { barber.offers = 'cut', customer.offers = 'get_cut' }
        characters = { hairdresser.needs = [], man.never = 'cut' }
        place = [{ object = 'chair', at = [10, 0] }, { object = 'chair', at = [13, 0] }]
        spawn = [{ character = 'hairdresser', count = 2 }, { character = 'man', count = 5 }]"]);
    game.world.watch_for_oddities();
    game.run(7200.0);
    assert_eq!(game.world.oddities().unwrap(), []);
}

#[test]
fn nobody_walks_to_a_shop_whose_staff_are_off_duty() {
    let mut game = Game::new(&["
        needs.want = { fills_in = '10h', start = 0.6 }
        actions = { work = {}, buy = { satisfies.want = 0.6, when = 'keeper is present' } }
        objects.shop.slots = { keeper.offers = 'work', customer.offers = 'buy' }
        objects.mill.offers = 'work'
        roles.worker.actions.work = 0.5
        links.workplace = {}
        schedules.early.shift = { from = '07:00', to = '17:00', at = 'workplace', role = 'worker' }
        schedules.late.shift = { from = '08:10', to = '17:00', at = 'workplace', role = 'worker' }
        characters = { hand.needs = [], buyer = {} }
        place = [{ object = 'shop', at = [10, 0] }, { object = 'mill', at = [20, 0] }]
        spawn = [
            { character = 'hand', name = 'Miller', schedule = 'early', links.workplace = 'mill' },
            { character = 'hand', schedule = 'late', links.workplace = 'shop' },
            { character = 'buyer' },
        ]"]);
    let [miller, buyer] = ["Miller", "buyer"].map(|name| game.agent(name));
    game.run(300.0);
    assert!(!game.choices(buyer).contains(&"buy"));
    game.wait_until_done(buyer, "buy");
    assert_eq!(game.occupants(game.object("mill")), [miller]);
}
