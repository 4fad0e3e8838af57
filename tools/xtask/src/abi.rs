//! The items of `include/conatus.h`, which is regular enough to be read by lines.

use std::collections::BTreeMap;

use anyhow::{Context, Result};

/// Names here are in lower case, and have no `conatus_`.
#[derive(Default)]
pub struct Abi {
    pub aliases: Vec<Alias>,
    pub structs: Vec<Item>,
    pub functions: Vec<Item>,
    /// The constants that belong to no set.
    pub numbers: BTreeMap<String, String>,
}

/// A name for an integer, with the constants that follow it.
pub struct Alias {
    pub name: String,
    pub doc: String,
    pub base: String,
    pub constants: Vec<Constant>,
}

pub struct Constant {
    pub name: String,
    pub doc: String,
    pub value: String,
}

/// A struct with its fields, or a function with its parameters.
pub struct Item {
    pub name: String,
    pub doc: String,
    pub variables: Vec<Variable>,
}

pub struct Variable {
    pub name: String,
    pub doc: String,
    pub kind: String,
    pub is_const: bool,
    pub is_pointer: bool,
    /// How many there are, if it is an array.
    pub length: Option<usize>,
}

impl Abi {
    pub fn read(header: &str) -> Result<Self> {
        let mut abi = Self::default();
        let header = header.replace("\r\n", "\n");
        for paragraph in header.split("\n\n").take_while(|it| !it.contains("static inline")) {
            let lines = documented_lines(paragraph);
            abi.add(&lines).with_context(|| format!("cannot read this:\n{paragraph}"))?;
        }
        Ok(abi)
    }

    pub fn alias(&self, name: &str) -> Option<&Alias> {
        self.aliases.iter().find(|it| it.name == name)
    }

    /// The aliases that are sets of constants.
    pub fn enums(&self) -> impl Iterator<Item = &Alias> {
        self.aliases.iter().filter(|it| it.is_enum())
    }

    pub fn options(&self, name: &str) -> Option<&Item> {
        self.structs.iter().find(|it| it.name == name && it.has_defaults())
    }

    fn add(&mut self, lines: &[(String, String)]) -> Option<()> {
        let Some((doc, first)) = lines.first() else { return Some(()) };
        if let Some(name) = first.strip_prefix("typedef struct ") {
            let fields = lines[1..lines.len() - 1].iter();
            let variables = fields.map(|(doc, code)| self.variable(code, doc));
            let variables = variables.collect::<Option<_>>()?;
            let name = name.trim_end_matches(" {").to_owned();
            self.structs.push(Item { name, doc: doc.clone(), variables });
        } else if first.contains('(') && !first.starts_with("typedef") {
            let code: String = lines.iter().map(|(_, code)| code.as_str()).collect();
            let (head, list) = code.strip_suffix(");")?.split_once('(')?;
            let list = list.split(',').filter(|&it| it != "void");
            let variables = list.map(|it| self.variable(it, "")).collect::<Option<_>>()?;
            let name = head.split_once(' ')?.1.to_owned();
            self.functions.push(Item { name, doc: doc.clone(), variables });
        } else {
            self.add_integers(lines)?;
        }
        Some(())
    }

    fn add_integers(&mut self, lines: &[(String, String)]) -> Option<()> {
        let is_set = lines[0].1.starts_with("typedef");
        for (doc, code) in lines {
            let doc = doc.clone();
            match Vec::from_iter(code.trim_end_matches(';').split(' '))[..] {
                ["typedef", base, name] => {
                    let (name, base) = (name.into(), base.into());
                    self.aliases.push(Alias { name, doc, base, constants: Vec::new() });
                }
                ["#define", name, value] if is_set => {
                    let (name, value) = (name.into(), value.trim_end_matches("ull").into());
                    self.aliases.last_mut()?.constants.push(Constant { name, doc, value });
                }
                ["#define", name, value] => drop(self.numbers.insert(name.into(), value.into())),
                _ => {}
            }
        }
        Some(())
    }

    fn variable(&self, code: &str, doc: &str) -> Option<Variable> {
        let mut words =
            code.trim_end_matches([';', ']']).rsplit([' ', '*']).filter(|it| !it.is_empty());
        let (name, kind) = (words.next()?, words.next()?);
        let (name, length) = match name.split_once('[') {
            Some((name, length)) => {
                (name, Some(self.numbers.get(length).map_or(length, |it| it).parse().ok()?))
            }
            None => (name, None),
        };
        Some(Variable {
            name: name.into(),
            doc: doc.into(),
            kind: kind.into(),
            is_const: words.any(|it| it == "const"),
            is_pointer: code.contains('*'),
            length,
        })
    }
}

impl Variable {
    /// A struct that has grown may have `padding`, `padding2` and so on.
    pub fn is_padding(&self) -> bool {
        self.name.starts_with("padding")
    }
}

impl Alias {
    pub fn is_enum(&self) -> bool {
        self.constants.len() > 1
    }

    pub fn has_zero(&self) -> bool {
        self.constants.iter().any(|it| it.value == "0")
    }

    /// A constant's name without the words that all of its set begin with.
    pub fn member<'a>(&self, constant: &'a Constant) -> &'a str {
        let name = &constant.name;
        let is_shared =
            |&end: &usize| self.constants.iter().all(|it| it.name.starts_with(&name[..end]));
        let ends = name.match_indices('_').map(|(at, _)| at + 1);
        &name[ends.take_while(is_shared).last().unwrap_or(0)..]
    }
}

impl Item {
    /// Whether it is a struct of options, which a `_default` function fills in.
    pub fn has_defaults(&self) -> bool {
        self.variables[0].name == "size"
    }
}

pub fn pascal(name: &str) -> String {
    name.split('_').map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

/// Each line of code, after the comment that stands above it.
fn documented_lines(paragraph: &str) -> Vec<(String, String)> {
    let mut lines = Vec::new();
    let mut doc = String::new();
    for line in paragraph.lines().map(str::trim) {
        match line.strip_prefix("///") {
            Some(note) if note.starts_with(" Any thread") => {}
            Some(comment) => doc += &format!("{}\n", comment.trim()),
            None if line.starts_with("//") => {}
            None => {
                lines.push((std::mem::take(&mut doc), line.to_lowercase().replace("conatus_", "")))
            }
        }
    }
    lines
}
