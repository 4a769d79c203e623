//! Lays a pack's theory files over those of the packs that it extends.

use giveway_assets::{Content, Document, Result};
use serde::Deserialize;

/// Every pack has this one's test and questions, even if it extends nothing.
const BASE: &str = "base";

/// `packs/<pack>/<name>.ron`. Loading the pack has shown that its lineage is no circle.
pub(super) fn layered(content: &Content, pack: &str, name: &str) -> Result<Document> {
    #[derive(Deserialize)]
    struct Lineage {
        extends: Option<String>,
    }

    let own = format!("packs/{pack}/{name}.ron");
    if pack.eq_ignore_ascii_case(BASE) {
        return content.document(&own);
    }
    let road_code = content.document(&format!("packs/{pack}/road_code.ron"))?;
    let parent = road_code.read_part::<Lineage>()?.extends;
    let inherited = layered(content, parent.as_deref().unwrap_or(BASE), name)?;
    match content.has(&own) {
        true => Ok(content.document(&own)?.merged_over(&inherited)),
        false => Ok(inherited),
    }
}

/// Whether a set, or the common one behind it, has a picture of this sign.
pub(super) fn has_sign(content: &Content, set: &str, name: &str) -> bool {
    [set, "common"]
        .iter()
        .any(|set| content.has(&format!("signs/{set}/{name}.svg")))
}
