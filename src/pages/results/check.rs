//! The moves that Draft proposes, and the cutting into sentences.

use leptos::prelude::*;
use unshuffle_engine::{Estimate, Slip};
use unshuffle_results::{EssayResult, ParagraphResult, Results};

use super::{
    bars::{self, Bar},
    figure,
    reader::task_name,
};
use crate::{
    components::table::{row, table},
    words::{Named, decimal, t},
};

fn essays(result: &EssayResult) -> AnyView {
    let bar = |name: &str, ours, samples| Bar {
        name: name.into(),
        ours,
        samples,
        chance: 0.0,
        paper: None,
    };
    let caught = result.slips.iter().map(|own| {
        let name = match own.slip {
            Slip::Misplaced => t!(results.misplaced_found),
            Slip::Stray => t!(results.stray_found),
            Slip::Paragraph => t!(results.paragraph_found),
        };
        bar(name, own.repaired, own.trials)
    });
    let untouched = [
        bar(
            t!(results.essays_bothered),
            result.essays_bothered,
            result.essays,
        ),
        bar(
            t!(results.articles_bothered),
            result.articles_bothered,
            result.articles,
        ),
    ];
    let chart = bars::chart(caught.chain(untouched));
    figure(
        &t!(results.essays, language = result.language.label()),
        t!(results.essays_note),
        chart,
    )
}

pub fn section(
    Results {
        check,
        cutting,
        reader,
        ..
    }: &Results,
) -> AnyView {
    let chart = |measure: fn(&ParagraphResult) -> Estimate, chance| {
        bars::chart(check.paragraphs.iter().filter_map(|result| {
            let name = format!("{}, {}", task_name(result.task)?, result.language.label());
            Some(Bar {
                name,
                ours: measure(result),
                samples: result.paragraphs,
                chance,
                paper: None,
            })
        }))
    };
    let texts = bars::chart(reader.shuffles.iter().filter_map(|result| {
        let name = format!("{}, {}", task_name(result.task)?, result.language.label());
        Some(Bar {
            name,
            ours: result.beaten,
            samples: result.texts,
            chance: 0.5,
            paper: None,
        })
    }));
    let f1 = |(f1, boundaries): (f64, usize)| format!("{} (n = {boundaries})", decimal(f1, 3));
    let boundaries = cutting.iter().map(|result| {
        row![
            result.language.label(),
            f1(result.well_punctuated),
            f1(result.all)
        ]
    });
    let head = row![
        t!(common.language),
        t!(results.well_punctuated),
        t!(results.all_texts)
    ];
    let cutting_title = t!(results.sentence_boundaries);
    view! {
        <h2>{t!(results.checking_and_cutting)}</h2>
        <div class="figures">
            {figure(t!(results.text_against_shuffle), t!(results.text_against_shuffle_note), texts)}
            <div class="stack">
                {figure(
                    t!(results.paragraph_against_shuffle),
                    t!(results.paragraph_against_shuffle_note),
                    chart(|result| result.beats_shuffle, 0.5),
                )}
                {figure(
                    t!(results.needless_suggestions),
                    t!(results.needless_suggestions_note),
                    chart(|result| result.bothered, 0.0),
                )}
            </div>
            {check.essays.iter().map(essays).collect_view()}
            {figure(
                t!(results.put_back),
                t!(results.put_back_note),
                chart(|result| result.restored, 0.0),
            )}
            {figure(
                cutting_title,
                t!(results.sentence_boundaries_note),
                table(cutting_title, [head].into_iter().chain(boundaries).collect()),
            )}
        </div>
    }
    .into_any()
}
