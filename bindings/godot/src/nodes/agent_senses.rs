//! What an agent has noticed and remembers, and what it says.

use conatus::{Answer, ContactInfo, MemoryInfo, Question};
use godot::prelude::*;

use super::agent_control::aim;
use crate::classes::ConatusAgent;
use crate::session::Session;
use crate::values::{CallResult, record, word, word_if_any};

#[godot_api(secondary)]
impl ConatusAgent {
    /// Returns the agents that this one watches for and has seen or heard at some time. Each is a
    /// dictionary with the `other` agent, the `awareness` as in [signal awareness_changed], and a
    /// `level` from 0 to 1 for a detection meter. `position`, `area` and `time` (in game seconds)
    /// say where and when the other was last seen or heard.
    #[func]
    fn get_contacts(&self) -> Array<VarDictionary> {
        self.ask(|s, me| {
            let contacts = Vec::from_iter(s.world.contacts(me)?);
            let entry = |it: ContactInfo| {
                record! {
                    other: s.agent_node(Some(it.other)),
                    awareness: word(it.awareness),
                    level: it.level,
                    position: s.space.point(it.place.position),
                    area: s.name(it.place.area),
                    time: it.time,
                }
            };
            Ok(contacts.into_iter().map(entry).collect())
        })
    }

    /// Returns all the agent's memories in the order in which it gained them, even those that it
    /// would not tell. Each is a dictionary with the `fact`; its `time` in game seconds, `position`
    /// and `area`; `sure` and `strength`, from 0 to 1; the `source` who told it, or null;
    /// `is_doubted` and `is_lie`.
    #[func]
    fn get_memories(&self) -> Array<VarDictionary> {
        self.ask(|s, me| {
            let memories = Vec::from_iter(s.world.memories(me)?);
            let entry = |it: MemoryInfo| {
                record! {
                    fact: s.fact_value(it.fact),
                    time: it.time,
                    position: s.space.point(it.place.position),
                    area: s.name(it.place.area),
                    sure: it.sure,
                    strength: it.strength,
                    source: s.agent_node(it.source),
                    is_doubted: it.is_doubted,
                    is_lie: it.is_lie,
                }
            };
            Ok(memories.into_iter().map(entry).collect())
        })
    }

    /// Asks the agent a question, for a dialogue. Returns at least one answer, the most important
    /// first. Asking changes nothing. The `question` is one of these:
    ///
    /// - `doing`: what are you doing? `about` is null.
    /// - `whereabouts`: where were you? `about` is a game time, as from
    ///   [method ConatusWorld.get_last_time_at].
    /// - `memory`: what do you know of this? `about` is an agent or an object, or null for any
    ///   news.
    /// - `source`: who told you? `about` is a fact.
    /// - `way`: where can I find this? `about` is the name of a stock, an action, or a kind or tag
    ///   of object.
    ///
    /// Each answer is a dictionary. Its `words` are the text to show, and are empty if none of the
    /// scenario's lines fits. Its `kind` is `unknown` if the agent has nothing to say. It also has
    /// `action`, `target`, `motive`, `asker`, `need`, `fact`, `time`, `position`, `area`,
    /// `landmark`, `source` and `sure`, which are null or empty where they do not apply.
    #[func(rename = ask)]
    fn ask_question(&self, question: GString, about: Variant) -> Array<VarDictionary> {
        self.ask(|s, me| {
            let name = about.to_string();
            let question = match question.to_string().as_str() {
                "doing" => Question::Doing,
                "whereabouts" => Question::Whereabouts(
                    about
                        .try_to_relaxed()
                        .map_err(|_| format!("`{name}` is not a game time in seconds"))?,
                ),
                "memory" => Question::About(aim(s, me, &about)?),
                "source" => Question::WhoTold(s.fact(&about)?),
                "way" => Question::WhereIs(&name),
                other => return no_such_question(other),
            };
            let answers = s.world.ask(me, question)?;
            Ok(answers.iter().map(|answer| fields_of(s, answer)).collect())
        })
    }

    /// Makes the agent say the best of the scenario's lines for a prompt (a bark), about a target
    /// or null. Returns the words, and [signal said] follows. The words are empty if every line
    /// that fits has been said lately.
    #[func]
    fn say(&self, prompt: GString, target: Variant) -> GString {
        self.ask(|s, me| {
            let words = s.world.say(me, s.id(&prompt)?, aim(s, me, &target)?)?;
            Ok(GString::from(&words.unwrap_or_default()))
        })
    }
}

fn no_such_question<T>(word: &str) -> CallResult<T> {
    Err(format!("the question `{word}` is not one of: doing, whereabouts, memory, source, way")
        .into())
}

fn fields_of(s: &mut Session, answer: &Answer) -> VarDictionary {
    record! {
        words: s.world.put_in_words(answer).unwrap_or_default(),
        kind: word(answer.kind),
        action: s.name_if_any(answer.action),
        target: s.target_value(answer.target),
        motive: word_if_any(answer.motive),
        asker: answer.motive.map(|it| s.asker(it)).unwrap_or_default(),
        need: s.name_if_any(answer.need),
        fact: answer.fact.map(|it| s.fact_value(it)),
        time: answer.time.map(|it| it.to_variant()).unwrap_or_default(),
        position: answer.place.map(|it| s.space.point(it.position)).unwrap_or_default(),
        area: s.name_if_any(answer.place.map(|it| it.area)),
        landmark: s.target_value(answer.landmark),
        source: s.agent_node(answer.source),
        sure: answer.sure,
    }
}
