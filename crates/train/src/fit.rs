//! Fits the papers' models that need no PyTorch.

use std::sync::Arc;

use anyhow::{Context, Result};
use fastrand::Rng;
use unshuffle_engine::{
    ModelFile, ModelId, Named,
    training::{Bayes, CLOUD_ARTICLES, Clusters, KMeans, Logistic, Map, Neighbors, Parts, Svm},
};
use unshuffle_text::{Cut, Document, Domain, Language};

use crate::{
    documents::Documents, excerpt::SHORTEST_ARTICLE, folder::ModelFolder, names, progress,
};

/// Douglass and Tran's k.
pub const PLACES: usize = 5;
/// As many articles as they sample. It also bounds memory, whatever the size of a dump.
const MOST_ARTICLES: usize = 10_000;
const MOST_REPORTS: usize = 20_000;
const ARTICLES_TO_GUESS_FROM: usize = 2000;

/// An even random sample of the documents with at least so many sentences, in random order.
fn sample(documents: &Documents, shortest: usize, size: usize, seed: u64) -> Result<Vec<Document>> {
    let mut rng = Rng::with_seed(seed);
    let mut kept = Vec::new();
    let mut seen = 0;
    documents.for_each("Sampling", |document| {
        if document.sentences().len() >= shortest {
            seen += 1;
            match rng.usize(..seen) {
                _ if kept.len() < size => kept.push(document),
                slot if slot < size => kept[slot] = document,
                _ => {}
            }
        }
    })?;
    anyhow::ensure!(
        !kept.is_empty(),
        "no document has the {shortest} sentences that training takes"
    );
    rng.shuffle(&mut kept);
    Ok(kept)
}

/// The articles that the models of a domain learn from.
pub fn articles(documents: &Documents, seed: u64) -> Result<Vec<Document>> {
    sample(documents, SHORTEST_ARTICLE, MOST_ARTICLES, seed)
}

/// All of Douglass and Tran's models, and the map, for one domain.
pub fn first_paper(
    documents: &Documents,
    domain: Domain,
    models: &ModelFolder,
    seed: u64,
) -> Result<()> {
    let language = documents.language();
    let vectors = models
        .library()
        .vectors(language)
        .context("make the word vectors first")?;
    let articles = articles(documents, seed)?;
    let parts =
        Parts::new(&articles, PLACES, vectors.clone()).context("the articles are too short")?;
    let bar = progress::bar("Fitting", 6);
    let put = |file, contents: Vec<u8>| {
        bar.inc(1);
        bar.suspend(|| models.put(file, &contents))
    };
    let file = |model| ModelFile::Fitted(model, language, domain);

    let bayes = Arc::new(Bayes::fit(parts.labelled(), language));
    put(file(ModelId::Bayes), bayes.to_bytes())?;
    put(file(ModelId::Kmeans), KMeans::fit(&parts).to_bytes())?;
    put(
        file(ModelId::Clusters),
        Clusters::fit(&parts, seed).to_bytes(),
    )?;
    put(file(ModelId::Neighbors), Neighbors::store(&parts))?;
    put(
        file(ModelId::Logistic),
        Logistic::fit(&articles, Cut::FIVE_SENTENCES, vectors, bayes).to_bytes(),
    )?;
    put(
        ModelFile::Map(language, domain),
        Map::fit(&parts).to_bytes(),
    )?;

    let is_long_enough = |article: &&Document| article.cut(Cut::parts(PLACES)).is_ok();
    let fitted: Vec<_> = articles.iter().filter(is_long_enough).collect();
    for (named, most) in [
        (Named::Map, CLOUD_ARTICLES),
        (Named::Neighbors, Neighbors::most_articles(&parts)),
    ] {
        let file = ModelFile::Names(named, language, domain);
        names::put(models, file, &fitted[..most.min(fitted.len())])?;
    }
    Ok(())
}

/// Takes the articles of each English domain, in the order of [`Domain`].
pub fn domain_guesser(domains: &[Documents], models: &ModelFolder, seed: u64) -> Result<()> {
    let mut texts = Vec::new();
    for (class, documents) in domains.iter().enumerate() {
        let articles = sample(documents, SHORTEST_ARTICLE, ARTICLES_TO_GUESS_FROM, seed)?;
        texts.extend(
            articles
                .iter()
                .map(|article| (article.sentences().join(" "), class)),
        );
    }
    let guesser = Bayes::fit(
        texts.iter().map(|(text, class)| (text.as_str(), *class)),
        Language::English,
    );
    models.put(ModelFile::DomainGuesser, &guesser.to_bytes())
}

/// Without development reports, a tenth of the others is set aside.
pub fn svm(
    reports: &Documents,
    dev: Option<&Documents>,
    models: &ModelFolder,
    seed: u64,
) -> Result<()> {
    let mut training = sample(reports, 3, MOST_REPORTS, seed)?;
    let dev = match dev {
        Some(dev) => dev.load()?,
        None => training.split_off(training.len() - training.len() / 10),
    };
    models.put(
        ModelFile::Svm(reports.language()),
        &Svm::fit(&training, &dev, seed).to_bytes(),
    )
}
