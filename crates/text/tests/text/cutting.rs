use proptest::prelude::*;
use unshuffle_text::{Cut, Document, Error, FileFault, limits::MAX_TEXT_BYTES, plain};

use crate::{parse, seeded};

#[test]
fn sentences_break_only_at_the_marks() {
    for marked in [
        "Lee et al. tried metals, e.g. Swedish iron. ¦ It bent.",
        "Mary K. Olsen joined NASA. ¦ She stayed.",
        "J. R. R. Tolkien lived in the U.K. ¦ He taught at St. John’s.",
        "Dr. Roth paid $3.50 for No. 7 (see Fig. 2). ¦ He said no. ¦ Prices rose.",
        "The U.S. Army bought tents, ropes, etc. ¦ They were cheap.",
        "“Why?” Tom asked. ¦ “Because!” ¦ Nobody laughed... ¦ It was late.",
        "She left. ¦ iPhones rang. ¦ 40 people looked up.",
        "Am 3. Mai gewann der 1. FC Köln sein 12. Spiel. ¦ Das war 1998. ¦ Danach kam z. B. Dr. Roth.",
        "Ludwig XIV. starb am 1.9. in Versailles. ¦ Er wurde 76. ¦ Danach regierte ein Kind.",
        "Die kath. Kirche steht in der Goethestr. 12 hinter dem Markt. ¦ Er fuhr bis Gleis 12. ¦ Maria wartete schon.",
        "Die jüd. Gemeinde nutzt staatl. Mittel. ¦ Sie wohnt in der Hauptstr. 5. ¦ Peter kennt den Mann, der starb. ¦ Maria nicht.",
        "Er las auf Seite 40. ¦ Kinder hörten Beethovens 9. Sinfonie. ¦ Sie kamen Ende 19. Jahrhundert zum Verein 1. FC Köln.",
        "Roth traf in der Verlängerung (108. Minute) für Neusiedl. ¦ 400 Fans jubelten.",
        "Sie rief: »Es brennt.« ¦ „Wo?“, fragte er. ¦ Niemand wusste es.",
        "Bees make honey.¦They use Node.js daily.",
        "Write to ann@example.Com or use System.Console today. ¦ It works.",
        "the ferry left at dawn. ¦ dr. roth was on it. ¦ nobody waved.",
        "THE FERRY LEFT AT DAWN. ¦ DR. ROTH WAS ON IT.",
        "船が出た。¦誰もいない。",
        "It froze twice (Marlow, pg. 26), so trade moved. ¦ It thawed (Okafor, Sp. 4). ¦ It took 45 min. ¦ Tom left.",
        "Der Zug hatte 45 Min. Verspätung. ¦ Wir warteten 10 Min. ¦ Dann kam er.",
        "We reached the hut! 🎉 ¦ The soup was warm.😊👍🏽 ¦ We slept. :) ¦ It snowed. ❤\u{fe0f} 🇳🇴",
    ] {
        assert_breaks(marked);
    }
}

#[test]
fn a_citation_after_the_stop_belongs_to_its_sentence() {
    for marked in [
        "The war ended. (Marlow, 2011) ¦ Trade grew. (Marlow & Lee, 2011, p. 4; Okafor et al., n.d.) ¦ It fell. (Ibid.)",
        "He asks, “Who left it open?” (Okafor 31). ¦ She says, “Not I!” (32). ¦ “Who?” (Okafor 33) he asks again.",
        "It opened. [@marlow2011] ¦ Barges came.[see @lee, pp. 3-4; -@okafor] ¦ Tolls rose.[^tolls] ¦ It shut. [Mar11]",
        "It opened.(Marlow 2011) ¦ Barges came. (Ministry of Transport, 2020). ¦ Tolls rose. (Marlow) ¦ It shut.",
        "It opened. (see Marlow, 2011, for a review) ¦ It shut. (Lee, personal communication, May 3, 2011). ¦ We left.",
        "It opened. (“The art of canals” 12) (Lee (2011a), p. 3) ¦ It shut. (See Fig. 2.) ¦ We left.",
        "It opened.\\cite{marlow} ¦ It shut.\\footnote{Some say so. Others do not.} ¦ We left.",
        "Der Krieg endete. (vgl. Müller 2011, S. 3 f.) ¦ Der Handel wuchs. (Ebd.) ¦ „Wer war das?“ (Müller 2011: 5). ¦ Niemand.",
        "Lee et al. (2011) found it. ¦ (Marlow, 2011) says why. ¦ So do Okafor et al. (2012). ¦ We agree.",
        "The war ended. ¦ (It had begun in 1914.) ¦ Trade grew. ¦ (Marlow disputed this in 2011). ¦ It fell. ¦ (Why?) ¦ Nobody knows.",
        "Der Krieg endete. ¦ (Das war 1918.) ¦ Der Handel wuchs. ¦ (Niemand wusste es.)",
        "Boil it. ¦ (Optional) Add salt. ¦ (B) Serve it.",
    ] {
        assert_breaks(marked);
    }
    let cited = parse("The war ended. (Marlow, 2011)\n\nTrade grew. It fell.");
    assert_eq!(cited.title, None);
    assert_eq!(
        parse("It ended.\n(Lee, 2011)\nIt grew.").sentences(),
        ["It ended. (Lee, 2011)", "It grew."]
    );
}

