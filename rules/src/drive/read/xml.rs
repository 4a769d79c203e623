//! Reads the points of a GPX, TCX or KML file.

use giveway_assets::{Location, Problem, Result};
use glam::DVec2;
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::cells::number;
use super::stamp::Stamp;
use crate::drive::log::{Log, Sample};
use crate::drive::remarks::refusal;

/// What is wrong with the element that was just read.
type Fault = &'static str;

/// A point whose element is still open.
#[derive(Default)]
struct Point {
    time_s: Option<f64>,
    longitude: Option<f64>,
    latitude: Option<f64>,
    heading_deg: Option<f64>,
}

struct Gathered {
    log: Log,
    point: Point,
    /// A KML track lists its times and its places apart.
    times_s: Vec<Option<f64>>,
    places: Vec<Option<DVec2>>,
    /// KML's pins, which are the track only where there is no other.
    pins: Vec<Sample>,
    has_plain_line: bool,
    /// With or without times: the points of tracks, those of planned routes, and loose ones.
    lines: [Vec<DVec2>; 3],
}

pub(super) fn read(name: &str, text: &str) -> Result<Log> {
    gather(name, text)?.finish(name)
}

/// The longitudes and latitudes of the fullest kind of line in it.
pub(super) fn line(name: &str, text: &str) -> Result<Vec<DVec2>> {
    let found = gather(name, text)?;
    if !found.log.notes.is_empty() {
        return Err(refusal(name, "the file is cut short"));
    }
    let line = found.lines.into_iter().find(|line| line.len() > 1);
    line.ok_or_else(|| refusal(name, "it has no track or route of two points or more"))
}

fn gather(name: &str, text: &str) -> Result<Gathered> {
    let fault_at = |from: u64, to: u64, message: &str| {
        Problem::at(
            &Location::in_text(name, text, from as usize..to as usize),
            message,
        )
    };
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut found = Gathered {
        log: Log::from_receiver(),
        point: Point::default(),
        times_s: Vec::new(),
        places: Vec::new(),
        pins: Vec::new(),
        has_plain_line: false,
        lines: Default::default(),
    };
    let (mut open, mut content, mut opened_at) = (Vec::<String>::new(), String::new(), 0);
    loop {
        let from = reader.buffer_position();
        let outcome = match reader.read_event() {
            Ok(Event::Start(tag)) => {
                let element = tag.local_name().as_ref().to_ascii_lowercase();
                let outcome = found.open(&element, &tag);
                open.push(element);
                content.clear();
                opened_at = from;
                outcome
            }
            Ok(Event::End(_)) => {
                let element = open.pop().unwrap_or_default();
                found.close(&open, &element, std::mem::take(&mut content).trim())
            }
            Ok(event @ (Event::Text(_) | Event::CData(_))) => {
                content.push_str(&event);
                Ok(())
            }
            Ok(Event::Eof) => break,
            Ok(_) => Ok(()),
            // The last tag of a logger that lost its power.
            Err(_) if !text.get(from as usize..).unwrap_or_default().contains('>') => break,
            Err(error) => {
                let at = reader.error_position();
                return Err(
                    fault_at(at, at + 1, &format!("this is not well-formed XML: {error}")).into(),
                );
            }
        };
        outcome.map_err(|fault| fault_at(opened_at, reader.buffer_position(), fault))?;
    }
    if !open.is_empty() {
        found.pair_times_and_places();
        found.log.notes.push("the file is cut short".to_owned());
    }
    Ok(found)
}

