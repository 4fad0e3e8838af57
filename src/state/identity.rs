//! What the game calls an agent.

use serde::{Serialize, Serializer};

use super::Key;

/// A name and a key. Most of a crowd has neither, and so pays for one pointer.
pub(crate) struct Identity(Option<Box<(Box<str>, Option<Key>)>>);

impl Identity {
    pub fn new(name: &str, key: Option<Key>) -> Self {
        Self((!name.is_empty() || key.is_some()).then(|| Box::new((name.into(), key))))
    }

    #[inline]
    pub fn name(&self) -> &str {
        self.0.as_ref().map_or("", |pair| &pair.0)
    }

    #[inline]
    pub fn key(&self) -> Option<Key> {
        self.0.as_ref()?.1
    }

    /// Returns the previous key.
    pub fn replace_key(&mut self, key: Key) -> Option<Key> {
        self.0.get_or_insert_default().1.replace(key)
    }

    pub fn bytes(&self) -> usize {
        self.0.as_deref().map_or(0, |pair| size_of_val(pair) + pair.0.len())
    }
}

impl Serialize for Identity {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        (self.name(), self.key()).serialize(to)
    }
}
