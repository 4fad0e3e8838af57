//! The game changes the ground while agents walk, and saves and patches keep it.

use conatus::tooling::nodes_searched;

use crate::tiles::random_grid;
use crate::*;

/// The fridge is 20 m off, along a hall three tiles wide.
fn hall(middle: &str) -> String {
    let open = ".".repeat(21);
    format!(
        "place = [{{ object = 'fridge', at = [20, 0] }}]\ntiles = [{{ rows = ['{open}', '{middle:.<21}', '{open}'] }}]"
    )
}

fn reopened(world: &World) -> World {
    World::load(world.scenario(), &world.save().unwrap(), &Options::default()).unwrap().0
}

#[test]
fn a_walker_goes_round_a_tile_that_is_blocked_ahead_and_stops_if_the_hall_is() {
    let (mut game, keith) = hungry(&hall(""));
    game.run(2.0);
    game.world.set_tile(first_area(), 10, 0, Tiles::WALL).unwrap();
    game.run(0.1);
    assert_eq!(game.world.route(keith).unwrap()[..2], [flat(9.25, 0.75), flat(10.75, 0.75)]);
    (1..3).for_each(|row| game.world.set_tile(first_area(), 10, row, Tiles::WALL).unwrap());
    game.run(1.0);
    assert_eq!(game.endings(keith, "eat"), [failed(Reason::Unreachable)]);
    game.world.set_tile(first_area(), 10, 2, 1.0).unwrap();
    assert!(footprints(&mut game, keith, "eat").iter().any(|print| print.y > 1.5));
}

#[test]
fn a_long_walk_is_searched_for_at_its_start_and_not_at_each_waypoint() {
    let (mut game, keith) = hungry("place = [{ object = 'fridge', at = [400, 0] }]");
    let waypoints =
        Vec::from_iter((0..=400).map(|x| game.world.add_waypoint(flat(x as f32, 0.0)).unwrap()));
    waypoints.windows(2).for_each(|pair| game.world.set_path(pair[0], pair[1], Some(1.0)).unwrap());
    game.wait_for(keith, "eat", Phase::Travel);
    let at_the_start = nodes_searched(&game.world);
    assert_eq!(game.world.route(keith).unwrap().len(), 400);
    game.run(270.0);
    assert!(game.location(keith).position.x > 370.0);
    assert_eq!((at_the_start <= 800, nodes_searched(&game.world)), (true, at_the_start));
}

#[test]
fn a_mesh_that_has_been_edited_gives_the_very_routes_of_one_made_afresh() {
    for_many_seeds(25, |seed| {
        let (dice, mut world) = (&mut Dice(seed), empty_world());
        let tiles = random_grid(dice, &[Tiles::WALL, 3.0]);
        let (columns, rows) = (tiles.columns as usize, tiles.rows() as usize);
        world.set_tiles(first_area(), Some(tiles)).unwrap();
        let point = |dice: &mut Dice| flat(dice.metres(columns as f32), dice.metres(rows as f32));
        for _ in 0..30 {
            let ([from, to], piece) = ([point(dice), point(dice)], dice.below(3) as u32);
            let (cost, count) = ([0.0, 1.0, 2.0][dice.below(3)], dice.below(2));
            let near = from + flat(1.0 + dice.metres(6.0), 1.0 + dice.metres(6.0));
            match dice.below(4) {
                0 => world.set_walls(first_area(), piece, &[Wall::new(from, near)][..count]),
                1 => world.set_polygons(
                    first_area(),
                    piece,
                    &[rectangle([from.x, from.y], [near.x, near.y]).costing(cost)][..count],
                ),
                _ => world.set_tile(first_area(), from.x as u32, from.y as u32, cost),
            }
            .unwrap();
            world.find_route(from, to).unwrap();
        }
        let afresh = reopened(&world);
        for _ in 0..20 {
            let [from, to] = [point(dice), point(dice)];
            assert_eq!(world.find_route(from, to), afresh.find_route(from, to));
        }
    });
}

