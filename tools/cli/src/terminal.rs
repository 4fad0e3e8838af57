//! All that the command prints passes through here.

use std::fmt::Display;
use std::io::{self, Write};

use anyhow::{Context, Result};

/// Prints a result on standard output.
pub fn print(text: impl Display) -> Result<()> {
    let text = escape_controls(text);
    match writeln!(io::stdout(), "{}", text.trim_end()) {
        // The reader has seen all that it wants, as `head` has.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write to standard output"),
    }
}

/// Prints a warning or an error on standard error.
pub fn print_error(text: impl Display) {
    // If this fails there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "{}", escape_controls(text));
}

/// Spells out control characters, so that no name can drive the terminal. JSON stays valid.
pub fn escape_controls(text: impl Display) -> String {
    let mut shown = String::new();
    for letter in text.to_string().chars() {
        if letter.is_control() && letter != '\n' {
            shown += &format!("\\u{:04x}", u32::from(letter));
        } else {
            shown.push(letter);
        }
    }
    shown
}

/// `1 agent`, `2 agents`.
pub fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}
