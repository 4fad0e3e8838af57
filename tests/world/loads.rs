//! One hauling action for any good, and goods that do not go to and fro.

use support::Game;

const DEPOT: &str = r#"
    actions.haul = { score = 0.4, lasts = "1s", with.source = "holder", moves = { up_to = 10, from = "source", to = "target" } }
    objects.heap = { tags = "holder", stock = { wood = 7, stone = 25, gold = 1 } }
    objects.shed = { tags = "holder", offers = "haul", stock.wood = { start = 0, max = 50 } }
    objects.yard = { tags = "holder", offers = "haul", stock.stone = { start = 0, max = 22 } }
    characters.porter = {}
    place = [{ object = "heap" }, { object = "shed", at = [4, 0] }, { object = "yard", at = [0, 4] }]
    spawn = [{ character = "porter" }]
"#;

#[test]
fn one_action_takes_each_good_to_its_store_in_loads_of_any_size() {
    let mut game = Game::new(&[DEPOT]);
    game.run(120.0);
    let [heap, shed, yard] = ["heap", "shed", "yard"].map(|name| game.object(name));
    let held = [(shed, "wood"), (yard, "stone"), (heap, "stone"), (heap, "gold")];
    assert_eq!(held.map(|(holder, stock)| game.stock(holder, stock)), [7.0, 22.0, 3.0, 1.0]);
    assert_eq!(game.choices(game.agent("porter")).len(), 4);
}

#[test]
fn goods_move_between_stores_only_to_a_better_one() {
    for (appeal, hauls) in
        [("1", 0), ("2", 1), ("'2 - target.wood / 50'", 1), ("'1 - target.wood / 50'", 0)]
    {
        let mut game = Game::new(&[
            DEPOT,
            &format!(
                "objects.heap = {{ overrides = true, stock = {{ wood = 0, stone = 0 }} }}
                 objects.loft = {{ extends = 'shed', offers = {{ action = 'haul', appeal = {appeal} }} }}
                 place = [{{ object = 'loft', at = [8, 0] }}]"
            ),
        ]);
        game.set_stock(game.object("shed"), "wood", 8.0);
        game.run(60.0);
        assert_eq!(game.choices(game.agent("porter")).len(), hauls, "{appeal}");
    }
}

#[test]
fn an_errand_does_not_take_from_the_store_that_it_fills() {
    let mut game = Game::new(&["actions.store = { score = 0.4, lasts = '1s', moves = { rice = 1, from = 'self', to = 'target' } }
         actions.take = { lasts = '1s', moves = { rice = 1, from = 'target', to = 'self' } }
         objects = { granary.offers = ['store', 'take'], field = { offers = 'take', stock.rice = 2 } }
         characters.farmer = {}
         place = [{ object = 'granary' }, { object = 'field', at = [9, 0] }]
         spawn = [{ character = 'farmer' }]"]);
    game.run(90.0);
    assert_eq!(game.choices(game.agent("farmer")), ["take", "store", "take", "store"]);
}
