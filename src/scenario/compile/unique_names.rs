//! Gives each thing of one sort in the layout a name of its own, and finds it by that name.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use crate::limits;
use crate::scenario::read::Section;

/// One entry of the layout, which asks for `count` names.
pub(super) struct NameRequest {
    pub name: String,
    /// The name is the designer's choice, not the kind's.
    pub is_written: bool,
    pub count: u32,
}

/// Numbered names are kept as runs, since one spawn can have millions.
#[derive(Default)]
pub(in crate::scenario) struct UniqueNames {
    /// The position of the entry that bears each name alone.
    plain: BTreeMap<String, usize>,
    /// In rising order, with the position of the entry that bears them.
    numbered: BTreeMap<String, Vec<(Range<u32>, usize)>>,
}

impl UniqueNames {
    /// The names, and the first number of each entry whose names are numbered.
    pub(super) fn new(requests: &[NameRequest], sections: &[Section]) -> (Self, Vec<Option<u32>>) {
        let mut unique_names = Self::default();
        let mut demand = HashMap::<&str, usize>::new();
        for request in requests {
            *demand.entry(&request.name).or_default() += request.count as usize;
        }
        let (mut firsts, mut total) = (Vec::new(), 0);
        for (position, (request, section)) in requests.iter().zip(sections).enumerate() {
            let NameRequest { name, is_written, count } = request;
            total += *count as usize;
            let mut first = None;
            if total > limits::LAID_OUT {
                if total - *count as usize <= limits::LAID_OUT {
                    let message = format!(
                        "this lays out too many in one scenario: the limit is {}; lower \
                             `count`",
                        limits::LAID_OUT
                    );
                    section.context.report.error(section.place_of("count"), message);
                }
            } else if *count != 1 || !is_written && demand[name.as_str()] > 1 {
                let runs = unique_names.numbered.entry(name.clone()).or_default();
                let next = runs.last().map_or(1, |(run, _)| run.end);
                runs.push((next..next + count, position));
                first = Some(next);
            } else if unique_names.plain.insert(name.clone(), position).is_some()
                && !name.is_empty()
            {
                report_taken(name, section);
            }
            firsts.push(first);
        }
        for (name, &position) in &unique_names.plain {
            if unique_names.find_numbered(name).is_some() {
                report_taken(name, &sections[position]);
            }
        }
        (unique_names, firsts)
    }

    /// The position of an entry, and which of its things has this name.
    pub(super) fn find(&self, name: &str) -> Option<(usize, u32)> {
        self.plain.get(name).map(|&position| (position, 0)).or_else(|| self.find_numbered(name))
    }

    fn find_numbered(&self, name: &str) -> Option<(usize, u32)> {
        let (stem, digits) = name.rsplit_once(' ')?;
        let number = digits.parse().ok().filter(|number: &u32| number.to_string() == digits)?;
        let runs = self.numbered.get(stem)?;
        let (run, position) = runs.get(runs.partition_point(|(run, _)| run.end <= number))?;
        run.contains(&number).then(|| (*position, number - run.start))
    }

    /// Names to suggest in place of a misspelt one.
    pub(super) fn examples(&self) -> impl Iterator<Item = String> {
        let numbered = self.numbered.keys().map(|stem| format!("{stem} 1"));
        self.plain.keys().cloned().chain(numbered)
    }
}

fn report_taken(name: &str, section: &Section) {
    let message =
        format!("the name `{name}` is taken by another entry; give this one a different `name`");
    section.context.report.error(section.place_of("name"), message);
}
