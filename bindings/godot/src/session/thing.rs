//! Whatever a node can stand for.

use conatus::{
    AgentHandle, Bearer, DangerHandle, Handle, ObjectHandle, Party, PortalHandle, Target,
    ThingInfo, World,
};

use crate::values::CallResult;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Thing {
    Agent(AgentHandle),
    Object(ObjectHandle),
    Danger(DangerHandle),
    Portal(PortalHandle),
}

/// A handle as scripts hold it.
pub fn id_of(handle: impl Handle) -> i64 {
    handle.bits().cast_signed()
}

impl Thing {
    pub fn from_id(id: i64) -> Option<Self> {
        Bearer::recognize(id.cast_unsigned()).map(Self::from)
    }

    pub fn id(self) -> i64 {
        Bearer::from(self).bits().cast_signed()
    }

    pub fn all(world: &World) -> impl Iterator<Item = Self> {
        world.things().map(Self::from)
    }

    pub fn info(self, world: &World) -> conatus::Result<ThingInfo<'_>> {
        world.thing_info(self.into())
    }

    pub fn exists(self, world: &World) -> bool {
        self.info(world).is_ok()
    }

    pub fn of_target(target: Target) -> Option<Self> {
        match target {
            Target::Agent(it) => Some(Self::Agent(it)),
            Target::Object(it) => Some(Self::Object(it)),
            Target::Danger(it) => Some(Self::Danger(it)),
            _ => None,
        }
    }

    pub fn target(self) -> CallResult<Target> {
        match self {
            Self::Agent(it) => Ok(it.into()),
            Self::Object(it) => Ok(it.into()),
            Self::Danger(it) => Ok(it.into()),
            Self::Portal(_) => Err("a portal cannot be a target".into()),
        }
    }

    pub fn of_party(party: Party) -> Option<Self> {
        match party {
            Party::Agent(it) => Some(Self::Agent(it)),
            Party::Object(it) => Some(Self::Object(it)),
            _ => None,
        }
    }

    pub fn party(self) -> CallResult<Party> {
        Bearer::from(self).party().ok_or_else(|| self.is_not("an agent or an object"))
    }

    pub fn is_not(self, wanted: &str) -> Box<dyn std::error::Error> {
        let sort = Bearer::from(self).category();
        format!("expected {wanted}, but got this {sort}").into()
    }
}

macro_rules! handles {
    ($($variant:ident $handle:ident $wanted:literal,)*) => {$(
        impl TryFrom<Thing> for $handle {
            type Error = Box<dyn std::error::Error>;
            fn try_from(thing: Thing) -> CallResult<Self> {
                if let Thing::$variant(it) = thing { Ok(it) } else { Err(thing.is_not($wanted)) }
            }
        }
    )*
        impl From<Bearer> for Thing {
            fn from(bearer: Bearer) -> Self {
                match bearer { $(Bearer::$variant(it) => Self::$variant(it),)* }
            }
        }

        impl From<Thing> for Bearer {
            fn from(thing: Thing) -> Self {
                match thing { $(Thing::$variant(it) => Self::$variant(it),)* }
            }
        }
    };
}

handles! {
    Agent AgentHandle "an agent",
    Object ObjectHandle "an object",
    Danger DangerHandle "a danger",
    Portal PortalHandle "a portal",
}
