//! Crumpled panels and broken lamps.

use bevy::prelude::*;
use bevy::render::mesh::VertexAttributeValues::{Float32x2, Float32x3, Float32x4};
use giveway_vehicle::{BodySheet, Damage};

use crate::scene::models::FIRST_LAMP_CODE;

/// Slower than this leaves no mark.
const GENTLEST_MPS: f32 = 1.5;
const DEEPEST_M: f32 = 0.32;
const MOST_DENTS: usize = 10;

/// The marks on one body, in its own frame.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Dents {
    /// Each one's place and depth.
    hollows: Vec<(Vec3, f32)>,
    broken_lamps: [bool; 4],
    /// The vehicle model's figure, as last seen.
    bodywork: f32,
}

impl Dents {
    pub fn is_pristine(&self) -> bool {
        self.hollows.is_empty() && self.broken_lamps == [false; 4]
    }

    pub fn strike(&mut self, point: Vec3, closing_speed_mps: f32) {
        if closing_speed_mps > GENTLEST_MPS && self.hollows.len() < MOST_DENTS {
            self.hollows.push((
                point.with_z(point.z.max(0.55)),
                (closing_speed_mps * 0.022).min(DEEPEST_M),
            ));
        }
    }

    /// Agrees with the vehicle model: a repair clears the dents, and damage from an earlier drive shows on the nose.
    pub fn reconcile(&mut self, damage: &Damage, body: &BodySheet, is_new: bool) {
        if damage.bodywork < self.bodywork {
            self.hollows.clear();
        }
        if is_new && damage.bodywork > 0.0 {
            self.strike(
                Vec3::new(body.length_m / 2.0, body.width_m / 4.0, 0.0),
                GENTLEST_MPS + 14.0 * damage.bodywork,
            );
        }
        (self.bodywork, self.broken_lamps) = (damage.bodywork, damage.broken_lamps);
    }

    /// How far a point of the body is pushed.
    fn push(&self, at: Vec3) -> Vec3 {
        let crumple =
            1.0 + 0.3 * (at.x * 19.0 + at.z * 11.0).sin() * (at.y * 17.0 - at.z * 13.0).sin();
        let pushes = self.hollows.iter().map(|&(centre, depth)| {
            let nearness = (1.0 - at.distance(centre) / (0.45 + 2.0 * depth)).max(0.0);
            // Blows on the ends push along the body, and blows on the sides across it.
            let inward = -Vec3::new(centre.x.powi(3) * 0.15, centre.y, 0.0).normalize_or_zero();
            (inward + Vec3::Z * (crumple - 1.0))
                * depth
                * nearness
                * nearness
                * (3.0 - 2.0 * nearness)
                * crumple
        });
        pushes.sum::<Vec3>().clamp_length_max(DEEPEST_M)
    }

    /// A copy of a body's mesh with these marks on it.
    pub fn apply(&self, pristine: &Mesh) -> Mesh {
        let mut mesh = pristine.clone();
        let Some(Float32x3(original)) = pristine.attribute(Mesh::ATTRIBUTE_POSITION) else {
            return mesh;
        };
        let places = || original.iter().map(|&at| Vec3::from(at));
        mesh.insert_attribute(
            Mesh::ATTRIBUTE_POSITION,
            places().map(|at| at + self.push(at)).collect::<Vec<_>>(),
        );
        if let Some(Float32x3(normals)) = mesh.attribute_mut(Mesh::ATTRIBUTE_NORMAL) {
            for (normal, at) in normals.iter_mut().zip(places()) {
                let (first, second) = Vec3::from(*normal).any_orthonormal_pair();
                let bent =
                    |along: Vec3| along * 0.02 + self.push(at + along * 0.02) - self.push(at);
                *normal = bent(first)
                    .cross(bent(second))
                    .normalize_or(Vec3::from(*normal))
                    .into();
            }
        }
        let mut smashed = vec![false; original.len()];
        if let Some(Float32x2(roles)) = mesh.attribute_mut(Mesh::ATTRIBUTE_UV_1) {
            for ((role, at), smashed) in roles.iter_mut().zip(places()).zip(&mut smashed) {
                let corner = 2 * usize::from(at.x < 0.0) + usize::from(at.y < 0.0);
                *smashed =
                    role[0] >= FIRST_LAMP_CODE && at.y.abs() > 0.3 && self.broken_lamps[corner];
                role[0] *= f32::from(!*smashed);
            }
        }
        if let Some(Float32x4(colours)) = mesh.attribute_mut(Mesh::ATTRIBUTE_COLOR) {
            let dead = colours
                .iter_mut()
                .zip(smashed)
                .filter(|&(_, smashed)| smashed);
            dead.for_each(|(colour, _)| {
                *colour = (Vec4::from(*colour).truncate() * 0.12).extend(1.0).into()
            });
        }
        mesh
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_harder_blow_pushes_the_nose_further_in_and_leaves_the_tail_alone() {
        let nose = Vec3::new(2.0, 0.0, 0.55);
        let after = |speed_mps| {
            let mut dents = Dents::default();
            dents.strike(nose, speed_mps);
            assert_eq!(dents.push(-nose), Vec3::ZERO);
            -dents.push(nose).x
        };
        assert_eq!(after(1.0), 0.0);
        assert!(after(3.0) > 0.03 && after(10.0) > 2.0 * after(3.0) && after(90.0) <= DEEPEST_M);
    }
}
