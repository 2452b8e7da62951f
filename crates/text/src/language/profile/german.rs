use std::sync::LazyLock;

use super::{
    CitationWords, ExamWords, Lexicon, LineRules, NounRules, Profile, SentenceRules, Words,
};
use crate::{
    Domain,
    cues::{
        german,
        grammar::{ClauseGrammar, Grammar, PhraseGrammar, PronounGrammar, WordGrammar},
        lexicon::Dictionary,
    },
};

pub(super) static PROFILE: Profile = Profile {
    name: "German",
    // The corpus is too small to divide.
    domains: &[Domain::Mixture],
    is_glossed: true,
    has_weak_models: true,
    letters: &['ä', 'ö', 'ü', 'ß'],
    lexicon: Lexicon::new(
        "ab aber alle allerdings als also am an auch auf aus außerdem bei beide beim bereits bis da dabei dadurch
         dafür daher damals damit danach dann daran darauf darin das dass davon dazu dem den denn dennoch der deren
         des deshalb dessen die dies diese diesem diesen dieser dieses doch dort du durch ein eine einem einen einer
         eines einige er erst es für gegen haben hat hatte heute hier ich ihm ihn ihr ihre ihrem ihren ihrer im in ist
         jedoch jetzt kann kein keine laut man mehr mit nach nachdem neben nicht niemand noch nun nur ob obwohl oder
         ohne schließlich schon sein seine seinem seinen seiner seit sich sie sind so sowie später trotz über um und
         uns unter viele vom von vor während war waren was wegen weil wenn wer werden wie wir wird wo wurde wurden zu
         zudem zuletzt zum zunächst zur zwar zwischen",
    ),
    sentences: SentenceRules {
        openers: Words::new(
            "ab aber alle allerdings als also am an auch auf aus außerdem bei beide beim bereits bis da dabei dadurch
             dafür daher damals damit danach dann daran darauf darin das dass davon dazu dem den denn dennoch der
             deren des deshalb dessen die dies diese diesem diesen dieser dieses doch dort du durch ein eine einem
             einen einer eines einige er erst es für gegen haben hat hatte heute hier ich ihm ihn ihr ihre ihrem ihren
             ihrer im in ist jedoch jetzt kann kein keine laut man mehr mit nach nachdem neben nicht niemand noch nun
             nur ob obwohl oder ohne schließlich schon sein seine seinem seinen seiner seit sich sie sind so sowie
             später trotz über um und uns unter viele vom von vor während war waren was wegen weil wenn wer werden wie
             wir wird wo wurde wurden zu zudem zuletzt zum zunächst zur zwar zwischen",
        ),
        leading: Words::new(
            "dr prof hr fr frl dipl ing mag med phil jur rer nat st hl mr mrs z.b d.h u.a v.a z.t bzw ca vgl sog ggf
             evtl inkl exkl zzgl bspw insb geb gest ehem engl franz frz lat griech ital span russ dt bzgl gem lt vs rd
             österr mind ggü einschl ausschl abzgl",
        ),
        numbering: Words::new("nr no abs art bd kap abb tab tel ziff az jan mär max min rn rz anm fn pos lfd"),
        closing: Words::new(
            "usw etc al chr jh jhd jr sen co inc ltd mio mrd tsd str std hrsg aufl ff ebd bzw feb apr aug sep sept okt
             nov dez mill kath ev evang röm städt allg techn histor europ amerik min sek stk pkt pfd ztr",
        ),
        clipped_endings: &["str", "nr"],
        nouns: Some(NounRules {
            articles: Words::new("der die den dem des eine einem einen einer eines am im vom zum zur"),
            inflections: &['e', 'n', 'r', 's', 'm', 't'],
            clipped_endings: &["bl", "chl", "dl", "gl", "kl", "nl", "tl", "zl"],
            months: Words::new("Januar Februar März April Mai Juni Juli August September Oktober November Dezember"),
            ranked: Words::new(
                "Jahrhundert Jahrhunderts Jahrtausend Klasse Grades Ordnung Platz Auflage Liga Bundesliga Stock",
            ),
            numbered: Words::new("Gleis Haus Bus Vers Kurs Kreis"),
        }),
        speech_verbs: Words::new(""),
    },
    citations: CitationWords {
        pointers: Words::new("ebd ebenda vgl zit ders quelle"),
        links: Words::new("siehe auch dazu hierzu etwa und u a z b o s f ff nach von für der sowie hrsg"),
        tags: Words::new("empfohlen freiwillig"),
    },
    lines: LineRules { links: Words::new("der die das des dem und von im"), conjunctions: Words::new("und oder") },
    exams: ExamWords {
        parts: Words::new("satz sätze absatz abschnitt abschnitte reihenfolge"),
        insertions: Words::new("einfügen eingefügt füge fügen lücke stelle wohin"),
        odd_ones: &["passt nicht", "nicht dazu"],
        questions: Words::new("frage aufgabe"),
        cards: Words::new("satz teil"),
        requests: Words::new("ordne ordnen bringe bringen bring sortiere sortieren wähle wählen welche richtige"),
        subjects: Words::new("sätze abschnitte reihenfolge folgenden"),
        captions: Words::new("antworten optionen auswahl"),
        keys: Words::new("antwort lösung"),
        refusals: &["keine davon", "keine der genannten"],
    },
};

pub(super) static GRAMMAR: Grammar = Grammar {
    dictionary: LazyLock::new(|| Dictionary::parse(include_str!("../../cues/lists/de.txt"))),
    words: WordGrammar {
        inflections: &[
            ("ern", ""),
            ("en", ""),
            ("er", ""),
            ("es", ""),
            ("e", ""),
            ("n", ""),
            ("s", ""),
        ],
        uninflected_endings: &[],
        mutated_vowels: &[('ä', "a"), ('ö', "o"), ('ü', "u")],
        suffixes: &["ung"],
        suffixes_of_short_roots: &[],
        event_endings: &["tion", "sion", "ment", "ung"],
        superlative_endings: &["est", "ste", "sten"],
        closes_compounds: true,
        ordinals_have_stops: true,
        // The lists hold too few verbs to tell the rare ones.
        is_rare: |_| false,
    },
    phrases: PhraseGrammar {
        noun_phrase_at: german::noun_phrase_at,
        has_genitive_attributes: true,
        drops_relative_pronouns: false,
    },
    clauses: ClauseGrammar {
        opens_participle_clause: |_| false,
        commas_part_clauses: true,
        subject_precedes_verb: false,
        has_correlates: true,
    },
    pronouns: PronounGrammar {
        demands: german::pronoun_demands,
        gender_marks_people: false,
        are_left_to_the_network: false,
        inflection_marks_plurals: false,
    },
};
