//! Plots of the scenario's `[curves]`, which the page shows above their sliders.

use anyhow::Result;
use conatus::{Scenario, tooling};
use plotters::prelude::*;
use serde::Serialize;

use super::plots::{RULE, Size, font, svg};

const MOST_PLOTTED: usize = 100;
const LINE: RGBColor = RGBColor(110, 170, 255);

#[derive(Serialize)]
pub struct ResponseCurve {
    /// That of its parameters, such as `curves.vigour`.
    path: String,
    svg: String,
}

pub fn plots(scenario: &Scenario) -> Result<Vec<ResponseCurve>> {
    let curves = tooling::response_curves(scenario).take(MOST_PLOTTED);
    curves.map(|(path, points)| Ok(ResponseCurve { path, svg: plot(&points)? })).collect()
}

fn plot(points: &[(f64, f64)]) -> Result<String> {
    let outputs = || points.iter().map(|point| point.1);
    let (least, most) = (outputs().fold(0.0, f64::min), outputs().fold(0.0, f64::max));
    let inputs = points[0].0..points[points.len() - 1].0;
    svg(Size(300, 150), |canvas| {
        let mut chart = ChartBuilder::on(canvas)
            .margin(8)
            .x_label_area_size(20)
            .y_label_area_size(36)
            .build_cartesian_2d(inputs, least..if most > least { most } else { 1.0 })?;
        chart
            .configure_mesh()
            .x_labels(5)
            .y_labels(5)
            .max_light_lines(0)
            .bold_line_style(RULE)
            .axis_style(RULE)
            .label_style(font(14))
            .draw()?;
        chart.draw_series([PathElement::new(points, LINE.stroke_width(2))])?;
        Ok(())
    })
}
