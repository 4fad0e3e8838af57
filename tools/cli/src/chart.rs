//! Bars, columns and times, as plain text.

use conatus::tooling::{Unit, as_clock};
use unicode_width::UnicodeWidthStr;

const BAR_CELLS: usize = 30;

/// A share from 0 to 1 as a bar.
pub fn bar(share: f64) -> String {
    let full = (share.clamp(0.0, 1.0) * BAR_CELLS as f64).round() as usize;
    "█".repeat(full) + &"·".repeat(BAR_CELLS - full)
}

pub fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}

/// `1h 30m`, as a scenario would write it.
pub fn duration(seconds: f64) -> String {
    if seconds < 60.0 {
        return format!("{}s", (seconds * 100.0).round() / 100.0);
    }
    let whole = seconds.round() as u64;
    let parts = [whole / 86_400, whole / 3600 % 24, whole / 60 % 60, whole % 60];
    let named = parts.iter().zip(["d", "h", "m", "s"]).filter(|(amount, _)| **amount > 0);
    named.map(|(amount, unit)| format!("{amount}{unit}")).collect::<Vec<_>>().join(" ")
}

/// A parameter's value, as a scenario would write it.
pub fn parameter(value: f64, unit: Unit) -> String {
    match unit {
        _ if value.is_infinite() => "never".into(),
        Unit::Seconds | Unit::SecondsOrNever if value >= 60.0 && value.fract() == 0.0 => {
            duration(value)
        }
        Unit::Seconds | Unit::SecondsOrNever => format!("{value}s"),
        Unit::TimeOfDay if value % 60.0 == 0.0 => as_clock(value),
        _ => value.to_string(),
    }
}

/// Rows of a name, a bar and figures, lined up in any script.
#[derive(Default)]
pub struct Chart {
    rows: Vec<Vec<String>>,
}

impl Chart {
    /// Starts a section, with a heading over each column of figures.
    pub fn section(&mut self, title: &str, headings: &[&str]) {
        self.rows.push(Vec::new());
        self.rows.push([title, ""].iter().chain(headings).map(|it| it.to_string()).collect());
    }

    pub fn row(&mut self, name: &str, share: f64, figures: &[String]) {
        self.rows.push([&[format!("  {name}"), bar(share)], figures].concat());
    }

    pub fn plain_row(&mut self, name: &str, figures: &[String]) {
        self.rows.push([&[format!("  {name}"), String::new()], figures].concat());
    }

    pub fn render(&self) -> String {
        let mut widths = vec![0; self.rows.iter().map(Vec::len).max().unwrap_or(0)];
        for row in &self.rows {
            widths.iter_mut().zip(row).for_each(|(width, cell)| *width = cell.width().max(*width));
        }
        let line = |row: &Vec<String>| {
            let cells = row.iter().zip(&widths).enumerate().map(|(column, (cell, width))| {
                let gap = " ".repeat(width - cell.width());
                if column == 0 { format!("{cell}{gap}") } else { format!("  {gap}{cell}") }
            });
            cells.collect::<String>().trim_end().to_owned() + "\n"
        };
        self.rows.iter().map(line).collect()
    }
}
