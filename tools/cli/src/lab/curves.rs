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
/// A panel is no taller than this. Larger values are squeezed, by their logarithm, into the part
/// above 1, so that one large bid does not flatten the rest.
const TALLEST: f64 = 1.5;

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
    let stretches = unbroken_stretches(&samples, stride);
    let svg = svg(*size, |canvas| {
        for (part, (title, category, curves)) in canvas.split_evenly((1, 3)).iter().zip(&panels) {
            let shown = curves.iter().map(|(name, points)| (log.word(*name), points));
            let shown = shown.filter(|(name, _)| hidden.iter().all(|it| it != name));
            let lines =
                shown.map(|(name, it)| (colour(world.scenario(), *category, name), &it[..]));
            draw_curves(part, world, title, times.clone(), &Vec::from_iter(lines), &stretches)?;
        }
        Ok(())
    })?;
    Ok(Plot { svg, legend: legend.collect() })
}

/// The runs of samples that have none missing between them. No line is drawn across a gap.
fn unbroken_stretches(samples: &[&Sample], stride: usize) -> Vec<Range<usize>> {
    let follows = |before: &&Sample, after: &&Sample| {
        after.time - before.time < (stride as f64 + 0.5) * before.seconds.max(after.seconds)
    };
    let mut end = 0;
    let range_of = |stretch: &[&Sample]| {
        end += stretch.len();
        end - stretch.len()..end
    };
    samples.chunk_by(follows).map(range_of).collect()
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
    stretches: &[Range<usize>],
) -> Result<()> {
    let largest = lines.iter().flat_map(|line| line.1).map(|point| point.1).fold(0.5, f64::max);
    let is_squeezed = |value: f64| largest > TALLEST && value > 1.0;
    let height = |value: f64| match is_squeezed(value) {
        true => 1.0 + (TALLEST - 1.0) * libm::log(value) / libm::log(largest),
        false => value,
    };
    let label = |height: &f64| match is_squeezed(*height) {
        true => libm::pow(largest, (height - 1.0) / (TALLEST - 1.0)),
        false => *height,
    };
    let top = height(largest) * 1.05;
    let mut chart = ChartBuilder::on(canvas)
        .caption(title, font(17))
        .margin_right(22)
        .x_label_area_size(22)
        .y_label_area_size(34)
        .build_cartesian_2d(on_the_clock(world, times, canvas.dim_in_pixel().0), 0.0..top)?;
    chart
        .configure_mesh()
        .x_label_formatter(&|time| minutes(world, *time))
        .y_label_formatter(&|height| match label(height) {
            value if value < 10.0 => format!("{value:.1}"),
            value => format!("{value:.0}"),
        })
        .y_labels(5)
        .max_light_lines(0)
        .bold_line_style(RULE)
        .axis_style(RULE)
        .label_style(font(14))
        .draw()?;
    for (colour, points) in lines {
        chart.draw_series(stretches.iter().map(|stretch| {
            let points = points[stretch.clone()].iter().map(|&(time, value)| (time, height(value)));
            PathElement::new(Vec::from_iter(points), colour.stroke_width(2))
        }))?;
    }
    Ok(())
}
