//! What is out of place in a whole text.

use std::sync::{Arc, Mutex};

use unshuffle_engine::{
    Engine, Library, Options, Result,
    check::{Report, Slip, stretches},
    models::{
        Progress,
        deep::{Backend, Verdict, encoding::Encoding},
    },
    text::{Outline, Place, Revision},
};
use unshuffle_models::BuiltIn;

const ESSAY: &str = "# Bees in town

More and more people keep bees in towns. Their hives stand on roofs, on balconies and in school gardens.

A hive needs less work than most beginners fear. The keeper opens it once a week in summer. In winter it is left alone.

Town honey has a taste of its own. Parks and gardens hold many kinds of flowers, and they bloom at different times. As a result, honey from June tastes quite unlike honey from August.

Not every neighbour is pleased. A teacher in our street was stung twice and wrote a letter to the council. The council answered her letter by banning hives near playgrounds. Since then there have been no complaints.";

fn inspect(engine: &Engine<BuiltIn>, outline: &Outline) -> Report {
    engine
        .inspect(outline, &Options::default(), &mut |_| {})
        .unwrap()
}

#[test]
fn a_stray_sentence_is_found_and_sent_home() {
    let (engine, sound) = (Engine::new(BuiltIn), Outline::parse(ESSAY, None).unwrap());
    let slip = Revision::Sentence {
        from: Place {
            block: 4,
            sentence: 2,
        },
        to: Place {
            block: 2,
            sentence: 1,
        },
    };
    let slipped = sound.revised(&[slip]);
    let (before, after) = (inspect(&engine, &sound), inspect(&engine, &slipped));
    assert!(
        before
            .findings
            .iter()
            .all(|finding| finding.probability < Some(0.5))
    );
    assert!(after.coherence() < before.coherence());
    assert_eq!(
        (after.findings[0].slip, after.findings[0].piece),
        (Slip::Stray, slip.landing())
    );
    assert_eq!(slipped.revised(&after.repairs()), sound);
    assert!(after.findings[0].reason.is_some());
}

/// Counts the pairs that it is asked for, and knows nothing of any.
#[derive(Default)]
struct Clueless(Mutex<usize>);

impl Backend for Clueless {
    fn read(&self, pairs: &[Encoding], _: Progress) -> Result<Vec<Option<Verdict>>> {
        *self.0.lock().unwrap() += pairs.len();
        let even = 0.25_f32.ln();
        Ok(vec![
            Some(Verdict {
                next: even,
                later: even,
                just_before: even,
                earlier: even
            });
            pairs.len()
        ])
    }
}

fn chronicle(paragraphs: usize) -> Outline {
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
        let backend = Arc::new(Clueless::default());
        inspect(
            &Library::new(BuiltIn).with_backend(backend.clone()).into(),
            &chronicle(paragraphs),
        );
        let pairs_a_sentence = *backend.0.lock().unwrap() as f32 / (5 * paragraphs) as f32;
        assert!(
            (1.0..4.0).contains(&pairs_a_sentence),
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
    let engine: Engine<_> = Library::new(BuiltIn)
        .with_backend(Arc::new(Clueless::default()))
        .into();
    for text in [
        "Go. Stop.",
        "milk\neggs\nflour",
        "Ann Lee\n\n3 May\n\nWe left.",
        "?! …\n\n!!! ???",
        "Hi. Hi.\n\nHi. Hi.",
        "Sources\n\nOne. Two.",
    ] {
        let outline = Outline::parse(text, None).unwrap();
        let report = inspect(&engine, &outline);
        assert!(report.coherence().is_none_or(f32::is_finite), "{text}");
        assert!(
            report
                .findings
                .iter()
                .all(|finding| finding.probability.is_some_and(f32::is_finite)),
            "{text}"
        );
    }
}
