use std::f32::consts::FRAC_PI_2;
use std::net::UdpSocket;

use super::*;

/// Reads a packet's fields in order.
struct Fields(std::vec::IntoIter<u8>);

impl Fields {
    fn bytes<const N: usize>(&mut self) -> [u8; N] {
        std::array::from_fn(|_| self.0.next().unwrap())
    }

    fn word(&mut self) -> u32 {
        u32::from_le_bytes(self.bytes())
    }

    fn floats<const N: usize>(&mut self) -> [f32; N] {
        std::array::from_fn(|_| f32::from_le_bytes(self.bytes()))
    }
}

/// The packet sent in one frame of a left-hand bend, and the car that it describes.
fn one_packet(stream: fn(&mut TelemetrySettings) -> &mut TelemetryStream) -> (Fields, Bench) {
    let listener = UdpSocket::bind("127.0.0.1:0").unwrap();
    listener
        .set_read_timeout(Some(Duration::from_secs(5)))
        .unwrap();
    let mut bench = Bench::new(&hatch().at_speed(10.0));
    stream(&mut bench.resource()).to = listener.local_addr().unwrap();
    bench.tap(KeyCode::KeyK);
    bench.tap(KeyCode::KeyQ);
    [KeyCode::KeyW, KeyCode::KeyA]
        .into_iter()
        .for_each(|key| bench.resource::<ButtonInput<KeyCode>>().press(key));
    bench.run(1.5 - 7.0 * TICK_S);
    // Had anything been sent while it was off, that would be the packet read below.
    stream(&mut bench.resource()).on = true;
    bench.frame();
    let mut packet = vec![0; 512];
    let length = listener.recv(&mut packet).unwrap();
    packet.truncate(length);
    (Fields(packet.into_iter()), bench)
}

#[test]
fn by_default_it_is_off_and_would_stay_on_this_machine() {
    let TelemetrySettings { outgauge, outsim } = default();
    assert!(
        [outgauge, outsim]
            .iter()
            .all(|stream| !stream.on && stream.to.ip().is_loopback())
    );
}

#[test]
fn outgauge_field_by_field() {
    let (mut packet, bench) = one_packet(|settings| &mut settings.outgauge);
    let car = bench.get::<Car>();
    assert_eq!(packet.0.len(), 96);
    assert_eq!(packet.word(), 1500);
    assert_eq!(&packet.bytes(), b"GW\0\0");
    assert_eq!(u16::from_le_bytes(packet.bytes()), 16384 + 32768);
    assert!(car.gear() > 0);
    assert_eq!(packet.bytes(), [car.gear() as u8 + 1, 0]);
    assert_eq!(
        packet.floats(),
        [
            car.speed_mps(),
            car.rpm(),
            0.0,
            0.0,
            car.fuel_share(),
            0.0,
            0.0
        ]
    );
    assert_eq!(packet.word(), 0b101_0111_0111_0110);
    let (full_beam, traction_control, left_signal) = (1 << 1, 1 << 4, 1 << 5);
    assert_eq!(packet.word() & !traction_control, full_beam | left_signal);
    assert_eq!(packet.floats(), [car.applied_controls().throttle, 0.0, 0.0]);
    assert_eq!(packet.bytes(), [0; 32]);
    assert_eq!(packet.word(), 0);
}

#[test]
fn outsim_field_by_field() {
    let (mut packet, bench) = one_packet(|settings| &mut settings.outsim);
    let (car, pose) = (bench.get::<Car>(), bench.get::<Transform>());
    let (forward, left) = (pose.rotation * Vec3::X, pose.rotation * Vec3::Y);
    assert_eq!(packet.0.len(), 64);
    assert_eq!(packet.word(), 1500);
    let [spin, angles, acceleration, velocity] = [(); 4].map(|()| Vec3::from(packet.floats()));
    assert!(
        spin.z > 0.2 && (spin.z - car.yaw_rate_rad_per_s()).abs() < 0.02,
        "{spin}"
    );
    let from_north = forward.truncate().to_angle() - FRAC_PI_2;
    assert!(
        angles.abs_diff_eq(Vec3::new(from_north, forward.z, left.z), 1e-3),
        "{angles}"
    );
    assert!(
        (acceleration.dot(left) - spin.z * car.speed_mps()).abs() < 1.5
            && acceleration.z.abs() < 1.0,
        "{acceleration}"
    );
    assert!(
        (velocity.dot(forward) - car.speed_mps()).abs() < 0.1,
        "{velocity}"
    );
    let position = [(); 3].map(|()| packet.word() as i32 as f32 / 65536.0);
    assert!(pose.translation.abs_diff_eq(position.into(), 1e-3));
}

#[test]
fn nothing_is_sent_for_an_autopilot() {
    let listener = UdpSocket::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let mut bench = Bench::new(&hatch().at_speed(10.0));
    bench.resource::<TelemetrySettings>().outsim = TelemetryStream {
        on: true,
        to: listener.local_addr().unwrap(),
    };
    bench.app.world_mut().remove_resource::<Cab>();
    bench.run(0.1);
    assert!(listener.recv(&mut [0; 512]).is_err());
}
