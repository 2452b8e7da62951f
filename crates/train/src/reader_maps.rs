//! The principal components of the Reader's embeddings, for the map.

use anyhow::Result;
use ndarray::Axis;
use unshuffle_engine::{
    ModelFile, Named,
    training::{CLOUD_ARTICLES, Projection},
};
use unshuffle_text::{Cut, Document, Language};

use crate::{
    corpus::{self, Corpus, Split},
    excerpt::{Excerpt, problems},
    folder::ModelFolder,
    names, parallel,
};

const EXCERPT: Excerpt = Excerpt::Article(Cut::FIVE_PARTS);

/// Fits a language's maps, and stores them with the models.
pub fn fit(corpus: &Corpus, language: Language, models: &ModelFolder) -> Result<()> {
    let reader = models.library().reader(language)?;
    for &domain in language.domains() {
        let articles = corpus.load(corpus::articles(language, domain), Split::Train, language)?;
        let articles = fastrand::Rng::with_seed(0).choose_multiple(articles, CLOUD_ARTICLES / 2);
        let has_problem =
            |it: &&Document| !problems(std::slice::from_ref(*it), &EXCERPT).is_empty();
        let named: Vec<_> = articles.iter().filter(has_problem).collect();
        names::put(
            models,
            ModelFile::Names(Named::Reader, language, domain),
            &named,
        )?;
        let problems = problems(&articles, &EXCERPT);
        let embedded = parallel::map("Embedding", &problems, |_, parts| reader.embed(parts))?;
        let parts = ndarray::concatenate(
            Axis(0),
            &embedded
                .iter()
                .map(|parts| parts.view())
                .collect::<Vec<_>>(),
        )?;
        models.put(
            ModelFile::ReaderMap(language, domain),
            &Projection::fit(&parts, problems[0].len()).to_bytes(),
        )?;
    }
    Ok(())
}
