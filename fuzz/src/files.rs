//! Saves, exported agents, policies and recordings that are damaged behind their checksums.

use std::sync::LazyLock;

use conatus::{Body, ErrorKind, Learner, Replay, Scenario, World};
use support::bytes::{HEADER_BYTES, from_release_zero, reseal, with_section};
use support::{Meddler, options};

use crate::choices::Choices;
use crate::trial::{Origin, WORLDS, live, scenario, small};

struct Files {
    world: usize,
    save: Vec<u8>,
    agent: Vec<u8>,
    policy: Vec<u8>,
    recording: Vec<u8>,
}

/// Each world twice with hosted bodies, and twice with simulated ones.
static FILES: LazyLock<Vec<Files>> =
    LazyLock::new(|| Vec::from_iter((0..4 * WORLDS.len() as u64).map(Files::new)));

impl Files {
    fn new(seed: u64) -> Self {
        let which = seed as usize % WORLDS.len();
        let scenario = scenario(which);
        let make = || -> conatus::Result<Self> {
            let body = if seed.is_multiple_of(2) { Body::Hosted } else { Body::Simulated };
            let mut world =
                World::new(&scenario, &options(|it| (it.seed, it.body) = (seed, body)))?;
            let policy = policy(&scenario, seed)?;
            world.set_policy(&policy)?;
            let mut meddler = Meddler::new(seed);
            (0..200).for_each(|_| meddler.meddle(&mut world));
            world.start_recording(1 << 40)?;
            (0..100).for_each(|_| meddler.meddle(&mut world));
            Ok(Self {
                world: which,
                save: world.save()?,
                agent: world.export_agent(world.agents().last().expect("some are left"))?,
                policy,
                // One from another release is played on after its hashes stop matching.
                recording: from_release_zero(&world.recording()?),
            })
        };
        make().expect("the world is sound")
    }
}

fn policy(scenario: &Scenario, seed: u64) -> conatus::Result<Vec<u8>> {
    let mut learner = Learner::new(scenario, scenario.find("nudge")?, seed)?;
    learner.next_move(&[0])?;
    learner.report(&[1], 1.0, true)?;
    learner.policy()
}

/// Opens a damaged save, agent or policy. A refusal must leave the world as it was.
pub fn save(input: &[u8]) -> bool {
    let mut choices = Choices::new(input);
    let (files, sort) = (choices.of(&FILES), choices.below(8));
    let scenario = scenario(files.world);
    let mut damaged = |file: &[u8]| damaged_anywhere(file, &mut choices);
    if sort < 6 {
        let loaded = World::load(&scenario, &damaged(&files.save), &small());
        return loaded.map(|(world, _)| live(world, Origin::Forgery)).is_ok();
    }
    let mut world = World::new(&scenario, &small()).expect("the world is sound");
    let before = world.state_hash();
    let is_accepted = match sort {
        6 => world.import_agent(&damaged(&files.agent), [0.0; 3]).is_ok(),
        _ => world.set_policy(&damaged(&files.policy)).is_ok(),
    };
    match is_accepted {
        true => live(world, Origin::Forgery),
        false => assert_eq!(world.state_hash(), before, "a refusal changed the world"),
    }
    is_accepted
}

/// Plays a damaged recording.
pub fn recording(input: &[u8]) -> bool {
    let mut choices = Choices::new(input);
    let (file, is_anywhere) = (&choices.of(&FILES).recording, choices.one_in(8));
    let damaged = if is_anywhere {
        damaged_anywhere(file, &mut choices)
    } else {
        with_section(file, b"LOG ", |log| damage(log, &mut choices))
    };
    let played = Replay::open(&damaged).and_then(|mut replay| replay.advance(3000));
    let kind = played.as_ref().err().map(conatus::Error::kind);
    assert!(matches!(kind, None | Some(ErrorKind::BadSave | ErrorKind::Limit)), "{played:?}");
    played.is_ok()
}

fn damaged_anywhere(file: &[u8], choices: &mut Choices) -> Vec<u8> {
    let mut bytes = file.to_vec();
    damage(&mut bytes[HEADER_BYTES..], choices);
    reseal(bytes)
}

fn damage(bytes: &mut [u8], choices: &mut Choices) {
    while choices.are_left() {
        let at = choices.below(bytes.len());
        let new = match choices.below(8) {
            0 | 1 => vec![bytes[at] ^ 1 << choices.below(8)],
            2 | 3 => vec![choices.below(4) as u8],
            4 => choices.bytes().to_vec(),
            5 => vec![*choices.of(&[0x7E, 0x7F, 0xFE, 0xFF])],
            6 => {
                let copied = bytes[choices.below(bytes.len())..].iter();
                Vec::from_iter(copied.take(1 + choices.below(8)).copied())
            }
            // A count, as bincode writes a large one.
            _ => vec![0xFC, 0xFF, 0xFF, 0xFF, *choices.of(&[0, 0x7F])],
        };
        bytes[at..].iter_mut().zip(new).for_each(|(byte, new)| *byte = new);
    }
}
