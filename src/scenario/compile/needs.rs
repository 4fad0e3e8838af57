//! `[needs]` and `[numbers]`.

use super::settings::Defaults;
use crate::scenario::read::{Bounds, Section};
use crate::scenario::{Need, Number, Spread};

/// Far enough from the ends to stay inside them in single precision.
const ZONE_EDGE: Bounds = Bounds::new(0.000_001, 0.999_999);

#[derive(Clone, Copy, PartialEq)]
enum Tier {
    Basic,
    Essential,
    Secondary,
}

pub(super) fn need(section: &Section, defaults: &Defaults) -> Need {
    const TIERS: &[(&str, Tier)] =
        &[("basic", Tier::Basic), ("essential", Tier::Essential), ("secondary", Tier::Secondary)];
    let tier = section.keyword("tier", TIERS, Tier::Basic);
    let need = Need {
        is_basic: tier == Tier::Basic,
        tier: match tier {
            Tier::Basic => defaults.basic,
            Tier::Essential => defaults.essential,
            Tier::Secondary => defaults.secondary,
        },
        rise: (1.0 / section.number("fills_in", 20.0 * 60.0, Bounds::PERIOD_OR_NEVER)) as f32,
        start: section.spread("start", Some(Spread { low: 0.2, high: 0.3 }), Bounds::SHARE),
        comfort: comfort(section) as f32,
        danger: section.single("danger", 0.75, ZONE_EDGE),
        hysteresis: section.single("hysteresis", defaults.hysteresis, Bounds::DURATION),
        opportunity: section.single("opportunity", defaults.opportunity, Bounds::SHARE),
    };
    section.allow(&["better"]);
    section.finish();
    let Need { comfort, danger, .. } = need;
    if comfort > danger {
        let message = format!("`comfort` ({comfort}) cannot be above `danger` ({danger})");
        section.conflict(&["comfort", "danger"], message);
    }
    need
}

/// In full precision, since it is also the default of other parameters.
pub(super) fn comfort(section: &Section) -> f64 {
    section.number("comfort", 0.3, ZONE_EDGE)
}

pub(super) fn number(section: &Section) -> Number {
    section.allow(&["better", "out_of"]);
    Number {
        start: section.spread("start", Some(Spread { low: 0.0, high: 0.0 }), Bounds::NUMBER),
        shared: section.flag("shared", false),
    }
}
