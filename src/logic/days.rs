//! Days of the week, as designers write them in keys and in conditions.

use super::parser::{ParseResult, Parser};
use super::tokens::Token;
use super::{Condition, Days, Test};
use crate::names::hint;

#[derive(Clone, Copy, PartialEq)]
enum Group {
    Weekdays,
    Weekend,
    All,
}

/// Each may also end in `s`.
const GROUPS: &[(&str, Group)] = &[
    ("weekday", Group::Weekdays),
    ("workday", Group::Weekdays),
    ("weekend", Group::Weekend),
    ("daily", Group::All),
    ("every day", Group::All),
    ("everyday", Group::All),
    ("all", Group::All),
];
const RUN_MARKS: [&str; 7] = [" to ", " through ", " thru ", "-", "–", "—", ".."];
const LIST_MARKS: [&str; 4] = [" and ", " or ", "&", "/"];
const SHORTEST_ABBREVIATION: usize = 2;

/// The position of one day: its name, its plural, or a beginning that no other day shares.
pub(crate) fn day_named(name: &str, week: &[String]) -> Result<usize, String> {
    let name = name.trim().to_lowercase();
    let abbreviated = |short: &str| {
        let mut fitting = (0..week.len()).filter(|&day| week[day].starts_with(short));
        let is_long_enough = short.chars().count() >= SHORTEST_ABBREVIATION;
        fitting.next().filter(|_| is_long_enough && fitting.next().is_none())
    };
    let short = name.trim_end_matches('.');
    let found = spelt_out(&name, week).or_else(|| abbreviated(short));
    found.or_else(|| abbreviated(short.strip_suffix('s')?)).ok_or_else(|| {
        let known = week.iter().map(String::as_str).chain(["weekdays", "weekends"]);
        match hint(&name, known) {
            hint if hint.is_empty() => {
                format!("unknown day `{name}`; the days are {}", week.join(", "))
            }
            hint => format!("unknown day `{name}`{hint}"),
        }
    })
}

/// The days of a text such as `Mon-Fri`, `weekends` or `monday, wed and fri`.
pub(crate) fn days_named(text: &str, week: &[String]) -> Result<Days, String> {
    let text = text.to_lowercase();
    // A week of the scenario's own can have any of the marks within a name.
    run_named(&text, week).or_else(|unknown| {
        let list = LIST_MARKS.iter().fold(text.clone(), |list, mark| list.replace(mark, ","));
        let runs = list.split(',').filter(|run| !run.trim().is_empty());
        let days = runs.map(|run| run_named(run, week)).reduce(|all, run| Ok(all? | run?));
        days.unwrap_or(Err(unknown))
    })
}

fn run_named(text: &str, week: &[String]) -> Result<Days, String> {
    let text = text.trim();
    if let Some(day) = spelt_out(text, week) {
        return Ok(1 << day);
    }
    if let Some(group) = group_named(text) {
        return group.days(week).ok_or_else(|| {
            format!("this week has no saturday and sunday, so name the days in place of `{text}`")
        });
    }
    let ends = RUN_MARKS.iter().find_map(|mark| text.split_once(mark));
    let (first, last) = ends.unwrap_or((text, text));
    Ok(run(day_named(first, week)?, day_named(last, week)?, week))
}

fn run(first: usize, last: usize, week: &[String]) -> Days {
    let steps = 0..=(last + week.len() - first) % week.len();
    steps.map(|step| 1 << ((first + step) % week.len())).sum()
}

fn spelt_out(name: &str, week: &[String]) -> Option<usize> {
    let position = |name: &str| week.iter().position(|day| day == name);
    position(name).or_else(|| position(name.strip_suffix('s')?))
}

fn group_named(name: &str) -> Option<Group> {
    let singular = name.strip_suffix('s').unwrap_or(name);
    GROUPS.iter().find(|(word, _)| *word == singular).map(|&(_, group)| group)
}

impl Group {
    fn days(self, week: &[String]) -> Option<Days> {
        let all = run(0, week.len().checked_sub(1)?, week);
        let bit = |full: &str| {
            let is_meant = |day: &String| day.len() >= 3 && full.starts_with(day.as_str());
            week.iter().position(is_meant).map(|day| 1 << day)
        };
        let weekend = || Some(bit("saturday")? | bit("sunday")?);
        match self {
            Self::All => Some(all),
            Self::Weekend => weekend(),
            Self::Weekdays => weekend().map(|weekend: Days| all & !weekend),
        }
    }
}

