//! Short lists that serve as maps and sets.

use crate::lists::List;

/// Reads a short list of pairs as a map.
#[inline]
pub(crate) fn lookup<K: PartialEq, V: Copy>(pairs: &[(K, V)], key: K) -> Option<V> {
    pairs.iter().find(|pair| pair.0 == key).map(|pair| pair.1)
}

/// Sets a key's value in a short list of pairs.
pub(crate) fn assign<K: PartialEq, V>(pairs: &mut List<(K, V)>, key: K, value: V) {
    match pairs.iter_mut().find(|pair| pair.0 == key) {
        Some(pair) => pair.1 = value,
        None => pairs.push((key, value)),
    }
}

/// Adds the item to a short list that serves as a set, or removes it.
pub(crate) fn include<T: PartialEq>(set: &mut List<T>, item: T, included: bool) {
    if !included {
        set.retain(|listed| *listed != item);
    } else if !set.contains(&item) {
        set.push(item);
    }
}
