//! `[[expect]]`.

use conatus::tooling::{Measure, expectations};

use super::*;

fn expecting(keys: &str) -> String {
    format!("{KITCHEN}\n[[expect]]\n{keys}")
}

#[test]
fn each_measure_of_an_entry_is_an_expectation_in_words() {
    let scenario = load(&expecting(
        "who = 'tenant'\ndoes = ['eat', 'drink']\nbetween = ['10pm', '06:00']\ndays = 'weekends'
         share = [0, 0.1]\ntimes_a_day = [1, 2]",
    ));
    let [share, times] = expectations(&scenario) else { panic!("there are two") };
    assert_eq!(share.text, "tenant does eat or drink from 22:00 to 06:00 on weekends");
    assert_eq!((share.measure, share.range, share.length), (Measure::Share, [0.0, 0.1], 28_800.0));
    assert_eq!((times.measure, times.range), (Measure::TimesADay, [1.0, 2.0]));
}

#[test]
fn an_entry_that_cannot_be_measured_is_refused_with_the_cause() {
    for (keys, words) in [
        ("share = [0, 1]", "needs `does`, `holds` or both"),
        ("does = 'eat'", "needs `share`, `times_a_day` or `hours_a_day`"),
        ("does = 'eta'\nshare = [0, 1]", "did you mean `eat`"),
        ("who = 'tennant'\ndoes = 'eat'\nshare = [0, 1]", "did you mean `tenant`"),
        ("does = 'eat'\nshare = [0.9, 0.1]", "lower end first"),
        ("does = 'eat'\nshare = 0.5", "the least and the most"),
        ("does = 'eat'\nshare = [0, 95]", "must be from 0 to 1"),
        ("does = 'eat'\nshare = [0, 1]\nbetween = '22:00'", "two times of day"),
        ("does = 'eat'\nshare = ['10%', '20%']", "0.1 for 10%"),
        ("does = 'eat'\nhours_a_day = [9, 10]\nbetween = ['22:00', '06:00']", "more hours than"),
        ("holds = 'hunger < 0.5'\ntimes_a_day = [1, 2]", "counts an action's starts"),
    ] {
        sole_diagnostic(&expecting(keys), words);
    }
}

#[test]
fn an_expectation_is_no_parameter_and_changes_no_life() {
    let [plain, expectant] = [KITCHEN, &expecting("does = 'eat'\nshare = [0, 1]")].map(load);
    assert_eq!(plain.parameters().count(), expectant.parameters().count());
    let decisions = |scenario| {
        let mut world = conatus::World::new(scenario, &Default::default()).unwrap();
        world.tick(600.0).unwrap();
        Vec::from_iter(world.take_events().map(|event| (event.time, event.action)))
    };
    assert_eq!(decisions(&plain), decisions(&expectant));
}
