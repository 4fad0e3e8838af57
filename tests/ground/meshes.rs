//! Routes over polygons.

use crate::*;

fn world_of(polygons: &[Polygon]) -> World {
    let mut world = empty_world();
    world.set_polygons(first_area(), 0, polygons).unwrap();
    world
}

#[test]
fn a_room_that_is_not_convex_is_walked_round_its_inner_corner() {
    let corners = [[0.0, 0.0], [10.0, 0.0], [10.0, 10.0], [8.0, 10.0], [8.0, 2.0], [0.0, 2.0]];
    for polygon in [Vec::from(corners), corners.into_iter().rev().collect()] {
        let world = world_of(&[Polygon::new(polygon.into_iter().map(|[x, y]| flat(x, y)))]);
        let [from, to] = [flat(1.0, 1.0), flat(9.0, 9.0)];
        assert_eq!(route(&world, from, to).unwrap(), [from, flat(8.0, 2.0), to]);
    }
}

#[test]
fn polygons_join_where_they_touch_overlap_or_nearly_meet() {
    for (left, is_joined) in [(4.0, true), (3.0, true), (4.01, true), (4.2, false)] {
        let world =
            world_of(&[rectangle([0.0, 0.0], [4.0, 4.0]), rectangle([left, 1.0], [9.0, 2.0])]);
        let found = route(&world, flat(1.0, 1.5), flat(8.0, 1.5));
        assert_eq!(found, is_joined.then(|| vec![flat(1.0, 1.5), flat(8.0, 1.5)]), "{left}");
    }
    let corner_to_corner =
        world_of(&[rectangle([0.0, 0.0], [4.0, 4.0]), rectangle([4.0, 4.0], [8.0, 8.0])]);
    assert_eq!(route(&corner_to_corner, flat(1.0, 1.0), flat(7.0, 7.0)), None);
}

#[test]
fn a_higher_piece_lies_on_a_lower_as_a_hole_or_as_mud() {
    let mut world = world_of(&[rectangle([0.0, 0.0], [20.0, 20.0])]);
    let (ends, patch) = ([flat(2.0, 10.0), flat(18.0, 10.0)], rectangle([8.0, 4.0], [12.0, 18.0]));
    let mut metres_with = |patches: &[Polygon]| {
        world.set_polygons(first_area(), 1, patches).unwrap();
        world.find_route(ends[0], ends[1]).unwrap().unwrap().metres
    };
    let round = 4.0 + 2.0 * 72.0_f32.sqrt();
    assert_near(metres_with(&[patch.clone().costing(0.0)]), round, 1e-3);
    assert_near(metres_with(&[patch.clone().costing(5.0)]), round, 1e-3);
    assert_near(metres_with(&[patch.costing(1.5)]), 18.0, 0.01);
    assert_near(metres_with(&[]), 16.0, 1e-3);
}

#[test]
fn mud_on_open_ground_leaves_the_rest_open() {
    let world = world_of(&[rectangle([8.0, -1.0], [12.0, 1.0]).costing(9.0)]);
    assert_near(length(&route(&world, flat(-500.0, 0.0), flat(500.0, 0.0)).unwrap()), 1000.0, 0.01);
}

fn slab([left, right]: [f32; 2], [near, far]: [f32; 2], [low, high]: [f32; 2]) -> Polygon {
    Polygon::new([[left, low, near], [right, high, near], [right, high, far], [left, low, far]])
}

#[test]
fn a_walk_follows_a_ramp_to_the_floor_above_the_one_that_it_began_on() {
    let ground = slab([0.0, 10.0], [0.0, 4.0], [0.0, 0.0]);
    let (ramp, landing) =
        (slab([10.0, 16.0], [0.0, 2.0], [0.0, 3.0]), slab([16.0, 18.0], [0.0, 4.0], [3.0, 3.0]));
    let world = world_of(&[ground, ramp, landing, slab([0.0, 16.0], [2.5, 4.0], [3.0, 3.0])]);
    let points = route(&world, [1.0, 0.0, 3.0].into(), [1.0, 3.0, 3.0].into()).unwrap();
    assert_eq!(
        points[1..4],
        [[10.0, 0.0, 2.0], [16.0, 3.0, 2.0], [16.0, 3.0, 2.5]].map(Vec3::from)
    );
    let straight_up = route(&world, [1.0, 0.0, 1.0].into(), [17.0, 3.0, 1.0].into()).unwrap();
    assert_eq!(straight_up[1..3], [[10.0, 0.0, 1.0], [16.0, 3.0, 1.0]].map(Vec3::from));
}

