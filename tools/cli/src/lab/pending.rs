//! The values that the sliders were given and that the files do not have yet.
//!
//! Each is kept with its beat, so what is in force follows the time as that is dragged. A value
//! that the world loses is set aside, with the reason, until it is applied again or discarded.

use indexmap::IndexMap;
use serde::Serialize;

use super::setting::Setting;

const LATER: &str = "made at a later time: play on to reach it";
const UNDONE: &str = "undone by going back in time";

#[derive(Default)]
pub struct Pending {
    histories: IndexMap<Setting, History>,
    /// Each value with the reason why it is not in force.
    set_aside: IndexMap<Setting, (f64, String)>,
}

#[derive(Default)]
struct History {
    /// The beat from which each value holds, in order. None is a return to the files' value.
    values: Vec<(u64, Option<f64>)>,
    /// Why the last attempt to write it failed.
    write_error: Option<String>,
}

impl History {
    fn at(&self, beat: u64) -> Option<f64> {
        self.values.iter().rfind(|(from, _)| *from <= beat)?.1
    }

    /// The last value, if it was given after `beat`.
    fn after(&self, beat: u64) -> Option<f64> {
        self.values.last().filter(|(from, _)| *from > beat)?.1
    }
}

#[derive(Serialize)]
pub struct Row<'a> {
    setting: &'a Setting,
    value: f64,
    standing: Standing,
    note: Option<&'a str>,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Standing {
    InForce,
    Later,
    SetAside,
}

impl Pending {
    /// Each setting that was changed at any time, with the value that is in force at `beat`.
    pub fn all(&self, beat: u64) -> Vec<(Setting, Option<f64>)> {
        let changed = self.histories.iter().filter(|(_, history)| !history.values.is_empty());
        changed.map(|(setting, history)| (setting.clone(), history.at(beat))).collect()
    }

    pub fn in_force(&self, beat: u64) -> Vec<(Setting, f64)> {
        self.all(beat).into_iter().filter_map(|(setting, value)| Some((setting, value?))).collect()
    }

    pub fn rows(&self, beat: u64) -> Vec<Row<'_>> {
        let made = self.histories.iter().filter_map(|(setting, history)| {
            let (value, standing, note) = match history.at(beat) {
                Some(value) => (value, Standing::InForce, history.write_error.as_deref()),
                None => (history.after(beat)?, Standing::Later, Some(LATER)),
            };
            Some(Row { setting, value, standing, note })
        });
        let set_aside = self.set_aside.iter().map(|(setting, (value, why))| Row {
            setting,
            value: *value,
            standing: Standing::SetAside,
            note: Some(why),
        });
        made.chain(set_aside).collect()
    }

    /// With no value, the setting is back at what the files say.
    pub fn record(&mut self, setting: &Setting, beat: u64, value: Option<f64>) {
        let history = self.histories.entry(setting.clone()).or_default();
        history.values.retain(|(from, _)| *from < beat);
        history.values.push((beat, value));
        history.write_error = None;
        if value.is_some() {
            self.drop_set_aside(setting);
        }
    }

    /// The beats after this one will not be lived as they were.
    pub fn set_aside_after(&mut self, beat: u64) {
        for (setting, history) in &mut self.histories {
            if let Some(value) = history.after(beat) {
                self.set_aside.insert(setting.clone(), (value, UNDONE.into()));
            }
            history.values.retain(|(from, _)| *from <= beat);
        }
    }

    /// Sets aside the value that is in force at `beat`, if any, and forgets those before it.
    pub fn set_aside(&mut self, setting: &Setting, beat: u64, why: String) {
        if let Some(value) = self.histories.shift_remove(setting).and_then(|it| it.at(beat)) {
            self.set_aside.insert(setting.clone(), (value, why));
        }
    }

    pub fn drop_later(&mut self, setting: &Setting, beat: u64) {
        if let Some(history) = self.histories.get_mut(setting) {
            history.values.retain(|(from, _)| *from <= beat);
        }
    }

    pub fn drop_set_aside(&mut self, setting: &Setting) {
        self.set_aside.shift_remove(setting);
    }

    /// For a new world, which begins with the values that were in force at `beat`.
    pub fn carry_over(&mut self, beat: u64) {
        self.set_aside_after(beat);
        for history in self.histories.values_mut() {
            history.values = vec![(0, history.at(beat))];
        }
    }

    /// The files have the value now.
    pub fn mark_written(&mut self, setting: &Setting, beat: u64) {
        if let Some(history) = self.histories.get_mut(setting) {
            history.values.retain(|(from, _)| *from > beat);
        }
    }

    pub fn mark_unwritable(&mut self, setting: &Setting, why: &str) {
        if let Some(history) = self.histories.get_mut(setting) {
            history.write_error = Some(format!("not written: {why}"));
        }
    }
}
