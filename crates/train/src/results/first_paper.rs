//! Douglass and Tran's table and figures.

use anyhow::{Context, Result};
use strum::VariantArray;
use unshuffle_engine::{
    Estimate, LONGEST_EXACT, Model, ModelId, PAPER_BEAM_WIDTH, Pooling, Progress, Scores, Search,
    Solution, Summary,
    training::{KMeans, Logistic, Neighbors, Parts},
};
use unshuffle_results::{BeamStep, FirstPaper, SettingResult, TableRow};
use unshuffle_text::{Cut, Document, Domain, Language};

use super::{Testbed, measure};
use crate::{
    corpus::{self, Split},
    excerpt::{Excerpt, problems},
    fit, parallel,
};

/// Scores on training articles come from this many of them.
const TRAIN_SAMPLE: usize = 300;
/// The seed of the shipped models, so that the sample is of articles that they did learn from.
const SEED: u64 = 1;
const PAPER_SEARCH: Search = Search::Beam(PAPER_BEAM_WIDTH);
const FIVE_PARTS: Excerpt = Excerpt::Article(Cut::FIVE_PARTS);
const FIVE_SENTENCES: Excerpt = Excerpt::Article(Cut::FIVE_SENTENCES);

struct Articles {
    train: Vec<Document>,
    test: Vec<Document>,
}

impl Articles {
    fn load(testbed: &Testbed, language: Language, domain: Domain) -> Result<Self> {
        let train = testbed.corpus.documents(
            &[corpus::articles(language, domain)],
            Split::Train,
            language,
        );
        Ok(Self {
            train: fit::articles(&train, SEED)?,
            test: testbed.test_articles(language, domain)?,
        })
    }

    fn train_sample(&self) -> &[Document] {
        &self.train[..TRAIN_SAMPLE.min(self.train.len())]
    }
}

/// Measures all that the first paper reports, for `results.json`.
pub fn measure_all(testbed: &Testbed) -> Result<FirstPaper> {
    let mut table = Vec::new();
    for &language in Language::VARIANTS {
        for &domain in language.domains() {
            table.extend(table_rows(testbed, language, domain)?);
        }
    }
    let mixture = Articles::load(testbed, Language::English, Domain::Mixture)?;
    let map = testbed
        .engine
        .library()
        .map(Language::English, Domain::People)?;
    Ok(FirstPaper {
        table,
        over_k: over_k(testbed, &mixture)?,
        over_neighbours_train: over_neighbours(testbed, mixture.train_sample())?,
        over_neighbours_test: over_neighbours(testbed, &mixture.test)?,
        over_m: over_m(testbed, &mixture)?,
        pca: [Pooling::Sums, Pooling::Means]
            .map(|pooling| map.chart(&[""; 0], pooling))
            .into(),
        over_beam_width: over_beam_width(testbed, &mixture.test)?,
    })
}

fn table_rows(testbed: &Testbed, language: Language, domain: Domain) -> Result<Vec<TableRow>> {
    use ModelId::{Bayes, Clusters, Cosine, Kmeans, Logistic, Neighbors};
    let articles = Articles::load(testbed, language, domain)?;
    let whole_fives = |article: &Document| {
        let sentences = article.paragraphs.concat();
        Document {
            paragraphs: vec![sentences[..sentences.len() / 5 * 5].to_vec()],
            ..article.clone()
        }
    };
    let without_remainder: Vec<_> = articles.test.iter().map(whole_fives).collect();
    let row = |id| {
        let model = testbed.engine.library().model(id, language, domain)?;
        let chains = matches!(id, Logistic | Cosine);
        let (excerpt, search) = if chains {
            (FIVE_SENTENCES, PAPER_SEARCH)
        } else {
            (FIVE_PARTS, Search::Best)
        };
        let on = |documents| measure(&*model, &problems(documents, &excerpt), search);
        let test_without_remainder = chains.then(|| on(&without_remainder)).transpose()?;
        Ok(TableRow {
            model: id,
            language,
            domain,
            train: on(articles.train_sample())?,
            test: on(&articles.test)?,
            test_without_remainder,
        })
    };
    [Kmeans, Bayes, Neighbors, Clusters, Logistic, Cosine]
        .into_iter()
        .map(row)
        .collect()
}

