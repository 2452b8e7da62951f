//! Moves, made in the text as it was typed.

use proptest::prelude::*;
use unshuffle_text::{Error, Outline, Piece, Place, Revision, manuscript::revise};

use crate::seeded;

fn sentence([block, sentence]: [usize; 2], to: [usize; 2]) -> Revision {
    Revision::Sentence {
        from: Place { block, sentence },
        to: Place {
            block: to[0],
            sentence: to[1],
        },
    }
}

#[test]
fn everything_around_the_words_survives_a_move() {
    let block = |from, to| Revision::Block { from, to };
    for (text, revision, expected) in [
        (
            "We left.[1] We ate [2]. We slept. [3]",
            sentence([0, 2], [0, 0]),
            "We slept. [3] We left.[1] We ate [2].",
        ),
        (
            "We left.  We ate.  We slept.",
            sentence([0, 0], [0, 3]),
            "We ate.  We slept.  We left.",
        ),
        (
            "\u{feff}“We left.” We ate.\n",
            sentence([0, 0], [0, 2]),
            "\u{feff}We ate. “We left.”\n",
        ),
        (
            "We left. ﬁve cafe\u{301}s shut.",
            sentence([0, 0], [0, 1]),
            "We left. ﬁve cafe\u{301}s shut.",
        ),
        (
            "We left. The ﬁve cafe\u{301}s shut.",
            sentence([0, 1], [0, 0]),
            "The ﬁve cafe\u{301}s shut. We left.",
        ),
        (
            "# A\r\n\r\nWe left. We ate.\r\n\r\n## B\r\n\r\nWe slept.\r\n",
            sentence([1, 1], [3, 0]),
            "# A\r\n\r\nWe left.\r\n\r\n## B\r\n\r\nWe ate. We slept.\r\n",
        ),
        (
            "We left.\n\nWe ate.\n\nWe slept.\n",
            sentence([1, 0], [2, 1]),
            "We left.\n\nWe slept. We ate.\n",
        ),
        (
            "- We left. We ate.\n- We slept.",
            sentence([0, 0], [1, 0]),
            "- We ate.\n- We left. We slept.",
        ),
        (
            "1. We left.\n2. We ate.\n3. We slept.\n",
            block(2, 0),
            "1. We slept.\n2. We left.\n3. We ate.\n",
        ),
        (
            "* We left.\n* We ate.\n\nWe slept.",
            block(1, 0),
            "* We ate.\n* We left.\n\nWe slept.",
        ),
        (
            "We left.\nWe ate.\nWe slept.",
            block(0, 3),
            "We ate.\nWe slept.\nWe left.",
        ),
        (
            "# A\nWe left.\n\nWe ate.\n\n# B\nWe slept.",
            block(2, 4),
            "# A\nWe left.\n\n# B\nWe ate.\n\nWe slept.",
        ),
        (
            "\tWe left.\n\n\tWe ate.\n",
            block(1, 0),
            "\tWe ate.\n\n\tWe left.\n",
        ),
    ] {
        let outline = Outline::parse(text, None).unwrap();
        assert_eq!(revise(text, &outline, &[]).unwrap(), text);
        assert_eq!(revise(text, &outline, &[revision]).unwrap(), expected);
    }
}

