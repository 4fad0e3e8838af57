//! Routes over a grid of tiles.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use crate::*;

const ROOMS: &str = r#"
    place = [{ object = "fridge", at = [6, 0] }]
    [[tiles]]
    rows = """
        ...#...
        ...#...
        ...#...
        .......
    """
"#;

pub fn random_grid(dice: &mut Dice, costs: &[f32]) -> Tiles {
    let (columns, rows) = (4 + dice.below(70), 4 + dice.below(40));
    let mut all = vec![1.0; columns * rows];
    for _ in 0..dice.below(columns * rows / 4) {
        let (x, y, cost) = (dice.below(columns), dice.below(rows), costs[dice.below(costs.len())]);
        for row in all.chunks_mut(columns).skip(y).take(1 + dice.below(3)) {
            row[x..columns.min(x + 1 + dice.below(3))].fill(cost);
        }
    }
    Tiles::new(flat(1.0, 0.0), flat(0.0, 1.0), columns as u32, all)
}

fn cost(tiles: &Tiles, [x, y]: [i32; 2]) -> f32 {
    let is_inside = (0..tiles.columns as i32).contains(&x) && (0..tiles.rows() as i32).contains(&y);
    if is_inside { tiles.costs[(y * tiles.columns as i32 + x) as usize] } else { 0.0 }
}

/// From centre to centre in eight directions, cutting no corner, by Dijkstra's search. A step costs as
/// much as the worst tile that it touches.
fn steps_from(tiles: &Tiles, start: [i32; 2]) -> BTreeMap<[i32; 2], f32> {
    let (mut found, mut open) =
        (BTreeMap::new(), BinaryHeap::from([(Reverse(0.0_f32.to_bits()), start)]));
    while let Some((Reverse(bits), at @ [x, y])) = open.pop() {
        if found.contains_key(&at) {
            continue;
        }
        found.insert(at, f32::from_bits(bits));
        for (dx, dy) in (0..9).map(|way| (way % 3 - 1, way / 3 - 1)) {
            let touched =
                [at, [x + dx, y], [x, y + dy], [x + dx, y + dy]].map(|tile| cost(tiles, tile));
            if touched.iter().all(|cost| *cost > 0.0) {
                let step =
                    ((dx * dx + dy * dy) as f32).sqrt() * touched.into_iter().fold(0.0, f32::max);
                open.push((Reverse((f32::from_bits(bits) + step).to_bits()), [x + dx, y + dy]));
            }
        }
    }
    found
}

fn compare_with_steps(seed: u64, costs: &[f32], allowed: f32) {
    let dice = &mut Dice(seed);
    compare_on(random_grid(dice, costs), dice, allowed);
}

fn compare_on(tiles: Tiles, dice: &mut Dice, allowed: f32) {
    let mut world = empty_world();
    world.set_tiles(first_area(), Some(tiles.clone())).unwrap();
    let mut any = || {
        [dice.below(tiles.columns as usize), dice.below(tiles.rows() as usize)].map(|it| it as i32)
    };
    let open = Vec::from_iter((0..30).map(|_| any()).filter(|tile| cost(&tiles, *tile) > 0.0));
    let Some((&start, goals)) = open.split_first() else { return };
    let (steps, centre) = (steps_from(&tiles, start), |[x, y]: [i32; 2]| flat(x as f32, y as f32));
    for goal in goals {
        let found = world.find_route(centre(start), centre(*goal)).unwrap();
        assert_eq!(found.is_some(), steps.contains_key(goal), "{start:?} to {goal:?}");
        let Some(found) = found else { continue };
        assert!(
            found.metres <= allowed * steps[goal] + 1e-3,
            "{} against {}",
            found.metres,
            steps[goal]
        );
        let points = route(&world, centre(start), centre(*goal)).unwrap();
        for point in along(&points) {
            for [dx, dy] in [[-0.22, -0.22], [0.22, -0.22], [-0.22, 0.22], [0.22, 0.22]] {
                let tile = [point.x + dx, point.y + dy].map(|it| it.round() as i32);
                assert!(cost(&tiles, tile) > 0.0, "{points:?} grazes {tile:?}");
            }
        }
    }
}

#[test]
fn a_route_keeps_clear_of_walls_and_is_never_longer_than_the_best_from_centre_to_centre() {
    for_many_seeds(80, |seed| compare_with_steps(seed, &[Tiles::WALL, Tiles::BLOCKED], 1.0));
}

#[test]
fn over_mixed_costs_a_route_is_about_as_cheap_as_the_best_from_centre_to_centre() {
    for_many_seeds(60, |seed| compare_with_steps(seed, &[Tiles::WALL, 2.0, 5.0], 1.05));
}

