//! Clips, and recordings of whole drives.

use std::io::{Read, Write};
use std::path::Path;

use bevy::prelude::*;
use giveway_ai::{Radio, Stage};
use giveway_assets::{Content, Home, Output, write_atomically};
use giveway_drive::{
    DriveOptions, Errand, Recorder, Recording, drive_report, recover_vehicle, run_errand,
};
use giveway_roads::{Corrections, KeptRoute, LatLon, TownSource};
use giveway_rules::{Camera, Offence, WitnessKind};
use giveway_sim::vehicle::VehicleAction;

use super::street::{MPH, Street};
use crate::drive::Drive;

#[test]
fn a_ticket_keeps_the_ten_seconds_round_its_offence() {
    let mut street = Street::straight("gb");
    let camera = Camera::beside(
        street.at(-1250.0),
        WitnessKind::SpeedCamera,
        &street.town.network,
    );
    street.witnesses().set_cameras(vec![camera]);
    street.drive_at(44.0 * MPH, 60.0);
    let (charge, file) = (
        &street.charges()[0],
        tempfile::NamedTempFile::new().unwrap(),
    );
    charge.clip.as_ref().unwrap().open().save(&file).unwrap();
    let clip = Recording::load(&file).unwrap();
    let (from_s, until_s) = clip.span_s().into_inner();
    assert!(
        (until_s - from_s - 10.0).abs() < 0.21
            && (charge.statement.t_s - from_s - 7.0).abs() < 0.11
    );
    let (snapshot, ..) = clip.around(charge.statement.t_s).unwrap();
    let player = snapshot.figures[0];
    assert!(
        player
            .transform()
            .translation
            .distance(charge.statement.position_m.into())
            < 0.05
            && (player.speed_mps() / MPH - 44.0).abs() < 1.0
    );
    assert!(
        snapshot
            .props()
            .any(|prop| prop.kind == giveway_sim::PropKind::Camera)
    );
    assert_eq!(clip.offences(), std::slice::from_ref(&charge.statement));
    assert!(
        clip.verify(&Content::shipped(), &|_| {})
            .unwrap_err()
            .to_string()
            .contains("clip")
    );
}

fn record(world: &mut World, file: &Path) {
    let output = Output::check(file, &[]).unwrap();
    world.resource_mut::<Recorder>().begin(output).unwrap();
}

