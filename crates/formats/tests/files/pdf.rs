use unshuffle_text::{Cut, Fragments};

use crate::{assert_all, cards, fixture, make, sentences};

const OPENING: &str = "(The ferry left at dawn. Fog hid the island, and we never saw) '";
const ENDING: &str = "(Oban at all. We landed at noon.) '";
const CARDS: &str = "The ferry left at dawn. ¦ Fog hid the island, and we never saw Oban at all. ¦ We landed at noon.";

/// Each page starts at its top left, in 11 points on 14. A form feed turns the page.
fn pdf(operators: &str) -> Vec<u8> {
    let operators = operators
        .replace("OPENING", OPENING)
        .replace("ENDING", ENDING);
    let page = |page| format!("BT /F 11 Tf 14 TL 72 740 Td {page} ET");
    make::pdf(&operators.split('\x0c').map(page).collect::<Vec<_>>())
}

#[test]
fn a_sentence_goes_on_past_what_interrupts_it() {
    let cases = [
        "OPENING \x0c ENDING",
        "0 -600 Td OPENING 310 614 Td ENDING",
        "OPENING 0 -680 Td (- 1 -) ' \x0c ENDING 0 -680 Td (- 2 -) '",
        "OPENING /F 8 Tf 0 -690 Td (All rights reserved.) ' \x0c ENDING",
        "0 80 Td (Ask the crew.) ' 0 -60 Td OPENING \x0c 0 80 Td (Ask the crew.) ' 0 -60 Td ENDING",
        "OPENING \x0c 0 20 Td [(2) -20000 (CHAPTER ONE.)] TJ 0 -20 Td ENDING",
        "OPENING \x0c (Figure 1: The harbour in May.) ' 0 -30 Td ENDING",
        "OPENING \x0c [(Port) -5000 (Fare)] TJ T* [(Mull) -5000 (12)] TJ 0 -30 Td ENDING",
        "OPENING /F 9 Tf 0 -600 Td (1 The log of that day says that the fog was as thick as it had) ' \x0c \
            ENDING /F 9 Tf 0 -600 Td (ever been.) '",
        "OPENING /F 8 Tf 0 -600 Td (See the harbour log.) ' \x0c ENDING",
        "OPENING /Artifact <</Type /Pagination>> BDC (Do not copy.) ' EMC \x0c ENDING",
        "OPENING 0 1 -1 0 30 300 Tm (A stamp in the margin.) Tj \x0c ENDING",
        "OPENING /F 8 Tf 330 0 Td (Figure 1: The harbour.) Tj /F 11 Tf -330 0 Td ENDING",
        "OPENING ENDING /F 8 Tf 330 0 Td (Photo by the crew) Tj",
        "OPENING /F 8 Tf 0 -580 Td (1 See the log.) ' /F 11 Tf 0 -60 Td [(Page 1) -9000 (A Short Trip)] TJ (To Oban) ' \x0c ENDING",
        "(The ferry left at dawn. Fog hid the island, and) ' T* [(we) -6000 (never) -6500 (saw)] TJ ENDING",
        "OPENING -30 0 Td (5) ' 30 0 Td (Oban at all. We landed at noon.) Tj",
    ];
    assert_all(cases.map(|operators| (operators, sentences("a.pdf", &pdf(operators)), CARDS)));
}

#[test]
fn a_side_caption_stays_out_of_the_sentence_beside_it() {
    let lines = [
        "The ferry left at dawn, and in the thick fog we never",
        "saw the island or the reef, and not even the tower of",
        "Oban, until the wind rose and the sun came out at last",
        "over the harbour.",
    ];
    for (left, size) in [(20, 8), (20, 11), (470, 8), (470, 11)] {
        // Level with the third line, and drawn before or after it.
        for place in [2, 3] {
            let show =
                |(row, line)| format!("/F 11 Tf 1 0 0 1 150 {} Tm ({line}) Tj ", 700 - 14 * row);
            let mut operators: Vec<_> = (0..).zip(lines).map(show).collect();
            operators.insert(
                place,
                format!("/F {size} Tf 1 0 0 1 {left} 672 Tm (A gull on deck.) Tj "),
            );
            let found = sentences("a.pdf", &pdf(&operators.concat()));
            assert!(
                found.split(" ¦ ").any(|card| card == lines.join(" ")),
                "{left} {size} {place}: {found}"
            );
        }
    }
}

