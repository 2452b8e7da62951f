//! A move in Markdown changes nothing but order.

use fastrand::Rng;
use unshuffle_text::{Error, manuscript::Obstacle};

use crate::{
    assert_all,
    moves::{self, block, lines, outcome, outline, revise, sentence},
};

#[test]
fn a_move_keeps_all_else_or_is_refused_with_its_cause() {
    let up = sentence([1, 0], [0, 1]);
    let swap = sentence([0, 1], [0, 0]);
    let table = "We left.\n\n| Who | What |\n|---|---|\n| Ann | We all ate a lot. |\n| Tom | We all slept well. |\n\nWe woke.";
    #[rustfmt::skip]
    let cases = [
        // Marks go with their sentence.
        ("We **left**.[^1] [We ate](http://a.org/we.left).\n\n[^1]: Early.", swap, "[We ate](http://a.org/we.left). We **left**.[^1]\n\n[^1]: Early."),
        ("*We left. We ate.* We slept.", sentence([0, 0], [0, 3]), "*We ate.* We slept. *We left.*"),
        ("We paid 2 * 3. We ate `a_b`.", swap, "We ate `a_b`. We paid 2 * 3."),
        ("We left. We ate. [@marlow, p. 3] We slept.", swap, "We ate. [@marlow, p. 3] We left. We slept."),
        ("We left. We ate.^[Fish. Or not.] We slept.", swap, "We ate.^[Fish. Or not.] We left. We slept."),
        ("We left. We ate. %%We slept. Check.%% We slept.", swap, "We ate. %%We slept. Check.%% We left. We slept."),
        ("We left. We ate. <!-- We slept. --> We slept.", swap, "We ate. <!-- We slept. --> We left. We slept."),
        ("We left. <a href=\"x\">We ate</a>.", swap, "<a href=\"x\">We ate</a>. We left."),
        ("We left. [[Ann Lee|She]] ate at [[Oban|home]].", swap, "[[Ann Lee|She]] ate at [[Oban|home]]. We left."),
        ("[We left. We ate.](a.html) We slept.", sentence([0, 0], [0, 3]), "Markup"),
        ("We left.\n\nWe ate a\nlot. We slept.", up, "We left. We ate a lot.\n\nWe slept."),
        // Some stay where they are.
        ("---\ntitle: We left\n---\nWe left. We ate.", swap, "---\ntitle: We left\n---\nWe ate. We left."),
        ("::: tip\nWe left. We ate.\n:::\n", swap, "::: tip\nWe ate. We left.\n:::\n"),
        ("We left. We ate. ^trip\n", swap, "We ate. We left. ^trip\n"),
        ("We left. ^trip\n\nWe ate.", up, "We left. We ate. ^trip"),
        ("We left. ^trip\n\nWe ate.", block(0, 2), "We ate.\n\nWe left. ^trip"),
        ("> We left\n> early. We ate.", swap, "> We ate. We left\n> early."),
        ("> We left.\n>\n> We ate.", block(1, 0), "> We ate.\n>\n> We left."),
        ("Go.\n\n```\nWe ran\n```\n\nWe left. We ate.", sentence([1, 0], [1, 2]), "Go.\n\n```\nWe ran\n```\n\nWe ate. We left."),
        ("Trip\n====\n\nWe left.\n\n![A map](a.png)\n\nWe ate.", block(2, 1), "Trip\n====\n\nWe ate.\n\nWe left.\n\n![A map](a.png)"),
        // A paragraph's only sentence.
        ("We left.\n\nWe ate. ![fish](a.png)\n", up, "We left. We ate. ![fish](a.png)\n"),
        ("We left.\n\n![fish](a.png) We ate.\n", up, "We left. We ate.\n\n![fish](a.png)\n"),
        ("- [x] We left.\n- [ ] We ate.\n", up, "- [x] We left. We ate.\n"),
        (table, up, "We left. We all ate a lot.\n\n| Who | What |\n|---|---|\n| Ann | |\n| Tom | We all slept well. |\n\nWe woke."),
        // Tables and lists.
        (table, block(1, 0), "Layout"),
        (table, block(0, 2), "Layout"),
        ("1. We left.\n2. We ate.\n\nWe slept.", block(1, 0), "1. We ate.\n2. We left.\n\nWe slept."),
        ("1. We left.\n2. We ate.\n\nWe slept.", block(0, 3), "Layout"),
        ("1. We left.\n2. We ate.\n\nWe slept.", block(2, 1), "Layout"),
        ("- We left.\n  - We ran.\n- We ate.", block(0, 3), "Layout"),
        // A caption that repeats the sentence below it.
        ("We left.\n\n![We ate.](a.png)\n\nWe ate. We slept.", up, "We left. We ate.\n\n![We ate.](a.png)\n\nWe slept."),
        ("We left.\n\n*Figure 1: We ate.*\n\nWe ate.\n\nWe slept.", up, "We left. We ate.\n\n*Figure 1: We ate.*\n\nWe slept."),
    ];
    assert_all(cases.map(|(text, revision, expected)| {
        let revised = revise("a.md", text.as_bytes(), &[revision], false);
        (
            text,
            outcome(revised, |file| String::from_utf8_lossy(file).into()),
            expected,
        )
    }));
}

