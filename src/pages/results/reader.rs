//! The Reader beside the papers' best.

use leptos::prelude::*;
use unshuffle_engine::{
    Language, ModelId,
    results::{Bin, Reliability, Results, Task, TaskResult},
};

use super::{
    bars::{self, Bar},
    collection_name, figure,
    lines::{self, Axis, Series},
    published, second_paper,
};
use crate::words::{Named, decimal, t, tr};

pub fn section(Results { reader, .. }: &Results) -> impl IntoView + use<> {
    let chart = |bar: &dyn Fn(&TaskResult) -> Option<Bar>| bars::chart(reader.tasks.iter().filter_map(bar));
    view! {
        <h2>{tr("The Reader", "Der Reader")}</h2>
        <p class="lede">{findings(&reader.tasks)}</p>
        <div class="figures">
            {figure(tr("Articles in five parts", "Artikel in fünf Teilen"), tr("Accuracy, beside the best of Douglass and Tran’s models.", "Genauigkeit, neben dem besten Modell von Douglass und Tran."), chart(&five_parts))}
            {figure(tr("Articles in fragments of five sentences", "Artikel in Stücken von fünf Sätzen"), tr("Pairs in order, beside their logistic regression.", "Richtige Paare, neben ihrer logistischen Regression."), chart(&five_sentences))}
            {figure(tr("English sentences", "Englische Sätze"), tr("Kendall’s τ. The paper here is Logeswaran et al.", "Kendalls τ. Der Aufsatz ist hier Logeswaran et al."), chart(&|result| sentences(result, Language::English)))}
            <div class="stack">
                {figure(tr("German sentences", "Deutsche Sätze"), tr("Kendall’s τ.", "Kendalls τ."), chart(&|result| sentences(result, Language::German)))}
                {figure(tr("News pairs", "Satzpaare aus Nachrichten"), tr("Macro F1, beside Modaresi et al.’s LSTM.", "Makro-F1, neben dem LSTM von Modaresi et al."), second_paper::f1_chart(&reader.pairs))}
            </div>
            {reader.reliability.iter().map(reliability).collect_view()}
        </div>
    }
}

fn findings(tasks: &[TaskResult]) -> Option<String> {
    let compared: Vec<_> = tasks
        .iter()
        .filter_map(|result| five_parts(result).or_else(|| five_sentences(result)))
        .filter_map(|bar| Some(bar.ours.mean > bar.paper?))
        .collect();
    let tau = |task| {
        tasks
            .iter()
            .find(|result| (result.task, result.language) == (task, Language::English))
            .map(|result| decimal(result.summary.kendall_tau.mean, 2))
    };
    Some(t!(
        "It is ahead of the first paper’s best in {} of {} comparisons. It does well on texts with a shape of their own, such as abstracts (Kendall’s τ {}) and stories ({}). \
         It is weakest on a few sentences from the middle of a news report ({}), which often make sense in many orders.",
        "Er liegt in {} von {} Vergleichen vor dem besten Modell des ersten Aufsatzes. Stark ist er bei Texten mit eigener Form wie Abstracts (Kendalls τ {}) und Geschichten ({}). \
         Am schwächsten ist er bei ein paar Sätzen aus der Mitte einer Nachricht ({}), die oft in vielen Reihenfolgen Sinn ergeben.",
        compared.iter().filter(|&&ahead| ahead).count(),
        compared.len(),
        tau(Task::NipsAbstracts)?,
        tau(Task::Stories)?,
        tau(Task::NewsSentences)?,
    ))
}

fn five_parts(&TaskResult { language, task, summary, .. }: &TaskResult) -> Option<Bar> {
    let Task::FiveParts(domain) = task else { return None };
    let (name, paper) = (collection_name(language, domain).into(), published::best_accuracy(language, domain));
    Some(Bar { name, ours: summary.accuracy, samples: summary.documents, chance: summary.chance_accuracy, paper })
}

fn five_sentences(&TaskResult { language, task, summary, .. }: &TaskResult) -> Option<Bar> {
    let Task::FiveSentences(domain) = task else { return None };
    let paper = published::table_1(ModelId::Logistic, language, domain).map(|[_, (pairs, _)]| pairs);
    Some(Bar {
        name: collection_name(language, domain).into(),
        ours: summary.pairs_in_order,
        samples: summary.documents,
        chance: 0.5,
        paper,
    })
}

/// Only the tasks with single sentences have one.
pub fn task_name(task: Task) -> Option<&'static str> {
    Some(match task {
        Task::NipsAbstracts => tr("NIPS abstracts", "NIPS-Abstracts"),
        Task::AclAbstracts => tr("ACL abstracts", "ACL-Abstracts"),
        Task::Stories => tr("Stories", "Geschichten"),
        Task::NewsOpenings => tr("News, openings", "Nachrichten, Anfänge"),
        Task::WikipediaOpenings => tr("Wikipedia, openings", "Wikipedia, Anfänge"),
        Task::NewsSentences => tr("News, anywhere", "Nachrichten, beliebig"),
        Task::WikipediaSentences => tr("Wikipedia, anywhere", "Wikipedia, beliebig"),
        Task::ProseSentences => tr("Textbook prose", "Lehrbuchprosa"),
        Task::FiveParts(_) | Task::FiveSentences(_) => return None,
    })
}

fn sentences(result: &TaskResult, language: Language) -> Option<Bar> {
    let name = task_name(result.task)?;
    let paper = (result.task == Task::NipsAbstracts).then_some(published::NIPS_KENDALL_TAU);
    (result.language == language).then(|| Bar {
        name: name.into(),
        ours: result.summary.kendall_tau,
        samples: result.summary.documents,
        chance: 0.0,
        paper,
    })
}

fn reliability(Reliability { language, orders, joins }: &Reliability) -> AnyView {
    let series = |name, bins: &[Bin], baseline| Series {
        name,
        points: bins.iter().map(|bin| (bin.confidence, bin.right)).collect(),
        baseline,
        paper: None,
    };
    let both = [
        series(tr("Whole orders", "Ganze Reihenfolgen"), orders, vec![(0.0, 0.0), (1.0, 1.0)]),
        series(tr("Joins", "Übergänge"), joins, vec![]),
    ];
    let axis = Axis {
        name: tr("Confidence", "Sicherheit"),
        ticks: (0..=5).map(|fifth| f64::from(fifth) / 5.0).map(|share| (share, decimal(share, 1))).collect(),
    };
    let error = |bins: &[Bin]| {
        format!(
            "{} (n = {})",
            decimal(Bin::calibration_error(bins), 3),
            bins.iter().map(|bin| bin.claims).sum::<usize>()
        )
    };
    let note = t!(
        "How often it is right, by how sure it was. Expected calibration error: {} for orders, {} for joins.",
        "Wie oft er recht hat, je nachdem, wie sicher er war. Erwarteter Kalibrierungsfehler: {} bei Reihenfolgen, {} bei Übergängen.",
        error(orders),
        error(joins)
    );
    figure(
        &t!("Reliability, {}", "Verlässlichkeit, {}", language.label()),
        &note,
        lines::chart(axis, &both, tr("Perfectly calibrated", "Perfekt kalibriert")),
    )
}
