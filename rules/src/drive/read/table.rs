//! Reads a drive from a table, as spreadsheets and loggers save it.

use csv::{ReaderBuilder, StringRecord, Trim};
use giveway_assets::{Location, Problem, Problems, Result};
use glam::DVec2;

use super::cells::{aspect, degrees, glance, indicator, is_blank, metres, simplified};
use super::columns::{Column, Columns};
use super::stamp::Stamp;
use super::times::Times;
use crate::drive::log::{Coordinates, Log, Sample};
use crate::drive::remarks::{counted, refusal};

const DELIMITERS: [u8; 5] = *b",;\t| ";
/// How many lines of titles and notes may come before the header, and how many of units after it.
const MOST_TITLE_ROWS: usize = 100;
const MOST_UNIT_ROWS: usize = 3;
/// One row in so many may be damaged, besides the last. More show that the table was misunderstood.
const ROWS_PER_FAULT: usize = 20;
const MOST_PROBLEMS: usize = 10;

/// A cell's column, and what should have been there.
type Fault = (usize, &'static str);

struct Table<'a> {
    name: &'a str,
    text: &'a str,
    header: StringRecord,
    columns: Columns,
    rows: Vec<StringRecord>,
}

pub(super) fn read(name: &str, text: &str) -> Result<Log> {
    let mut table = Table::find(name, text)?;
    table.take_units();
    let columns = &table.columns;
    if columns.frame == Coordinates::Metres && columns.place.iter().any(|column| column.unit != "m")
    {
        return Err(refusal(
            name,
            "this may be no drive: `x` and `y` could be a sensor's axes, degrees or metres. If they are places, call them `lon` and `lat`, or `x_m` and `y_m`",
        ));
    }
    let mut notes = table.forget_namesakes();
    let clocks = table.clocks();
    let (mut samples, mut rows, mut faults, mut unplaced) = (Vec::new(), Vec::new(), Vec::new(), 0);
    for row in &table.rows {
        match table.sample(row, clocks[0]) {
            Ok(Some(sample)) => {
                samples.push(sample);
                rows.push(row);
            }
            Ok(None) => unplaced += usize::from(clocks[0].stamp(row).is_some()),
            Err(fault) => faults.push((row, fault)),
        }
    }
    notes.extend(table.tolerate(&faults, samples.len())?);
    let times = table.times(&clocks, &rows, &samples);
    let mut log = Log {
        samples,
        frame: table.columns.frame,
        dates: None,
        has_indicator: table.columns.indicator.is_some(),
        has_looks: table.columns.look.is_some(),
        untimed: 0,
        unplaced,
        notes,
    };
    times.apply(&mut log);
    Ok(log)
}

/// A column that may hold the time, by itself or after the day in another.
#[derive(Clone, Copy)]
struct Clock<'a> {
    time: &'a Column,
    day: Option<usize>,
}

impl Clock<'_> {
    fn stamp(self, row: &StringRecord) -> Option<Stamp> {
        let time = cell(row, self.time.index)?;
        match self.day {
            Some(day) => Stamp::parse(&format!("{}T{time}", cell(row, day)?)),
            None => Stamp::parse(time),
        }
    }
}

fn cell(row: &StringRecord, column: usize) -> Option<&str> {
    row.get(column).filter(|cell| !is_blank(cell))
}

fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = StringRecord> {
    let reader = ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .trim(Trim::All)
        .delimiter(delimiter)
        .from_reader(text.as_bytes());
    // Text in memory has no read errors and no bad encoding.
    reader.into_records().flatten().map(move |row| {
        if delimiter != b' ' {
            return row;
        }
        let mut unpadded: StringRecord = row.iter().filter(|cell| !cell.is_empty()).collect();
        unpadded.set_position(row.position().cloned());
        unpadded
    })
}

impl<'a> Table<'a> {
    fn find(name: &'a str, text: &'a str) -> Result<Self> {
        let mut has_places = false;
        for delimiter in DELIMITERS {
            let mut rows = rows(text, delimiter);
            let found = rows.by_ref().take(MOST_TITLE_ROWS).find_map(|row| {
                let columns = Columns::find(&row)?;
                has_places = true;
                (!columns.times.is_empty()).then_some((row, columns))
            });
            if let Some((header, columns)) = found {
                let is_note = |row: &StringRecord| {
                    row.get(0).is_some_and(|first| first.starts_with('#'))
                        && row.len() < header.len()
                };
                let rows = rows
                    .filter(|row| *row != header && !is_note(row) && !row.iter().all(str::is_empty))
                    .collect();
                return Ok(Self {
                    name,
                    text,
                    header,
                    columns,
                    rows,
                });
            }
        }
        let cause = match text.trim_start().chars().next() {
            _ if has_places => {
                "it has places but no column of times, such as `t_s`, `time` or `timestamp`"
            }
            Some('{' | '[') => "JSON cannot be read; export the drive as CSV, GPX, TCX, KML or FIT",
            Some('$') => {
                "NMEA sentences cannot be read; export the drive as CSV, GPX, TCX, KML or FIT"
            }
            _ => {
                "it has no header row that names the columns `t_s` and either `lat`, `lon` or `x_m`, `y_m`"
            }
        };
        Err(refusal(name, cause))
    }

