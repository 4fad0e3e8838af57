//! Tells the world where its observers are.

use godot::prelude::*;

use crate::host::ConatusWorld;
use crate::nodes::{ConatusObserver, OBSERVERS};

impl ConatusWorld {
    /// An observer that is set up wrongly is warned of, and does not stop time.
    pub(super) fn observe(this: &Gd<Self>) {
        let Some(tree) = this.get_tree_or_null() else { return };
        let all = tree.get_nodes_in_group(OBSERVERS);
        let own = all.iter_shared().filter(|node| Self::nearest_to(node).as_ref() == Some(this));
        let own = own.filter_map(|node| node.try_cast::<ConatusObserver>().ok());
        let mut this = this.clone();
        let mut world = this.bind_mut();
        let Ok(s) = world.session() else { return };
        let mut observers = Vec::new();
        for node in own.filter(|node| node.bind().enabled) {
            match node.bind().read(s) {
                Ok(observer) => observers.push(observer),
                Err(error) => s.warn_once(format!("{}: {error}", node.get_path())),
            }
        }
        s.set_observers(observers.clone());
        if !observers.is_empty()
            && let Err(error) = s.world.observe(&observers)
        {
            s.warn_once(error.to_string());
        }
    }
}
