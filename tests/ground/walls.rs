//! Nobody sees, is lured by, talks to or walks through what lies behind a wall.

use crate::*;

const WALL: &str = "wall = [{ from = [1, -5], to = [1, 5] }]";
const WALL_OF_TILES: &str = "tiles = [{ at = [-2, -1], rows = ['...#...', '...#...', '...#...'] }]";

/// The same with no wall, with a wall, and with a wall of tiles.
fn with_each_wall<T>(more: &str, look: impl Fn(&mut Game, AgentHandle) -> T) -> [T; 3] {
    ["", WALL, WALL_OF_TILES].map(|wall| {
        let mut game = Game::new(&[KEITH, more, wall]);
        let keith = game.agent("Keith");
        look(&mut game, keith)
    })
}

#[test]
fn nobody_notices_a_danger_or_a_hidden_thing_through_a_wall() {
    let things = "objects.gem.hidden = true\nplace = [{ object = 'gem', at = [3, 0] }, { danger = 'fire', at = [4, 0] }]";
    let noticed = with_each_wall(things, |game, _| {
        game.run(1.0);
        game.told(EventKinds::NOTICED).count()
    });
    assert_eq!(noticed, [2, 0, 0]);
}

#[test]
fn what_a_wall_hid_is_noticed_when_the_wall_comes_down() {
    let mut game = Game::new(&[KEITH, "place = [{ danger = 'fire', at = [8, 0] }]"]);
    game.world.set_walls(first_area(), 7, &[Wall::new(flat(1.0, -5.0), flat(1.0, 5.0))]).unwrap();
    game.world.set_walls(first_area(), 8, &[Wall::new(flat(-9.0, -5.0), flat(-9.0, 5.0))]).unwrap();
    game.run(30.0);
    assert_eq!(game.told(EventKinds::NOTICED).count(), 0);
    game.world.set_walls(first_area(), 7, &[]).unwrap();
    game.run(0.5);
    assert_eq!(game.told(EventKinds::NOTICED).count(), 1);
}

#[test]
fn nothing_lures_through_a_wall() {
    let is_lured =
        with_each_wall("place = [{ object = 'fridge', at = [1.8, 0] }]", |game, keith| {
            game.set_need(keith, "hunger", 0.1);
            let with_fridge = game.world.need(keith, game.id("hunger")).unwrap().motivation;
            game.world.remove_object(game.object("fridge")).unwrap();
            with_fridge > game.world.need(keith, game.id("hunger")).unwrap().motivation
        });
    assert_eq!(is_lured, [true, false, false]);
}

#[test]
fn nobody_seeks_the_company_of_one_behind_a_wall() {
    let lonely = "include = 'company'\ncharacters.v = { extends = 'person', start.company = 0.7, stroll = 0 }
        spawn = [{ character = 'v', at = [0, 0] }, { character = 'v', at = [2, 0] }]";
    let talks = ["", WALL, WALL_OF_TILES].map(|wall| {
        let mut game = Game::new(&[lonely, wall]);
        game.run(60.0);
        game.told(EventKinds::CHOSEN).any(|event| matches!(event.target, Target::Agent(_)))
    });
    assert_eq!(talks, [true, false, false]);
}

#[test]
fn a_wall_muffles_a_sound_to_a_third_of_its_range() {
    for (within, wanted) in [(5, [true, false, false]), (10, [true, true, true])] {
        let bell = format!(
            "objects.bell = {{}}\nplace = [{{ object = 'bell', at = [3, 0] }}]\nnumbers.heard = {{}}
            events.ring = {{ near = 'bell', within = {within}, then = 'heard = 1' }}"
        );
        let has_heard = with_each_wall(&bell, |game, keith| {
            game.world.send(&Message::event(game.id("ring")), 0.0).unwrap();
            game.run(1.0);
            game.world.number(Some(keith), game.id("heard")).unwrap() == 1.0
        });
        assert_eq!(has_heard, wanted);
    }
}

#[test]
fn on_open_ground_a_walk_goes_round_a_wall_and_through_a_doorway() {
    let house = "place = [{ object = 'fridge', at = [5, 0] }]
        wall = [{ corners = [[8, 0.5], [8, 3], [2, 3], [2, -3], [8, -3], [8, -0.5]] }]";
    let (mut game, keith) = hungry(house);
    let prints = footprints(&mut game, keith, "eat");
    assert!(prints.windows(2).all(|pair| game.world.is_in_view(pair[0], pair[1]).unwrap()));
    assert_near(length(&prints), 16.5, 0.5);
}

#[test]
fn a_wall_stands_only_on_its_own_floor() {
    let game = Game::new(&["up = 'y'\nwall = [{ from = [1, 3, -5], to = [1, 3, 5] }]"]);
    let is_in_view = |y| game.world.is_in_view([0.0, y, 0.0], [2.0, y, 0.0]).unwrap();
    assert_eq!([0.0, 3.0, 3.9, 6.0].map(is_in_view), [true, false, false, true]);
}

#[test]
fn among_waypoints_a_place_belongs_to_the_nearest_on_its_own_side_of_a_wall() {
    let (mut game, keith) = hungry(
        "place = [{ object = 'fridge', at = [1.5, 0] }]\nwall = [{ from = [1, -5], to = [1, 5] }]
        waypoint = [{ name = 'a', to = 'b' }, { name = 'b', at = [1, 6], to = 'c' }, { name = 'c', at = [5, 0] }]",
    );
    assert!(footprints(&mut game, keith, "eat").iter().any(|print| print.y > 5.5));
}
