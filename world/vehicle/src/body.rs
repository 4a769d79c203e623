//! The model's view of the rigid body that it pushes.

use glam::{Quat, Vec3};

use crate::{GRAVITY_MPS2, MassProperties};

/// Where a vehicle's body is and how it moves, in the world frame.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct BodyState {
    /// Of the body frame's origin.
    pub position: Vec3,
    /// From the body frame to the world's.
    pub rotation: Quat,
    /// Of the centre of mass.
    pub velocity: Vec3,
    /// Radians a second.
    pub angular_velocity: Vec3,
}

/// A force through the centre of mass and a torque about it.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Wrench {
    /// Newtons.
    pub force: Vec3,
    /// Newton metres.
    pub torque: Vec3,
}

impl Wrench {
    /// Adds a force that acts at `arm` from the centre of mass.
    pub(crate) fn push(&mut self, force: Vec3, arm: Vec3) {
        self.force += force;
        self.torque += arm.cross(force);
    }
}

impl BodyState {
    /// A point of the body, in the world.
    pub fn point(&self, local: Vec3) -> Vec3 {
        self.position + self.rotation * local
    }

    /// Anticlockwise from east.
    pub fn heading_rad(&self) -> f32 {
        let forward = self.rotation * Vec3::X;
        libm::atan2f(forward.y, forward.x)
    }

    /// Positive with the right side down.
    pub(crate) fn roll_rad(&self) -> f32 {
        libm::atan2f((self.rotation * Vec3::Y).z, (self.rotation * Vec3::Z).z)
    }

    /// Positive with the nose down.
    pub(crate) fn pitch_rad(&self) -> f32 {
        -libm::asinf((self.rotation * Vec3::X).z.clamp(-1.0, 1.0))
    }

    /// The change in angular velocity from an angular impulse.
    pub(crate) fn turn_from(&self, mass: &MassProperties, impulse: Vec3) -> Vec3 {
        self.rotation * (self.rotation.inverse() * impulse / mass.inertia_kgm2)
    }

    /// Applies a wrench and gravity to the velocities for `dt`.
    pub(crate) fn accelerate(&mut self, mass: &MassProperties, wrench: Wrench, dt: f32) {
        self.velocity += (wrench.force / mass.mass_kg - Vec3::Z * GRAVITY_MPS2) * dt;
        self.angular_velocity += self.turn_from(mass, wrench.torque * dt);
    }

    /// Moves at the present velocities for `dt`.
    pub(crate) fn coast(&mut self, mass: &MassProperties, dt: f32) {
        let before = self.rotation * mass.centre;
        self.rotation =
            (Quat::from_scaled_axis(self.angular_velocity * dt) * self.rotation).normalize();
        self.position += self.velocity * dt + (before - self.rotation * mass.centre);
    }
}

/// A body's motion in its own frame.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Motion {
    /// Of the centre of mass.
    pub velocity: Vec3,
    pub angular_velocity: Vec3,
    /// The world's up.
    pub sky: Vec3,
    /// The centre of mass.
    pub centre: Vec3,
}

impl Motion {
    pub fn of(body: &BodyState, centre: Vec3) -> Self {
        let inward = body.rotation.inverse();
        Self {
            velocity: inward * body.velocity,
            angular_velocity: inward * body.angular_velocity,
            sky: inward * Vec3::Z,
            centre,
        }
    }

    pub fn velocity_at(&self, point: Vec3) -> Vec3 {
        self.velocity + self.angular_velocity.cross(point - self.centre)
    }

    /// About the vertical, which differs from the body's z axis on a leaning motorcycle.
    pub fn yaw_rate(&self) -> f32 {
        self.angular_velocity.dot(self.sky)
    }
}
