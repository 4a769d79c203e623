//! `giveway fetch`.

use std::process::ExitCode;

use giveway_assets::{Result, refuse};
use giveway_roads::LocalLaw;
use giveway_towns::{Line, Match, Order, Services, Stage};
use serde::Serialize;

use crate::context::Context;
use crate::terminal::tell;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A name, a postcode or LAT,LON
    #[arg(allow_hyphen_values = true)]
    place: String,
    /// How far the town reaches each way
    #[arg(long, value_name = "R", default_value_t = Order::USUAL_RADIUS_KM, value_parser = parse_radius)]
    radius_km: f32,
    /// Which of several places of that name
    #[arg(long = "match", value_name = "N", default_value_t = 1)]
    chosen: usize,
    /// The law to keep it under [default: that of the country where it lies]
    #[arg(long)]
    pack: Option<String>,
    /// A Nominatim server [default: the one in the settings]
    #[arg(long, value_name = "URL")]
    geocoder: Option<String>,
    /// An Overpass interpreter [default: the one in the settings]
    #[arg(long, value_name = "URL")]
    overpass: Option<String>,
    /// A folder of Terrarium tiles, or "" for a flat town [default: the one in the settings]
    #[arg(long, value_name = "URL")]
    terrain: Option<String>,
}

fn parse_radius(text: &str) -> Result<f32, String> {
    let radii_km = Order::RADII_KM;
    (text
        .parse()
        .ok()
        .filter(|radius_km| radii_km.contains(radius_km)))
    .ok_or_else(|| {
        format!(
            "give a radius from {} to {} km",
            radii_km.start(),
            radii_km.end()
        )
    })
}

#[derive(Serialize)]
struct Report<'a> {
    town: &'a str,
    pack: &'a str,
    place: &'a Match,
    attribution: &'a str,
    misfits: &'a [String],
}

pub(crate) fn run(args: Args, context: &Context) -> Result<ExitCode> {
    let home = context.player_home()?;
    let usual = Services::of(&home)?;
    let services = Services {
        geocoder: args.geocoder.unwrap_or(usual.geocoder),
        overpass: args.overpass.unwrap_or(usual.overpass),
        terrain: args.terrain.unwrap_or(usual.terrain),
    };
    announce(&args.place, &services);
    let line = Line::new(services);
    let place = choose(line.search(&args.place, &home)?, args.chosen, &args.place)?;
    let order = Order {
        is_pack_chosen: args.pack.is_some(),
        pack: match args.pack {
            Some(pack) => pack,
            None => context.pack_of(LocalLaw::at(&context.content, &place.at.into())?),
        },
        radius_km: args.radius_km,
        place,
    };
    let bar = context.progress_bar("Heights", 100);
    let fetched = line.download(&order, &context.content, &home, &|stage| {
        let (label, share) = match stage {
            Stage::Heights(share) => ("Heights".to_owned(), 0.2 * share),
            Stage::Streets(bytes) => (format!("Streets, {:.1} MB", bytes as f32 / 1e6), 0.2),
            Stage::Building(share) => ("Building".to_owned(), 0.8 + 0.2 * share),
        };
        bar.set_message(label);
        bar.set_position((100.0 * share) as u64);
    });
    bar.finish_and_clear();
    let fetched = fetched?;
    for misfit in &fetched.misfits {
        tell(format_args!(
            "warning: a correction no longer fits the map: {misfit}"
        ));
    }
    let report = Report {
        town: &fetched.id,
        pack: &context.pack_for(&fetched.id, None).unwrap_or(order.pack),
        place: &order.place,
        attribution: &fetched.attribution,
        misfits: &fetched.misfits,
    };
    context.report(&report, || {
        let Report { town, pack, attribution, .. } = report;
        format!(
            "Kept {} under `{pack}`. Drive it with `giveway drive --town {town}`.\nMap data {attribution}",
            order.place.description
        )
    })?;
    Ok(ExitCode::SUCCESS)
}

/// Says what will be sent to whom, before anything is.
fn announce(place: &str, services: &Services) {
    if Match::in_degrees(place).is_none() {
        tell(format_args!(
            "This sends the words `{place}` to {}.",
            services.geocoder
        ));
    }
    for address in [&services.terrain, &services.overpass] {
        if !address.is_empty() {
            tell(format_args!(
                "It sends the area's latitudes and longitudes to {address}."
            ));
        }
    }
}

fn choose(mut matches: Vec<Match>, chosen: usize, words: &str) -> Result<Match> {
    if matches.is_empty() {
        refuse!("No place called `{words}` was found. Try its postcode, or LAT,LON.");
    } else if matches.len() > 1 {
        tell("Several places match. Choose with --match N:");
        for (number, place) in (1..).zip(&matches) {
            let mark = if number == chosen { '>' } else { ' ' };
            tell(format_args!("{mark} {number}  {}", place.description));
        }
    }
    if !(1..=matches.len()).contains(&chosen) {
        refuse!("--match must be from 1 to {}.", matches.len());
    }
    Ok(matches.swap_remove(chosen - 1))
}
