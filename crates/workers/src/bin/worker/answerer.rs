//! Each question, put to the engine.

use std::{cell::RefCell, collections::VecDeque, rc::Rc};

use qrcode::{Color, EcLevel, QrCode};
use unshuffle_engine::{
    Domain, Engine, FileFault, Files, Language, ModelId, Options, Reading, Result, Search,
    Solution, VariantArray, explain,
    explain::evidence::Evidence,
    map::Pooling,
    models::{Cost, Progress},
    search::Posterior,
    text::{plain, words},
};
use unshuffle_protocol::{
    Answer, Arrangement, Confidence, Explanation, Ordering, Question, Space, Survey, Text, Wanted,
};

const READINGS_KEPT: usize = 100;
const FEW_KNOWN_WORDS: f32 = 0.6;

pub struct Answerer<F> {
    pub engine: Engine<F>,
    readings: RefCell<VecDeque<(Text, ModelId, Rc<Reading>)>>,
}

impl<F: Files> Answerer<F> {
    pub fn new(engine: Engine<F>) -> Self {
        Self {
            engine,
            readings: RefCell::default(),
        }
    }

    pub fn answer(&self, question: &Question, progress: Progress) -> Result<Answer> {
        Ok(match question {
            Question::Model {
                text,
                model,
                wanted,
            } => self.perform(wanted, text, *model, progress)?,
            Question::SoFar(question) => self.answer(question, progress)?,
            Question::Inspect(stretch) => {
                let options = Options {
                    model: Some(ModelId::Deep),
                    ..Options::default()
                };
                Answer::Report(self.engine.inspect_stretch(stretch, &options, progress)?)
            }
            Question::Survey { text, space } => Answer::Survey(self.survey(text, *space)?),
            Question::Near { text, card } => {
                let (domain, fragment) = (self.domain(text)?, plain(&text.fragments[*card]));
                let neighbours = self.engine.library().neighbors(text.language, domain)?;
                let chart = self
                    .engine
                    .library()
                    .map(text.language, domain)?
                    .projection(Pooling::Sums)
                    .chart(&neighbours.sums_near(&fragment)?);
                Answer::Near(
                    neighbours
                        .places_near(&fragment)?
                        .into_iter()
                        .zip(chart.points)
                        .collect(),
                )
            }
            Question::Judge {
                first,
                second,
                language,
                model,
            } => {
                let options = Options {
                    model: Some(*model),
                    language: Some(*language),
                    ..Options::default()
                };
                Answer::Judgement(
                    self.engine
                        .pair(first, second, &options)?
                        .probabilities
                        .into(),
                )
            }
            Question::Stock(language) => self.stock(*language).map(|()| Answer::Stocked)?,
            // In another language the rules would find only false friends.
            Question::Cues(text)
                if Language::recognise(text.fragments.iter().map(String::as_str)).is_none() =>
            {
                Answer::Cues(Vec::new())
            }
            Question::Cues(text) => {
                Answer::Cues(explain(&text.fragments, Some(text.language))?.cues)
            }
            Question::QrCode(text) => {
                let modules =
                    QrCode::with_error_correction_level(text, EcLevel::L).map(QrCode::into_colors);
                Answer::QrCode(modules.ok().map(|modules| {
                    modules
                        .iter()
                        .map(|&module| module == Color::Dark)
                        .collect()
                }))
            }
            Question::Read { .. } | Question::Revise { .. } => {
                return Err(FileFault::Unsupported.into());
            }
        })
    }

