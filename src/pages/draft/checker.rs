//! Has a draft checked, and follows the findings as they come.

use leptos::prelude::*;
use unshuffle_engine::{Answer, Call, Finding, ModelId, ModelInput, Report};
use unshuffle_protocol::{Delivery, Question, Status};
use unshuffle_text::{Block, Outline};

use super::open_draft::OpenDraft;
use crate::{
    components::{
        foreign::{LanguageGate, is_foreign},
        map::plain_survey,
    },
    services::job::Job,
};

const SENTENCES_SURVEYED: usize = 30;

/// The engine's report on a draft, as far as it has got.
#[derive(Clone, Copy)]
pub struct Checker {
    pub job: Job,
    /// Tells whether the models know enough of the words.
    pub survey: Job,
    pub gate: LanguageGate,
    /// Of all that is read so far, without what the author has dismissed.
    pub report: Memo<Report>,
    /// From 0 to 1.
    pub progress: Memo<f32>,
    pub is_done: Memo<bool>,
}

/// The engine's last word on one state of the draft. It stays when the check is stopped.
#[derive(Clone, Default, PartialEq)]
struct Heard {
    outline: Outline,
    report: Report,
    progress: f32,
}

impl Checker {
    pub fn new(OpenDraft { draft, outline, .. }: OpenDraft) -> Self {
        let gate = LanguageGate::new(move || {
            let texts: Vec<_> = outline.read().blocks.iter().map(Block::text).collect();
            is_foreign(texts.iter().map(String::as_str))
        });
        let survey = Job::new(true, move || {
            let Outline { language, blocks } = &draft.read().original.outline;
            let sentences = blocks.iter().flat_map(|block| &block.sentences);
            Some(plain_survey(ModelInput {
                fragments: sentences.take(SENTENCES_SURVEYED).cloned().collect(),
                language: *language,
                domain: None,
            }))
        });
        let job = Job::unasked(ModelId::Deep, move || {
            let call = Call::CheckDraft(outline.get());
            gate.is_open()
                .then_some(Question::Engine(call, Delivery::AsTheyCome))
        });

        let heard = Memo::new(move |last: Option<&Heard>| {
            let outline = outline.get();
            let news = match job.status() {
                Some(Status::Partial(answer, progress)) => {
                    answer.try_as_report().zip(Some(progress))
                }
                _ => job.answer(Answer::try_as_report).zip(Some(1.0)),
            };
            match (news, last) {
                (Some((report, progress)), _) => Heard {
                    outline,
                    report,
                    progress,
                },
                (None, Some(last)) if last.outline == outline => last.clone(),
                (None, _) => Heard {
                    outline,
                    ..Heard::default()
                },
            }
        });
        let report = Memo::new(move |_| {
            let Heard {
                outline, report, ..
            } = &*heard.read();
            let is_dismissed = |finding: &Finding| {
                draft
                    .read()
                    .dismissed
                    .contains(&outline.text_of(finding.piece()))
            };
            let mut report = report.clone();
            report.findings.retain(|finding| !is_dismissed(finding));
            report
        });
        Self {
            job,
            survey,
            gate,
            report,
            progress: Memo::new(move |_| heard.read().progress),
            is_done: Memo::new(move |_| job.is_done()),
        }
    }
}
