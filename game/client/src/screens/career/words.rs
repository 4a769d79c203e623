//! A career's things, in the player's language.

use giveway_assets::Text;
use giveway_career::{Call, Chapter, Goal, KeptCar, Mishap, Offer, Office, Refusal};
use giveway_drive::say;
use giveway_roads::PlaceKind;
use giveway_school::LicenceClass;

use crate::ui::labels::variant_id;

/// The message `<prefix>-<id>`, or the id of something from a mod that has none.
pub(crate) fn named(text: &Text, prefix: &str, id: &str) -> String {
    let message = format!("{prefix}-{id}");
    if text.has(&message) {
        text.get(&message)
    } else {
        id.to_owned()
    }
}

pub(crate) fn place(text: &Text, place: PlaceKind) -> String {
    text.get(&variant_id("career-place", place))
}

pub(crate) fn class(text: &Text, class: LicenceClass) -> String {
    text.get(&variant_id("career-class", class))
}

pub(crate) fn call(text: &Text, call: &Call) -> String {
    call.name
        .clone()
        .unwrap_or_else(|| text.get("career-unnamed-street"))
}

pub(crate) fn vehicle(office: &Office, car: &KeptCar) -> String {
    office
        .sheet(&car.model)
        .map_or(&car.model, |sheet| &sheet.name)
        .clone()
}

/// A vehicle in the driver's garage, numbered if there are several of its model.
pub(crate) fn own_vehicle(office: &Office, car: &KeptCar) -> String {
    let cars = office.career().garage.cars().iter();
    let alike: Vec<_> = cars.filter(|other| other.model == car.model).collect();
    match alike.iter().position(|other| other.id == car.id) {
        Some(index) if alike.len() > 1 => format!("{} ({})", vehicle(office, car), index + 1),
        _ => vehicle(office, car),
    }
}

pub(crate) fn chapter(text: &Text, (number, chapter): (usize, &Chapter)) -> String {
    say!(
        text,
        "career-chapter",
        number = number + 1,
        title = named(text, "chapter", &chapter.id)
    )
}

/// A client or a pupil.
pub(crate) fn person(office: &Office, id: &str) -> String {
    office
        .terms()
        .person(id)
        .map_or(id, |person| &person.name)
        .to_owned()
}

pub(crate) fn employee(office: &Office, id: &str) -> String {
    let mut applicants = office.terms().firm.applicants.iter();
    (applicants.find(|it| it.id == id))
        .map_or(id, |it| &it.name)
        .to_owned()
}

/// Who or what a job carries.
pub(crate) fn on_board(text: &Text, office: &Office, offer: &Offer) -> String {
    // An offer of 0.1 names no goods.
    let usual = || office.terms().work(&offer.work)?.goods.first();
    match (&offer.client, offer.goods.as_ref().or_else(usual)) {
        (Some(client), _) => person(office, client),
        (_, Some(goods)) => named(text, "goods", goods),
        _ if offer.kind.carries_people() => text.get("upkeep-passengers"),
        _ => text.get("job-load"),
    }
}

pub(crate) fn mishap(text: &Text, mishap: &Mishap) -> String {
    (mishap.offence.as_ref()).map_or_else(
        || text.get(&variant_id("upset", mishap.upset)),
        |offence| offence.ticket(text).title,
    )
}

/// Why a job was lost, if it was.
pub(crate) fn failure(text: &Text, slip: &giveway_career::PaySlip) -> Option<String> {
    let offence = slip.debrief.mishaps.iter().rfind(|it| it.offence.is_some());
    let offence = offence.map_or_else(|| text.get("upset-offence"), |it| mishap(text, it));
    Some(say!(
        text,
        &variant_id("job-failure", slip.failure?),
        offence = offence
    ))
}

pub(crate) fn months(days: u32) -> u32 {
    (days as f32 / 30.4).round().max(1.0) as u32
}

/// A label with a dot that is filled if it is the one in use.
pub(crate) fn marked(is_chosen: bool, label: &str) -> String {
    format!("{} {label}", if is_chosen { "●" } else { "○" })
}

/// As minutes and seconds.
pub(crate) fn duration(seconds: f32) -> String {
    let whole = seconds.abs().ceil() as u32;
    format!(
        "{}{}:{:02}",
        if seconds < 0.0 { "−" } else { "" },
        whole / 60,
        whole % 60
    )
}

pub(crate) fn stars(count: u8) -> String {
    (0..5)
        .map(|star| if star < count { '★' } else { '☆' })
        .collect()
}

pub(crate) fn refusal(text: &Text, office: &Office, refusal: Refusal) -> String {
    let with = |id: &str, value: String| say!(text, id, what = value);
    match refusal {
        Refusal::TooDear(price) => {
            with("refusal-too-dear", office.written(price - office.balance()))
        }
        Refusal::Elsewhere(kind) => with("refusal-elsewhere", place(text, kind)),
        Refusal::Unlicensed(wanted) => with("refusal-unlicensed", class(text, wanted)),
        Refusal::Reputation(least) => with("refusal-reputation", least.to_string()),
        Refusal::Points(most) => with("refusal-points", most.to_string()),
        Refusal::Later(seconds) => with("refusal-later", duration(seconds as f32)),
        Refusal::Seats(least) => with("refusal-seats", least.to_string()),
        Refusal::Load(least_kg) => with("refusal-load", least_kg.to_string()),
        Refusal::Comfort(least) => with("refusal-comfort", stars(least)),
        Refusal::Emissions(most) => with("refusal-emissions", most.to_string()),
        Refusal::StaffUnlicensed(wanted) => with("refusal-staff-unlicensed", class(text, wanted)),
        Refusal::Chapter(number) => with(
            "refusal-chapter",
            chapter(text, (number, &office.terms().chapters[number])),
        ),
        plain => text.get(&variant_id("refusal", plain)),
    }
}

pub(crate) fn goal(text: &Text, goal: &Goal) -> String {
    match goal {
        Goal::Milestone(id, _, 1) => named(text, "milestone", id),
        Goal::Milestone(id, done, needed) => {
            format!("{} ({done}/{needed})", named(text, "milestone", id))
        }
        plain => text.get(&variant_id("goal", plain)),
    }
}
