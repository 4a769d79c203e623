//! Draws a road test.

use plotters::coord::Shift;
use plotters::prelude::*;

use super::{Report, Sample};

const SIZE: (u32, u32) = (1200, 720);
const LINE: RGBColor = RGBColor(0x1f, 0x5f, 0xa8);
/// More points than this cannot be told apart in one panel.
const MOST_POINTS: usize = 600;

type Axis = (&'static str, fn(&Sample) -> f32);

impl Report {
    /// Six panels under a title, as an SVG document.
    pub fn to_svg(&self, title: &str) -> Result<String, String> {
        let time: Axis = ("time (s)", |sample| sample.t_s);
        let speed: Axis = ("speed (km/h)", |sample| sample.speed_mps * 3.6);
        let lateral: Axis = ("lateral acceleration (g)", |sample| sample.lateral_g);
        // The first seconds of the skidpad are the driver finding the line.
        let circling = &self.skidpad[self.skidpad.partition_point(|sample| sample.t_s < 4.0)..];
        let panels: [(&str, &[Sample], Axis, Axis); 6] = [
            ("Acceleration", &self.acceleration, time, speed),
            (
                "Gears",
                &self.acceleration,
                speed,
                ("engine speed (rpm)", |sample| sample.rpm),
            ),
            (
                "Braking",
                &self.braking,
                ("distance (m)", |sample| sample.distance_m),
                speed,
            ),
            (
                "Skidpad: steering",
                circling,
                lateral,
                ("road wheel angle (°)", |sample| sample.steer_deg),
            ),
            (
                "Skidpad: roll",
                circling,
                lateral,
                ("roll (°)", |sample| sample.roll_deg),
            ),
            (
                "Step steer of 1°",
                &self.step_steer,
                time,
                ("yaw rate (°/s)", |sample| {
                    sample.yaw_rate_rad_per_s.to_degrees()
                }),
            ),
        ];
        let title: String = title.chars().filter(|c| !c.is_control()).collect();
        let mut svg = String::new();
        let draw = |svg: &mut String| -> Result<(), Box<dyn std::error::Error>> {
            let page = SVGBackend::with_string(svg, SIZE).into_drawing_area();
            page.fill(&WHITE)?;
            for (area, (name, trace, x, y)) in page
                .titled(&title, ("sans-serif", 26))?
                .split_evenly((2, 3))
                .iter()
                .zip(panels)
            {
                draw_panel(area, name, trace, x, y)?;
            }
            Ok(page.present()?)
        };
        draw(&mut svg).map_err(|error| error.to_string())?;
        Ok(svg)
    }
}

fn draw_panel(
    area: &DrawingArea<SVGBackend, Shift>,
    name: &str,
    trace: &[Sample],
    x: Axis,
    y: Axis,
) -> Result<(), Box<dyn std::error::Error>> {
    let span = |axis: Axis| {
        let (low, high) = trace
            .iter()
            .map(axis.1)
            .fold((0.0f32, 1e-3f32), |(low, high), value| {
                (low.min(value), high.max(value))
            });
        low..high + 0.05 * (high - low)
    };
    let mut chart = ChartBuilder::on(area)
        .caption(name, ("sans-serif", 18))
        .margin(12)
        .x_label_area_size(36)
        .y_label_area_size(56)
        .build_cartesian_2d(span(x), span(y))?;
    chart
        .configure_mesh()
        .max_light_lines(0)
        .x_labels(7)
        .y_labels(7)
        .x_desc(x.0)
        .y_desc(y.0)
        .draw()?;
    let points = trace
        .iter()
        .step_by(trace.len() / MOST_POINTS + 1)
        .map(|sample| (x.1(sample), y.1(sample)));
    chart.draw_series(LineSeries::new(points, LINE.stroke_width(2)))?;
    Ok(())
}
