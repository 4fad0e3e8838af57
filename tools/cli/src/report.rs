//! The figures of a run, set out for people.

use conatus::tooling::amount;

use crate::chart::{Chart, duration, percent};
use crate::figures::{Figures, Zones, share};
use crate::oddities;
use crate::terminal::counted;

pub fn report(title: &str, figures: &Figures, strips: &str) -> String {
    let heading =
        format!("{title}: {} for {}", counted(figures.agents, "agent"), duration(figures.seconds));
    let mut chart = Chart::default();
    if figures.agents == 0 {
        return format!("{heading}\n\nNobody lives here yet. A [[spawn]] adds an agent.");
    }
    if figures.seconds > 0.0 {
        add_needs(&mut chart, figures);
        add_time(&mut chart, figures);
        add_actions(&mut chart, figures);
        add_holdings(&mut chart, figures);
    }
    format!(
        "{heading}\n{}{strips}\n{}\n{}, {}. State hash {}.",
        chart.render(),
        oddities::section("Oddities", &figures.oddities),
        counted(figures.abandoned_trips as usize, "abandoned trip"),
        counted(figures.reversals as usize, "reversal"),
        figures.state_hash,
    )
}

fn add_needs(chart: &mut Chart, figures: &Figures) {
    if !figures.all_needs.is_felt {
        return;
    }
    chart.section("Needs", &["in comfort", "in danger"]);
    let mut add = |name: &str, zones: &Zones| {
        chart.row(name, zones.comfort, &[percent(zones.comfort), percent(zones.danger)]);
    };
    figures.needs.iter().filter(|(_, it)| it.is_felt).for_each(|(name, zones)| add(name, zones));
    add("(all)", &figures.all_needs);
}

fn add_time(chart: &mut Chart, figures: &Figures) {
    let busy = (1.0 - figures.walking - figures.idle).max(0.0);
    chart.section("Time", &["share"]);
    for (name, share) in [("busy", busy), ("walking", figures.walking), ("idle", figures.idle)] {
        chart.row(name, share, &[percent(share)]);
    }
}

fn add_actions(chart: &mut Chart, figures: &Figures) {
    let mut actions = Vec::from_iter(&figures.actions);
    actions.sort_by(|(_, a), (_, b)| b.seconds.total_cmp(&a.seconds));
    let Some(longest) = actions.first().map(|(_, usage)| usage.seconds) else { return };
    chart.section("Actions", &["time", "started"]);
    for (name, usage) in actions {
        let figures = [duration(usage.seconds.round()), usage.started.to_string()];
        chart.row(name, share(usage.seconds, longest), &figures);
    }
}

fn add_holdings(chart: &mut Chart, figures: &Figures) {
    if !figures.stocks.is_empty() {
        chart.section("Stocks", &["at the start", "at the end", "with agents"]);
    }
    for (name, stock) in &figures.stocks {
        chart.plain_row(name, &[stock.start, stock.end, stock.held.agents].map(amount));
    }
    if !figures.numbers.is_empty() {
        chart.section("Numbers", &["least", "mean", "most"]);
    }
    for (name, number) in &figures.numbers {
        chart.plain_row(name, &[number.least, number.mean, number.most].map(amount));
    }
}
