//! The Rust API, as the crate `public-api` lists it from rustdoc's JSON.

use anyhow::{Context, Result};
use public_api::tokens::Token;
use public_api::{Builder, PublicItem};
use xshell::{Shell, cmd};

use super::Feature;

pub fn features(shell: &Shell) -> Result<Vec<Feature>> {
    // The JSON is unstable. The variable that unlocks it makes Cargo run some build scripts again,
    // so this has a target folder of its own.
    let target = shell.current_dir().join("target/public-api");
    cmd!(shell, "cargo rustdoc --quiet --package conatus --lib --target-dir {target}")
        .args(["--", "-Zunstable-options", "--output-format=json"])
        .env("RUSTC_BOOTSTRAP", "conatus")
        .quiet()
        .run()?;
    let api = Builder::from_rustdoc_json(target.join("doc/conatus.json"))
        .omit_blanket_impls(true)
        .omit_auto_trait_impls(true)
        .omit_auto_derived_impls(true)
        .build()
        .context("cannot read rustdoc's JSON; a newer Rust may need a newer `public-api`")?;
    Ok(api.items().filter_map(feature).collect())
}

/// None for the head of an `impl` and for a module, whose members are items of their own.
fn feature(item: &PublicItem) -> Option<Feature> {
    let tokens = Vec::from_iter(item.tokens());
    let (before, own) = tokens.split_at(tokens.iter().position(|token| token.text() == "conatus")?);
    if before.iter().any(|token| ["impl", "mod"].contains(&token.text())) {
        return None;
    }
    // Attributes, `const` before `fn`, and a tuple's private field are no part of the promise.
    let kind = before.iter().find(|token| matches!(token, Token::Kind(_)));
    let kind = kind.map_or(String::new(), |kind| format!("{} ", kind.text()));
    let declaration = without_modules(own).replace("(_)", "");

    let path = declaration.split(['(', ' ']).next()?.split("::");
    // The manual shows a variant's fields by showing the variant.
    let names = path.take(2).filter_map(|segment| segment.split([':', '<']).next());
    Some(Feature::new(kind + &declaration, &Vec::from_iter(names)))
}

/// `Option<Key>` for `core::option::Option<conatus::Key>`, since Rust may move its own types.
fn without_modules(tokens: &[&Token]) -> String {
    let (mut text, mut rest) = (String::new(), tokens);
    loop {
        rest = match rest {
            [Token::Identifier(module), Token::Symbol(colons), rest @ ..]
                if colons == "::" && module.starts_with(char::is_lowercase) =>
            {
                rest
            }
            [token, rest @ ..] => {
                text += token.text();
                rest
            }
            [] => return text,
        };
    }
}
