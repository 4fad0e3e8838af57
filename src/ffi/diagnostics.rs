//! Errors and warnings in a scenario
//!
//! These calls are for an editor or an importer that shows each problem at its line and column. A
//! game that only logs errors does not need them: the error message of a failed load lists them
//! all.

use super::basics::*;
use super::boundary::*;
use super::scenario::conatus_source;
use super::status::conatus_status;
use crate::{Scenario, Severity};

/// A list of errors or warnings, in the order of their positions in the text.
pub type conatus_diagnostics = conatus_handle;

/// The severity and position of one error or warning.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_diagnostic {
    /// True for an error, which stops the scenario from loading. False for a warning.
    pub is_error: conatus_flag,
    /// The line, counted from 1.
    pub line: u32,
    /// The column in characters, counted from 1.
    pub column: u32,
}

/// Selects one of the texts of an error or a warning.
pub type conatus_diagnostic_part = u32;
/// The name of the file that it is in.
pub const CONATUS_DIAGNOSTIC_FILE: conatus_diagnostic_part = 1;
/// What is wrong and, where that is known, how to fix it.
pub const CONATUS_DIAGNOSTIC_MESSAGE: conatus_diagnostic_part = 2;
/// The whole report, ready to print, with the line of the file that it is about.
pub const CONATUS_DIAGNOSTIC_WHOLE: conatus_diagnostic_part = 3;

/// Checks a scenario's files, and makes a list of their errors or, if there are none, of their
/// warnings. You own the list, and free it with conatus_diagnostics_destroy.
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

/// Makes a list of a loaded scenario's warnings: what is allowed, but probably does not do what
/// was meant. You own the list, and free it with conatus_diagnostics_destroy.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_scenario_get_warnings(
    scenario: conatus_scenario,
    diagnostics: Option<&mut conatus_diagnostics>,
) -> conatus_status {
    answer(diagnostics, || DIAGNOSTICS.insert(SCENARIOS.get(scenario)?.warnings()))
}

/// Destroys a list of errors or warnings.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_diagnostics_destroy(diagnostics: conatus_diagnostics) -> conatus_status {
    guard(|| DIAGNOSTICS.remove(diagnostics))
}

/// Lists the severity and position of each error or warning.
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

/// Gets one of the texts of the error or warning at `index`, which counts from zero.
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