#[test]
fn a_recording_and_a_clip_hold_their_town_and_vehicle_and_no_path() {
    let folder = Home::throwaway().unwrap();
    let at = |name: &str| folder.path().join(name);
    let map = include_str!("../../fixtures/formats/1/imported/gitter.osm");
    write_atomically(at("ada/map.osm"), map).unwrap();
    write_atomically(
        at("ada/car.ron"),
        include_str!("../../fixtures/vehicles/escort.ron"),
    )
    .unwrap();
    let mut drive = Drive::new(&DriveOptions {
        town: at("ada/map.osm").display().to_string(),
        vehicle: at("ada/car.ron").display().to_string(),
        cars: 5,
        pedestrians: 0,
        ..default()
    });
    record(drive.app.world_mut(), &at("whole.gwr"));
    drive.run(3.0);
    Recorder::finish(drive.app.world_mut()).unwrap();
    std::fs::remove_dir_all(at("ada")).unwrap();

    let (whole, content) = (
        Recording::load(at("whole.gwr")).unwrap(),
        Content::shipped(),
    );
    assert!(whole.verify(&content, &|_| {}).unwrap().matches);
    whole.save(at("clip.gwr")).unwrap();
    drop(whole);
    let clip = Recording::load(at("clip.gwr")).unwrap();
    assert_eq!(std::fs::read_to_string(clip.stage().town).unwrap(), map);
    for name in ["whole.gwr", "clip.gwr"] {
        let (file, mut text) = (std::fs::File::open(at(name)).unwrap(), String::new());
        let unpacked = flate2::read::GzDecoder::new(file).read_to_string(&mut text);
        assert!(unpacked.is_ok() && text.contains(r#""town":"map.osm""#));
        assert!(text.contains(r#""vehicle":"car.ron""#) && !text.contains("ada/"));
    }
}

#[test]
fn a_recording_leaves_out_where_the_player_lives_and_still_verifies() {
    let folder = Home::throwaway().unwrap();
    let at = |name: &str| folder.path().join(name);
    let map = include_str!("../../fixtures/formats/1/imported/gitter.osm");
    write_atomically(at("map.osm"), map).unwrap();
    let (door, mut corrections) = (LatLon(51.0001, 10.0012), Corrections::default());
    (corrections.home, corrections.centre) = (Some(door), Some(LatLon(51.0048, 10.0087)));
    corrections.routes.push(KeptRoute {
        name: "From my door".into(),
        points: vec![door, LatLon(51.0016, 10.005)],
    });
    corrections.save_beside(&at("map.osm")).unwrap();
    // As a career keeps it.
    write_atomically(
        at("kept/map.osm"),
        TownSource::pack_file(&at("map.osm")).unwrap(),
    )
    .unwrap();

    let content = Content::shipped();
    for town in ["map.osm", "kept/map.osm"] {
        let mut drive = Drive::new(&DriveOptions {
            town: at(town).display().to_string(),
            driver: Some(giveway_ai::Autopilot::Careful),
            cars: 20,
            ..default()
        });
        let town = drive.app.world().resource::<giveway_sim::ActiveTown>();
        let home = town.home.as_ref().unwrap().position;
        assert!(drive.player().pose.position.truncate().distance(home) < 20.0);
        record(drive.app.world_mut(), &at("whole.gwr"));
        drive.run(5.0);
        Recorder::finish(drive.app.world_mut()).unwrap();

        let whole = Recording::load(at("whole.gwr")).unwrap();
        assert!(whole.verify(&content, &|_| {}).unwrap().matches);
        whole.save(at("clip.gwr")).unwrap();
        let clip = Recording::load(at("clip.gwr")).unwrap();
        assert_eq!(clip.options().start, None);
        for recording in [whole, clip] {
            let source = TownSource::find(&content, &recording.options().town).unwrap();
            let shared = source.corrections().unwrap();
            assert_eq!(
                (shared.home, shared.routes.len(), shared.centre),
                (None, 0, corrections.centre)
            );
        }
    }
}

/// A person who follows the lane they are on, too fast and without braking for anyone, and is put back when stuck.
fn tear_about(seed: u64, seconds: f32, file: &Path) -> Street {
    let mut street = Street::round(Drive::new(&DriveOptions {
        seed,
        cars: 100,
        pedestrians: 50,
        ..default()
    }));
    record(street.app.world_mut(), file);
    let mut standing_steps = 0;
    street.within(seconds, |street| {
        // It lets a patrol catch up, and then ignores it.
        let is_wanted = matches!(street.stage(), Some(Stage::Following | Stage::Signalling));
        let player = street.player().clone();
        if let Some(at) = player.on_lane {
            let network = &street.town.network;
            let (mut lane, mut along_m) = (at.lane, at.along_m + 0.3 * player.speed_mps);
            if let Some(next) = network[lane]
                .next
                .first()
                .filter(|_| along_m > network[lane].length_m())
            {
                (lane, along_m) = (*next, along_m - network[lane].length_m());
            }
            let place = network[lane].path.at(along_m);
            let is_near_a_turn =
                network[lane].turn().is_some() || network[lane].length_m() - along_m < 35.0;
            (street.line, street.speed_mps) = (
                (place.position.truncate(), place.direction),
                Some(if is_near_a_turn || is_wanted {
                    7.0
                } else {
                    22.0
                }),
            );
        }
        standing_steps = if player.speed_mps < 1.0 || player.on_lane.is_none() {
            standing_steps + 1
        } else {
            0
        };
        if standing_steps % 40 == 39 {
            street.ask(VehicleAction::Service);
            recover_vehicle(street.app.world_mut());
            run_errand(street.app.world_mut(), &Errand::SitOut);
        }
        false
    });
    Recorder::finish(street.app.world_mut()).unwrap();
    street
}

#[test]
fn ten_minutes_with_a_crash_and_a_pursuit_run_again_exactly() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut drives = (1..=5).map(|seed| tear_about(seed, 600.0, file.path()));
    let street = drives
        .find(|street| street.has_heard(Radio::Pursuit))
        .unwrap();
    let offences = drive_report(street.app.world()).offences;
    let offences: Vec<_> = offences.iter().map(Offence::statement).collect();
    assert_eq!(Recording::load(&file).unwrap().offences(), offences);

    assert!(street.finish().collisions > 0);
    let outcome = Recording::load(&file)
        .unwrap()
        .verify(&Content::shipped(), &|_| {})
        .unwrap();
    assert!(
        outcome.matches && outcome.verified_s == 600.0,
        "{outcome:?}"
    );
}

#[test]
fn a_damaged_or_altered_recording_is_found_out_and_a_cut_one_plays_to_the_cut() {
    let file = tempfile::NamedTempFile::new().unwrap();
    tear_about(2, 8.0, file.path());
    let whole = std::fs::read(&file).unwrap();
    let load = |bytes: &[u8]| {
        std::fs::write(&file, bytes).unwrap();
        Recording::load(&file).map_err(|problems| problems.to_string())
    };
    let edited = |from: &str, to: &str| {
        let (mut text, mut packer) = (
            String::new(),
            flate2::write::GzEncoder::new(Vec::new(), default()),
        );
        flate2::read::GzDecoder::new(&whole[..])
            .read_to_string(&mut text)
            .unwrap();
        packer.write_all(text.replace(from, to).as_bytes()).unwrap();
        packer.finish().unwrap()
    };
    let mut longest_s = 0.0;
    for place in (10..whole.len())
        .step_by(whole.len() / 40)
        .chain([whole.len() - 1])
    {
        let mut flipped = whole.clone();
        flipped[place] ^= 0x10;
        assert!(
            load(&flipped).map_or_else(|fault| fault.contains("damaged"), |cut| cut.is_cut_short()),
            "at byte {place}"
        );
        match load(&whole[..place]) {
            Ok(cut) => {
                assert!(cut.is_cut_short() && *cut.span_s().end() >= longest_s);
                longest_s = *cut.span_s().end();
            }
            Err(fault) => assert!(longest_s == 0.0 && fault.contains("damaged"), "{fault}"),
        }
    }
    let recording = load(&whole).unwrap();
    assert!(!recording.is_cut_short() && *recording.span_s().end() == longest_s);
    assert!(
        load(b"t_s,x_m,y_m")
            .unwrap_err()
            .contains("not a Give Way recording")
    );
    assert!(
        load(&edited(
            "\"giveway_recording\":2",
            "\"giveway_recording\":3"
        ))
        .unwrap_err()
        .contains("update the game")
    );
    let altered = load(&edited("\"handbrake\":0.0", "\"handbrake\":1.0")).unwrap();
    assert!(
        !altered
            .verify(&Content::shipped(), &|_| {})
            .unwrap()
            .matches
    );
}
