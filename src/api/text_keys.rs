//! Keys that are made from text, for every sort of thing that a level holds.

use super::input::Input;
use super::{World, check};
use crate::error::{Error, Result};
use crate::state::{Bearer, Key, Party, TextKey};

impl World {
    /// Gives a thing the key of a text, in place of any that it had. Saves keep the text.
    ///
    /// Links to its former key follow it. `is_placed` is for what a level would make again each time
    /// that it loads: once that is removed, [`was_removed`](Self::was_removed) says so for good.
    pub fn set_text_key(&mut self, bearer: Bearer, text: &str, is_placed: bool) -> Result<()> {
        let former = self.key_of(bearer)?;
        check::key(text)?;
        if self.find_by_text(text).is_some_and(|other| other != bearer) {
            return Err(Error::invalid(format!(
                "something else already bears the key `{text}`; give each thing a key of its \
                 own"
            )));
        }
        if self.is_held(bearer) {
            // Its former key may have been that of a numbered copy.
            self.entities.copies_held.clear();
        }
        let keys = &self.engine.state.text_keys;
        let placement = keys.text_of(bearer).and_then(|text| keys.get(text)?.placement);
        let (mut edit, key) = (self.engine.edit(), Key::from_text(text));
        if let Some(party) = bearer.party().filter(|_| former != Some(key)) {
            edit.give_key(party, key);
            former.into_iter().for_each(|former| edit.redirect_links(former, key));
        }
        edit.keep_key_text(text, TextKey { bearer, is_placed, placement });
        self.took(|| Input::SetTextKey(bearer, text.into(), is_placed));
        Ok(())
    }

    pub(super) fn key_of(&self, bearer: Bearer) -> Result<Option<Key>> {
        match bearer {
            Bearer::Agent(it) => Ok(self.agent(it)?.key),
            Bearer::Object(it) => Ok(self.object(it)?.key),
            Bearer::Danger(it) => self.danger(it).and(Ok(None)),
            Bearer::Portal(it) => self.portal(it).and(Ok(None)),
        }
    }

    /// What bears the key of a text.
    pub fn find_by_text(&self, text: &str) -> Option<Bearer> {
        match self.find(Key::from_text(text)) {
            Some(Party::Agent(it)) => Some(Bearer::Agent(it)),
            Some(Party::Object(it)) => Some(Bearer::Object(it)),
            _ => {
                let bearer = self.engine.state.text_keys.get(text)?.bearer;
                (bearer.party().is_none() && self.engine.state.has(bearer)).then_some(bearer)
            }
        }
    }

    /// The text of a thing's key; empty if it was given none.
    pub fn key_text(&self, bearer: Bearer) -> Result<&str> {
        let (key, text) = (self.key_of(bearer)?, self.engine.state.text_keys.text_of(bearer));
        Ok(text
            .filter(|text| key.is_none_or(|key| key == Key::from_text(text)))
            .unwrap_or_default())
    }

    /// Whether the placed thing that bore this key has been removed, so that its level should leave it out.
    pub fn was_removed(&self, text: &str) -> bool {
        self.engine
            .state
            .text_keys
            .get(text)
            .is_some_and(|key| key.is_placed && !self.engine.state.has(key.bearer))
            && self.find_by_text(text).is_none()
    }
}
