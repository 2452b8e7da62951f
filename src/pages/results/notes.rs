//! Draft's notes, the explanations of references, and the answers to insertion questions.

use leptos::prelude::*;
use unshuffle_engine::Estimate;
use unshuffle_results::{Fault, NoteResult, Results};

use super::{
    bars::{self, Bar},
    figure,
};
use crate::words::{Named, t};

fn share(name: String, right: usize, samples: usize) -> Bar {
    Bar {
        name,
        ours: Estimate::of_successes(right, samples),
        samples,
        chance: 0.0,
        paper: None,
    }
}

fn name(note: &NoteResult) -> String {
    let fault = match note.fault {
        Fault::Digression => t!(check.digression),
        Fault::Repeat => t!(check.repeat),
        Fault::Dangling => t!(check.dangling),
        Fault::Swap => t!(results.swapped),
    };
    format!("{fault}, {}", note.language.label())
}

pub fn section(
    Results {
        notes,
        references,
        insertion,
        ..
    }: &Results,
) -> AnyView {
    let found = bars::chart(
        notes
            .iter()
            .map(|note| share(name(note), note.found, note.planted)),
    );
    let bothered = bars::chart(
        notes
            .iter()
            .map(|note| share(name(note), note.bothered, note.sound)),
    );
    let references = bars::chart([
        share(
            t!(results.named_rightly).into(),
            references.named_rightly,
            references.named,
        ),
        share(
            t!(results.explained).into(),
            references.explained,
            references.leaning,
        ),
    ]);
    let gaps = insertion.iter().map(|result| Bar {
        name: result.language.label().into(),
        ours: result.right,
        samples: result.paragraphs,
        chance: 0.25,
        paper: None,
    });
    view! {
        <h2>{t!(results.notes_and_explanations)}</h2>
        <div class="figures">
            {figure(t!(results.faults_found), t!(results.faults_found_note), found)}
            {figure(t!(results.false_alarms), t!(results.false_alarms_note), bothered)}
            {figure(t!(results.references), t!(results.references_note), references)}
            {figure(t!(results.insertion), t!(results.insertion_note), bars::chart(gaps))}
        </div>
    }
    .into_any()
}
