//! Waypoint graphs that the game edits, and ways round danger.

use conatus::{Body, Detail, Location, Report, Vec3};

use crate::*;

/// A ring round a wall. The north way to the fridge is 30 m long, and the south way 50 m.
const RING: &str = r#"
    dangers.fire = {}
    place = [{ object = "fridge", at = [10, 0, 0] }]
    waypoint = [
        { name = "hall", to = ["north-west", "south-west"] },
        { name = "north-west", at = [0, 0, 10], to = "north-east" },
        { name = "north-east", at = [10, 0, 10] },
        { name = "south-west", at = [0, 0, -20], to = "south-east" },
        { name = "south-east", at = [10, 0, -20] },
        { name = "kitchen", at = [10, 0, 0], to = ["north-east", "south-east"] },
    ]
"#;

fn hungry(map: &str) -> (Game, AgentHandle) {
    let (mut game, keith) = keith_in(&[map]);
    game.set_need(keith, "hunger", 0.5);
    (game, keith)
}

fn set_path(game: &mut Game, ends: [&str; 2], cost: Option<f32>) {
    let [from, to] = ends.map(|name| game.world.waypoint_named(name).unwrap());
    game.world.set_path(from, to, cost).unwrap();
}

/// Where the agent is at each frame until it eats.
fn footprints(game: &mut Game, agent: AgentHandle) -> Vec<Vec3> {
    let mut prints = Vec::new();
    game.run_until(|game| {
        prints.push(game.location(agent).position);
        game.doing(agent) == "eat" && game.intent(agent).phase == Phase::Perform
    });
    prints
}

fn is_on_the_ring(print: &Vec3) -> bool {
    [print.x, print.x - 10.0, print.z - 10.0, print.z + 20.0].iter().any(|off| off.abs() < 0.5)
}

#[test]
fn a_body_of_either_kind_walks_the_shortest_way_along_the_paths() {
    for body in [Body::Simulated, Body::Hosted] {
        let (mut game, keith) = hungry(RING);
        game.drives_bodies = true;
        game.world.set_body(keith, body).unwrap();
        game.wait_for(keith, "eat", Phase::Travel);
        let corners = [[0.0, 0.0, 10.0], [10.0, 0.0, 10.0], [10.0, 0.0, 0.0]].map(Vec3::from);
        assert_eq!(game.world.route(keith).unwrap(), corners);
        let prints = footprints(&mut game, keith);
        assert!(prints.iter().all(is_on_the_ring), "{body}");
        assert!((205..220).contains(&prints.len()), "30 m at 1.4 m/s, not {} frames", prints.len());
    }
}

#[test]
fn costly_ground_is_walked_round() {
    let (mut game, keith) = hungry(RING);
    set_path(&mut game, ["north-west", "north-east"], Some(4.0));
    assert!(footprints(&mut game, keith).iter().all(|print| print.z <= 0.0));
}

#[test]
fn a_wall_that_goes_up_ahead_of_a_walker_turns_him_round() {
    let (mut game, keith) = hungry(RING);
    game.run_until(|game| game.location(keith).position.x > 6.0);
    set_path(&mut game, ["north-west", "north-east"], None);
    let prints = footprints(&mut game, keith);
    assert!(prints.iter().all(is_on_the_ring) && prints.iter().any(|print| print.z < -19.0));
    assert_eq!(game.choices(keith), ["eat"]);
}

#[test]
fn a_walled_off_fridge_is_used_again_once_a_door_is_added() {
    for (detail, is_portal) in [(Detail::Near, false), (Detail::Far, false), (Detail::Near, true)] {
        let (mut game, keith) = hungry(&format!("portals.door = {{}}\n{RING}"));
        game.world.set_detail(keith, detail).unwrap();
        for corner in ["north-east", "south-east"] {
            game.world.remove_waypoint(game.world.waypoint_named(corner).unwrap()).unwrap();
        }
        game.run(60.0);
        assert_eq!(game.refusal(keith, "eat"), Some(Reason::Unreachable));
        if is_portal {
            let [outside, inside] = [4.0, 6.0].map(|x| Location::from([x, 0.0, 0.0]));
            game.world.add_portal(game.id("door"), outside, inside).unwrap();
        } else {
            set_path(&mut game, ["hall", "kitchen"], Some(1.0));
        }
        assert!(game.wait_until_done(keith, "eat") < 13.0);
    }
}

