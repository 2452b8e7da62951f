//! The cues that explain a true order.

use proptest::prelude::*;
use serde::Deserialize;
use serde_json::json;
use unshuffle_text::{
    Language::{self, English, German},
    cues::{Cue, Kind, find},
};

use crate::seeded;

/// Fragments are separated by " | ".
fn cues_of(text: &str, language: Language) -> Vec<Cue> {
    find(&text.split(" | ").collect::<Vec<_>>(), language)
}

#[test]
fn every_kind_is_found_in_both_languages() {
    // The kind, the text, the cue's words, and what they point to: "*" is the whole first fragment.
    #[rustfmt::skip]
    let english = [
        (Kind::Pronoun, "The settlers came in May. | They built a mill.", "They", "The settlers"),
        (Kind::Pronoun, "Dr. Anna Berg met a sailor's son. | Her ship was late.", "Her", "Dr. Anna Berg"),
        (Kind::Demonstrative, "Crows make several tools. | These tools are sharp.", "These tools", "several tools"),
        (Kind::Reference, "Prices doubled. | This made people angry.", "This", "*"),
        (Kind::Reference, "Lund said that ice flows. | Nobody believed the theory.", "the theory", "*"),
        (Kind::Article, "We saw a fox. | The fox was thin.", "The fox", "a fox"),
        (Kind::Definite, "A ship sank. | The crew was rescued.", "The crew", "*"),
        (Kind::Name, "Marie Curie left Warsaw. | Curie was poor.", "Curie", "Marie Curie"),
        (Kind::Contrast, "Oak is strong. | Pine, however, is cheap.", "however", "*"),
        (Kind::Result, "The rains failed. | As a result, bread was dear.", "As a result", "*"),
        (Kind::Addition, "Oak is strong. | Moreover, oak lasts.", "Moreover", "*"),
        (Kind::Example, "Some birds talk. | Parrots, for example, copy us.", "for example", "*"),
        (Kind::Sequence, "First, wash. | Second, dry.", "Second", "First"),
        (Kind::Sequence, "There are two reasons. | The first is money.", "The first", "two reasons"),
        (Kind::Pair, "We had tea and wine. | I chose the latter.", "the latter", "*"),
        (Kind::Date, "Work began in 1851. | Trains ran in 1860.", "1860", "1851"),
        (Kind::Time, "Work began. | Two years later trains ran.", "Two years later", "*"),
        (Kind::Answer, "Why do cats purr? | Nobody knows.", "Nobody knows.", "*"),
        (Kind::Repetition, "Plants need nitrogen. | Nitrogen is scarce.", "Nitrogen", "nitrogen"),
    ];
    #[rustfmt::skip]
    let german = [
        (Kind::Pronoun, "Der Biber fällt Bäume. | Er baut Dämme.", "Er", "Der Biber"),
        (Kind::Demonstrative, "Krähen bauen ein Werkzeug. | Dieses Werkzeug ist spitz.", "Dieses Werkzeug", "ein Werkzeug"),
        (Kind::Reference, "Der Torf zerfällt. | Dabei entsteht Gas.", "Dabei", "*"),
        (Kind::Article, "Wir fanden einen Steinpilz. | Der Pilz war alt.", "Der Pilz", "einen Steinpilz"),
        (Kind::Definite, "Ein Schiff sank. | Die Mannschaft überlebte.", "Die Mannschaft", "*"),
        (Kind::Name, "Otto Hahn forschte. | Berühmt wurde Hahn 1938.", "Hahn", "Otto Hahn"),
        (Kind::Contrast, "Eiche ist hart. | Kiefer ist jedoch billig.", "jedoch", "*"),
        (Kind::Result, "Es regnete nie. | Deshalb war Brot teuer.", "Deshalb", "*"),
        (Kind::Addition, "Eiche ist hart. | Außerdem fault nichts.", "Außerdem", "*"),
        (Kind::Example, "Vögel sprechen. | Papageien können zum Beispiel fluchen.", "zum Beispiel", "*"),
        (Kind::Sequence, "Erstens fehlt Geld. | Zweitens fehlt Zeit.", "Zweitens", "Erstens"),
        (Kind::Pair, "Wir hatten Tee und Wein. | Letzterer war sauer.", "Letzterer", "*"),
        (Kind::Date, "Der Bau begann 1851. | Seit 1860 fahren Züge.", "1860", "1851"),
        (Kind::Time, "Der Bau begann. | Zwei Jahre später fuhren Züge.", "Zwei Jahre später", "*"),
        (Kind::Answer, "Warum schnurren Katzen? | Niemand weiß es.", "Niemand weiß es.", "*"),
        (Kind::Repetition, "Pflanzen brauchen Stickstoff. | Oft fehlt Stickstoff.", "Stickstoff", "Stickstoff"),
    ];
    for (language, cases) in [(English, &english[..]), (German, &german[..])] {
        for &(kind, text, words, earlier) in cases {
            let earlier = if earlier == "*" {
                text.split(" | ").next().unwrap()
            } else {
                earlier
            };
            let cues = cues_of(text, language);
            let is_expected = |cue: &Cue| {
                let points_back = cue
                    .points_to
                    .as_ref()
                    .is_some_and(|to| to.fragment == 0 && to.words == earlier);
                cue.kind == kind && cue.fragment == 1 && cue.words == words && points_back
            };
            assert!(cues.iter().any(is_expected), "{text}: {cues:?}");
        }
    }
}

