//! However a patch removes, inserts and reorders the layout's entries, each survivor stays itself.

use conatus::*;

use crate::{dice, patch};
use support::*;

const KINDS: &str = r#"
    objects = { chest = { offers = "pick", stock.gold = 0 }, barrel.stock.gold = 0 }
    characters = { guard.stock.gold = 0, thief.stock.gold = 0 }
    actions.pick.lasts = "1h"
    portals.door = {}
    dangers.pit = { radius = 0.1 }
"#;

const SORTS: [(&str, &str); 7] = [
    ("place", "object = 'chest'"),
    ("place", "object = 'barrel'"),
    ("spawn", "character = 'guard'"),
    ("spawn", "character = 'thief'"),
    ("place", "portal = 'door'"),
    ("place", "danger = 'pit'"),
    ("waypoint", ""),
];

/// An entry, known to the test by where it stands.
#[derive(Clone, Copy, PartialEq)]
struct Entry {
    sort: usize,
    x: usize,
    is_named: bool,
}

fn scenario(entries: &[Entry]) -> Scenario {
    let text = |&Entry { sort, x, is_named }: &Entry| {
        let name = if is_named { format!("name = 'the one at {x}'") } else { String::new() };
        format!("[[{}]]\n{}\nat = [{x}, 0, 0]\n{name}\n", SORTS[sort].0, SORTS[sort].1)
    };
    load(&[KINDS, &String::from_iter(entries.iter().map(text))])
}

/// The handle and the gold of each thing, by where it stands.
fn things(game: &Game) -> std::collections::BTreeMap<usize, (u64, f64)> {
    let world = &game.world;
    let objects = world
        .objects()
        .map(|it| (world.object(it).unwrap().location, it.bits(), game.stock(it, "gold")));
    let agents = world.agents().map(|it| (game.location(it), it.bits(), game.stock(it, "gold")));
    let portals = world.portals().map(|it| (world.portal(it).unwrap().ends[0], it.bits(), 0.0));
    let dangers = world.dangers().map(|it| (world.danger(it).unwrap().location, it.bits(), 0.0));
    let points = world.waypoints().map(|it| (world.waypoint(it).unwrap().location, it.bits(), 0.0));
    let all = objects.chain(agents).chain(portals).chain(dangers).chain(points);
    all.map(|(at, bits, gold)| (at.position.x as usize, (bits, gold))).collect()
}

#[test]
fn every_survivor_keeps_its_handle_and_its_state_and_every_newcomer_starts_afresh() {
    for_many_seeds(60, |seed| {
        let (mut roll, mut places) = (dice(seed), (10..).step_by(10));
        let mut entries = Vec::new();
        let mut game = Game::with(&scenario(&entries), &Options::default());
        for _ in 0..6 {
            let before = things(&game);
            // An entry that is replaced by one of its kind, and nothing else, reads as moved.
            let (replaced, mut sorts) = (entries.clone(), Vec::from_iter(0..SORTS.len()));
            entries.retain(|_| roll(4) > 0);
            sorts.retain(|sort| {
                replaced.iter().all(|old| old.sort != *sort || entries.contains(old))
            });
            for x in places.by_ref().take(if sorts.is_empty() { 0 } else { roll(8) }) {
                let entry = Entry { sort: sorts[roll(sorts.len())], x, is_named: roll(3) == 0 };
                entries.insert(roll(entries.len() + 1), entry);
            }
            for _ in 0..roll(entries.len() + 1) {
                let (one, other) = (roll(entries.len()), roll(entries.len()));
                entries.swap(one, other);
            }
            patch(&mut game, &scenario(&entries));

            let after = things(&game);
            assert_eq!(after.len(), entries.len());
            for Entry { x, .. } in &entries {
                match before.get(x) {
                    Some(old) => assert_eq!(after[x], *old),
                    None => {
                        assert!(after[x].1 == 0.0 && before.values().all(|old| old.0 != after[x].0))
                    }
                }
            }
            let names = game.world.agents().map(|it| game.world.agent(it).unwrap().name);
            assert_eq!(
                std::collections::BTreeSet::from_iter(names).len(),
                game.world.agents().count()
            );
            for party in parties(&game.world) {
                game.set_stock(party, "gold", 1.0 + roll(1000) as f64);
            }
        }
    });
}

