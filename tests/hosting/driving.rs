//! One body: its route, its seat, its animations and its mishaps.

use crate::*;

const ADA: &str = "characters.person = {}\nspawn = [{ character = 'person', at = [0, 0] }]\n";
const BED: &str = r#"
    actions.nap = { score = 0.5, lasts = "5s", enter = "1s", exit = "1s", cooldown = "1h" }
    objects.bed = { offers = "nap", seats = [[0.5, 0]] }
"#;

fn ada(more: &str) -> Stage {
    Stage::new(&format!("{ADA}{more}"))
}

#[test]
fn a_body_goes_round_a_wall_at_an_even_pace() {
    let mut stage = ada("wall = [{ from = [3, -4], to = [3, 4] }]");
    stage.send(0, flat(6.0, 0.0));
    let mut prints = vec![Vec3::ZERO];
    stage.watch(10.0, |stage| prints.push(stage.bodies[0].position));
    assert!(prints.windows(2).all(|it| stage.world.is_in_view(it[0], it[1]).unwrap()));
    let strides = Vec::from_iter(
        prints.windows(2).map(|it| it[0].distance(it[1]) * 60.0).filter(|it| *it > 0.0),
    );
    assert!(strides.iter().all(|speed| *speed < 1.401));
    assert!(strides.iter().filter(|speed| **speed < 1.2).count() <= 3, "{strides:?}");
    assert!(stage.bodies[0].position.distance(flat(6.0, 0.0)) < 0.01);
    assert_eq!(stage.endings(), [DONE]);
}

#[test]
fn one_walk_blends_into_the_next() {
    let mut stage = ada("");
    (1..=3).for_each(|stop| stage.send(0, flat(2.0 * stop as f32, 0.0)));
    stage.run(0.2);
    let (mut slowest, mut animations) = (f32::MAX, 0);
    stage.watch(3.8, |stage| {
        slowest = slowest.min(stage.steering[0].velocity.x);
        animations += u32::from(stage.steering[0].has_new_animation);
    });
    assert!(slowest > 1.3 && animations == 0, "{slowest} m/s, {animations} animations");
}

#[test]
fn a_body_follows_a_slope_at_its_own_height_above_it() {
    let mut stage = Stage::new(
        "characters.person = {}
        spawn = [{ character = 'person', at = [1, 0.3, 0] }]
        floor = [
            { from = [0, 0, -2], to = [4, 0, 2] },
            { corners = [[4, 0, -2], [8, 2, -2], [8, 2, 2], [4, 0, 2]] },
            { from = [8, 2, -2], to = [12, 2, 2] },
        ]",
    );
    stage.send(0, Vec3::new(11.0, 2.0, 0.0));
    stage.watch(9.0, |stage| {
        let at = stage.bodies[0].position;
        assert!((at.y - 0.3 - ((at.x - 4.0) / 2.0).clamp(0.0, 2.0)).abs() < 0.02, "{at:?}");
    });
    assert_eq!(stage.endings(), [DONE]);
}

#[test]
fn a_body_glides_onto_a_seat_that_is_off_the_ground_and_off_it_again() {
    let hole = "floor = [{ from = [4, -1], to = [6, 1], cost = 0 }]\nplace = [{ object = 'bed', at = [5, 0] }]";
    let mut stage = ada(&format!("{BED}{hole}"));
    let mut movements = Vec::new();
    stage.watch(9.0, |stage| movements.push(stage.steering[0].movement));
    assert!(stage.bodies[0].position.distance(flat(5.5, 0.0)) < 0.01);
    stage.send(0, flat(9.0, 0.0));
    stage.watch(6.0, |stage| movements.push(stage.steering[0].movement));
    movements.retain(|it| *it != Movement::Stay);
    movements.dedup();
    assert_eq!(movements, [Movement::Walk, Movement::Glide, Movement::Walk]);
}

#[test]
fn each_phase_names_its_animations_and_waits_for_one_that_is_playing() {
    let mut stage = ada(&format!("{BED}place = [{{ object = 'bed', at = [2, 0] }}]"));
    let (agent, mut played) = (stage.bodies[0].agent, Vec::new());
    let mut note = |stage: &mut Stage| {
        if stage.steering[0].has_new_animation {
            played.push(stage.world.animations(agent).unwrap().join(" "));
        }
    };
    stage.bodies[0].animation = Animation::Playing;
    stage.watch(8.0, &mut note);
    assert!(stage.steering[0].awaits_animation && stage.steering[0].is_time_up);
    stage.bodies[0].animation = Animation::Timed;
    stage.watch(8.0, &mut note);
    assert_eq!(played, ["", "nap_travel walk", "nap_enter", "nap_perform nap", "nap_exit", ""]);
}

