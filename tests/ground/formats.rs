//! Ground as scenarios write it.

use crate::*;

fn tiles_of(text: &str) -> Tiles {
    Game::new(&[text]).world.tiles(first_area()).unwrap().unwrap().clone()
}

#[test]
fn tiles_are_the_same_however_they_are_indented_and_their_lines_end() {
    let wanted = tiles_of("[[tiles]]\nrows = ['.#3', ' ~.', '.']");
    assert_eq!(wanted.costs, [1.0, -1.0, 3.0, 0.0, 0.0, 1.0, 1.0, 0.0, 0.0]);
    let indented = "[[tiles]]\nrows = '''\n\n    .#3  \n     ~.\n    .\n  '''";
    for text in [indented.into(), indented.replace('\n', "\r\n"), indented.replace("    ", "\t")] {
        assert_eq!(tiles_of(&text), wanted);
    }
}

#[test]
fn a_legend_gives_any_sign_a_meaning() {
    let tiles =
        tiles_of("[[tiles]]\nrows = '.木T'\nlegend = { '.' = 2.5, '木' = 'Wall', T = 'blocked' }");
    assert_eq!(tiles.costs, [2.5, Tiles::WALL, Tiles::BLOCKED]);
}

#[test]
fn up_follows_the_way_in_which_points_are_written() {
    let up = |text: &str| Game::new(&["objects.box = {}", text]).world.up();
    let [y, z] = [Vec3::new(0.0, 1.0, 0.0), Vec3::new(0.0, 0.0, 1.0)];
    assert_eq!(up("place = [{ object = 'box', at = [4, 0] }]"), z);
    assert_eq!(up("place = [{ object = 'box', at = [4, 0, 0] }]\ntiles = [{ rows = '..' }]"), y);
    assert_eq!(up("floor = [{ corners = [[0, 0, 1], [4, 0, 1], [4, 4, 1]] }]"), z);
    assert_eq!(
        up("place = [{ object = 'box', at = [0, 9, 1] }, { object = 'box', at = [4, 0, 0] }]"),
        z
    );
    assert_eq!(up("up = 'Y'\nplace = [{ object = 'box', at = [4, 0] }]"), y);
}

#[test]
fn a_slip_in_the_ground_is_named() {
    let table = "objects.table.slots = 2\n";
    for (text, cause) in [
        ("tiles = [{ rows = '..x' }]".into(), "row 1 has 'x', which is no tile"),
        ("tiles = [{ rows = '.' }, { rows = '.' }]".into(), "only one [[tiles]]"),
        ("tiles = [{ rows = '.', legend.ab = 1 }]".into(), "one character"),
        ("tiles = [{ rows = '.', legend.a = 'water' }]".into(), "a cost, \"wall\" or \"blocked\""),
        ("wall = [{ from = [0, 0] }]".into(), "either `from` and `to`, or `corners`"),
        ("wall = [{ from = [1, 1], to = [1, 1] }]".into(), "two different points"),
        ("wall = [{ corners = [] }]".into(), "two different points"),
        ("floor = [{ from = [0, 0], to = [4, 0] }]".into(), "covers no ground"),
        ("floor = [{ corners = [0, 0, 4, 4] }]".into(), "a list of points"),
        ("floor = [{ from = [0, 0], to = [4, 4], cost = 0.5 }]".into(), "must be 0, or from 1"),
        (
            format!("{table}place = [{{ object = 'table', seats = [[0, 1], [0, 2], [0, 3]] }}]"),
            "takes only 2",
        ),
    ] {
        let text: String = text;
        let message = Scenario::from_text(&text).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn with_y_up_two_numbers_are_x_and_z() {
    let place = |up: &str| {
        let game =
            Game::new(&[up, "characters.cat = {}\nspawn = [{ character = 'cat', at = [4, 3] }]"]);
        <[f32; 3]>::from(game.location(game.agent("cat")).position)
    };
    assert_eq!([place(""), place("up = 'y'")], [[4.0, 3.0, 0.0], [4.0, 0.0, 3.0]]);
}

#[test]
fn waypoints_alone_are_no_floor() {
    let has_floor = |ground: &str| {
        let game = Game::new(&[ground]);
        tooling::has_floor(&game.world, AreaId::default())
    };
    assert!(has_floor("floor = [{ from = [0, 0], to = [4, 3] }]"));
    assert!(!has_floor("waypoint = [{ name = 'gate', at = [4, 3] }]"));
}

#[test]
fn two_numbers_lie_on_the_ground_of_the_points_that_have_three() {
    let game = Game::new(&["characters.person = {}
        objects.sofa = {}
        place = [{ object = 'sofa', at = [1, 0, 2] }]
        spawn = [{ character = 'person', at = [3, 4] }]"]);
    assert_eq!(game.location(game.agent("person")).position, Vec3::new(3.0, 0.0, 4.0));
}
