//! Who never takes part in an interaction, and offers that are taken away.

use conatus::*;
use support::*;

/// Two romantics who would do nothing but flirt, each with further keys for its spawn.
fn couple(definitions: &str, [ann, ben]: [&str; 2]) -> Game {
    let spawns = format!(
        "include = 'company'
        actions.flirt = {{ overrides = true, score = 1000, accepted_when = true }}
        spawn = [
            {{ name = 'Ann', start.company = 0.6, {ann} }},
            {{ name = 'Ben', start.company = 0.6, at = [2, 0, 0], {ben} }},
            {{ name = 'Gran', character = 'person', at = [90, 0, 0] }},
        ]"
    );
    Game::new(&[&spawns, definitions])
}

/// They must spend time together in any case.
fn flirts(mut game: Game) -> bool {
    let ann = game.agent("Ann");
    game.run(400.0);
    assert!(!game.deeds(ann).is_empty());
    game.choices(ann).contains(&"flirt")
}

const PERSON: &str = "character = 'person'";

#[test]
fn nobody_flirts_with_a_child_or_with_one_who_never_does() {
    for (definition, ben, expected) in [
        ("characters.child.extends = 'person'", "character = 'child'", false),
        ("characters.VillageKid.extends = 'person'", "character = 'VillageKid'", false),
        ("characters.elf = { extends = 'person', tags = 'child' }", "character = 'elf'", false),
        ("groups.children = {}", "character = 'person', groups = 'children'", false),
        ("characters.monk = { extends = 'person', never = 'flirt' }", "character = 'monk'", false),
        ("characters.mason.extends = 'person'", "character = 'mason'", true),
        ("characters.child.extends = 'person'", PERSON, true),
    ] {
        assert_eq!(flirts(couple(definition, [PERSON, ben])), expected, "{definition}");
    }
}

#[test]
fn nobody_flirts_within_a_family() {
    let definitions =
        "groups = { smith_family = {}, jones_family = {}, household = {}, choir = {} }
        links = { mother = {}, boss = {} }";
    for (ann, ben, expected) in [
        ("groups = 'smith_family'", "groups = 'smith_family'", false),
        ("groups = 'household'", "groups = ['choir', 'household']", false),
        ("groups = []", "links.mother = 'Ann'", false),
        ("links.mother = 'Gran'", "links.mother = 'Gran'", false),
        ("groups = 'smith_family'", "groups = 'jones_family'", true),
        ("groups = 'choir'", "groups = 'choir'", true),
        ("links.boss = 'Gran'", "links.boss = 'Gran'", true),
    ] {
        let keys = [ann, ben].map(|keys| format!("{PERSON}, {keys}"));
        assert_eq!(flirts(couple(definitions, [&keys[0], &keys[1]])), expected, "{keys:?}");
    }
}

#[test]
fn a_family_that_the_game_founds_counts_and_the_menu_says_so() {
    let mut game = couple("", [PERSON; 2]);
    let (family, pair) = (game.world.find_or_add_group("Rossi Family").unwrap(), ["Ann", "Ben"]);
    let [ann, ben] = pair.map(|name| game.agent(name));
    [ann, ben].into_iter().for_each(|agent| game.world.set_member(agent, family, true).unwrap());
    let menu = game.world.menu(ann, ben).unwrap();
    let refusals = menu.into_iter().filter_map(|entry| entry.refusal);
    let refusals = Vec::from_iter(refusals.map(|refusal| (refusal.action, refusal.detail)));
    assert_eq!(refusals, [(game.id("flirt"), "never_within".into())]);
    assert!(!flirts(game));
}

#[test]
fn an_inherited_offer_can_be_taken_away_and_given_back() {
    let game = Game::new(&["
        include = 'company'
        actions = { sit.lasts = '1m', nap.lasts = '1m' }
        objects.sofa.offers = ['sit', 'nap']
        objects.stool = { extends = 'sofa', offers = 'not nap' }
        objects.bench = { extends = 'sofa', slots = { end.offers = 'not nap', middle = {} } }
        characters.judge = { extends = 'person', offers = ['not joke', 'not flirt', 'not insult'] }
        characters.wit = { extends = 'judge', offers = 'joke' }
        place = [{ object = 'stool' }, { object = 'bench' }]
        spawn = [{ character = 'person' }, { character = 'judge' }, { character = 'wit' }]"]);
    let offers = |target: Target| {
        let menu = game.world.menu(game.agent("person"), target).unwrap();
        Vec::from_iter(
            menu.iter().map(|entry| game.world.scenario().name_of(entry.action).unwrap()),
        )
    };
    assert_eq!(offers(game.object("stool").into()), ["sit"]);
    assert_eq!(offers(game.object("bench").into()), ["sit", "sit", "nap"]);
    assert_eq!(offers(game.agent("judge").into()), ["chat", "leave"]);
    assert_eq!(offers(game.agent("wit").into()), ["chat", "leave", "joke"]);
}

#[test]
fn nobody_flirts_with_one_who_is_under_eighteen_whatever_their_character_is_called() {
    for (age, expected) in [(17, false), (18, true)] {
        let ben = format!("{PERSON}, start.age = {age}");
        assert_eq!(flirts(couple("numbers.age.start = 30", [PERSON, &ben])), expected, "{age}");
    }
}
