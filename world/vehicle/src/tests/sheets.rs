use serde_json::Value;

use super::*;
use crate::{MassSheet, Payload, Provenance, SpringRate};

#[test]
fn the_fleet_is_complete() {
    let ids =
        "armoured bus electric family hatch motorcycle roadster saloon semi suv tank truck van";
    assert_eq!(Content::shipped().ids("vehicles").join(" "), ids);
}

#[test]
fn every_shipped_figure_says_where_it_comes_from() {
    for setup in fleet() {
        for sheet in std::iter::once(&setup.sheet).chain(&setup.sheet.trailer) {
            let unmarked: Vec<_> = sheet
                .figures()
                .into_iter()
                .filter(|figure| figure.provenance.is_none())
                .collect();
            assert_eq!(unmarked, [], "{}", sheet.id);
        }
    }
}

#[test]
fn vehicles_with_published_springs_stand_on_them() {
    let published = [
        ("hatch", [21_898.0, 21_898.0]),
        ("family", [26_500.0, 27_500.0]),
        ("saloon", [29_770.0, 37_130.0]),
        ("roadster", [26_970.0, 16_987.0]),
        ("suv", [25_000.0, 25_000.0]),
        ("van", [33_577.0, 39_125.0]),
        ("motorcycle", [25_000.0, 58_570.0]),
    ];
    for (id, rates) in published {
        let sheet = sheet(id);
        for (axle, rate) in sheet.axles.iter().zip(rates) {
            assert_near(id, axle.suspension.spring.unwrap().n_per_m, rate, 0.001);
        }
        let springs = sheet
            .figures()
            .into_iter()
            .filter(|figure| figure.field.ends_with(".spring"));
        assert_eq!(
            springs
                .filter(|figure| matches!(figure.provenance, Some(Provenance::Sourced { .. })))
                .count(),
            2,
            "{id}"
        );
    }
}

#[test]
fn spring_rates_read_in_every_unit() {
    for (text, n_per_m) in [
        ("27 N/mm", 27_000.0),
        (" 2.5kgf/mm", 24_516.6),
        ("154 LBF / IN", 26_969.5),
        ("3e4 N/m", 30_000.0),
    ] {
        assert_near(
            text,
            text.parse::<SpringRate>().unwrap().n_per_m,
            n_per_m,
            1e-5,
        );
    }
    for text in [
        "",
        "27",
        "N/mm",
        "-3 N/mm",
        "0 N/mm",
        "1e99 N/mm",
        "27 psi",
        "2,5 kgf/mm",
    ] {
        assert!(text.parse::<SpringRate>().is_err(), "{text}");
    }
}

#[test]
fn an_impossible_sheet_is_refused_by_field() {
    let spoil: [(&str, fn(&mut VehicleSheet)); 10] = [
        ("format", |sheet| sheet.format = 2),
        ("axles", |sheet| sheet.axles.truncate(1)),
        ("body.length_m", |sheet| sheet.body.length_m = f32::NAN),
        ("axles.1.x_m", |sheet| sheet.axles[1].x_m = 1.5),
        ("axles.0.suspension.travel_m", |sheet| {
            sheet.axles[0].suspension.travel_m = -0.1
        }),
        ("axles.0.suspension.spring", |sheet| {
            sheet.axles[0].suspension.spring = "0.2 N/mm".parse().ok()
        }),
        ("axles.0.steer_ratio", |sheet| {
            sheet.axles[0].steer_ratio = 0.0
        }),
        ("powertrain.gears", |sheet| {
            sheet.powertrain.as_mut().unwrap().gears.reverse()
        }),
        ("mass.centre_x_m", |sheet| {
            sheet.mass = MassSheet::Whole {
                total_kg: 1200.0,
                centre_x_m: 1.8,
                centre_height_m: 0.5,
                inertia_kgm2: None,
            }
        }),
        ("provenance.0.fields.0", |sheet| {
            sheet.provenance = vec![Provenance::Estimated {
                fields: vec!["wings".into()],
            }]
        }),
    ];
    for (field, spoil) in spoil {
        let mut sheet = sheet("hatch");
        spoil(&mut sheet);
        assert_eq!(
            sheet.faults().first().map(|fault| fault.field.as_str()),
            Some(field)
        );
    }
}

