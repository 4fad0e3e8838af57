//! What C cannot test: panics, and that the header's numbers are the Rust API's.

use std::ffi::c_void;
use std::fmt::Debug;
use std::sync::Barrier;
use std::{ptr, thread};

use super::boundary::*;
use super::crowds::conatus_share;
use super::exports::conatus_world_tick;
use super::status::*;
use super::world::*;
use crate::{AnswerKind, Awareness, Rank, Reason, Scenario, Trust};
use crate::{Body, Category, Detail, EventKinds, OddityKind, Outcome, Phase};

const HEADER: &str = include_str!("../../include/conatus.h");

fn new_world() -> u64 {
    let scenario = SCENARIOS.insert(Scenario::from_text("[needs.hunger]").unwrap()).unwrap();
    let mut world = 0;
    // SAFETY: null options are the defaults.
    let status = unsafe { conatus_world_create(scenario, ptr::null(), Some(&mut world)) };
    assert_eq!(status, CONATUS_OK);
    world
}

#[test]
fn a_panic_disables_one_world_only() {
    let (broken, sound) = (new_world(), new_world());

    assert_eq!(with_world(broken, |_| panic!("the roof fell in")), CONATUS_PANIC);
    assert_eq!(last_message(), "a fault in Conatus: the roof fell in");

    assert_eq!(conatus_world_tick(broken, 1.0), CONATUS_PANIC);
    assert_eq!(last_message(), "the world is disabled after a fault in Conatus: the roof fell in");
    assert_eq!(conatus_world_tick(sound, 1.0), CONATUS_OK);
    assert_eq!(conatus_world_destroy(broken), CONATUS_OK);
    assert_eq!(conatus_world_tick(new_world(), 1.0), CONATUS_OK);
}

unsafe extern "C" fn on_new_threads(
    _user: *mut c_void,
    count: u32,
    share: conatus_share,
    work: *const c_void,
) {
    let address = work as usize;
    thread::scope(|scope| {
        for number in 0..count {
            // SAFETY: the scope ends before this function returns.
            scope.spawn(move || unsafe { share(address as *const c_void, number) });
        }
    });
}

#[test]
fn shares_work_at_once_and_pass_a_panic_to_the_one_that_ticks() {
    // SAFETY: the function keeps to the header's rules.
    let mut system = unsafe { JobSystem::new(2, on_new_threads, ptr::null_mut()) };
    let (workers, both_started) = (system.workers(), Barrier::new(2));
    let job = |_| {
        both_started.wait();
        panic!("both fell");
    };
    let result = system.run(|| {
        let status = guard(|| {
            workers.run(2, &job);
            Ok(())
        });
        Err(Failure { status, message: last_message() })
    });
    assert_eq!(result.unwrap_err().message, "a fault in Conatus: both fell");
}

#[test]
fn a_panic_outside_any_world_is_a_status() {
    let count = 3;
    assert_eq!(guard(|| panic!("{count} too many")), CONATUS_PANIC);
    assert_eq!(last_message(), "a fault in Conatus: 3 too many");
}

fn assert_defined(name: &str, value: u64) {
    let line = format!("#define CONATUS_{name} {value}");
    assert!(HEADER.lines().any(|it| it == line), "the header lacks `{line}`");
}

fn assert_all_defined<W: Decode + Debug>(prefix: &str) {
    for (code, word) in (0..1000).filter_map(|code| Some((code, W::decode(code).ok()?))) {
        let mut name = String::new();
        for letter in format!("{word:?}").chars() {
            name.extend((letter.is_uppercase() && !name.is_empty()).then_some('_'));
            name.push(letter.to_ascii_uppercase());
        }
        assert_defined(&format!("{prefix}{name}"), code.into());
    }
}

#[test]
fn the_header_has_every_word_under_its_rust_number() {
    assert_all_defined::<Phase>("PHASE_");
    assert_all_defined::<Outcome>("");
    assert_all_defined::<Rank>("RANK_");
    assert_all_defined::<Body>("BODY_");
    assert_all_defined::<Detail>("DETAIL_");
    assert_all_defined::<Reason>("REASON_");
    assert_all_defined::<Trust>("TRUST_");
    assert_all_defined::<Awareness>("AWARENESS_");
    assert_all_defined::<AnswerKind>("ANSWER_KIND_");
    assert_all_defined::<OddityKind>("ODDITY_KIND_");
    assert_all_defined::<Category>("CATEGORY_");
}

#[test]
fn the_header_has_every_kind_of_event_under_its_rust_bit() {
    macro_rules! check {
        ($($kind:ident)*) => {
            $(assert_defined(concat!("EVENT_", stringify!($kind)), EventKinds::$kind.0);)*
        };
    }
    check!(CHOSEN STARTED ENDED PHASE COMMAND_ENDED JOB_ENDED HANDOVER);
    check!(NOTICED REMOVED MOVED OVERFLOW ROLE);
    check!(TOLD ORDERED ORDER_ENDED TRUST GOAL_SET GOAL_ENDED FIRED EVENT OVERRUN);
    check!(METHOD AREA_CHANGED ADDED JOB_POSTED CHANGED);
    check!(GATHERING_STARTED PART STAGE GATHERING_ENDED);
}

#[test]
fn the_version_is_the_package_version() {
    let parts = env!("CARGO_PKG_VERSION").split(['.', '-']).take(3);
    let version = parts.fold(0, |sum, part| sum * 1000 + part.parse::<u32>().unwrap());
    assert_eq!(conatus_version(), version);
}
