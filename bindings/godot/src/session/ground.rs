//! Which way is up, and the portals that pairs of doors make.

use conatus::{Location, PortalKindId, Vec3};

use super::{Session, Thing};
use crate::values::CallResult;

impl Session {
    /// Call it once a node or some ground has shown whether the game is 2D.
    pub fn settle_up(&mut self) -> CallResult<()> {
        let up = if self.space.flat { Vec3::new(0.0, 0.0, 1.0) } else { Vec3::new(0.0, 1.0, 0.0) };
        if self.up.replace(up) != Some(up) {
            self.world.set_up(up)?;
        }
        Ok(())
    }

    /// Makes or moves the portal that bears either door's key. An end that is not known stays where it is.
    pub fn set_door(
        &mut self,
        keys: [&str; 2],
        kind: PortalKindId,
        [from, to]: [Location; 2],
        is_paired: bool,
    ) -> CallResult<Option<Thing>> {
        let is_at = |end: &Location, at: Location| end.distance(at) < 0.001;
        let key = keys.into_iter().find(|key| self.keyed(key).is_some()).unwrap_or(keys[0]);
        let mut old = self.keyed(key);
        if old.is_none() && keys.iter().any(|key| self.world.was_removed(key)) {
            return Ok(None);
        }
        if old.is_none() && !is_paired {
            let leads_there =
                |ends: [Location; 2]| is_at(&ends[1], from) && ends[0].area == to.area;
            let mut portals = self.world.portals();
            old = portals
                .find(|it| self.world.portal(*it).is_ok_and(|it| leads_there(it.ends)))
                .map(Thing::Portal);
        }
        let (mut ends, mut enabled) = (if key == keys[0] { [from, to] } else { [to, from] }, true);
        if let Some(Thing::Portal(portal)) = old {
            let info = self.world.portal(portal)?;
            if !is_paired && info.ends[1].area == to.area {
                ends[1] = info.ends[1];
            }
            let is_same =
                info.kind == kind && info.ends.iter().zip(ends).all(|(old, new)| is_at(old, new));
            if is_same || self.key_of(Thing::Portal(portal)) != key {
                return Ok(old);
            }
            enabled = info.enabled;
            self.remove(Thing::Portal(portal))?;
        }
        let portal = self.world.add_portal(kind, ends[0], ends[1])?;
        self.world.set_portal_enabled(portal, enabled)?;
        self.world.set_text_key(Thing::Portal(portal).into(), key, true)?;
        Ok(Some(Thing::Portal(portal)))
    }
}
