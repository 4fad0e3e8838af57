//! Puts answers and barks into the words of the scenario's lines.

use super::World;
use super::input::Input;
use crate::error::{Error, Result};
use crate::geometry::Location;
use crate::handle::{AgentHandle, Handle};
use crate::ids::{Id, LineId, PromptId};
use crate::logic::{self, Fact, Term};
use crate::scenario::{Blank, Piece};
use crate::state::{Answer, Motive, Target};

impl World {
    /// An answer in the words of the line that fits it best.
    pub fn put_in_words(&self, answer: &Answer) -> Result<String> {
        self.checked_agent(answer.agent)?;
        answer.fact.map(|fact| self.checked_if(false, fact)).transpose()?;
        let (view, name) = (self.engine.view(), answer.kind.to_string());
        let prompt = self.scenario().find::<PromptId>(&name).ok();
        let fitting =
            Vec::from_iter(prompt.into_iter().flat_map(|it| view.fitting_texts(it, answer)));
        let best = fitting.iter().map(|it| (it.merit, it.line)).max().ok_or_else(|| {
            Error::not_found(format!("no line fits this answer; write one with `on = \"{name}\"`, or `include = \"english\"`"))
        })?;
        // Each agent has its own way of saying a thing, and keeps to it.
        let equals = Vec::from_iter(fitting.iter().filter(|it| (it.merit, it.line) == best));
        let chosen = equals[answer.agent.index() % equals.len()];
        Ok(self.filled(&view.tables.speech.lines[chosen.line].texts[chosen.text as usize], answer))
    }

    /// Has an agent bark the best of the lines for a prompt, about a target or `Nothing`.
    ///
    /// Gives nothing if all that fits has been said lately. A [`Happening::Said`](crate::Happening::Said)
    /// tells of it too.
    pub fn say(
        &mut self,
        agent: AgentHandle,
        prompt: PromptId,
        target: Target,
    ) -> Result<Option<String>> {
        self.checked_agent(agent)?;
        self.check_id(prompt)?;
        self.check_target(target)?;
        let said = self.engine.edit().bark(agent, prompt, target);
        let words = said.map(|(line, text)| self.said(agent, line, text, target)).transpose()?;
        self.took(|| Input::Say(agent, prompt, target));
        Ok(words)
    }

    /// The words of a bark, from the fields of its event.
    pub fn said(
        &self,
        agent: AgentHandle,
        line: LineId,
        text: u32,
        target: Target,
    ) -> Result<String> {
        let name = self.scenario().name_of(line)?;
        let pieces = self.scenario().tables().speech.lines[line].texts.get(text as usize);
        let pieces = pieces
            .ok_or_else(|| Error::invalid(format!("the line `{name}` has no text {text}")))?;
        Ok(self.filled(pieces, &self.engine.view().occasion_to_bark(agent, target)))
    }

    /// What fills a blank is never read again, so a name with braces in it stays as it is.
    fn filled(&self, pieces: &[Piece], answer: &Answer) -> String {
        let thing = |target: Target| self.term_in_words(Term::of(target));
        let word = |blank| match blank {
            Blank::Speaker => Some(thing(answer.agent.into())),
            Blank::Action => answer.action.map(|it| self.id_in_words(it)),
            Blank::Target => Some(thing(answer.target)),
            Blank::Need => answer.need.map(|it| self.id_in_words(it)),
            Blank::Purpose => match answer.motive? {
                Motive::Errand(it) => Some(self.id_in_words(it)),
                Motive::Role(it) => Some(self.id_in_words(it)),
                Motive::Plan(it) => Some(self.id_in_words(it)),
                Motive::Gathering(it) => Some(self.id_in_words(it)),
                _ => None,
            },
            Blank::Fact => answer.fact.map(|fact| self.fact_in_words(fact, answer.agent)),
            Blank::Time => answer.time.map(|time| self.labels().clock(time)),
            Blank::Place if answer.landmark != Target::Nothing => Some(thing(answer.landmark)),
            Blank::Place => answer.place.map(|place| self.place_in_words(place)),
            Blank::Source => answer.source.map(|it| thing(it.into())),
        };
        let piece = |piece: &Piece| match piece {
            Piece::Text(text) => text.clone(),
            Piece::Blank(blank) => word(*blank).unwrap_or_default(),
        };
        pieces.iter().map(piece).collect()
    }

    fn worded(&self, name: &str) -> Option<String> {
        self.scenario().tables().speech.wording.get(name).cloned()
    }

    fn id_in_words(&self, id: impl Id) -> String {
        self.worded(self.name(id)).unwrap_or_else(|| self.name(id).replace('_', " "))
    }

    /// A thing that has no name of its own goes by its kind.
    fn term_in_words(&self, term: Term) -> String {
        if let Some(word) = term.word() {
            return self.id_in_words(word);
        }
        let (name, kind) =
            (self.term_called(term), self.labels().kind_of(term.target()).map_or("", |it| it.1));
        let number = name.strip_prefix(kind).filter(|_| !kind.is_empty());
        let is_unnamed =
            number.is_some_and(|rest| rest.trim().chars().all(|it| it.is_ascii_digit()));
        match self.worded(&name) {
            None if is_unnamed && !matches!(term.target(), Target::Agent(_)) => {
                self.worded(kind).unwrap_or_else(|| kind.replace('_', " "))
            }
            worded => worded.unwrap_or(name),
        }
    }

    fn place_in_words(&self, place: Location) -> String {
        let mut zones = self.scenario().tables().zones.entries();
        let zone = zones.find(|(_, zone)| zone.contains(place)).map(|(id, _)| self.id_in_words(id));
        zone.unwrap_or_else(|| self.id_in_words(place.area))
    }

    fn fact_in_words(&self, fact: Fact, speaker: AgentHandle) -> String {
        let sentence = self.name(fact.id);
        let (blanks, wording) = (logic::blank_names(sentence), self.worded(sentence));
        let fill = |word: &str| {
            let rest = word.strip_prefix('?')?;
            let (name, signs) = rest.split_at(
                rest.find(|it: char| !it.is_alphanumeric() && it != '_').unwrap_or(rest.len()),
            );
            let at = blanks.iter().position(|blank| blank == name)?;
            let pronoun = (fact.terms[at] == speaker.into())
                .then(|| self.worded(if at == 0 { "I" } else { "me" }));
            Some(pronoun.flatten().unwrap_or_else(|| self.term_in_words(fact.terms[at])) + signs)
        };
        let words = wording.as_deref().unwrap_or(sentence).split(' ');
        Vec::from_iter(words.map(|word| fill(word).unwrap_or_else(|| word.to_owned()))).join(" ")
    }
}
