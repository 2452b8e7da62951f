//! What the models saw in the draft, with the evidence. It never says that a text is fine.

use leptos::prelude::*;
use unshuffle_engine::{Note, NoteKind, Report, Slip};
use unshuffle_protocol::Status;
use unshuffle_text::{Outline, Piece, Revision};

use super::{
    checker::Checker,
    moves::{advice, shortened},
    open_draft::OpenDraft,
    prose_view::reveal_button,
};
use crate::{
    components::{
        job_status::{JobFailure, JobStatus},
        messages::guessing,
    },
    words::{percent, t},
};

/// So many moves are shown at first.
const SUREST: usize = 3;

#[component]
pub fn Notes(open_draft: OpenDraft, checker: Checker) -> impl IntoView {
    let Checker {
        job,
        survey,
        gate,
        report,
        is_done,
        ..
    } = checker;
    let findings = Memo::new(move |_| report.read().findings.clone());
    let count = move || findings.read().len();
    let shown = RwSignal::new(SUREST);
    let listed = move || findings.get().into_iter().zip(1_usize..).take(shown.get());
    let advice = move |(finding, number)| advice(open_draft, finding, number);
    let of_kind = move |are_joins: bool| {
        let notes = Memo::new(move |_| {
            let (outline, draft) = (open_draft.outline.read(), open_draft.draft.read());
            let is_wanted = |note: &&Note| {
                (note.kind() == NoteKind::LooseJoin) == are_joins
                    && !draft.dismissed.contains(&key(note, &outline))
            };
            report
                .read()
                .notes()
                .filter(is_wanted)
                .map(|note| (key(note, &outline), note.clone()))
                .collect::<Vec<_>>()
        });
        move || {
            let notes = notes.get();
            let heading =
                (are_joins && !notes.is_empty()).then(|| view! { <h4>{t!(check.loosest)}</h4> });
            (
                heading,
                notes
                    .into_iter()
                    .map(|(key, note)| untrack(|| noted(open_draft, key, &note)))
                    .collect_view(),
            )
        }
    };
    view! {
        <section class="panel summary" aria-label=t!(check.notes)>
            <h3>{t!(check.notes)}</h3>
            <Show when=move || !is_done.get() && gate.is_open()>{progress(checker)}</Show>
            <JobFailure jobs=vec![job] />
            {gate.notice(move || guessing(survey))}
            <For each=listed key=|(finding, number)| (*number, finding.repair) children=advice />
            <button class="link" hidden=move || count() <= shown.get() on:click=move |_| *shown.write() += 10>
                {move || t!(check.more_findings, count = count().saturating_sub(shown.get()))}
            </button>
            {of_kind(false)}
            {of_kind(true)}
            <p class="quiet" role="status">{move || is_done.get().then(|| sought(&report.read()))}</p>
        </section>
    }
}

/// What tells a note from others, wherever its words stand.
fn key(note: &Note, outline: &Outline) -> String {
    format!("{:?} {}", note.kind(), outline.text_of(note.piece()))
}

/// A note in a few words.
pub fn title(kind: NoteKind) -> &'static str {
    match kind {
        NoteKind::Digression => t!(check.digression),
        NoteKind::Repeat => t!(check.repeat),
        NoteKind::Dangling => t!(check.dangling),
        NoteKind::LooseJoin => t!(check.loose_join),
    }
}

fn noted(open_draft: OpenDraft, key: String, note: &Note) -> AnyView {
    let outline = open_draft.outline.read();
    let claim = match note {
        Note::Digression { .. } => Some(t!(check.digression_seen).to_owned()),
        Note::Repeat { .. } => Some(t!(check.repeat_seen).to_owned()),
        Note::Dangling { words, .. } => Some(t!(check.dangling_seen, words)),
        Note::LooseJoin {
            is_better_swapped, ..
        } => is_better_swapped.then(|| t!(check.better_swapped).to_owned()),
    };
    let swap = match *note {
        Note::LooseJoin {
            sentence,
            earlier,
            is_better_swapped: true,
        } => {
            let swap = move |_| {
                _ = open_draft.propose(
                    Revision::Sentence {
                        from: sentence,
                        to: earlier,
                    },
                    None,
                )
            };
            Some(view! { <button on:click=swap>{t!(check.swap)}</button> })
        }
        _ => None,
    };
    let pieces = note
        .earlier()
        .map(Piece::Sentence)
        .into_iter()
        .chain([note.piece()]);
    let quotes = pieces.map(
        |piece| view! { <blockquote>{shortened(&outline.text_of(piece), 40, 10)}</blockquote> },
    );
    // The loosest joins are always shown.
    let dismiss = (note.kind() != NoteKind::LooseJoin).then(|| {
        let dismiss = move |_| open_draft.change(|draft| draft.dismissed.push(key.clone()));
        view! { <button class="link" on:click=dismiss>{t!(check.dismiss)}</button> }
    });
    view! {
        <div class="advice" role="group" aria-label=title(note.kind())>
            {claim.map(|claim| view! { <p class="claim"><b>{claim}</b></p> })}
            <div class="comparison" lang=outline.language.to_string()>{quotes.collect_view()}</div>
            <div class="toolbar tight">{swap} {reveal_button(open_draft, note.piece())} {dismiss}</div>
        </div>
    }
    .into_any()
}

/// What was looked for, and that much of it is missed.
fn sought(Report { noted, catches, .. }: &Report) -> String {
    let note = |kind: &NoteKind| match kind {
        NoteKind::Digression => t!(check.digressions),
        NoteKind::Repeat => t!(check.repeats),
        NoteKind::Dangling => t!(check.danglings),
        NoteKind::LooseJoin => t!(check.loose_joins),
    };
    let slip = |(slip, _): &(Slip, f32)| match slip {
        Slip::Paragraph => t!(check.misplaced_paragraphs),
        Slip::Misplaced | Slip::Stray => t!(check.misplaced_sentences),
    };
    let kinds: Vec<_> = noted
        .iter()
        .map(note)
        .chain(catches.iter().map(slip))
        .collect();
    match kinds.is_empty() {
        true => t!(check.nothing_sought).to_owned(),
        false => t!(check.sought, kinds = kinds.join(", ")),
    }
}

fn progress(
    Checker {
        job,
        progress: done,
        ..
    }: Checker,
) -> AnyView {
    let is_fetching = Memo::new(move |_| {
        matches!(
            job.status(),
            Some(Status::Downloading { .. } | Status::Failed(_))
        )
    });
    (move || match (job.is_wanted(), is_fetching.get()) {
        (true, true) => view! { <JobStatus job name="Deep Reader" /> }.into_any(),
        (true, false) => view! {
            <p class="job">
                <progress aria-label="Deep Reader" value=done />
                {move || percent(done.get())}
                <button class="link" on:click=move |_| job.cancel()>
                    {t!(common.cancel)}
                </button>
            </p>
        }
        .into_any(),
        (false, _) => view! {
            <button class="link" on:click=move |_| job.start()>
                {move || {
                    if done.get() > 0.0 { t!(check.read_on) } else { t!(check.load_the_model) }
                }}
            </button>
        }
        .into_any(),
    })
    .into_any()
}
