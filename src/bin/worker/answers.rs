//! Each question, put to the engine.

use unshuffle_engine::{Domain, Files, Library, ModelId, Result, Solution, models::Progress, text::words};
use unshuffle_web::{Answer, Confidence, Ordering, Question, Survey, Text};

pub fn answer(library: &Library<impl Files>, question: &Question, progress: Progress) -> Result<Answer> {
    let domain = |text: &Text| match text.domain.filter(|domain| text.language.domains().contains(domain)) {
        Some(chosen) => Ok(chosen),
        None => library.guess_domain(&text.fragments.join(" "), text.language),
    };
    Ok(match question {
        Question::Order { text, model, search } => {
            let domain = if ModelId::PAIR_MODELS.contains(model) { Domain::Mixture } else { domain(text)? };
            let solution = Solution::find_reporting(
                &*library.model(*model, text.language, domain)?,
                &text.fragments,
                *search,
                progress,
            )?;
            let confidence = solution
                .posterior()
                .map(|posterior| Confidence { order: posterior.order, joins: posterior.joins_along(&solution.order) });
            Answer::Order(Ordering { order: solution.order, confidence })
        }
        Question::Survey { text, pooling } => {
            let (domain, whole) = (domain(text)?, text.fragments.join(" "));
            let known_words =
                library.vectors(text.language)?.count_known(&whole) as f32 / words(&whole).count().max(1) as f32;
            Answer::Survey(Survey {
                domain,
                chart: library.map(text.language, domain)?.chart(&text.fragments, *pooling),
                known_words,
            })
        }
        Question::Judge { first, second, language, model } => {
            Answer::Judge(library.pair_model(*model, *language)?.judge(first, second)?)
        }
    })
}
