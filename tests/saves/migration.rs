//! An agent that moves from one world to another.

use conatus::*;

use crate::{OLD_TOWN, edited, lines};
use support::*;

#[test]
fn an_agent_arrives_as_it_left_whatever_the_time_is_there() {
    let (mut here, mut there) = (Game::new(&[TOWN]), Game::new(&[TOWN]));
    here.run(20.0);
    there.run(3.0);
    let ada = here.agent("Ada");
    here.set_stock(ada, "coins", 41.0);
    here.world.set_key(ada, Key::from(1)).unwrap();
    let club = here.world.find_or_add_group("club").unwrap();
    here.world.set_member(ada, club, true).unwrap();
    let before = here.world.state_hash();
    let bytes = here.world.export_agent(ada).unwrap();
    assert_eq!(here.world.state_hash(), before);

    let (twin, _) = there.world.import_agent(&bytes, [1.0, 0.0, 2.0]).unwrap();
    for need in ["hunger", "thirst", "rest", "company"] {
        assert!((there.level(twin, need) - here.level(ada, need)).abs() < 1e-6, "{need}");
    }
    let zeal = |game: &Game, agent| game.world.number(Some(agent), game.id("zeal"));
    assert_eq!((zeal(&there, twin), there.stock(twin, "coins")), (zeal(&here, ada), 41.0));
    assert_eq!(there.world.groups_of(twin).unwrap(), [there.group("staff"), there.group("club")]);
    assert_eq!(there.world.find(Key::from(1)), Some(twin.into()));
    assert_eq!((there.location(twin), there.doing(twin)), ([1.0, 0.0, 2.0].into(), "nothing"));
    there.run_until(|game| game.doing(twin) != "nothing");
}

#[test]
fn a_link_goes_by_key_and_stays_unresolved_until_that_key_appears() {
    let [mut here, mut there, mut beyond] = [(); 3].map(|()| Game::new(&[TOWN]));
    let (key, home) = (Key::from(7), here.id("home"));
    here.world.set_key(here.object("Ada's bed"), key).unwrap();
    let pass = |from: &Game, agent, to: &mut Game| {
        let bytes = from.world.export_agent(agent).unwrap();
        let (arrival, report) = to.world.import_agent(&bytes, [0.0; 3]).unwrap();
        assert_eq!((report, to.world.link(arrival, home)), (vec![], Ok(None)));
        arrival
    };
    let ada = pass(&here, here.agent("Ada"), &mut there);
    there.run(5.0);
    let ada = pass(&there, ada, &mut beyond);
    let bed = NewObject::new(beyond.id("bed"), [0.0; 3]);
    let (bed, _) = beyond.world.find_or_place(key, &bed).unwrap();
    assert_eq!(beyond.world.link(ada, home), Ok(Some(bed.into())));
}

#[test]
fn what_an_agent_loses_and_gains_on_the_way_is_reported() {
    let mut here = Game::new(&[OLD_TOWN]);
    let mut there = Game::with(&edited(OLD_TOWN, &[("company", "cheer")]), &Options::default());
    here.command(here.agent("Ada"), "ring", Target::Nothing);
    let bytes = here.world.export_agent(here.agent("Ada")).unwrap();
    let (_, report) = there.world.import_agent(&bytes, [0.0; 3]).unwrap();
    let expected = [
        "defaulted an agent's need `cheer`",
        "dropped the agent's ownership of `Ada's bed`, which has no key",
        "dropped the need `company`",
        "dropped the link `home`, whose end has no key",
        "dropped the agent's commands",
    ];
    assert_eq!(lines(&report), expected);
}

#[test]
fn an_unknown_character_or_a_key_in_use_is_refused_with_the_world_untouched() {
    let mut here = Game::new(&[OLD_TOWN]);
    here.world.set_key(here.agent("Ada"), Key::from(1)).unwrap();
    let bytes = here.world.export_agent(here.agent("Ada")).unwrap();
    let elsewhere = Game::with(&edited(OLD_TOWN, &[("clerk", "baker")]), &Options::default());
    for (mut world, cause) in [(here.world, "key"), (elsewhere.world, "no character `clerk`")] {
        let before = world.save().unwrap();
        assert!(world.import_agent(&bytes, [0.0; 3]).unwrap_err().message().contains(cause));
        assert!(world.save().unwrap() == before);
    }
}

const VILLAGE: &str = r#"
    facts = { "?who is my friend" = {}, "?thing is mended" = {}, "?who has paid" = {} }
    links.spouse = {}
    objects = { bed = {}, cart = {} }
    characters.villager = {}
    place = [{ object = "bed", owner = "Ada" }, { object = "cart" }]
    spawn = [{ character = "villager", name = "Ada" }, { character = "villager", name = "Ben", links.spouse = "Ada" }]
    known = "Ada has paid"
"#;

fn move_out(from: &mut Game, agent: AgentHandle, to: &mut Game) -> (AgentHandle, Vec<String>) {
    let bytes = from.world.export_agent(agent).unwrap();
    from.world.remove_agent(agent).unwrap();
    let (arrival, report) = to.world.import_agent(&bytes, [0.0; 3]).unwrap();
    (arrival, lines(&report))
}

fn elsewhere() -> Game {
    Game::with(&load(&[VILLAGE]), &options(|it| it.layout = false))
}

fn save_and_load(game: &mut Game) {
    let (hash, save) = (game.world.state_hash(), game.world.save().unwrap());
    game.world = World::load(game.world.scenario(), &save, &Options::default()).unwrap().0;
    assert_eq!(game.world.state_hash(), hash);
}

