//! The cues that are shipped as data.

use std::fs;

use strum::VariantArray;
use unshuffle_classroom::samples::Sample;
use unshuffle_engine::{CheckedCues, ModelFile, is_permutation};
use unshuffle_text::Language;

use crate::bank;

#[test]
fn every_bundled_text_has_cues_that_quote_it_and_point_back() {
    for &language in Language::VARIANTS {
        let path = format!(
            "{}/../../public/models/{}",
            env!("CARGO_MANIFEST_DIR"),
            ModelFile::CheckedCues(language)
        );
        let shipped = CheckedCues::from_bytes(&fs::read(path).unwrap()).unwrap();
        let samples =
            Sample::in_language(language).map(|sample| sample.deal(0).fragments().to_vec());
        let items = bank(language)
            .texts(None)
            .into_iter()
            .map(|text| text.sentences().into_iter().map(String::from).collect());
        for fragments in samples.chain(items) {
            let checked = shipped
                .of(&fragments)
                .unwrap_or_else(|| panic!("{fragments:?}"));
            for cue in checked.cues {
                assert!(
                    cue.points_to
                        .is_none_or(|target| target.fragment < cue.fragment),
                    "{fragments:?}"
                );
            }
            assert!(
                checked
                    .rivals
                    .iter()
                    .all(|order| is_permutation(order, fragments.len()) && !order.is_sorted())
            );
        }
    }
}
