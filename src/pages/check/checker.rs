//! Has a draft read stretch by stretch, and keeps the reports, so that a move asks only about the stretch that it is in.

use leptos::prelude::*;
use unshuffle_engine::{
    ModelId,
    check::{self, Finding, Report},
    text::{Block, Outline},
};
use unshuffle_protocol::{Question, Status, Text};

use super::state::OpenDraft;
use crate::{
    components::{
        foreign::{LanguageGate, is_foreign},
        map::plain_survey,
    },
    services::job::Job,
};

/// Beside those of the present stretches, for Undo.
const OLD_REPORTS_KEPT: usize = 20;
const SENTENCES_SURVEYED: usize = 30;

#[derive(Clone, Copy)]
pub struct Checker {
    pub job: Job,
    /// Tells whether the models know enough of the words.
    pub survey: Job,
    pub gate: LanguageGate,
    /// Of all that is read so far, without what the author has refused.
    pub report: Memo<Report>,
    pub is_done: Memo<bool>,
}

struct Kept {
    stretch: Outline,
    report: Report,
    is_whole: bool,
}

impl Checker {
    pub fn new(OpenDraft { draft, outline, .. }: OpenDraft) -> Self {
        let gate = LanguageGate::new(move || {
            let texts: Vec<_> = outline.read().blocks.iter().map(Block::text).collect();
            is_foreign(texts.iter().map(String::as_str))
        });
        let stretches = Memo::new(move |_| {
            let outline = outline.read();
            check::stretches(&outline)
                .into_iter()
                .map(|blocks| (blocks.start, outline.part(blocks)))
                .collect::<Vec<_>>()
        });
        let survey = Job::new(true, move || {
            let Outline { language, blocks } = &draft.read().original.outline;
            let fragments = blocks
                .iter()
                .flat_map(|block| block.sentences.clone())
                .take(SENTENCES_SURVEYED)
                .collect();
            Some(plain_survey(Text {
                fragments,
                language: *language,
                domain: None,
            }))
        });
        let kept = RwSignal::new(Vec::<Kept>::new());
        let unread = Memo::new(move |_| {
            let is_read = |stretch: &Outline| {
                kept.read()
                    .iter()
                    .any(|read| read.is_whole && read.stretch == *stretch)
            };
            stretches
                .read()
                .iter()
                .map(|(_, stretch)| stretch)
                .find(|stretch| !is_read(stretch))
                .cloned()
        });
        let job = Job::unasked(ModelId::Deep, move || {
            unread
                .get()
                .filter(|_| gate.is_open())
                .map(Question::Inspect)
        });
        Effect::new(move |_| {
            let (answer, is_whole) = match job.status()? {
                Status::Partial(answer) => (answer, false),
                Status::Done(answer) => (answer, true),
                _ => return None,
            };
            let read = Kept {
                stretch: unread.get_untracked()?,
                report: answer.try_as_report()?,
                is_whole,
            };
            let (stretches, mut old) = (stretches.read_untracked(), 0);
            kept.update(|kept| {
                kept.retain(|other| {
                    let is_present = stretches
                        .iter()
                        .any(|(_, stretch)| *stretch == other.stretch);
                    old += usize::from(!is_present);
                    other.stretch != read.stretch && (is_present || old <= OLD_REPORTS_KEPT)
                });
                kept.insert(0, read);
            });
            Some(())
        });

        let report = Memo::new(move |_| {
            let (stretches, kept, mut whole) = (stretches.read(), kept.read(), Report::default());
            for (first_block, stretch) in stretches.iter() {
                if let Some(Kept { report, .. }) = kept.iter().find(|read| read.stretch == *stretch)
                {
                    whole.add(*first_block, report);
                    whole.progress += report.progress / stretches.len() as f32;
                }
            }
            let is_refused = |finding: &Finding| {
                draft
                    .read()
                    .refused
                    .contains(&outline.read().text_of(finding.piece))
            };
            whole.findings.retain(|finding| !is_refused(finding));
            whole
        });
        Self {
            job,
            survey,
            gate,
            report,
            is_done: Memo::new(move |_| unread.read().is_none()),
        }
    }
}