#[test]
fn a_body_that_is_carried_off_stops_its_work() {
    let mut stage = ada(&format!("{BED}place = [{{ object = 'bed', at = [0, 0] }}]"));
    stage.run(2.0);
    stage.watch(3.0, |stage| stage.bodies[0].position.y += 0.02);
    assert_eq!(stage.endings().first(), Some(&interrupted(Reason::BodyTaken)));
}

#[test]
fn a_body_that_cannot_move_gives_up() {
    let mut stage = ada("");
    stage.send(0, flat(9.0, 0.0));
    stage.watch(4.5, |stage| stage.bodies[0].position = Vec3::ZERO);
    assert_eq!(stage.endings(), [failed(Reason::NoProgress)]);
}

#[test]
fn a_point_far_off_the_ground_is_unreachable() {
    let mut stage = ada("floor = [{ from = [-1, -1], to = [3, 1] }]");
    stage.send(0, flat(9.0, 0.0));
    stage.run(5.0);
    assert_eq!(stage.endings(), [failed(Reason::Unreachable)]);
}

#[test]
fn a_portal_is_crossed_in_one_jump_and_the_change_of_area_is_told() {
    let mut stage = ada(&format!(
        "{BED}areas = {{ street = {{}}, house = {{}} }}
        portals.door = {{}}
        place = [{{ portal = 'door', at = [3, 0], to = [20, 20], to_area = 'house' }},
            {{ object = 'bed', at = [22, 20], area = 'house' }}]"
    ));
    let mut jumps = Vec::new();
    stage.watch(7.0, |stage| {
        jumps.extend(
            stage.steering.iter().filter(|it| it.movement == Movement::Jump).map(|it| it.position),
        )
    });
    assert_eq!(jumps, [flat(20.0, 20.0)]);
    let changes = stage.events.iter().filter(|it| it.what.kind() == EventKinds::AREA_CHANGED);
    let wanted = Happening::AreaChanged { from: AreaId::new(0), to: AreaId::new(1) };
    assert_eq!(Vec::from_iter(changes.map(|it| it.what)), [wanted]);
    assert!(stage.bodies[0].position.distance(flat(22.5, 20.0)) < 0.01);
}

#[test]
fn a_walker_turns_when_a_wall_is_built_across_its_way() {
    let mut stage = ada("");
    stage.send(0, flat(8.0, 0.0));
    stage.run(1.0);
    stage
        .world
        .set_walls(AreaId::new(0), 0, &[Wall::new(flat(5.0, -3.0), flat(5.0, 3.0))])
        .unwrap();
    let mut widest = 0.0_f32;
    stage.watch(8.0, |stage| widest = widest.max(stage.bodies[0].position.y.abs()));
    assert!(widest > 3.0 && stage.endings() == [DONE]);
}

