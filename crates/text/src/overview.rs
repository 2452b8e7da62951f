//! A reverse outline: what each paragraph of a draft is about, and which names and terms run through it.

use std::{cmp::Reverse, ops::Range};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::{
    Outline, Place,
    cues::{Term, terms},
};

const KEY_WORDS: usize = 4;
const MOST_THREADS: usize = 8;
/// A point is quoted alone, so a question, or a sentence that needs the one before, must be this much more central.
const HANDICAP_OF_LEANING: f32 = 0.6;

/// What a draft does. All of it is counted, and none of it is judged.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Overview {
    pub paragraphs: Vec<Gist>,
    /// The widest first.
    pub threads: Vec<Thread>,
}

/// One paragraph in short.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gist {
    /// The sentence that shares most words with the others.
    pub point: Place,
    /// The nouns that it has more of than other paragraphs do.
    pub key_words: Vec<String>,
    /// In words.
    pub length: usize,
}

/// A name or a noun that recurs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Thread {
    /// As it is most often written.
    pub name: String,
    /// Each with its bytes in the sentence.
    pub mentions: Vec<(Place, Range<usize>)>,
}

/// A sentence's terms, and where it stands.
struct Sentence<'a> {
    place: Place,
    text: &'a str,
    terms: Vec<Term>,
    leans_back: bool,
}

/// For each stem, its mentions in reading order.
type Index<'a> = FxHashMap<&'a str, Vec<(&'a Sentence<'a>, &'a Term)>>;

impl Overview {
    /// Takes time in step with the draft's length, and no model.
    pub fn of(outline: &Outline) -> Self {
        let (places, texts): (Vec<_>, Vec<_>) = outline.prose().unzip();
        let parsed = terms(&texts, outline.language);
        let sentences: Vec<_> = (places.into_iter().zip(texts).zip(parsed))
            .map(|((place, text), (terms, leans_back))| Sentence {
                place,
                text,
                terms,
                leans_back,
            })
            .collect();
        let paragraphs: Vec<_> = sentences
            .chunk_by(|a, b| a.place.block == b.place.block)
            .collect();
        let whole = index(&sentences);
        let spreads: FxHashMap<_, _> = whole
            .iter()
            .map(|(&stem, all)| (stem, spread(all)))
            .collect();
        let rarity = |stem: &str| (paragraphs.len() as f32 / spreads[stem] as f32).ln_1p();
        let gist = |paragraph: &&[Sentence]| Gist {
            point: most_central(paragraph, &whole),
            key_words: key_words(paragraph, &rarity),
            length: paragraph
                .iter()
                .map(|it| it.text.split_whitespace().count())
                .sum(),
        };
        Self {
            paragraphs: paragraphs.iter().map(gist).collect(),
            threads: threads(&whole, paragraphs.len()),
        }
    }
}

fn index<'a>(sentences: &'a [Sentence<'a>]) -> Index<'a> {
    let mut index = Index::default();
    for sentence in sentences {
        for term in &sentence.terms {
            index.entry(&term.stem).or_default().push((sentence, term));
        }
    }
    index
}

/// In how many paragraphs these mentions stand.
fn spread(mentions: &[(&Sentence, &Term)]) -> usize {
    mentions
        .chunk_by(|a, b| a.0.place.block == b.0.place.block)
        .count()
}

/// The first in a tie. What the rest of the draft takes up counts a little too.
fn most_central(paragraph: &[Sentence], whole: &Index) -> Place {
    let own = index(paragraph);
    let centrality = |sentence: &Sentence| {
        let echo = |term: &Term| {
            let here = &own[&*term.stem];
            let in_others = here
                .iter()
                .filter(|(other, _)| other.place != sentence.place);
            let elsewhere = whole[&*term.stem].len() - here.len();
            (in_others.count() as f32).ln_1p() + 0.2 * (elsewhere as f32).ln_1p()
        };
        let total: f32 = sentence.terms.iter().map(echo).sum();
        let handicap = if sentence.leans_back || sentence.text.ends_with('?') {
            HANDICAP_OF_LEANING
        } else {
            1.0
        };
        handicap * total / (sentence.terms.len() as f32 + 2.0).sqrt()
    };
    let scored = paragraph
        .iter()
        .map(|sentence| (sentence.place, centrality(sentence)));
    let best = scored.reduce(|best, next| if next.1 > best.1 { next } else { best });
    best.map_or(paragraph[0].place, |(place, _)| place)
}

fn key_words(paragraph: &[Sentence], rarity: &dyn Fn(&str) -> f32) -> Vec<String> {
    let own = index(paragraph);
    let mut nouns: Vec<_> = own
        .iter()
        .filter(|(_, mentions)| is_noun(mentions))
        .collect();
    let weight = |(stem, mentions): &(&&str, &Vec<_>)| mentions.len() as f32 * rarity(stem);
    nouns.sort_by_key(|(_, mentions)| first_place(mentions));
    nouns.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
    let best = nouns.iter().take(KEY_WORDS);
    best.map(|(_, mentions)| usual_form(mentions)).collect()
}

/// In a draft of one paragraph, a thread is any noun that comes twice.
fn threads(whole: &Index, paragraphs: usize) -> Vec<Thread> {
    let recurs = |mentions: &&Vec<_>| mentions.len() > 1 && spread(mentions) >= paragraphs.min(2);
    let mut nouns: Vec<_> = whole
        .values()
        .filter(recurs)
        .filter(|it| is_noun(it))
        .collect();
    nouns.sort_by_cached_key(|all| (Reverse(2 * spread(all) + all.len()), first_place(all)));
    let thread = |mentions: &&Vec<(&Sentence, &Term)>| Thread {
        name: usual_form(mentions),
        mentions: (mentions.iter())
            .map(|(sentence, term)| (sentence.place, term.bytes.clone()))
            .collect(),
    };
    nouns.iter().take(MOST_THREADS).map(thread).collect()
}

/// The rules mistake a word's class now and then, so its mentions vote.
fn is_noun(mentions: &[(&Sentence, &Term)]) -> bool {
    2 * mentions.iter().filter(|(_, term)| term.is_noun).count() > mentions.len()
}

fn first_place(mentions: &[(&Sentence, &Term)]) -> [usize; 3] {
    let (sentence, term) = mentions[0];
    [
        sentence.place.block,
        sentence.place.sentence,
        term.bytes.start,
    ]
}

/// The commonest spelling, a full name before any other, and the first in a tie. A capital that only opens a sentence counts half.
fn usual_form(mentions: &[(&Sentence, &Term)]) -> String {
    let mut forms = FxHashMap::<_, (usize, Reverse<usize>)>::default();
    for (number, (sentence, term)) in mentions.iter().enumerate() {
        let written = &sentence.text[term.bytes.clone()];
        let (votes, _) = forms.entry(written).or_insert((0, Reverse(number)));
        *votes += if term.bytes.start == 0 { 1 } else { 2 };
    }
    let usual = forms
        .into_iter()
        .max_by_key(|&(written, standing)| (written.contains(' '), standing));
    usual
        .map(|(written, _)| written.to_owned())
        .unwrap_or_default()
}
