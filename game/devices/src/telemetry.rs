//! OutGauge and OutSim, the UDP formats from Live for Speed that dashboards and motion rigs read.

use std::f32::consts::FRAC_PI_2;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};

use bevy::prelude::*;
use bevy_rapier3d::prelude::Velocity;
use giveway_roads::{Side, SpeedUnit};
use giveway_sim::vehicle::Car;
use giveway_sim::{ActiveTown, Headlamps, Lamps, Player};
use giveway_vehicle::Vehicle;
use serde::{Deserialize, Serialize};

/// OutGauge's flags for a driver who reads km/h, and bar.
const PREFERS_KM: u16 = 1 << 14;
const PREFERS_BAR: u16 = 1 << 15;
/// OutSim's positions are fixed point.
const UNITS_PER_METRE: f32 = 65536.0;
/// Indicators flash 90 times a minute.
const FLASH_PERIOD_S: f64 = 2.0 / 3.0;

/// The unit on the signs; a proving ground has none.
pub(crate) fn signed_unit(town: Option<Res<ActiveTown>>) -> SpeedUnit {
    town.map_or(SpeedUnit::Kph, |town| town.network.code.speed_unit)
}

/// One kind of packet, and where it goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TelemetryStream {
    /// Whether it is sent.
    pub on: bool,
    /// An address and port.
    pub to: SocketAddr,
}

/// Which telemetry is sent. By default none is, and it would stay on this machine.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct TelemetrySettings {
    /// Instruments, for dashboards.
    pub outgauge: TelemetryStream,
    /// Motion, for rigs.
    pub outsim: TelemetryStream,
}

impl Default for TelemetrySettings {
    fn default() -> Self {
        let off = |port| TelemetryStream {
            on: false,
            to: (Ipv4Addr::LOCALHOST, port).into(),
        };
        Self {
            outgauge: off(4444),
            outsim: off(4123),
        }
    }
}

/// A socket that is opened at its first packet.
#[derive(Default)]
pub(crate) struct Sender(Option<(SocketAddr, UdpSocket)>);

impl Sender {
    /// Nobody may be listening, and a lost packet is soon replaced, so failures are not reported.
    fn send(&mut self, stream: TelemetryStream, packet: impl FnOnce() -> Vec<u8>) {
        self.0.take_if(|(to, _)| !stream.on || *to != stream.to);
        if stream.on && self.0.is_none() {
            self.0 = open_towards(stream.to)
                .ok()
                .map(|socket| (stream.to, socket));
        }
        if let Some((to, socket)) = &self.0 {
            let _ = socket.send_to(&packet(), to);
        }
    }
}

fn open_towards(to: SocketAddr) -> std::io::Result<UdpSocket> {
    // Staying on loopback when we can spares the player a firewall's questions.
    let socket = match to {
        _ if to.ip().is_loopback() => UdpSocket::bind((to.ip(), 0)),
        SocketAddr::V4(_) => UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)),
        SocketAddr::V6(_) => UdpSocket::bind((Ipv6Addr::UNSPECIFIED, 0)),
    }?;
    socket.set_nonblocking(true)?;
    Ok(socket)
}

/// Sends at most one packet of each kind for each tick, and none in a pause.
pub(crate) fn send(
    mut senders: Local<[Sender; 2]>,
    mut last_sent_s: Local<f64>,
    settings: Res<TelemetrySettings>,
    ticks: Res<Time<Fixed>>,
    town: Option<Res<ActiveTown>>,
    player: Query<(&Car, &Lamps, &Transform, &Velocity), With<Player>>,
) {
    let (Ok((car, lamps, pose, velocity)), time_s) =
        (player.get_single(), ticks.elapsed_secs_f64())
    else {
        return;
    };
    if std::mem::replace(&mut *last_sent_s, time_s) == time_s {
        return;
    }
    senders[0].send(settings.outgauge, || {
        outgauge(time_s, car, lamps, signed_unit(town))
    });
    senders[1].send(settings.outsim, || outsim(time_s, car, pose, velocity));
}

fn floats(values: impl IntoIterator<Item = f32>) -> impl Iterator<Item = u8> {
    values.into_iter().flat_map(f32::to_le_bytes)
}

fn milliseconds(time_s: f64) -> [u8; 4] {
    ((time_s * 1000.0).round() as u32).to_le_bytes()
}

fn outgauge(time_s: f64, vehicle: &Vehicle, lamps: &Lamps, unit: SpeedUnit) -> Vec<u8> {
    let (controls, assists) = (vehicle.applied_controls(), vehicle.interventions());
    let flashing = |side| {
        (lamps.hazards || lamps.indicator == Some(side)) && (time_s / FLASH_PERIOD_S).fract() < 0.5
    };
    let stopped = controls.ignition && !vehicle.engine_running();
    let lights = [
        (1, lamps.headlamps == Headlamps::Main),
        (2, controls.handbrake > 0.0),
        (4, assists.traction_control || assists.stability_control),
        (5, flashing(Side::Left)),
        (6, flashing(Side::Right)),
        (8, stopped),
        (9, stopped),
        (10, assists.abs),
        (12, lamps.fog),
        (14, lamps.headlamps == Headlamps::Dipped),
    ];
    let fitted: u32 = lights.iter().map(|(bit, _)| 1 << bit).sum();
    let lit: u32 = lights.iter().map(|&(bit, on)| u32::from(on) << bit).sum();
    let (turbo, temperature, oil_pressure, player_id, two_displays) = (0.0, 0.0, 0.0, 0, [0; 32]);

    let mut packet = Vec::from(milliseconds(time_s));
    packet.extend(b"GW\0\0");
    packet.extend(
        (PREFERS_BAR
            | if unit == SpeedUnit::Kph {
                PREFERS_KM
            } else {
                0
            })
        .to_le_bytes(),
    );
    packet.extend([(vehicle.gear() + 1) as u8, player_id]);
    packet.extend(floats([
        vehicle.speed_mps().abs(),
        vehicle.rpm(),
        turbo,
        temperature,
        vehicle.fuel_share(),
        oil_pressure,
        temperature,
    ]));
    packet.extend([fitted, lit].into_iter().flat_map(u32::to_le_bytes));
    packet.extend(floats([controls.throttle, controls.brake, controls.clutch]));
    packet.extend(two_displays);
    // Live for Speed may leave the id off, but dashboards made for BeamNG count on it.
    packet.extend(0_i32.to_le_bytes());
    packet
}

/// Vectors are in the world's frame, which OutSim shares. Its body faces along y, so its heading is from north.
fn outsim(time_s: f64, vehicle: &Vehicle, pose: &Transform, velocity: &Velocity) -> Vec<u8> {
    let (heading, pitch, roll) =
        (pose.rotation * Quat::from_rotation_z(-FRAC_PI_2)).to_euler(EulerRot::ZXY);
    let acceleration =
        pose.rotation * vehicle.acceleration_mps2() - Vec3::Z * giveway_vehicle::GRAVITY_MPS2;

    let mut packet = Vec::from(milliseconds(time_s));
    packet.extend(floats(
        [
            velocity.angvel,
            Vec3::new(heading, pitch, roll),
            acceleration,
            velocity.linvel,
        ]
        .into_iter()
        .flat_map(<[f32; 3]>::from),
    ));
    packet.extend(
        (pose.translation * UNITS_PER_METRE)
            .as_ivec3()
            .to_array()
            .into_iter()
            .flat_map(i32::to_le_bytes),
    );
    packet
}
