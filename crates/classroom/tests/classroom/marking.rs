use strum::VariantArray;
use unshuffle_classroom::marking::{End, broken_by, stretches};
use unshuffle_text::{
    Language,
    cues::{self, Cue, Kind, Mention},
};

use crate::{parse, sample_texts};

#[test]
fn only_whole_words_are_marked_and_ends_may_overlap() {
    let cue = |fragment, words: &str, target: &str| Cue {
        kind: Kind::Pronoun,
        fragment,
        words: words.into(),
        points_to: Some(Mention {
            fragment: fragment - 1,
            words: target.into(),
        }),
    };
    let cues = [cue(1, "its", "A hen"), cue(2, "They", "its chicks")];
    let cut = stretches("Über bits sits its chicks.", 1, &cues);
    assert_eq!(
        cut.iter()
            .map(|stretch| (stretch.text, &stretch.ends[..]))
            .collect::<Vec<_>>(),
        [
            ("Über bits sits ", &[][..]),
            ("its", &[End::Words(0), End::Target(1)]),
            (" chicks", &[End::Target(1)]),
            (".", &[]),
        ]
    );
}

#[test]
fn every_cue_of_the_samples_is_found_and_no_letter_is_lost() {
    for text in Language::VARIANTS
        .iter()
        .flat_map(|&language| sample_texts(language))
    {
        let document = parse(&text);
        let sentences = document.sentences();
        let cues = cues::find(&sentences, document.language, &[]);
        let cut: Vec<_> = sentences
            .iter()
            .enumerate()
            .map(|(index, text)| stretches(text, index, &cues))
            .collect();
        let glued: Vec<String> = cut
            .iter()
            .map(|own| own.iter().map(|stretch| stretch.text).collect())
            .collect();
        assert_eq!(glued, sentences);
        let marked = |end| -> String {
            cut.iter()
                .flatten()
                .filter(|stretch| stretch.ends.contains(&end))
                .map(|stretch| stretch.text)
                .collect()
        };
        for (index, cue) in cues.iter().enumerate() {
            assert_eq!(marked(End::Words(index)), cue.words);
            assert_eq!(
                marked(End::Target(index)),
                cue.points_to.as_ref().map_or("", |target| &target.words)
            );
        }
    }
}

#[test]
fn an_order_breaks_only_a_cue_that_it_leaves_with_nothing_to_lean_on() {
    let cue = |kind, fragment, target: Option<usize>| Cue {
        kind,
        fragment,
        words: String::new(),
        points_to: target.map(|fragment| Mention {
            fragment,
            words: String::new(),
        }),
    };
    let cues = [
        cue(Kind::Repetition, 1, Some(0)),
        cue(Kind::Demonstrative, 2, Some(1)),
        cue(Kind::Contrast, 3, Some(2)),
    ];
    for (order, broken) in [
        ([0, 1, 2, 3], None),
        ([1, 0, 2, 3], None),
        ([0, 3, 1, 2], None),
        ([0, 2, 1, 3], Some(2)),
        ([3, 0, 1, 2], Some(3)),
    ] {
        assert_eq!(
            broken_by(&order, &cues).map(|cue| cue.fragment),
            broken,
            "{order:?}"
        );
    }
}
