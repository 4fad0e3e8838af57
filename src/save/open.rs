//! Opens a save: checks that the scenario fits it, ends the plans that a patch removes, and restores it.

use super::changes::Changes;
use super::compatibility::check_related;
use super::container::{FileKind, Reader};
use super::removed_plans::end_removed_plans;
use super::restore::{OpenOptions, Restored};
use crate::error::Result;
use crate::scenario::Scenario;

impl OpenOptions {
    pub fn open(self, scenario: &Scenario, bytes: &[u8]) -> Result<Restored> {
        let file = Reader::open(FileKind::Save, bytes)?;
        let names = self.translation(&file, scenario)?;
        if !self.any_scenario {
            check_related(&file, &names, scenario)?;
        }
        let mut changes = Changes::default();
        match end_removed_plans(&self, &file, &names, &mut changes)? {
            Some(resaved) => {
                self.restore(scenario, &Reader::open(FileKind::Save, &resaved)?, changes)
            }
            None => self.restore(scenario, &file, changes),
        }
    }
}
