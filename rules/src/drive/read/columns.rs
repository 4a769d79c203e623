//! Finds a drive's columns among a table's, by the names that loggers give them.

use csv::StringRecord;

use super::cells::simplified;
use crate::drive::log::Coordinates;

/// What may stand before a name, as in `GPS Time` and `locationLatitude`.
const SOURCES: [&str; 7] = ["", "gps", "gnss", "location", "position", "pos", "fix"];

/// The names that a column may have, the likeliest first, and the units that may be run on to them.
struct Titles {
    names: &'static [&'static str],
    units: &'static [&'static str],
}

const ANGLES: &[&str] = &[
    "",
    "deg",
    "degrees",
    "dd",
    "wgs84",
    "e7",
    "e6",
    "semicircles",
    "ns",
    "ew",
];
const TIME: Titles = Titles {
    names: &[
        "t",
        "time",
        "timestamp",
        "datetime",
        "dateandtime",
        "utctime",
        "utcdatetime",
        "utc",
        "localtime",
        "unixtime",
        "unixtimestamp",
        "epoch",
        "epochtime",
        "timestampsince1970",
        "seconds",
        "secondselapsed",
        "elapsedtime",
        "elapsed",
        "sessiontime",
        "devicetime",
        "loggingtime",
        "recordedat",
        "when",
        "zeit",
        "uhrzeit",
        "zeitstempel",
        "millis",
        "milliseconds",
        "date",
        "datum",
    ],
    units: &[
        "",
        "s",
        "sec",
        "secs",
        "seconds",
        "ms",
        "msec",
        "millis",
        "milliseconds",
        "us",
        "µs",
        "micros",
        "microseconds",
        "ns",
        "nanos",
        "nanoseconds",
        "min",
        "minutes",
        "utc",
        "gmt",
        "local",
        "iso",
        "iso8601",
    ],
};
const DATE: Titles = Titles {
    names: &["date", "utcdate", "localdate", "datum", "day"],
    units: &["", "utc", "local"],
};
const LONGITUDE: Titles = Titles {
    // The second is Car Scanner's spelling.
    names: &[
        "longitude",
        "longtitude",
        "lon",
        "lng",
        "long",
        "längengrad",
        "laengengrad",
        "länge",
    ],
    units: ANGLES,
};
const LATITUDE: Titles = Titles {
    names: &["latitude", "lat", "breitengrad", "breite"],
    units: ANGLES,
};
const EAST: Titles = Titles {
    names: &["x"],
    units: &["", "m"],
};
const NORTH: Titles = Titles {
    names: &["y"],
    units: &["", "m"],
};
const HEMISPHERES: [Titles; 2] = [
    Titles {
        names: &["ew"],
        units: &[""],
    },
    Titles {
        names: &["ns"],
        units: &[""],
    },
];
const HEADING: Titles = Titles {
    names: &["heading", "bearing", "course", "direction"],
    units: &["", "deg", "degrees"],
};
const ACCURACY: Titles = Titles {
    names: &["horizontalaccuracy", "accuracy", "hacc"],
    units: &["", "m"],
};
const INDICATOR: Titles = Titles {
    names: &["indicator"],
    units: &[""],
};
const LOOK: Titles = Titles {
    names: &["look"],
    units: &[""],
};
const SIGNAL: Titles = Titles {
    names: &["signal"],
    units: &[""],
};

#[derive(Clone, Debug)]
pub(super) struct Column {
    pub index: usize,
    /// Simplified, from the title or from a row of units. Empty if there is none.
    pub unit: String,
}

pub(super) struct Columns {
    /// Every one that may hold the time, the likeliest first.
    pub times: Vec<Column>,
    pub date: Option<usize>,
    /// East, then north.
    pub place: [Column; 2],
    pub hemispheres: [Option<usize>; 2],
    pub frame: Coordinates,
    pub heading: Option<usize>,
    pub accuracy: Option<usize>,
    pub indicator: Option<usize>,
    pub signal: Option<usize>,
    pub look: Option<usize>,
}

impl Titles {
    fn find_all(&self, titles: &[(String, String)]) -> Vec<Column> {
        let column = |name: &str, index: usize, (title, bracketed): &(String, String)| {
            let mut rests = SOURCES
                .iter()
                .filter_map(|source| title.strip_prefix(source)?.strip_prefix(name));
            let run_on = rests.find(|rest| self.units.contains(rest))?;
            let unit = if run_on.is_empty() { bracketed } else { run_on };
            // `Lat (g)` and `Long (g)` are accelerations.
            (unit != "g").then(|| Column {
                index,
                unit: unit.to_owned(),
            })
        };
        let named = |name: &'static &'static str| {
            titles
                .iter()
                .enumerate()
                .filter_map(move |(index, title)| column(name, index, title))
        };
        self.names.iter().flat_map(named).collect()
    }
}

impl Columns {
    /// The columns if this row names the places. It may still name no time.
    pub fn find(header: &StringRecord) -> Option<Self> {
        let titles: Vec<(String, String)> = header
            .iter()
            .map(|title| title.split_once(['(', '[']).unwrap_or((title, "")))
            .map(|(name, unit)| (simplified(name), simplified(unit)))
            .collect();
        let first = |wanted: &Titles| wanted.find_all(&titles).into_iter().next();
        let index = |wanted: &Titles| first(wanted).map(|column| column.index);
        let pair = |east, north| Some([first(east)?, first(north)?]);
        let (place, frame) = pair(&LONGITUDE, &LATITUDE)
            .map(|place| (place, Coordinates::Degrees))
            .or_else(|| Some((pair(&EAST, &NORTH)?, Coordinates::Metres)))?;
        Some(Self {
            times: TIME.find_all(&titles),
            date: index(&DATE),
            place,
            hemispheres: HEMISPHERES.each_ref().map(index),
            frame,
            heading: index(&HEADING),
            accuracy: first(&ACCURACY)
                .filter(|column| ["", "m"].contains(&column.unit.as_str()))
                .map(|column| column.index),
            indicator: index(&INDICATOR),
            signal: index(&SIGNAL),
            look: index(&LOOK),
        })
    }

    /// Takes from a row of units those that the titles lack.
    pub fn add_units(&mut self, row: &StringRecord) {
        for column in self
            .times
            .iter_mut()
            .chain(&mut self.place)
            .filter(|column| column.unit.is_empty())
        {
            column.unit = simplified(row.get(column.index).unwrap_or_default());
        }
    }
}
