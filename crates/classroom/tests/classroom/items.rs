//! A learner's own questions and articles.

use proptest::prelude::*;
use unshuffle_classroom::{
    form::Kind,
    items::{Item, Pasted},
    practice::{AttemptLog, shortlist},
};
use unshuffle_text::{Document, Error, Language};

use crate::{sample_texts, seeded};

const QUESTION: &str = "A. We dried off.\nB. It rained.\nC. We ran home.\nD. We got wet.";
const SOLVED: &str = "It rained. We got wet. We ran home. We dried off.";

fn read(text: &str) -> (Vec<String>, usize) {
    let Pasted { items, paper } = Pasted::read(text, None).unwrap();
    let joined = |item: &Item| item.document.sentences().join(" ");
    (
        items.iter().map(joined).collect(),
        paper.0.len() - items.len(),
    )
}

fn passages(text: &str) -> Vec<Document> {
    let items = Pasted::read(text, None).unwrap().items;
    items.into_iter().map(|item| item.document).collect()
}

#[test]
fn a_question_keeps_its_letters_and_offers() {
    let text = format!("{QUESTION}\n(a) ABCD (b) BDCA (c) BCDA (d) None of these\nAns. (b)");
    let form = Pasted::read(&text, None)
        .unwrap()
        .items
        .remove(0)
        .form
        .unwrap();
    let offers: Vec<_> = form
        .offers
        .iter()
        .map(|offer| form.spell_offer(offer))
        .collect();
    assert_eq!(
        offers,
        [
            "(a) A B C D",
            "(b) B D C A",
            "(c) B C D A",
            "(d) None of these"
        ]
    );
    assert_eq!(
        (form.kind, form.spell(&[0, 1, 2, 3])),
        (Kind::ChoiceAfterOpening, "(b) B D C A".into())
    );
}

#[test]
fn a_question_is_put_in_the_order_of_its_answer_or_counted_as_unanswered() {
    let numbered = "1. We dried off.\n2. It rained.\n3. We ran home.\n4. We got wet.";
    for (text, solved, unanswered) in [
        (format!("{QUESTION}\nAnswer: BDCA"), 1, 0),
        (
            format!("7. Arrange the sentences.\r\n{QUESTION}\r\n\r\nLösung: B, D, C, A\r\n"),
            1,
            0,
        ),
        (
            format!("{QUESTION}\n(a) ABCD (b) BDCA (c) BCDA\nAns. (b)"),
            1,
            0,
        ),
        (format!("{numbered}\nKey - 2431"), 1, 0),
        (
            format!(
                "{QUESTION}\nAnswer: BDCA\nB opens it. D follows. C is next.\n\n{QUESTION}\nAnswer: B-D-C-A"
            ),
            2,
            0,
        ),
        (format!("{QUESTION}\nAnswer: BDCA\n\n{QUESTION}"), 1, 1),
        (format!("{QUESTION}\n\n{numbered}\nAnswer: 2431"), 1, 1),
        (format!("{QUESTION}\n\n{QUESTION}\nAnswer: BDCA"), 1, 1),
        (format!("{QUESTION}\nAnswer: BDCE"), 0, 1),
        (format!("{QUESTION}\n\n{QUESTION}"), 0, 2),
        (QUESTION.replace('\n', "\n\n"), 0, 1),
    ] {
        assert_eq!(
            read(&text),
            (vec![SOLVED.to_owned(); solved], unanswered),
            "{text}"
        );
    }
}

#[test]
fn prose_is_cut_into_passages() {
    let run = |years: std::ops::Range<u32>| {
        years
            .map(|year| format!("It grew in {year}. "))
            .collect::<String>()
    };
    for (name, text, sizes) in [
        (
            "a bank of paragraphs",
            format!("{}\n\n{}", run(1..5), run(5..11)),
            &[4, 6][..],
        ),
        ("a sentence a line", run(1..6).replace(". ", ".\n"), &[5]),
        ("a long paragraph", run(1..14), &[6, 7]),
        (
            "short paragraphs, which may be unrelated",
            format!("{}\n\n{}\n\n{}", run(1..3), run(3..5), run(5..6)),
            &[],
        ),
        (
            "a heading between",
            format!("{}\n\nLater years\n\n{}", run(1..3), run(3..7)),
            &[4],
        ),
        (
            "a word that may give an answer",
            format!(
                "{}\nKey players left.",
                run(1..4).replace(". ", ".\n").trim_end()
            ),
            &[4],
        ),
        ("identical sentences", "Knock. Knock. Knock.".into(), &[]),
        ("nothing", " \n".into(), &[]),
    ] {
        let texts = passages(&text);
        assert_eq!(
            texts
                .iter()
                .map(|text| text.sentences().len())
                .collect::<Vec<_>>(),
            sizes,
            "{name}"
        );
    }
    assert_eq!(
        Pasted::read(&"Far too long. ".repeat(80_000), None),
        Err(Error::TextTooLong)
    );
}

#[test]
fn an_articles_passages_keep_its_order_and_language() {
    for article in sample_texts(Language::German) {
        let article = article.replace("\n\n", " ");
        let texts = passages(&article);
        let places = texts
            .iter()
            .map(|text| article.find(&text.sentences().join(" ")).unwrap());
        assert!(places.is_sorted(), "{article}");
        assert!(
            !texts.is_empty() && texts.iter().all(|text| text.language == Language::German),
            "{article}"
        );
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn whatever_is_pasted_every_item_can_be_dealt(
        text in "((A\\.|B\\.|C\\.|\\(a\\)|Answer:|LÖSUNG|BAC|It rained\\.|We ran\\.|# Title|\\PC{1,3})( |\n|\n\n)){0,24}",
    ) {
        for item in Pasted::read(&text, None).map(|pasted| pasted.items).unwrap_or_default() {
            prop_assert_eq!(shortlist(&[item], &AttemptLog::default(), 0, 5, 1).len(), 1);
        }
    }
}
