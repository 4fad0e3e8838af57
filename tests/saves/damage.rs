//! Bytes that are not what was written.

use conatus::*;

use crate::{heap, meddle};
use support::bytes::{reseal, with_section};
use support::*;

/// A refusal takes no more memory than its message.
#[track_caller]
fn refusal(town: &Scenario, bytes: &[u8]) -> Error {
    heap::within(1000, || World::load(town, bytes, &Options::default()).err().expect("refused"))
}

fn town_and_save() -> (Scenario, Vec<u8>) {
    let town = load(&[TOWN]);
    let mut world = World::new(&town, &Options::seeded(1)).unwrap();
    meddle(&mut world, 1, 300);
    (town, world.save().unwrap())
}

#[test]
fn a_save_cut_at_any_byte_is_called_truncated() {
    let (town, save) = town_and_save();
    for length in 0..save.len() {
        let error = refusal(&town, &save[..length]);
        assert_eq!(error.kind(), ErrorKind::BadSave);
        assert!(error.message().starts_with("the save is truncated"), "{length}: {error}");
    }
}

#[test]
fn a_save_with_any_bit_flipped_is_refused_and_past_its_length_called_corrupted() {
    let (town, mut save) = town_and_save();
    for at in 0..save.len() {
        save[at] ^= 1 << (at % 8);
        let error = refusal(&town, &save);
        assert!(at < 20 || error.message().starts_with("the save is corrupted"), "{at}: {error}");
        save[at] ^= 1 << (at % 8);
    }
    save.push(0);
    assert!(refusal(&town, &save).message().starts_with("the save is corrupted"));
}

#[test]
fn a_save_that_is_oversized_or_claims_to_be_is_called_too_large() {
    let (town, mut save) = town_and_save();
    save[12..20].fill(0xFF);
    for bytes in [save, vec![0; limits::SAVE_BYTES + 1]] {
        let error = refusal(&town, &bytes);
        assert_eq!(error.kind(), ErrorKind::Limit);
        assert!(error.message().starts_with("the save is too large"), "{error}");
    }
}

#[test]
fn a_newer_save_is_called_newer() {
    let (town, mut save) = town_and_save();
    save[8] = 3;
    let message =
        "the save has format 3, which is newer than this release's 2; open it with a newer Conatus";
    assert_eq!(refusal(&town, &save).message(), message);
}

#[test]
fn another_sort_of_file_is_called_what_it_is() {
    let game = Game::new(&[TOWN]);
    let (town, agent) =
        (game.world.scenario(), game.world.export_agent(game.agent("Ada")).unwrap());
    assert_eq!(
        refusal(town, &agent).message(),
        "this is a Conatus exported agent, not the save that was expected"
    );
    assert!(refusal(town, TOWN.as_bytes()).message().starts_with("this is no Conatus save"));
}

#[test]
fn an_unknown_section_is_passed_over_and_an_absent_one_is_empty() {
    let game = Game::new(&[TOWN]);
    let open =
        |bytes: &[u8]| World::load(game.world.scenario(), bytes, &Options::default()).unwrap().0;
    let mut save = with_section(&game.world.save().unwrap(), b"JOBS", |_| {});
    assert_eq!(
        open(&with_section(&save, b"SOON", |it| it.push(7))).state_hash(),
        game.world.state_hash()
    );

    let jobs = save.windows(4).rposition(|tag| tag == b"JOBS").unwrap();
    save.truncate(jobs);
    assert_eq!((game.world.jobs().count(), open(&reseal(save)).jobs().count()), (1, 0));
}

#[test]
fn a_world_in_which_a_forged_time_has_overflowed_can_still_be_saved() {
    let (town, save) = town_and_save();
    let open = |bytes: &[u8]| World::load(&town, bytes, &Options::default()).map(|it| it.0);
    let could_be_time = |at: &usize| {
        (0.01..1e6).contains(&f64::from_le_bytes(save[*at..*at + 8].try_into().unwrap()))
    };
    let mut accepted = 0;
    for at in (bytes::HEADER_BYTES..save.len() - 8).filter(could_be_time) {
        let mut forged = save.clone();
        forged[at..at + 8].copy_from_slice(&f64::MIN.to_le_bytes());
        let Ok(mut world) = open(&reseal(forged)) else { continue };
        world.tick(1.0).unwrap();
        assert_eq!(open(&world.save().unwrap()).err(), None, "forged at byte {at}");
        accepted += 1;
    }
    assert!(accepted > 10, "only {accepted} forgeries open");
}