fn assert_breaks(marked: &str) {
    let expected: Vec<_> = marked.split('¦').map(str::trim).collect();
    assert_eq!(
        parse(&marked.replace(" ¦", "").replace('¦', "")).sentences(),
        expected
    );
}

#[test]
fn clutter_is_removed() {
    for (text, expected) in [
        (
            "The dam opened in 1931.[12][13] It leaked.",
            ["The dam opened in 1931.", "It leaked."],
        ),
        (
            "It holds 5 km³ [2, 3].¹⁴ It [sic] leaked.[citation needed]",
            ["It holds 5 km³.", "It [sic] leaked."],
        ),
        (
            "Teams measured it[4],[5], [6]. All agree [1]–[3].¹,²",
            ["Teams measured it.", "All agree."],
        ),
        (
            "I. THE FIRST YEARS\n\nIt opened.\n\nII. THE YEARS OF TRADE\nA. Barges\n\nThey came.",
            ["It opened.", "They came."],
        ),
        (
            "The Mill\n\n1. Introduction\n\nIt opened.\n\n2. Trade\n\n2.1 Barges\n\nThey came.",
            ["It opened.", "They came."],
        ),
        (
            "I. It opened.\nII. It shut.",
            ["I. It opened.", "II. It shut."],
        ),
        (
            "The river rose above\nLondon Bridge over-\nnight. Trains stopped.",
            [
                "The river rose above London Bridge overnight.",
                "Trains stopped.",
            ],
        ),
        (
            "The ﬁrst Anglo-\nSaxon king died. Rain\nfell.",
            ["The first Anglo-Saxon king died.", "Rain fell."],
        ),
        (
            "• Boil the water\n• Add the tea",
            ["Boil the water", "Add the tea"],
        ),
        (
            "1. Boil the water. 2. Add the tea.",
            ["Boil the water.", "Add the tea."],
        ),
        (
            "Boil the water\nAdd the tea",
            ["Boil the water", "Add the tea"],
        ),
        (
            "\u{1b}[1;32mBoil it.\u{1b}(B\u{1b}[m \u{1b}]8;;tea\u{1b}\\Drink\u{1b}]8;;\u{7} it.",
            ["Boil it.", "Drink it."],
        ),
        (
            "\u{202a}Boil it.\u{202c} Dr\u{200c}ink it.\u{200e}",
            ["Boil it.", "Drink it."],
        ),
        (
            "J. Smith left.\nK. Jones stayed.",
            ["J. Smith left.", "K. Jones stayed."],
        ),
        (
            "# Tea\n\nBoil it.\n\n## Later\n\nDrink it.",
            ["Boil it.", "Drink it."],
        ),
    ] {
        assert_eq!(parse(text).sentences(), expected);
    }
}

#[test]
fn a_paragraph_on_one_line_leaves_the_others_wrapped() {
    let wrapped = "The first bridge was paid for by a man named\nWilliam Thorne, who wanted grain. It was\nbuilt of oak and lasted for sixty long years.\nThe second was of stone.";
    for (sentences, gap) in [(2, "\n\n"), (5, "\n\n"), (5, "\n")] {
        let unwrapped = vec!["The village had no bridge until the mill came."; sentences].join(" ");
        assert_eq!(
            parse(&[&unwrapped, wrapped].join(gap)).cut(Cut::Paragraphs),
            Ok(vec![unwrapped, wrapped.replace('\n', " ")])
        );
    }
}

#[test]
fn a_question_is_a_title_only_where_it_is_set_off_above_paragraphs() {
    for (text, title) in [
        (
            "Is the ferry safe?\n\nIt left. Fog came.\n\nWe landed. We walked.",
            Some("Is the ferry safe?"),
        ),
        ("Ferry saved!\n\nIt left. Fog came.", Some("Ferry saved!")),
        ("Is the ferry safe?\nIt left. Fog came.", None),
        ("Is the ferry safe?\n\nIt is.\n\nWe landed.", None),
        (
            "Is it safe?\n\nYes. It is.\n\nIs it fast?\n\nNo. It is not.\n\nWell. We walk.",
            None,
        ),
        ("“Is the ferry safe?”\n\nHe nodded. We left.", None),
    ] {
        assert_eq!(parse(text).title.as_deref(), title, "{text}");
    }
}

