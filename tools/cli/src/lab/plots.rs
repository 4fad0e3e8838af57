//! What the plots have in common. They are drawn here, as SVG.

use anyhow::Result;
use plotters::coord::Shift;
use plotters::prelude::*;
use serde::Deserialize;

pub const RULE: RGBColor = RGBColor(42, 49, 62);
const INK: RGBColor = RGBColor(160, 170, 186);

/// Width and height, in pixels.
#[derive(Clone, Copy, Deserialize)]
pub struct Size(pub u16, pub u16);

pub type Canvas<'a> = DrawingArea<SVGBackend<'a>, Shift>;

pub fn font(size: u32) -> TextStyle<'static> {
    ("sans-serif", size).into_font().color(&INK)
}

pub fn svg(Size(width, height): Size, draw: impl FnOnce(&Canvas) -> Result<()>) -> Result<String> {
    let (mut text, size) = (String::new(), (width.max(300).into(), height.max(100).into()));
    draw(&SVGBackend::with_string(&mut text, size).into_drawing_area())?;
    Ok(text)
}
