//! How much each action is done, as a mean over many lives.

use conatus::{ActionId, ActionTally, Detail, Id, NeedId, Scenario, Tally};

use crate::survey::{Survey, Tuning, scenario};

pub struct Habits {
    scenario: Scenario,
    pub survey: Survey,
}

impl Habits {
    pub fn new(text: &str, tuning: Tuning) -> Self {
        let scenario = scenario(text, tuning);
        Self { survey: Survey::of(&scenario, Detail::Near), scenario }
    }

    pub fn starts(&self, action: &str) -> f64 {
        self.survey.mean(|tally| self.usage(tally, action).started as f64)
    }

    pub fn seconds(&self, action: &str) -> f64 {
        self.survey.mean(|tally| self.usage(tally, action).seconds)
    }

    /// The share of its time that one need spends in comfort.
    pub fn comfort(&self, need: &str) -> f64 {
        let need = self.scenario.find::<NeedId>(need).unwrap().index() as usize;
        self.survey.mean(|tally| tally.needs[need].comfort / tally.needs[need].seconds)
    }

    pub fn usage(&self, tally: &Tally, action: &str) -> ActionTally {
        tally.actions[self.scenario.find::<ActionId>(action).unwrap().index() as usize]
    }
}