#[test]
fn lookalikes_are_no_cues() {
    for (language, text) in [
        (English, "The river was high. | It is hard to swim."),
        (English, "Bees are busy. | Farmers love their cows."),
        (English, "Researchers watched bees. | They were tired."),
        (English, "Oak is strong. | Instead of nails, use glue."),
        (English, "Oak is strong. | Pine is soft, but cheap."),
        (English, "Oak is strong. | Trees such as pines grow fast."),
        (English, "Work began in 1860. | Plans were made in 1851."),
        (English, "Work began in 1066. | Rome sent 1500 soldiers."),
        (English, "Oak is strong. | This year we plant beans."),
        (German, "Das Haus ist alt. | Es gibt keine Heizung."),
        (
            German,
            "Eiche ist hart. | Wir sorgen dafür, dass nichts fault.",
        ),
    ] {
        let cues = cues_of(text, language);
        assert!(
            cues.iter().all(|cue| cue.kind == Kind::Opener),
            "{text}: {cues:?}"
        );
    }
}

#[test]
fn only_a_sentence_that_stands_alone_is_an_opener() {
    for (language, text, topic) in [
        (
            English,
            "Coral reefs are rare. | Fish need them.",
            Some("Coral reefs"),
        ),
        (English, "However, reefs are rare. | Fish need them.", None),
        (English, "They need reefs. | Reefs are rare.", None),
        (English, "Coral reefs are rare.", None),
        (
            German,
            "Der Biber ist selten. | Er baut Dämme.",
            Some("Der Biber"),
        ),
        (German, "Dieser Biber ist alt. | Er baut Dämme.", None),
    ] {
        let opener = cues_of(text, language)
            .into_iter()
            .find(|cue| cue.kind == Kind::Opener);
        assert_eq!(
            opener.as_ref().map(|cue| cue.words.as_str()),
            topic,
            "{text}"
        );
    }
}

#[test]
fn a_cue_has_its_json_and_its_sentence() {
    let cues = cues_of("In May the\nsettlers came. | “They were late.”", English);
    let expected = json!([
        {"kind": "opener", "fragment": 0, "words": "the\nsettlers", "points_to": null},
        {"kind": "pronoun", "fragment": 1, "words": "They", "points_to": {"fragment": 0, "words": "the\nsettlers"}},
    ]);
    assert_eq!(json!(cues), expected);
    assert_eq!(serde_json::from_value::<Vec<Cue>>(expected).unwrap(), cues);
    assert_eq!(
        cues[1].to_string(),
        "“They” points back to “the settlers”, which has to be named first."
    );
}