const SENTENCES: [&str; 14] = [
    "We saw the #.",
    "We saw the #.",
    "They liked a **big #**.",
    "*Who has the #? Nobody had a # then.*",
    "It was a #.[^note]",
    "It was no #.^[Or so. Who knows?]",
    "Ann drew a #. ![We saw it.](map.png)",
    "Tom found the #. [@marlow, p. 3]",
    "[Look at the #](https://example.org/a_b \"A map. Old.\").",
    "See [[Old Harbour|the #]].",
    "We ran `make #` twice.",
    "It costs $O(n^2)$ for each #.",
    "Nobody knew the #. %%We saw it. Check.%%",
    "We kept the #. <!-- Did we? -->",
];
/// What may stand between two paragraphs. Only a list or a table may cause a refusal.
const FURNITURE: [&str; 7] = [
    "## At sea",
    "```{r}\nWe saw the code.\n\nx <- 1\n```",
    "![A map](a.png)",
    "{{< figure title=\"We saw. It sank.\" >}}",
    "::: tip\nThe tip has a fence. It is short.\n:::",
    "- One item is here. It is long.\n- Another item follows.",
    "| Who | What |\n|---|---|\n| Ann | The first cell is full. |\n| Tom | The last cell is full. |",
];

#[test]
fn random_moves_change_nothing_but_order() {
    for seed in 0..100 {
        let mut rng = Rng::with_seed(seed);
        let mut blocks = moves::paragraphs(&SENTENCES, &mut rng);
        let furniture = FURNITURE[rng.usize(..FURNITURE.len())];
        blocks.insert(rng.usize(1..blocks.len()), furniture.into());
        let text = format!(
            "---\ntitle: We saw\n---\n\n{}\n\n[^note]: We saw a note.\n",
            blocks.join("\n\n")
        );
        let text = text.replace('\n', if rng.bool() { "\n" } else { "\r\n" });
        let (revisions, refusals) = moves::random("a.md", text.as_bytes(), false, &mut rng);
        let case = format!("{text}\n{revisions:?}");
        for refusal in refusals {
            let is_for_layout = matches!(
                refusal,
                Error::CannotMove {
                    cause: Obstacle::Layout,
                    ..
                }
            );
            assert!(
                is_for_layout && furniture.starts_with(['-', '|']),
                "{refusal} {case}"
            );
        }

        let revised = revise("a.md", text.as_bytes(), &revisions, false).unwrap();
        let expected = outline("a.md", text.as_bytes()).revised(&revisions);
        assert_eq!(
            lines(&outline("a.md", &revised)),
            lines(&expected),
            "{case}"
        );
        // Emphasis is closed and opened again, and an emptied item loses its bullet.
        let words = |text: &str| {
            let mut words: Vec<_> = text
                .replace(['*', '-'], "")
                .split_whitespace()
                .map(String::from)
                .collect();
            words.sort();
            words
        };
        assert_eq!(
            words(str::from_utf8(&revised).unwrap()),
            words(&text),
            "{case}"
        );
    }
}
