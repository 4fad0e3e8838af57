//! Errors and warnings in a scenario
//!
//! For editors and importers that show each at its place. A failed load's message has them all.

use super::basics::*;
use super::boundary::*;
use super::scenario::conatus_source;
use super::status::conatus_status;
use crate::{Scenario, Severity};

/// A list of errors or warnings, in order of position.
pub type conatus_diagnostics = conatus_handle;

/// Where something is wrong.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_diagnostic {
    /// An error keeps the scenario from loading, and a warning does not.
    pub is_error: conatus_flag,
    /// Counts from 1.
    pub line: u32,
    /// Counts from 1, in characters.
    pub column: u32,
}

/// One of the texts of a diagnostic.
pub type conatus_diagnostic_part = u32;
/// The name of its source.
pub const CONATUS_DIAGNOSTIC_FILE: conatus_diagnostic_part = 1;
/// What is wrong and, where that is known, how to mend it.
pub const CONATUS_DIAGNOSTIC_MESSAGE: conatus_diagnostic_part = 2;
/// All of it set out for people, with the line that it speaks of.
pub const CONATUS_DIAGNOSTIC_WHOLE: conatus_diagnostic_part = 3;

/// Lists the errors in these files or, once there are none, the warnings. You own the list.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_scenario_check(
    sources: *const conatus_source,
    count: size_t,
    diagnostics: Option<&mut conatus_diagnostics>,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let sources = unsafe { Array::new(sources, count) };
    answer(diagnostics, || DIAGNOSTICS.insert(Scenario::check(&sources.read()?)))
}

/// Lists what loaded, but probably does not do what was meant. You own the list.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_scenario_get_warnings(
    scenario: conatus_scenario,
    diagnostics: Option<&mut conatus_diagnostics>,
) -> conatus_status {
    answer(diagnostics, || DIAGNOSTICS.insert(SCENARIOS.get(scenario)?.warnings()))
}

/// Gives up a list.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_diagnostics_destroy(diagnostics: conatus_diagnostics) -> conatus_status {
    guard(|| DIAGNOSTICS.remove(diagnostics))
}

/// The severity and place of each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_diagnostics_list(
    diagnostics: conatus_diagnostics,
    items: *mut conatus_diagnostic,
    stride: size_t,
    capacity: size_t,
    count: Option<&mut size_t>,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let items = unsafe { Buffer::strided(items, stride, capacity) };
    guard(|| {
        let diagnostics = DIAGNOSTICS.get(diagnostics)?;
        let places = diagnostics.iter().map(|diagnostic| conatus_diagnostic {
            is_error: (diagnostic.severity == Severity::Error).into(),
            line: diagnostic.line as u32,
            column: diagnostic.column as u32,
        });
        items.put_list(places, count)
    })
}

/// One of the texts of one of them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_diagnostics_get_text(
    diagnostics: conatus_diagnostics,
    index: size_t,
    part: conatus_diagnostic_part,
    buffer: *mut c_char,
    capacity: size_t,
    length: Option<&mut size_t>,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let buffer = unsafe { Buffer::new(buffer, capacity) };
    guard(|| {
        let diagnostics = DIAGNOSTICS.get(diagnostics)?;
        let diagnostic = nth("diagnostic", diagnostics.iter(), index)?;
        match part {
            CONATUS_DIAGNOSTIC_FILE => buffer.put_text(&diagnostic.file, length),
            CONATUS_DIAGNOSTIC_MESSAGE => buffer.put_text(&diagnostic.message, length),
            CONATUS_DIAGNOSTIC_WHOLE => buffer.put_text(&diagnostic.to_string(), length),
            _ => Err(unknown_constant("diagnostic_part", part)),
        }
    })
}