#[test]
fn a_cup_on_a_baked_table_top_is_reached_from_the_floor() {
    let mut world = world_of(&[slab([0.0, 10.0], [0.0, 10.0], [0.0, 0.0])]);
    world
        .set_polygons(first_area(), 1, &[slab([4.0, 6.0], [4.0, 6.0], [0.0, 0.0]).costing(0.0)])
        .unwrap();
    world.set_polygons(first_area(), 2, &[slab([4.7, 5.3], [4.7, 5.3], [0.8, 0.8])]).unwrap();
    assert_eq!(world.nearest_ground([4.9, 0.8, 5.0]).unwrap().position, [4.0, 0.0, 5.0].into());
}

/// The shortest way among boxes, over the corners that see each other.
fn shortest_among(boxes: &[[Vec3; 2]], from: Vec3, to: Vec3) -> f32 {
    let corners = boxes.iter().flat_map(|[a, b]| [*a, *b, flat(a.x, b.y), flat(b.x, a.y)]);
    let points = Vec::from_iter([from, to].into_iter().chain(corners));
    let is_blocked = |one: Vec3, other: Vec3| {
        boxes.iter().any(|[low, high]| {
            let span = |start: f32, end: f32, low: f32, high: f32| {
                let [a, b] = [low + 1e-3, high - 1e-3].map(|edge| (edge - start) / (end - start));
                (a.min(b), a.max(b))
            };
            let (x, y) = (span(one.x, other.x, low.x, high.x), span(one.y, other.y, low.y, high.y));
            x.0.max(y.0).max(0.0) < x.1.min(y.1).min(1.0)
        })
    };
    let mut metres = vec![f32::INFINITY; points.len()];
    metres[0] = 0.0;
    for _ in 0..8 {
        for (a, b) in (0..points.len()).flat_map(|a| (0..points.len()).map(move |b| (a, b))) {
            let by_a = metres[a] + points[a].distance(points[b]);
            if by_a < metres[b] && !is_blocked(points[a], points[b]) {
                metres[b] = by_a;
            }
        }
    }
    metres[1]
}

#[test]
fn among_holes_a_route_is_the_very_shortest_however_the_ground_is_turned() {
    for_many_seeds(40, |seed| {
        let dice = &mut Dice(seed);
        let [_, _, sine, cosine] =
            Rotation::about(Vec3::new(0.0, 0.0, 1.0), dice.metres(690.0)).quaternion();
        let turn =
            |it: Vec3| flat(it.x * cosine - it.y * sine + 100.0, it.x * sine + it.y * cosine);
        // One in each cell of a lattice, so that none touch.
        let boxes = Vec::from_iter((0..12).map(|cell| {
            let corner = flat((cell % 4 * 8) as f32 + 1.0, (cell / 4 * 8) as f32 + 1.0);
            [
                corner + flat(dice.metres(3.0), dice.metres(3.0)),
                corner + flat(3.5 + dice.metres(3.5), 3.5 + dice.metres(3.5)),
            ]
        }));
        let holes = boxes
            .iter()
            .map(|[a, b]| rectangle([a.x, a.y], [b.x, b.y]).corners.into_iter().map(turn));
        let world =
            world_of(&Vec::from_iter(holes.map(|corners| Polygon::new(corners).costing(0.0))));
        for _ in 0..5 {
            let [from, to] =
                [(); 2].map(|()| flat(dice.metres(33.0), 8.0 * dice.below(4) as f32 + 0.5));
            let found = length(&route(&world, turn(from), turn(to)).unwrap());
            assert_near(found, shortest_among(&boxes, from, to), 0.05);
        }
    });
}

#[test]
fn a_route_bends_round_a_known_fire_and_a_fire_in_a_corridor_bars_it() {
    for (width, is_passable) in [(12.0, true), (2.0, false)] {
        let (mut game, keith) = hungry(&format!(
            "floor = [{{ from = [-2, -{width}], to = [32, {width}] }}]
            place = [{{ object = 'fridge', at = [30, 0] }}, {{ danger = 'fire', name = 'fire', at = [15, 0] }}]"
        ));
        let fire = game.world.dangers().next().unwrap();
        game.world.set_known(keith, fire, true).unwrap();
        if is_passable {
            let prints = footprints(&mut game, keith, "eat");
            assert!(prints.iter().all(|print| print.distance(flat(15.0, 0.0)) >= 3.0));
            assert_near(length(&prints), 31.0, 0.6);
        } else {
            game.run(5.0);
            assert_eq!(game.refusal(keith, "eat"), Some(Reason::NearDanger));
        }
    }
}
