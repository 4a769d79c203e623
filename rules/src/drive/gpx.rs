//! Reads the track points of a GPX file.

use giveway_assets::{Location, Problem, Problems, Result};
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::time::timestamp_s;
use super::{Coordinates, Drive, Sample, is_on_earth};

pub(super) fn read(name: &str, text: &str) -> Result<Drive> {
    let fault = |from: u64, to: u64, message: String| -> Problems {
        Problem::at(
            &Location::in_text(name, text, from as usize..to as usize),
            message,
        )
        .into()
    };
    let mut reader = Reader::from_str(text);
    let (mut samples, mut points, mut depth) = (Vec::new(), 0, 0_i64);
    let mut place = None;
    loop {
        let from = reader.buffer_position();
        let event = reader.read_event().map_err(|error| {
            fault(
                reader.error_position(),
                reader.error_position() + 1,
                format!("this is not well-formed XML: {error}"),
            )
        })?;
        let to = reader.buffer_position();
        match event {
            Event::Start(tag) if is(&tag, "time") && place.is_some() => {
                reader.read_to_end(tag.name()).map_err(|error| {
                    fault(from, to, format!("this is not well-formed XML: {error}"))
                })?;
                let inside = text
                    .get(to as usize..reader.buffer_position() as usize)
                    .unwrap_or_default();
                let written = inside
                    .trim()
                    .trim_start_matches("<![CDATA[")
                    .split(['<', ']'])
                    .next()
                    .unwrap_or_default();
                let time_s = timestamp_s(written).ok_or_else(|| {
                    fault(
                        to,
                        to + written.len() as u64,
                        "expected a time such as 2026-03-04T12:00:00Z".to_owned(),
                    )
                })?;
                samples.extend(place.take().map(|place| Sample {
                    time_s,
                    place,
                    ..Sample::default()
                }));
            }
            Event::Start(tag) => {
                depth += 1;
                if is(&tag, "trkpt") {
                    points += 1;
                    place = Some(coordinates(&tag).ok_or_else(|| {
                        fault(
                            from,
                            to,
                            "a track point needs `lat` and `lon`, in degrees".to_owned(),
                        )
                    })?);
                }
            }
            Event::Empty(tag) => points += usize::from(is(&tag, "trkpt")),
            Event::End(tag) => {
                depth -= 1;
                place = place.filter(|_| !tag.local_name().as_ref().eq_ignore_ascii_case("trkpt"));
            }
            Event::Eof if depth > 0 => {
                return Err(fault(
                    to.saturating_sub(1),
                    to,
                    "the file is cut short here".to_owned(),
                ));
            }
            Event::Eof => break,
            _ => {}
        }
    }
    match (points, samples.len()) {
        (0, _) => Err(Problem::new(format!(
            "{name} has no track points (`trkpt`); a planned route is not a drive"
        ))
        .into()),
        (_, 0) => Err(Problem::new(format!(
            "the track points in {name} have no `time`, so their speed is unknown"
        ))
        .into()),
        _ => {
            let start_s = samples
                .iter()
                .map(|sample| sample.time_s)
                .fold(f64::INFINITY, f64::min);
            samples
                .iter_mut()
                .for_each(|sample| sample.time_s -= start_s);
            Ok(Drive {
                samples,
                frame: Coordinates::Degrees,
                has_indicator: false,
                has_signal: false,
                is_gps: true,
            })
        }
    }
}

fn is(tag: &BytesStart<'_>, name: &str) -> bool {
    tag.local_name().as_ref().eq_ignore_ascii_case(name)
}

fn coordinates(tag: &BytesStart<'_>) -> Option<[f64; 2]> {
    let degrees = |name: &str| {
        tag.try_get_attribute(name)
            .ok()??
            .value
            .trim()
            .replace(',', ".")
            .parse()
            .ok()
    };
    Some([degrees("lon")?, degrees("lat")?]).filter(|place| is_on_earth(*place))
}
