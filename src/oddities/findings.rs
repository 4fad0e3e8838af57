//! What has been found, with all the times that one thing went wrong for one agent as one entry.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};
use xxhash_rust::xxh3::xxh3_64;

use super::scene::{Scene, roughly};
use crate::handle::AgentHandle;
use crate::limits;
use crate::state::OddityKind;
use crate::time::GameTime;

/// Something wrong with a life, that a player would notice.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Oddity {
    /// What is wrong.
    pub kind: OddityKind,
    /// To whom it happens, who may since have been removed. None where it is the world's.
    pub agent: Option<AgentHandle>,
    /// The name of the need, action, plan or line of a schedule that it is about.
    pub about: String,
    /// How many times it has happened.
    pub count: u32,
    /// When it first happened, in game seconds since the world began.
    pub first: f64,
    /// When it was last seen.
    pub last: f64,
    /// The most game seconds that it has lasted at a time. Zero for what has no length.
    pub longest: f64,
    /// All of that in words, with the cause.
    pub text: String,
}

/// What one finding is of.
#[derive(Clone, Copy)]
pub(super) struct Topic<'a> {
    pub kind: OddityKind,
    pub agent: Option<AgentHandle>,
    pub about: &'a str,
}

pub(super) struct Words {
    /// Goes after the agent's name, as `is late for work` does.
    pub claim: String,
    pub cause: String,
}

pub(super) struct Finding {
    oddity: Oddity,
    who: String,
    words: Words,
    /// The length of the spell that the cause was taken from.
    explained: f64,
}

/// Names are hashed, and not ids, since a patch can change those.
type Key = (OddityKind, Option<AgentHandle>, u64);

#[derive(Default)]
pub(super) struct Findings {
    all: IndexMap<Key, Finding, FxBuildHasher>,
    /// How many agents have a finding of their own, for each kind and name.
    named: FxHashMap<(OddityKind, u64), usize>,
}

impl Findings {
    fn key(&self, Topic { kind, agent, about }: Topic<'_>) -> Key {
        let own = (kind, agent, xxh3_64(about.as_bytes()));
        let is_full = self.named.get(&(kind, own.2)) >= Some(&limits::ODDITIES_ALIKE);
        if is_full && !self.all.contains_key(&own) { (kind, None, own.2) } else { own }
    }

    pub fn has(&self, topic: Topic<'_>) -> bool {
        self.all.contains_key(&self.key(topic))
    }

    /// Counts `times` more, which began at `since`. The words are those of the first time.
    pub fn count(
        &mut self,
        scene: Scene<'_>,
        topic: Topic<'_>,
        (times, since): (u32, GameTime),
        words: impl FnOnce() -> Words,
    ) {
        let key @ (kind, agent, about) = self.key(topic);
        let finding = self.all.entry(key).or_insert_with(|| {
            *self.named.entry((kind, about)).or_default() += 1;
            let mut finding = Finding::new(scene, Topic { agent, ..topic }, since, words());
            if agent != topic.agent {
                finding.who = "Each of several more agents".into();
            }
            finding
        });
        finding.oddity.count = finding.oddity.count.saturating_add(times);
        finding.oddity.last = scene.view.now();
    }

    /// What was last counted has now lasted from `since`.
    pub fn prolong(&mut self, scene: Scene<'_>, topic: Topic<'_>, since: GameTime) {
        let key = self.key(topic);
        if let Some(finding) = self.all.get_mut(&key) {
            finding.oddity.last = scene.view.now();
            finding.oddity.longest = finding.oddity.longest.max(scene.view.now() - since);
        }
    }

    /// A much longer spell tells more than the first did, so its cause takes the first one's place.
    pub fn reconsider(
        &mut self,
        topic: Topic<'_>,
        length: f64,
        cause: impl FnOnce() -> Option<String>,
    ) {
        let key = self.key(topic);
        let Some(finding) = self.all.get_mut(&key) else { return };
        if finding.oddity.count == 1 {
            finding.explained = length;
        } else if length > 2.0 * finding.explained
            && let Some(cause) = cause()
        {
            (finding.words.cause, finding.explained) = (cause, length);
        }
    }

    pub fn oddities(&self, scene: Scene<'_>) -> impl Iterator<Item = Oddity> {
        self.all.values().map(move |finding| finding.oddity(scene))
    }
}

impl Finding {
    fn new(scene: Scene<'_>, topic: Topic<'_>, first: GameTime, words: Words) -> Self {
        let Topic { kind, agent, about } = topic;
        let (about, text) = (about.to_owned(), String::new());
        let oddity =
            Oddity { kind, agent, about, count: 0, first, last: first, longest: 0.0, text };
        let who = agent.map(|agent| scene.labels.of(agent)).unwrap_or_default();
        Self { oddity, who, words, explained: 0.0 }
    }

    /// One that has been so from `since` until now.
    pub fn standing(scene: Scene<'_>, topic: Topic<'_>, since: GameTime, words: Words) -> Self {
        let mut finding = Self::new(scene, topic, since, words);
        (finding.oddity.count, finding.oddity.last) = (1, scene.view.now());
        finding.oddity.longest = scene.view.now() - since;
        finding
    }

    pub fn oddity(&self, scene: Scene<'_>) -> Oddity {
        let Self { oddity, who, words: Words { claim, cause }, .. } = self;
        let (first, length) = (scene.labels.moment(oddity.first), roughly(oddity.longest));
        let when = match (oddity.count, oddity.longest > 0.0) {
            (1, false) => format!("on {first}"),
            (1, true) => format!("for {length} from {first}"),
            (count, false) => format!("{count} times from {first}"),
            (count, true) => format!("{count} times from {first}, for up to {length}"),
        };
        let text = format!("{who} {claim} ({when}). Cause: {cause}.").trim_start().to_owned();
        Oddity { text, ..oddity.clone() }
    }
}