#[test]
fn paragraphs_are_joined_by_their_last_and_first_sentences() {
    let cues = cues_of(
        "Rain fell. The settlers came. | They built a mill. However, it burned.",
        English,
    );
    let joining: Vec<_> = cues
        .iter()
        .filter(|cue| cue.fragment == 1)
        .map(|cue| cue.words.as_str())
        .collect();
    assert_eq!(joining, ["They"]);
}

#[test]
fn a_megabyte_without_a_full_stop_is_read() {
    let fragments = vec!["the old mill and his sons ".repeat(200); 200];
    assert_well_formed(&fragments, English);
}

fn assert_well_formed(fragments: &[String], language: Language) {
    let cues = find(fragments, language);
    assert!(cues.is_sorted_by_key(|cue| cue.fragment));
    assert!(
        cues.chunk_by(|a, b| a.fragment == b.fragment)
            .all(|join| join.len() <= 2)
    );
    for cue in cues {
        assert!(
            !cue.words.is_empty() && fragments[cue.fragment].contains(&cue.words),
            "{cue:?}"
        );
        assert_eq!(cue.points_to.is_none(), cue.kind == Kind::Opener);
        if let Some(to) = &cue.points_to {
            assert!(
                to.fragment < cue.fragment && fragments[to.fragment].contains(&to.words),
                "{cue:?}"
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn cues_quote_their_fragments_and_point_back(fragments in prop::collection::vec(
        "((The|the|a|This|that|these|her|it|They|of|and|is|to|later|two|years|First|both|Dr|Anna|Berg|fox|foxes|made|\
         der|Die|das|sie|es|sein|im|alte|dafür|Jahre|später|1851|'s|[.,?\"“]|\\PC{1,3})[ \n]?){0,12}",
        0..6,
    )) {
        assert_well_formed(&fragments, English);
        assert_well_formed(&fragments, German);
    }
}

/// A text that the rules were not written on, with a model's label for each cue that they show.
#[derive(Deserialize)]
struct LabelledText {
    lang: Language,
    fragments: Vec<String>,
    labels: Vec<Label>,
}

#[derive(Deserialize)]
struct Label {
    right: bool,
    #[serde(flatten)]
    cue: Cue,
}

#[test]
fn cues_in_fresh_texts_meet_the_published_figures() {
    let texts: Vec<LabelledText> =
        serde_json::from_str(include_str!("../fixtures/cues.json")).unwrap();
    let mut shown = 0;
    let mut right = 0;
    let mut joins = 0;
    let mut cued = 0;
    let mut rightly_cued = 0;
    let mut tied = 0;
    for text in &texts {
        let label = |cue: Cue| {
            text.labels
                .iter()
                .find(|label| label.cue == cue)
                .unwrap_or_else(|| panic!("{cue:?} needs a label"))
        };
        let labels: Vec<_> = find(&text.fragments, text.lang)
            .into_iter()
            .map(label)
            .collect();
        shown += labels.len();
        right += labels.iter().filter(|label| label.right).count();
        for later in 1..text.fragments.len() {
            let own: Vec<_> = labels
                .iter()
                .filter(|label| label.cue.fragment == later)
                .collect();
            let is_to_neighbour = |cue: &Cue| {
                cue.points_to
                    .as_ref()
                    .is_some_and(|to| to.fragment + 1 == later)
            };
            joins += 1;
            cued += usize::from(!own.is_empty());
            rightly_cued += usize::from(own.iter().any(|label| label.right));
            tied += usize::from(own.iter().any(|label| is_to_neighbour(&label.cue)));
        }
    }
    println!("{right} of {shown} cues are right");
    println!(
        "of {joins} joins, {cued} have a cue, {rightly_cued} a right one, {tied} one to the fragment just before"
    );
    assert!(shown >= 150 && right * 100 >= shown * 85);
    assert!(cued * 100 >= joins * 70);
}
