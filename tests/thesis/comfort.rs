//! The headline figures: how well needs are kept in comfort (thesis 7.1, 7.3.2 and 7.5.1).

use conatus::Detail;

use crate::life::assert_within;
use crate::survey::{APARTMENT, DOG, REFERENCE, Survey, THESIS_LIKE, scenario};

#[track_caller]
fn assert_lives_well(text: &str, least_comfort: f64) {
    let scenario = scenario(text, &[]);
    let near = Survey::of(&scenario, Detail::Near);
    assert_within(near.comfort(), least_comfort..);
    assert_within(near.danger(), ..0.05);
    assert_within(near.reversals(), ..=1.0);
    assert_within(near.abandoned_trips(), ..=6.0);
    assert_within(Survey::of(&scenario, Detail::Far).comfort() - near.comfort(), -3.0..=3.0);
}

#[test]
fn the_reference_tenant_lives_in_comfort_near_or_far() {
    assert_lives_well(REFERENCE, 97.0);
}

#[test]
fn the_apartment_tenant_lives_in_comfort_near_or_far() {
    assert_lives_well(APARTMENT, 94.0);
}

#[test]
fn the_dog_lives_in_comfort_near_or_far() {
    assert_lives_well(DOG, 99.0);
}

#[test]
fn thesis_like_settings_give_the_comfort_that_is_expected_of_them() {
    for (text, expected) in [(REFERENCE, 91.8), (APARTMENT, 84.7), (DOG, 94.5)] {
        let comfort = Survey::of(&scenario(text, THESIS_LIKE), Detail::Near).comfort();
        assert_within(comfort, expected - 2.0..=expected + 2.0);
    }
}