#[test]
fn markup_that_we_do_not_know_is_never_cut() {
    for whole in [
        "\\footnote{Some use a tin. Others do not.}",
        "^[Some use a tin. Others do not.]",
        " %%Check this. Ask the tutor.%%",
        " <!-- Check this. Ask the tutor. -->",
        " % Check this. Ask the tutor.\n",
        " [Look here. Or there.](https://example.org)",
        " <em>Look here. Or there.</em>",
        " ^trip\n",
        "\n\n| Ann | We all ate. |\n| Tom | We all hid. |\n",
    ] {
        let text = format!("We left. We baked.{whole}\nWe slept. We woke.\n\nWe went home.");
        let outline = Outline::parse(&text, None).unwrap();
        let sorted = |text: &str| {
            let mut letters: Vec<_> = text.chars().filter(|c| !c.is_whitespace()).collect();
            letters.sort_unstable();
            letters
        };
        let last = outline.blocks.len() - 1;
        assert!(
            revise(&text, &outline, &[sentence([0, 0], [last, 1])]).is_ok(),
            "{text}"
        );
        for (block, own) in outline.blocks[..last].iter().enumerate() {
            let places = (0..own.sentences.len()).map(|sentence| [block, sentence]);
            for revision in places.flat_map(|it| [sentence(it, [last, 0]), sentence([last, 0], it)])
            {
                match revise(&text, &outline, &[revision]) {
                    // A cell may gain or lose a sentence.
                    Ok(revised) if whole.contains('|') => {
                        assert_eq!(revised.matches("\n| ").count(), 2, "{revised}")
                    }
                    Ok(revised) => {
                        assert!(revised.contains(whole.trim_start()), "{revised}");
                        assert_eq!(sorted(&revised), sorted(&text));
                    }
                    Err(refusal) => assert!(matches!(refusal, Error::CannotMove { .. })),
                }
            }
        }
    }
}

#[test]
fn a_move_that_leads_out_of_the_outline_is_an_error() {
    let text = "We left. We ate.";
    let outline = Outline::parse(text, None).unwrap();
    for revision in [
        sentence([0, 2], [0, 0]),
        sentence([0, 0], [1, 0]),
        Revision::Block { from: 0, to: 2 },
    ] {
        assert!(matches!(
            revise(text, &outline, &[revision]),
            Err(Error::MoveOutOfBounds)
        ));
    }
}

const ESSAY: &str = "# Our trip\n\nWe left at dawn.[1] The road was empty. We left at dawn.\n\nThe ferry was late. \
    “Wait,” said Ann.\n\n## At sea\n\nIt rained.[2]\n\nWe slept. The road was empty.[3] Nobody spoke.\n";

/// Any sentence to any gap, or any paragraph to any gap below the title.
fn pick(outline: &Outline, (from, to, is_block): (usize, usize, bool)) -> Revision {
    let blocks = outline
        .blocks
        .iter()
        .enumerate()
        .filter(|(_, own)| own.is_paragraph());
    let places = |extra| {
        let own = |(block, length): (usize, usize)| {
            (0..length + extra).map(move |sentence| Place { block, sentence })
        };
        blocks
            .clone()
            .map(|(block, own)| (block, own.sentences.len()))
            .flat_map(own)
            .collect::<Vec<_>>()
    };
    let (sentences, gaps) = (places(0), places(1));
    match sentences[from % sentences.len()] {
        Place { block, .. } if is_block => Revision::Block {
            from: block,
            to: 1 + to % outline.blocks.len(),
        },
        from => Revision::Sentence {
            from,
            to: gaps[to % gaps.len()],
        },
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_text_follows_the_outline_and_loses_nothing(picks in prop::collection::vec(any::<(usize, usize, bool)>(), 0..6)) {
        let original = Outline::parse(ESSAY, None).unwrap();
        let (mut outline, mut revisions) = (original.clone(), Vec::new());
        for choice in picks {
            let revision = pick(&outline, choice);
            outline.revise(revision);
            revision.add_to(&mut revisions);
        }
        prop_assert_eq!(&original.revised(&revisions), &outline);
        let text = revise(ESSAY, &original, &revisions).unwrap();
        prop_assert_eq!(Outline::parse(&text, None).unwrap().to_text(), outline.to_text());
        let sorted_words = |text: &str| {
            let mut words: Vec<_> = text.split_whitespace().map(String::from).collect();
            words.sort();
            words
        };
        prop_assert_eq!(sorted_words(&text), sorted_words(ESSAY));
    }

    #[test]
    fn a_move_keeps_its_piece_when_another_is_made_first(first: (usize, usize, bool), second: (usize, usize, bool)) {
        let outline = Outline::parse(ESSAY, None).unwrap();
        let (first, second) = (pick(&outline, first), pick(&outline, second));
        let touches = matches!(second.piece(), Piece::Block(_)) && matches!(first.piece(), Piece::Sentence(_));
        prop_assume!(first.piece() != second.piece() && !touches);
        prop_assert_eq!(outline.revised(&[first]).text_of(second.after(first).piece()), outline.text_of(second.piece()));
    }
}
