//! Clients with their reviews, and pupils.

use giveway_assets::Text;
use giveway_career::{Deed, Office, Order, Review};
use giveway_drive::say;

use super::offers::named_offer;
use super::words;
use crate::ui::{Gui, card, labels, theme};

/// What a client wrote.
pub(super) fn review(text: &Text, review: &Review) -> String {
    match &review.complaint {
        Some((_, Some(rule))) => say!(
            text,
            "review-offence",
            offence = words::named(text, "offence", rule)
        ),
        Some((upset, _)) => text.get(&labels::variant_id("review", upset)),
        None if review.was_stranded => text.get("review-stranded"),
        None if review.was_late => text.get("review-late"),
        // Each client has their own way of putting it.
        None => text.get(&format!("review-good-{}", review.client.len() % 4 + 1)),
    }
}

pub(super) fn clients(mut gui: Gui, office: Office) {
    let (clientele, mut selected) = (&office.career().clientele, None);
    gui.page("career-clients", |menu| {
        for it in &clientele.reviews {
            menu.entry(
                &words::person(&office, &it.client),
                &words::stars(it.stars),
                it.stars < 3,
            );
            selected = selected.or(menu.last_is_selected().then_some(it));
        }
        if clientele.reviews.is_empty() {
            menu.paragraph(theme::muted(menu.text.get("career-no-reviews")));
        }
        menu.back_button();
    });
    gui.aside(|ui, text| {
        if let Some(it) = selected {
            card::title(
                ui,
                &words::stars(it.stars),
                &words::person(&office, &it.client),
            );
            ui.label(review(text, it));
            card::divider(ui);
        }
        let regulars = Vec::from_iter(clientele.regulars().map(|id| words::person(&office, id)));
        card::title(
            ui,
            &text.get("career-regulars"),
            &regulars.len().to_string(),
        );
        if !regulars.is_empty() {
            ui.label(regulars.join(" · "));
        }
        ui.label(theme::muted(text.get("career-regulars-about")));
    });
}

pub(super) fn pupils(mut gui: Gui, mut office: Office) {
    gui.page("career-pupils", |menu| {
        let mut roll = Vec::from_iter(office.career().pupils.clone());
        roll.sort_by_key(|(_, pupil)| pupil.has_passed);
        for (id, pupil) in roll {
            let name = words::person(&office, &id);
            if pupil.has_passed {
                menu.entry(&name, &menu.text.get("career-held"), false);
            } else {
                let value = say!(
                    menu.text,
                    "pupil-readiness",
                    share = labels::percent(pupil.skill)
                );
                let label = say!(menu.text, "pupil-enter", name = name);
                named_offer(
                    menu,
                    &mut office,
                    &label,
                    Some(value),
                    menu.text.get("pupil-enter-help"),
                    Order::EnterPupil(id),
                );
            }
        }
        menu.link("career-jobs", crate::ui::Screen::CareerJobs);
        menu.back_button();
    });
    gui.aside(|ui, text| {
        card::title(
            ui,
            &text.get("pay-pass-rate"),
            &office.pass_rate().map_or("–".into(), labels::percent),
        );
        let counts = [
            ("pupil-lessons", Deed::LessonGiven),
            ("pupil-passes", Deed::PupilPassed),
            ("pupil-fails", Deed::PupilFailed),
        ];
        card::figures(
            ui,
            text,
            &counts.map(|(id, deed)| (id, office.career().statistics.deeds(deed).to_string())),
        );
        ui.label(theme::muted(text.get("pupil-about")));
    });
}
