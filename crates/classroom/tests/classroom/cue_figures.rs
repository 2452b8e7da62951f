//! The figures in `docs/practice.md`. The rules were not written on the bank.

use unshuffle_text::{
    Document, Language,
    cues::{self, Cue},
};

use crate::bank;

/// A line a cue: a language model's `right` or `wrong`, a tab, and the cue as [`line`] writes it.
const LABELS: &str = include_str!("../fixtures/bank-cues.tsv");
const DOCS: &str = include_str!("../../../../docs/practice.md");
const SEED: u64 = 14;

fn cues_of(text: &Document) -> Vec<Cue> {
    cues::find(&text.sentences(), text.language)
}

fn line(text: &Document, cue: &Cue) -> String {
    let target = cue
        .points_to
        .as_ref()
        .map_or(0, |target| target.fragment + 1);
    format!(
        "{}\t{}\t{target}\t{cue}",
        text.title.as_deref().unwrap_or_default(),
        cue.fragment + 1
    )
}

fn share(part: usize, whole: usize) -> String {
    format!(
        "{:.0}% ({part} of {whole})",
        100.0 * part as f64 / whole as f64
    )
}

/// Of all joins, those that have a cue which passes the test.
fn joins_with(texts: &[Document], counts: impl Fn(&Document, &Cue) -> bool) -> String {
    let joins = |text: &Document| {
        let cues = cues_of(text);
        let is_cued = |later| {
            cues.iter()
                .any(|cue| cue.fragment == later && counts(text, cue))
        };
        (1..text.sentences().len()).map(is_cued).collect::<Vec<_>>()
    };
    let joins: Vec<_> = texts.iter().flat_map(joins).collect();
    share(
        joins.iter().filter(|&&is_cued| is_cued).count(),
        joins.len(),
    )
}

#[test]
fn the_docs_give_the_measured_figures() {
    let label = |text: &Document, cue: &Cue| {
        let line = line(text, cue);
        LABELS
            .lines()
            .find_map(|labelled| Some(labelled.split_once('\t').filter(|(_, own)| *own == line)?.0))
    };
    let is_right = |text: &Document, cue: &Cue| label(text, cue) == Some("right");
    let (mut rows, mut unlabelled) = (Vec::new(), Vec::new());
    for (language, sample_size) in [(Language::English, 36), (Language::German, 18)] {
        let mut texts = bank(language).texts(None);
        fastrand::Rng::with_seed(SEED).shuffle(&mut texts);
        let sample = &texts[..sample_size];
        let shown: Vec<_> = sample
            .iter()
            .flat_map(|text| cues_of(text).into_iter().map(move |cue| (text, cue)))
            .collect();
        unlabelled.extend(
            shown
                .iter()
                .filter(|(text, cue)| label(text, cue).is_none())
                .map(|(text, cue)| line(text, cue)),
        );
        let figures = [
            share(
                shown
                    .iter()
                    .filter(|(text, cue)| is_right(text, cue))
                    .count(),
                shown.len(),
            ),
            joins_with(&texts, |_, _| true),
            joins_with(&texts, |_, cue| {
                cue.points_to
                    .as_ref()
                    .is_some_and(|to| to.fragment + 1 == cue.fragment)
            }),
            joins_with(sample, is_right),
        ];
        rows.push(format!("| {} | {} |", language.name(), figures.join(" | ")));
    }
    println!("{}", rows.join("\n"));
    assert!(
        unlabelled.is_empty(),
        "these need labels:\n{}",
        unlabelled.join("\n")
    );
    assert!(
        rows.iter().all(|row| DOCS.contains(row)),
        "docs/practice.md has other figures"
    );
}
