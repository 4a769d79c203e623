//! The calibration screen in a career, where parts and fitting cost money.

use std::sync::Arc;

use bevy::prelude::*;
use giveway_career::{Office, Order};

use super::bench::Bench;
use super::{plots, tune};
use crate::screens::career::offers::{named_offer, offer};
use crate::screens::career::words;
use crate::ui::{Gui, labels};

pub(crate) fn show(mut gui: Gui, mut office: Office, mut bench: Local<Option<Bench>>) {
    let kept = office.career().garage.driven().clone();
    if gui.screens.is_new() {
        *bench = office
            .sheet(&kept.model)
            .map(|stock| Bench::with_suspension(Arc::clone(stock), &kept.suspension));
    }
    let Some(bench) = &mut *bench else {
        return gui.screens.back();
    };
    gui.page("career-tuning", |menu| {
        for set in office.terms().tyres.clone() {
            let figures = [
                ("grip", set.grip),
                ("drag", set.rolling_resistance),
                ("life", set.life),
            ]
            .map(|(name, share)| (name, labels::percent(share).into()));
            let label = words::marked(
                set.id == kept.tyre_set(office.terms()).id,
                &words::named(menu.text, "tyres", &set.id),
            );
            named_offer(
                menu,
                &mut office,
                &label,
                None,
                menu.text.with("career-tyres-help", &figures),
                Order::FitTyres(set.id),
            );
        }
        for set in office.terms().brakes.clone() {
            let is_fitted = set.id == kept.brake_set(office.terms()).id;
            if is_fitted || set.price.is_some() {
                let label = words::marked(is_fitted, &words::named(menu.text, "brakes", &set.id));
                let help = giveway_drive::say!(
                    menu.text,
                    "career-brakes-help",
                    torque = labels::percent(set.torque)
                );
                named_offer(
                    menu,
                    &mut office,
                    &label,
                    None,
                    help,
                    Order::FitBrakes(set.id),
                );
            }
        }
        tune(menu, bench);
        let axles = bench.tuned.sheet.axles.iter().filter(|_| bench.is_tuned());
        offer(
            menu,
            &mut office,
            "career-fit",
            Order::Tune(axles.map(|axle| axle.suspension.clone()).collect()),
        );
        menu.back_button();
    });
    gui.aside(|ui, text| plots::show(ui, text, bench));
}