#[test]
fn columns_that_are_drawn_row_by_row_are_read_downwards() {
    let rows = [
        ("The ferry left at dawn. Fog", "never saw Oban at"),
        ("hid the island, and we", "all. We landed at noon."),
    ];
    let operators =
        rows.map(|(left, right)| format!("({left}) ' 200 0 Td ({right}) Tj -200 0 Td "));
    assert_eq!(sentences("a.pdf", &pdf(&operators.concat())), CARDS);
}

#[test]
fn what_is_missing_or_garbled_is_told_with_its_pages() {
    let scan = "ET q 595 0 0 842 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q BT";
    let turned = "0 1 -1 0 500 72 Tm ".to_owned()
        + &"(This part of the page lies on its side.) ' ".repeat(6);
    let row =
        "T* [(Ships from Oban Sail Each Day) -3000 (Fares Are Paid On The Quay.)] TJ ".repeat(3);
    for (operators, expected) in [
        ("\x0c \x0c ENDING".to_owned(), ""),
        (
            format!("\x0c {scan} 72 30 Td (Figure 1: The harbour.) Tj \x0c ENDING"),
            "",
        ),
        (
            format!("\x0c {scan} \x0c {scan} \x0c ENDING \x0c {scan}"),
            "not read (pages 2–3, 5)",
        ),
        (
            "ENDING \x0c /X 11 Tf <002100220023> Tj".to_owned(),
            "cannot be read (page 2)",
        ),
        ("ENDING /X 11 Tf <0021> Tj".to_owned(), "Some symbols"),
        (
            "\x0c 3 Tr ENDING".to_owned(),
            "among its sentences (page 2)",
        ),
        (
            format!("{} {turned}", "ENDING ".repeat(9)),
            "side was not read (page 1)",
        ),
        (format!("ENDING {row}"), "may be mixed (page 1)"),
    ] {
        let file = pdf(&format!("OPENING {operators}"));
        assert_told(&file, expected);
    }
}

#[test]
fn a_formula_or_a_damaged_page_is_told() {
    // Each replacement keeps the length, and so the file's offsets.
    let replaced = |operators, old, new| {
        String::from_utf8(pdf(operators))
            .unwrap()
            .replacen(old, new, 1)
    };
    let formula = replaced(
        "OPENING ENDING /B 11 Tf (x y z a b c) '",
        "Helvetica-Bold",
        "ABCDEFG+CMMI10",
    );
    assert_told(formula.as_bytes(), "or are missing (page 1)");
    let damaged = replaced(
        "(Lost.) ' \x0c OPENING ENDING",
        "/Contents 4 0 R",
        "/Contents 1 0 R",
    );
    assert_eq!(sentences("a.pdf", damaged.as_bytes()), CARDS);
    assert_told(damaged.as_bytes(), "cannot be read (page 1)");
}

#[test]
fn a_corrupt_stream_is_told() {
    let mut file = fixture("real/made/chromium.pdf");
    let document = pdfboss_core::Document::load(file.clone()).unwrap();
    let page = document.page(1).unwrap();
    let contents = document
        .resolve(page.dict().get("Contents").unwrap())
        .unwrap();
    let data = &contents.as_stream().unwrap().data;
    let start = file
        .windows(data.len())
        .position(|bytes| bytes == &data[..])
        .unwrap();
    file[start + data.len() / 2..][..20].fill(0);
    assert_told(&file, "cannot be read (page 2)");
}

/// Nothing is told where nothing is expected, and one thing otherwise.
fn assert_told(file: &[u8], expected: &str) {
    let omissions = unshuffle_formats::read("a.pdf", file).unwrap().omissions;
    let told: Vec<_> = omissions.iter().map(ToString::to_string).collect();
    assert_eq!(
        told.len(),
        usize::from(!expected.is_empty()),
        "{expected}: {told:?}"
    );
    assert!(told.concat().contains(expected), "{expected}: {told:?}");
}

