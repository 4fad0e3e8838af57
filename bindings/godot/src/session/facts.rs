//! Facts, as scripts pass them and get them back.

use conatus::{Fact, FactId, Term, WordId};
use godot::prelude::*;

use super::names::Form;
use super::{Session, Thing};
use crate::values::{CallResult, unless_freed};

/// Something that is true, believed or wanted: one of the scenario's `[facts]` with its blanks
/// filled in.
///
/// A method that takes a fact accepts one of these, or text such as `"tickets are sold at kiosk"`,
/// or an array of a sentence and the values for its blanks, such as
/// `["?goods are sold at ?shop", "tickets", $Kiosk]`. Use an array to put in a node that the
/// scenario does not name.
#[derive(GodotClass)]
#[class(no_init)]
pub struct ConatusFact {
    /// The fact in words, such as `tickets are sold at kiosk`.
    #[var(no_set)]
    text: GString,
    /// The sentence as the scenario lists it, such as `?goods are sold at ?shop`.
    #[var(no_set)]
    sentence: GString,
    /// The value of each blank: a word or a node, or null for a thing that has been removed.
    #[var(get, no_set)]
    terms: VarArray,
    /// A belief in something that is gone can still be handed back, to be forgotten.
    blanks: Vec<Blank>,
}

/// A word is kept by name, so that the fact outlasts a reload.
enum Blank {
    Word(GString),
    Thing(Term),
}

#[godot_api]
impl IRefCounted for ConatusFact {
    fn to_string(&self) -> GString {
        self.text.clone()
    }
}

#[godot_api]
impl ConatusFact {
    /// Returns [member terms], with null for each node that has been freed.
    #[func]
    fn get_terms(&self) -> VarArray {
        self.terms.iter_shared().map(|term| unless_freed(&term)).collect()
    }
}

impl Session {
    /// What is meant by text, by an array of a sentence and its terms, or by a `ConatusFact`.
    pub fn fact(&self, value: &Variant) -> CallResult<Fact> {
        if matches!(value.get_type(), VariantType::STRING | VariantType::STRING_NAME) {
            return Ok(self.world.read_fact(&value.to_string())?);
        } else if let Ok(fact) = unless_freed(value).try_to::<Gd<ConatusFact>>() {
            let term = |blank: &Blank| match blank {
                Blank::Word(word) => self.id::<WordId>(word).map(Term::from),
                Blank::Thing(term) => Ok(*term),
            };
            return self.filled(&fact.bind().sentence, fact.bind().blanks.iter().map(term));
        }
        let parts = value.try_to::<AnyArray>().ok().filter(|parts| !parts.is_empty());
        let wanted = "text, a ConatusFact, or an array of a sentence and its terms";
        let parts = parts.ok_or_else(|| format!("`{value}` is not a fact: expected {wanted}"))?;
        let terms = (1..parts.len()).map(|at| self.term(&parts.at(at)));
        self.filled(&parts.at(0).stringify(), terms)
    }

    fn filled(
        &self,
        sentence: &GString,
        terms: impl ExactSizeIterator<Item = CallResult<Term>>,
    ) -> CallResult<Fact> {
        let mut fact = Fact::new(self.id::<FactId>(sentence)?, []);
        let (blanks, given) = (sentence.to_string().matches('?').count(), terms.len());
        if blanks != given {
            return Err(format!("`{sentence}` has {blanks} blanks, but got {given} terms").into());
        }
        for (blank, term) in fact.terms.iter_mut().zip(terms) {
            *blank = term?;
        }
        Ok(fact)
    }

    /// A word of the scenario, or else a thing.
    fn term(&self, value: &Variant) -> CallResult<Term> {
        if let Some(word) = self.word(value) {
            return Ok(word.into());
        }
        let unknown =
            |_| format!("`{value}` is not a word of the scenario or a thing in this world");
        match self.thing(value).map_err(unknown)? {
            Thing::Agent(it) => Ok(it.into()),
            Thing::Object(it) => Ok(it.into()),
            Thing::Danger(it) => Ok(it.into()),
            portal @ Thing::Portal(_) => Err(portal.is_not("an agent, an object or a danger")),
        }
    }

    pub fn word(&self, value: &Variant) -> Option<WordId> {
        let is_text = matches!(value.get_type(), VariantType::STRING | VariantType::STRING_NAME);
        is_text.then(|| self.id(&value.stringify()).ok())?
    }

    pub fn fact_value(&mut self, fact: Fact) -> Gd<ConatusFact> {
        self.fact_as(fact, Form::Node)
    }

    pub(super) fn fact_as(&mut self, fact: Fact, form: Form) -> Gd<ConatusFact> {
        let filled = fact.terms.into_iter().filter(|term| *term != Term::NONE);
        let blank =
            |term: Term| term.word().map_or(Blank::Thing(term), |it| Blank::Word(self.name(it)));
        let blanks = Vec::from_iter(filled.map(blank));
        let terms = blanks.iter().map(|blank| match blank {
            Blank::Word(word) => word.to_variant(),
            Blank::Thing(term) => self.thing_value(Thing::from_id(term.0.cast_signed()), form),
        });
        Gd::from_object(ConatusFact {
            terms: terms.collect(),
            text: GString::from(&self.world.describe_fact(fact).unwrap_or_default()),
            sentence: self.name(fact.id),
            blanks,
        })
    }
}