impl Gathered {
    fn open(&mut self, element: &str, tag: &BytesStart<'_>) -> Result<(), Fault> {
        match element {
            "trkpt" | "rtept" | "wpt" => {
                let degrees = |name: &str| number(&tag.try_get_attribute(name).ok()??.value);
                self.point = Point {
                    longitude: degrees("lon"),
                    latitude: degrees("lat"),
                    ..Point::default()
                };
                match (element, self.place()) {
                    ("trkpt", None) => {
                        return Err("a track point needs `lat` and `lon`, in degrees");
                    }
                    ("rtept", None) => {
                        return Err("a route point needs `lat` and `lon`, in degrees");
                    }
                    ("rtept", place) => self.lines[1].extend(place),
                    ("wpt", place) => self.lines[2].extend(place),
                    _ => {}
                }
            }
            "trackpoint" | "placemark" => self.point = Point::default(),
            "linestring" => self.has_plain_line = true,
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self, within: &[String], element: &str, content: &str) -> Result<(), Fault> {
        let above = |levels: usize| within.iter().nth_back(levels).map_or("", String::as_str);
        match (above(0), element) {
            ("trkpt" | "trackpoint", "time") => self.point.time_s = self.time_s(content)?,
            ("trkpt", "course") => self.point.heading_deg = number(content),
            ("trkpt", "fix") if content == "none" => self.point.latitude = None,
            ("position", "longitudedegrees") => self.point.longitude = number(content),
            ("position", "latitudedegrees") => self.point.latitude = number(content),
            (_, "trkpt" | "trackpoint") => {
                self.add(self.point.time_s, self.place(), self.point.heading_deg)
            }
            ("track", "when") => {
                let time_s = self.time_s(content)?;
                self.times_s.push(time_s);
            }
            ("track", "coord") => self.places.push(self.kml_place(content)?),
            (_, "track") if self.times_s.len() != self.places.len() && !self.times_s.is_empty() => {
                return Err(
                    "the track that ends here has not as many times (`when`) as places (`gx:coord`)",
                );
            }
            (_, "track") => self.pair_times_and_places(),
            ("timestamp", "when") if above(1) == "placemark" => {
                self.point.time_s = self.time_s(content).unwrap_or(None)
            }
            ("point", "coordinates") => {
                let place = self.kml_place(content)?;
                self.point.longitude = place.map(|place| place.x);
                self.point.latitude = place.map(|place| place.y);
            }
            ("linestring", "coordinates") => {
                let places = content
                    .split_whitespace()
                    .filter_map(|place| self.kml_place(place).ok()?);
                let places: Vec<DVec2> = places.collect();
                self.lines[1].extend(places);
            }
            (_, "placemark") => {
                let pin = self.point.time_s.zip(self.place());
                self.pins.extend(pin.map(|(time_s, place)| Sample {
                    time_s,
                    place,
                    ..Sample::default()
                }));
            }
            _ => {}
        }
        Ok(())
    }

    fn time_s(&mut self, written: &str) -> Result<Option<f64>, Fault> {
        if written.is_empty() {
            return Ok(None);
        }
        let Some(Stamp::Date(date)) = Stamp::parse(written) else {
            return Err("expected a time such as 2026-03-04T12:00:00Z");
        };
        if let Some(dates) = &mut self.log.dates {
            dates.offset_s = date.offset_s.or(dates.offset_s);
        }
        Ok(date.day_first_s.or(date.month_first_s))
    }

    fn place(&self) -> Option<DVec2> {
        Some(DVec2::new(self.point.longitude?, self.point.latitude?))
            .filter(|place| self.log.frame.holds(*place))
    }

    fn kml_place(&self, written: &str) -> Result<Option<DVec2>, Fault> {
        if written.is_empty() {
            return Ok(None);
        }
        let mut numbers = written
            .split(|letter: char| letter == ',' || letter.is_whitespace())
            .filter(|part| !part.is_empty())
            .map(number);
        let place = numbers
            .next()
            .flatten()
            .zip(numbers.next().flatten())
            .map(DVec2::from);
        let place = place.filter(|place| self.log.frame.holds(*place));
        place
            .map(Some)
            .ok_or("expected a longitude and a latitude, in degrees")
    }

    fn add(&mut self, time_s: Option<f64>, place: Option<DVec2>, heading_deg: Option<f64>) {
        self.lines[0].extend(place);
        match (time_s, place) {
            (_, None) => self.log.unplaced += 1,
            (None, _) => self.log.untimed += 1,
            (Some(time_s), Some(place)) => self.log.samples.push(Sample {
                time_s,
                place,
                heading_deg,
                ..Sample::default()
            }),
        }
    }

    fn pair_times_and_places(&mut self) {
        let mut times_s = std::mem::take(&mut self.times_s).into_iter();
        for place in std::mem::take(&mut self.places) {
            self.add(times_s.next().flatten(), place, None);
        }
    }

    fn finish(mut self, name: &str) -> Result<Log> {
        if self.log.samples.is_empty() {
            self.log.samples = self.pins;
        }
        if !self.log.samples.is_empty() || self.log.unplaced > 0 {
            return Ok(self.log);
        }
        let cause = if self.log.untimed > 0 || self.has_plain_line {
            "its points have no `time`, so their speed is unknown"
        } else {
            "it has no track points, as GPX, TCX and KML tracks have; a planned route or a map is not a drive"
        };
        Err(refusal(name, cause))
    }
}