#[test]
fn one_who_returns_under_her_key_is_the_owner_the_spouse_and_the_friend_that_she_was() {
    let (mut home, mut abroad) = (Game::new(&[VILLAGE]), elsewhere());
    let (ada, ben) = (home.agent("Ada"), home.agent("Ben"));
    home.world.set_key(ada, Key::from(1)).unwrap();
    home.world.believe(ben, home.world.read_fact("Ada is my friend").unwrap(), None).unwrap();
    home.world.set_trust(ben, ada, Trust::High).unwrap();
    let (ada, report) = move_out(&mut home, ada, &mut abroad);
    assert_eq!(report, ["dropped the agent's ownership of `bed`, which has no key"]);
    for number in 0..3000 {
        let new = NewAgent::new(Default::default(), [0.0; 3]);
        let (passer_by, _) = home.world.find_or_spawn(Key::from(100 + number), &new).unwrap();
        home.world.remove_agent(passer_by).unwrap();
    }
    assert!(home.world.save().unwrap().len() < 30_000, "passers-by are forgotten");
    save_and_load(&mut home);

    let (ada, _) = move_out(&mut abroad, ada, &mut home);
    assert_eq!(home.world.object(home.object("bed")).unwrap().owner, Some(ada.into()));
    assert_eq!(home.world.link(ben, home.id("spouse")), Ok(Some(ada.into())));
    assert_eq!(home.world.trust(ben, ada), Ok(Trust::High));
    for fact in
        ["?who is my friend", "?who has paid"].map(|it| Fact::new(home.id(it), [ada.into()]))
    {
        assert_eq!(home.world.knows(Some(ben), fact), Ok(true));
    }
}

#[test]
fn one_who_returns_finds_her_own_links_feelings_trust_and_beliefs_about_what_has_no_key() {
    let village = [VILLAGE, "relationships.liking = {}"];
    let mut home = Game::new(&village);
    let mut abroad = Game::with(&load(&village), &options(|it| it.layout = false));
    let (ada, ben, liking) = (home.agent("Ada"), home.agent("Ben"), home.id("liking"));
    let friendship = home.world.read_fact("Ada is my friend").unwrap();
    home.world.set_key(ben, Key::from(1)).unwrap();
    home.world.believe(ben, friendship, None).unwrap();
    home.world.set_trust(ben, ada, Trust::High).unwrap();
    home.world.set_relationship(ben, ada, liking, 0.5).unwrap();
    let (ben, report) = move_out(&mut home, ben, &mut abroad);
    assert!(
        report.contains(
            &"dropped the agent's feelings or trust toward an agent that has no key".into()
        )
    );
    save_and_load(&mut home);

    let (mut ben, _) = move_out(&mut abroad, ben, &mut home);
    for _ in 0..2 {
        assert_eq!(home.world.link(ben, home.id("spouse")), Ok(Some(ada.into())));
        assert_eq!(home.world.trust(ben, ada), Ok(Trust::High));
        assert_eq!(home.world.relationship(ben, ada, liking), Ok(0.5));
        assert_eq!(home.world.knows(Some(ben), friendship), Ok(true));

        let bytes = home.world.export_agent(ben).unwrap();
        home.world.remove_agent(ben).unwrap();
        let report;
        (ben, report) = home.world.import_agent(&bytes, [0.0; 3]).unwrap();
        assert_eq!(report, [], "one who comes straight back loses nothing");
    }
}

#[test]
fn what_an_agent_owns_believes_and_wants_waits_through_any_worlds_for_its_key() {
    let (mut home, mut inn, mut town) = (Game::new(&[VILLAGE]), elsewhere(), elsewhere());
    let (ada, cart, key) = (home.agent("Ada"), home.object("cart"), Key::from(7));
    let about =
        |game: &Game, sentence, cart: ObjectHandle| Fact::new(game.id(sentence), [cart.into()]);
    home.world.set_key(cart, key).unwrap();
    home.world.set_owner(cart, Some(ada.into())).unwrap();
    home.world.believe(ada, about(&home, "?who is my friend", cart), Some(100.0)).unwrap();
    home.world.set_goal(ada, Some(about(&home, "?thing is mended", cart))).unwrap();
    let (ada, _) = move_out(&mut home, ada, &mut inn);
    inn.run(30.0);
    save_and_load(&mut inn);
    let (ada, report) = move_out(&mut inn, ada, &mut town);
    assert_eq!((report, town.world.goal(ada)), (vec![], Ok(None)));

    let (cart, _) =
        town.world.find_or_place(key, &NewObject::new(town.id("cart"), [0.0; 3])).unwrap();
    assert_eq!(town.world.object(cart).unwrap().owner, Some(ada.into()));
    assert_eq!(town.world.goal(ada), Ok(Some(about(&town, "?thing is mended", cart))));
    let belief = town.world.beliefs(ada).unwrap().next().unwrap();
    assert_eq!(
        (belief.fact, belief.until.round()),
        (about(&town, "?who is my friend", cart), 70.0)
    );
}

#[test]
fn what_has_found_another_owner_meanwhile_stays_with_that() {
    let (mut home, mut abroad) = (Game::new(&[VILLAGE]), elsewhere());
    let (ada, ben, bed) = (home.agent("Ada"), home.agent("Ben"), home.object("bed"));
    home.world.set_key(bed, Key::from(2)).unwrap();
    let (ada, _) = move_out(&mut home, ada, &mut abroad);
    home.world.set_owner(bed, Some(ben.into())).unwrap();
    let (_, report) = move_out(&mut abroad, ada, &mut home);
    assert_eq!(report, ["dropped the agent's ownership of a `bed` that has another owner here"]);
    assert_eq!(home.world.object(bed).unwrap().owner, Some(ben.into()));
}
