//! A patch passes on what it changes in the layout, and keeps what the game has changed.

use conatus::*;

use crate::{edited, happenings, patch};
use support::*;

const INN: &str = r#"
    objects.bed.properties = { quality = 1, dust = 0 }
    characters.guest = {}
    groups = { staff = {} }
    areas = { hall = {}, attic = {} }
    place = [
        { object = "bed", name = "oak", at = [1, 0, 0], owner = "staff", properties = { quality = 2, dust = 1 } },
        { object = "bed", name = "straw", at = [5, 0, 0] },
    ]
    spawn = [{ character = "guest", count = 2 }, { character = "guest", name = "Ada", area = "attic" }]
"#;

#[test]
fn a_retuned_place_reaches_its_object_and_keeps_the_games_other_edits() {
    let mut game = Game::new(&[INN]);
    let (oak, quality, dust) = (game.object("oak"), game.id("quality"), game.id("dust"));
    game.world.set_property(oak, dust, 9.0).unwrap();
    let edits = [("quality = 2", "quality = 3"), ("owner = \"staff\"", "owner = 'Ada'")];
    assert_eq!(patch(&mut game, &edited(INN, &edits)).0, ["retuned the layout's object `oak`"]);
    assert_eq!([quality, dust].map(|it| game.world.property(oak, it).unwrap()), [3.0, 9.0]);
    assert_eq!(game.world.object(oak).unwrap().owner, Some(game.agent("Ada").into()));

    patch(&mut game, &edited(INN, &[("quality = 2, ", ""), ("owner = \"staff\",", "")]));
    assert_eq!([quality, dust].map(|it| game.world.property(oak, it).unwrap()), [1.0, 9.0]);
    assert_eq!(game.world.object(oak).unwrap().owner, None);
}

#[test]
fn what_the_game_moved_gave_away_or_removed_stays_so() {
    let mut game = Game::new(&[INN]);
    let oak = game.object("oak");
    game.world.move_object(oak, [9.0, 0.0, 0.0].into(), Rotation::NONE).unwrap();
    game.world.set_owner(oak, None).unwrap();
    game.world.remove_object(game.object("straw")).unwrap();
    assert_eq!(patch(&mut game, &edited(INN, &[("dust = 0", "dust = 4")])), (vec![], vec![]));
    let ObjectInfo { location, owner, .. } = game.world.object(oak).unwrap();
    assert_eq!((location.position.x, owner, game.world.objects().count()), (9.0, None, 1));
}

#[test]
fn a_place_that_is_moved_or_renamed_keeps_its_handle() {
    let mut game = Game::new(&[INN]);
    let beds = ["oak", "straw"].map(|name| game.object(name));
    let (report, _) = patch(&mut game, &edited(INN, &[("[1, 0", "[2, 0"), ("straw", "hay")]));
    assert_eq!(
        report,
        ["renamed the layout's object `straw` to `hay`", "moved the layout's object `oak`"]
    );
    assert_eq!(["oak", "hay"].map(|name| game.object(name)), beds);
    assert_eq!(game.world.object(beds[0]).unwrap().location.position.x, 2.0);
}

#[test]
fn the_host_hears_of_each_object_and_agent_that_the_layout_loses() {
    let mut game = Game::new(&[INN]);
    let lost: [Target; 2] = [game.object("straw").into(), game.agent("guest 2").into()];
    let edits = [("{ object = \"bed\", name = \"straw\"", "#"), ("count = 2", "count = 1")];
    let (report, events) = patch(&mut game, &edited(INN, &edits));
    assert_eq!(
        report,
        ["dropped the layout's object `straw`", "dropped an agent of the spawn `guest`"]
    );
    let told: Vec<_> = events.iter().map(|it| (it.what, it.target)).collect();
    assert_eq!(told, lost.map(|it| (Happening::Removed, it)));
}

#[test]
fn an_agent_whose_area_is_gone_is_put_in_the_first_and_its_host_is_told() {
    let mut game = Game::hosted(&[INN]);
    let ada = game.agent("Ada");
    let edits = [(", attic = {}", ""), (", area = \"attic\"", "")];
    let (report, events) = patch(&mut game, &edited(INN, &edits));
    assert_eq!(
        report,
        ["dropped the area `attic`", "moved an agent from `attic` to the first area"]
    );
    assert_eq!((happenings(&events), events[0].agent), (vec![Happening::Moved], ada));
    assert_eq!(game.location(ada).area, game.id("hall"));
}

#[test]
fn paths_reach_a_waypoint_that_is_added_or_moved() {
    const YARD: &str = "waypoint = [{ name = 'a', to = ['b'] }, { name = 'b', at = [1, 0, 0] }]";
    let mut game = Game::new(&[YARD]);
    let edits = [("['b'] }", "['b', 'c'] }, { name = 'c', at = [0, 0, 1] }"), ("[1, 0", "[2, 0")];
    patch(&mut game, &edited(YARD, &edits));
    let paths = game.world.waypoint(game.world.waypoint_named("a").unwrap()).unwrap().paths;
    let mut ends: Vec<_> = paths.iter().map(|it| game.world.waypoint(it.0).unwrap().name).collect();
    ends.sort_unstable();
    assert_eq!(ends, ["b", "c"]);
}

#[test]
fn another_name_is_the_same_entry_only_with_was_or_if_nothing_else_has_changed() {
    let is_still_ada = |name: &str, area: &str| {
        let mut game = Game::new(&[INN]);
        let ada = game.agent("Ada");
        patch(&mut game, &edited(INN, &[("\"Ada\"", name), ("area = \"attic\"", area)]));
        game.agent("Eve") == ada
    };
    assert!(is_still_ada("'Eve'", "area = 'attic'"));
    assert!(!is_still_ada("'Eve', groups = 'staff'", "area = 'attic'"));
    assert!(!is_still_ada("'Eve'", "area = 'hall'"));
    assert!(is_still_ada("'Eve', was = 'Ada', groups = 'staff'", "area = 'hall'"));
}

#[test]
fn a_job_is_not_said_to_be_placed_at_what_the_game_has_removed() {
    let mut game = Game::new(&[INN]);
    game.world.remove_object(game.object("straw")).unwrap();
    let jobs = "job = [{ action = 'air', target = 'straw' }, { action = 'air', target = 'oak' }]";
    let patched = load(&[INN, "actions.air.lasts = '1m'", jobs]);
    assert_eq!(patch(&mut game, &patched).0, ["placed the layout's job at `oak`"]);
}

#[test]
fn goods_above_a_lowered_max_are_kept_and_can_be_spent_but_not_added_to() {
    let chest = "objects.chest.stock.gold = { max = 50 }\nplace = [{ object = 'chest' }]";
    let mut game = Game::new(&[chest]);
    let handle = game.object("chest");
    patch(&mut game, &edited(chest, &[("50", "10")]));
    game.world =
        World::load(game.world.scenario(), &game.world.save().unwrap(), &Options::default())
            .unwrap()
            .0;
    assert_eq!(game.stock(handle, "gold"), 50.0);
    for (wanted, kept) in [(49.0, 49.0), (60.0, 49.0), (5.0, 5.0), (60.0, 10.0)] {
        game.set_stock(handle, "gold", wanted);
        assert_eq!(game.stock(handle, "gold"), kept);
    }
}
