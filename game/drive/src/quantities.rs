//! Numbers and distances in words.

use giveway_assets::Text;
use giveway_roads::SpeedUnit;

use crate::say;

const METRES_PER_MILE: f32 = 1609.344;
const METRES_PER_YARD: f32 = 0.9144;

/// A number with the language's decimal mark.
pub fn decimal(text: &Text, value: f32, places: usize) -> String {
    format!("{value:.places$}").replace('.', &text.get("decimal-mark"))
}

/// A distance, rounded as a satnav would say it.
pub fn distance(text: &Text, distance_m: f32, unit: SpeedUnit) -> String {
    let ((short_id, short_m), (long_id, long_m)) = match unit {
        SpeedUnit::Kph => (("distance-m", 1.0), ("distance-km", 1000.0)),
        SpeedUnit::Mph => (
            ("distance-yd", METRES_PER_YARD),
            ("distance-mi", METRES_PER_MILE),
        ),
    };
    let (id, value) = match distance_m / short_m {
        short if short < 900.0 => (short_id, decimal(text, (short / 10.0).round() * 10.0, 0)),
        _ => {
            let long = distance_m / long_m;
            (long_id, decimal(text, long, usize::from(long < 100.0)))
        }
    };
    say!(text, id, value = value)
}

/// A distance of under a mile as a voice gives it: in whole words, and to the nearest fifty, which is never none.
pub fn spoken_distance(text: &Text, distance_m: f32, unit: SpeedUnit) -> String {
    let fifties = |unit_m: f32| (distance_m / unit_m / 50.0).round().max(1.0) * 50.0;
    let yards = fifties(METRES_PER_YARD);
    match unit {
        SpeedUnit::Kph => say!(text, "say-metres", metres = fifties(1.0)),
        SpeedUnit::Mph => say!(text, "say-yards", yards = yards, feet = 3.0 * yards),
    }
}

/// A speed, to the nearest whole unit.
pub fn speed(text: &Text, speed_mps: f32, unit: SpeedUnit) -> String {
    let name = text.get(&format!("unit-{unit:?}").to_lowercase());
    format!("{:.0} {name}", speed_mps / unit.in_mps())
}

/// The longest distance up to `most_m` that [`distance`] writes as a round number.
pub fn round_distance_m(most_m: f32, unit: SpeedUnit) -> f32 {
    let (short_m, long_m) = match unit {
        SpeedUnit::Kph => (1.0, 1000.0),
        SpeedUnit::Mph => (METRES_PER_YARD, METRES_PER_MILE),
    };
    let short = [20.0, 50.0, 100.0, 200.0, 500.0].map(|count| count * short_m);
    let long = [1.0, 2.0, 5.0].map(|count| count * long_m);
    let mut lengths_m = short.into_iter().chain(long);
    lengths_m
        .rfind(|length_m| *length_m <= most_m)
        .unwrap_or(short[0])
}

#[cfg(test)]
mod tests {
    use giveway_assets::Content;

    use super::*;

    #[test]
    fn distances_follow_the_language_and_the_unit() {
        let german = Text::new(&Content::shipped(), "de").unwrap();
        assert_eq!(distance(&german, 1540.0, SpeedUnit::Kph), "1,5 km");
        assert_eq!(distance(&german, 84e6, SpeedUnit::Kph), "84000 km");
        assert_eq!(distance(&german, 93.0, SpeedUnit::Mph), "100 yd");
        let scale_m = round_distance_m(330.0, SpeedUnit::Mph);
        assert_eq!(distance(&german, scale_m, SpeedUnit::Mph), "200 yd");
    }
}
