//! Loading scenarios, as a designer or a game meets it.

use conatus::{Scenario, Source};

const KITCHEN: &str = include_str!("kitchen.conatus.toml");
const BAKERY: &str = include_str!("bakery.conatus.toml");

#[test]
fn correct_scenarios_load_without_a_warning() {
    for text in [KITCHEN, BAKERY, ""] {
        assert_eq!(Scenario::check(&[Source::new("a.toml", text)]), []);
    }
}
