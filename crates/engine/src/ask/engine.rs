//! The one way in for the page, the command and the libraries.

use std::sync::Arc;

use super::{
    Answer, Call, Explanation, Inbox, ModelInput, Need, Options, Ordering, PairAnswer, Pending,
    Step,
    attempt::{Attempt, Outcome},
    step::part_way,
};
use crate::{
    Error, Files, Library, ModelId, Reading, Result,
    check::{Report, Review},
    models::{
        Ability, Progress,
        deep::{Verdict, encoding::Encoding},
    },
    support::recent::Recent,
};
use unshuffle_text::{Cut, Document, Language, Outline, limits};

const READINGS_KEPT: usize = 50;
/// More than the longest draft has.
const STRETCHES_KEPT: usize = 2000;

/// Text in, answers out. Models are loaded from `F` when they are first needed, and then kept.
///
/// [`step`](Self::step) is the only way to an answer. [`answer`](Self::answer) loops over it for a caller that can wait,
/// and [`order`](Self::order) and its kin do the same with a type of their own.
///
/// ```
/// use unshuffle_engine::{Engine, ModelId, Options};
///
/// let engine = Engine::new(unshuffle_models::BuiltIn);
/// let fragments = ["She died in 1930.", "Edith Crane was an English painter.", "In 1875 she moved to Paris."];
/// let fragments = fragments.map(String::from);
/// let options = Options { model: Some(ModelId::Reader), ..Options::default() };
/// assert_eq!(engine.order(&fragments, &options, &mut |_| {})?.order, [1, 2, 0]);
/// # Ok::<(), unshuffle_engine::Error>(())
/// ```
pub struct Engine<F> {
    pub(super) library: Library<F>,
    /// Whether long work ends a step with [`Need::Time`].
    pub(super) works_in_slices: bool,
    pub(super) readings: Recent<(ModelInput, ModelId), Arc<Reading>>,
    /// The report on a stretch, in a draft of so many, which it opens or not.
    pub(super) stretches: Recent<(Outline, usize, bool), Report>,
}

impl<F> From<Library<F>> for Engine<F> {
    fn from(library: Library<F>) -> Self {
        Self {
            library,
            works_in_slices: false,
            readings: Recent::new(READINGS_KEPT),
            stretches: Recent::new(STRETCHES_KEPT),
        }
    }
}

/// Cuts a text into fragments, without its title, headings and footnote marks. It needs no model.
///
/// ```
/// use unshuffle_engine::split;
/// use unshuffle_text::Cut;
///
/// assert_eq!(split("Dr. Lee came. It rained.", Cut::SINGLE_SENTENCES, None)?, ["Dr. Lee came.", "It rained."]);
/// # Ok::<(), unshuffle_engine::Error>(())
/// ```
pub fn split(text: &str, cut: Cut, language: Option<Language>) -> Result<Vec<String>> {
    Ok(Document::parse(text, language)?.cut(cut)?)
}

impl Engine<Inbox> {
    /// For a caller on one thread, which fetches each file when a step needs it.
    pub fn with_inbox() -> Self {
        Self {
            works_in_slices: true,
            ..Self::new(Inbox::default())
        }
    }

    /// Meets a [`Need::File`].
    pub fn provide(&self, name: String, bytes: Vec<u8>) {
        self.library.files().put(name, bytes);
    }
}

impl<F: Files> Engine<F> {
    /// For a caller whose files are all at hand.
    pub fn new(files: F) -> Self {
        Library::new(files).into()
    }

    /// Gets as far with a call as it can. `progress` hears only of long work that cannot be cut into slices.
    pub fn step(&self, call: &Call, progress: Progress) -> Result<Step> {
        self.attempt(|attempt| attempt.answer(call, progress))
    }

    /// Meets a [`Need::Pairs`] with a verdict that was reached elsewhere, such as in another worker.
    pub fn learn(&self, pair: &Encoding, verdict: Verdict) {
        self.library.verdicts().insert(pair, verdict);
    }

    /// Meets a [`Need::Pairs`] by running the network here, on all cores.
    pub fn read_pairs(&self, pairs: &[Encoding], progress: Progress) -> Result<()> {
        let network = self.library.pair_network()?;
        self.library.verdicts().fill(pairs, &*network, progress)
    }

    /// Steps until the call is done.
    pub fn answer(&self, call: &Call) -> Result<Answer> {
        self.finish(&mut |_| {}, |attempt, progress| {
            attempt.answer(call, progress)
        })
    }

    /// The likeliest order of some fragments. Labels such as `A.` are not shown to the model.
    pub fn order(
        &self,
        fragments: &[String],
        options: &Options,
        progress: Progress,
    ) -> Result<Ordering> {
        // Searching costs as much for an answer so far, which nobody would see.
        let (reading, options) = self.finish(progress, |attempt, progress| {
            attempt.read_unlabelled(Ability::Order, fragments, options, progress)
        })?;
        Ok(Ordering::of(&reading, &options))
    }

    /// Runs a model once. The reading can then be searched in many ways: with pins, step by step, or for runners-up.
    pub fn read(
        &self,
        fragments: &[String],
        options: &Options,
        progress: Progress,
    ) -> Result<Reading> {
        let (model, language) = self.choose(Ability::Order, fragments, options)?;
        self.finish(progress, |attempt, progress| {
            attempt.read(fragments, model, language, options.domain, progress)
        })
    }