#[test]
fn an_edit_to_the_map_forgives_what_the_host_could_not_reach() {
    let (mut game, keith) = hungry(RING);
    game.world.set_body(keith, Body::Hosted).unwrap();
    game.wait_for(keith, "eat", Phase::Travel);
    game.report(keith, Report::Failed(Reason::Unreachable));
    set_path(&mut game, ["hall", "kitchen"], Some(1.0));
    assert!(game.run_until(|game| game.doing(keith) == "eat") < 0.5);
}

#[test]
fn a_route_takes_the_long_way_round_a_known_fire() {
    let (mut game, keith) = hungry(RING);
    let fire = game.add_danger("fire", [5.0, 0.0, 12.0]);
    game.world.set_known(keith, fire, true).unwrap();
    assert!(footprints(&mut game, keith).iter().any(|print| print.z < -19.0));
}

#[test]
fn one_who_comes_upon_a_fire_turns_back_and_keeps_to_the_paths() {
    let (mut game, keith) = hungry(RING);
    let centre = Vec3::new(12.0, 0.0, 11.0);
    game.add_danger("fire", centre);
    let prints = footprints(&mut game, keith);
    assert!(prints.iter().all(|print| print.distance(centre) > 3.0 && is_on_the_ring(print)));
}

#[test]
fn on_open_ground_a_walk_bends_round_a_known_fire() {
    let (mut game, keith) =
        hungry("dangers.fire = {}\nplace = [{ object = 'fridge', at = [30, 0, 0] }]");
    let centre = Vec3::new(15.0, 0.0, 0.0);
    game.add_danger("fire", centre);
    let prints = footprints(&mut game, keith);
    assert!(prints.iter().all(|print| print.distance(centre) >= 3.0 && print.y == 0.0));
}

#[test]
fn a_walk_in_a_flat_game_stays_in_its_plane_as_it_bends_round_a_fire() {
    let (mut game, keith) =
        hungry("dangers.fire = {}\nplace = [{ object = 'fridge', at = [0, 30] }]");
    game.add_danger("fire", [0.0, 15.0, 0.0]);
    assert!(footprints(&mut game, keith).iter().all(|print| print.z == 0.0));
}

#[test]
fn of_waypoints_that_are_equally_near_a_place_belongs_to_the_first() {
    for first in 0..4 {
        let (mut game, keith) = hungry("place = [{ object = 'fridge', at = [50, 0, 0] }]");
        let ring = [[3.0, 0.0, 0.0], [0.0, 0.0, 3.0], [-3.0, 0.0, 0.0], [0.0, 0.0, -3.0]];
        let joined = game.world.add_waypoint(ring[first]).unwrap();
        let others = (1..4).map(|turn| ring[(first + turn) % 4]);
        for at in others.chain((0..40).map(|step| [step as f32 - 20.0, 0.0, 30.0])) {
            game.world.add_waypoint(at).unwrap();
        }
        let kitchen = game.world.add_waypoint([50.0, 0.0, 0.0]).unwrap();
        game.world.set_path(joined, kitchen, Some(1.0)).unwrap();
        game.run(1.0);
        assert_eq!(game.doing(keith), "eat");
    }
}

#[test]
fn one_flees_past_any_number_of_waypoints_that_cannot_be_reached() {
    let (mut game, keith) = keith_in(&["dangers.fire = {}"]);
    let [here, refuge] = [0.0, 40.0].map(|x| game.world.add_waypoint([x, 0.0, 0.0]).unwrap());
    game.world.set_path(here, refuge, Some(1.0)).unwrap();
    for step in 0..30 {
        game.world.add_waypoint([0.0, 0.0, 6.0 + step as f32]).unwrap();
    }
    game.add_danger("fire", [-1.0, 0.0, 0.0]);
    let target = game.wait_for(keith, "flee", Phase::Travel).target;
    assert_eq!(target, Location::from([40.0, 0.0, 0.0]).into());
}