impl Parser<'_> {
    /// `today is sunday`, or days that stand alone, if that comes next.
    pub(super) fn day_clause(&mut self) -> ParseResult<Option<Condition>> {
        let is_test = self.sees(1, "is") || self.sees(1, "in") && !self.sees_subject();
        let is_comparison = (self.sees(1, "==") || self.sees(1, "!=")) && !self.sees_variable(0);
        let names_days = is_test || is_comparison && self.sees_days(2).is_some();
        let says_day = self.sees(0, "day") && names_days && !self.sees_subject();
        let negated =
            if (is_test || is_comparison) && self.take(if says_day { "day" } else { "today" }) {
                let verbs = [("is", false), ("in", false), ("==", false), ("!=", true)];
                (self.take_any(&verbs) == Some(true)) != self.take("not")
            } else if self.sees_days_alone() {
                false
            } else {
                return Ok(None);
            };
        let mut days = self.days()?;
        // `today is saturday or sunday`
        while self.sees(0, "or") && self.sees_days(1).is_some() {
            self.take("or");
            days |= self.days()?;
        }
        Ok(Some(Condition::Test(Test::Weekdays(days)).negated_if(negated)))
    }

    /// Not a lone abbreviation: `sun` is more likely a number that the scenario forgot to define.
    fn sees_days_alone(&self) -> bool {
        let Token::Word(word) = self.peek(0) else { return false };
        let word = word.to_lowercase();
        let is_spelt_out = spelt_out(&word, self.scope.week).is_some()
            || group_named(&word).is_some_and(|group| group != Group::All);
        self.sees_days(0).is_some_and(|length| length > 1 || is_spelt_out || word.contains('–'))
    }

    /// How many tokens long the days are that make up the whole clause so many tokens ahead.
    fn sees_days(&self, ahead: usize) -> Option<usize> {
        let Token::Word(word) = self.peek(ahead) else { return None };
        let is_run = self.sees_run_mark(ahead + 1) && self.peek(ahead + 2).is_name();
        let length = if is_run { 3 } else { 1 };
        let is_free = !self.sees_variable(ahead) && self.sentence_at(ahead).is_none();
        let is_clause = self.ends_at(ahead + length) && is_free;
        (is_clause && days_named(word, self.scope.week).is_ok()).then_some(length)
    }

    fn sees_run_mark(&self, ahead: usize) -> bool {
        RUN_MARKS.iter().any(|mark| self.sees(ahead, mark.trim()))
    }

    fn days(&mut self) -> ParseResult<Days> {
        if !self.ends_at(1) && !self.sees_run_mark(1) {
            self.take_any(&[("a", ()), ("the", ())]);
        }
        let first = self.name("a day of the week")?;
        let (mut text, mut span) = (first.text, first.span);
        if RUN_MARKS.iter().any(|mark| self.take(mark.trim())) {
            let last = self.name("the last day")?;
            (text, span.end) = (format!("{text} to {}", last.text), last.span.end);
        }
        let days = days_named(&text, self.scope.week);
        Ok(days.map_err(|unknown| self.report(span, || unknown)).unwrap_or_default())
    }
}

impl Parser<'_> {
    /// `season is winter`, or `season is not spring or summer`, if that comes next.
    pub(super) fn season_clause(&mut self) -> ParseResult<Option<Condition>> {
        if !self.sees(0, "season") || !self.sees(1, "is") || self.sees_subject() {
            return Ok(None);
        }
        self.take("season");
        self.take("is");
        let (negated, seasons, mut bits) = (self.take("not"), self.scope.seasons, 0);
        loop {
            let name = self.name("a season")?;
            match season_named(&name.text, seasons) {
                Ok(season) => bits |= 1 << season,
                Err(flaw) => self.report(name.span, || flaw),
            }
            let goes_on =
                matches!(self.peek(1), Token::Word(word) if season_named(word, seasons).is_ok());
            if !(goes_on && self.take("or")) {
                return Ok(Some(Condition::Test(Test::Seasons(bits)).negated_if(negated)));
            }
        }
    }
}

/// The position of the season of this name, in any letter case.
pub(crate) fn season_named(name: &str, seasons: &[(String, u32)]) -> Result<usize, String> {
    let (name, names) = (name.to_lowercase(), seasons.iter().map(|(name, _)| name.as_str()));
    let position = names.clone().position(|season| season == name);
    position.ok_or_else(|| format!("unknown season `{name}`{}", crate::names::hint(&name, names)))
}
