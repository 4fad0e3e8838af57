//! Groups, ownership, permissions and links.

use conatus::{Key, NewObject, Party};

use crate::*;

const INN: &str = r#"
    groups = { innkeepers = { allows = "guests" }, guests = {} }
    place = [{ object = "bed", at = [3, 0, 0], owner = "innkeepers" }]
"#;

fn may_sleep(game: &mut Game, agent: AgentHandle) -> bool {
    game.set_need(agent, "rest", 0.5);
    game.refusal(agent, "sleep").inspect(|it| assert_eq!(*it, Reason::NotPermitted)).is_none()
}

#[test]
fn what_a_group_owns_is_for_its_members_and_those_that_it_allows() {
    for group in ["innkeepers", "guests"] {
        let (mut game, keith) = keith_in(&[INN]);
        for is_member in [false, true, false] {
            game.world.set_member(keith, game.group(group), is_member).unwrap();
            assert_eq!(may_sleep(&mut game, keith), is_member);
        }
    }
}

#[test]
fn the_game_can_found_a_group_and_overrule_the_scenario_on_permissions() {
    for (name, by_scenario) in [("guests", true), ("pilgrims", false)] {
        let (mut game, keith) = keith_in(&[INN]);
        let group = game.world.find_or_add_group(name).unwrap();
        game.world.set_member(keith, group, true).unwrap();
        assert_eq!(may_sleep(&mut game, keith), by_scenario);
        game.world.set_permission(game.group("innkeepers"), group, !by_scenario).unwrap();
        assert_eq!(may_sleep(&mut game, keith), !by_scenario);
    }
}

#[test]
fn an_agents_bed_is_hers_alone_until_she_is_gone() {
    let (mut game, keith) = keith_in(&["spawn = [{ character = 'tenant', name = 'Nina' }]
                                        place = [{ object = 'bed', owner = 'Nina' }]"]);
    let nina = game.agent("Nina");
    assert_eq!([keith, nina].map(|it| may_sleep(&mut game, it)), [false, true]);
    game.world.remove_agent(nina).unwrap();
    assert_eq!(game.world.object(game.object("bed")).unwrap().owner, None);
    game.wait_until_done(keith, "sleep");
}

const HOME: &str = r#"
    links.home = {}
    actions.sleep = { overrides = true, when = "target is home" }
    place = [{ object = "bed", at = [1, 0, 0] }]
"#;

#[test]
fn a_link_by_key_leads_him_past_a_nearer_bed_as_soon_as_his_own_is_there() {
    let (mut game, keith) = keith_in(&[HOME]);
    let (home, key) = (game.id("home"), Key::from(7));
    game.world.set_link(keith, home, Some(key.into())).unwrap();
    game.set_need(keith, "rest", 0.5);
    game.run(5.0);
    assert_eq!((game.doing(keith), game.world.link(keith, home)), ("nothing", Ok(None)));
    let new = NewObject::new(game.id("bed"), [20.0, 0.0, 0.0]);
    let (own, _) = game.world.find_or_place(key, &new).unwrap();
    assert_eq!(game.wait_for(keith, "sleep", Phase::Perform).target, own.into());
}

#[test]
fn wages_come_from_whomever_the_link_names_for_as_long_as_that_can_pay() {
    let (mut game, keith) = keith_in(&[r#"
        links.employer = {}
        groups.mill = { stock.coins = 7 }
        actions.work = { score = 1, anywhere = true, lasts = "1s", moves = { coins = 3, from = "employer", to = "self" } }"#]);
    assert_eq!(game.refusal(keith, "work"), Some(Reason::NoParticipant));
    let mill = Party::from(game.group("mill"));
    game.world.set_link(keith, game.id("employer"), Some(mill.into())).unwrap();
    game.run(10.0);
    assert_eq!((game.stock(keith, "coins"), game.stock(mill, "coins")), (6.0, 1.0));
}
