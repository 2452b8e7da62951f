//! How far the Deep Reader's verdicts count beside the Reader's tables.

use anyhow::Result;
use unshuffle_engine::{
    Library, ModelFile, Opening, Posterior, Relation, RelationProbabilities, Search, inverse,
    training::{
        Deep,
        deep::{Calibration, Observations},
    },
};
use unshuffle_text::Language;

use super::{Case, MOST_FRAGMENTS, best, case};
use crate::{
    corpus::{self, Corpus, Split},
    folder::ModelFolder,
    parallel, tasks,
};

const STEPS: [f32; 4] = [0.2, 0.1, 0.1, 0.05];
const FITTED: [fn(&mut Calibration) -> &mut f32; 8] = [
    |weights| &mut weights.precedence,
    |weights| &mut weights.adjacency,
    |weights| &mut weights.draft_precedence,
    |weights| &mut weights.draft_joins,
    |weights| &mut weights.draft_ends,
    |weights| &mut weights.neighbour_precedence,
    |weights| &mut weights.redundancy,
    |weights| &mut weights.caution,
];

pub fn run(
    corpus: &Corpus,
    language: Language,
    texts: usize,
    models: &ModelFolder,
    library: &Library<ModelFolder>,
) -> Result<()> {
    let put = |calibration| {
        models.put(
            ModelFile::DeepCalibration(language),
            &serde_json::to_vec(&calibration)?,
        )
    };
    // The model does not load without one, though its findings do not depend on it.
    put(Calibration::default())?;
    let deep = library.deep(language)?;

    let mut cases = Vec::new();
    for (task, count) in tasks::for_deep(language, texts) {
        let mut problems = tasks::sample(corpus, task, language, Split::Dev, count)?;
        problems.retain(|fragments| fragments.len() <= MOST_FRAGMENTS);
        cases.extend(parallel::map("Reading", &problems, |_, text| {
            case(text, |dealt| deep.observe(dealt, &mut |_| {}))
        })?);
    }

    let weights = honest(likeliest(&cases), &cases);
    let chosen = Calibration {
        pair_weights: pair_weights(corpus, language, texts, &deep)?,
        ..weights
    };
    eprintln!("{chosen:?}");
    put(chosen)
}

/// The weights under which the true orders are likeliest, found one at a time. That is far steadier than τ is.
fn likeliest(cases: &[Case<Observations>]) -> Calibration {
    let likelihood = |weights: Calibration| {
        let of_case = |Case { found, places }: &Case<_>| {
            Posterior::of(&weights.scores(found), &inverse(places))
                .order
                .max(1e-30)
                .ln()
                / places.len() as f32
        };
        cases.iter().map(of_case).sum()
    };
    let changes = STEPS
        .into_iter()
        .flat_map(|step| FITTED.map(|field| (step, field)));
    changes.fold(Calibration::default(), |weights, (step, field)| {
        let changed = |change: f32| {
            let mut candidate = weights;
            *field(&mut candidate) =
                ((*field(&mut candidate) + change).max(0.0) * 100.0).round() / 100.0;
            candidate
        };
        best([0.0, step, -step].map(changed), likelihood)
    })
}

/// Scales all weights alike, until the confidence in the best order is borne out.
fn honest(weights: Calibration, cases: &[Case<Observations>]) -> Calibration {
    let orders: Vec<_> = cases
        .iter()
        .map(|case| Search::Best.run(&weights.scores(&case.found)))
        .collect();
    best(
        (16..=25).map(|step| Calibration {
            sharpness: step as f32 / 20.0,
            ..weights
        }),
        |candidate| {
            cases
                .iter()
                .zip(&orders)
                .map(|(case, order)| case.honesty(&candidate.scores(&case.found), order))
                .sum()
        },
    )
}

fn pair_weights(
    corpus: &Corpus,
    language: Language,
    count: usize,
    deep: &Deep,
) -> Result<[f32; 2]> {
    let reports = corpus.load(corpus::news(language), Split::Dev, language)?;
    let openings = reports.iter().filter_map(Opening::of).take(count);
    let relations = [Relation::Before, Relation::After, Relation::Apart];
    let pairs: Vec<_> = openings
        .flat_map(|opening| relations.map(|truth| (opening.pair(truth), truth)))
        .collect();
    let opinions = parallel::map("Judging pairs", &pairs, |_, &((first, second), truth)| {
        deep.opinions(first, second)
            .map(|(draft, own)| (draft, own.unwrap_or(draft), truth))
    })?;
    let grid = ndarray::indices((15, 15))
        .into_iter()
        .map(|(draft, own)| [draft as f32 / 10.0, own as f32 / 10.0]);
    Ok(best(grid, |pair_weights| {
        let likelihood =
            |&(draft, own, truth): &(RelationProbabilities, RelationProbabilities, Relation)| {
                Calibration {
                    pair_weights,
                    ..Calibration::default()
                }
                .relations(draft, own)
                .probability(truth)
                .ln()
            };
        opinions.iter().map(likelihood).sum()
    }))
}
