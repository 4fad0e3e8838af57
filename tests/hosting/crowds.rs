//! Bodies among bodies.

use crate::*;

fn people(places: impl Iterator<Item = Vec3>, more: &str) -> Stage {
    let spawn = |at: Vec3| format!("{{ character = 'person', at = [{}, {}] }},", at.x, at.y);
    Stage::new(&format!(
        "characters.person = {{}}\nspawn = [{}]\n{more}",
        String::from_iter(places.map(spawn))
    ))
}

/// Runs until all have arrived. Gives the seconds, and the share of the time that bodies overlapped.
fn cross(stage: &mut Stage) -> (f64, f64) {
    let (mut frames, mut overlaps) = (0, 0);
    while stage.endings().len() < stage.bodies.len() && frames < 20_000 {
        stage.frame();
        (frames, overlaps) = (frames + 1, overlaps + stage.overlapping());
    }
    assert_eq!(stage.endings(), vec![DONE; stage.bodies.len()]);
    (frames as f64 * FRAME, overlaps as f64 / (frames * stage.bodies.len()) as f64)
}

#[test]
fn two_who_meet_head_on_pass_with_little_delay() {
    let mut stage = people([flat(0.0, 0.0), flat(7.0, 0.0)].into_iter(), "");
    stage.send(0, flat(7.0, 0.0));
    stage.send(1, flat(0.0, 0.0));
    let (seconds, overlap) = cross(&mut stage);
    assert!(seconds < 5.5 && overlap == 0.0, "{seconds} s, {overlap}");
}

#[test]
fn thirty_share_a_door_that_is_one_body_wide() {
    for (from_the_left, half_width) in [(30, 0.4), (15, 0.4), (22, 0.4), (15, 0.6)] {
        let place = |at: usize| {
            let side = if at < from_the_left { -1.0 } else { 1.0 };
            flat(side * (4.0 + (at / 6) as f32), (at % 6) as f32 - 2.5)
        };
        let walls = format!(
            "floor = [{{ from = [-12, -6], to = [12, 6] }}]
            wall = [{{ from = [0, -6], to = [0, -{half_width}] }}, {{ from = [0, {half_width}], to = [0, 6] }}]"
        );
        let mut stage = people((0..30).map(place), &walls);
        (0..30).for_each(|at| stage.send(at, flat(-place(at).x, place(at).y)));
        let (seconds, overlap) = cross(&mut stage);
        assert!(
            seconds < 90.0 && overlap < 0.02,
            "{from_the_left} from the left: {seconds} s, {overlap}"
        );
    }
}

#[test]
fn two_files_get_through_a_long_passage() {
    let place = |at: usize| flat(if at < 4 { -1.0 } else { 1.0 } * (5.0 + (at % 4) as f32), 1.0);
    let floors = "floor = [{ from = [-12, -4], to = [-3, 4] }, { from = [-3, -0.1], to = [3, 0.1] }, { from = [3, -4], to = [12, 4] }]";
    let mut stage = people((0..8).map(place), floors);
    (0..8).for_each(|at| stage.send(at, flat(-place(at).x, -2.0)));
    let (seconds, overlap) = cross(&mut stage);
    assert!(seconds < 60.0 && overlap < 0.02, "{seconds} s, {overlap}");
}

#[test]
fn one_who_idles_in_a_doorway_makes_way_but_the_player_is_not_pushed() {
    for is_driven in [true, false] {
        let walls =
            "wall = [{ from = [0, -60], to = [0, -0.3] }, { from = [0, 0.3], to = [0, 60] }]";
        let mut stage = people([flat(-3.0, 0.0), flat(0.0, 0.0)].into_iter(), walls);
        stage.bodies[1].is_driven = is_driven;
        stage.send(0, flat(3.0, 2.0));
        stage.run(12.0);
        assert_eq!(
            (stage.endings(), stage.bodies[1].position != Vec3::ZERO),
            (vec![DONE], is_driven)
        );
    }
}

#[test]
fn bodies_that_start_on_one_spot_come_apart_as_they_leave() {
    let mut stage = people(std::iter::repeat_n(Vec3::ZERO, 12), "");
    (0..12).for_each(|at| stage.send(at, flat(9.0, at as f32)));
    stage.run(3.0);
    assert_eq!(stage.overlapping(), 0);
}

#[test]
fn a_recording_of_driven_bodies_repeats_without_the_driver() {
    let walls = "wall = [{ from = [0, -60], to = [0, -0.3] }, { from = [0, 0.3], to = [0, 60] }]";
    let mut stage =
        people((0..12).map(|at| flat(if at < 6 { -2.0 } else { 2.0 }, (at % 6) as f32)), walls);
    stage.world.start_recording(30).unwrap();
    (0..12).for_each(|at| stage.send(at, flat(if at < 6 { 5.0 } else { -5.0 }, (at % 6) as f32)));
    stage.run(15.0);
    let mut replay = Replay::open(&stage.world.recording().unwrap()).unwrap();
    replay.advance(u64::MAX).unwrap();
    assert_eq!(replay.world().state_hash(), stage.world.state_hash());
}

#[test]
fn those_who_come_through_a_door_together_land_apart() {
    let house = "areas = { yard = {}, hall = {} }
        portals.door = {}
        place = [{ portal = 'door', at = [0, 0], to = [20, 0], to_area = 'hall' }]";
    let mut stage = people([-0.7, 0.7].map(|x| flat(x, 0.0)).into_iter(), house);
    let go = Command::new(
        stage.world.scenario().find("go_to").unwrap(),
        Location::new(AreaId::new(1), flat(30.0, 0.0)),
    );
    stage.bodies.iter().for_each(|body| _ = stage.world.command(body.agent, go).unwrap());
    stage.watch(5.0, |stage| assert_eq!(stage.overlapping(), 0));
    assert!(stage.bodies.iter().all(|body| body.position.x > 20.0));
}

#[test]
fn a_walker_is_not_wedged_between_a_wall_and_one_who_will_not_move() {
    let floors = "floor = [{ from = [-4, -3], to = [0, 0.4] }, { from = [-4, 0.4], to = [4, 3] }]";
    let mut stage = people([flat(0.0, -2.0), flat(-0.52, 0.2)].into_iter(), floors);
    stage.bodies[1].is_driven = false;
    stage.send(0, flat(3.0, 0.5));
    stage.run(12.0);
    assert_eq!(stage.endings(), [DONE]);
}

#[test]
fn idlers_who_cannot_make_way_do_not_block_a_dead_end() {
    let floors = "floor = [{ from = [-10, -5], to = [-4.5, 5] }, { from = [-4.5, -0.05], to = [3.5, 0.05] }]";
    let idlers = (0..8).map(|at| flat(3.4 - 0.7 * at as f32, 0.0));
    let mut stage = people(idlers.chain([flat(-6.0, 0.0)]), floors);
    stage.send(8, flat(3.0, 0.0));
    stage.run(40.0);
    assert_eq!(stage.endings(), [DONE]);
    assert!(stage.bodies[8].position.x > 1.5, "it stopped at {:?}", stage.bodies[8].position);
}