#[test]
fn a_save_in_the_middle_of_a_walk_and_of_an_edit_goes_on_bit_for_bit() {
    let (mut game, keith) = hungry(&hall(""));
    game.world.set_tile(first_area(), 8, 0, Tiles::WALL).unwrap();
    game.world.set_seats(game.object("fridge"), None, &[Seat::new(flat(0.0, 1.0))]).unwrap();
    game.run(3.0);
    game.world.set_tile(first_area(), 15, 1, Tiles::BLOCKED).unwrap();
    let mut loaded = reopened(&game.world);
    for world in [&mut loaded, &mut game.world] {
        world.tick(15.0).unwrap();
        assert_eq!(world.agent(keith).unwrap().location.position, flat(20.0, 1.0));
    }
    assert_eq!(loaded.state_hash(), game.world.state_hash());
}

#[test]
fn a_patch_changes_the_tiles_that_it_redraws_and_keeps_those_that_the_game_changed() {
    let (mut game, _) = hungry(&hall("..#"));
    game.world.set_tile(first_area(), 9, 1, 4.0).unwrap();
    game.world.set_walls(first_area(), 0, &[Wall::new(flat(15.5, -1.0), flat(15.5, 1.0))]).unwrap();
    let patch = hall(".....#").replace("rows = [", "at = [0, -1], rows = ['.', ")
        + "\nwall = [{ from = [18.5, 1], to = [18.5, 3] }]";
    let changes = game.world.reload(&load(&[KEITH, &patch])).unwrap();
    assert!(
        changes.iter().any(|change| change.to_string().starts_with("retuned the ground")),
        "{changes:?}"
    );
    assert_eq!(
        [2, 5, 9].map(|column| game.world.tile(first_area(), column, 2).unwrap()),
        [1.0, Tiles::WALL, 4.0]
    );
    let is_in_view = |x: f32, y| game.world.is_in_view(flat(x, y), flat(x + 1.0, y)).unwrap();
    assert_eq!(
        [is_in_view(15.0, 0.0), is_in_view(18.0, 2.0), is_in_view(18.0, 0.0)],
        [false, false, true]
    );
}

#[test]
fn bad_ground_is_refused_with_its_cause_and_changes_nothing() {
    let (mut game, _) = hungry(&hall(""));
    let (fridge, before, area) = (game.object("fridge"), game.world.state_hash(), first_area());
    let grid = |across, columns, cost| {
        Some(Tiles::new(flat(across, 0.0), flat(0.0, 1.0), columns, vec![cost; 6]))
    };
    let upright = Polygon::new([[0.0, 0.0, 0.0], [1.0, 0.0, 0.0], [1.0, 0.0, 1.0]]);
    let world = &mut game.world;
    let refusals = [
        (world.set_tile(area, 21, 0, 1.0), "the column must be from 0 to 20"),
        (world.set_tile(area, 0, 0, 0.5), "a tile's cost"),
        (world.set_tiles(area, grid(1.0, 4, 1.0)), "6 tiles do not make whole rows of 4"),
        (world.set_tiles(area, grid(0.0, 3, 1.0)), "at least 0.1 m wide"),
        (
            world.set_tiles(area, Some(Tiles::new(flat(0.09, 0.0), flat(0.0, 0.09), 1, vec![1.0]))),
            "but is 0.09 m",
        ),
        (world.set_tiles(area, grid(1.0, 3, f32::NAN)), "a tile's cost"),
        (world.set_polygons(area, 0, &[Polygon::new([flat(0.0, 0.0)])]), "from 3 to 256 corners"),
        (world.set_polygons(area, 0, &[upright]), "they face along y, but z is up"),
        (
            world.set_walls(area, 0, &[Wall::new(Vec3::ZERO, flat(f32::INFINITY, 0.0))]),
            "must be finite",
        ),
        (world.set_seats(fridge, None, &[Seat::new(flat(f32::NAN, 0.0))]), "a seat must be finite"),
        (world.set_up(Vec3::ZERO), "up cannot be zero"),
    ];
    for (result, cause) in refusals {
        let message = result.unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!(game.world.state_hash(), before);
}
