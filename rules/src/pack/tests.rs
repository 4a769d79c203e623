use giveway_assets::Content;

use super::*;

#[test]
fn each_country_has_at_least_forty_offences_with_their_law() {
    let content = Content::shipped();
    assert_eq!(pack_ids(&content), ["de", "gb", "us-ca"]);
    for id in pack_ids(&content) {
        let pack = RulePack::load(&content, &id).unwrap();
        assert!(pack.rules().len() >= 40, "{id} has {}", pack.rules().len());
        assert!(pack.rules().iter().all(|rule| !rule.law.is_empty()));
    }
}
