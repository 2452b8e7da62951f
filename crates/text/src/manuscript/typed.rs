//! A manuscript that is text: plain, Markdown, or in some markup that we do not know.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{Manuscript, Obstacle, Spans, emphasis, make_moves, markup, moving, splice};
use crate::{BlockKind, Outline, Result, Revision};

/// As in `12. [x]`.
const LONGEST_LABEL: usize = 8;

/// What the reader of a format knows about a text, beyond the markup that is looked for in any.
pub trait Syntax {
    /// What reading the text gives.
    fn prose(&self, text: &str) -> Result<String>;

    /// The bytes that the prose leaves out. Their words may repeat a sentence, as a caption's do.
    fn unread(&self, text: &str) -> Vec<Range<usize>>;

    /// Fails if the markup means something else after a move than before.
    fn compare(&self, before: &str, after: &str) -> Result<(), Obstacle>;
}

/// Text that is read as it stands.
pub struct Plain;

impl Syntax for Plain {
    fn prose(&self, text: &str) -> Result<String> {
        Ok(text.to_owned())
    }

    fn unread(&self, _: &str) -> Vec<Range<usize>> {
        Vec::new()
    }

    fn compare(&self, _: &str, _: &str) -> Result<(), Obstacle> {
        Ok(())
    }
}

/// Makes moves in any text that holds the outline's words, such as the Markdown that they were read from.
///
/// ```
/// use unshuffle_text::{Outline, Place, Revision, manuscript};
///
/// let text = "# Tea\r\n\r\nPour it.[2] Boil **water**.[1]\r\n";
/// let [from, to] = [1, 0].map(|sentence| Place { block: 1, sentence });
/// let revised = manuscript::revise(text, &Outline::parse(text, None)?, &[Revision::Sentence { from, to }])?;
/// assert_eq!(revised, "# Tea\r\n\r\nBoil **water**.[1] Pour it.[2]\r\n");
/// # Ok::<(), unshuffle_text::Error>(())
/// ```
pub fn revise(text: &str, outline: &Outline, revisions: &[Revision]) -> Result<String> {
    revise_as(&Plain, text, outline, revisions)
}

/// The same as [`revise`], for a text whose format is known.
pub fn revise_as(
    syntax: &dyn Syntax,
    text: &str,
    outline: &Outline,
    revisions: &[Revision],
) -> Result<String> {
    let typed = Typed {
        syntax,
        text: text.to_owned(),
        has_lost_an_item: false,
    };
    Ok(make_moves(typed, outline, revisions)?.text)
}

struct Typed<'a> {
    syntax: &'a dyn Syntax,
    text: String,
    /// The last move took an item's only sentence, so its bullet or number is gone.
    has_lost_an_item: bool,
}

impl Typed<'_> {
    fn spans<'a>(
        &self,
        text: &'a str,
        outline: &'a Outline,
        revision: Revision,
    ) -> Result<Spans<'a>, Obstacle> {
        let spans = Spans::find(text, outline, &self.syntax.unread(text));
        spans.check(revision, |item| spans.indent(item))?;
        Ok(spans)
    }
}

impl Manuscript for Typed<'_> {
    fn moved(&self, outline: &Outline, revision: Revision) -> Result<Self, Obstacle> {
        let spans = self.spans(&self.text, outline, revision)?;
        let text = match revision {
            Revision::Block { from, to } => splice(&self.text, moving::block(&spans, from, to)?),
            Revision::Sentence { from, to } => match emphasis::interruptions(&spans, from, to) {
                edits if edits.is_empty() => splice(&self.text, moving::sentence(&spans, from, to)),
                edits => {
                    let text = splice(&self.text, edits);
                    let spans = self.spans(&text, outline, revision)?;
                    splice(&text, moving::sentence(&spans, from, to))
                }
            },
        };
        let home = &outline.blocks[revision.piece().block()];
        Ok(Self {
            syntax: self.syntax,
            text,
            has_lost_an_item: matches!(revision, Revision::Sentence { .. })
                && home.kind == BlockKind::Bullet
                && home.sentences.len() == 1,
        })
    }

    fn check_against(&self, earlier: &Self) -> Result<(), Obstacle> {
        let [before, after] = [&earlier.text, &self.text];
        if markup::table_rows(before) != markup::table_rows(after) {
            return Err(Obstacle::Layout);
        }
        let may_differ = LONGEST_LABEL * usize::from(self.has_lost_an_item);
        if differing_characters(before, after) > may_differ
            || markup::contents(before) != markup::contents(after)
        {
            return Err(Obstacle::Markup);
        }
        self.syntax.compare(before, after)
    }

    fn prose(&self) -> Result<String> {
        self.syntax.prose(&self.text)
    }
}

/// How many characters one text has that the other lacks.
fn differing_characters(one: &str, other: &str) -> usize {
    let mut surplus = FxHashMap::<char, isize>::default();
    for (text, sign) in [(one, 1), (other, -1)] {
        for c in text.chars().filter(|&c| markup::is_content(c)) {
            *surplus.entry(c).or_default() += sign;
        }
    }
    surplus.values().map(|count| count.unsigned_abs()).sum()
}