#[test]
fn glyphs_make_words() {
    let cases = [
        (
            r"[(We saw Fran) -20 (c) 420 (\270) -87 (ois.)] TJ",
            "We saw François.",
        ),
        ("(We left.) Tj 0.3 0 Td (We left.) Tj", "We left."),
        (
            "(W) Tj 3 Tc (el) Tj 0 Tc [273 (ef)] TJ -3 Tw ( t.) Tj",
            "We left.",
        ),
        ("2 Tc (We left.) Tj", "We left."),
        (
            "[(W) -200 (e) -200 ( ) -200 (l) -200 (e) -200 (f) -200 (t) -200 (.)] TJ",
            "We left.",
        ),
        ("3 Tr (We left.) Tj", "We left."),
        (
            "0 1 -1 0 100 72 Tm (We left at) ' (dawn.) '",
            "We left at dawn.",
        ),
        (
            "/F 36 Tf (T) Tj /F 11 Tf 23 14 Td (he ferry left) Tj (at dawn.) '",
            "The ferry left at dawn.",
        ),
        (
            "(We left.) Tj /F 7 Tf 4 Ts (12) Tj 0 Ts /F 11 Tf ( We landed.) Tj",
            "We left. ¦ We landed.",
        ),
        (
            "(It has 5 km) Tj /F 7 Tf 4 Ts (2) Tj 0 Ts /F 11 Tf ( of ice.) Tj",
            "It has 5 km² of ice.",
        ),
        (
            "(The ferry sailed over-) ' (night.) '",
            "The ferry sailed overnight.",
        ),
        (
            "(A well-known ferry has a well-) ' (known horn.) '",
            "A well-known ferry has a well-known horn.",
        ),
        (
            "(Wir fanden den Ein-) ' (und Ausgang.) '",
            "Wir fanden den Ein- und Ausgang.",
        ),
    ];
    assert_all(
        cases.map(|(operators, expected)| {
            (operators, sentences("a.pdf", &pdf(operators)), expected)
        }),
    );
}

#[test]
fn lines_make_paragraphs() {
    let cases = [
        (
            "(We left at dawn, in the) ' (fog.) ' (We landed at noon, in the) ' (sun.) '",
            "We left at dawn, in the fog. ¦ We landed at noon, in the sun.",
        ),
        (
            "(We left at dawn, in the) ' (fog of a cold May day.) ' (We landed.) '",
            "We left at dawn, in the fog of a cold May day. We landed.",
        ),
        (
            "(We left at dawn, in the) ' (fog of a cold May day.) ' 0 -8 Td (We landed.) '",
            "We left at dawn, in the fog of a cold May day. ¦ We landed.",
        ),
        (
            "(The ferry left at dawn.) ' (Fog hid the island.) '",
            "The ferry left at dawn. ¦ Fog hid the island.",
        ),
        (
            "(Buy flour and eggs) ' (Mix them) ' (Bake) '",
            "Buy flour and eggs ¦ Mix them ¦ Bake",
        ),
        (
            "(We left at dawn.) ' /B 11 Tf (Why land?) ' /F 11 Tf (We were cold.) '",
            "We left at dawn. ¦ We were cold.",
        ),
        (
            "(We left at dawn, in the thick fog.) ' /F 9 Tf (We landed.) '",
            "We left at dawn, in the thick fog. ¦ We landed.",
        ),
    ];
    assert_all(cases.map(|(operators, expected)| {
        (
            operators,
            cards("a.pdf", &pdf(operators), Cut::Paragraphs),
            expected,
        )
    }));
}

#[test]
fn an_exam_question_keeps_its_labels_and_offers() {
    let page = pdf(
        "(7. Arrange the sentences.) ' T* [(A.) -2000 (We ran.)] TJ T* [(B.) -2000 (It rained.)] TJ \
        T* [(C.) -2000 (We dried off.)] TJ T* [((1) BAC) -5000 ((2) CAB)] TJ T* [((3) ABC) -5000 ((4) CBA)] TJ",
    );
    let question =
        Fragments::parse(&unshuffle_formats::read("a.pdf", &page).unwrap().text, None).unwrap();
    assert_eq!(
        question.sheet.texts(),
        ["We ran.", "It rained.", "We dried off."]
    );
    assert_eq!(question.offers.len(), 4);
}