    /// Removes the rows under the header that say more about the columns.
    fn take_units(&mut self) {
        let has_time = |row: &StringRecord| {
            self.columns
                .times
                .iter()
                .any(|time| Clock { time, day: None }.stamp(row).is_some())
        };
        let has_place = |row: &StringRecord| {
            self.columns
                .place
                .iter()
                .all(|column| cell(row, column.index).and_then(degrees).is_some())
        };
        let first = self.rows.iter().take(MOST_UNIT_ROWS);
        let count = first
            .take_while(|row| !has_time(row) && !has_place(row))
            .count();
        for row in self.rows.drain(..count) {
            self.columns.add_units(&row);
        }
    }

    /// Drops a column that is blank, which is not the same as `off`, or that only shares its name
    /// with ours, as a radio's `signal` does.
    fn forget_namesakes(&mut self) -> Vec<String> {
        let kinds: [(_, fn(&str) -> bool, _); 3] = [
            (
                &mut self.columns.look,
                |cell| glance(cell).is_some(),
                "where the driver looks",
            ),
            (
                &mut self.columns.indicator,
                |cell| indicator(cell).is_some(),
                "`left`, `right` or `off`",
            ),
            (
                &mut self.columns.signal,
                |cell| aspect(cell).is_some(),
                "the colours of traffic lights",
            ),
        ];
        let mut notes = Vec::new();
        for (column, is_ours, ours) in kinds {
            let Some(index) = *column else { continue };
            let cells = || self.rows.iter().filter_map(|row| cell(row, index));
            if !cells().any(is_ours) {
                *column = None;
                let title = self.header[index].escape_debug();
                notes.extend(cells().next().map(|_| {
                    format!("the column `{title}` was not used, since it does not hold {ours}")
                }));
            }
        }
        notes
    }

