//! One step's work: the call is answered from the start, with whatever is at hand by now.

use std::{cell::RefCell, ops::Range, sync::Arc};

use super::{
    Answer, Call, Engine, Need, Options, Ordering, PairAnswer, Pending, SplitOptions, Step, split,
    step::part_way,
};
use crate::{
    Error, Files, Model, ModelFile, ModelId, Reading, Result,
    check::Review,
    deal,
    models::{
        Ability, Deep, Progress,
        deep::{Requests, Supply},
    },
};
use unshuffle_text::{Domain, Language, overview::Overview, unlabelled};

/// Why an attempt ended without even an answer so far.
pub(super) enum Halt {
    Failed(Error),
    /// A slice of long work is done, and this share of it all.
    Paused(f32),
}

impl<E: Into<Error>> From<E> for Halt {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

pub(super) type Outcome<T> = Result<T, Halt>;

pub(super) struct Attempt<'a, F> {
    pub engine: &'a Engine<F>,
    /// The pairs that the Deep Reader has asked for. It goes on without those that are unread.
    pub requests: Arc<Requests>,
    /// The part of the call's progress that those pairs, or the slices, stand for.
    pub phase: RefCell<Range<f32>>,
}

impl<'a, F: Files> Attempt<'a, F> {
    pub fn new(engine: &'a Engine<F>) -> Self {
        Self {
            engine,
            requests: Arc::default(),
            phase: RefCell::new(0.0..1.0),
        }
    }

    /// Turns whatever stopped the work into the need that would let it go on.
    pub fn into_step<T>(self, outcome: Outcome<T>) -> Result<Step<T>> {
        let phase = self.phase.into_inner();
        let pending = |need, so_far, share| {
            let progress = part_way(&phase, share)..phase.end;
            Ok(Step::Pending(Pending {
                need,
                so_far,
                progress,
            }))
        };
        let (unread, read) = self.requests.take();
        let asked = read + unread.len();
        let share_read = read as f32 / asked.max(1) as f32;
        match outcome {
            Ok(answer) if unread.is_empty() => Ok(Step::Done(answer)),
            Ok(so_far) => pending(Need::Pairs { unread, read }, Some(so_far), share_read),
            Err(Halt::Paused(share)) => {
                // Pairs take longer than the slices beside them, so they set the pace.
                let share = if asked > 0 { share_read } else { share };
                pending(Need::Time { ahead: unread }, None, share)
            }
            Err(Halt::Failed(Error::MissingFile(name))) => pending(Need::File(name), None, 0.0),
            Err(Halt::Failed(error)) => Err(error),
        }
    }

    /// Does all that the call asks, as far as files and verdicts are at hand.
    pub fn answer(&self, call: &Call, progress: Progress) -> Outcome<Answer> {
        Ok(match call {
            Call::Split { text, options } => {
                let SplitOptions { by, size, lang } = *options;
                Answer::Fragments(split(text, by.cut(size)?, lang)?)
            }
            Call::Order { fragments, options } => {
                let (reading, options) =
                    self.read_unlabelled(Ability::Order, fragments, options, progress)?;
                Answer::Ordering(Ordering::of(&reading, &options))
            }
            Call::Pair {
                first,
                second,
                options,
            } => Answer::Pair(self.pair(first, second, options)?),
            Call::Check { fragments, options } => {
                Answer::Review(self.check(fragments, options, progress)?)
            }
            Call::CheckText { text, options } => {
                Answer::TextCheck(self.check_text(text, options.lang)?)
            }
            Call::Explain { fragments, options } => {
                Answer::Explanation(self.explain(fragments, options.lang)?)
            }
            Call::CheckDraft(draft) => Answer::Report(self.check_draft(draft)?),
            Call::Study {
                input,
                model,
                wanted,
            } => self.study(input, *model, wanted, progress)?,
            Call::QuickCues(input) => Answer::QuickCues(self.quick_cues(input)?),
            Call::Cues(input) => {
                Answer::Cues(self.explain(&input.fragments, Some(input.language))?.cues)
            }
            Call::Overview(draft) => Answer::Overview(Overview::of(draft)),
            Call::Survey { input, space } => Answer::Survey(self.survey(input, *space)?),
            Call::Near { input, card } => Answer::Near(self.near(input, *card)?),
            Call::Names {
                language,
                domain,
                space,
            } => Answer::Names(self.names(*language, *domain, *space)?),
            Call::Word(word, language) => Answer::Ledger(self.word(word, *language)?),
            Call::Sum(text, language) => {
                Answer::Ledger(self.engine.library.vectors(*language)?.ledger(text))
            }
            Call::Stock(language) => self.stock(*language).map(|()| Answer::Stocked)?,
        })
    }

