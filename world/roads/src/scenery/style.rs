//! How a country paints its roads and hangs its signals.

use giveway_assets::{Content, Problems};
use serde::Deserialize;

const FORMAT: u32 = 1;

/// The contents of `signs/<set>/style.ron`. Colours are sRGB, as `0xRRGGBB`.
#[derive(Clone, Debug, Deserialize)]
pub struct StreetStyle {
    pub(super) format: u32,
    pub(super) line_colour: u32,
    /// Between opposing traffic, and along the offside edge of a one-way road.
    pub(super) centre_colour: u32,
    pub(super) box_junction_colour: u32,
    pub(super) bus_lane_colour: Option<u32>,
    pub(super) cycle_lane_colour: Option<u32>,
    pub(super) line_width_m: f32,
    pub(super) town_dashes: Dashes,
    pub(super) country_dashes: Dashes,
    /// Whether a solid centre line is painted twice.
    pub(super) double_centre_line: bool,
    pub(super) stop_line_m: f32,
    pub(super) give_way_line: GiveWayLine,
    /// Whether a triangle is painted ahead of a give-way line.
    pub(super) give_way_triangle: bool,
    /// Whether STOP is painted ahead of a stop sign.
    pub(super) stop_word: bool,
    /// Whether zebras have zigzag lines and amber globes.
    pub(super) zebra_beacons: bool,
    /// Whether the edges of a crossing with lights are unbroken lines.
    pub(super) solid_crossing_edges: bool,
    /// Whether the road with priority is told so at each junction.
    pub(super) priority_signs: bool,
    /// Whether signals hang over the road even where it has one lane.
    pub(super) overhead_signals: bool,
    pub(super) signal_colour: u32,
    pub(super) signal_border_colour: u32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub(super) struct Dashes {
    pub mark_m: f32,
    pub gap_m: f32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub(super) enum GiveWayLine {
    DoubleDashes,
    Blocks,
    Teeth,
}

impl StreetStyle {
    /// Reads the style of a sign set, which says only how it differs from the common one.
    pub fn load(content: &Content, set: &str) -> Result<Self, Problems> {
        let (mut document, own) = (
            content.document("signs/common/style.ron")?,
            format!("signs/{set}/style.ron"),
        );
        if content.has(&own) {
            document = content.document(&own)?.merged_over(&document);
        }
        let style: Self = document.read()?;
        let mut problems = Problems::new();
        if style.format != FORMAT {
            problems.push(document.problem_at(
                "format",
                format!("this game reads street styles of format {FORMAT}"),
            ));
        }
        for (field, length_m, range) in [
            ("line_width_m", style.line_width_m, 0.05..=0.5),
            ("stop_line_m", style.stop_line_m, 0.05..=1.0),
            ("town_dashes.mark_m", style.town_dashes.mark_m, 0.3..=30.0),
            ("town_dashes.gap_m", style.town_dashes.gap_m, 0.3..=30.0),
            (
                "country_dashes.mark_m",
                style.country_dashes.mark_m,
                0.3..=30.0,
            ),
            (
                "country_dashes.gap_m",
                style.country_dashes.gap_m,
                0.3..=30.0,
            ),
        ] {
            if !range.contains(&length_m) {
                problems.push(document.problem_at(
                    field,
                    format!(
                        "this must be between {} and {} m",
                        range.start(),
                        range.end()
                    ),
                ));
            }
        }
        problems.into_result(style)
    }
}
