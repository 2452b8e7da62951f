use std::sync::LazyLock;

use super::{CitationWords, ExamWords, Lexicon, LineRules, Profile, SentenceRules, Words};
use crate::{
    Domain,
    cues::{
        english,
        grammar::{ClauseGrammar, Grammar, PhraseGrammar, PronounGrammar, WordGrammar},
        lexicon::Dictionary,
    },
};
use strum::VariantArray;

pub(super) static PROFILE: Profile = Profile {
    name: "English",
    domains: Domain::VARIANTS,
    is_glossed: false,
    has_weak_models: false,
    letters: &[],
    lexicon: Lexicon::new(
        "a about above after again against all also although an and another any are as at be because been before being
         below between both but by can could despite did do does down during each even few finally for from further
         had has have having he her here hers herself him himself his how however i if in instead into is it its
         itself just later many me meanwhile more most my no nobody nor not now of off on once one only or other our
         out over own s same several she should since so some soon still such t than that the their them then there
         therefore these they this those though through thus to today too under until up very was we were what when
         where which while who whom why will with without would yet you your",
    ),
    sentences: SentenceRules {
        openers: Words::new(
            "a about above after again against all also although an and another any are as at be because been before
             being below between both but by can could despite did do does down during each even few finally for from
             further had has have having he her here hers him his how however i if in instead into is it its just
             later many me meanwhile more most my no nobody nor not now of off on once one only or other our out over
             own s same several she should since so some soon still such t than that the their them then there
             therefore these they this those though through thus to today too under until up very was we were what
             when where which while who whom why will with without would yet you your",
        ),
        leading: Words::new(
            "mr mrs ms messrs mme mlle dr prof rev fr hon pres gov sen rep gen col maj capt lt sgt cpl adm cmdr brig
             supt mt e.g i.e vs v cf viz approx ca esp incl",
        ),
        numbering: Words::new(
            "no nos n° fig figs p pp vol vols art sec ch chap eq eqs op ed est tel ext ref para pt mar min max
             pg pgs par pars paras chs sect eqn refs tbl fol fn ll vv suppl",
        ),
        closing: Words::new(
            "etc al inc ltd co corp bros jr sr st ft ave blvd rd dept univ assn govt esq ph.d jan feb apr jun jul aug
             sep sept oct nov dec lb lbs oz sq hr hrs yr yrs calif fla conn ariz colo mich minn tenn okla wis ala ky
             va ga md",
        ),
        clipped_endings: &[],
        nouns: None,
        speech_verbs: Words::new("said says asked asks cried shouted replied whispered exclaimed called"),
    },
    citations: CitationWords {
        pointers: Words::new("ibid id idem cf cit qtd al source"),
        links: Words::new(
            "see also e g and et in of for the on van de p pp n d ch chap sec para par vol no ed eds trans line lines
             page pages fig op loc emphasis added original press",
        ),
        tags: Words::new("optional recommended required bonus"),
    },
    lines: LineRules {
        links: Words::new("the a an of and to in at by from with above"),
        conjunctions: Words::new("and or"),
    },
    exams: ExamWords {
        parts: Words::new("sentence sentences paragraph paragraphs passage fragments sequence jumbled directions odd squares"),
        insertions: Words::new("insert inserted insertion added fit fits where blank square squares gap"),
        odd_ones: &["odd one", "odd sentence", "odd-one", "does not belong", "doesn't belong", "does not fit", "out of context", "irrelevant sentence"],
        questions: Words::new("question ques problem"),
        cards: Words::new("sentence statement part option"),
        requests: Words::new(
            "arrange rearrange reorder order put sort choose select pick find identify which correct proper directions",
        ),
        subjects: Words::new("sentence sentences fragments paragraph sequence order following jumbled option"),
        captions: Words::new("option options choices answers codes"),
        keys: Words::new("answer ans key solution sol explanation"),
        refusals: &["none of these", "none of the above", "all of the above", "no rearrangement"],
    },
};

pub(super) static GRAMMAR: Grammar = Grammar {
    dictionary: LazyLock::new(|| Dictionary::parse(include_str!("../../cues/lists/en.txt"))),
    words: WordGrammar {
        inflections: &[
            ("ies", "y"),
            ("sses", "ss"),
            ("ches", "ch"),
            ("shes", "sh"),
            ("xes", "x"),
            ("oes", "o"),
            ("s", ""),
        ],
        uninflected_endings: &["ss", "us"],
        mutated_vowels: &[],
        suffixes: &[
            "ement", "ation", "ate", "ion", "ence", "ent", "ance", "ant", "ness", "ying", "ing",
            "ied", "ed", "er", "or", "al", "y", "e",
        ],
        suffixes_of_short_roots: &["ying", "ied", "y"],
        // "ung", "ste" and "sten" are German. Without them, "young" and "waste" get other cues.
        event_endings: &["tion", "sion", "ment", "ung"],
        superlative_endings: &["est", "ste", "sten"],
        closes_compounds: false,
        ordinals_have_stops: false,
        is_rare: english::is_rare,
    },
    phrases: PhraseGrammar {
        noun_phrase_at: english::noun_phrase_at,
        has_genitive_attributes: false,
        drops_relative_pronouns: true,
    },
    clauses: ClauseGrammar {
        opens_participle_clause: english::opens_participle_clause,
        commas_part_clauses: false,
        subject_precedes_verb: true,
        has_correlates: false,
    },
    pronouns: PronounGrammar {
        demands: english::pronoun_demands,
        gender_marks_people: true,
        are_left_to_the_network: true,
        inflection_marks_plurals: true,
    },
};
