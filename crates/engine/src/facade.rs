//! The one way in for the page, the command and the libraries.

use crate::{
    Cut, Document, Error, Files, Language, Library, ModelId, Reading, Result,
    answers::{Explanation, Ordering, PairAnswer},
    check::{self, Inspection, Report},
    cues, limits,
    models::{Ability, Progress},
    options::Options,
    review::Review,
    text::{Outline, unlabelled},
};

/// Text in, answers out. Models are loaded from `F` when they are first needed, and then kept.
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
    library: Library<F>,
}

impl<F> From<Library<F>> for Engine<F> {
    fn from(library: Library<F>) -> Self {
        Self { library }
    }
}

/// Cuts a text into fragments, without its title, headings and footnote marks. It needs no model.
///
/// ```
/// use unshuffle_engine::{Cut, split};
///
/// assert_eq!(split("Dr. Lee came. It rained.", Cut::SINGLE_SENTENCES, None)?, ["Dr. Lee came.", "It rained."]);
/// # Ok::<(), unshuffle_engine::Error>(())
/// ```
pub fn split(text: &str, cut: Cut, language: Option<Language>) -> Result<Vec<String>> {
    Document::parse(text, language)?.cut(cut)
}

/// The words that tie each fragment to the ones before it. It takes them in their true order, and needs no model.
///
/// ```
/// let cues = unshuffle_engine::explain(&["Anna bought a kite.", "However, it would not fly."], None)?.cues;
/// assert!(cues.iter().any(|cue| cue.fragment == 1 && cue.words == "However"));
/// # Ok::<(), unshuffle_engine::Error>(())
/// ```
pub fn explain(fragments: &[impl AsRef<str>], language: Option<Language>) -> Result<Explanation> {
    limits::check_cards(fragments)?;
    let language = Language::given_or_recognised(language, fragments)?;
    Ok(Explanation {
        cues: cues::find(fragments, language),
    })
}

impl<F: Files> Engine<F> {
    pub fn new(files: F) -> Self {
        Library::new(files).into()
    }

    /// The models themselves, for the maps and for measuring.
    pub fn library(&self) -> &Library<F> {
        &self.library
    }

    /// The likeliest order of some fragments. Labels such as `A.` are not shown to the model.
    pub fn order(
        &self,
        fragments: &[String],
        options: &Options,
        progress: Progress,
    ) -> Result<Ordering> {
        let fragments = unlabelled(fragments);
        let options = self.settle(Ability::Order, &fragments, options)?;
        let reading = self.read(&fragments, &options, progress)?;
        Ok(Ordering::of(&reading, &options))
    }

    /// Runs a model once. The reading can then be searched in many ways: with pins, step by step, or for runners-up.
    pub fn read(
        &self,
        fragments: &[impl AsRef<str>],
        options: &Options,
        progress: Progress,
    ) -> Result<Reading> {
        let (id, language) = self.choose(Ability::Order, fragments, options)?;
        Reading::of(
            &*self.library.model(id, language, options.domain)?,
            fragments,
            progress,
        )
    }

    /// Whether one sentence comes directly before another, directly after it, or apart from it.
    ///
    /// ```
    /// use unshuffle_engine::{Engine, Options, models::Relation};
    ///
    /// let engine = Engine::new(unshuffle_models::BuiltIn);
    /// let options = Options { binary: true, ..Options::default() };
    /// let answer = engine.pair("It was red.", "Anna bought a kite.", &options)?;
    /// assert_eq!(answer.label, Relation::After);
    /// # Ok::<(), unshuffle_engine::Error>(())
    /// ```
    pub fn pair(&self, first: &str, second: &str, options: &Options) -> Result<PairAnswer> {
        let options = self.settle(Ability::Pair, &[first, second], options)?;
        let (id, language) = self.choose(Ability::Pair, &[first, second], &options)?;
        Ok(PairAnswer::of(
            self.library
                .pair_model(id, language)?
                .judge(first, second)?,
            options.binary,
        ))
    }

    /// How well fragments hold together in the order given, and what might stand better elsewhere.
    pub fn check(
        &self,
        fragments: &[String],
        options: &Options,
        progress: Progress,
    ) -> Result<Review> {
        let fragments = unlabelled(fragments);
        let options = self.settle(Ability::Check, &fragments, options)?;
        let (id, _) = self.choose(Ability::Check, &fragments, &options)?;
        let order: Vec<_> = (0..fragments.len()).collect();
        self.read(&fragments, &options, progress)?
            .review(&order)
            .ok_or(Error::CannotCheck(id))
    }

    /// What is out of place in a whole text, the surest finding first.
    ///
    /// ```
    /// use unshuffle_engine::{Engine, Options, text::Outline};
    ///
    /// let outline = Outline::parse("She died in 1930. Edith Crane was a painter. She was born in 1851.", None)?;
    /// let report = Engine::new(unshuffle_models::BuiltIn).inspect(&outline, &Options::default(), &mut |_| {})?;
    /// assert_eq!(outline.text_of(report.findings[0].piece), "She died in 1930.");
    /// # Ok::<(), unshuffle_engine::Error>(())
    /// ```
    pub fn inspect(
        &self,
        outline: &Outline,
        options: &Options,
        progress: Progress,
    ) -> Result<Report> {
        check::check_size(outline)?;
        let (stretches, mut report) = (check::stretches(outline), Report::default());
        for (done, blocks) in stretches.iter().enumerate() {
            let mut progress = |share| progress((done as f32 + share) / stretches.len() as f32);
            report.add(
                blocks.start,
                &self.inspect_stretch(&outline.part(blocks.clone()), options, &mut progress)?,
            );
        }
        report.progress = 1.0;
        Ok(report)
    }

    /// The same for one of [`check::stretches`].
    pub fn inspect_stretch(
        &self,
        stretch: &Outline,
        options: &Options,
        progress: Progress,
    ) -> Result<Report> {
        if let Some(other) = options.model.filter(|&model| model != ModelId::Deep) {
            return Err(Error::BadCall(format!(
                "only the model deep checks a whole text, and {other} does not"
            )));
        }
        let language = stretch.language;
        let deep = self.library.deep(language)?;
        let vectors = self.library.vectors(language)?;
        let calibration = self.library.check_calibration(language)?;
        Inspection::begin(stretch, &deep, &vectors, &calibration, progress)?.report(progress)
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

    fn choose(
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
}
