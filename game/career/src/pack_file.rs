//! Lays one of a pack's files over those of the packs that it extends.

use giveway_assets::{Content, Document, Result};
use serde::Deserialize;

/// Every pack has this one's files behind its own, even if it extends nothing.
const BASE: &str = "base";

/// `packs/<pack>/<name>.ron`. Loading the pack has shown that its lineage is no circle.
pub(crate) fn layered(content: &Content, pack: &str, name: &str) -> Result<Document> {
    #[derive(Deserialize)]
    struct Lineage {
        extends: Option<String>,
    }
    let own = format!("packs/{pack}/{name}.ron");
    if pack.eq_ignore_ascii_case(BASE) {
        return content.document(&own);
    }
    let parent = content
        .document(&format!("packs/{pack}/road_code.ron"))?
        .read_part::<Lineage>()?
        .extends;
    let inherited = layered(content, parent.as_deref().unwrap_or(BASE), name)?;
    match content.has(&own) {
        true => Ok(content.document(&own)?.merged_over(&inherited)),
        false => Ok(inherited),
    }
}
