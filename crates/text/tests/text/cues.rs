//! The cues that explain a true order.

use proptest::prelude::*;
use serde_json::json;
use unshuffle_text::{
    Language::{self, English, German},
    cues::{Antecedent, Cue, Kind, Reference, find, wording},
};

use crate::seeded;

/// Fragments are separated by " | ".
fn cues_of(text: &str, language: Language) -> Vec<Cue> {
    find(&text.split(" | ").collect::<Vec<_>>(), language, &[])
}

#[test]
fn every_kind_is_found_in_both_languages() {
    // The kind, the text, the cue's words, and what they point to: "*" is the whole first fragment.
    #[rustfmt::skip]
    let english = [
        (Kind::Demonstrative, "Crows make several tools. | These tools are sharp.", "These tools", "several tools"),
        (Kind::Reference, "The sea has warmed by several degrees. | One reason is soot.", "One reason", "*"),
        (Kind::Reference, "Prices doubled. | That made people angry.", "That", "*"),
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
        (
            English,
            "The parcel comes on Monday. | Rude comments filled the page.",
        ),
        (English, "Bread was dear. | Nobody offered an explanation."),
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
            "Coral reefs are rare. | Fish need reefs.",
            Some("Coral reefs"),
        ),
        (English, "However, reefs are rare. | Fish need them.", None),
        (English, "They need reefs. | Reefs are rare.", None),
        (English, "Coral reefs are rare.", None),
        (
            English,
            "Research suggests otherwise. | Research is slow.",
            None,
        ),
        (English, "Sooner or later it rains. | Roofs leak.", None),
        (German, "Oktober ist kalt. | Im Oktober regnet es.", None),
        (
            German,
            "Der Biber ist selten. | Dämme baut der Biber gern.",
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
fn a_german_pronoun_gets_a_noun_only_where_the_grammar_leaves_one() {
    for (text, noun) in [
        ("Die Katze sah den Hund. | Sie lief weg.", Some("Die Katze")),
        ("Der Fuchs sah den Hund. | Er lief weg.", None),
    ] {
        let cues = cues_of(text, German);
        let pronoun = cues.iter().find(|cue| cue.kind == Kind::Pronoun).unwrap();
        assert_eq!(pronoun.points_to.as_ref().map(|to| &*to.words), noun);
    }
}

#[test]
fn the_networks_references_become_cues_with_their_json_and_sentences() {
    let fragments = [
        "In May the\nsettlers came.",
        "“They met His Majesty, and he smiled.”",
    ];
    let words: Vec<_> = wording(&fragments, English).into_iter().flatten().collect();
    let settlers = words.iter().find(|word| word.stem == "settler").unwrap();
    let antecedents = [
        Antecedent::Named(settlers.phrase.clone()),
        Antecedent::Unknown,
    ];
    let pointers = words.iter().filter_map(|word| word.pointer.clone());
    let references: Vec<_> = pointers
        .zip(antecedents)
        .map(|(pointer, antecedent)| Reference {
            pointer,
            antecedent,
        })
        .collect();

    let cues = find(&fragments, English, &references);
    let expected = json!([
        {"kind": "opener", "fragment": 0, "words": "the\nsettlers", "points_to": null},
        {"kind": "pronoun", "fragment": 1, "words": "They", "points_to": {"fragment": 0, "words": "the\nsettlers"}},
        {"kind": "pronoun", "fragment": 1, "words": "he", "points_to": null},
    ]);
    assert_eq!(json!(cues), expected);
    assert_eq!(serde_json::from_value::<Vec<Cue>>(expected).unwrap(), cues);
    assert_eq!(
        cues[1].to_string(),
        "“They” points back to “the settlers”, which has to be named first."
    );
    assert_eq!(
        cues[2].to_string(),
        "“he” needs a man or a boy to have been named."
    );
}

#[test]
fn paragraphs_are_joined_by_their_last_and_first_sentences() {
    let cues = cues_of(
        "Rain fell. A fox came. | The fox dug. However, it froze.",
        English,
    );
    let joining = cues.iter().filter(|cue| cue.fragment == 1);
    assert_eq!(
        joining.map(|cue| &*cue.words).collect::<Vec<_>>(),
        ["The fox"]
    );
}

#[test]
fn a_megabyte_without_a_full_stop_is_read() {
    let fragments = vec!["the old mill and his sons ".repeat(200); 200];
    assert_well_formed(&fragments, English);
}

fn assert_well_formed(fragments: &[String], language: Language) {
    let cues = find(fragments, language, &[]);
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
        assert_eq!(cue.fragment == 0, cue.kind == Kind::Opener);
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
