//! `giveway town`.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use giveway_assets::Result;
use giveway_roads::{NetworkSummary, RoadCode};
use serde::Serialize;

use crate::args::GroundArgs;
use crate::context::Context;

const PROGRESS_STEPS: u64 = 1000;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// An installed or fetched town's id, a RON town, or an .osm, .osm.gz, .osm.bz2 or .pbf file
    town: String,
    #[command(flatten)]
    ground: GroundArgs,
    /// The rule pack whose road code the town is built under [default: that of the country where a real map lies, or else gb]
    #[arg(long, value_name = "ID")]
    pack: Option<String>,
    /// Draw a plan of every lane
    #[arg(long, value_name = "FILE.svg")]
    map: Option<PathBuf>,
    /// Write the lanes and junctions as GeoJSON
    #[arg(long, value_name = "FILE")]
    geojson: Option<PathBuf>,
}

#[derive(Serialize)]
struct Report<'a> {
    name: &'a str,
    pack: &'a str,
    #[serde(flatten)]
    network: NetworkSummary,
    buildings: usize,
    /// Where on earth its x and y are zero.
    origin: Option<Origin>,
    /// From its lowest road to its highest.
    height_range_m: f32,
    street_name_signs: usize,
    direction_signs: usize,
    build_s: f32,
    /// How often each invariant of the lane graph is broken.
    faults: BTreeMap<String, usize>,
    attribution: Option<&'a str>,
    warnings: &'a [String],
}

#[derive(Serialize)]
struct Origin {
    lat: f64,
    lon: f64,
}

pub(crate) fn run(args: Args, context: &Context) -> Result<ExitCode> {
    let paths = [args.map.as_deref(), args.geojson.as_deref()];
    let elevation = args.ground.elevation.as_deref();
    let [map, geojson] = context.outputs(
        paths,
        &[&[args.town.as_ref()], elevation.as_slice()].concat(),
    )?;
    let pack = context.pack_for(&args.town, args.pack.as_deref())?;
    let code = RoadCode::load(&context.content, &pack)?;
    let started = Instant::now();
    let bar = context.progress_bar("Building", PROGRESS_STEPS);
    let progress = |share: f32| bar.set_position((share * PROGRESS_STEPS as f32) as u64);
    let town = context
        .town_source(&args.town, elevation)?
        .build(&code, &progress)?;
    bar.finish_and_clear();
    let heights_m = (town.network.roads.iter())
        .flat_map(|road| road.centre.points().iter().map(|point| point.z));
    let mut report = Report {
        name: &town.name,
        pack: &pack,
        build_s: started.elapsed().as_secs_f32(),
        network: town.network.summary(),
        buildings: town.buildings.len(),
        origin: town.projection.map(|origin| Origin {
            lat: origin.latitude_deg,
            lon: origin.longitude_deg,
        }),
        height_range_m: heights_m.clone().fold(f32::MIN, f32::max)
            - heights_m.fold(f32::MAX, f32::min),
        street_name_signs: town.signposts().names.len(),
        direction_signs: town.signposts().directions.len(),
        faults: BTreeMap::new(),
        attribution: town.attribution.as_deref(),
        warnings: &town.warnings,
    };
    for fault in town.network.faults() {
        *report
            .faults
            .entry(format!("{:?}", fault.kind))
            .or_default() += 1;
    }
    if let Some(map) = map {
        map.write(town.to_svg())?;
    }
    if let Some(geojson) = geojson {
        geojson.write(town.to_geojson())?;
    }
    context.report(&report, || report.for_people())?;
    Ok(ExitCode::SUCCESS)
}

impl Report<'_> {
    fn for_people(&self) -> String {
        let network = &self.network;
        let mut lines = vec![
            format!(
                "{}, built under `{}` in {:.1} s",
                self.name, self.pack, self.build_s
            ),
            format!(
                "Lanes        {:.1} km, {:.1} km routable",
                network.lane_km, network.routable_lane_km
            ),
            format!(
                "Junctions    {}, {} with lights",
                network.junctions, network.signalled_junctions
            ),
            format!("Stop lines   {}", network.stop_lines),
            format!("Roundabouts  {}", network.roundabouts),
            format!("Crossings    {}", network.crossings),
            format!(
                "Buildings    {} in the file; the game fills bare streets with more",
                self.buildings
            ),
            format!(
                "Signs        {} street names, {} directions",
                self.street_name_signs, self.direction_signs
            ),
            format!("Height range {:.0} m", self.height_range_m),
        ];
        lines.extend(
            self.attribution
                .map(|credit| format!("Map data     {credit}")),
        );
        lines.extend(
            self.warnings
                .iter()
                .map(|warning| format!("warning: {warning}")),
        );
        let fault =
            |(kind, count)| format!("fault: {kind}: {count}, ringed in the plan that --map draws");
        lines.extend(self.faults.iter().map(fault));
        lines.join("\n")
    }
}
