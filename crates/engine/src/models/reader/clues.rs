//! What counting can tell about whole fragments: lengths, years and shared words. The network
//! reads only the two ends of a long fragment, and is poor at comparing numbers.

use rustc_hash::{FxHashMap, FxHashSet};

use unshuffle_text::{Language, Lexicon};

pub const FRAGMENT_CLUES: usize = 13;
pub const PAIR_CLUES: usize = 12;

/// Words that agree this far count as the same: `fossil`, `fossils`, `fossilised`.
const STEM_LETTERS: usize = 6;
/// How many content words count as a fragment's opening, and as its close.
const EDGE_WORDS: usize = 12;

type Stems = FxHashSet<String>;

/// The stem of the first word in the text, unless that is a function word.
pub fn stem(text: &str, language: Language) -> Option<String> {
    let word = unshuffle_text::words(text).next()?;
    let is_content = word.len() > 1 && !Lexicon::of(language).is_function_word(&word);
    is_content.then(|| {
        word.chars()
            .take(STEM_LETTERS)
            .collect::<String>()
            .trim_end_matches('s')
            .to_owned()
    })
}

/// What is counted in one fragment.
struct FragmentCounts {
    words: usize,
    sentences: usize,
    stems: Stems,
    names: Stems,
    opening: Stems,
    close: Stems,
    /// Two capitalised words in a row, by the second: a person is named in full only at first.
    full_names: Stems,
    /// In the order of the text.
    years: Vec<f32>,
    middle_year: Option<f32>,
    /// Opening less closing brackets, and whether a quotation is left open.
    unclosed: [f32; 2],
}

impl FragmentCounts {
    /// Counts in each fragment.
    fn of(text: &str, language: Language) -> Self {
        let words: Vec<&str> = text
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .collect();
        let name =
            |word: &str| stem(word, language).filter(|_| word.starts_with(char::is_uppercase));
        let stems: Vec<String> = words
            .iter()
            .filter_map(|word| stem(word, language))
            .collect();
        let years: Vec<f32> = words
            .iter()
            .filter_map(|word| word.parse().ok())
            .filter(|year| (1000..2100_u16).contains(year))
            .map(f32::from)
            .collect();
        let mut sorted = years.clone();
        sorted.sort_by(f32::total_cmp);
        let count = |mark| text.matches(mark).count() as f32;
        Self {
            words: words.len(),
            sentences: 1 + text.matches(". ").count(),
            names: words.iter().filter_map(|word| name(word)).collect(),
            opening: stems.iter().take(EDGE_WORDS).cloned().collect(),
            close: stems.iter().rev().take(EDGE_WORDS).cloned().collect(),
            full_names: words
                .array_windows()
                .filter_map(|[first, last]| name(first).and(name(last)))
                .collect(),
            stems: stems.into_iter().collect(),
            middle_year: sorted.get(sorted.len() / 2).copied(),
            years,
            unclosed: [(count('(') - count(')')).clamp(-1.0, 1.0), count('"') % 2.0],
        }
    }
}

/// The counts of all a text's fragments.
pub struct Clues {
    profiles: Vec<FragmentCounts>,
    /// How many fragments hold each stem.
    spread: FxHashMap<String, usize>,
}

impl Clues {
    pub fn of(fragments: &[&str], language: Language) -> Self {
        let profiles: Vec<_> = fragments
            .iter()
            .map(|text| FragmentCounts::of(text, language))
            .collect();
        let mut spread = FxHashMap::default();
        for stem in profiles.iter().flat_map(|profile| &profile.stems) {
            *spread.entry(stem.clone()).or_default() += 1;
        }
        Self { profiles, spread }
    }

    /// How many fragments hold the stem.
    pub fn spread(&self, stem: &str) -> usize {
        self.spread.get(stem).copied().unwrap_or(0)
    }

    /// The clues of one fragment, some of them relative to the others.
    pub fn fragment(&self, index: usize) -> [f32; FRAGMENT_CLUES] {
        let own = &self.profiles[index];
        let count = self.profiles.len() as f32;
        let above_mean = |size: fn(&FragmentCounts) -> usize| {
            let total: usize = self.profiles.iter().map(size).sum();
            ((1.0 + size(own) as f32) / (1.0 + total as f32 / count)).ln()
        };
        let shared = own
            .stems
            .iter()
            .filter(|stem| self.spread(stem) > 1)
            .count();
        let year_rank: f32 = self
            .profiles
            .iter()
            .map(|other| year_gap(other.middle_year, own.middle_year).clamp(-0.1, 0.1) * 10.0)
            .sum();
        let introduced = own
            .full_names
            .iter()
            .filter(|name| self.spread(name) > 1)
            .count();
        [
            (own.words as f32).ln_1p() - 3.5,
            (own.sentences as f32).ln(),
            count.ln() - 1.5,
            above_mean(|profile| profile.words),
            above_mean(|profile| profile.sentences),
            2.0 * shared as f32 / (1 + own.stems.len()) as f32,
            2.0 * own.names.len() as f32 / (1 + own.stems.len()) as f32,
            (introduced as f32).ln_1p(),
            (own.years.len() as f32).ln_1p(),
            2.0 * year_rank / count,
            year_gap(own.years.first().copied(), own.years.last().copied()),
            own.unclosed[0],
            own.unclosed[1],
        ]
    }

    /// Clues to whether fragment `second` follows fragment `first`.
    pub fn pair(&self, first: usize, second: usize) -> [f32; PAIR_CLUES] {
        if first == second {
            return [0.0; PAIR_CLUES];
        }
        let a = &self.profiles[first];
        let b = &self.profiles[second];
        // A stem that only these two hold ties them more than one that is everywhere.
        let weight = |stem: &String| 1.0 / (self.spread(stem).max(2) - 1) as f32;
        let overlap = |a: &Stems, b: &Stems| a.intersection(b).map(weight).sum::<f32>();
        let cosine = |a: &Stems, b: &Stems| {
            8.0 * overlap(a, b) / (1.0 + a.len() as f32 * b.len() as f32).sqrt()
        };
        let shortened = a
            .full_names
            .iter()
            .filter(|name| b.names.contains(*name) && !b.full_names.contains(*name));
        let last_year = a.years.last().copied();
        let next_year = b.years.first().copied();
        [
            overlap(&a.stems, &b.stems).ln_1p(),
            cosine(&a.stems, &b.stems).ln_1p(),
            overlap(&a.names, &b.names).ln_1p(),
            overlap(&a.close, &b.opening).ln_1p(),
            overlap(&a.close, &b.stems).ln_1p(),
            overlap(&a.stems, &b.opening).ln_1p(),
            (shortened.count() as f32).ln_1p(),
            year_gap(a.middle_year, b.middle_year),
            (10.0 * year_gap(a.middle_year, b.middle_year)).clamp(-1.0, 1.0),
            year_gap(last_year, next_year),
            last_year
                .zip(next_year)
                .map_or(0.0, |(last, next)| 2.0 / (1.0 + (next - last).abs() / 2.0)),
            f32::from(u8::from(last_year.is_some() && next_year.is_some())),
        ]
    }
}

/// The years from one date to another on a signed logarithmic scale, or 0 if one is missing.
fn year_gap(from: Option<f32>, to: Option<f32>) -> f32 {
    from.zip(to).map_or(0.0, |(from, to)| {
        (to - from).abs().ln_1p().copysign(to - from) / 3.0
    })
}
