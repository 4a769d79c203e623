//! Plane geometry that glam lacks. A polygon does not repeat its first corner.

use glam::Vec2;

/// The turn from one direction to another, anticlockwise, between -π and π.
pub(crate) fn turn_rad(from: Vec2, to: Vec2) -> f32 {
    libm::atan2f(from.perp_dot(to), from.dot(to))
}

/// Each side of a polygon.
pub(crate) fn sides(polygon: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> + '_ {
    let next = polygon.iter().cycle().skip(1);
    polygon.iter().copied().zip(next.copied())
}

/// Positive if the polygon runs anticlockwise.
pub(crate) fn signed_area_m2(polygon: &[Vec2]) -> f32 {
    let origin = polygon.first().copied().unwrap_or_default();
    let twice = sides(polygon).map(|(a, b)| (a - origin).perp_dot(b - origin));
    twice.sum::<f32>() / 2.0
}

pub(crate) fn contains(polygon: &[Vec2], point: Vec2) -> bool {
    let passed = |(a, b): &(Vec2, Vec2)| {
        (a.y > point.y) != (b.y > point.y) && ((*b - *a).perp_dot(point - *a) > 0.0) == (b.y > a.y)
    };
    sides(polygon).filter(passed).count() % 2 == 1
}

pub(crate) fn nearest_on_segment(a: Vec2, b: Vec2, point: Vec2) -> Vec2 {
    let share = (point - a).dot(b - a) / a.distance_squared(b).max(f32::MIN_POSITIVE);
    a.lerp(b, share.clamp(0.0, 1.0))
}

/// Zero inside the polygon.
pub(crate) fn distance_outside_m(polygon: &[Vec2], point: Vec2) -> f32 {
    if contains(polygon, point) {
        return 0.0;
    }
    let distances = sides(polygon).map(|(a, b)| nearest_on_segment(a, b, point).distance(point));
    distances.fold(f32::INFINITY, f32::min)
}

pub(crate) fn segments_cross((a, b): (Vec2, Vec2), (c, d): (Vec2, Vec2)) -> bool {
    let parts = |from: Vec2, to: Vec2, one: Vec2, other: Vec2| {
        (to - from).perp_dot(one - from) * (to - from).perp_dot(other - from) < -1e-9
    };
    parts(a, b, c, d) && parts(c, d, a, b)
}

/// Whether no two sides cross.
pub(crate) fn is_simple(polygon: &[Vec2]) -> bool {
    let sides: Vec<_> = sides(polygon).collect();
    let crosses_later = |(index, side): (usize, &(Vec2, Vec2))| {
        let mut later = sides.iter().skip(index + 2);
        later.any(|other| {
            Bounds::of([side.0, side.1]).meets(&Bounds::of([other.0, other.1]))
                && segments_cross(*side, *other)
        })
    };
    !sides.iter().enumerate().any(crosses_later)
}

pub(crate) fn mean(points: impl IntoIterator<Item = Vec2>) -> Vec2 {
    let add = |(sum, count): (Vec2, f32), point| (sum + point, count + 1.0);
    let (sum, count) = points.into_iter().fold((Vec2::ZERO, 0.0), add);
    sum / count.max(1.0)
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bounds {
    pub low: Vec2,
    pub high: Vec2,
}

impl Bounds {
    pub fn of(points: impl IntoIterator<Item = Vec2>) -> Self {
        let widen = |(low, high): (Vec2, Vec2), point| (low.min(point), high.max(point));
        let (low, high) = points.into_iter().fold((Vec2::MAX, Vec2::MIN), widen);
        Self { low, high }
    }

    pub fn grown(self, margin_m: f32) -> Self {
        Self {
            low: self.low - margin_m,
            high: self.high + margin_m,
        }
    }

    pub fn size(&self) -> Vec2 {
        self.high - self.low
    }

    pub fn middle(&self) -> Vec2 {
        self.low.midpoint(self.high)
    }

    pub fn holds(&self, point: Vec2) -> bool {
        self.low.cmple(point).all() && point.cmple(self.high).all()
    }

    pub fn meets(&self, other: &Self) -> bool {
        self.low.cmple(other.high).all() && other.low.cmple(self.high).all()
    }

    pub fn rectangle(&self) -> rstar::primitives::Rectangle<[f32; 2]> {
        rstar::primitives::Rectangle::from_corners(self.low.into(), self.high.into())
    }
}
