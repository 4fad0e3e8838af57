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
    for houses in [200, 2000] {
        let ((mut still, doors), (mut swinging, own_doors)) = (street(houses), street(houses));
        let first = frame(&mut still, None)?;
        frame(&mut swinging, None)?;
        // Frame by frame in turn, so that both meet the same noise.
        let mut times = [0.0; 2];
        for number in 0..FRAMES {
            times[0] += frame(&mut still, None)?;
            times[1] +=
                frame(&mut swinging, Some((own_doors[doors.len() / 2 + 1], number % 2 == 1)))?;
        }
        let [steady, with_door] = times.map(|time| time / f64::from(FRAMES));
        println!(
            "{houses:>7} {:>7} {first:>14.2} {steady:>15.4} {with_door:>22.4}",
            still.agents().count()
        );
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
