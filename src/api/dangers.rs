//! Starting, moving and ending dangers.

use super::input::Input;
use super::{World, check};
use crate::error::Result;
use crate::geometry::Location;
use crate::handle::DangerHandle;
use crate::ids::DangerKindId;
use crate::limits;
use crate::space::Hazard;
use crate::state::Danger;

/// A danger as it is now.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct DangerInfo<'a> {
    /// Its kind.
    pub kind: DangerKindId,
    /// The name that the scenario placed it under; else empty.
    pub name: &'a str,
    /// Its centre.
    pub location: Location,
    /// Metres within which nobody who knows of it will stay.
    pub radius: f32,
}

impl World {
    /// Starts a danger, with its kind's radius.
    pub fn add_danger(
        &mut self,
        kind: DangerKindId,
        location: impl Into<Location>,
    ) -> Result<DangerHandle> {
        let centre = location.into();
        self.check_id(kind)?;
        self.check_location(centre)?;
        let danger = self.engine.edit().add_danger(kind, "", centre)?;
        self.took(|| Input::AddDanger(kind, centre));
        Ok(danger)
    }

    /// Moves a danger and sets its radius.
    pub fn move_danger(
        &mut self,
        danger: DangerHandle,
        location: Location,
        radius: f32,
    ) -> Result<()> {
        self.engine.state.dangers.find(danger)?;
        self.check_location(location)?;
        check::within("a radius", radius, 0.0..=limits::METRES)?;
        self.engine.edit().move_danger(danger, Hazard { centre: location, radius });
        self.took(|| Input::MoveDanger(danger, location, radius));
        Ok(())
    }

    /// Ends a danger. All forget it, and go back to what they were doing.
    pub fn remove_danger(&mut self, danger: DangerHandle) -> Result<()> {
        self.engine.state.dangers.find(danger)?;
        self.engine.edit().remove_danger(danger);
        self.took(|| Input::RemoveDanger(danger));
        Ok(())
    }

    /// Every danger.
    pub fn dangers(&self) -> impl Iterator<Item = DangerHandle> {
        self.engine.state.dangers.handles()
    }

    /// A danger as it is now.
    pub fn danger(&self, danger: DangerHandle) -> Result<DangerInfo<'_>> {
        let Danger { kind, name, hazard } = self.engine.state.dangers.find(danger)?;
        Ok(DangerInfo { kind: *kind, name, location: hazard.centre, radius: hazard.radius })
    }
}
