//! Speed limits and the conditions under which a tag holds.

use crate::{Day, Limit};

const KPH_PER_KNOT: f32 = 1.852;
const SIGNED_FIGURES: std::ops::RangeInclusive<f32> = 3.0..=200.0;
const DAYS: [(&str, Day); 7] = [
    ("mo", Day::Mon),
    ("tu", Day::Tue),
    ("we", Day::Wed),
    ("th", Day::Thu),
    ("fr", Day::Fri),
    ("sa", Day::Sat),
    ("su", Day::Sun),
];

/// What a `maxspeed` value, or one of the tags that give its legal ground, says.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Speed {
    pub limit: Limit,
    pub urban: Option<bool>,
    pub divided: bool,
}

/// `50`, `30 mph`, `none`, `walk`, `DE:urban`, `DE:zone30`, `GB:nsl_dual` and their like.
pub(super) fn speed(value: &str) -> Option<Speed> {
    let value = value.split([';', '|']).next()?.trim().to_lowercase();
    let limited = |limit| {
        Some(Speed {
            limit,
            ..Speed::default()
        })
    };
    let implied = |urban, divided| {
        Some(Speed {
            limit: Limit::Default,
            urban: Some(urban),
            divided,
        })
    };
    let (country, kind) = value.split_once(':').unwrap_or(("", &value));
    match kind {
        "none" | "unlimited" => limited(Limit::Unlimited),
        "walk" | "living_street" => limited(Limit::Walk),
        "signals" | "variable" | "default" | "implicit" => limited(Limit::Default),
        "urban" | "nsl_restricted" => implied(true, false),
        "rural" | "national" | "nsl_single" | "single" => implied(false, false),
        "motorway" | "trunk" | "nsl_dual" | "dual" => implied(false, true),
        "bicycle_road" => limited(Limit::Kph(30.0)),
        _ if country.is_empty() => figure(kind, false).and_then(limited),
        _ => {
            // A zone's figure has no unit, so the tag's own country prefix gives it.
            let in_miles = ["gb", "uk", "us"]
                .iter()
                .any(|prefix| country.starts_with(prefix));
            let limit = figure(
                kind.trim_start_matches("zone").trim_start_matches(':'),
                in_miles,
            )?;
            Some(Speed {
                limit,
                urban: Some(true),
                divided: false,
            })
        }
    }
}

fn figure(text: &str, in_miles: bool) -> Option<Limit> {
    let (number, unit) =
        number_and_unit(text).filter(|(number, _)| SIGNED_FIGURES.contains(number))?;
    match unit {
        "mph" => Some(Limit::Mph(number)),
        "" if in_miles => Some(Limit::Mph(number)),
        "" | "km/h" | "kmh" | "kph" => Some(Limit::Kph(number)),
        "knots" => Some(Limit::Kph(number * KPH_PER_KNOT)),
        _ => None,
    }
}

fn number_and_unit(text: &str) -> Option<(f32, &str)> {
    let digits = text
        .find(|letter: char| !letter.is_ascii_digit() && !".,".contains(letter))
        .unwrap_or(text.len());
    Some((
        text[..digits].replace(',', ".").parse().ok()?,
        text[digits..].trim(),
    ))
}

/// `12`, `12.5 m` or `40 ft`.
pub(super) fn metres(text: &str) -> Option<f32> {
    match number_and_unit(text)? {
        (number, "" | "m") => Some(number),
        (number, unit) if unit == "ft" || unit.starts_with('\'') => Some(number * 0.3048),
        _ => None,
    }
}

/// Days, and spans of hours. Either is empty for "all".
pub(super) type Times = (Vec<Day>, Vec<(f32, f32)>);

/// The parts of a `*:conditional` value such as `30 @ (Mo-Fr 07:00-17:00; Sa 08:00-12:00)`.
/// A part's times are `None` if its condition is anything but days and hours.
pub(super) fn conditions(value: &str) -> Vec<(&str, Option<Times>)> {
    let mut depth = 0;
    let parts = value.split(|letter| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        letter == ';' && depth == 0
    });
    let mut found = Vec::new();
    for part in parts {
        let (value, condition) = part.split_once('@').unwrap_or((part, ""));
        let rules = condition.trim().trim_matches(['(', ')']).split(';');
        // Public and school holidays never come round in the game.
        let rules = rules.filter(|rule| !rule.trim().ends_with("off"));
        found.extend(rules.map(|rule| (value.trim(), times(&rule.to_lowercase()))));
    }
    found
}

fn times(rule: &str) -> Option<Times> {
    let (mut days, mut hours) = (Vec::new(), Vec::new());
    let day = |name: &str| DAYS.iter().position(|(known, _)| *known == name);
    for word in rule
        .split([' ', ','])
        .filter(|word| !["", "ph", "sh"].contains(word))
    {
        let (from, until) = word.split_once('-').unwrap_or((word, word));
        if let Some((first, last)) = day(from).zip(day(until)) {
            let count = (last + DAYS.len() - first) % DAYS.len() + 1;
            days.extend(
                DAYS.iter()
                    .cycle()
                    .skip(first)
                    .take(count)
                    .map(|(_, day)| *day),
            );
        } else {
            hours.push((hour(from)?, hour(until)?));
        }
    }
    (!days.is_empty() || !hours.is_empty()).then_some((days, hours))
}

fn hour(text: &str) -> Option<f32> {
    let (hours, minutes) = text.split_once(':').unwrap_or((text, "0"));
    let hour = f32::from(hours.parse::<u8>().ok()?) + f32::from(minutes.parse::<u8>().ok()?) / 60.0;
    (hour <= 24.0).then_some(hour)
}
