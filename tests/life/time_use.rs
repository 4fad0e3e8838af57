//! The neighbourhood's week beside that of real people. `REDRAW=1` draws the manual's picture anew.

use std::fmt::Write;

use conatus::*;

use crate::{HOUR, world_of};

const NEIGHBOURHOOD: &str = include_str!("../../scenarios/neighbourhood.conatus.toml");
const GROUPS: [&str; 6] = ["sleeping", "grooming", "eating", "chores", "work", "leisure"];
const COLOURS: [&str; 6] = ["#3d4f8f", "#5fb7c9", "#e0913d", "#6aa35c", "#b8504a", "#d9c76a"];

/// Percent of people in each group, at each full hour from midnight.
type Day = [[f64; 6]; 24];

/// Summed from table A-3 of the American Time Use Survey 2024, by the U.S. Bureau of Labor Statistics.
const SURVEY: Day = [
    [86.2, 1.5, 0.5, 1.0, 1.5, 9.5],
    [92.6, 0.8, 0.2, 0.5, 1.2, 4.6],
    [95.0, 0.7, 0.2, 0.4, 1.0, 2.7],
    [95.7, 0.7, 0.1, 0.5, 1.0, 1.8],
    [92.0, 1.7, 0.3, 1.5, 1.9, 2.6],
    [84.6, 4.0, 1.0, 2.6, 3.4, 4.4],
    [67.1, 8.0, 2.7, 7.8, 7.7, 6.7],
    [43.1, 9.3, 5.0, 15.8, 16.0, 10.6],
    [24.5, 7.9, 6.5, 19.2, 26.8, 15.0],
    [14.3, 5.7, 5.9, 21.8, 33.1, 19.2],
    [7.5, 4.3, 5.5, 25.0, 35.1, 22.6],
    [4.8, 3.4, 6.9, 25.5, 34.9, 24.6],
    [3.8, 2.2, 16.6, 25.9, 27.7, 23.8],
    [3.9, 2.2, 11.0, 24.2, 31.9, 26.7],
    [4.3, 2.1, 5.8, 23.9, 34.1, 29.8],
    [4.4, 1.9, 4.6, 25.8, 31.9, 31.5],
    [3.7, 2.7, 5.7, 26.2, 27.7, 34.3],
    [3.0, 2.8, 10.2, 28.1, 19.4, 36.6],
    [2.9, 2.8, 16.3, 26.4, 12.5, 39.1],
    [3.6, 3.4, 14.1, 20.3, 9.0, 49.7],
    [7.3, 4.1, 8.8, 15.1, 7.7, 56.9],
    [21.1, 5.6, 3.6, 10.4, 6.2, 53.0],
    [47.2, 5.6, 2.0, 5.8, 4.5, 35.0],
    [72.2, 3.3, 0.8, 2.3, 2.8, 18.7],
];

/// An action counts from its choice, so that the walk to it counts too.
fn lived_week(world: &mut World) -> Day {
    let scenario = world.scenario().clone();
    let group = |action: ActionId| {
        let data = scenario.game_data(Category::Action, action.index())?;
        GROUPS.iter().position(|group| data.contains(&format!("survey = \"{group}\"")))
    };
    let (mut day, each) = ([[0.0; 6]; 24], 100.0 / 7.0 / world.agents().count() as f64);
    world.set_events(EventKinds::NONE);
    for _ in 0..7 * 24 {
        world.run_beats(world.beats_in(HOUR)).unwrap();
        let hour = (world.time_of_day() / HOUR).round() as usize % 24;
        for agent in world.agents() {
            let action = world.intent(agent).unwrap().map(|intent| intent.action);
            day[hour][action.and_then(group).unwrap_or(5)] += each;
        }
    }
    day
}

#[test]
fn the_neighbourhood_lies_within_six_points_of_the_survey() {
    let mut world = world_of(&[NEIGHBOURHOOD]);
    assert_eq!(world.agents().count(), 1000);
    let lived = lived_week(&mut world);
    let gaps = lived.as_flattened().iter().zip(SURVEY.as_flattened()).map(|(a, b)| (a - b).abs());
    let distance = gaps.sum::<f64>() / 2.0 / 24.0;
    println!("{distance:.2} points from the survey");
    assert!(distance <= 6.0, "{distance}");
    if std::env::var_os("REDRAW").is_some() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/images/time-use.svg");
        std::fs::write(path, picture(&lived).unwrap()).unwrap();
    }
}

fn picture(lived: &Day) -> std::result::Result<String, std::fmt::Error> {
    let mut svg = String::from(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 840 300" font-family="sans-serif" font-size="13">"#,
    );
    writeln!(svg, r#"<rect width="840" height="300" fill="white"/>"#)?;
    for (left, title, day) in [
        (24, "American Time Use Survey 2024", &SURVEY),
        (444, "The neighbourhood, fitted to it", lived),
    ] {
        writeln!(svg, r#"<text x="{left}" y="22">{title}</text>"#)?;
        for (hour, shares) in day.iter().enumerate() {
            let (x, mut y) = (left + 16 * hour, 232.0);
            for (share, colour) in shares.iter().zip(COLOURS) {
                let height = 2.0 * share;
                y -= height;
                writeln!(
                    svg,
                    r#"<rect x="{x}" y="{y:.1}" width="15" height="{height:.1}" fill="{colour}"/>"#
                )?;
            }
            if hour % 6 == 0 {
                writeln!(svg, r#"<text x="{x}" y="250">{hour:02}:00</text>"#)?;
            }
        }
    }
    for (x, (group, colour)) in (24..).step_by(110).zip(GROUPS.iter().zip(COLOURS)) {
        writeln!(svg, r#"<rect x="{x}" y="271" width="12" height="12" fill="{colour}"/>"#)?;
        writeln!(svg, r#"<text x="{}" y="282">{group}</text>"#, x + 18)?;
    }
    Ok(svg + "</svg>\n")
}
