//! Those who share a role, and staff with more than one duty.

use std::collections::BTreeSet;

use support::Game;

use crate::{live, spells_of, world_of};

const POST: &str = r#"
    include = "human"
    clock = { speed = 20, start = "09:00" }
    actions = { man_booth.lasts = "1h", patrol.lasts = "30m", service.lasts = "45m" }
    objects = { booth.offers = "man_booth", fence = { offers = "patrol", slots = 2 } }
    roles.officer.actions = { man_booth = 0.8, patrol = 0.5 }
    characters.officer = { extends = "adult", roles = "officer" }
    place = [{ object = "booth" }, { object = "fence", at = [10, 0] }]"#;

fn hours_at(action: &str, texts: &[&str]) -> f64 {
    spells_of(action, &live(&mut world_of(texts), 6.0)).iter().map(|it| it.to - it.from).sum()
}

#[test]
fn two_officers_keep_the_booth_manned_and_a_lone_one_also_patrols() {
    assert!(hours_at("man_booth", &[POST, "spawn = [{ character = 'officer', count = 2 }]"]) > 5.9);
    assert!(hours_at("patrol", &[POST, "spawn = [{ character = 'officer' }]"]) > 0.9);
}

#[test]
fn long_work_gets_round_to_every_target() {
    let targets = |hours: f64, place: &str| {
        let mechanic = "objects.jeep.offers = 'service'
            objects.generator.offers = 'service'
            roles.mechanic.actions.service = 0.6
            characters.mechanic = { needs = [], roles = 'mechanic' }
            spawn = [{ character = 'mechanic' }]";
        let spells = live(&mut world_of(&[POST, mechanic, place]), hours);
        BTreeSet::from_iter(spells_of("service", &spells).into_iter().map(|it| it.target)).len()
    };
    let mixed = "place = [{ object = 'jeep' }, { object = 'generator', at = [5, 0] }]";
    let alike = "place = [{ object = 'jeep' }, { object = 'jeep', at = [5, 0] }]";
    assert_eq!([targets(2.0, mixed), targets(2.0, alike), targets(8.0, alike)], [2, 1, 2]);
}

const DESK: &str = r#"
    include = "human"
    clock = { speed = 20, start = "09:00" }
    actions.serve = {}
    actions.shelve.lasts = "1h"
    actions.borrow = { score = 0.5, lasts = "3m", cooldown = "1d", when = "clerk is present and time > 13:00" }
    objects.desk.slots = { clerk.offers = "serve", customer.offers = "borrow" }
    characters.reader = { needs = [], actions = "borrow" }
    place = [{ object = "desk" }]
    spawn = [{ character = "reader", at = [20, 0] }]"#;

#[test]
fn a_waiting_customer_comes_before_a_weightier_duty() {
    let clerk = "objects.shelf.offers = 'shelve'
        roles.clerk.actions = { serve = 0.1, shelve = 0.9 }
        characters.clerk = { needs = [], actions = [], roles = 'clerk' }
        place = [{ object = 'shelf', at = [9, 0] }]
        spawn = [{ character = 'clerk' }]";
    let loans = spells_of("borrow", &live(&mut world_of(&[DESK, clerk]), 4.3));
    assert_eq!(loans.len(), 1);
}

#[test]
fn no_customer_sets_out_while_the_clerk_is_at_lunch() {
    let clerk = "objects.canteen.offers = 'eat'
        roles.clerk.actions.serve = 0.6
        place = [{ object = 'canteen', at = [9, 0] }]
        characters.clerk = { extends = 'adult', roles = 'clerk' }
        spawn = [{ character = 'clerk' }]";
    let mut game = support::Game::new(&[DESK, clerk]);
    let (clerk, reader) = (game.agent("clerk"), game.agent("reader"));
    game.run_to(1, 12.95);
    game.set_need(clerk, "hunger", 0.95);
    game.run_to(1, 13.2);
    assert_eq!((game.doing(clerk), game.choices(reader).len()), ("eat", 0));
    game.run_to(1, 15.0);
    assert_eq!(game.times_done(reader, "borrow"), 1);
}

