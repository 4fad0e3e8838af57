//! Entities: tying your game objects to things
//!
//! An entity is a node, component or actor of your game that stands for an agent, an object, a
//! danger or a portal. You identify it by any number but zero, such as its instance id.
//!
//! Call conatus_entity_join when the entity comes into play, and conatus_entity_leave when it goes.
//! The world then manages the thing's key, and ties the entity to its thing again after a load or a
//! patch. Entities themselves are not saved.
//!
//! This layer is optional. Use it if your game streams levels in and out, or loads saves into them.
//!
//! ```c
//! conatus_new_entity bed;
//! conatus_new_entity_default(&bed, sizeof bed);
//! bed.sort = CONATUS_SORT_OBJECT;
//! bed.kind = conatus_text_of("bed");
//! bed.key = conatus_text_of("inn:bed");
//! bed.is_placed = 1;
//! conatus_entity_change change;
//! conatus_entity_join(world, instance_id, &bed, &change);
//! ```

use super::basics::*;
use super::boundary::*;
use super::status::conatus_status;
use super::things::*;
use super::words::conatus_body;
use crate::{Bearer, Body, Category, EntityChange, EntityOutcome, NewEntity, Rotation, limits};

/// Describes an entity, and the thing that it is to stand for. Every text is copied.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_new_entity {
    /// The size of this struct. conatus_new_entity_default sets it.
    pub size: u32,
    /// Whether the thing is an agent, an object, a danger or a portal. An agent by default.
    pub sort: conatus_sort,
    /// The name of the thing's character or kind. A former name that the scenario lists under `was`
    /// works too.
    pub kind: conatus_text,
    /// The text key by which saves know the thing, such as an id that your editor stored. If it is
    /// empty, the thing gets a fresh key, which conatus_thing_get_text_key reads.
    pub key: conatus_text,
    /// Keys by which an older save may know the thing, one on each line.
    pub former_keys: conatus_text,
    /// The thing's name. If the scenario has placed or spawned something of this name and kind, the
    /// entity takes that over.
    pub name: conatus_text,
    /// The name of the thing's area. Empty means the first area.
    pub area: conatus_text,
    /// For a portal, the name of the area that it leads to. Empty means the first area.
    pub exit_area: conatus_text,
    /// For a body that is made on demand, the existing thing that it shows. If this is set, the
    /// only other field that matters is `body`.
    pub thing: conatus_handle,
    /// Where the thing starts, if it is new.
    pub position: conatus_vec3,
    /// For an object, its rotation.
    pub rotation: conatus_rotation,
    /// For an agent, the direction that it faces.
    pub facing: conatus_vec3,
    /// For a portal, the position that it leads to.
    pub exit: conatus_vec3,
    /// For a danger, its radius in metres. Zero keeps the radius of its kind.
    pub radius: f32,
    /// For an agent, who moves it. Hosted by default.
    pub body: conatus_body,
    /// For an object or a portal, whether it starts enabled. Yes by default.
    pub enabled: conatus_flag,
    /// Set this if a level creates the entity each time that it loads. The world then remembers if
    /// the thing is removed. And if a patch of the level moves the entity, the thing moves too,
    /// provided that it still stands where the level had it.
    pub is_placed: conatus_flag,
    /// Set this if the entity may be a duplicate that has its original's key. If another entity
    /// holds the key, this one then gets a fresh key or, if it is placed, the key with a number
    /// added. Without this, a key that is in use is an error.
    pub may_be_copy: conatus_flag,
    /// Set this to make the thing again even if it was placed and has been removed, as for a
    /// respawn.
    pub revives: conatus_flag,
    pub padding: u32,
}

impl conatus_new_entity {
    pub fn read(self) -> Result<NewEntity> {
        let category = match self.sort {
            CONATUS_SORT_AGENT => Category::Character,
            CONATUS_SORT_OBJECT => Category::ObjectKind,
            CONATUS_SORT_DANGER => Category::DangerKind,
            CONATUS_SORT_PORTAL => Category::PortalKind,
            other => return Err(unknown_constant("sort for an entity", other)),
        };
        let former_keys = self.former_keys.read("the former keys")?.lines();
        Ok(NewEntity {
            key: self.key.read("the key")?.into(),
            former_keys: former_keys.take(limits::FORMER_KEYS + 1).map(String::from).collect(),
            name: self.name.read("the name")?.into(),
            thing: (self.thing != 0).then(|| bearer(self.thing)).transpose()?,
            area: self.area.read("the area")?.into(),
            position: self.position.into(),
            rotation: self.rotation.read()?,
            facing: self.facing.into(),
            exit_area: self.exit_area.read("the exit's area")?.into(),
            exit: self.exit.into(),
            radius: self.radius,
            body: Decode::decode(self.body)?,
            is_disabled: self.enabled == 0,
            is_placed: self.is_placed != 0,
            may_be_copy: self.may_be_copy != 0,
            revives: self.revives != 0,
            ..NewEntity::new(category, self.kind.read("the kind")?)
        })
    }
}

// SAFETY: it is `repr(C)`, starts with its size, and holds only numbers and raw pointers.
unsafe impl OptionStruct for conatus_new_entity {
    fn defaults() -> Self {
        Self {
            size: 0,
            sort: CONATUS_SORT_AGENT,
            kind: conatus_text::EMPTY,
            key: conatus_text::EMPTY,
            former_keys: conatus_text::EMPTY,
            name: conatus_text::EMPTY,
            area: conatus_text::EMPTY,
            exit_area: conatus_text::EMPTY,
            thing: 0,
            position: conatus_vec3::default(),
            rotation: Rotation::NONE.into(),
            facing: conatus_vec3::default(),
            exit: conatus_vec3::default(),
            radius: 0.0,
            body: Body::Hosted as u32,
            enabled: 1,
            is_placed: 0,
            may_be_copy: 0,
            revives: 0,
            padding: 0,
        }
    }
}

