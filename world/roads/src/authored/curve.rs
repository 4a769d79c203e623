//! Smooth curves through an author's points.

use glam::Vec2;

/// Curves are drawn as straight pieces no longer than this, which also lets them follow hills.
const LONGEST_PIECE_M: f32 = 20.0;
const SHORTEST_PIECE_M: f32 = 6.0;
/// The most that a curve turns from one piece to the next.
const PIECE_BEND_RAD: f32 = 0.15;

/// The points strictly between `points[span]` and the next, each with its share of the way.
pub(super) fn between(points: &[Vec2], span: usize, straight: bool) -> Vec<(Vec2, f32)> {
    let (from, to) = (points[span], points[span + 1]);
    let (length_m, chord) = (from.distance(to), (to - from).normalize_or_zero());
    let [leaving, arriving] = [span, span + 1].map(|index| {
        if straight {
            chord
        } else {
            tangent(points, index)
        }
    });
    let bend_rad = leaving.angle_to(chord).abs() + chord.angle_to(arriving).abs();
    let pieces = (length_m / LONGEST_PIECE_M)
        .max((bend_rad / PIECE_BEND_RAD).min(length_m / SHORTEST_PIECE_M))
        .ceil();
    let handles = [
        from + leaving * length_m / 3.0,
        to - arriving * length_m / 3.0,
    ];
    let bezier = |share: f32| {
        let [first, second, third] = [
            from.lerp(handles[0], share),
            handles[0].lerp(handles[1], share),
            handles[1].lerp(to, share),
        ];
        first
            .lerp(second, share)
            .lerp(second.lerp(third, share), share)
    };
    (1..pieces as u32)
        .map(|piece| piece as f32 / pieces)
        .map(|share| (bezier(share), share))
        .collect()
}

/// The whole curve.
pub(super) fn through(points: &[Vec2]) -> Vec<Vec2> {
    let spans = (0..points.len().saturating_sub(1)).flat_map(|span| {
        std::iter::once(points[span]).chain(
            between(points, span, false)
                .into_iter()
                .map(|(point, _)| point),
        )
    });
    spans.chain(points.last().copied()).collect()
}

/// The direction at a point. It leans towards the shorter span, which has less room to bend in.
fn tangent(points: &[Vec2], index: usize) -> Vec2 {
    let spans = [
        points[index] - points[index.saturating_sub(1)],
        points[(index + 1).min(points.len() - 1)] - points[index],
    ];
    spans
        .into_iter()
        .map(|span| span / span.length_squared().max(f32::MIN_POSITIVE))
        .sum::<Vec2>()
        .normalize_or(Vec2::X)
}
