//! A career in figures and charts.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Ui};
use egui_plot::{Line, PlotPoints};
use giveway_assets::Text;
use giveway_career::{Office, Sample};
use giveway_drive::{Money, Purpose, say};

use super::words;
use crate::settings::Settings;
use crate::ui::{Gui, Screen, Wording, card, labels, theme};

const PLOT_HEIGHT: f32 = 165.0;

pub(super) fn show(mut gui: Gui, office: Office, settings: Res<Settings>) {
    let (statistics, ledger) = (&office.career().statistics, &office.dossier().ledger);
    gui.page("career-statistics", |menu| {
        if office.career().slip.is_some() {
            menu.link("career-pay-slip", Screen::CareerPaySlip);
        }
        for (work, tally) in &statistics.jobs {
            menu.entry(
                &format!("{} × {}", words::named(menu.text, "work", work), tally.done),
                &office.written(tally.earned),
                false,
            );
            menu.explain(say!(
                menu.text,
                "career-tally",
                late = tally.late,
                failed = tally.failed,
                abandoned = tally.abandoned
            ));
        }
        let purposes: std::collections::BTreeSet<Purpose> =
            ledger.entries().iter().map(|entry| entry.purpose).collect();
        let mut costs: Vec<(Money, Purpose)> = purposes
            .into_iter()
            .map(|purpose| (ledger.total(purpose), purpose))
            .filter(|(total, _)| *total < Money(0))
            .collect();
        costs.sort();
        for (total, purpose) in costs {
            menu.entry(
                &menu.text.variant("purpose", purpose),
                &office.written(total),
                true,
            );
        }
        menu.back_button();
    });
    gui.aside(|ui, text| {
        let figures = [
            ("career-jobs-done", statistics.jobs_done().to_string()),
            (
                "career-rating",
                statistics.rating().map_or("–".to_owned(), |rating| {
                    labels::decimal(text, rating, 1) + " ★"
                }),
            ),
            (
                "figure-distance",
                labels::distance(
                    text,
                    statistics.distance_m as f32,
                    settings.units.or_local(office.speed_unit()),
                ),
            ),
            ("career-worth", office.written(office.worth().rounded())),
        ];
        card::figures(ui, text, &figures);
        chart(
            ui,
            text,
            "career-plot-money",
            &statistics.samples,
            &[
                (theme::MUTED, |sample| sample.worth.major()),
                (theme::AMBER, |sample| sample.balance.major()),
            ],
        );
        chart(
            ui,
            text,
            "career-plot-reputation",
            &statistics.samples,
            &[(theme::BLUE, |sample| sample.reputation.into())],
        );
    });
}

fn chart(
    ui: &mut Ui,
    text: &Text,
    title: &str,
    samples: &[Sample],
    lines: &[(Color32, fn(&Sample) -> f64)],
) {
    let plot = card::plot(ui, text, title, PLOT_HEIGHT);
    // The top figure of the axis stands half above the plot.
    ui.add_space(10.0);
    // Left to itself, the axis names no figure but 0 when its grid falls between two powers of ten.
    let marks = egui_plot::uniform_grid_spacer(|grid| {
        let least = (grid.bounds.1 - grid.bounds.0) / 5.0;
        let steps = [1.0, 2.0, 5.0, 10.0].map(|step| step * 10_f64.powf(least.log10().floor()));
        [steps
            .into_iter()
            .find(|step| *step >= least)
            .unwrap_or(least); 3]
    });
    let axis = egui_plot::AxisHints::new_y().label_spacing(4.0..=8.0);
    let plot = plot.y_grid_spacer(marks).custom_y_axes(vec![axis]);
    let plot = plot.include_x(0.0).include_x(10.0).include_y(10.0);
    plot.show(ui, |plot| {
        for (colour, value) in lines {
            let point = |sample: &Sample| [sample.played_s / 60.0, value(sample)];
            let points: PlotPoints = samples.iter().map(point).collect();
            plot.line(Line::new(points).color(*colour).width(2.0));
        }
    });
}
