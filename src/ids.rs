//! Ids: what the names of a scenario become at load.

use std::fmt;
use std::marker::PhantomData;
use std::ops::{Deref, Index, IndexMut};

use serde::{Deserialize, Serialize};

/// The id of something that a scenario names. Ids count from zero, in the order of definition.
pub trait Id: Copy + Eq {
    /// Which names this id stands for.
    const CATEGORY: Category;
    /// The id with this number.
    fn new(index: u32) -> Self;
    /// This id's number.
    fn index(self) -> u32;
}

macro_rules! ids {
    ($($(#[$doc:meta])* $category:ident $id:ident $word:literal;)*) => {
        /// A family of names in a scenario.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Category { $($(#[$doc])* $category,)* }

        impl Category {
            /// Every category. New ones are added at the end, since saves count on the order.
            pub const ALL: &[Self] = &[$(Self::$category,)*];

            /// What messages call one of them.
            pub fn word(self) -> &'static str {
                match self { $(Self::$category => $word,)* }
            }
        }

        $(
            $(#[$doc])*
            #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
            #[derive(Serialize, Deserialize)]
            pub struct $id(u32);

            impl Id for $id {
                const CATEGORY: Category = Category::$category;
                fn new(index: u32) -> Self { Self(index) }
                fn index(self) -> u32 { self.0 }
            }

            impl Position for $id {
                fn at(position: usize) -> Self { Self(position as u32) }
                fn position(self) -> usize { self.0 as usize }
            }
        )*
    };
}

ids! {
    /// A need, such as hunger.
    Need NeedId "need";
    /// An action, such as eating.
    Action ActionId "action";
    /// A kind of object.
    ObjectKind ObjectKindId "object";
    /// A kind of agent.
    Character CharacterId "character";
    /// A kind of danger.
    DangerKind DangerKindId "danger";
    /// A trait or sensor value of each agent, or a number that the whole world shares.
    Number NumberId "number";
    /// Something that objects, agents and groups hold an amount of.
    Stock StockId "stock";
    /// A number that belongs to a single object.
    Property PropertyId "property";
    /// A floor, interior or map cell. The default is the first.
    Area AreaId "area";
    /// A named part of an area.
    Zone ZoneId "zone";
    /// A kind of portal.
    PortalKind PortalKindId "portal";
    /// A household, faction or staff.
    Group GroupId "group";
    /// A named tie from an agent to something, such as its home.
    Link LinkId "link";
    /// A label on a kind of object or agent.
    Tag TagId "tag";
    /// The name of a slot, such as the cashier's.
    Slot SlotId "slot";
    /// Something for the host to play on the way to an action, such as opening a door.
    Step StepId "step";
    /// Where to be and which role to take, through the week.
    Schedule ScheduleId "schedule";
    /// A way to behave that is put on and taken off again.
    Role RoleId "role";
    /// An emotion or a mood.
    Emotion EmotionId "emotion";
    /// Something that one agent feels for another, such as liking.
    Relationship RelationshipId "relationship";
    /// A sentence that can be believed, wanted or true.
    Fact FactId "fact";
    /// A name that can fill a blank of a fact.
    Word WordId "word";
    /// What to do, and when.
    Plan PlanId "plan";
    /// A set of plans that a character or a role has.
    Family FamilyId "family";
    /// Something that happens at a time, on a condition, or when it is sent.
    Event EventId "event";
    /// Something to achieve on the way to an action.
    Task TaskId "task";
    /// One way to do a task.
    Method MethodId "method";
    /// A space in which a sequence of moves is learnt.
    Policy PolicyId "policy";
    /// A response curve, which formulas call by its name.
    Curve CurveId "curve";
    /// Something that several agents do together, such as a dinner or a wedding.
    GatheringKind GatheringKindId "gathering";
    /// A part in a gathering, such as the bride's.
    Part PartId "part";
    /// A stage of a gathering, such as the vows.
    Stage StageId "stage";
    /// Something to say, in one or more ways.
    Line LineId "line";
    /// What calls for a line: a kind of answer, or a bark's own name.
    Prompt PromptId "prompt";
}

impl fmt::Display for Category {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.word())
    }
}

/// A typed position in a [`Table`].
pub(crate) trait Position: Copy {
    fn at(position: usize) -> Self;
    fn position(self) -> usize;
}

/// A list that only its own kind of id can index.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Table<I, T>(Vec<T>, #[serde(skip)] PhantomData<I>);

impl<I: Position, T> Table<I, T> {
    pub fn push(&mut self, item: T) -> I {
        self.0.push(item);
        I::at(self.0.len() - 1)
    }

    pub fn pop(&mut self) -> Option<T> {
        self.0.pop()
    }

    pub fn ids(&self) -> impl Iterator<Item = I> + use<I, T> {
        (0..self.0.len()).map(I::at)
    }

    pub fn entries(&self) -> impl Iterator<Item = (I, &T)> {
        self.ids().zip(&self.0)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.0.iter_mut()
    }
}

impl<I, T> Default for Table<I, T> {
    fn default() -> Self {
        Self(Vec::new(), PhantomData)
    }
}

impl<I, T> FromIterator<T> for Table<I, T> {
    fn from_iter<Items: IntoIterator<Item = T>>(items: Items) -> Self {
        Self(Vec::from_iter(items), PhantomData)
    }
}

impl<I, T> Deref for Table<I, T> {
    type Target = [T];
    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<I: Position, T> Index<I> for Table<I, T> {
    type Output = T;
    #[inline]
    fn index(&self, id: I) -> &T {
        &self.0[id.position()]
    }
}

impl<I: Position, T> IndexMut<I> for Table<I, T> {
    #[inline]
    fn index_mut(&mut self, id: I) -> &mut T {
        &mut self.0[id.position()]
    }
}
