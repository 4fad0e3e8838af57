//! What a tick costs as a town grows, and what a swinging door adds.

use std::error::Error;
use std::time::Instant;

use conatus::{PortalHandle, World};

use crate::street::street;

const FRAME: f64 = 1.0 / 60.0;
/// Four game hours, which hold breakfast and the walk to work.
const FRAMES: u32 = 4 * 3600;

pub fn measure() -> Result<(), Box<dyn Error>> {
    println!(
        "{:>7} {:>7} {:>14} {:>15} {:>22}",
        "houses", "people", "first tick, ms", "steady tick, ms", "with a swinging door, ms"
    );
    let houses = [200, 2000];
    let mut towns = houses.map(|houses| [street(houses), street(houses)]);
    let (mut firsts, mut times) = ([0.0; 2], [[0.0; 2]; 2]);
    for ([(still, _), (swinging, _)], first) in towns.iter_mut().zip(&mut firsts) {
        *first = frame(still, None)?;
        frame(swinging, None)?;
    }
    // A second of each in turn, so that all meet the same noise.
    for _ in 0..FRAMES / 60 {
        for ([(still, _), (swinging, doors)], times) in towns.iter_mut().zip(&mut times) {
            let door = doors[doors.len() / 2 + 1];
            for _ in 0..60 {
                times[0] += frame(still, None)?;
            }
            for number in 0..60 {
                times[1] += frame(swinging, Some((door, number % 2 == 1)))?;
            }
        }
    }
    for (at, houses) in houses.into_iter().enumerate() {
        let [steady, with_door] = times[at].map(|time| time / f64::from(FRAMES));
        let (people, first) = (towns[at][0].0.agents().count(), firsts[at]);
        println!("{houses:>7} {people:>7} {first:>14.2} {steady:>15.4} {with_door:>22.4}");
    }
    Ok(())
}

/// Its milliseconds.
fn frame(world: &mut World, door: Option<(PortalHandle, bool)>) -> conatus::Result<f64> {
    let began = Instant::now();
    if let Some((door, is_open)) = door {
        world.set_portal_enabled(door, is_open)?;
    }
    world.tick(FRAME)?;
    world.take_events().for_each(drop);
    Ok(began.elapsed().as_secs_f64() * 1e3)
}
