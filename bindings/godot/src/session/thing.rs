//! Whatever a node can stand for.

use conatus::{
    AgentHandle, Bearer, Category, DangerHandle, Handle, Id, Location, ObjectHandle, Party,
    PortalHandle, Target, World,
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

/// What all sorts of thing have.
pub struct ThingInfo<'a> {
    pub kind: &'a str,
    pub name: &'a str,
    pub location: Location,
}

impl Thing {
    pub fn from_id(id: i64) -> Option<Self> {
        Bearer::recognize(id.cast_unsigned()).map(Self::from)
    }

    pub fn id(self) -> i64 {
        Bearer::from(self).bits().cast_signed()
    }

    pub fn all(world: &World) -> impl Iterator<Item = Self> {
        (world.agents().map(Self::Agent))
            .chain(world.objects().map(Self::Object))
            .chain(world.dangers().map(Self::Danger))
            .chain(world.portals().map(Self::Portal))
    }

    pub fn category(self) -> Category {
        match self {
            Self::Agent(_) => Category::Character,
            Self::Object(_) => Category::ObjectKind,
            Self::Danger(_) => Category::DangerKind,
            Self::Portal(_) => Category::PortalKind,
        }
    }

    pub fn info(self, world: &World) -> conatus::Result<ThingInfo<'_>> {
        let (kind, name, location) = match self {
            Self::Agent(it) => {
                world.agent(it).map(|it| (it.character.index(), it.name, it.location))
            }
            Self::Object(it) => world.object(it).map(|it| (it.kind.index(), it.name, it.location)),
            Self::Danger(it) => world.danger(it).map(|it| (it.kind.index(), it.name, it.location)),
            Self::Portal(it) => world.portal(it).map(|it| (it.kind.index(), it.name, it.ends[0])),
        }?;
        Ok(ThingInfo {
            kind: &world.scenario().names(self.category())[kind as usize],
            name,
            location,
        })
    }

    pub fn exists(self, world: &World) -> bool {
        self.info(world).is_ok()
    }

    pub fn remove(self, world: &mut World) -> conatus::Result<()> {
        match self {
            Self::Agent(it) => world.remove_agent(it),
            Self::Object(it) => world.remove_object(it),
            Self::Danger(it) => world.remove_danger(it),
            Self::Portal(it) => world.remove_portal(it),
        }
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
        match self {
            Self::Agent(it) => Ok(it.into()),
            Self::Object(it) => Ok(it.into()),
            _ => Err(self.is_not("an agent or an object")),
        }
    }

    pub fn is_not(self, wanted: &str) -> Box<dyn std::error::Error> {
        format!("expected {wanted}, but this is a thing of the sort `{}`", self.category()).into()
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
