//! The answer to "what, if anything, should I move?"

use leptos::prelude::*;
use unshuffle_engine::{Finding, Reason, Report, Slip};
use unshuffle_protocol::Status;
use unshuffle_text::{Outline, Piece};

use super::{checker::Checker, open_draft::OpenDraft, prose_view};
use crate::{
    components::{
        job_status::{JobFailure, JobStatus},
        messages::guessing,
    },
    words::{Named, chance, cue_sentence, percent, t},
};

const SUREST: usize = 3;

#[component]
pub fn Summary(open_draft: OpenDraft, checker: Checker) -> impl IntoView {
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
    let has_dismissed = move || !open_draft.draft.read().dismissed.is_empty();
    let verdict = move || match count() {
        0 if is_done.get() && report.read().catches.is_empty() => t!(check.cannot_judge).to_owned(),
        0 if is_done.get() && has_dismissed() => t!(check.nothing_further).to_owned(),
        0 if is_done.get() => t!(check.nothing_found).to_owned(),
        0 if job.is_wanted() && gate.is_open() && job.failure().is_none() => {
            t!(check.reading).to_owned()
        }
        0 => t!(check.not_read).to_owned(),
        count => t!(check.found, count),
    };
    let listed = move || findings.get().into_iter().zip(1_usize..).take(shown.get());
    let advice = move |(finding, number)| advice(open_draft, finding, number);
    view! {
        <section class="panel summary" aria-label=t!(check.findings)>
            <h3 role="status">{verdict}</h3>
            <Show when=move || !is_done.get() && gate.is_open()>{progress(checker)}</Show>
            <JobFailure jobs=vec![job] />
            {gate.notice(move || guessing(survey))}
            <For each=listed key=|(finding, number)| (*number, finding.repair) children=advice />
            <button
                class="link"
                hidden=move || count() <= shown.get()
                on:click=move |_| *shown.write() += 10
            >
                {move || t!(check.more_findings, count = count().saturating_sub(shown.get()))}
            </button>
            {move || {
                is_done
                    .get()
                    .then(|| limits(&report.read(), open_draft.outline.read().language.label()))
            }}
        </section>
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

/// How much Check usually catches, and what it does not look for.
fn limits(
    Report {
        catches, unsought, ..
    }: &Report,
    language: &str,
) -> AnyView {
    let kind = |slip: Slip| match slip {
        Slip::Misplaced => t!(check.misplaced_sentences),
        Slip::Stray => t!(check.stray_sentences),
        Slip::Paragraph => t!(check.misplaced_paragraphs),
    };
    let share = |&(slip, share): &(Slip, f32)| {
        t!(check.share_of, share = percent(share), kind = kind(slip))
    };
    let shares: Vec<_> = catches.iter().map(share).collect();
    let unsought: Vec<_> = unsought.iter().map(|&slip| kind(slip)).collect();
    view! {
        <p class="quiet">
            {(!shares.is_empty()).then(|| t!(check.catches, shares = shares.join(", ")))}
            {(!unsought.is_empty())
                .then(|| t!(check.not_sought, language, kinds = unsought.join("; ")))}
        </p>
    }
    .into_any()
}

fn advice(
    open_draft: OpenDraft,
    Finding {
        slip,
        repair,
        probability,
        reason,
    }: Finding,
    number: usize,
) -> AnyView {
    let outline = open_draft.outline.read_untracked();
    let piece = repair.piece();
    let text = StoredValue::new(outline.text_of(piece));
    // An accepted move is settled too, so that the piece is not sent on from its new place.
    let accept = move |_| _ = open_draft.propose(repair, Some(text.get_value()));
    let dismiss = move |_| open_draft.change(|draft| draft.dismissed.push(text.get_value()));
    let claim = match slip {
        Slip::Misplaced => t!(check.misplaced),
        Slip::Stray => t!(check.stray),
        Slip::Paragraph => t!(check.misplaced_paragraph),
    };
    let reason = reason.map(|reason| match reason {
        Reason::TooEarly {
            words,
            introduction,
        } => t!(check.too_early, words, introduction),
        Reason::Tie(cue) => t!(check.at_its_new_place, cue = cue_sentence(&cue)),
    });
    let after = in_context(
        t!(check.after),
        &outline.revised(&[repair]),
        repair.landing(),
    );
    let draft = open_draft.draft.read_untracked().number;
    view! {
        <div class="advice" role="group" aria-label=t!(check.finding, number)>
            <p class="claim">
                <span class="number">{number}</span>
                <b>{claim}</b>
                <small>{t!(check.likely, share = chance(probability))}</small>
            </p>
            {reason.map(|reason| view! { <p>{reason}</p> })}
            <div class="comparison" lang=outline.language.to_string()>
                {in_context(t!(check.now), &outline, piece)}
                {after}
            </div>
            <div class="toolbar tight">
                <button class="primary" on:click=accept>
                    {t!(check.accept)}
                </button>
                <button on:click=dismiss>{t!(check.dismiss)}</button>
                <button
                    class="link"
                    hidden=open_draft.all_drafts.as_cards
                    on:click=move |_| prose_view::reveal(draft, piece)
                >
                    {t!(check.show_in_the_text)}
                </button>
            </div>
        </div>
    }
    .into_any()
}

/// A piece between the end of the sentence before it and the start of the one after.
fn in_context(caption: &'static str, outline: &Outline, piece: Piece) -> AnyView {
    let [before, after] = outline.neighbours(piece);
    let (opens, closes) = match piece {
        Piece::Sentence(place) => (
            place.sentence == 0,
            place.sentence + 1 == outline.blocks[place.block].sentences.len(),
        ),
        Piece::Block(_) => (true, true),
    };
    let space = |is_break: bool| if is_break { "\n" } else { " " };
    view! {
        <figure>
            <figcaption>{caption}</figcaption>
            <p>
                {before.map(|before| shortened(before, 0, 12) + space(opens))}
                <mark>{shortened(&outline.text_of(piece), 20, 10)}</mark>
                {after.map(|after| space(closes).to_owned() + &shortened(after, 12, 0))}
            </p>
        </figure>
    }
    .into_any()
}

/// So many of its first words and its last.
fn shortened(text: &str, head: usize, tail: usize) -> String {
    const FEWEST_LEFT_OUT: usize = 4;
    let mut words: Vec<_> = text.split(' ').collect();
    if words.len() >= head + tail + FEWEST_LEFT_OUT {
        words.splice(head..words.len() - tail, ["…"]);
    }
    words.join(" ")
}
