//! Reads a drive from a table, as spreadsheets and loggers save it.

use csv::{ReaderBuilder, StringRecord, Trim};
use giveway_assets::{Location, Problem, Problems, Result};
use giveway_roads::{Aspect, Side};

use super::time::{clock_s, timestamp_s};
use super::{Coordinates, Drive, Sample, is_on_earth};

const DELIMITERS: [u8; 5] = *b",;\t| ";
/// How many lines of titles and notes may come before the header.
const MOST_TITLE_ROWS: usize = 50;
const MOST_PROBLEMS: usize = 10;
/// What spreadsheets put in a cell that has no value.
const BLANKS: [&str; 8] = ["", "-", "na", "n/a", "#n/a", "nan", "null", "none"];

/// The names that a column may have, without letter case, spaces or punctuation. The first is ours.
const TIME: &[&str] = &["ts", "t", "time", "times", "seconds", "timestamp"];
const LONGITUDE: &[&str] = &["lon", "lng", "long", "longitude", "londeg"];
const LATITUDE: &[&str] = &["lat", "latitude", "latdeg"];
const EAST: &[&str] = &["xm", "x"];
const NORTH: &[&str] = &["ym", "y"];
const HEADING: &[&str] = &["headingdeg", "heading", "bearing", "course"];
const INDICATOR: &[&str] = &["indicator"];
const SIGNAL: &[&str] = &["signal"];

struct Columns {
    time: usize,
    place: [usize; 2],
    frame: Coordinates,
    heading: Option<usize>,
    indicator: Option<usize>,
    signal: Option<usize>,
}

