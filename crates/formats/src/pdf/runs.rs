//! Glyphs that stand side by side in one type.

use std::{collections::HashMap, mem::take};

use pdfboss_core::{Matrix, Point, Rect};
use pdfboss_text::{ArtifactKind, TextSpan};

use super::quantile;

/// In ems. Kerning stays below this, and the tightest justified space above it.
const NARROWEST_SPACE: f32 = 0.14;
/// In ems. A space that is drawn narrower than this only kerns.
const NARROWEST_BLANK: f32 = 0.08;
/// In ems. What stands further apart may be two cells, or a line and its number.
const WIDEST_SPACE: f32 = 0.8;

/// Measured in points from the top left of the page, as it is held for reading.
pub struct Run {
    pub text: String,
    pub left: f32,
    pub right: f32,
    pub baseline: f32,
    pub size: f32,
    pub is_bold: bool,
}

impl Run {
    /// In ems, and negative where they overlap.
    pub fn gap_to(&self, next: &Self) -> f32 {
        (next.left - self.right) / self.size.max(next.size)
    }

    /// Whether a space stands between the two.
    pub fn is_spaced_from(&self, next: &Self) -> bool {
        self.gap_to(next) > NARROWEST_SPACE
    }

    /// Shadows and a poor man's bold print a text twice.
    pub fn overprints(&self, other: &Self) -> bool {
        self.text == other.text
            && (self.left - other.left).hypot(self.baseline - other.baseline) < 0.1 * self.size
    }

    fn is_continued_by(&self, next: &Self) -> bool {
        (self.size - next.size).abs() < 0.05 * self.size
            && (self.baseline - next.baseline).abs() < 0.1 * self.size
            && self.is_bold == next.is_bold
            && (-0.5..WIDEST_SPACE).contains(&self.gap_to(next))
    }
}

/// In degrees, the direction of most of a page's text. Stamps in the margin and watermarks run in others.
pub fn main_turn(spans: &[TextSpan]) -> i32 {
    let length = |turn: &i32| {
        let turned = spans.iter().filter(|span| span.rotate == *turn);
        turned.map(|span| span.text.len()).sum::<usize>()
    };
    [270, 180, 90, 0]
        .into_iter()
        .max_by_key(length)
        .unwrap_or_default()
}

/// The runs that lie on the page in that direction, and the page's height.
pub fn upright(mut spans: Vec<TextSpan>, turn: i32, page: Rect) -> (Vec<Run>, f32) {
    spans.retain(|span| {
        span.artifact
            .as_ref()
            .is_none_or(|artifact| artifact.kind != ArtifactKind::Pagination)
    });
    correct_sizes(&mut spans);
    let turned = Matrix::rotate_deg(-turn as f32);
    let page = page.transform(turned);
    let run = |span: TextSpan| {
        let [start, end] = [(span.x, span.y), (span.end_x, span.end_y)]
            .map(|(x, y)| turned.apply(Point::new(x, y)));
        let is_level = (end.y - start.y).abs() <= 0.2 * (end.x - start.x).abs() + 0.01;
        (span.rotate == turn && is_level && page.contains(start) && span.size != 0.0).then(|| Run {
            text: span.text,
            left: start.x - page.x0,
            right: end.x - page.x0,
            baseline: page.y1 - start.y,
            size: span.size.abs(),
            is_bold: span.bold,
        })
    };
    (spans.into_iter().filter_map(run).collect(), page.height())
}

/// Text recognition guesses a size for each word, and a bitmap font may state one in pixels.
fn correct_sizes(spans: &mut [TextSpan]) {
    let recognised = spans
        .iter()
        .filter(|span| span.invisible)
        .map(|span| (span.size, span.text.len()));
    let usual = quantile(0.5, recognised).unwrap_or_default();
    let mut fonts = HashMap::<String, (f32, usize)>::new();
    for span in spans.iter() {
        let (ems, glyphs) = fonts.entry(span.font.clone()).or_default();
        *ems += (span.end_x - span.x).hypot(span.end_y - span.y) / span.size;
        *glyphs += span.text.chars().count();
    }
    for span in spans {
        let (ems, glyphs) = fonts[&span.font];
        let glyph_width = ems / glyphs as f32;
        if span.invisible && (0.6..1.4).contains(&(span.size / usual)) {
            span.size = usual;
        } else if glyph_width.is_finite() && glyph_width > 3.0 {
            // An average letter is half an em wide.
            span.size *= 2.0 * glyph_width;
        }
    }
}

/// Makes phrases of what was drawn a glyph or a syllable at a time.
pub fn joined(mut runs: Vec<Run>) -> Vec<Run> {
    runs.dedup_by(|run, earlier| run.overprints(earlier));
    let tracking = tracking(&runs);
    let mut phrases: Vec<Run> = Vec::new();
    let mut follows_a_blank = false;
    for run in runs {
        // A tab is drawn as a space, which must not bridge its gap.
        if run.text.trim().is_empty() {
            follows_a_blank = true;
            continue;
        }
        let narrowest_space = if take(&mut follows_a_blank) {
            NARROWEST_BLANK
        } else {
            NARROWEST_SPACE + tracking
        };
        match phrases.last_mut() {
            Some(phrase) if phrase.is_continued_by(&run) => {
                phrase.text.extend([
                    if phrase.gap_to(&run) > narrowest_space {
                        " "
                    } else {
                        ""
                    },
                    &run.text,
                ]);
                phrase.right = run.right;
            }
            _ => phrases.push(run),
        }
    }
    phrases
}

/// In ems, the room between the letters of a page that is set wide a glyph at a time, as for those with dyslexia.
fn tracking(runs: &[Run]) -> f32 {
    let is_letter =
        |run: &Run| run.text.chars().count() == 1 && run.text.starts_with(char::is_alphabetic);
    let gap = |[run, next]: &[Run; 2]| {
        if is_letter(run) && is_letter(next) {
            run.gap_to(next)
        } else {
            0.0
        }
    };
    quantile(
        0.5,
        runs.array_windows()
            .map(|pair| (gap(pair), pair[0].text.len())),
    )
    .unwrap_or_default()
    .max(0.0)
}
