//! Keys, and levels that are streamed out and in.

use conatus::{Body, EventKinds, Key, NewAgent, NewObject, ObjectHandle};

use crate::*;

/// What a level does as it loads: three lodgers, each with a bed. Returns how many things were new.
fn stream_in(game: &mut Game) -> (Vec<(AgentHandle, ObjectHandle)>, usize) {
    let mut made = 0;
    let mut lodge = |which: u8| {
        let (at, key) = ([3.0 * f32::from(which), 0.0, 9.0], u128::from(which) << 64);
        let lodger = NewAgent::new(game.id("tenant"), [0.0; 3]).hosted();
        let bed = NewObject::new(game.id("bed"), at);
        let (lodger, is_new) = game.world.find_or_spawn(Key::from(key), &lodger).unwrap();
        let (bed, is_new_bed) = game.world.find_or_place(Key::from(key + 1), &bed).unwrap();
        if is_new_bed {
            game.world.set_owner(bed, Some(lodger.into())).unwrap();
        }
        made += usize::from(is_new) + usize::from(is_new_bed);
        (lodger, bed)
    };
    ((0..3).map(&mut lodge).collect(), made)
}

#[test]
fn a_level_streamed_out_and_in_twice_duplicates_nobody_and_its_people_keep_their_beds() {
    let (mut game, keith) = keith_in(&[]);
    game.set_need(keith, "rest", 0.9);
    let (level, made) = stream_in(&mut game);
    assert_eq!(made, 6);
    for round in 1..=2 {
        for &(lodger, bed) in &level {
            game.set_need(lodger, "rest", 0.5);
            game.world.detach(lodger).unwrap();
            game.world.detach(bed).unwrap();
        }
        game.run(30.0);
        assert_eq!(stream_in(&mut game), (level.clone(), 0));
        game.listen();
        for &(lodger, bed) in &level {
            let (info, bed) = (game.world.agent(lodger).unwrap(), game.world.object(bed).unwrap());
            assert_eq!((info.body, info.detached, bed.detached), (Body::Hosted, false, false));
            assert_eq!((info.location, game.times_done(lodger, "sleep")), (bed.location, round));
        }
        assert_eq!(game.told(EventKinds::MOVED).count(), 3 * round);
    }
    assert_eq!((game.world.agents().count(), game.world.objects().count()), (4, 3));
    assert_eq!(game.refusal(keith, "sleep"), Some(Reason::NotPermitted));
}

#[test]
fn a_sleeper_sleeps_on_through_being_streamed_out_and_in() {
    let (mut game, _) = keith_in(&[]);
    game.drives_bodies = true;
    let (lodger, bed) = stream_in(&mut game).0[0];
    game.set_need(lodger, "rest", 0.7);
    game.wait_for(lodger, "sleep", Phase::Perform);
    game.world.detach(lodger).unwrap();
    game.run(5.0);
    stream_in(&mut game);
    assert_eq!(game.occupants(bed), [lodger]);
    game.wait_until_done(lodger, "sleep");
    assert_eq!(game.endings(lodger, "sleep"), [DONE]);
}

#[test]
fn a_key_is_free_again_once_its_bearer_is_removed_or_given_another() {
    let (mut game, keith) = keith_in(&[]);
    let [first, second] = [1, 2].map(Key::from);
    game.world.set_key(keith, first).unwrap();
    game.world.set_key(keith, second).unwrap();
    assert_eq!([first, second].map(|key| game.world.find(key)), [None, Some(keith.into())]);
    game.world.remove_agent(keith).unwrap();
    assert_eq!(game.world.find(second), None);
}
