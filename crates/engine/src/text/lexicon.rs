//! The small word lists that sentence splitting, language detection and stop words need.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use crate::Language;

/// What a full stop after an abbreviation can mean.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Abbreviation {
    /// Always leads on to something: `Dr.`, `e.g.`
    Leading,
    /// An abbreviation before a number, and maybe an ordinary word elsewhere: `No.`, `Fig.`
    Numbering,
    /// May also close its sentence: `etc.`, `Inc.`
    Closing,
}

type Words = FxHashSet<&'static str>;

pub(crate) struct Lexicon {
    function_words: Words,
    leading: Words,
    numbering: Words,
    closing: Words,
}

impl Lexicon {
    pub fn of(language: Language) -> &'static Self {
        match language {
            Language::English => &ENGLISH,
            Language::German => &GERMAN,
        }
    }

    /// Takes a lower-case word.
    pub fn is_function_word(&self, word: &str) -> bool {
        self.function_words.contains(word)
    }

    /// Takes a lower-case word without its last full stop.
    pub fn abbreviation(&self, stem: &str) -> Option<Abbreviation> {
        [
            (&self.leading, Abbreviation::Leading),
            (&self.numbering, Abbreviation::Numbering),
            (&self.closing, Abbreviation::Closing),
        ]
        .into_iter()
        .find_map(|(words, kind)| words.contains(stem).then_some(kind))
    }
}

fn set(words: &'static str) -> Words {
    words.split_whitespace().collect()
}

static ENGLISH: LazyLock<Lexicon> = LazyLock::new(|| Lexicon {
    function_words: set(
        "a about above after again against all also although an and another any are as at be because been before
         being below between both but by can could despite did do does down during each even few finally for from
         further had has have having he her here hers herself him himself his how however i if in instead into is it
         its itself just later many me meanwhile more most my no nobody nor not now of off on once one only or other
         our out over own s same several she should since so some soon still such t than that the their them then
         there therefore these they this those though through thus to today too under until up very was we were what
         when where which while who whom why will with without would yet you your",
    ),
    leading: set(
        "mr mrs ms messrs mme mlle dr prof rev fr hon pres gov sen rep gen col maj capt lt sgt cpl adm cmdr brig supt
         mt e.g i.e vs v cf viz approx ca esp incl",
    ),
    numbering: set("no nos n° fig figs p pp vol vols art sec ch chap eq eqs op ed est tel ext ref para pt mar min max"),
    closing: set(
        "etc al inc ltd co corp bros jr sr st ft ave blvd rd dept univ assn govt esq ph.d jan feb apr jun jul aug sep
         sept oct nov dec lb lbs oz sq hr hrs yr yrs calif fla conn ariz colo mich minn tenn okla wis ala ky va ga md",
    ),
});

static GERMAN: LazyLock<Lexicon> = LazyLock::new(|| Lexicon {
    function_words: set(
        "ab aber alle allerdings als also am an auch auf aus außerdem bei beide beim bereits bis da dabei dadurch dafür
         daher damals damit danach dann daran darauf darin das dass davon dazu dem den denn dennoch der deren des
         deshalb dessen die dies diese diesem diesen dieser dieses doch dort du durch ein eine einem einen einer eines
         einige er erst es für gegen haben hat hatte heute hier ich ihm ihn ihr ihre ihrem ihren ihrer im in ist
         jedoch jetzt kann kein keine laut man mehr mit nach nachdem neben nicht niemand noch nun nur ob obwohl oder
         ohne schließlich schon sein seine seinem seinen seiner seit sich sie sind so sowie später trotz über um und
         uns unter viele vom von vor während war waren was wegen weil wenn wer werden wie wir wird wo wurde wurden zu
         zudem zuletzt zum zunächst zur zwar zwischen",
    ),
    leading: set(
        "dr prof hr fr frl dipl ing mag med phil jur rer nat st hl mr mrs z.b d.h u.a v.a z.t bzw ca vgl sog ggf evtl
         inkl exkl zzgl bspw insb geb gest ehem engl franz frz lat griech ital span russ dt bzgl gem lt vs rd österr",
    ),
    numbering: set("nr no abs art bd kap abb tab tel ziff az jan mär max min"),
    closing: set(
        "usw etc al chr jh jhd jr sen co inc ltd mio mrd tsd str std hrsg aufl ff ebd bzw feb apr aug sep sept okt nov
         dez mill",
    ),
});
