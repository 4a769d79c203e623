//! `giveway survey`.

use std::collections::BTreeMap;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Instant;

use giveway_assets::Result;
use giveway_roads::RoadCode;
use giveway_scenery::{Scenery, StreetStyle, Survey};
use serde::Serialize;

use crate::args::GroundArgs;
use crate::context::Context;

/// How many places of each flaw people are shown. The JSON has them all.
const EXAMPLES: usize = 5;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// An installed or fetched town's id, a RON town, or an OpenStreetMap file
    town: String,
    #[command(flatten)]
    ground: GroundArgs,
    /// The rule pack whose road code the town is built under [default: that of the country where a real map lies, or else gb]
    #[arg(long, value_name = "ID")]
    pack: Option<String>,
}

#[derive(Serialize)]
struct Report {
    lane_points: usize,
    signals_and_signs: usize,
    /// The places of each kind of flaw.
    flaws: BTreeMap<String, Vec<[f32; 3]>>,
    has_practice_ground: bool,
    /// The time taken to index the town and lay out its generated buildings.
    index_s: f32,
    chunks: usize,
    chunk_mean_ms: f32,
}

pub(crate) fn run(args: Args, context: &Context) -> Result<ExitCode> {
    let pack = context.pack_for(&args.town, args.pack.as_deref())?;
    let code = RoadCode::load(&context.content, &pack)?;
    let style = StreetStyle::load(&context.content, &code.signs)?;
    let town = Arc::new(
        context
            .town_source(&args.town, args.ground.elevation.as_deref())?
            .build(&code, &|_| ())?,
    );
    let started = Instant::now();
    let scenery = Scenery::new(town);
    let index_s = started.elapsed().as_secs_f32();
    let Survey {
        lane_points,
        signals_and_signs,
        chunks,
        flaws: found,
        ..
    } = scenery.survey(&style);
    let chunk_mean_ms = (started.elapsed().as_secs_f32() - index_s) * 1000.0 / chunks.max(1) as f32;
    let mut flaws: BTreeMap<String, Vec<_>> = BTreeMap::new();
    for (flaw, place) in found {
        flaws
            .entry(format!("{flaw:?}"))
            .or_default()
            .push(place.to_array());
    }
    let report = Report {
        lane_points,
        signals_and_signs,
        flaws,
        has_practice_ground: scenery.practice_ground().is_some(),
        index_s,
        chunks,
        chunk_mean_ms,
    };
    context.report(&report, || report.for_people())?;
    Ok(ExitCode::SUCCESS)
}

impl Report {
    fn for_people(&self) -> String {
        let mut lines = vec![
            format!(
                "Indexed in {:.2} s; made and checked {} chunks at {:.0} ms each",
                self.index_s, self.chunks, self.chunk_mean_ms
            ),
            format!(
                "Checked {} points of lanes and {} signals and signs",
                self.lane_points, self.signals_and_signs
            ),
        ];
        for (flaw, places) in &self.flaws {
            let examples = places
                .iter()
                .step_by(places.len().div_ceil(EXAMPLES))
                .map(|[east, north, _]| format!("({east:.0}, {north:.0})"));
            lines.push(format!(
                "{flaw}: {}, such as at {}",
                places.len(),
                examples.collect::<Vec<_>>().join(", ")
            ));
        }
        lines.extend(self.flaws.is_empty().then(|| "No flaws".to_owned()));
        lines.extend(
            (!self.has_practice_ground)
                .then(|| "There is no room for a practice ground".to_owned()),
        );
        lines.join("\n")
    }
}
