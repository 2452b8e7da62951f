//! German, word by word, in English. The result is clumsy, but it keeps the pronouns, connectors and
//! repeated words that order rests on, and the network knows no other language.

mod word_order;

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
    "ist", "sind", "war", "waren", "hat", "haben", "hatte", "wird", "wurde", "kann", "gilt",
    "nennt", "heißt", "liegt",
];

struct GlossedWord<'a> {
    /// All that stands between this word and the last.
    gap: &'a str,
    german: &'a str,
    /// Whether it is the first of a sentence, so that its capital says nothing.
    opens: bool,
    english: Option<String>,
}

impl<'a> GlossedWord<'a> {
    /// The words and numbers of a text, and what follows the last.
    fn split(mut rest: &'a str) -> (Vec<Self>, &'a str) {
        let mut words: Vec<Self> = Vec::new();
        while let Some(start) = rest.find(char::is_alphanumeric) {
            let (gap, from_word) = rest.split_at(start);
            let german;
            (german, rest) = from_word.split_at(
                from_word
                    .find(|c: char| !c.is_alphanumeric())
                    .unwrap_or(from_word.len()),
            );
            // A day or a century has a full stop after its number.
            let is_ordinal = |last: &Self| last.german.parse::<u8>().is_ok();
            let opens = words
                .last()
                .is_none_or(|last| gap.contains(['.', '!', '?', ':', '"']) && !is_ordinal(last));
            words.push(Self {
                gap,
                german,
                opens,
                english: None,
            });
        }
        (words, rest)
    }

    fn is_noun(&self) -> bool {
        !self.opens && self.german.starts_with(char::is_uppercase)
    }

    fn in_english(&self) -> String {
        let english = self.english.as_deref().unwrap_or(self.german);
        self.gap.to_owned()
            + &if self.opens {
                capitalised(english)
            } else {
                english.to_owned()
            }
    }
}

/// Words, and phrases of two. Nouns are capitalised, as in a dictionary.
pub struct Glossary(FxHashMap<String, String>);

impl Glossary {
    /// A line holds a word, a tab and its gloss. Lines without a tab hold the licence.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Damage> {
        let entries = str::from_utf8(bytes)
            .map_err(Damage::new)?
            .lines()
            .filter_map(|line| line.split_once('\t'));
        let glosses: FxHashMap<_, _> = entries
            .map(|(word, gloss)| (word.to_owned(), gloss.to_owned()))
            .collect();
        Damage::unless(!glosses.is_empty(), "it has no words").map(|()| Self(glosses))
    }

    /// Names and other unknown words stay as they are.
    pub fn gloss(&self, german: &str) -> String {
        let (words, end) = GlossedWord::split(german);
        let mut glossed = Vec::new();
        let mut index = 0;
        while let Some(word) = words.get(index) {
            let previous = words[..index].last();
            let next = words.get(index + 1);
            let phrase = next.and_then(|next| self.phrase(word, next));
            index += 1 + usize::from(phrase.is_some());
            let english = phrase
                .or_else(|| by_context(previous, word, next))
                .map(str::to_owned);
            glossed.push(GlossedWord {
                english: english.or_else(|| self.word(word)),
                ..*word
            });
        }
        word_order::put_verbs_forward(&mut glossed);
        glossed
            .iter()
            .map(GlossedWord::in_english)
            .collect::<String>()
            + end
    }

    fn phrase(&self, first: &GlossedWord, second: &GlossedWord) -> Option<&str> {
        self.0
            .get(&[&first.german.to_lowercase(), second.gap, second.german].concat())
            .map(String::as_str)
    }

    fn word(&self, word: &GlossedWord) -> Option<String> {
        let lower = word.german.to_lowercase();
        let spellings = [if word.opens { &lower } else { word.german }, word.german];
        let listed = spellings
            .iter()
            .find_map(|&spelling| self.0.get(spelling).cloned());
        listed.or_else(|| {
            spellings
                .iter()
                .rev()
                .find_map(|spelling| self.derived(spelling))
        })
    }

    fn derived(&self, word: &str) -> Option<String> {
        (word.len() <= LONGEST_WORD_BYTES)
            .then(|| self.inflected(word).or_else(|| self.compound(word)))?
    }

    fn inflected(&self, word: &str) -> Option<String> {
        let is_noun = word.starts_with(char::is_uppercase);
        self.0.get(word).cloned().or_else(|| {
            ENDINGS
                .iter()
                .filter(|(_, stem_ending, _)| !is_noun || stem_ending.is_empty())
                .find_map(|(ending, stem_ending, english)| {
                    let stem = word.strip_suffix(ending).filter(|stem| stem.len() > 2)?;
                    let gloss = self.0.get(&format!("{stem}{stem_ending}"))?;
                    let (verb, particle) = gloss.split_at(gloss.find(' ').unwrap_or(gloss.len()));
                    Some(format!(
                        "{}{english}{particle}",
                        if *english == "ed" {
                            verb.trim_end_matches('e')
                        } else {
                            verb
                        }
                    ))
                })
        })
    }

    /// The second half decides the kind of word, and should be as long as it can be.
    fn compound(&self, word: &str) -> Option<String> {
        let is_noun = word.starts_with(char::is_uppercase);
        let cuts = word
            .char_indices()
            .skip(SHORTEST_HALF)
            .map(|(at, _)| word.split_at(at));
        cuts.filter(|(_, head)| head.len() >= SHORTEST_HALF)
            .find_map(|(modifier, head)| {
                let head = self.inflected(&if is_noun {
                    capitalised(head)
                } else {
                    head.to_owned()
                })?;
                let spellings = [
                    capitalised(modifier),
                    modifier.to_lowercase(),
                    modifier.to_lowercase() + "en",
                ];
                Some(format!(
                    "{} {head}",
                    spellings
                        .iter()
                        .find_map(|spelling| self.inflected(spelling))?
                ))
            })
    }
}

