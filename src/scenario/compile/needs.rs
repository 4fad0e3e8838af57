//! `[needs]`.

use super::settings::Defaults;
use super::{Compiler, phrases};
use crate::ids::NeedId;
use crate::logic::{Comparison, Condition, Formula, Reading, Scope, Subject, Variable, quantity};
use crate::scenario::read::{Bounds, Section, takes};
use crate::scenario::{Alarm, Need, Pace, Spread};
use crate::sorting::CompactSort;
use crate::time::DAY;

/// Far enough from the ends to stay inside them in single precision.
const ZONE_EDGE: Bounds = Bounds::new(0.000_001, 0.999_999);
/// Where a person's secondary need levels off: short of the default `danger`.
const LEVELS_OFF: f64 = 0.7;

/// A person's need that takes so many game seconds to fill, as for a trip to the bank, can wait until after work.
const SELDOM: f64 = 48.0 * 3600.0;

#[derive(Clone, Copy, PartialEq)]
enum Tier {
    Basic,
    Essential,
    Secondary,
}

pub(super) fn need(section: &Section, defaults: &Defaults, has_humans: bool) -> Need {
    const TIERS: &[(&str, Tier)] =
        &[("basic", Tier::Basic), ("essential", Tier::Essential), ("secondary", Tier::Secondary)];
    let fills_in = section.number("fills_in", 20.0 * 60.0, Bounds::PERIOD_OR_NEVER);
    let can_wait =
        has_humans && !section.has("tier") && (SELDOM..f64::INFINITY).contains(&fills_in);
    let tier = if can_wait { Tier::Essential } else { section.keyword("tier", TIERS, Tier::Basic) };
    let need = Need {
        is_basic: tier == Tier::Basic,
        is_secondary: tier == Tier::Secondary,
        tier: match tier {
            Tier::Basic => defaults.basic,
            Tier::Essential => defaults.essential,
            Tier::Secondary => defaults.secondary,
        },
        rise: (1.0 / fills_in) as f32,
        start: section.spread("start", Some(Spread { low: 0.2, high: 0.3 }), Bounds::SHARE),
        comfort: comfort(section) as f32,
        danger: section.single("danger", 0.75, ZONE_EDGE),
        hysteresis: section.single("hysteresis", defaults.hysteresis, Bounds::DURATION),
        opportunity: section.single("opportunity", defaults.opportunity, Bounds::SHARE),
        felt: section.id("felt"),
    };
    section.allow(&["better", "rate", "rhythm", "shift", "head_start", "on_danger", "on_full"]);
    section.finish();
    let Need { comfort, danger, .. } = need;
    if comfort > danger {
        let message = format!("`comfort` ({comfort}) cannot be above `danger` ({danger})");
        section.conflict(&["comfort", "danger"], message);
    }
    need
}

impl Compiler<'_> {
    /// Read apart from the rest of the need, since its formulas can name anything.
    pub(super) fn pace(&self, id: NeedId) -> Pace {
        let section = self.section(id);
        let mut pace = written_pace(&section, self.scope(&[]));
        let may_press =
            ["rate", "danger", "on_danger", "on_full", "better"].map(|it| section.has(it));
        if self.needs[id].is_secondary && self.catalogue.has_humans() && !may_press.contains(&true)
        {
            let level = Formula::Read(Reading::Variable(Variable::Need(Subject::Agent, id)));
            let is_low = Condition::Compare(level, Comparison::Less, Formula::Constant(LEVELS_OFF));
            pace.rate = Some(Formula::Truth(Box::new(is_low)));
        }
        pace
    }
}

fn written_pace(section: &Section, scope: Scope) -> Pace {
    let formula = |key| {
        takes!(section, key, Text);
        section.has(key).then(|| phrases::rule(section, key, scope))
    };
    let [rate, shift, head_start] = ["rate", "shift", "head_start"].map(formula);
    let pace = Pace { rate, rhythm: rhythm(section), shift, head_start };
    if pace.shift.is_some() && !section.has("rhythm") {
        section.conflict(
            &["shift"],
            "`shift` moves a `rhythm`, and this need has none; add a `rhythm`, or remove \
             `shift`",
        );
    }
    pace
}

fn rhythm(section: &Section) -> Vec<(f64, f32)> {
    let (table, mut steps) = (section.table("rhythm"), Vec::new());
    for (key, node) in table.keys() {
        match quantity::time_of_day(key) {
            Some(time) => {
                steps.extend(table.optional_number(key, Bounds::FACTOR).map(|it| (time % DAY, it)))
            }
            None => {
                let message = format!(
                    r#"`{key}` is no time of day; each key of `rhythm` is a time, such as "07:00""#
                );
                section.context.report.error(node.key, message)
            }
        }
    }
    steps.compact_sort_by(|a, b| a.0.total_cmp(&b.0));
    let ends = steps.iter().skip(1).map(|step| step.0).chain(steps.first().map(|it| it.0 + DAY));
    let mean = steps.iter().zip(ends).map(|(step, end)| step.1 * (end - step.0)).sum::<f64>() / DAY;
    if steps.windows(2).any(|pair| pair[0].0 == pair[1].0) {
        section.conflict(&["rhythm"], "`rhythm` has the same time of day twice");
    } else if mean == 0.0 && !steps.is_empty() {
        section.conflict(&["rhythm"], "`rhythm` must be above 0 at some time of day");
    }
    steps.into_iter().map(|(time, factor)| (time, (factor / mean) as f32)).collect()
}

/// The `rates` of an action, a role or an emotion.
pub(super) fn rates(section: &Section) -> Vec<(NeedId, f32)> {
    let rates = section.amounts("rates", Bounds::FACTOR);
    rates.into_iter().map(|(need, factor)| (need, factor as f32)).collect()
}

/// In full precision, since it is also the default of other parameters.
pub(super) fn comfort(section: &Section) -> f64 {
    section.number("comfort", 0.3, ZONE_EDGE)
}

pub(super) fn alarms(need: NeedId, section: &Section, scope: Scope) -> Vec<Alarm> {
    let alarm = |(key, is_for_full)| {
        let effects = phrases::effects(section, key, scope);
        (!effects.is_empty()).then_some(Alarm { need, is_for_full, effects })
    };
    [("on_danger", false), ("on_full", true)].into_iter().filter_map(alarm).collect()
}