    pub fn pair(&self, first: &str, second: &str, options: &Options) -> Outcome<PairAnswer> {
        let (id, language) = self
            .engine
            .choose(Ability::Pair, &[first, second], options)?;
        self.engine
            .settle(Ability::Pair, &[first, second], options)?;
        let model = self.model(id, language, Domain::Mixture)?;
        let model = model.as_pair_model().ok_or(Error::NotAPairModel(id))?;
        Ok(PairAnswer::of(model.judge(first, second)?, options.binary))
    }

    pub fn check(
        &self,
        fragments: &[String],
        options: &Options,
        progress: Progress,
    ) -> Outcome<Review> {
        let (reading, options) =
            self.read_unlabelled(Ability::Check, fragments, options, progress)?;
        let (id, language) = self.engine.choose(Ability::Check, fragments, &options)?;
        // A folder of one's own may have a Reader whose moves were never measured, and it then suggests none.
        let library = &self.engine.library;
        let is_measured = library
            .files()
            .has(&ModelFile::CheckCalibration(language).to_string());
        let calibration = is_measured
            .then(|| library.check_calibration(language))
            .transpose()?;
        let judge = calibration
            .as_ref()
            .and_then(|it| it.lone_paragraph.get(&id));
        Ok(Review::of(&reading.scores(), judge))
    }

    /// Also gives the options with the model and the language filled in.
    pub fn read_unlabelled(
        &self,
        ability: Ability,
        fragments: &[String],
        options: &Options,
        progress: Progress,
    ) -> Outcome<(Reading, Options)> {
        let fragments = unlabelled(fragments);
        let options = self.engine.settle(ability, &fragments, options)?;
        let (id, language) = self.engine.choose(ability, &fragments, &options)?;
        let reading = self.read(&fragments, id, language, options.domain, progress)?;
        Ok((reading, options))
    }

    pub fn read(
        &self,
        fragments: &[impl AsRef<str>],
        id: ModelId,
        language: Language,
        domain: Domain,
        progress: Progress,
    ) -> Outcome<Reading> {
        let model = self.model(id, language, domain)?;
        if matches!(id, ModelId::Reader | ModelId::Deep) {
            self.pause_for_the_reader(fragments, language)?;
        }
        Ok(Reading::of(&*model, fragments, progress)?)
    }

    /// Where the engine works in slices: makes one of the Reader's many passes over a long text, until all are made.
    pub fn pause_for_the_reader(
        &self,
        fragments: &[impl AsRef<str>],
        language: Language,
    ) -> Outcome<()> {
        if !self.engine.works_in_slices {
            return Ok(());
        }
        let (dealt, _) = deal(fragments);
        let dealt: Vec<_> = dealt.iter().map(AsRef::as_ref).collect();
        match self
            .engine
            .library
            .reader(language)?
            .make_next_pass(&dealt)?
        {
            Some(share) => Err(Halt::Paused(share)),
            None => Ok(()),
        }
    }

    pub fn model(&self, id: ModelId, language: Language, domain: Domain) -> Result<Arc<dyn Model>> {
        match id {
            ModelId::Deep => Ok(Arc::new(self.deep(language)?)),
            _ => self.engine.library.model(id, language, domain),
        }
    }

    /// It notes the pairs that it lacks, and does not run the network.
    pub fn deep(&self, language: Language) -> Result<Deep> {
        self.engine
            .library
            .deep_with(language, Supply::Later(self.requests.clone()))
    }
}