fn over_k(testbed: &Testbed, articles: &Articles) -> Result<Vec<SettingResult>> {
    let step = |k| {
        let parts = Parts::new(
            &articles.train,
            k,
            testbed.engine.library().vectors(Language::English)?,
        )
        .context("the articles are too short")?;
        let problems = problems(&articles.test, &Excerpt::Article(Cut::parts(k)));
        Ok(SettingResult {
            setting: k,
            summary: measure(&KMeans::fit(&parts), &problems, Search::Best)?,
        })
    };
    (2..=10).map(step).collect()
}

/// Nearest neighbours with each fragment's neighbours looked up once, for all their numbers.
struct Remembered<'a> {
    model: Neighbors,
    places: &'a rustc_hash::FxHashMap<String, Vec<usize>>,
}

impl Model for Remembered<'_> {
    fn score(&self, fragments: &[&str], _: Progress) -> unshuffle_engine::Result<Scores> {
        let places = |fragment: &&str| {
            self.places
                .get(*fragment)
                .cloned()
                .map_or_else(|| self.model.places_near(fragment), Ok)
        };
        Ok(self.model.vote(
            &fragments
                .iter()
                .map(places)
                .collect::<Result<Vec<_>, _>>()?,
        ))
    }
}

fn over_neighbours(testbed: &Testbed, articles: &[Document]) -> Result<Vec<SettingResult>> {
    const COUNTS: [usize; 8] = [1, 3, 5, 10, 15, 20, 30, 50];
    let model = testbed
        .engine
        .library()
        .neighbors(Language::English, Domain::Mixture)?;
    let problems = problems(articles, &FIVE_PARTS);
    let widest = model.with_count(COUNTS[COUNTS.len() - 1]);
    let found = parallel::map("Finding neighbours", &problems.concat(), |_, fragment| {
        widest
            .places_near(fragment)
            .map(|places| (unshuffle_text::plain(fragment).into_owned(), places))
    })?;
    let places = &found.into_iter().collect();
    let step = |count| {
        Ok(SettingResult {
            setting: count,
            summary: measure(
                &Remembered {
                    model: model.with_count(count),
                    places,
                },
                &problems,
                Search::Best,
            )?,
        })
    };
    COUNTS.into_iter().map(step).collect()
}

fn over_m(testbed: &Testbed, articles: &Articles) -> Result<Vec<SettingResult>> {
    let step = |m| {
        let vectors = testbed.engine.library().vectors(Language::English)?;
        let bayes = testbed
            .engine
            .library()
            .bayes(Language::English, Domain::Mixture)?;
        let model = Logistic::fit(&articles.train, Cut::sentences(m), vectors, bayes);
        Ok(SettingResult {
            setting: m,
            summary: measure(
                &model,
                &problems(&articles.test, &Excerpt::Article(Cut::sentences(m))),
                PAPER_SEARCH,
            )?,
        })
    };
    [1, 2, 3, 4, 5, 7, 9].into_iter().map(step).collect()
}

/// On the articles that are long enough for search to matter, and short enough for it to be exact.
fn over_beam_width(testbed: &Testbed, articles: &[Document]) -> Result<Vec<BeamStep>> {
    let model =
        testbed
            .engine
            .library()
            .model(ModelId::Logistic, Language::English, Domain::Mixture)?;
    let mut problems = problems(articles, &FIVE_SENTENCES);
    problems.retain(|fragments| (6..=LONGEST_EXACT).contains(&fragments.len()));
    let exact = parallel::map("Searching", &problems, |_, fragments| {
        Solution::find(&*model, fragments, Search::Best)
    })?;
    let step = |width: usize| {
        let search = width.try_into().map_or(Search::Best, Search::Beam);
        let finds_best = |Solution { order, scores }: &&Solution| {
            scores.total(&search.run(scores)) > scores.total(order) - 1e-3
        };
        let summary: Summary = measure(&*model, &problems, search)?;
        Ok(BeamStep {
            width: (width > 0).then_some(width),
            summary,
            finds_best: Estimate::of_successes(
                exact.iter().filter(finds_best).count(),
                exact.len(),
            ),
        })
    };
    [1, 2, 5, 10, 20, 50, 100, 0]
        .into_iter()
        .map(step)
        .collect()
}