/// Fills the description of an entity with its defaults. Pass the struct's sizeof as `size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_new_entity_default(
    options: *mut conatus_new_entity,
    size: size_t,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    guard(|| unsafe { write_defaults(options, size) })
}

/// Says what has happened to an entity's thing, and so what the game should do.
pub type conatus_entity_outcome = u32;
/// The thing is new. Give it its seats, and any settings that it starts with.
pub const CONATUS_ENTITY_OUTCOME_MADE: conatus_entity_outcome = 1;
/// The thing already existed. Put the body where the thing is.
pub const CONATUS_ENTITY_OUTCOME_FOUND: conatus_entity_outcome = 2;
/// The loaded save lacks the thing, so it was made afresh. Set it up as a new one, or destroy
/// it.
pub const CONATUS_ENTITY_OUTCOME_MISSING: conatus_entity_outcome = 3;
/// The thing is gone, so hide the body. The world still knows the entity, since a load or a
/// patch may bring the thing back.
pub const CONATUS_ENTITY_OUTCOME_REMOVED: conatus_entity_outcome = 4;
/// The body was made on demand and is no longer wanted, so free it. The world has forgotten the
/// entity.
pub const CONATUS_ENTITY_OUTCOME_RELEASED: conatus_entity_outcome = 5;
/// The entity could not join again, and conatus_entity_get_refusal says why. The world still
/// knows the entity.
pub const CONATUS_ENTITY_OUTCOME_REFUSED: conatus_entity_outcome = 6;

/// What has happened to one entity. This struct will not grow.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_entity_change {
    /// The game's number for the entity.
    pub entity: u64,
    /// The thing that the entity stands for, or null.
    pub thing: conatus_handle,
    /// What happened.
    pub outcome: conatus_entity_outcome,
    pub padding: u32,
}

impl From<EntityChange> for conatus_entity_change {
    fn from(EntityChange { entity, thing, outcome }: EntityChange) -> Self {
        let outcome = match outcome {
            EntityOutcome::Made => CONATUS_ENTITY_OUTCOME_MADE,
            EntityOutcome::Found => CONATUS_ENTITY_OUTCOME_FOUND,
            EntityOutcome::Missing => CONATUS_ENTITY_OUTCOME_MISSING,
            EntityOutcome::Removed => CONATUS_ENTITY_OUTCOME_REMOVED,
            EntityOutcome::Released => CONATUS_ENTITY_OUTCOME_RELEASED,
            EntityOutcome::Refused => CONATUS_ENTITY_OUTCOME_REFUSED,
        };
        Self { entity, thing: thing.map_or(0, Bearer::bits), outcome, padding: 0 }
    }
}

calls! {
    /// Ties an entity to a thing. The result says whether the thing was made, was found, or has
    /// been removed.
    ///
    /// Conatus takes the thing that has the entity's key or one of its former keys. Failing that,
    /// it takes what the scenario placed or spawned under the entity's name. Failing that, it makes
    /// a new thing. If the entity already has a thing, that is only attached again.
    #[c = "entity_join"]
    fn join(&mut World, entity: u64, options: &NewEntity) -> change: EntityChange;

    /// Makes the world forget an entity. Nothing happens if the entity is not known.
    ///
    /// Set `lives_on` if the entity's level is only being unloaded: its thing is then detached, and
    /// stays in the world. Otherwise the thing is removed.
    #[c = "entity_leave"]
    fn leave(&mut World, entity: u64, lives_on: bool);

    /// Gets the thing that an entity stands for, or null.
    #[c = "entity_get_thing"]
    fn thing_of(&World, entity: u64) -> thing: Thing = world.thing_of(entity).map_or(0, crate::Bearer::bits);

    /// Gets the entity that stands for a thing, or zero.
    #[c = "thing_get_entity"]
    fn entity_of(&World, thing: Thing) -> entity: u64
        = crate::Bearer::recognize(thing).and_then(|it| world.entity_of(it)).unwrap_or(0);

    /// Gets the reason why an entity could not join again. The text is empty if it was not refused.
    #[c = "entity_get_refusal"]
    fn entity_refusal(&World, entity: u64) -> String = world.entity_refusal(entity);

    /// Works out what has happened to the entities since the last call. Read the results with
    /// conatus_world_get_entity_changes.
    ///
    /// Call it in every frame, and after conatus_world_rejoin or conatus_world_reload.
    #[c = "world_update_entities"]
    fn update_entities(&mut World) = _ = world.update_entities();

    /// Lists the changes that the last conatus_world_update_entities found.
    #[c = "world_get_entity_changes"]
    fn entity_changes(&World) -> changes: [EntityChange] = world.entity_changes().iter().copied();
}

/// Moves all entities from the `former` world to one that has just been loaded or created, and
/// ties each to its thing there. Call it after loading a save, before you destroy the former
/// world.
///
/// The next conatus_world_update_entities tells you what happened to each entity. A thing that
/// has a key but is left with no entity is detached, so that no agent waits for a body that
/// does not exist.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_world_rejoin(
    world: conatus_world,
    former: conatus_world,
) -> conatus_status {
    // One lock at a time, so that no two calls can wait for each other.
    guard(|| {
        let (world, former) = (WORLDS.get(world)?, WORLDS.get(former)?);
        world.enter(|it| Ok(it.live()?.check_can_rejoin()?))?;
        let entities = former.enter(|it| Ok(it.live()?.take_entities()))?;
        world.enter(|it| Ok(it.live()?.rejoin(entities)?))
    })
}
