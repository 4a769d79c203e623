//! Between latitude and longitude and the town's flat frame.

use std::sync::LazyLock;

use country_boundaries::{BOUNDARIES_ODBL_60X30, CountryBoundaries, LatLon};
use glam::Vec2;

const EQUATORIAL_RADIUS_M: f64 = 6_378_137.0;
const ECCENTRICITY_SQUARED: f64 = 0.006_694_379_990_14;

/// A plane that touches the WGS 84 ellipsoid at the town's origin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Projection {
    /// The origin's latitude.
    pub latitude_deg: f64,
    /// The origin's longitude.
    pub longitude_deg: f64,
}

impl Projection {
    /// Metres east and north of the origin.
    pub fn to_local(&self, latitude_deg: f64, longitude_deg: f64) -> Vec2 {
        let (east_m, north_m) = self.metres_per_degree(latitude_deg);
        let east_deg = wrap_degrees(longitude_deg - self.longitude_deg);
        let north_deg = latitude_deg - self.latitude_deg;
        Vec2::new((east_deg * east_m) as f32, (north_deg * north_m) as f32)
    }

    /// Latitude and longitude, in degrees.
    pub fn to_degrees(&self, point: Vec2) -> (f64, f64) {
        let north_m = self.metres_per_degree(self.latitude_deg).1;
        let latitude_deg = self.latitude_deg + f64::from(point.y) / north_m;
        let east_m = self.metres_per_degree(latitude_deg).0;
        let longitude_deg = self.longitude_deg + f64::from(point.x) / east_m;
        (latitude_deg, wrap_degrees(longitude_deg))
    }

    /// The country that the origin lies in and the parts of that, smallest first, by their ISO 3166 codes.
    pub(crate) fn regions(&self) -> Vec<String> {
        static BORDERS: LazyLock<CountryBoundaries> = LazyLock::new(|| {
            CountryBoundaries::from_reader(BOUNDARIES_ODBL_60X30)
                .expect("the crate reads its own data")
        });
        let ids =
            LatLon::new(self.latitude_deg, self.longitude_deg).map(|origin| BORDERS.ids(origin));
        ids.unwrap_or_default()
            .into_iter()
            .map(str::to_owned)
            .collect()
    }

    /// East and north.
    pub(crate) fn metres_per_degree(&self, latitude_deg: f64) -> (f64, f64) {
        let sine = libm::sin(self.latitude_deg.to_radians());
        let flattening = 1.0 - ECCENTRICITY_SQUARED * sine * sine;
        let across_m = EQUATORIAL_RADIUS_M / flattening.sqrt();
        let along_m = across_m * (1.0 - ECCENTRICITY_SQUARED) / flattening;
        let parallel_m = across_m * libm::cos(latitude_deg.to_radians());
        (parallel_m.to_radians(), along_m.to_radians())
    }
}

/// So that a town may straddle the date line.
fn wrap_degrees(longitude_deg: f64) -> f64 {
    (longitude_deg + 180.0).rem_euclid(360.0) - 180.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_degree_has_its_geodetic_length_and_the_way_back_agrees() {
        let origin = Projection {
            latitude_deg: 45.0,
            longitude_deg: 179.995,
        };
        // At 45°, a degree is 111,132 m of latitude and 78,847 m of longitude.
        assert!((origin.to_local(45.01, 179.995).y - 1111.32).abs() < 0.05);
        let point = origin.to_local(45.0, -179.995);
        assert!((point.x - 788.47).abs() < 0.05);
        assert!((origin.to_degrees(point).1 + 179.995).abs() < 1e-7);
    }
}
