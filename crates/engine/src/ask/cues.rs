//! Why fragments go in their order: by the rules alone, with the network, or as checked in advance.

use serde::{Deserialize, Serialize};
use unshuffle_text::{
    Language,
    cues::{self, Cue},
    limits,
};

use super::{
    Explanation, ModelInput,
    attempt::{Attempt, Halt, Outcome},
};
use crate::{
    Files, Result,
    models::references::{Passage, Resolver},
};

/// What can be said of a text without a network.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct QuickCues {
    pub cues: Vec<Cue>,
    /// Whether [`Call::Cues`](super::Call::Cues) may find more.
    pub wants_the_network: bool,
    /// It is in a language for which there are no cues.
    pub is_foreign: bool,
    /// For a bundled text: its likeliest wrong orders that keep the opening, the likeliest first.
    pub rivals: Vec<Vec<usize>>,
}

impl<F: Files> Attempt<'_, F> {
    pub(super) fn quick_cues(
        &self,
        ModelInput {
            fragments,
            language,
            ..
        }: &ModelInput,
    ) -> Result<QuickCues> {
        limits::check_cards(fragments)?;
        if Language::recognise(fragments.iter().map(String::as_str)).is_none() {
            return Ok(QuickCues {
                is_foreign: true,
                ..QuickCues::default()
            });
        }
        let checked = self.engine.library.checked_cues(*language)?.of(fragments);
        Ok(checked.unwrap_or_else(|| QuickCues {
            cues: cues::find(fragments, *language, &[]),
            wants_the_network: cues::wants_references(fragments, *language),
            ..QuickCues::default()
        }))
    }

    /// Never from the checked cues, so that they count in no figure.
    pub(super) fn explain(
        &self,
        fragments: &[impl AsRef<str>],
        language: Option<Language>,
    ) -> Outcome<Explanation> {
        limits::check_cards(fragments)?;
        let language = Language::given_or_recognised(language, fragments)?;
        let mut references = Vec::new();
        if cues::wants_references(fragments, language)
            && let Some(resolver) = self.engine.library.resolver()?
        {
            let passage = resolver.passage(fragments, |fragment| fragment > 0);
            self.pause_for_the_resolver(&resolver, &passage)?;
            references = resolver.references(&passage)?;
        }
        Ok(Explanation {
            cues: cues::find(fragments, language, &references),
        })
    }

    /// Where the engine works in slices: reads one of the passage's windows, until all are read.
    pub(super) fn pause_for_the_resolver(
        &self,
        resolver: &Resolver,
        passage: &Passage,
    ) -> Outcome<()> {
        if self.engine.works_in_slices
            && let Some(share) = resolver.read_next(passage)?
        {
            return Err(Halt::Paused(share));
        }
        Ok(())
    }
}
