//! Which pack's law holds where a town lies.

use giveway_assets::{Content, Result};
use serde::Deserialize;

use crate::{Projection, RoadCode, Side, SpeedUnit};

const HABITS_FILE: &str = "packs/base/countries.ron";

/// By ISO 3166 code.
#[derive(Deserialize)]
struct Habits {
    keep_left: Vec<String>,
    in_miles: Vec<String>,
}

/// The pack that suits a place best.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LocalLaw {
    /// Its id.
    pub pack: String,
    /// Where the place lies, if no pack has that place's own law.
    pub stands_in_for: Option<String>,
}

impl LocalLaw {
    /// The pack for the smallest region round a place that has one. Failing that, one of the same
    /// country, or else one that drives on the same side and in the same units. `None` at sea.
    pub fn at(content: &Content, place: &Projection) -> Result<Option<Self>> {
        let regions = place.regions();
        let Some(smallest) = regions.first() else {
            return Ok(None);
        };
        let habits: Habits = content.document(HABITS_FILE)?.read()?;
        let is_among = |list: &[String]| regions.iter().any(|region| list.contains(region));
        let side = if is_among(&habits.keep_left) {
            Side::Left
        } else {
            Side::Right
        };
        let unit = if is_among(&habits.in_miles) {
            SpeedUnit::Mph
        } else {
            SpeedUnit::Kph
        };
        let own_rank = |code: &RoadCode| {
            regions
                .iter()
                .position(|region| code.law_of.contains(region))
        };
        let misfit = |code: &RoadCode| {
            let country =
                |region: &'_ String| region.split('-').next() == smallest.split('-').next();
            (
                own_rank(code).unwrap_or(usize::MAX),
                !code.law_of.iter().any(country),
                code.driving_side != side,
                code.speed_unit != unit,
            )
        };
        // A pack that does not load is reported when somebody asks for it by name.
        let codes = content
            .ids("packs")
            .into_iter()
            .filter_map(|pack| RoadCode::load(content, &pack).ok());
        let best = codes
            .filter(|code| !code.law_of.is_empty())
            .min_by_key(misfit);
        Ok(best.map(|code| Self {
            stands_in_for: own_rank(&code).is_none().then(|| smallest.clone()),
            pack: code.pack,
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_place_gets_its_own_law_or_the_most_alike() {
        for (latitude_deg, longitude_deg, pack, is_own) in [
            (50.87, 9.71, "de", true),
            (51.59, -3.0, "gb", true),
            (37.43, -122.17, "us-ca", true),
            (45.52, -122.68, "us-ca", false),
            (60.17, 24.94, "de", false),
            (-31.95, 115.86, "gb", false),
        ] {
            let place = Projection {
                latitude_deg,
                longitude_deg,
            };
            let law = LocalLaw::at(&Content::shipped(), &place).unwrap().unwrap();
            assert_eq!(
                (law.pack.as_str(), law.stands_in_for.is_none()),
                (pack, is_own),
                "{place:?}"
            );
        }
    }
}
