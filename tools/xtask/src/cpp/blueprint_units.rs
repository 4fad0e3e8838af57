//! Which fields and pins of Blueprints are lengths or speeds, and so must be in centimetres.
//!
//! Each name of a real number or a vector must be listed here, so that a new one cannot be missed.

use anyhow::{Result, ensure};

const LENGTHS: &str = "radius speed within";
/// A bid's `metres` is in the unit that it names.
const OTHER_NUMBERS: &str = "\
    activation amount appeal began clear comfort compromise cost danger delay first from \
    game_seconds idle intensity last last_seconds level like liking lived longest metres \
    motivation persistence place priority progress rate seconds standing stock strength sure tier \
    time time_of_day to until urge value wait walking weight whim";
/// A bare vector is converted as a direction, with no scale and no origin.
const DIRECTIONS: &str = "facing";

/// `kind` is the type in Blueprints.
pub fn is_length(name: &str, kind: &str) -> Result<bool> {
    let is_in = |names: &str| names.split(' ').any(|it| it == name);
    match kind {
        "float" | "double" if is_in(LENGTHS) => return Ok(true),
        "float" | "double" => ensure!(
            is_in(OTHER_NUMBERS),
            "list `{name}` in blueprint_units.rs, as a length or as another number"
        ),
        "FVector" => ensure!(
            is_in(DIRECTIONS),
            "list `{name}` in blueprint_units.rs if it is a direction; a point must be a location"
        ),
        _ => {}
    }
    Ok(false)
}
