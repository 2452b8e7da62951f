//! A draft's outline and threads.

use unshuffle_text::{Outline, Piece, overview::Overview};

const DRAFT: &str = "# Bees

It was a wet spring. Wild bees need flowers from March to October. Gardens can give bees those flowers.

Anna Berg counts bees in Malmö. Her students mark the nests. The nests lie in sand near Tom Lind.

The town asked Berg for less mowing in gardens. Mowing removes the flowers, says Lind.";

#[test]
fn each_paragraph_has_its_central_sentence_its_words_and_its_length() {
    let outline = Outline::parse(DRAFT, None).unwrap();
    let paragraphs = Overview::of(&outline).paragraphs;
    assert_eq!(
        paragraphs.iter().map(|it| it.length).collect::<Vec<_>>(),
        [19, 19, 15]
    );
    assert!(
        outline
            .text_of(Piece::Sentence(paragraphs[0].point))
            .contains("flowers")
    );
    assert_eq!(paragraphs[1].key_words[0], "nests");
}

#[test]
fn a_thread_runs_through_several_paragraphs_and_quotes_its_mentions() {
    let outline = Outline::parse(DRAFT, None).unwrap();
    let threads = Overview::of(&outline).threads;
    let mentions = |name: &str| {
        let thread = threads.iter().find(|thread| thread.name == name)?;
        let quote = |(place, bytes): &(_, std::ops::Range<_>)| {
            outline.text_of(Piece::Sentence(*place))[bytes.clone()].to_owned()
        };
        Some(thread.mentions.iter().map(quote).collect::<Vec<_>>())
    };
    assert_eq!(mentions("gardens").unwrap(), ["Gardens", "gardens"]);
    assert_eq!(mentions("Berg").unwrap(), ["Berg", "Berg"]);
    assert_eq!(mentions("Tom Lind").unwrap(), ["Tom Lind", "Lind"]);
    assert_eq!(mentions("nests"), None);
}