    /// The columns whose times can be read, the likeliest first. If there is none, the one that should be.
    fn clocks(&self) -> Vec<Clock<'_>> {
        const ROWS_TRIED: usize = 50;
        let tried = || self.rows.iter().step_by(self.rows.len() / ROWS_TRIED + 1);
        let with_day = |time| {
            self.columns.date.map(|day| Clock {
                time,
                day: Some(day),
            })
        };
        let all = self.columns.times.iter().flat_map(|time| {
            with_day(time)
                .into_iter()
                .chain([Clock { time, day: None }])
        });
        let readable = |clock: &Clock<'_>| tried().filter(|row| clock.stamp(row).is_some()).count();
        let most = all.clone().map(|clock| readable(&clock)).max().unwrap_or(0);
        let mut clocks: Vec<_> = all.filter(|clock| 2 * readable(clock) > most).collect();
        if clocks.is_empty() {
            clocks.push(Clock {
                time: &self.columns.times[0],
                day: None,
            });
        }
        clocks
    }

    /// A row's sample, still without its time, unless the row has no place.
    fn sample(&self, row: &StringRecord, clock: Clock<'_>) -> Result<Option<Sample>, Fault> {
        let columns = &self.columns;
        if row
            .iter()
            .skip(self.header.len())
            .any(|cell| !cell.is_empty())
        {
            return Err((
                self.header.len(),
                "no more cells than the header has; if the decimal mark is a comma, separate the cells with semicolons",
            ));
        }
        if columns
            .place
            .iter()
            .all(|column| cell(row, column.index).is_none())
        {
            return Ok(None);
        }
        if cell(row, clock.time.index).is_some() && clock.stamp(row).is_none() {
            return Err((
                clock.time.index,
                "seconds, or a time such as 2026-03-04 12:00:00,",
            ));
        }
        let place = DVec2::new(self.coordinate(row, 0)?, self.coordinate(row, 1)?);
        if !columns.frame.holds(place) {
            let wrong = usize::from(columns.frame.holds(place * DVec2::X));
            let expected = match columns.frame {
                Coordinates::Degrees => "degrees of latitude or longitude",
                Coordinates::Metres => "metres from the town's origin",
            };
            return Err((columns.place[wrong].index, expected));
        }
        let optional =
            |column: Option<usize>| column.and_then(|column| Some((column, cell(row, column)?)));
        let indicator = optional(columns.indicator)
            .map(|(column, cell)| indicator(cell).ok_or((column, "`left`, `right` or `off`")));
        let signal = optional(columns.signal).map(|(column, cell)| {
            aspect(cell).ok_or((column, "`green`, `amber`, `red` or `red_amber`"))
        });
        let glance = optional(columns.look).map(|(column, cell)| {
            glance(cell).ok_or((column, "`ahead`, `left`, `right`, `inside_mirror`, or such as `left_mirror` and `right_shoulder`"))
        });
        Ok(Some(Sample {
            time_s: 0.0,
            place,
            // The track itself shows the heading, so one that is a word or a code does no harm.
            heading_deg: optional(columns.heading).and_then(|(_, cell)| degrees(cell)),
            accuracy_m: optional(columns.accuracy).and_then(|(_, cell)| metres(cell)),
            indicator: indicator.transpose()?.flatten(),
            signal: signal.transpose()?,
            glance: glance.transpose()?.unwrap_or_default(),
        }))
    }

    fn coordinate(&self, row: &StringRecord, axis: usize) -> Result<f64, Fault> {
        let column = &self.columns.place[axis];
        let read = match self.columns.frame {
            Coordinates::Degrees => degrees,
            Coordinates::Metres => metres,
        };
        let figure = cell(row, column.index)
            .and_then(read)
            .ok_or((column.index, "a number"))?;
        let per_degree = match column.unit.as_str() {
            "e7" => 1e7,
            "e6" => 1e6,
            "semicircles" => f64::from(1_u32 << 31) / 180.0,
            _ => 1.0,
        };
        let hemisphere = self.columns.hemispheres[axis].and_then(|column| cell(row, column));
        Ok(if matches!(hemisphere, Some("S" | "W")) {
            -figure.abs()
        } else {
            figure
        } / per_degree)
    }

    /// A note on a few damaged rows, or the problems if there are too many to leave out.
    fn tolerate(&self, faults: &[(&StringRecord, Fault)], sound: usize) -> Result<Option<String>> {
        let mut problems = faults.iter().map(|(row, (column, expected))| {
            cell_problem(self.name, self.text, &self.header, row, *column, expected)
        });
        let is_cut_short = faults
            .last()
            .zip(self.rows.last())
            .is_some_and(|((row, _), last)| std::ptr::eq(*row, last));
        if sound < 2 && !faults.is_empty()
            || faults.len() - usize::from(is_cut_short) > sound / ROWS_PER_FAULT
        {
            return Err(problems.take(MOST_PROBLEMS).collect::<Problems>());
        }
        Ok(problems.next().map(|first| {
            let line = first.location.as_ref().map_or(0, Location::line);
            let rows = counted(faults.len(), "damaged row");
            let cause = first.message.replace(char::is_control, " ");
            format!("left out {rows} (line {line}: {cause})")
        }))
    }

    /// The times of the first clock, dated by another, or by a title, if it has no dates of its own.
    fn times(&self, clocks: &[Clock<'_>], rows: &[&StringRecord], samples: &[Sample]) -> Times {
        let read = |clock: &Clock<'_>| {
            let stamps: Vec<_> = rows.iter().map(|row| clock.stamp(row)).collect();
            let title = simplified(&self.header[clock.time.index]);
            let is_utc = ["utc", "gmt"]
                .iter()
                .any(|zone| title.contains(zone) || clock.time.unit == *zone);
            let unit = if title.starts_with("milli") {
                "ms"
            } else {
                &clock.time.unit
            };
            Times::new(&stamps, unit, is_utc, samples, self.columns.frame)
        };
        let mut times = read(&clocks[0]);
        if times.dates.is_none() {
            let start = self
                .stated_start()
                .map(|start| Times::new(&[Some(start)], "", false, &[], self.columns.frame));
            let mut others = clocks[1..].iter().map(read).chain(start);
            if let Some(dated) = others.find(|other| other.dates.is_some()) {
                times.date_by(&dated);
            }
        }
        times
    }

    /// From a title such as `# StartTime = 2026-03-04 12:00:00`.
    fn stated_start(&self) -> Option<Stamp> {
        let titles = self.text.get(..self.header.position()?.byte() as usize)?;
        let line = titles
            .lines()
            .find(|line| simplified(line).starts_with("start"))?;
        let written = line[line.find(|letter: char| letter.is_ascii_digit())?..]
            .trim_end_matches([',', ';', '"', '\t']);
        Stamp::parse(written).filter(|stamp| matches!(stamp, Stamp::Date(_)))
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
    let line_start = text.len() - rest.len();
    let line = rest.lines().next().unwrap_or_default();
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