/// The few words whose meaning matters most for order, and which their neighbours give away.
fn by_context(
    previous: Option<&GlossedWord>,
    word: &GlossedWord,
    next: Option<&GlossedWord>,
) -> Option<&'static str> {
    let is_plural_verb = |word: Option<&GlossedWord>| {
        word.is_some_and(|word| {
            word.german == "sind"
                || (!word.is_noun() && word.german.ends_with("en") && word.german.len() > 4)
        })
    };
    let follows_comma = word.gap.contains(',');
    match word.german.to_lowercase().as_str() {
        "sie" if is_plural_verb(if word.opens { next } else { previous }) => Some("they"),
        "sein" if next.is_none_or(|next| next.gap != " ") => Some("be"),
        "als" if word.opens || follows_comma => Some("when"),
        "um" if follows_comma => Some("in order"),
        "der" if word.gap == " " && previous.is_some_and(GlossedWord::is_noun) => Some("of the"),
        other if !ARTICLES.contains(&other) => None,
        _ if follows_comma => Some("which"),
        _ => next
            .filter(|next| COMMON_VERBS.contains(&next.german) || ARTICLES.contains(&next.german))
            .map(|_| "that"),
    }
}

fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_found_by_their_form_their_stem_their_halves_and_their_neighbours() {
        let entries = "# Terms\nder\tthe\ndie\tthe\ndas\tthe\nsie\tshe\nist\tis\nalt\told\nHund\tdog\nHütte\thut\n\
                       lieben\tlove\nes gibt\tthere are\n";
        let glossary = Glossary::from_bytes(entries.as_bytes()).unwrap();
        for (german, english) in [
            ("Der alte Hund ist 12.", "The old dog is 12."),
            ("Sie liebte Hundehütten!", "She loved dog hut!"),
            ("Sie lieben Jörg 🙂", "They love Jörg 🙂"),
            (
                "Das ist der Hund, der liebt.",
                "That is the dog, which loves.",
            ),
            (
                "Es gibt die Hütte der Hunde.",
                "There are the hut of the dog.",
            ),
            ("Es, gibt", "Es, gibt"),
            ("…", "…"),
        ] {
            assert_eq!(glossary.gloss(german), english);
        }
    }

    #[test]
    fn no_word_is_lost_whatever_the_grammar() {
        let glossary = Glossary::from_bytes(b"a\tb").unwrap();
        let mut rng = fastrand::Rng::with_seed(1);
        let words = [
            "weil", "er", "hat", "Haus", "gebaut", "worden", "und", "was", "3",
        ];
        for _ in 0..2000 {
            let word = |_| {
                [
                    rng.choice(words).unwrap(),
                    rng.choice([" ", " ", " ", ", ", ". ", "-"]).unwrap(),
                ]
                .concat()
            };
            let german: String = (0..6).map(word).collect();
            let sorted = |text: &str| {
                let mut letters: Vec<_> = text.to_lowercase().chars().collect();
                letters.sort_unstable();
                letters
            };
            assert_eq!(
                sorted(&glossary.gloss(&german)),
                sorted(&german),
                "{german}"
            );
        }
    }

    #[test]
    fn verbs_follow_their_subject() {
        let glossary = Glossary::from_bytes(b"Haus\thouse").unwrap();
        for (german, english) in [
            (
                "Er hat im 19. Jahrhundert ein Haus gebaut.",
                "Er hat gebaut im 19. Jahrhundert ein house.",
            ),
            (
                "Dann kam er, weil ein Haus dort gebaut werden soll.",
                "Dann er kam, weil ein house soll werden gebaut dort.",
            ),
            (
                "Ein Haus, das er oft sieht, ist nicht weit.",
                "Ein house, which er sieht oft, ist nicht weit.",
            ),
            ("Kommt er?", "Kommt er?"),
            ("weil er", "Weil er"),
        ] {
            assert_eq!(glossary.gloss(german), english);
        }
    }
}
