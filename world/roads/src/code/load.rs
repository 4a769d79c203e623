//! Reads a pack's road code, over those of the packs that it extends.

use std::ops::RangeInclusive;

use giveway_assets::{Checks, Content, Document, Result, within};
use serde::Deserialize;

use crate::{Effect, LineSign, Restriction, RoadCode};

/// No sign shows more, in either unit.
const LIMITS: RangeInclusive<f32> = 1.0..=400.0;
const LONGEST_LIGHT_S: f32 = 10.0;

#[derive(Deserialize)]
struct Header {
    extends: Option<String>,
    #[serde(default)]
    law_of: Vec<String>,
}

impl RoadCode {
    /// Reads `packs/<pack>/road_code.ron`.
    pub fn load(content: &Content, pack: &str) -> Result<Self> {
        if !content.has(&file_of(pack)) {
            return Err(content.unknown_id("packs", pack).into());
        }
        let document = layered(content, pack, &mut Vec::new())?;
        let mut code: Self = document.read()?;
        code.pack = pack.to_owned();
        let own: Header = content.document(&file_of(pack))?.read_part()?;
        code.law_of = own.law_of;
        let regional = code
            .regions
            .values_mut()
            .flat_map(|region| &mut region.restrictions);
        for (id, restriction) in code.restrictions.iter_mut().chain(regional) {
            restriction.id.clone_from(id);
        }
        code.convert_inherited_speeds(content, pack)?;
        let mut checks = Checks::of(&document);
        code.check(&mut checks);
        checks.finish(code)
    }

    /// A restriction that comes from a pack with the other unit keeps its speed, to the nearest sign.
    fn convert_inherited_speeds(&mut self, content: &Content, pack: &str) -> Result<()> {
        let own = content.document(&file_of(pack))?;
        let Some(base) = own.read_part::<Header>()?.extends else {
            return Ok(());
        };
        let base = Self::load(content, &base)?;
        for (id, inherited) in base
            .restrictions
            .iter()
            .filter(|_| base.speed_unit != self.speed_unit)
            .collect::<Vec<_>>()
        {
            let is_restated = own
                .field("restrictions")
                .and_then(|all| all.field(id)?.field("effect"))
                .is_some();
            if let (Effect::Speed(figure), false) = (inherited.effect, is_restated) {
                let effect = Effect::Speed(self.signed(figure, base.speed_unit));
                self.restrictions
                    .entry(id.clone())
                    .and_modify(|restriction| restriction.effect = effect);
            }
        }
        Ok(())
    }

    fn check(&self, checks: &mut Checks) {
        const FIGURES: RangeInclusive<f32> = 0.0..=1e6;
        let limits = &self.limits;
        within!(checks, "limits.", limits, { urban: LIMITS, living_street: LIMITS, service: LIMITS, rural: LIMITS, advised: LIMITS });
        for (path, limit) in [
            ("limits.dual_carriageway", limits.dual_carriageway),
            ("limits.motorway", limits.motorway),
        ] {
            checks.within(path, limit.unwrap_or(1.0), LIMITS);
        }
        within!(checks, "", self, { advised_headway_s: FIGURES, signal_ahead_s: FIGURES, signal_ahead_m: FIGURES });
        within!(checks, "zones.", self.zones, { before_crossing_m: FIGURES, after_crossing_m: FIGURES, bus_stop_m: FIGURES });
        within!(checks, "signals.", self.signals, { red_amber_s: 0.0..=LONGEST_LIGHT_S });
        if let Some(law) = &self.school_bus {
            checks.within("school_bus.passing_mps", law.passing_mps, 0.0..=30.0);
        }
        let amber = &self.signals.amber_s;
        let sane = |(_, amber_s): &(f32, f32)| (1.0..=LONGEST_LIGHT_S).contains(amber_s);
        checks.require(
            "signals.amber_s",
            !amber.is_empty() && amber.iter().all(sane) && amber.is_sorted_by_key(|row| row.0),
            "list pairs of a speed limit and 1 to 10 seconds of amber, slowest first",
        );
        let is_a_sign = self.minor_road_sign != LineSign::Signal;
        let message = "this must be `GiveWay` or `Stop`";
        checks.require("minor_road_sign", is_a_sign, message);
        for restriction in self.restrictions.values() {
            check_restriction("restrictions", restriction, checks);
        }
        for (region, regional) in &self.regions {
            let limit = regional.urban_limit.unwrap_or(1.0);
            checks.within(&format!("regions.{region}.urban_limit"), limit, LIMITS);
            let list = format!("regions.{region}.restrictions");
            for restriction in regional.restrictions.values() {
                check_restriction(&list, restriction, checks);
            }
        }
    }
}

fn check_restriction(list: &str, restriction: &Restriction, checks: &mut Checks) {
    let field = |name: &str| format!("{list}.{}.{name}", restriction.id);
    let (effect, measures) = (restriction.effect, restriction.over.to_array());
    let message = "a turn is banned in a town, not in a road code";
    checks.require(&field("effect"), effect != Effect::NoTurn, message);
    let is_sane = (measures.iter()).all(|measure| (0.0..f32::INFINITY).contains(measure));
    checks.require(&field("over"), is_sane, "a measure must be zero or more");
    if let Effect::Speed(speed) = effect {
        checks.within(&field("effect"), speed, LIMITS);
    }
    let mut hours = restriction.hours.iter().flat_map(|span| [span.0, span.1]);
    let is_in_a_day = hours.all(|hour| (0.0..=24.0).contains(&hour));
    let message = "hours run from 0 to 24; half past 7 is 7.5";
    checks.require(&field("hours"), is_in_a_day, message);
}

fn file_of(pack: &str) -> String {
    format!("packs/{pack}/road_code.ron")
}

fn layered(content: &Content, pack: &str, extended_by: &mut Vec<String>) -> Result<Document> {
    let document = content.document(&file_of(pack))?;
    let Some(base) = document.read_part::<Header>()?.extends else {
        return Ok(document);
    };
    extended_by.push(pack.to_owned());
    if extended_by.contains(&base) {
        let chain = extended_by.join(" extends ");
        let message = format!("packs extend each other in a circle: {chain} extends {base}");
        return Err(document.problem_at("extends", message).into());
    }
    if !content.has(&file_of(&base)) {
        let problem = document.problem_at("extends", format!("there is no pack `{base}`"));
        return Err(problem.with_suggestion(&base, content.ids("packs")).into());
    }
    Ok(document.merged_over(&layered(content, &base, extended_by)?))
}