fn simplified(text: &str) -> String {
    text.chars()
        .filter(|letter| letter.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}

impl Columns {
    fn find(header: &StringRecord) -> Option<Self> {
        let names: Vec<String> = header.iter().map(simplified).collect();
        let column = |known: &[&str]| {
            known
                .iter()
                .find_map(|known| names.iter().position(|name| name == known))
        };
        let pair = |east, north| Some([column(east)?, column(north)?]);
        let (place, frame) = pair(LONGITUDE, LATITUDE)
            .map(|place| (place, Coordinates::Degrees))
            .or_else(|| Some((pair(EAST, NORTH)?, Coordinates::Metres)))?;
        Some(Self {
            time: column(TIME)?,
            place,
            frame,
            heading: column(HEADING),
            indicator: column(INDICATOR),
            signal: column(SIGNAL),
        })
    }

    /// A row's sample, if it has one, or the cell that is wrong and what it should be.
    fn read(&self, row: &StringRecord) -> Result<Option<Sample>, (usize, &'static str)> {
        let cell = |column: usize| {
            row.get(column)
                .filter(|cell| !BLANKS.iter().any(|blank| cell.eq_ignore_ascii_case(blank)))
        };
        let [east, north] = match self.place.map(cell) {
            // A blank row, a note, or a logger without a fix.
            [None, None] => return Ok(None),
            place => place.map(Option::unwrap_or_default),
        };
        let time = cell(self.time).unwrap_or_default();
        let time_s = number(time)
            .or_else(|| timestamp_s(time))
            .or_else(|| clock_s(time))
            .ok_or((self.time, "a time in seconds"))?;
        let place = [
            number(east).ok_or((self.place[0], "a number"))?,
            number(north).ok_or((self.place[1], "a number"))?,
        ];
        if self.frame == Coordinates::Degrees && !is_on_earth(place) {
            return Err((
                self.place[usize::from(place[1].abs() > 90.0)],
                "degrees of latitude or longitude",
            ));
        }
        let optional =
            |column: Option<usize>| column.and_then(|column| Some((column, cell(column)?)));
        let heading = optional(self.heading)
            .map(|(column, cell)| number(cell).ok_or((column, "degrees clockwise from north")));
        let indicator = optional(self.indicator)
            .map(|(column, cell)| indicator(cell).ok_or((column, "`left`, `right` or `off`")));
        let signal = optional(self.signal).map(|(column, cell)| {
            aspect(cell).ok_or((column, "`green`, `amber`, `red` or `red_amber`"))
        });
        Ok(Some(Sample {
            time_s,
            place,
            heading_deg: heading.transpose()?,
            indicator: indicator.transpose()?.flatten(),
            signal: signal.transpose()?,
        }))
    }
}

/// A comma is a decimal mark, unless there is a point as well: then the first of them groups thousands.
fn number(cell: &str) -> Option<f64> {
    let cell = cell
        .trim_start_matches('\'')
        .trim_end_matches('°')
        .replace('−', "-")
        .replace(char::is_whitespace, "");
    let grouping = match (cell.find(','), cell.find('.')) {
        (Some(comma), Some(point)) => Some(if comma < point { ',' } else { '.' }),
        _ => None,
    };
    let plain: String = cell
        .chars()
        .filter(|letter| Some(*letter) != grouping)
        .map(|letter| if letter == ',' { '.' } else { letter })
        .collect();
    plain
        .parse()
        .ok()
        .filter(|number: &f64| number.abs() < 1e15)
}

fn indicator(cell: &str) -> Option<Option<Side>> {
    match simplified(cell).as_str() {
        "left" => Some(Some(Side::Left)),
        "right" => Some(Some(Side::Right)),
        "off" => Some(None),
        _ => None,
    }
}

fn aspect(cell: &str) -> Option<Aspect> {
    match simplified(cell).as_str() {
        "green" => Some(Aspect::Green),
        "amber" | "yellow" => Some(Aspect::Amber),
        "red" => Some(Aspect::Red),
        "redamber" | "redyellow" => Some(Aspect::RedAmber),
        _ => None,
    }
}

fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = StringRecord> {
    let reader = ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .trim(Trim::All)
        .delimiter(delimiter)
        .from_reader(text.as_bytes());
    // Text in memory has no read errors and no bad encoding.
    reader.into_records().flatten()
}

pub(super) fn read(name: &str, text: &str) -> Result<Drive> {
    let header_with = |delimiter| {
        let mut rows = rows(text, delimiter);
        let (header, columns) = rows
            .by_ref()
            .take(MOST_TITLE_ROWS)
            .find_map(|row| Columns::find(&row).map(|columns| (row, columns)))?;
        Some((header, columns, rows))
    };
    let Some((header, columns, rows)) = DELIMITERS.into_iter().find_map(header_with) else {
        return Err(Problem::new(format!("{name} has no header row that names the columns `t_s` and either `lat`, `lon` or `x_m`, `y_m`")).into());
    };
    let (mut samples, mut problems) = (Vec::new(), Problems::new());
    // A column that is blank throughout was not recorded, which is not the same as `off`.
    let mut has_indicator = false;
    for row in
        rows.filter(|row| *row != header && !row.get(0).is_some_and(|first| first.starts_with('#')))
    {
        let has_extra_cells = row.iter().skip(header.len()).any(|cell| !cell.is_empty());
        let read = if has_extra_cells {
            Err((
                header.len(),
                "no more cells than the header has; if the decimal mark is a comma, separate the cells with semicolons",
            ))
        } else {
            columns.read(&row)
        };
        has_indicator |= columns
            .indicator
            .and_then(|column| indicator(row.get(column)?))
            .is_some();
        match read {
            Ok(sample) => samples.extend(sample),
            Err((column, expected)) => {
                problems.push(cell_problem(name, text, &header, &row, column, expected))
            }
        }
        if problems.len() >= MOST_PROBLEMS {
            break;
        }
    }
    count_from_start(&mut samples);
    let has_signal = samples.iter().any(|sample| sample.signal.is_some());
    problems.into_result(Drive {
        samples,
        frame: columns.frame,
        has_indicator,
        has_signal,
        is_gps: false,
    })
}

/// Times since some epoch become times since the start.
fn count_from_start(samples: &mut [Sample]) {
    const AN_EPOCH_S: f64 = 1e8;
    let start_s = samples
        .iter()
        .map(|sample| sample.time_s)
        .fold(f64::INFINITY, f64::min);
    if start_s > AN_EPOCH_S {
        samples
            .iter_mut()
            .for_each(|sample| sample.time_s -= start_s);
    }
}

fn cell_problem(
    name: &str,
    text: &str,
    header: &StringRecord,
    row: &StringRecord,
    column: usize,
    expected: &str,
) -> Problem {
    let rest = text
        .get(
            row.position()
                .map_or(0, |position| position.byte() as usize)..,
        )
        .unwrap_or_default()
        .trim_start_matches('\n');
    let (line_start, line) = (
        text.len() - rest.len(),
        rest.lines().next().unwrap_or_default(),
    );
    let mut span = 0..0;
    for cell in row.iter().take(column + 1) {
        let start = span.end + line[span.end..].find(cell).unwrap_or(0);
        span = start..if line[start..].starts_with(cell) {
            start + cell.len()
        } else {
            start
        };
    }
    let place = header
        .get(column)
        .map_or_else(String::new, |title| format!(" in the column `{title}`"));
    Problem::at(
        &Location::in_text(name, text, line_start + span.start..line_start + span.end),
        format!("expected {expected}{place}"),
    )
}