fn number_paths(value: &Value, path: String, paths: &mut Vec<String>) {
    match value {
        Value::Number(_) => paths.push(path),
        Value::Array(items) => items
            .iter()
            .enumerate()
            .for_each(|(index, item)| number_paths(item, format!("{path}/{index}"), paths)),
        Value::Object(members) => members
            .iter()
            .for_each(|(name, member)| number_paths(member, format!("{path}/{name}"), paths)),
        _ => {}
    }
}

/// The slips of a modder's finger: a sign, a zero, a misplaced decimal point.
#[test]
fn any_one_wrong_figure_is_refused_or_still_drives() {
    for id in ["saloon", "motorcycle"] {
        let original = serde_json::to_value(VehicleSheet {
            provenance: Vec::new(),
            ..sheet(id)
        })
        .unwrap();
        let mut paths = Vec::new();
        number_paths(&original, String::new(), &mut paths);
        for (path, factor) in paths
            .iter()
            .flat_map(|path| [-1.0, 0.0, 0.1, 10.0, 1e30].map(|factor| (path, factor)))
        {
            let mut changed = original.clone();
            let figure = changed.pointer_mut(path).unwrap();
            *figure = (figure.as_f64().unwrap() * factor).into();
            let Some(sheet) = serde_json::from_value::<VehicleSheet>(changed)
                .ok()
                .filter(|sheet| sheet.faults().is_empty())
            else {
                continue;
            };
            let setup = Setup::new(sheet);
            let mut rig = PlainRig::new(&setup);
            rig.hold(
                &Controls {
                    steer: 0.1,
                    ..throttle(0.5)
                },
                1.5,
            );
            rig.hold(&Controls::parked(), 1.5);
            let body = rig.body();
            // Some motorcycles really would fall over, and the plain rig has nothing to catch them.
            let calm = body.velocity.length() < 10.0 && body.position.z.abs() < 0.3;
            assert!(
                calm || (setup.sheet.leans() && body.velocity.length() < 40.0),
                "{id}{path} × {factor}: {body:?}"
            );
        }
    }
}

#[test]
fn a_load_moves_the_centre_of_mass_and_squats_the_springs() {
    let empty = setup("van");
    let laden = Setup {
        payload: Payload {
            passengers: 9,
            cargo_kg: 600.0,
        },
        ..empty.clone()
    };
    let (empty, laden) = (PlainRig::new(&empty), PlainRig::new(&laden));
    let (before, after) = (empty.vehicle().mass(), laden.vehicle().mass());
    assert_near(
        "mass with the two passengers that fit",
        after.mass_kg - before.mass_kg,
        750.0,
        1e-4,
    );
    assert!(
        after.centre.z > before.centre.z && after.inertia_kgm2.cmpgt(before.inertia_kgm2).all()
    );
    assert!(laden.vehicle().wheels()[3].sag > empty.vehicle().wheels()[3].sag + 0.15);
}

#[test]
fn mass_adds_up_from_parts() {
    let mass = sheet("truck").mass_properties(Payload::default());
    assert_near("mass", mass.mass_kg, 11_500.0, 1e-5);
    assert_near(
        "centre",
        mass.centre.x,
        (1300.0 * 3.6 + 1700.0 * 3.1 - 2300.0 * 1.05) / 11_500.0,
        1e-4,
    );
}

#[test]
fn a_retuned_sheet_reads_back_and_claims_no_source_for_what_changed() {
    for setup in fleet() {
        let mut sheet = (*setup.sheet).clone();
        let load_n = crate::calibration::vehicle(&sheet).axles[0].corner.load_n;
        sheet.refit_suspension(
            0,
            crate::calibration::from_load(&sheet.axles[0].suspension, load_n),
        );
        let read: VehicleSheet = giveway_assets::Document::parse("tuned.ron", sheet.to_ron())
            .and_then(|document| document.read())
            .unwrap();
        assert_eq!(
            (&read.axles, &read.mass, &read.powertrain),
            (&sheet.axles, &sheet.mass, &sheet.powertrain)
        );
        assert_eq!(read.faults(), []);
        for figure in read.figures() {
            let is_estimate = matches!(figure.provenance, Some(Provenance::Estimated { .. }));
            assert!(
                is_estimate || !figure.field.starts_with("axles.0.suspension"),
                "{figure:?}"
            );
        }
    }
}