    /// Whether one sentence comes directly before another, directly after it, or apart from it.
    ///
    /// ```
    /// use unshuffle_engine::{Engine, Options, Relation};
    ///
    /// let engine = Engine::new(unshuffle_models::BuiltIn);
    /// let options = Options { binary: true, ..Options::default() };
    /// let answer = engine.pair("It was red.", "Anna bought a kite.", &options)?;
    /// assert_eq!(answer.label, Relation::After);
    /// # Ok::<(), unshuffle_engine::Error>(())
    /// ```
    pub fn pair(&self, first: &str, second: &str, options: &Options) -> Result<PairAnswer> {
        self.finish(&mut |_| {}, |attempt, _| {
            attempt.pair(first, second, options)
        })
    }

    /// How well fragments hold together in the order given, and a sure move if there is one.
    pub fn check(
        &self,
        fragments: &[String],
        options: &Options,
        progress: Progress,
    ) -> Result<Review> {
        self.finish(progress, |attempt, progress| {
            attempt.check(fragments, options, progress)
        })
    }

    /// The words that tie each fragment to the ones before it. It takes them in their true order.
    ///
    /// ```
    /// let engine = unshuffle_engine::Engine::new(unshuffle_models::BuiltIn);
    /// let cues = engine.explain(&["Anna bought a kite.", "However, the wind had dropped."], None)?.cues;
    /// assert!(cues.iter().any(|cue| cue.fragment == 1 && cue.words == "However"));
    /// # Ok::<(), unshuffle_engine::Error>(())
    /// ```
    pub fn explain(
        &self,
        fragments: &[impl AsRef<str>],
        language: Option<Language>,
    ) -> Result<Explanation> {
        self.finish(&mut |_| {}, |attempt, _| {
            attempt.explain(fragments, language)
        })
    }

    /// What is worth a second look in a whole draft, and what is surely out of place.
    ///
    /// ```
    /// use unshuffle_engine::Engine;
    /// use unshuffle_text::Outline;
    ///
    /// let draft = Outline::parse("Edith Crane was a painter. She was born in 1851. She died in 1930.", None)?;
    /// let report = Engine::new(unshuffle_models::BuiltIn).check_draft(&draft, &mut |_| {})?;
    /// assert!(report.findings.is_empty());
    /// # Ok::<(), unshuffle_engine::Error>(())
    /// ```
    pub fn check_draft(&self, draft: &Outline, progress: Progress) -> Result<Report> {
        self.finish(progress, |attempt, _| attempt.check_draft(draft))
    }

    /// The options with the model and the language filled in, unless one of them cannot apply.
    pub fn settle(
        &self,
        ability: Ability,
        fragments: &[impl AsRef<str>],
        options: &Options,
    ) -> Result<Options> {
        let (model, language) = self.choose(ability, fragments, options)?;
        let settled = Options {
            model: Some(model),
            language: Some(language),
            ..*options
        };
        settled.vet(ability)?;
        Ok(settled)
    }

    /// The Deep Reader, unless a folder of one's own lacks it. Then it is the next best.
    pub fn default_model(&self, ability: Ability, language: Language) -> ModelId {
        // The LSTM is slower than the light models, and hardly better.
        let is_worth_it = |id: &ModelId| id.can(Ability::Check) || !id.is_network();
        ModelId::able_to(ability)
            .filter(is_worth_it)
            .find(|id| id.is_in(self.library.files(), language))
            // Where there is none, the Reader says which of its files is missing.
            .unwrap_or(ModelId::Reader)
    }

    /// The models themselves, for training and measuring.
    pub fn library(&self) -> &Library<F> {
        &self.library
    }

    pub(super) fn choose(
        &self,
        ability: Ability,
        fragments: &[impl AsRef<str>],
        options: &Options,
    ) -> Result<(ModelId, Language)> {
        limits::check_cards(fragments)?;
        let language = Language::given_or_recognised(options.language, fragments)?;
        let model = options
            .model
            .unwrap_or_else(|| self.default_model(ability, language));
        Ok((model, language))
    }

    fn attempt<T>(&self, work: impl FnOnce(&Attempt<F>) -> Outcome<T>) -> Result<Step<T>> {
        let attempt = Attempt::new(self);
        let outcome = work(&attempt);
        attempt.into_step(outcome)
    }

    /// The loop of a caller that can wait.
    fn finish<T>(
        &self,
        progress: Progress,
        work: impl Fn(&Attempt<F>, Progress) -> Outcome<T>,
    ) -> Result<T> {
        loop {
            let Pending {
                need,
                progress: span,
                ..
            } = match self.attempt(|attempt| work(attempt, progress))? {
                Step::Done(answer) => return Ok(answer),
                Step::Pending(pending) => pending,
            };
            match need {
                Need::File(name) => return Err(Error::MissingFile(name)),
                Need::Pairs { unread, .. } => {
                    self.read_pairs(&unread, &mut |share| progress(part_way(&span, share)))?;
                }
                Need::Time { .. } => {}
            }
        }
    }
}