fn chests(entries: &[&str]) -> Scenario {
    let entries = entries.iter().map(|keys| format!("[[place]]\nobject = 'chest'\n{keys}\n"));
    load(&[KINDS, "groups = { guild = {}, crown = {} }", &String::from_iter(entries)])
}

/// For each chest after the patch, which one it was before.
fn forerunners(before: &[&str], after: &[&str]) -> Vec<Option<usize>> {
    let mut game = Game::with(&chests(before), &Options::default());
    let old = Vec::from_iter(game.world.objects());
    patch(&mut game, &chests(after));
    let new = (1..=after.len()).map(|number| game.object(&format!("chest {number}")));
    new.map(|chest| old.iter().position(|it| *it == chest)).collect()
}

#[test]
fn an_unnamed_entry_that_is_edited_where_it_stands_in_the_list_has_moved() {
    let moved = forerunners(&["at = [1, 0]", "at = [9, 0]"], &["at = [1, 0]", "at = [70, 0]"]);
    assert_eq!(moved, [Some(0), Some(1)]);
}

#[test]
fn one_that_is_nudged_is_found_among_other_edits_and_a_far_newcomer_is_not_taken_for_it() {
    let before = ["at = [10, 0]", "at = [20, 0]", "at = [30, 0]"];
    let after = ["at = [90, 0]", "at = [31, 0]", "at = [20, 0]"];
    assert_eq!(forerunners(&before, &after), [None, Some(2), Some(1)]);
}

#[test]
fn entries_in_one_place_are_told_apart_by_their_other_keys() {
    let [guild, crown] = ["owner = 'guild'", "owner = 'crown'"];
    assert_eq!(forerunners(&[guild, crown, ""], &["", crown]), [Some(2), Some(1)]);
    let far = "owner = 'guild'\nat = [500, 0]";
    assert_eq!(
        forerunners(&[guild, crown], &["at = [7, 0]", crown, far]),
        [None, Some(1), Some(0)]
    );
}

#[test]
fn a_job_follows_its_unnamed_target_to_another_number() {
    let layout = |order: [usize; 2], target: usize| {
        let chests = order.map(|x| format!("{{ object = 'chest', at = [{x}, 0] }}")).join(", ");
        load(&[
            KINDS,
            &format!(
                "place = [{chests}]\njob = [{{ action = 'pick', target = 'chest {target}' }}]"
            ),
        ])
    };
    let mut game = Game::with(&layout([10, 20], 1), &Options::default());
    let job = game.world.jobs().next().unwrap();
    assert_eq!(patch(&mut game, &layout([20, 10], 2)), (vec![], vec![]));
    assert_eq!(game.world.job(job).unwrap().job.target, game.object("chest 2").into());

    patch(&mut game, &layout([20, 10], 1));
    assert!(game.world.job(job).is_err(), "a job at the other chest is another job");
}

#[test]
fn a_door_that_the_game_locked_stays_locked_when_a_patch_moves_it() {
    let layout = |x: f32| {
        load(&[KINDS, &format!("place = [{{ portal = 'door', at = [{x}, 0], to = [9, 0] }}]")])
    };
    let mut game = Game::with(&layout(1.0), &Options::default());
    let door = game.world.portal_named("door").unwrap();
    game.world.set_portal_enabled(door, false).unwrap();
    assert_eq!(patch(&mut game, &layout(4.0)).0, ["moved the layout's portal `door`"]);
    let PortalInfo { enabled, ends, .. } = game.world.portal(door).unwrap();
    assert_eq!((enabled, ends[0].position.x), (false, 4.0));
}
