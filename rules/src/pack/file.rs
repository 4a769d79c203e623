//! A pack's files, as they are written.

use std::collections::BTreeMap;

use giveway_assets::Spanned;
use serde::Deserialize;

use super::{Currency, Surcharges};
use crate::examples::Example;

pub(super) type Written = Spanned<String>;

/// `pack.ron`.
#[derive(Deserialize)]
pub(super) struct PackFile {
    pub name: String,
    pub currency: Currency,
    pub distance_unit: Written,
    pub weekly_income: f64,
    #[serde(default)]
    pub surcharges: Surcharges,
    #[serde(default)]
    pub definitions: BTreeMap<String, Written>,
    #[serde(default)]
    pub excuses: Vec<Written>,
}

/// One entry of `offences.ron` or `offences/*.ron`.
#[derive(Deserialize)]
pub(super) struct RuleFile {
    pub title: Option<Written>,
    pub say: Option<Written>,
    pub law: Option<String>,
    pub unverified: Option<String>,
    pub group: Option<String>,
    pub on: Option<Written>,
    pub when: Option<Written>,
    #[serde(default)]
    pub unless: Vec<Written>,
    pub hold: Option<Written>,
    pub clear: Option<Written>,
    pub need: Option<Written>,
    pub within: Option<Written>,
    pub worst: Option<Written>,
    #[serde(default)]
    pub values: BTreeMap<String, Written>,
    #[serde(default)]
    pub penalties: BTreeMap<String, Spanned<PenaltyFile>>,
    #[serde(default)]
    pub examples: BTreeMap<String, Spanned<Example>>,
}

#[derive(Default, Deserialize)]
pub(super) struct PenaltyFile {
    pub when: Option<Written>,
    #[serde(default)]
    pub fine: f64,
    pub income_weeks: Option<f64>,
    pub cap: Option<f64>,
    #[serde(default)]
    pub flat: bool,
    #[serde(default)]
    pub points: u8,
    #[serde(default)]
    pub ban_days: u16,
    #[serde(default)]
    pub court: bool,
    #[serde(default)]
    pub course: bool,
    #[serde(default)]
    pub by: Vec<crate::WitnessKind>,
}
