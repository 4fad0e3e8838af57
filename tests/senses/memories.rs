//! Witnesses, gossip and lies.

use super::*;

pub const THEFT: &str = "
    include = 'english'
    facts.'?who robbed ?what' = { matters = 0.8, secret = true, distorts = 0, on_learned = 'liking -= 0.5' }
    facts.'?who was at ?where' = {}
    relationships.liking = {}
    trust = { start = 'blind' }
    actions.steal = { lasts = 5, noticed_as = 'self robbed target' }
    actions.lie = { lasts = 1, anywhere = true, on_done = 'claim that self was at inn' }
    actions.talk = { together = true, lasts = 5, gossip = true }
    objects = { till.offers = 'steal', inn = {} }
    characters.man.offers = 'talk'
    wall = [{ from = [-3, -5], to = [-3, 5] }]
    place = [{ object = 'till' }, { object = 'inn', at = [80, 0] }]
    spawn = [
        { character = 'man', name = 'Thief', at = [1, 0] },
        { character = 'man', name = 'Witness', at = [0, 4] },
        { character = 'man', name = 'Neighbour', at = [-4, 0] },
        { character = 'man', name = 'Stranger', at = [0, 40] },
    ]";

pub fn have(game: &mut Game, who: &str, action: &str, at: impl Into<Target>) {
    let (agent, at) = (game.agent(who), at.into());
    game.world.command(agent, Command::new(game.id(action), at)).unwrap();
    game.wait_until_done(agent, action);
    game.run(2.0);
}

pub fn robbed(mut game: Game) -> Game {
    let till = game.object("till");
    have(&mut game, "Thief", "steal", till);
    game
}

pub fn talk(game: &mut Game, who: &str, to: &str) {
    let other = game.agent(to);
    have(game, who, "talk", other);
}

#[test]
fn a_theft_is_witnessed_near_or_far_but_not_through_a_wall() {
    for make in [Game::new, Game::far] {
        let game = robbed(make(&[THEFT]));
        let known =
            ["Witness", "Neighbour", "Stranger"].map(|it| remembered(&game, game.agent(it)));
        assert_eq!(known, [vec!["Thief robbed till"], vec![], vec![]]);
        let (witness, thief) = (game.agent("Witness"), game.agent("Thief"));
        assert_eq!(game.world.relationship(witness, thief, game.id("liking")), Ok(-0.5));
    }
}

#[test]
fn a_memory_lasts_for_days_and_then_fades() {
    let mut game = robbed(Game::new(&[THEFT]));
    let witness = game.agent("Witness");
    let strength = |game: &Game| game.world.memories(witness).unwrap().next().map(|it| it.strength);
    let fresh = strength(&game);
    game.skip(7.0 * 86400.0);
    assert!(strength(&game).is_some() && strength(&game) < fresh);
    game.skip(10.0 * 86400.0);
    assert_eq!(strength(&game), None);
}

#[test]
fn news_is_told_once_with_its_source_and_a_secret_is_kept() {
    let mut game = robbed(Game::new(&[THEFT]));
    let stranger = game.agent("Stranger");
    talk(&mut game, "Thief", "Stranger");
    assert!(remembered(&game, stranger).is_empty());
    (0..2).for_each(|_| talk(&mut game, "Witness", "Stranger"));
    let memory = game.world.memories(stranger).unwrap().next().unwrap();
    assert_eq!(memory.source, Some(game.agent("Witness")));
    assert!(memory.sure < 0.9 && memory.place.position.x.abs() < 2.0);
    assert_eq!(game.told(EventKinds::TOLD).count(), 1);
}

#[test]
fn hearsay_can_change_in_the_telling() {
    let mut game = robbed(Game::new(&[&THEFT.replace("distorts = 0", "distorts = 1")]));
    talk(&mut game, "Witness", "Stranger");
    talk(&mut game, "Stranger", "Neighbour");
    let [second, third] = ["Stranger", "Neighbour"].map(|it| remembered(&game, game.agent(it)));
    assert_eq!(second, ["Thief robbed till"]);
    assert!(third.len() == 1 && third != second, "{third:?}");
}

#[test]
fn a_lie_is_caught_by_the_account_of_another() {
    let mut game = robbed(Game::new(&[THEFT]));
    let (stranger, thief) = (game.agent("Stranger"), game.agent("Thief"));
    have(&mut game, "Thief", "lie", Target::Nothing);
    talk(&mut game, "Thief", "Stranger");
    assert_eq!(remembered(&game, stranger), ["Thief was at inn"]);
    talk(&mut game, "Witness", "Stranger");
    assert!(!remembered(&game, stranger).contains(&"Thief was at inn".into()));
    assert_eq!(
        game.world.knows(Some(stranger), game.world.read_fact("Thief has lied").unwrap()),
        Ok(true)
    );
    assert!(game.world.trust(stranger, thief).unwrap() < Trust::Blind);
}

#[test]
fn memory_stays_flat_over_a_year() {
    let mut game = Game::far(&["
        facts.'?who rang ?what'.matters = 1
        needs.duty.fills_in = '12h'
        actions.ring = { satisfies.duty = 1, lasts = 60, noticed_as = 'self rang target' }
        objects.bell.offers = 'ring'
        characters.ringer = {}
        place = [{ object = 'bell' }]
        spawn = [{ character = 'ringer', count = 3 }]"]);
    let mut bytes_after = |days| {
        (0..days).for_each(|_| game.world.skip(86400.0).unwrap());
        game.world.take_events().for_each(drop);
        let kept = game.world.agents().map(|it| game.world.memories(it).unwrap().count());
        assert_eq!(Vec::from_iter(kept), [48; 3]);
        game.world.bytes()
    };
    let (month, year) = (bytes_after(30), bytes_after(335));
    assert!(year <= month + month / 50, "{month} {year}");
}

#[test]
fn a_theft_that_is_broken_off_is_not_remembered() {
    let mut game = Game::new(&[THEFT]);
    let thief = game.agent("Thief");
    let command = game.command(thief, "steal", game.object("till"));
    game.run(3.0);
    game.world.cancel_command(thief, command).unwrap();
    game.run(10.0);
    assert_eq!(game.told(EventKinds::REMEMBERED).count(), 0);
}
