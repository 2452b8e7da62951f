//! A draft beside the one before it: what was moved, added and removed, and which notes have gone or come.

use leptos::prelude::*;
use unshuffle_engine::NoteKind;
use unshuffle_text::changes::Changes;

use super::{checker::Checker, moves::shortened, notes, open_draft::OpenDraft};
use crate::{components::disclosure::Disclosure, words::t};

/// A note or a proposed move, as it is known again in another draft.
#[derive(Clone, PartialEq)]
pub struct Remark {
    /// `None` for a move.
    kind: Option<NoteKind>,
    text: String,
}

/// Nothing for the first draft.
pub fn with_the_one_before(open_draft: OpenDraft, checker: Checker) -> AnyView {
    publish_remarks(open_draft, checker);
    let OpenDraft {
        all_drafts,
        outline,
        ..
    } = open_draft;
    let number = open_draft.draft.read_untracked().number;
    let before = Memo::new(move |_| {
        let saved = all_drafts.history.present.read();
        let before = saved
            .drafts
            .iter()
            .take_while(|draft| draft.number != number)
            .last()?;
        Some((
            before.number,
            before.original.outline.revised(&before.revisions),
        ))
    });
    let view = move || {
        let (earlier, old) = before.get()?;
        let Changes {
            moved,
            added,
            removed,
        } = Changes::between(&old, &outline.read());
        let mut lists = vec![
            (t!(check.moved, count = moved.len()), moved),
            (t!(check.added, count = added.len()), added),
            (t!(check.removed, count = removed.len()), removed),
        ];
        let all = all_drafts.notes.read();
        let of = |number| {
            all.iter()
                .find(|(own, _)| *own == number)
                .map(|(_, remarks)| remarks)
        };
        if let Some((old, new)) = of(earlier).zip(of(number)) {
            let (gone, come) = (lacking(old, new), lacking(new, old));
            lists.extend([
                (t!(check.notes_gone, count = gone.len()), gone),
                (t!(check.notes_new, count = come.len()), come),
            ]);
        }
        lists.retain(|(_, texts)| !texts.is_empty());
        let title = t!(check.changes, number = earlier);
        Some(view! {
            <section class="panel changes" aria-label=title.clone()>
                <h3>{title.clone()}</h3>
                {lists.is_empty().then(|| view! { <p class="quiet">{t!(check.same_sentences)}</p> })}
                {lists.into_iter().map(list).collect_view()}
            </section>
        })
    };
    view.into_any()
}

fn list((summary, texts): (String, Vec<String>)) -> AnyView {
    let items = move || {
        texts
            .iter()
            .map(|text| view! { <li>{text.clone()}</li> })
            .collect_view()
    };
    view! { <Disclosure summary><ul>{items()}</ul></Disclosure> }.into_any()
}

/// In words, those that the others lack.
fn lacking(remarks: &[Remark], others: &[Remark]) -> Vec<String> {
    let in_words = |Remark { kind, text }: &Remark| {
        format!(
            "{}: {}",
            kind.map_or(t!(check.a_move), notes::title),
            shortened(text, 16, 0)
        )
    };
    remarks
        .iter()
        .filter(|remark| !others.contains(remark))
        .map(in_words)
        .collect()
}

/// Every draft has its loosest joins, so they are no part of a comparison.
fn publish_remarks(
    OpenDraft {
        all_drafts,
        outline,
        draft,
        ..
    }: OpenDraft,
    Checker {
        report, is_done, ..
    }: Checker,
) {
    let number = draft.read_untracked().number;
    let withdraw = move || {
        _ = all_drafts
            .notes
            .try_update(|all| all.retain(|(other, _)| *other != number))
    };
    Effect::new(move || {
        withdraw();
        if is_done.get() {
            let (report, outline) = (report.read(), outline.read());
            let noted = report
                .notes()
                .filter(|note| note.kind() != NoteKind::LooseJoin)
                .map(|note| (Some(note.kind()), note.piece()));
            let all = noted.chain(
                report
                    .findings
                    .iter()
                    .map(|finding| (None, finding.piece())),
            );
            let remarks = all.map(|(kind, piece)| Remark {
                kind,
                text: outline.text_of(piece),
            });
            all_drafts.notes.write().push((number, remarks.collect()));
        }
    });
    on_cleanup(withdraw);
}
