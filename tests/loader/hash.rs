//! The content hash follows what a scenario says, not how it is written.

use super::*;

fn hash(text: &str) -> u64 {
    load(text).content_hash()
}

#[test]
fn the_hash_is_the_same_on_every_platform_and_in_every_release() {
    assert_eq!([hash(KITCHEN), hash(BAKERY)], [1_033_776_983_053_587_416, 884_561_570_848_559_017]);
}

#[test]
fn the_way_of_writing_changes_nothing() {
    let windows = format!("\u{feff}# A comment\n{BAKERY}").replace('\n', " \r\n");
    assert_eq!(hash(&windows), hash(BAKERY));
    assert_eq!(
        Scenario::load(&[Source::new("other", BAKERY)]).unwrap().content_hash(),
        hash(BAKERY)
    );
    for (from, to) in [
        ("speed = 60", "speed = 60.0\nbeats_per_second = 60"),
        ("sizes = [1, 2]", "sizes = [1.0, 2]"),
        ("\"16h\"", "' 960 MIN '"),
        ("\"essential\"", "'Essential'"),
        ("offers = \"sleep\"", "offers = [' sleep']"),
        ("time between 22:00 and 06:00", "TIME  Between 10pm AND 6:00"),
        ("noise += 1", "noise+=1.0"),
        ("hunger = 0.5, serve = -0.2", "serve = -0.2, hunger = 0.5"),
    ] {
        assert_eq!(hash(&edit(BAKERY, from, to)), hash(BAKERY), "{to}");
    }
}

#[test]
fn every_line_that_says_something_counts() {
    for (number, line) in BAKERY.lines().enumerate().filter(|(_, line)| line.contains(" = ")) {
        let mut lines: Vec<_> = BAKERY.lines().collect();
        lines.remove(number);
        let without = Scenario::from_text(&lines.join("\n")).map(|it| it.content_hash());
        assert_ne!(without, Ok(hash(BAKERY)), "{line}");
    }
}

#[test]
fn names_their_order_and_small_changes_count() {
    for (from, to) in [
        ("[dangers.fire]", "[dangers.flood]"),
        ("[areas.street]\n[areas.upstairs]", "[areas.upstairs]\n[areas.street]"),
        ("bread.png", "Bread.png"),
        ("noise < 1", "noise <= 1"),
        ("[actions.serve]", "[actions.serve]\nlasts = 10"),
        ("[\"serve\", \"restock\"]", "['restock', 'serve']"),
    ] {
        assert_ne!(hash(&edit(BAKERY, from, to)), hash(BAKERY), "{to}");
    }
}
