//! The texts that keys were made from.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::handle::{AgentHandle, DangerHandle, Handle, ObjectHandle, PortalHandle};

/// Anything that can bear a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Bearer {
    /// An agent.
    Agent(AgentHandle),
    /// An object.
    Object(ObjectHandle),
    /// A danger.
    Danger(DangerHandle),
    /// A portal.
    Portal(PortalHandle),
}

impl Bearer {
    /// The bits of its handle.
    pub fn bits(self) -> u64 {
        match self {
            Self::Agent(it) => it.bits(),
            Self::Object(it) => it.bits(),
            Self::Danger(it) => it.bits(),
            Self::Portal(it) => it.bits(),
        }
    }

    /// None for the bits of any other sort of handle.
    pub fn recognize(bits: u64) -> Option<Self> {
        (Handle::recognize(bits).map(Self::Agent))
            .or(Handle::recognize(bits).map(Self::Object))
            .or(Handle::recognize(bits).map(Self::Danger))
            .or(Handle::recognize(bits).map(Self::Portal))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct TextKey {
    /// It may be gone.
    pub bearer: Bearer,
    /// The key is kept once its bearer is gone.
    pub is_placed: bool,
}

#[derive(Default)]
pub(crate) struct TextKeys {
    by_text: BTreeMap<Box<str>, TextKey>,
    by_bearer: FxHashMap<Bearer, Box<str>>,
    /// How many were left by the last sweep for those that are gone.
    swept_to: usize,
}

impl TextKeys {
    pub fn get(&self, text: &str) -> Option<TextKey> {
        self.by_text.get(text).copied()
    }

    pub fn text_of(&self, bearer: Bearer) -> Option<&str> {
        self.by_bearer.get(&bearer).map(|text| &**text)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, TextKey)> {
        self.by_text.iter().map(|(text, key)| (&**text, *key))
    }

    pub fn insert(&mut self, text: &str, key: TextKey) {
        self.remove(key.bearer);
        if let Some(earlier) = self.by_text.insert(text.into(), key) {
            self.by_bearer.remove(&earlier.bearer);
        }
        self.by_bearer.insert(key.bearer, text.into());
    }

    pub fn remove(&mut self, bearer: Bearer) {
        self.by_bearer.remove(&bearer).and_then(|text| self.by_text.remove(&text));
    }

    /// Drops the keys of what is gone, each time that their number has doubled.
    pub fn sweep(&mut self, exists: impl Fn(Bearer) -> bool) {
        if self.by_text.len() > 2 * self.swept_to + 64 {
            self.by_text.retain(|_, key| key.is_placed || exists(key.bearer));
            self.by_bearer.retain(|_, text| self.by_text.contains_key(text));
            self.swept_to = self.by_text.len();
        }
    }
}