#[test]
fn a_walk_is_taut_and_goes_round_the_wall() {
    for body in [Body::Simulated, Body::Hosted] {
        let (mut game, keith) = hungry(ROOMS);
        game.drives_bodies = true;
        game.world.set_body(keith, body).unwrap();
        game.wait_for(keith, "eat", Phase::Travel);
        assert_eq!(
            game.world.route(keith).unwrap(),
            [flat(2.25, 2.75), flat(3.75, 2.75), flat(6.0, 0.0)]
        );
        let prints = footprints(&mut game, keith, "eat");
        assert!(prints.iter().all(|print| (print.x - 3.0).abs() > 0.5 || print.y > 2.5), "{body}");
        assert_near(length(&prints), 8.6, 0.3);
    }
}

#[test]
fn a_road_is_taken_where_it_is_worth_the_way_to_it() {
    let (grass, road) = ("3".repeat(40), ".".repeat(40));
    let world = Game::new(&[&format!(
        "tiles = [{{ at = [0, 0], rows = {:?} }}]",
        [&grass, &grass, &grass, &road]
    )])
    .world;
    let is_by_road =
        |to| route(&world, flat(0.0, 0.0), flat(to, 0.0)).unwrap().iter().any(|it| it.y > 2.5);
    assert_eq!([3.0, 39.0].map(is_by_road), [false, true]);
}

#[test]
fn an_isometric_grid_is_walked_like_any_other() {
    let mut world = empty_world();
    let tiles = Tiles::new(
        flat(1.0, 0.5),
        flat(-1.0, 0.5),
        3,
        vec![1.0, -1.0, 1.0, 1.0, -1.0, 1.0, 1.0, 1.0, 1.0],
    );
    let [from, to] = [0.0, 2.0].map(|column| tiles.position(column, 0.0));
    world.set_tiles(first_area(), Some(tiles.clone())).unwrap();
    let bends = [tiles.position(0.25, 1.75), tiles.position(1.75, 1.75)];
    assert_eq!(route(&world, from, to).unwrap(), [from, bends[0], bends[1], to]);
    assert!(!world.is_in_view(from, to).unwrap());
}

#[test]
fn an_object_on_a_blocked_tile_is_used_from_beside_it_and_not_through_the_wall() {
    let (mut game, keith) = hungry(
        r#"
        place = [{ object = "fridge", at = [2, 0] }]
        tiles = [{ rows = [".#~~.", ".#~~.", "....."] }]
        "#,
    );
    let stand = *footprints(&mut game, keith, "eat").last().unwrap();
    assert!(
        stand.x > 1.5 && game.world.nearest_ground(stand).unwrap().position == stand,
        "{stand:?}"
    );
}

#[test]
fn a_door_joins_two_rooms_of_one_grid() {
    let (mut game, keith) = hungry(
        r#"
        portals.door = {}
        place = [{ object = "fridge", at = [4, 0] }, { portal = "door", name = "door", at = [1, 1], to = [3, 1] }]
        tiles = [{ rows = ["..#..", "..#.."] }]
        "#,
    );
    let door = game.world.portal_named("door").unwrap();
    game.world.set_portal_enabled(door, false).unwrap();
    game.run(5.0);
    assert_eq!(game.refusal(keith, "eat"), Some(Reason::Unreachable));
    game.world.set_portal_enabled(door, true).unwrap();
    assert_eq!(game.wait_for(keith, "eat", Phase::Enter).portal, Some(door));
    game.wait_until_done(keith, "eat");
}

/// Walls in line with each other, so that ways run exactly along them.
fn maze(dice: &mut Dice) -> Tiles {
    let (rooms, step) = (6, 3 + dice.below(14));
    let size = rooms * step;
    let mut costs = vec![1.0; size * size];
    for (x, y) in (0..rooms * rooms).map(|room| (room % rooms * step, room / rooms * step)) {
        let stride = [1, size][dice.below(2)];
        for tile in costs.iter_mut().skip(y * size + x).step_by(stride).take(step) {
            *tile = Tiles::WALL;
        }
    }
    Tiles::new(flat(1.0, 0.0), flat(0.0, 1.0), size as u32, costs)
}

#[test]
fn a_route_turns_at_the_end_of_a_wall_that_it_has_run_along() {
    for_many_seeds(30, |seed| compare_on(maze(&mut Dice(seed)), &mut Dice(!seed), 1.0));
}

#[test]
fn a_long_legend_is_read_whole_and_replaces_the_usual_signs() {
    let signs = Vec::from_iter(('一'..).take(3000));
    let legend = Vec::from_iter(signs.iter().map(|sign| format!("'{sign}' = 2"))).join(", ");
    let (row, tiles) = (String::from_iter(&signs), "tiles = [{ legend = { '#' = 3,");
    let game = Game::new(&[&format!("{tiles} {legend} }}, rows = ['#{row}'] }}]")]);
    let costs = &game.world.tiles(first_area()).unwrap().unwrap().costs;
    assert_eq!(*costs, [vec![3.0], vec![2.0; 3000]].concat());
}
