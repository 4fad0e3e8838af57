//! Giving a thing a key that is made from text.

use super::WorldMut;
use crate::state::{Key, Link, TextKey};

impl WorldMut<'_> {
    pub fn keep_key_text(&mut self, text: &str, key: TextKey) {
        let mut keys = std::mem::take(&mut self.state.text_keys);
        keys.sweep(|bearer| self.state.has(bearer));
        keys.insert(text, key);
        self.state.text_keys = keys;
    }

    /// Has the links that lead to one key lead to another.
    pub fn redirect_links(&mut self, from: Key, to: Key) {
        if from == to || !self.state.directory.links.contains_key(&Link::ByKey(from)) {
            return;
        }
        let links = self.state.agents.iter().flat_map(|(handle, agent)| {
            let own = agent.extras().links.iter().filter(|link| link.1 == Link::ByKey(from));
            own.map(move |link| (handle, link.0))
        });
        for (agent, link) in Vec::from_iter(links) {
            self.put_link(agent, link, Some(Link::ByKey(to)));
        }
    }
}
