//! Lists that hold little memory to spare, since a world has a million of some of them.

use std::ops::{Deref, DerefMut};

use serde::Serialize;
use thin_vec::ThinVec;

/// How many places to add to a list that lacks room for `more`. Doubling would leave up to half of
/// them empty; an eighth leaves few, and still takes constant time for each item.
fn growth(len: usize, more: usize) -> usize {
    more.max(len / 8)
}

/// Makes room for `more` items in a vector that has one for each agent or object.
#[inline]
pub(crate) fn make_room<T>(items: &mut Vec<T>, more: usize) {
    if items.capacity() - items.len() < more {
        items.reserve_exact(growth(items.len(), more));
    }
}

/// The heap that a vector holds, without what its items point to.
pub(crate) fn bytes_of<T>(items: &Vec<T>) -> usize {
    items.capacity() * size_of::<T>()
}

/// A list that is mostly empty or short. It is one pointer wide, and starts with room for one item.
/// It keeps its room when emptied, so that a steady tick allocates nothing.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct List<T>(ThinVec<T>);

impl<T> List<T> {
    pub const fn new() -> Self {
        Self(ThinVec::new())
    }

    pub fn push(&mut self, item: T) {
        self.make_room(1);
        self.0.push(item);
    }

    pub fn insert(&mut self, at: usize, item: T) {
        self.make_room(1);
        self.0.insert(at, item);
    }

    pub fn insert_all(&mut self, at: usize, items: impl ExactSizeIterator<Item = T>) {
        let count = items.len();
        self.make_room(count);
        self.0.extend(items);
        self.0[at..].rotate_right(count);
    }

    fn make_room(&mut self, more: usize) {
        if self.0.capacity() - self.0.len() < more {
            self.0.reserve_exact(growth(self.0.len(), more));
        }
    }

    /// The heap that it holds, without what its items point to. Its length and room are there too.
    pub fn bytes(&self) -> usize {
        match self.0.capacity() {
            0 => 0,
            room => size_of::<[usize; 2]>() + room * size_of::<T>(),
        }
    }
}

impl<T> Default for List<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T> Deref for List<T> {
    type Target = ThinVec<T>;
    #[inline]
    fn deref(&self) -> &ThinVec<T> {
        &self.0
    }
}

impl<T> DerefMut for List<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut ThinVec<T> {
        &mut self.0
    }
}

impl<T> FromIterator<T> for List<T> {
    fn from_iter<Items: IntoIterator<Item = T>>(items: Items) -> Self {
        let mut list = Self::new();
        items.into_iter().for_each(|item| list.push(item));
        list
    }
}

impl<'a, T> IntoIterator for &'a List<T> {
    type Item = &'a T;
    type IntoIter = std::slice::Iter<'a, T>;
    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}

impl<'a, T> IntoIterator for &'a mut List<T> {
    type Item = &'a mut T;
    type IntoIter = std::slice::IterMut<'a, T>;
    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.0.iter_mut()
    }
}

/// A buffer that is filled and cleared in every beat, and does not keep the room of a past burst.
pub(crate) struct Scratch<T> {
    items: Vec<T>,
    /// The most that it has been cleared of since it was last trimmed.
    peak: usize,
}

impl<T> Scratch<T> {
    /// Room for so few is always kept, so that a small world never allocates again.
    const LEAST: usize = 32;

    #[inline]
    pub fn push(&mut self, item: T) {
        self.items.push(item);
    }

    #[inline]
    pub fn clear(&mut self) {
        self.peak = self.peak.max(self.items.len());
        self.items.clear();
    }

    /// Shrinks only if far too large, and leaves a margin, so that a load may waver.
    pub fn trim(&mut self) {
        let needed = std::mem::take(&mut self.peak).max(Self::LEAST);
        if self.items.capacity() > 4 * needed {
            self.items.shrink_to(2 * needed);
        }
    }
}

impl<T> Default for Scratch<T> {
    fn default() -> Self {
        Self { items: Vec::with_capacity(Self::LEAST), peak: 0 }
    }
}

impl<T> Deref for Scratch<T> {
    type Target = Vec<T>;
    #[inline]
    fn deref(&self) -> &Vec<T> {
        &self.items
    }
}

impl<T> DerefMut for Scratch<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Vec<T> {
        &mut self.items
    }
}