#[test]
fn a_walk_goes_on_when_the_ground_arrives_and_covers_its_end() {
    let mut stage = ada("actions.wash = { score = 0.5, lasts = '1s', cooldown = '1h' }
        objects.hut.offers = 'wash'
        place = [{ object = 'hut', at = [9, 0] }]");
    stage.world.tick(0.5).unwrap();
    let yard = [[-2.0, -5.0], [6.0, -5.0], [6.0, 5.0], [-2.0, 5.0]].map(|[x, y]| flat(x, y));
    stage.world.set_polygons(AreaId::new(0), 0, &[Polygon::new(yard)]).unwrap();
    stage.run(12.0);
    assert_eq!(stage.endings(), [DONE]);
}

#[test]
fn the_engine_can_find_the_way() {
    let mut stage = ada("");
    stage.bodies[0].is_guided = true;
    stage.send(0, flat(4.0, 0.0));
    let (corner, mut has_turned) = (flat(2.0, 2.0), false);
    stage.watch(6.0, |stage| {
        has_turned |= stage.bodies[0].position.distance(corner) < 0.05;
        let guide = |end| Guide { next: Some(if has_turned { end } else { corner }), end };
        stage.bodies[0].guide = stage.steering[0].aim.map(guide);
    });
    assert!(has_turned && stage.endings() == [DONE]);
}

#[test]
fn a_refused_frame_leaves_a_walk_as_it_was() {
    let mut stage = ada("");
    stage.send(0, flat(6.0, 0.0));
    stage.run(1.0);
    let lost = BodyState::new(stage.bodies[0].agent, [f32::NAN; 3]);
    assert!(stage.world.drive(FRAME, &[lost]).is_err());
    stage.frame();
    assert!(!stage.steering[0].has_new_animation && stage.steering[0].velocity.x > 1.3);
}

#[test]
fn a_bad_list_is_refused() {
    let Stage { mut world, bodies, .. } = ada("");
    let lost = BodyState::new(bodies[0].agent, [f32::NAN; 3]);
    for (seconds, bodies) in [(FRAME, &[bodies[0]; 2][..]), (FRAME, &[lost]), (0.0, &bodies)] {
        assert_eq!(world.drive(seconds, bodies).unwrap_err().kind(), ErrorKind::InvalidArgument);
    }
}

#[test]
fn a_body_that_the_game_moves_is_told_its_animation_too() {
    let stage = &mut Stage::new("characters.person = {}\nspawn = [{ character = \"person\" }]");
    stage.bodies[0].is_driven = false;
    stage.run(0.5);
    stage.send(0, flat(5.0, 0.0));
    let mut cues = 0;
    stage.watch(1.0, |stage| cues += u32::from(stage.steering[0].has_new_animation));
    let names = stage.world.animations(stage.bodies[0].agent).unwrap();
    assert_eq!((cues, names.last().unwrap().as_str()), (1, "walk"));
}

#[test]
fn a_guided_body_catches_up_with_an_object_that_moves_in_every_frame() {
    let stage = &mut Stage::new(
        r#"
        actions.board = { score = 1, lasts = "5s" }
        objects.cart.offers = "board"
        characters.person = {}
        spawn = [{ character = "person" }]
        place = [{ object = "cart", at = [6, 0] }]
    "#,
    );
    stage.bodies[0].is_guided = true;
    let (cart, mut x, mut halts) = (stage.world.objects().next().unwrap(), 6.0, 0);
    stage.watch(10.0, |stage| {
        x += 0.4 * FRAME as f32;
        stage.world.move_object(cart, flat(x, 0.0).into(), Rotation::NONE).unwrap();
        let here = stage.bodies[0].position;
        let guide = |end: Vec3| Guide { next: Some(end).filter(|it| it.distance(here) > 0.1), end };
        stage.bodies[0].guide = stage.steering[0].aim.map(guide);
        let is_midway = (1.0..5.0).contains(&stage.bodies[0].position.x);
        halts += u32::from(is_midway && stage.steering[0].velocity.x < 1.0);
    });
    assert!(stage.events.iter().any(|it| it.what.kind() == EventKinds::STARTED));
    assert_eq!(halts, 0);
}

#[test]
fn a_sitter_goes_along_with_a_nudged_bed_but_gets_up_if_that_is_taken_away() {
    let bed = BED.replace("\"5s\"", "\"50s\"");
    let stage = &mut ada(&format!("place = [{{ object = 'bed', at = [2, 0] }}]\n{bed}"));
    let bed = stage.world.objects().next().unwrap();
    stage.run(5.0);
    stage.world.move_object(bed, flat(3.0, 0.0).into(), Rotation::NONE).unwrap();
    stage.run(2.0);
    assert!(stage.endings().is_empty() && (stage.bodies[0].position.x - 3.5).abs() < 0.05);
    stage.world.move_object(bed, flat(19.0, 0.0).into(), Rotation::NONE).unwrap();
    stage.run(2.0);
    assert_eq!(stage.endings()[0].0, Outcome::Interrupted);
}

#[test]
fn a_sitter_gets_up_if_the_bed_is_taken_to_another_area() {
    let bed = BED.replace("\"5s\"", "\"50s\"");
    let layout = "areas = { room = {}, loft = {} }\nplace = [{ object = 'bed', at = [2, 0] }]";
    let stage = &mut ada(&format!("{layout}\n{bed}"));
    let bed = stage.world.objects().next().unwrap();
    stage.run(5.0);
    let loft = Location::new(stage.world.scenario().find("loft").unwrap(), flat(2.0, 0.0));
    stage.world.move_object(bed, loft, Rotation::NONE).unwrap();
    stage.run(2.0);
    assert_eq!(stage.endings()[0].0, Outcome::Interrupted);
}
