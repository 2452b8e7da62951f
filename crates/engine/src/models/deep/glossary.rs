//! German, word by word, in English. The result is clumsy, but it keeps the pronouns, connectors and
//! repeated words that order rests on, and the network knows no other language.

use rustc_hash::FxHashMap;

use crate::Damage;

const LONGEST_WORD_BYTES: usize = 60;
/// Shorter halves of a compound are mostly accidents, as in names.
const SHORTEST_HALF: usize = 4;
/// An ending, what the dictionary's form has in its place, and what English adds.
const ENDINGS: [(&str, &str, &str); 19] = [
    ("eten", "en", "ed"),
    ("ete", "en", "ed"),
    ("e", "", ""),
    ("n", "", ""),
    ("s", "", ""),
    ("en", "", ""),
    ("er", "", ""),
    ("es", "", ""),
    ("em", "", ""),
    ("ten", "en", "ed"),
    ("te", "en", "ed"),
    ("ten", "n", "ed"),
    ("te", "n", "ed"),
    ("et", "en", "s"),
    ("t", "en", "s"),
    ("t", "n", "s"),
    ("e", "en", ""),
    ("sten", "", ""),
    ("ste", "", ""),
];
const ARTICLES: [&str; 5] = ["der", "die", "das", "den", "dem"];
const COMMON_VERBS: [&str; 14] = [
    "ist", "sind", "war", "waren", "hat", "haben", "hatte", "wird", "wurde", "kann", "gilt", "nennt", "heißt", "liegt",
];

/// Nouns are capitalised, as in a dictionary.
pub struct Glossary(FxHashMap<String, String>);

impl Glossary {
    /// A line holds a word, a tab and its gloss. Lines without a tab hold the licence.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Damage> {
        let entries = str::from_utf8(bytes).map_err(Damage::new)?.lines().filter_map(|line| line.split_once('\t'));
        let glosses: FxHashMap<_, _> = entries.map(|(word, gloss)| (word.to_owned(), gloss.to_owned())).collect();
        Damage::unless(!glosses.is_empty(), "it has no words").map(|()| Self(glosses))
    }

    /// Names and other unknown words stay as they are.
    pub fn gloss(&self, german: &str) -> String {
        // Each word, with all that stands between it and the last.
        let mut words = Vec::new();
        let mut rest = german;
        while let Some(start) = rest.find(char::is_alphabetic) {
            let (gap, from_word) = rest.split_at(start);
            let word;
            (word, rest) = from_word.split_at(from_word.find(|c: char| !c.is_alphabetic()).unwrap_or(from_word.len()));
            words.push((gap, word));
        }

        let mut english = String::new();
        for (index, &(gap, word)) in words.iter().enumerate() {
            let opens = index == 0 || gap.contains(['.', '!', '?', ':', '"']);
            let previous = index.checked_sub(1).map_or("", |index| words[index].1);
            let next = words.get(index + 1).map_or("", |(_, word)| word);
            let lower = word.to_lowercase();
            let spellings = if opens { [&*lower, word] } else { [word, word] };
            let gloss = by_context(&lower, gap, previous, next)
                .or_else(|| spellings.iter().find_map(|&spelling| self.0.get(spelling).map(String::as_str)))
                .map(str::to_owned)
                .or_else(|| spellings.iter().rev().find_map(|spelling| self.derived(spelling)));
            english += gap;
            english += &gloss.map_or_else(|| word.to_owned(), |gloss| if opens { capitalised(&gloss) } else { gloss });
        }
        english + rest
    }

    fn derived(&self, word: &str) -> Option<String> {
        (word.len() <= LONGEST_WORD_BYTES).then(|| self.inflected(word).or_else(|| self.compound(word)))?
    }

    fn inflected(&self, word: &str) -> Option<String> {
        let is_noun = word.starts_with(char::is_uppercase);
        self.0.get(word).cloned().or_else(|| {
            ENDINGS.iter().filter(|(_, stem_ending, _)| !is_noun || stem_ending.is_empty()).find_map(
                |(ending, stem_ending, english)| {
                    let stem = word.strip_suffix(ending).filter(|stem| stem.len() > 2)?;
                    let gloss = self.0.get(&format!("{stem}{stem_ending}"))?;
                    let (verb, particle) = gloss.split_at(gloss.find(' ').unwrap_or(gloss.len()));
                    Some(format!(
                        "{}{english}{particle}",
                        if *english == "ed" { verb.trim_end_matches('e') } else { verb }
                    ))
                },
            )
        })
    }

    /// The second half decides the kind of word, and should be as long as it can be.
    fn compound(&self, word: &str) -> Option<String> {
        let is_noun = word.starts_with(char::is_uppercase);
        let cuts = word.char_indices().skip(SHORTEST_HALF).map(|(at, _)| word.split_at(at));
        cuts.filter(|(_, head)| head.len() >= SHORTEST_HALF).find_map(|(modifier, head)| {
            let head = self.inflected(&if is_noun { capitalised(head) } else { head.to_owned() })?;
            let spellings = [capitalised(modifier), modifier.to_lowercase(), modifier.to_lowercase() + "en"];
            Some(format!("{} {head}", spellings.iter().find_map(|spelling| self.inflected(spelling))?))
        })
    }
}

/// The few words whose meaning matters most for order, and which their neighbours give away.
fn by_context(word: &str, gap: &str, previous: &str, next: &str) -> Option<&'static str> {
    let is_plural_verb =
        |word: &str| word == "sind" || (word.starts_with(char::is_lowercase) && word.ends_with("en") && word.len() > 4);
    match word {
        "sie" if is_plural_verb(previous) || (previous.is_empty() && is_plural_verb(next)) => Some("they"),
        "sein" if next.is_empty() => Some("be"),
        "als" if previous.is_empty() || gap.contains(',') => Some("when"),
        _ if !ARTICLES.contains(&word) => None,
        _ if gap.contains(',') => Some("which"),
        _ => (COMMON_VERBS.contains(&next) || ARTICLES.contains(&next)).then_some("that"),
    }
}

fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_found_by_their_form_their_stem_their_halves_and_their_neighbours() {
        let entries = "# Terms\nder\tthe\ndas\tthe\nsie\tshe\nist\tis\nalt\told\nHund\tdog\nHütte\thut\nlieben\tlove\n";
        let glossary = Glossary::from_bytes(entries.as_bytes()).unwrap();
        for (german, english) in [
            ("Der alte Hund ist 12.", "The old dog is 12."),
            ("Sie liebte Hundehütten!", "She loved dog hut!"),
            ("Sie lieben Jörg 🙂", "They love Jörg 🙂"),
            ("Das ist der Hund, der liebt.", "That is the dog, which loves."),
            ("…", "…"),
        ] {
            assert_eq!(glossary.gloss(german), english);
        }
    }
}
