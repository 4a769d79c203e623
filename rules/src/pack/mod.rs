//! A jurisdiction's law, loaded from `packs/<id>/` over the packs that it extends.

mod file;
mod money;
mod rule;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use giveway_assets::{Content, Document, Problem, Problems, Result, Text};
use giveway_roads::{RoadCode, SpeedUnit, Within, zone_tags};
use serde::Deserialize;

use file::PackFile;
pub(crate) use money::Surcharges;
pub use money::{Currency, Penalty};
pub use rule::Rule;
pub(crate) use rule::{Trigger, Wording};

use crate::language::{Compiler, Condition, Dimension, Probe, Program, Unit};

/// The pack that the others extend. It has no penalties, so it cannot be played.
const BASE: &str = "base";
/// Bounds the cost of a step, whatever a mod says.
const MOST_RULES: usize = 1000;

/// The packs that can be played, sorted.
pub fn pack_ids(content: &Content) -> Vec<String> {
    content
        .ids("packs")
        .into_iter()
        .filter(|id| id != BASE)
        .collect()
}

/// One jurisdiction: its road code, and its offences compiled and ready to judge.
#[derive(Debug)]
pub struct RulePack {
    /// The name of its folder.
    pub id: String,
    /// Its name for people.
    pub name: String,
    /// The half of the law that towns are built from and traffic obeys.
    pub code: RoadCode,
    /// The money that its fines are in.
    pub currency: Currency,
    pub(crate) rules: Vec<Rule>,
    pub(crate) program: Program,
    /// What excuses every offence.
    pub(crate) excuses: Vec<Condition>,
    pub(crate) speed_unit: Unit,
    pub(crate) distance_unit: Unit,
    pub(crate) english: Text,
}

impl RulePack {
    /// Loads and compiles a pack, reporting everything that is wrong with it.
    pub fn load(content: &Content, id: &str) -> Result<Self> {
        let playable = pack_ids(content);
        let Some(id) = playable.iter().find(|known| known.eq_ignore_ascii_case(id)) else {
            let problem = Problem::new(format!(
                "there is no pack `{id}` (installed: {})",
                playable.join(", ")
            ));
            return Err(problem.with_suggestion(id, &playable).into());
        };
        let code = RoadCode::load(content, id)?;
        let english = Text::new(content, "en")?;
        let lineage = lineage(content, id)?;
        let mut problems = Problems::new();
        let header = layered(
            content,
            lineage.iter().map(|pack| format!("packs/{pack}/pack.ron")),
            &mut problems,
        );
        let offences = layered(
            content,
            lineage.iter().flat_map(|pack| offence_files(content, pack)),
            &mut problems,
        );
        let missing = || {
            Problem::new(format!(
                "the pack `{id}` has no pack.ron, and extends none that has"
            ))
            .into()
        };
        let header = problems.collect(
            header
                .ok_or_else(missing)
                .and_then(|header| header.read::<PackFile>()),
        );
        let written = offences.map_or(Ok(BTreeMap::new()), |offences| {
            rule::read_all(&offences, &mut problems)
        });
        let written = problems.collect(written).unwrap_or_default();
        let Some(header) = header else {
            return Err(problems);
        };
        if written.len() > MOST_RULES {
            return Err(Problem::new(format!(
                "a pack may have at most {MOST_RULES} rules, and `{id}` has {}",
                written.len()
            ))
            .into());
        }

        let mut compiler = Compiler::new(&header.definitions, known_probes(&code));
        let excuses = header
            .excuses
            .iter()
            .filter_map(|excuse| compiler.condition(excuse))
            .collect();
        let in_force = written
            .into_iter()
            .filter(|(_, rule)| !rule.penalties.is_empty() || rule.at.mod_id().is_some());
        let rules = in_force
            .filter_map(|(id, rule)| Rule::compile(id, rule, &header, &english, &mut compiler))
            .collect();
        let (program, mistakes) = compiler.finish();
        problems.extend(mistakes);
        let distance_unit =
            Unit::named(&header.distance_unit).filter(|unit| unit.dimension == Dimension::LENGTH);
        let Some(distance_unit) = distance_unit else {
            problems.push(Problem::at(
                &header.distance_unit.at,
                "expected a unit of length: `m`, `ft` or `yd`",
            ));
            return Err(problems);
        };
        let speed_unit = Unit::named(if code.speed_unit == SpeedUnit::Mph {
            "mph"
        } else {
            "km/h"
        })
        .expect("both are units");
        let PackFile { name, currency, .. } = header;
        problems.into_result(Self {
            id: id.clone(),
            name,
            code,
            currency,
            rules,
            program,
            excuses,
            speed_unit,
            distance_unit,
            english,
        })
    }

    /// Its offences, in order of id.
    pub fn rules(&self) -> &[Rule] {
        &self.rules
    }
}

/// The pack after all that it extends. Loading its road code has shown that there is no circle.
fn lineage(content: &Content, id: &str) -> Result<Vec<String>> {
    #[derive(Deserialize)]
    struct Header {
        extends: Option<String>,
    }
    let mut lineage = vec![id.to_owned()];
    while let Some(base) = content
        .document(&format!("packs/{}/road_code.ron", lineage[0]))?
        .read_part::<Header>()?
        .extends
    {
        lineage.insert(0, base);
    }
    Ok(lineage)
}

/// `offences.ron`, then the files in `offences/`.
fn offence_files(content: &Content, pack: &str) -> Vec<String> {
    let mut files = content.files_under(&format!("packs/{pack}/offences"));
    files.retain(|file| file.ends_with(".ron"));
    files.insert(0, format!("packs/{pack}/offences.ron"));
    files
}

/// Those of `files` that exist, each merged over the ones before.
fn layered(
    content: &Content,
    files: impl Iterator<Item = String>,
    problems: &mut Problems,
) -> Option<Document> {
    let documents = files
        .filter(|file| content.has(file))
        .filter_map(|file| problems.collect(content.document(&file)));
    documents.reduce(|base, patch| patch.merged_over(&base))
}

fn known_probes(code: &RoadCode) -> Vec<Probe> {
    use zone_tags::*;
    let built = [
        SCHOOL,
        BOX,
        ZIGZAG,
        BUS_STOP,
        NO_STOPPING,
        LEVEL_CROSSING,
        TUNNEL,
    ]
    .map(str::to_owned);
    let restricted =
        code.restrictions
            .values()
            .filter_map(|restriction| match &restriction.within {
                Within::Zone(tag) => Some(tag.clone()),
                _ => None,
            });
    let zones = built.into_iter().chain(restricted).map(Probe::Zone);
    zones
        .chain(code.restrictions.keys().cloned().map(Probe::Restriction))
        .collect()
}