#[test]
fn a_dialogue_gives_one_card_a_turn() {
    for turns in [
        &["Tom: Hello. How are you?", "Ann: Fine. And you?"][..],
        &[
            "A: Taxi",
            "B: Where to? It is late.",
            "A: The station. Quickly.",
        ],
        &[
            "Dr. Roth: Sit down. Relax.",
            "TOM (pale): It hurts, doctor,",
            "Dr. Roth: Where? Show me.",
        ],
    ] {
        assert_eq!(parse(&turns.join("\n")).sentences(), turns);
        assert_eq!(
            parse(&format!("At noon\n\n{}", turns.join("\n\n"))).sentences(),
            turns
        );
    }
    assert_eq!(
        parse("It left. We waved.\nNote: It is old. It leaks.\nWarning: Fog. Ice.")
            .sentences()
            .len(),
        6
    );
}

#[test]
fn models_see_no_invisible_character_and_cards_keep_their_emoji() {
    for invisible in
        "\u{ad}\u{34f}\u{61c}\u{200b}\u{200c}\u{200d}\u{200e}\u{202a}\u{2066}\u{fe0f}\u{e0067}"
            .chars()
    {
        assert_eq!(
            plain(&"~The fer~ry’s cafe~\u{301}~ ~ shut.~".replace('~', &invisible.to_string())),
            "The ferry's café shut."
        );
    }
    let card = "We 👩\u{200d}👩\u{200d}👧 ❤\u{fe0f}\u{200d}🔥 it 1\u{fe0f}\u{20e3} 🏴\u{e0067}\u{e0062}\u{e007f}.";
    assert_eq!(parse(card).sentences(), [card]);
}

#[test]
fn the_three_cuts() {
    let document =
        parse("One is a rather long sentence here. Two now.\nThree now. Four now. Five.");
    for (cut, expected) in [
        (
            Cut::sentences(2),
            &[
                "One is a rather long sentence here. Two now.",
                "Three now. Four now.",
                "Five.",
            ][..],
        ),
        (
            Cut::Paragraphs,
            &[
                "One is a rather long sentence here. Two now.",
                "Three now. Four now. Five.",
            ],
        ),
        (
            Cut::parts(2),
            &[
                "One is a rather long sentence here.",
                "Two now. Three now. Four now. Five.",
            ],
        ),
    ] {
        assert_eq!(document.cut(cut).unwrap(), expected);
    }
    assert_eq!(
        document.cut(Cut::parts(6)),
        Err(Error::TooFewSentences {
            parts: 6,
            sentences: 5
        })
    );
}

#[test]
fn what_is_no_text_is_refused() {
    for (text, error) in [
        (" \r\n\u{feff}", Error::EmptyText),
        ("H\0i\0", Error::NotText),
        (
            "% draft\n\\documentclass[a4paper]{article}\nIt opened.",
            FileFault::Latex.into(),
        ),
        (
            "It opened.\n\n\\section*{Later}\nIt shut.",
            FileFault::Latex.into(),
        ),
        (&"a".repeat(MAX_TEXT_BYTES + 1), Error::TextTooLong),
    ] {
        assert_eq!(Document::parse(text, None), Err(error));
    }
}

proptest! {
    #![proptest_config(seeded())]

    /// No word here can be a list's label, which is dropped on purpose.
    #[test]
    fn cutting_loses_no_letter(text in "([A-Ha-häß]{2,6}|1[0-9]{3}|[.!?…,“”»«(). ]|\\. | |\n|-\n|。){1,60}", size in 1..6_usize) {
        let letters = |text: &str| text.chars().filter(|c| c.is_alphanumeric()).collect::<String>();
        let Ok(document) = Document::parse(&text, None) else { return if letters(&text).is_empty() { Ok(()) } else { Err(TestCaseError::fail("refused")) } };
        let parts = size.min(document.sentences().len());
        prop_assert_eq!(document.cut(Cut::parts(parts)).unwrap().len(), parts);
        for cut in [Cut::sentences(size), Cut::Paragraphs, Cut::parts(parts)] {
            let fragments = document.cut(cut).unwrap();
            prop_assert_eq!(fragments.len(), document.count(cut));
            prop_assert!(fragments.iter().all(|fragment| !fragment.is_empty()));
            prop_assert_eq!(letters(&(document.title.clone().unwrap_or_default() + &fragments.concat())), letters(&text));
        }
    }

    #[test]
    fn any_text_gives_sentences_or_an_error(text in "(\\PC|[\\[\\]\n .¹#•-]){0,80}") {
        if let Ok(document) = Document::parse(&text, None) {
            prop_assert!(!document.sentences().is_empty());
        }
    }
}
