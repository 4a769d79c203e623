//! Timestamps, of which only the differences matter.

const SECONDS_PER_DAY: f64 = 86_400.0;

/// Seconds since some epoch, for ISO 8601 as in `2026-03-04T12:00:00.5+01:00`.
pub(super) fn timestamp_s(text: &str) -> Option<f64> {
    let (date, time) = text.trim().split_once(['T', 't', ' '])?;
    let [year, month, day] = fields(date, '-')?;
    if !((1.0..=9999.0).contains(&year)
        && (1.0..=12.0).contains(&month)
        && (1.0..=31.0).contains(&day))
    {
        return None;
    }
    let (clock, zone) = time.split_at(time.find(['Z', 'z', '+', '-']).unwrap_or(time.len()));
    Some(
        days(year as i64, month as i64, day as i64) as f64 * SECONDS_PER_DAY + clock_s(clock)?
            - zone_s(zone)?,
    )
}

/// Seconds since midnight, for `12:00:00.5`.
pub(super) fn clock_s(text: &str) -> Option<f64> {
    let [hours, minutes, seconds] = fields(&text.replace(',', "."), ':')?;
    Some(hours * 3600.0 + minutes * 60.0 + seconds)
}

fn zone_s(zone: &str) -> Option<f64> {
    let Some(offset) = zone.strip_prefix(['+', '-']) else {
        return Some(0.0);
    };
    let digits: u32 = format!("{:0<4}", offset.replace(':', "")).parse().ok()?;
    let ahead_s = f64::from(digits / 100) * 3600.0 + f64::from(digits % 100) * 60.0;
    Some(if zone.starts_with('-') {
        -ahead_s
    } else {
        ahead_s
    })
}

fn fields(text: &str, separator: char) -> Option<[f64; 3]> {
    let numbers = text.split(separator).map(|field| {
        field
            .trim()
            .parse()
            .ok()
            .filter(|number: &f64| number.is_finite())
    });
    numbers.collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// Counts from a March, so that the leap day ends a year.
fn days(year: i64, month: i64, day: i64) -> i64 {
    let (year, month) = if month > 2 {
        (year, month - 3)
    } else {
        (year - 1, month + 9)
    };
    365 * year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + day
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn differences_survive_midnight_leap_days_and_zones() {
        let between = |from, to| timestamp_s(to).unwrap() - timestamp_s(from).unwrap();
        assert_eq!(
            between("2028-02-28T23:59:59Z", "2028-03-01T00:00:00.5Z"),
            86_401.5
        );
        assert_eq!(
            between("2026-12-31T23:59:59Z", "2027-01-01T01:00:00+01:00"),
            1.0
        );
        assert_eq!(
            between("2026-03-04 12:00:00", "2026-03-04T06:30:02-0530"),
            2.0
        );
        assert_eq!(timestamp_s("04/03/2026 12:00:00"), None);
    }
}
