//! Reads the effects that make, remove and relate things, post jobs, start gatherings and call out.

use super::error::ParseError;
use super::parser::{ParseResult, Parser};
use super::tokens::Token;
use super::{Effect, Formula, Goods, Kind, Referent, Relation, Site, Subject};
use crate::ids::{Category, LinkId};

pub(super) const WORLD_VERBS: [&str; 14] = [
    "remove", "place", "spawn", "turn", "drop", "post", "start", "cancel", "join", "leave",
    "become", "stop", "alert", "say",
];

const NOTHING: &[(&str, ())] = &[("nothing", ()), ("nobody", ()), ("none", ())];

impl Parser<'_> {
    /// One of these effects, if it comes next.
    pub(super) fn world_effect(&mut self) -> ParseResult<Option<Effect>> {
        if let Some(effect) = self.relation_set()? {
            return Ok(Some(effect));
        }
        // A number or a link may have a verb's name.
        if matches!(self.peek(1), Token::Sign(sign) if sign != "(") {
            return Ok(None);
        }
        Ok(Some(if self.take("remove") {
            Effect::Remove(self.known_subject()?)
        } else if self.take("place") {
            self.making(Self::thing_to_place)?
        } else if self.take("spawn") {
            self.making(|parser| parser.id("a character").map(Kind::Agent))?
        } else if self.take("turn") {
            let subject = self.known_subject()?;
            self.expect("into")?;
            self.skip_article();
            Effect::Turn(subject, self.id("a kind of object")?)
        } else if self.take("drop") {
            self.dropping()?
        } else if self.take("post") {
            self.posting()?
        } else if self.take("alert") {
            let tag = self.id("a kind or a tag")?;
            self.expect("to")?;
            Effect::Alert(tag, self.known_subject()?)
        } else if self.take("say") {
            let prompt = self.id("a name that one of the [lines] has as its `on`")?;
            let has_subject = self.take_any(&[("to", ()), ("about", ())]).is_some();
            Effect::Say(prompt, has_subject.then(|| self.known_subject()).transpose()?)
        } else if self.take("start") {
            self.skip_article();
            Effect::Start(self.id("a gathering")?, self.site()?.referent)
        } else if self.take("cancel") {
            self.cancelling()?
        } else {
            return self.membership_change();
        }))
    }

    fn known_subject(&mut self) -> ParseResult<Subject> {
        Ok(self.subject()?.unwrap_or(Subject::Target))
    }

    /// Unless it is the name itself.
    fn skip_article(&mut self) {
        if self.peek(1).is_name() && !["at", "near", "if"].iter().any(|word| self.sees(1, word)) {
            self.take_any(&[("a", ()), ("an", ())]);
        }
    }

    fn skip_word_job(&mut self) {
        if self.scope.names.index(Category::Action, "job").is_none() {
            self.take("job");
        }
    }

    fn making(&mut self, kind: fn(&mut Self) -> ParseResult<Kind>) -> ParseResult<Effect> {
        let count = self.quantity()?.unwrap_or(Formula::Constant(1.0));
        self.skip_article();
        let (kind, site) = (kind(self)?, self.site()?);
        let stays = self.take("for").then(|| self.seconds()).transpose()?;
        Ok(Effect::Make { kind, count, site, stays })
    }

    fn thing_to_place(&mut self) -> ParseResult<Kind> {
        let (name, names) = (self.name("a kind of object or of danger")?, self.scope.names);
        let text = &name.text;
        let message = match (names.find(text), names.find(text)) {
            (Some(object), None) => return Ok(Kind::Object(object)),
            (None, Some(danger)) => return Ok(Kind::Danger(danger)),
            (Some(_), Some(_)) => {
                format!("`{text}` is ambiguous: rename the object or the danger of that name")
            }
            _ if names.index(Category::Character, text).is_some() => {
                format!("`{text}` is a character, so write `spawn {text}`")
            }
            _ => names.unknown(&[Category::ObjectKind, Category::DangerKind], text),
        };
        Err(ParseError::new(name.span, message))
    }

    fn dropping(&mut self) -> ParseResult<Effect> {
        let amount = self.quantity()?;
        let mut of = self.scope.own;
        if self.sees(1, ".") {
            of = self.known_subject()?;
            self.expect(".")?;
        }
        let is_all = amount.is_none() && self.take("everything");
        let stock = if is_all { None } else { Some(self.id("a stock, or `everything`")?) };
        if self.take_any(&[("into", ()), ("as", ())]).is_none() {
            return Err(self.expected("`into` and a kind of object to hold the goods", &["into"]));
        }
        self.skip_article();
        let (goods, into) = (Goods { of, stock, amount }, self.id("a kind of object")?);
        let mut site = self.site()?;
        site.referent.get_or_insert(Referent::Subject(of));
        Ok(Effect::Drop { goods, into, site })
    }

    /// A name that is both an action's and a gathering's means the gathering, unless `job` comes first.
    fn cancelling(&mut self) -> ParseResult<Effect> {
        let is_gathering = |name| self.scope.names.index(Category::GatheringKind, name).is_some();
        if matches!(self.peek(0), Token::Word(name) | Token::Quoted(name) if is_gathering(name)) {
            return self.id("a gathering").map(Effect::CallOff);
        }
        self.skip_word_job();
        Ok(Effect::Cancel(self.id("an action")?, self.site()?.referent))
    }

    fn posting(&mut self) -> ParseResult<Effect> {
        self.skip_word_job();
        let (action, site) = (self.id("an action")?, self.site()?);
        let (mut priority, mut group) = (None, None);
        loop {
            if group.is_none() && self.take("for") {
                group = Some(self.id("a group")?);
            } else if priority.is_none() && self.take("with") {
                self.expect("priority")?;
                priority = Some(self.formula()?);
            } else {
                return Ok(Effect::Post { action, site, priority, group });
            }
        }
    }

    fn site(&mut self) -> ParseResult<Site> {
        let is_scattered = self.take_any(&[("at", false), ("in", false), ("near", true)]);
        let referent = is_scattered.map(|_| self.referent(false)).transpose()?;
        Ok(Site { referent, is_scattered: is_scattered == Some(true) })
    }

    /// The layout is read later, so any other name is checked then. It may have several words.
    fn referent(&mut self, is_party: bool) -> ParseResult<Referent> {
        if self.sees_subject() || self.sees(0, "it") || matches!(self.peek(0), Token::Variable(_)) {
            return self.known_subject().map(Referent::Subject);
        }
        let (mut name, names) = (self.name("a subject or a name")?.text, self.scope.names);
        loop {
            match *self.peek(0) {
                Token::Word(_) if !self.ends_at(0) && !self.sees(0, "with") => {
                    name = format!("{name} {}", self.name("a name")?.text);
                }
                Token::Number(number, _) => {
                    self.advance_over_number(number);
                    name = format!("{name} {number}");
                }
                _ => break,
            }
        }
        let known = match is_party {
            true => names.find(&name).map(Referent::Group),
            false => {
                names.find(&name).map(Referent::Zone).or(names.find(&name).map(Referent::Area))
            }
        };
        Ok(known.unwrap_or_else(|| Referent::Named(name.as_str().into(), names.find(&name))))
    }

    /// `home = target`, `it.owner = self` or `schedule = nights`, if one comes next.
    fn relation_set(&mut self) -> ParseResult<Option<Effect>> {
        let at = if self.sees(1, ".") { 2 } else { 0 };
        let link: Option<LinkId> = match self.peek(at) {
            Token::Word(name) | Token::Quoted(name) => self.scope.names.find(name),
            _ => None,
        };
        let is_owner = self.sees(at, "owner");
        let is_relation = is_owner || link.is_some() || self.sees(at, "schedule");
        if !is_relation || !self.sees(at + 1, "=") || self.sees_variable(at) {
            return Ok(None);
        }
        let mut subject = if is_owner { Subject::Target } else { self.scope.own };
        if at > 0 {
            subject = self.known_subject()?;
            self.expect(".")?;
        }
        self.name("a link")?;
        self.expect("=")?;
        let is_set = self.take_any(NOTHING).is_none();
        let relation = match link {
            _ if is_owner => Relation::Owner(is_set.then(|| self.referent(true)).transpose()?),
            Some(link) => Relation::Link(link, is_set.then(|| self.referent(true)).transpose()?),
            None => Relation::Schedule(is_set.then(|| self.id("a schedule")).transpose()?),
        };
        Ok(Some(Effect::Relate(subject, relation)))
    }

    /// `join staff`, `target leaves staff`, `become guard` or `stop being guard`, if one comes next.
    fn membership_change(&mut self) -> ParseResult<Option<Effect>> {
        // Each with whether it speaks of a role, and whether that or the group is taken up.
        const VERBS: &[(&str, (bool, bool))] = &[
            ("join", (false, true)),
            ("joins", (false, true)),
            ("leave", (false, false)),
            ("leaves", (false, false)),
            ("become", (true, true)),
            ("becomes", (true, true)),
            ("stop", (true, false)),
            ("stops", (true, false)),
        ];
        let has_subject = VERBS.iter().any(|(verb, _)| self.sees(1, verb));
        let subject = if has_subject { self.known_subject()? } else { self.scope.own };
        let Some((is_role, is_taken_up)) = self.take_any(VERBS) else { return Ok(None) };
        if is_role && !is_taken_up {
            self.expect("being")?;
        }
        self.skip_article();
        let relation = match is_role {
            true => Relation::Role(self.id("a role")?, is_taken_up),
            false => Relation::Group(self.id("a group")?, is_taken_up),
        };
        Ok(Some(Effect::Relate(subject, relation)))
    }
}
