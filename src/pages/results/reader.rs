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

pub fn section(Results { reader, .. }: &Results) -> impl IntoView + use<> {
    let chart = |bar: &dyn Fn(&TaskResult) -> Option<Bar>| bars::chart(reader.tasks.iter().filter_map(bar)).into_any();
    view! {
        <h2>"The Reader"</h2>
        <p class="lede">{findings(&reader.tasks)}</p>
        <div class="figures">
            {figure("Articles in five parts", "Accuracy, beside the best of Douglass and Tran’s models.", chart(&five_parts))}
            {figure("Articles in fragments of five sentences", "Pairs in order, beside their logistic regression.", chart(&five_sentences))}
            {figure("English sentences", "Kendall’s τ. The paper here is Logeswaran et al.", chart(&|result| sentences(result, Language::English)))}
            <div class="stack">
                {figure("German sentences", "Kendall’s τ.", chart(&|result| sentences(result, Language::German)))}
                {figure("News pairs", "Macro F1, beside Modaresi et al.’s LSTM.", second_paper::f1_chart(&reader.pairs))}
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
            .map(|result| result.summary.kendall_tau.mean)
    };
    Some(format!(
        "It is ahead of the first paper’s best in {} of {} comparisons. It does well on texts with a shape of their own, such as abstracts (Kendall’s τ {:.2}) and stories ({:.2}). \
         It is weakest on a few sentences from the middle of a news report ({:.2}), which often make sense in many orders.",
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

fn sentences(result: &TaskResult, language: Language) -> Option<Bar> {
    let name = match result.task {
        Task::NipsAbstracts => "NIPS abstracts",
        Task::AclAbstracts => "ACL abstracts",
        Task::Stories => "Stories",
        Task::NewsOpenings => "News, openings",
        Task::WikipediaOpenings => "Wikipedia, openings",
        Task::NewsSentences => "News, anywhere",
        Task::WikipediaSentences => "Wikipedia, anywhere",
        Task::ProseSentences => "Textbook prose",
        Task::FiveParts(_) | Task::FiveSentences(_) => return None,
    };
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
    let both = [series("Whole orders", orders, vec![(0.0, 0.0), (1.0, 1.0)]), series("Joins", joins, vec![])];
    let axis = Axis {
        name: "Confidence",
        ticks: (0..=5).map(|fifth| f64::from(fifth) / 5.0).map(|share| (share, format!("{share:.1}"))).collect(),
    };
    let error = |bins: &[Bin]| {
        format!("{:.3} (n = {})", Bin::calibration_error(bins), bins.iter().map(|bin| bin.claims).sum::<usize>())
    };
    let note = format!(
        "How often it is right, by how sure it was. Expected calibration error: {} for orders, {} for joins.",
        error(orders),
        error(joins)
    );
    figure(&format!("Reliability, {}", language.name()), &note, lines::chart(axis, &both, "Perfectly calibrated"))
}