const BANK: &str = r#"
    include = "human"
    clock.speed = 20
    actions = { file.lasts = "30m", advise.lasts = "30m", count.lasts = "15m" }
    objects = { desk.offers = ["file", "advise"], vault.offers = "count" }
    roles.manager.actions = { file = 0.6, advise = 0.5, count = 0.3 }
    schedules.office.day = { from = "09:00", to = "17:00", role = "manager" }
    place = [{ object = "desk" }, { object = "vault", at = [10, 0] }]
    spawn = [{ character = "adult", schedule = "office" }]"#;

#[test]
fn the_least_of_three_duties_has_its_turn() {
    let counts = spells_of("count", &live(&mut world_of(&[BANK]), 9.0)).len();
    assert!((2..=4).contains(&counts), "{counts}");
}

#[test]
fn a_need_that_comes_once_in_days_waits_until_after_work() {
    let bills = "needs.bills = { fills_in = '3d', start = 0.25 }
        actions.pay = { satisfies.bills = 0.5, lasts = '20m' }
        objects.post_office.offers = 'pay'
        place = [{ object = 'post_office', at = [0, 15] }]";
    let paid = spells_of("pay", &live(&mut world_of(&[BANK, bills]), 12.0));
    assert!(paid.len() == 1 && paid[0].from >= 17.0, "{paid:?}");
}

const DAIRY: &str = r#"
    include = "human"
    clock = { speed = 20, start = "09:00" }
    needs.appetite = { fills_in = "6h", start = 0.25 }
    actions.graze = { satisfies.appetite = 0.5, lasts = "1h" }
    actions.milk = { lasts = "25m", gives.pail = 1, when = "pail < 1" }
    objects.meadow.offers = "graze"
    roles.milker.actions.milk = 0.8
    characters.cow = { needs = ["appetite"], actions = "graze", offers = "milk" }
    characters.milker = { needs = [], actions = [], roles = "milker" }
    place = [{ object = "meadow", at = [9, 0] }]
    spawn = [{ character = "cow" }, { character = "milker", at = [1, 0] }]"#;

#[test]
fn a_cow_does_not_walk_off_half_milked() {
    let spells = live(&mut world_of(&[DAIRY]), 1.0);
    let (milked, grazed) = (&spells_of("milk", &spells)[0], &spells_of("graze", &spells)[0]);
    assert!(milked.is_done && grazed.from > milked.to, "{spells:?}");
}

const STUDIO: &str = r#"
    include = "human"
    clock.speed = 20
    actions = { broadcast = {}, write = {}, discuss = {} }
    objects = { mic.offers = "broadcast", desk.offers = "write", table = { offers = "discuss", slots = 4 } }
    place = [{ object = "mic" }, { object = "desk", at = [20, 0] }, { object = "table", at = [0, 9] }]"#;

#[test]
fn the_news_is_read_to_its_end() {
    let reader =
        "schedules.reader.news = { from = '09:00', to = '09:05', at = 'mic', does = 'broadcast' }
        schedules.reader.desk = { from = '09:05', to = '12:00', at = 'desk', does = 'write' }
        spawn = [{ character = 'adult', schedule = 'reader' }]";
    let news = &spells_of("broadcast", &live(&mut world_of(&[STUDIO, reader]), 2.0))[0];
    assert!(news.to > 9.08, "{news:?}");
}

#[test]
fn a_meeting_that_has_enough_members_leaves_the_presenter_on_air() {
    let meeting = "schedules.show.live = { from = '09:00', to = '12:00', at = 'mic', does = 'broadcast' }
        gatherings.meeting = { time = '10:30', at = 'table', parts.staff.count = [1, 4], stages.talk = { do = 'discuss', lasts = '20m' } }
        spawn = [{ character = 'adult', name = 'Mo', schedule = 'show', at = [0, -30] }, { character = 'adult', count = 2 }]";
    let there = spells_of("discuss", &live(&mut world_of(&[STUDIO, meeting]), 4.0));
    assert_eq!(
        BTreeSet::from_iter(there.iter().map(|it| &*it.agent)),
        ["adult 1", "adult 2"].into()
    );
}