    fn perform(
        &self,
        wanted: &Wanted,
        text: &Text,
        model: ModelId,
        progress: Progress,
    ) -> Result<Answer> {
        let reading = self.reading(text, model, progress)?;
        Ok(match wanted {
            Wanted::Order(search) => {
                let solution = Solution::of(&reading, *search);
                let confidence = solution.posterior().map(|posterior| Confidence {
                    order: posterior.order,
                    joins: posterior.joins_along(&solution.order),
                });
                Answer::Ordering(Ordering {
                    order: solution.order,
                    confidence,
                })
            }
            Wanted::Arrange {
                constraints,
                offered,
            } => Answer::Arrangement(reading.ranking(constraints).map(|ranking| {
                let scores = reading.scores();
                let top = scores.total(&ranking.orders[0].0);
                Arrangement {
                    offered: offered
                        .iter()
                        .map(|order| scores.total(order) - top)
                        .collect(),
                    calibrated: scores.calibrated,
                    ranking,
                }
            })),
            Wanted::Explain => {
                let solution = Solution::of(&reading, Search::Best);
                Answer::Explanation(Box::new(Explanation {
                    posterior: Posterior::of(&solution.scores, &solution.order),
                    solution,
                }))
            }
            Wanted::Trace { width, truth } => {
                Answer::Trace(reading.trace(*width, truth.as_deref()))
            }
            Wanted::Weigh(decision) => {
                let most_runs = match model.cost() {
                    Cost::Light => 600,
                    Cost::Network => 60,
                    Cost::Slow => 10,
                };
                let model =
                    self.engine
                        .library()
                        .model(model, text.language, self.domain(text)?)?;
                Answer::Evidence(Evidence::weigh(
                    &*model,
                    &text.fragments,
                    &reading.order(Search::Best),
                    *decision,
                    most_runs,
                    progress,
                )?)
            }
        })
    }

    fn reading(&self, text: &Text, id: ModelId, progress: Progress) -> Result<Rc<Reading>> {
        let mut readings = self.readings.borrow_mut();
        if let Some((_, _, reading)) = readings
            .iter()
            .find(|(read, by, _)| read == text && *by == id)
        {
            return Ok(reading.clone());
        }
        let options = Options {
            model: Some(id),
            language: Some(text.language),
            domain: self.domain(text)?,
            ..Options::default()
        };
        let reading = Rc::new(self.engine.read(&text.fragments, &options, progress)?);
        // The Deep Reader's may be unfinished. Its verdicts are kept instead.
        if id.cost() < Cost::Slow {
            readings.push_front((text.clone(), id, reading.clone()));
            readings.truncate(READINGS_KEPT);
        }
        Ok(reading)
    }

    fn survey(&self, text: &Text, space: Space) -> Result<Survey> {
        let (
            Text {
                fragments,
                language,
                ..
            },
            domain,
        ) = (text, self.domain(text)?);
        let Space::Words(pooling) = space else {
            let map = self.engine.library().reader_map(*language, domain)?;
            return Ok(Survey {
                domain,
                chart: map.chart(&self.engine.library().reader(*language)?.embed(fragments)?),
                foreign: false,
            });
        };
        let whole = fragments.join(" ");
        let known = self
            .engine
            .library()
            .vectors(*language)?
            .count_known(&whole) as f32
            / words(&whole).count().max(1) as f32;
        Ok(Survey {
            domain,
            chart: self
                .engine
                .library()
                .map(*language, domain)?
                .chart(fragments, pooling),
            foreign: known < FEW_KNOWN_WORDS,
        })
    }

    /// All that Play asks for unprompted, the networks aside.
    fn stock(&self, language: Language) -> Result<()> {
        let library = self.engine.library();
        library.guess_domain("", language)?;
        for &domain in language.domains() {
            library.map(language, domain)?;
            for &model in ModelId::VARIANTS
                .iter()
                .filter(|model| !model.is_network() && **model != ModelId::Neighbors)
            {
                library.model(model, language, domain)?;
            }
        }
        Ok(())
    }

    fn domain(&self, text: &Text) -> Result<Domain> {
        match text
            .domain
            .filter(|domain| text.language.domains().contains(domain))
        {
            Some(chosen) => Ok(chosen),
            None => self
                .engine
                .library()
                .guess_domain(&text.fragments.join(" "), text.language),
        }
    }
}
