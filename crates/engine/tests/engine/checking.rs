//! What is out of place in a whole text.

use std::sync::Arc;

use unshuffle_engine::{
    Engine, ModelId, Move, Note, NoteKind, Options, Report, parse_draft,
    training::check::{Calibration, stretches},
};
use unshuffle_models::BuiltIn;
use unshuffle_text::{Error, Outline, Place, Revision};

use crate::{LIFE, fakes::Clueless};

/// Picked, since the slip in it is one of the few that Check is sure of.
const ESSAY: &str = "# A painter

The town museum has a new portrait. It hangs in the hall, next to the stairs.

Edith Crane was an English painter. She was born in Leeds in 1851. In 1875 she moved to Paris. \
She returned to England in 1902. She died in London in 1930.";

fn check(engine: &Engine<BuiltIn>, draft: &Outline) -> Report {
    engine.check_draft(draft, &mut |_| {}).unwrap()
}

#[test]
fn a_sound_essay_is_left_alone_and_a_slip_is_put_right() {
    let engine = Engine::new(BuiltIn);
    let sound = Outline::parse(ESSAY, None).unwrap();
    let [from, to] = [4, 0].map(|sentence| Place { block: 2, sentence });
    let slipped = sound.revised(&[Revision::Sentence { from, to }]);
    let [before, after] = [&sound, &slipped].map(|draft| check(&engine, draft));
    assert_eq!(before.findings, []);
    assert!(after.coherence() < before.coherence());
    let repairs: Vec<_> = after
        .findings
        .iter()
        .map(|finding| finding.repair)
        .collect();
    assert_eq!(slipped.revised(&repairs), sound);
}

const ORCHARD: [&str; 4] = [
    "Our orchard has two hundred apple trees. Bees carry pollen from one blossom to the next in spring. \
     Without the bees, the trees would bear almost no fruit.",
    "Frost is the greatest danger to the orchard. A single cold night in May can kill every blossom. \
     On such nights we light small fires between the trees.",
    "The apple harvest begins in September. Pickers take each apple by hand and lay it in a crate. \
     Bruised fruit goes to the cider press.",
    "In winter the orchard rests. We prune the old branches, so that light reaches next year's fruit.",
];

#[test]
fn a_planted_fault_gets_its_note_and_the_sound_essay_gets_none() {
    let engine = Engine::new(BuiltIn);
    let notes = |paragraphs: &[&str]| {
        let report = check(
            &engine,
            &Outline::parse(&paragraphs.join("\n\n"), None).unwrap(),
        );
        let kinds = [NoteKind::Digression, NoteKind::Repeat];
        Vec::from_iter(
            report
                .notes()
                .filter(|it| kinds.contains(&it.kind()))
                .cloned(),
        )
    };
    let [bees, frost, harvest, winter] = ORCHARD;
    assert_eq!(notes(&ORCHARD), []);

    let chess = "Chess is played on a board of sixty-four squares. Each player starts with eight pawns, two knights \
        and a queen. A game ends when the king cannot escape capture, or when both sides agree to a draw. \
        Strong players memorise long opening variations before a tournament.";
    assert_eq!(
        notes(&[bees, frost, chess, harvest, winter]),
        [Note::Digression { block: 2 }]
    );

    let again =
        format!("{harvest} One freezing night in May is enough to destroy all the blossoms.");
    let [sentence, earlier] = [(2, 3), (1, 1)].map(|(block, sentence)| Place { block, sentence });
    assert_eq!(
        notes(&[bees, frost, &again, winter]),
        [Note::Repeat { sentence, earlier }]
    );
}

#[test]
fn a_review_leaves_a_sound_text_alone_and_repairs_a_slip() {
    let engine = Engine::new(BuiltIn);
    let review = |texts: &[String]| {
        engine
            .check(texts, &Options::default(), &mut |_| {})
            .unwrap()
    };
    let life = LIFE.map(String::from);
    let slipped = Move { from: 4, to: 1 }.applied_to(&life);
    let [sound, broken] = [&life[..], &slipped].map(review);
    assert_eq!((sound.suggestion, sound.joins.len()), (None, 4));
    assert_eq!(broken.suggestion.unwrap().applied_to(&slipped), life);
    assert!(broken.coherence < sound.coherence && broken.joins[0] < sound.joins[0]);
}

