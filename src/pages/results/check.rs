//! The Check page's advice, and the cutting into sentences.

use leptos::prelude::*;
use unshuffle_engine::{
    evaluation::Estimate,
    results::{CheckResult, Collection, Results},
};

use super::{
    bars::{self, Bar},
    figure,
    reader::task_name,
};
use crate::{
    components::table::{row, table},
    words::{Named, decimal, tr},
};

pub fn section(Results { check, cutting, reader, .. }: &Results) -> AnyView {
    let chart = |measure: fn(&CheckResult) -> Estimate, chance| {
        bars::chart(check.iter().map(|result| {
            let collection = match result.collection {
                Collection::Prose => tr("Textbook prose", "Lehrbuchprosa"),
                Collection::Wikipedia => "Wikipedia",
                Collection::News => tr("News", "Nachrichten"),
            };
            Bar {
                name: format!("{collection}, {}", result.language.label()),
                ours: measure(result),
                samples: result.paragraphs,
                chance,
                paper: None,
            }
        }))
    };
    let texts = bars::chart(reader.shuffles.iter().filter_map(|result| {
        let name = format!("{}, {}", task_name(result.task)?, result.language.label());
        Some(Bar { name, ours: result.beaten, samples: result.texts, chance: 0.5, paper: None })
    }));
    let f1 = |(f1, boundaries): (f64, usize)| format!("{} (n = {boundaries})", decimal(f1, 3));
    let boundaries =
        cutting.iter().map(|result| row![result.language.label(), f1(result.well_punctuated), f1(result.all)]);
    let head =
        row![tr("Language", "Sprache"), tr("Well punctuated", "Saubere Satzzeichen"), tr("All texts", "Alle Texte")];
    let cutting_title = tr("Sentence boundaries", "Satzgrenzen");
    view! {
        <h2>{tr("Checking and cutting", "Prüfen und Schneiden")}</h2>
        <div class="figures">
            {figure(tr("A text against its shuffle", "Ein Text gegen seine Mischung"), tr("How often the author’s order gets the higher coherence.", "Wie oft das Original die höhere Kohärenz bekommt."), texts)}
            <div class="stack">
                {figure(tr("A paragraph against its shuffle", "Ein Absatz gegen seine Mischung"), tr("The same for single paragraphs of 4 to 10 sentences.", "Dasselbe für einzelne Absätze aus 4 bis 10 Sätzen."), chart(|result| result.beats_shuffle, 0.5))}
                {figure(tr("Needless suggestions", "Unnötige Vorschläge"), tr("How often an untouched paragraph gets one. Lower is better.", "Wie oft ein unveränderter Absatz einen bekommt. Weniger ist besser."), chart(|result| result.nagged, 0.0))}
            </div>
            {figure(tr("A sentence put back", "Ein Satz kehrt zurück"), tr("With one sentence moved at random: how often the suggestion restores the original.", "Mit einem zufällig verschobenen Satz: wie oft der Vorschlag das Original herstellt."), chart(|result| result.restored, 0.0))}
            {figure(cutting_title, tr("F1 against the boundaries in Universal Dependencies treebanks.", "F1 gegen die Satzgrenzen in Baumbanken von Universal Dependencies."), table(cutting_title, [head].into_iter().chain(boundaries).collect()))}
        </div>
    }
    .into_any()
}
