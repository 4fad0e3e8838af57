//! The Rust in the manual, word for word.

use conatus::*;
use support::*;

#[test]
#[rustfmt::skip]
fn a_frame() -> Result<()> {
    let mut game = Game::hosted(&[TOWN]);
    game.run(1.0);
    let agent = game.agent("Ada");
    let Intent { ticket, destination, .. } = game.intent(agent);
    let (mut world, mut events, seconds) = (game.world, Vec::new(), 0.1);
    let moved = [(agent, destination.position)].into_iter();

    world.set_positions(moved)?;                     // where the game has moved its bodies
    world.report(agent, ticket, Report::Done)?;      // arrived, or the animation is over
    world.tick(seconds)?;
    events.extend(world.take_events());              // what changed
    let intent = world.intent(agent)?;               // what the agent is doing now, if anything

    assert!(intent.unwrap().ticket != ticket && events.iter().any(|it| it.agent == agent));
    Ok(())
}

#[test]
#[rustfmt::skip]
fn a_save() -> Result<()> {
    let (scenario, options) = (load(&[TOWN]), Options::default());
    let world = World::new(&scenario, &options)?;
    let hash = world.state_hash();

    let bytes = world.save()?;                                    // at any moment; changes nothing
    let (world, changes) = World::load(&scenario, &bytes, &options)?;

    assert_eq!((world.state_hash(), changes), (hash, vec![]));
    Ok(())
}

#[test]
#[rustfmt::skip]
fn a_quest() -> Result<()> {
    let quest = include_str!("../../docs/plans.md").split("```").nth(1).unwrap();
    let stage = r#"
        objects.kiosk = { offers = "buy" }
        characters = { client = {}, player.mindless = true }
        place = [{ object = "kiosk", at = [3, 0, 0] }]
        spawn = [{ character = "player" }, { character = "client", trusts.player = "blind" }]
    "#;
    let mut game = Game::new(&[quest.trim_start_matches("toml"), stage]);
    let (claire, player) = (game.agent("client"), game.agent("player"));
    let world = &mut game.world;

    let goal = world.read_fact("I have a ticket")?;
    world.set_goal(claire, Some(goal))?;      // she is lost: she knows no shop
    let tip = world.read_fact("tickets are sold at kiosk")?;
    world.tell(player, claire, tip, true)?;   // she may believe it

    game.wait_until_done(claire, "buy");
    assert!(game.world.knows(Some(claire), goal)?);
    Ok(())
}

#[test]
#[rustfmt::skip]
fn one_who_is_asked_says_where_she_was() -> Result<()> {
    let mut game = Game::new(&["
        include = 'english'
        actions.draw_water = { score = 0.5, lasts = '2h' }
        objects.well.offers = 'draw_water'
        characters.Claire = {}
        place = [{ object = 'well' }]
        spawn = [{ character = 'Claire' }]"]);
    game.world.tick(4000.0)?;
    let (world, claire, mut words) = (&game.world, game.agent("Claire"), String::new());

    let nine = world.last_time_at(9.0 * 3600.0);
    for answer in world.ask(claire, Question::Whereabouts(nine))? {
        words += &world.put_in_words(&answer)?;   // At 09:00 I was at the well, to draw water.
    }

    assert_eq!(words, "At 09:00 I was at the well, to draw water.");
    Ok(())
}
