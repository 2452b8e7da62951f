//! An endless stream of encoded pairs for the Deep Reader, in the mix that it is meant to serve.

use std::io::Write;

use anyhow::{Context, Result};
use fastrand::Rng;
use serde::Serialize;
use unshuffle_engine::{Library, training::deep::encoding::Encoding};
use unshuffle_text::{Cut, Language, plain};

use super::draw::{Mix, Pile};
use crate::{
    corpus::{Corpus, Split},
    excerpt::Excerpt,
    folder::ModelFolder,
};

#[derive(Serialize)]
struct PairExample<'a> {
    task: &'a str,
    /// 0 to 3: the second fragment comes next, later, just before, or earlier.
    class: usize,
    #[serde(flatten)]
    encoding: Encoding,
}

/// A task's name, its share of the stream, its collection and the excerpts that its pairs come from.
type PairSource = (&'static str, u32, &'static str, Language, Excerpt);

fn courses() -> Vec<PairSource> {
    use Excerpt::{Opening, Paragraph, Whole, Window};
    use Language::{English, German};
    let paragraph = || Paragraph(3..=9);
    // Check meets sentences that have strayed from other paragraphs.
    let passage = || Window(Cut::SINGLE_SENTENCES, 8..=20);
    vec![
        ("prose", 22, "prose", English, paragraph()),
        ("wikipedia", 15, "wiki-mixture", English, paragraph()),
        (
            "paragraphs",
            1,
            "wiki-mixture",
            English,
            Window(Cut::Paragraphs, 3..=6),
        ),
        ("passages", 4, "wiki-mixture", English, passage()),
        ("passages", 2, "news-en", English, passage()),
        ("passages", 1, "essays-en", English, passage()),
        ("stories", 13, "stories", English, Whole),
        ("abstracts", 10, "nips", English, Whole),
        ("abstracts", 1, "abstracts", English, Whole),
        ("recipes", 8, "steps-en", English, Whole),
        ("dialogues", 9, "dialogues-en", English, Whole),
        ("essays", 1, "essays-en", English, paragraph()),
        ("news", 2, "news-en", English, Opening(2..=4)),
        ("german", 11, "prose-de", German, paragraph()),
        ("german", 7, "wiki-de", German, paragraph()),
        ("german", 1, "news-de", German, Opening(2..=4)),
    ]
}

/// Two places among `count`, the earlier first. Half are neighbours.
fn places(count: usize, rng: &mut Rng) -> (usize, usize) {
    let gap = usize::from(count > 2 && rng.bool());
    let mut ends = [0; 2];
    while ends[1] <= ends[0] + gap || (gap == 0 && ends[1] != ends[0] + 1) {
        ends = [rng.usize(..count), rng.usize(..count)];
    }
    ends.into()
}

/// Writes one example a line until the reader of `out` closes it.
pub fn stream(
    corpus: &Corpus,
    split: Split,
    library: &Library<ModelFolder>,
    seed: u64,
    mut out: impl Write,
) -> Result<()> {
    let mut mix = Mix::default();
    for (task, share, name, language, excerpt) in courses() {
        let encoder = library.deep_encoder(language)?;
        let pile = Pile::new(corpus.load(name, split, language)?.into());
        mix.add(share, (task, excerpt, encoder, pile));
    }
    let mut rng = Rng::with_seed(seed);
    loop {
        let (task, excerpt, encoder, pile) = mix.pick(&mut rng);
        let fragments = pile
            .draw(&mut rng, |document, rng| excerpt.take(document, rng))
            .with_context(|| format!("no document is long enough for {task}"))?;
        let (earlier, later) = places(fragments.len(), &mut rng);
        let swapped = rng.bool();
        let shown = if swapped {
            [later, earlier]
        } else {
            [earlier, later]
        };
        let [first, second] = shown.map(|place| plain(&fragments[place]));
        let class = 2 * usize::from(swapped) + usize::from(later > earlier + 1);
        let example = PairExample {
            task,
            class,
            encoding: encoder.pair(&first, &second),
        };
        if writeln!(out, "{}", serde_json::to_string(&example)?).is_err() {
            return Ok(());
        }
    }
}