#[test]
fn nobody_leaves_work_for_the_hot_tub_unless_they_are_cold() {
    let tub = "needs.cold = { fills_in = '24h', start = 0, rate = '0' }
        actions.soak = { satisfies = { cold = 0.5, fun = 0.3 }, lasts = '30m', when = '10am-10pm' }
        objects.tub.offers = 'soak'
        place = [{ object = 'tub', at = [0, 3] }]";
    let soaks = spells_of("soak", &live(&mut world_of(&[BANK, tub]), 12.0));
    assert!(soaks[0].from >= 17.0, "{soaks:?}");
}

#[test]
fn colleagues_talk_when_there_is_no_work_unless_their_role_forbids_it() {
    let chats = |sociable: &str| {
        let shop = format!(
            "include = 'human'
            clock.speed = 20
            actions.bind = {{ lasts = '1h', anywhere = true, when = 'time > 20:00' }}
            roles.binder = {{ actions.bind = 0.6, {sociable} }}
            characters.binder = {{ extends = 'adult', roles = 'binder' }}
            spawn = [{{ character = 'binder', count = 2 }}]"
        );
        spells_of("chat", &live(&mut world_of(&[&shop]), 8.0)).len()
    };
    assert!(chats("yields = 0.8") >= 4 && chats("sociable = false") == 0);
}

const STATION: &str = r#"
    include = "human"
    clock = { speed = 30, start = "06:00" }
    actions = { patrol.moving = "patrol", chop.lasts = "30m", listen = {} }
    objects.trail = { offers = "patrol", path = [[0, 0], [15, 0], [15, 15]] }
    objects.woodpile.offers = "chop"
    objects.desk = {}
    roles.field.actions = { patrol = 0.7, chop = 0.4 }
    schedules.field.work = { from = "08:00", to = "17:00", role = "field" }
    place = [{ object = "trail", at = [40, 0] }, { object = "woodpile", at = [30, 10] }, { object = "desk", at = [-12, 0] }]
    spawn = [{ character = "adult", schedule = "field" }]"#;

#[test]
fn a_patrol_with_no_length_gives_the_other_duties_their_turn() {
    assert!(hours_at("chop", &[STATION]) > 0.4);
}

#[test]
fn a_briefing_at_the_start_of_a_shift_comes_before_its_work() {
    let briefing = "[gatherings.briefing]
        time = '08:00'
        at = 'desk'
        parts.everyone = {}
        stages.talk = { do = 'listen', lasts = '15m' }";
    let mut game = Game::new(&[STATION, briefing]);
    let ranger = game.agent("adult");
    game.run(2.1 * 3600.0 / 30.0);
    assert_eq!((game.doing(ranger), game.endings(ranger, "patrol")), ("listen", vec![]));
    game.run(0.2 * 3600.0 / 30.0);
    assert_eq!(game.doing(ranger), "patrol");
}

#[test]
fn a_craft_of_several_stages_has_its_turn_and_no_stage_is_dropped() {
    let forge = "include = 'human'
        clock = { speed = 30, start = '08:00' }
        actions.heat = { lasts = '10m', gives.iron = 1 }
        actions.hammer = { lasts = '30m', costs.iron = 1, gives.blank = 1 }
        actions.quench = { lasts = '3m', costs.blank = 1, gives.tool = 1 }
        actions.shelve = { lasts = '2m', costs.tool = 1 }
        actions.pump.lasts = '15m'
        actions.sharpen.lasts = '20m'
        objects = { furnace.offers = ['heat', 'pump'], anvil.offers = ['hammer', 'quench'], bench.offers = ['shelve', 'sharpen'] }
        roles.helper.actions = { pump = 0.5, shelve = 0.4, sharpen = 0.4 }
        characters.helper = { needs = [], roles = 'helper' }
        place = [{ object = 'furnace' }, { object = 'anvil', at = [4, 3] }, { object = 'bench', at = [7, 0] }]
        spawn = [{ character = 'helper' }]";
    let spells = live(&mut world_of(&[forge]), 8.0);
    assert!(spells_of("shelve", &spells).len() >= 2, "{spells:?}");
    assert!(spells.iter().rev().skip(1).all(|it| it.is_done), "{spells:?}");
}

