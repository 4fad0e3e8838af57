//! An agent's needs, motivations and activations over time.

use std::ops::Range;

use anyhow::Result;
use conatus::{AgentHandle, Category, World};
use indexmap::IndexMap;
use plotters::prelude::*;
use serde::{Deserialize, Serialize};

use super::axes::{minutes, on_the_clock, span};
use super::log::{Log, Name, Sample};
use super::outline::{Swatch, colour};
use super::plots::{Canvas, RULE, Size, font, svg};

const POINTS_IN_A_CURVE: usize = 400;

#[derive(Deserialize)]
pub struct CurveOptions {
    size: Size,
    /// How many of the latest.
    samples: usize,
    /// Names whose curves are left out.
    hidden: Vec<String>,
}

#[derive(Serialize)]
pub struct Plot<'a> {
    svg: String,
    legend: Vec<Swatch<'a>>,
}

type Curves = IndexMap<Name, Vec<(f64, f64)>>;

/// Three panels, that follow a need to the bid which it gives.
pub fn curves<'a>(
    world: &World,
    log: &'a Log,
    agent: AgentHandle,
    CurveOptions { size, samples, hidden }: &CurveOptions,
) -> Result<Plot<'a>> {
    let latest = Vec::from_iter(log.samples(world, agent).rev().take(*samples));
    // Counted from the first sample ever, so that curves do not flicker as they move.
    let (stride, all) = (latest.len() / POINTS_IN_A_CURVE + 1, log.samples(world, agent).count());
    let samples = latest.into_iter().skip(all % stride).step_by(stride).rev();
    let samples = Vec::from_iter(samples);
    let levels =
        gather(&samples, |sample| sample.needs.iter().map(|it| (it.need, it.level)).collect());
    let motivations =
        gather(&samples, |sample| sample.needs.iter().map(|it| (it.need, it.motivation)).collect());
    let activations = gather(&samples, |it| it.bids.clone());
    let panels = [
        ("Need", Category::Need, levels),
        ("Motivation", Category::Need, motivations),
        ("Activation", Category::Action, activations),
    ];
    let legend = panels[1..].iter().flat_map(|(_, category, curves)| {
        curves.keys().map(|it| Swatch::new(world.scenario(), *category, log.word(*it)))
    });
    let times = span(samples.first().map(|it| it.time), world);
    let svg = svg(*size, |canvas| {
        for (part, (title, category, curves)) in canvas.split_evenly((1, 3)).iter().zip(&panels) {
            let shown = curves.iter().map(|(name, points)| (log.word(*name), points));
            let shown = shown.filter(|(name, _)| hidden.iter().all(|it| it != name));
            let lines =
                shown.map(|(name, it)| (colour(world.scenario(), *category, name), &it[..]));
            draw_curves(part, world, title, times.clone(), &Vec::from_iter(lines))?;
        }
        Ok(())
    })?;
    Ok(Plot { svg, legend: legend.collect() })
}

/// A curve for each name. One that a sample lacks is at zero there.
fn gather(samples: &[&Sample], values: impl Fn(&Sample) -> Vec<(Name, f32)>) -> Curves {
    let mut curves = Curves::new();
    for (at, sample) in samples.iter().enumerate() {
        for (name, value) in values(sample) {
            let flat = || samples.iter().map(|it| (it.time, 0.0)).collect();
            curves.entry(name).or_insert_with(flat)[at].1 = value.into();
        }
    }
    curves
}

fn draw_curves(
    canvas: &Canvas,
    world: &World,
    title: &str,
    times: Range<f64>,
    lines: &[(RGBColor, &[(f64, f64)])],
) -> Result<()> {
    let top = lines.iter().flat_map(|line| line.1).map(|point| point.1).fold(0.5, f64::max) * 1.05;
    let mut chart = ChartBuilder::on(canvas)
        .caption(title, font(17))
        .margin_right(22)
        .x_label_area_size(22)
        .y_label_area_size(34)
        .build_cartesian_2d(on_the_clock(world, times), 0.0..top)?;
    chart
        .configure_mesh()
        .x_label_formatter(&|time| minutes(world, *time))
        .y_labels(5)
        .max_light_lines(0)
        .bold_line_style(RULE)
        .axis_style(RULE)
        .label_style(font(14))
        .draw()?;
    let paths =
        lines.iter().map(|(colour, points)| PathElement::new(*points, colour.stroke_width(2)));
    chart.draw_series(paths)?;
    Ok(())
}