#[test]
fn a_draft_past_a_limit_is_refused_by_that_limit() {
    let long_paragraph = Error::LongParagraph {
        opening: "It rained.".into(),
        sentences: 201,
    };
    for (text, error) in [
        ("Only one.".to_owned(), Error::TooFewCards(1)),
        (
            "We left.\n\n".to_owned() + &"It rained. ".repeat(201),
            long_paragraph,
        ),
        (
            "It rained.\n\n".repeat(10_001),
            Error::TooManySentences(10_001),
        ),
        (
            "We left. It rained.".to_owned() + &"\n".repeat(40_001),
            Error::TooManyLines(40_001),
        ),
    ] {
        assert_eq!(parse_draft(&text, None), Err(error));
    }
}

#[test]
fn a_calibration_of_version_1_opens_with_its_weights_named() {
    let calibration =
        Calibration::from_bytes(include_bytes!("../fixtures/check-calibration-1.json")).unwrap();
    let named = serde_json::to_value(&calibration).unwrap();
    for (path, weight) in [
        ("/misplaced/gain", 0.851),
        ("/misplaced/standing_gained/reader_agrees", -0.454),
        ("/paragraphs/sifting/standing_gained/known_terms", 0.384),
        ("/paragraphs/sifting/broken_before/exists", 0.369),
        ("/lone_paragraph/deep/weights/evidence", 0.792),
    ] {
        let found = named.pointer(path).and_then(|it| it.as_f64());
        assert_eq!(found.map(|it| it as f32), Some(weight), "{path}");
    }
    assert!(calibration.offers.values().all(|offer| offer.bar >= 0.8));
    assert!(calibration.lone_paragraph.contains_key(&ModelId::Deep));
}

#[test]
fn a_calibration_with_a_missing_or_unknown_weight_is_damaged() {
    let sound = serde_json::to_string(&Calibration::default()).unwrap();
    assert!(Calibration::from_bytes(sound.as_bytes()).is_ok());
    for damaged in [
        sound.replace(r#""flow":0.0,"#, ""),
        sound.replace("flow", "flux"),
    ] {
        assert!(Calibration::from_bytes(damaged.as_bytes()).is_err());
    }
}

pub fn chronicle(paragraphs: usize) -> Outline {
    let sentence = |year| format!("In {year} the town built another stone bridge over the river.");
    let paragraph = |number: usize| {
        (0..5)
            .map(|own| sentence(1000 + 5 * number + own))
            .collect::<Vec<_>>()
            .join(" ")
    };
    Outline::parse(
        &(0..paragraphs)
            .map(paragraph)
            .collect::<Vec<_>>()
            .join("\n\n"),
        None,
    )
    .unwrap()
}

#[test]
fn the_pairs_read_grow_with_the_length_and_not_its_square() {
    for paragraphs in [8, 60] {
        let network = Arc::<Clueless>::default();
        check(&network.engine(), &chronicle(paragraphs));
        let pairs_a_sentence = network.pairs_read() as f32 / (5 * paragraphs) as f32;
        assert!(
            (0.9..4.0).contains(&pairs_a_sentence),
            "{paragraphs}: {pairs_a_sentence}"
        );
    }
}

#[test]
fn stretches_cover_the_prose_and_leave_out_the_references() {
    assert_eq!(stretches(&chronicle(15)).len(), 1);
    let long = stretches(&chronicle(500));
    assert!(
        long.iter().cloned().flatten().eq(0..500) && long.iter().all(|blocks| blocks.len() < 24)
    );
    let text =
        "We left.\n\n# References\n\nLee, A. (2020). Roads. Leeds.\n\n# Afterword\n\nWe came back.";
    assert_eq!(
        stretches(&Outline::parse(text, None).unwrap()),
        [0..1, 3..5]
    );
    for title in ["# Sources", "Sources", "# Essay\n\n## References"] {
        let titled = Outline::parse(
            &format!("{title}\n\nRivers rise in hills. They grow.\n\nSources\n\nLee."),
            None,
        )
        .unwrap();
        assert!(
            stretches(&titled)
                .into_iter()
                .flatten()
                .eq(0..titled.blocks.len() - 2),
            "{title}"
        );
    }
}

#[test]
fn texts_with_little_prose_get_a_report() {
    let engine = Arc::<Clueless>::default().engine();
    for text in [
        "Go. Stop.",
        "milk\neggs\nflour",
        "Ann Lee\n\n3 May\n\nWe left.",
        "?! …\n\n!!! ???",
        "Hi. Hi.\n\nHi. Hi.",
        "Sources\n\nOne. Two.",
    ] {
        let outline = Outline::parse(text, None).unwrap();
        let report = check(&engine, &outline);
        assert!(report.coherence().is_none_or(f32::is_finite), "{text}");
        assert!(
            report
                .findings
                .iter()
                .all(|finding| finding.probability.is_finite()),
            "{text}"
        );
    }
}