const BOAT: &str = r#"
    include = "human"
    clock = { speed = 20, start = "14:00" }
    actions = { steer = {}, film = { satisfies.fun = 0.5, lasts = "1h", anywhere = true, appeal = 0 } }
    objects = { helm = { offers = "steer", slots = 2 }, screen = {} }
    schedules.day.watch = { from = "08:00", to = "20:00", at = "helm", does = "steer" }
    place = [{ object = "helm", at = [12, 0] }, { object = "screen" }]
    spawn = [{ character = "adult", name = "Adams", schedule = "day" }, { character = "adult", name = "Novak" }]"#;

#[test]
fn the_watch_is_cast_for_its_own_work_and_not_for_a_film() {
    for (count, deed, expected) in [("1", "steer", "Adams"), ("[1, 2]", "film", "Novak")] {
        let call = format!(
            "[gatherings.call]
            time = '16:00'
            at = 'screen'
            parts.crew = {{ who = 'adult', count = {count} }}
            stages.all = {{ do = '{deed}', lasts = '30m' }}"
        );
        let mut world = world_of(&[BOAT, &call]);
        live(&mut world, 1.9);
        let cast = world.agents().filter(|it| world.gathering_of(*it).unwrap().is_some());
        assert_eq!(Vec::from_iter(cast.map(|it| world.describe(it.into()).unwrap())), [expected]);
    }
}

#[test]
fn an_operator_minds_the_board_only_while_no_call_waits() {
    let exchange = "include = 'human'
        clock = { speed = 20, start = '09:00' }
        numbers.calls = { shared = true, start = 10 }
        actions = { mind = {}, connect = { lasts = '2m', when = 'calls >= 1', on_done = 'calls -= 1' } }
        objects.board.offers = ['mind', 'connect']
        roles.operator.actions = { connect = 0.9, mind = 0.5 }
        characters.operator = { needs = [], roles = 'operator' }
        place = [{ object = 'board' }]
        spawn = [{ character = 'operator' }]";
    let spells = live(&mut world_of(&[exchange]), 1.0);
    assert_eq!(spells.iter().position(|it| it.action == "mind"), Some(10), "{spells:?}");
}

#[test]
fn nobody_cooks_in_order_to_come_by_groceries() {
    let kitchen = "actions.cook = { lasts = '9m', moves = { egg = 1, from = 'target', to = 'self' }, on_done = 'egg -= 1' }
        actions.buy = { lasts = '5m', gives.egg = 1 }
        actions.store = { score = 0.4, lasts = '1m', cooldown = '1d', costs.egg = 1 }
        objects = { fridge = { offers = ['cook', 'store'], stock.egg = 5 }, shop.offers = 'buy' }
        characters.lodger = {}
        place = [{ object = 'fridge' }, { object = 'shop', at = [30, 0] }]
        spawn = [{ character = 'lodger' }]";
    let spells = live(&mut world_of(&[kitchen]), 1.0);
    assert_eq!(Vec::from_iter(spells.iter().map(|it| it.action.as_str())), ["buy", "store"]);
}

#[test]
fn one_log_is_fetched_for_a_fire_that_is_low() {
    let camp = "include = 'human'
        clock.speed = 20
        actions.fetch = { lasts = '2m', gives.log = 1 }
        actions.stoke = { score = 0.4, lasts = '3m', costs.log = 1, when = 'target.fuel < 0.3', on_done = 'target.fuel = 1' }
        objects.shed = { offers = 'fetch', slots = 4 }
        objects.fire = { offers = 'stoke', slots = 4, properties.fuel = 0 }
        place = [{ object = 'fire' }, { object = 'shed', at = [15, 0] }]
        spawn = [{ character = 'adult', count = 4 }]";
    let spells = live(&mut world_of(&[camp]), 1.0);
    assert_eq!(["fetch", "stoke"].map(|it| spells_of(it, &spells).len()), [1, 1]);
}
