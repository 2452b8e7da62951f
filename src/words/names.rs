//! What things are called on the page.

use unshuffle_classroom::{
    inquiry::View,
    samples::{Kind, Level},
    set::Grading,
};
use unshuffle_engine::{ModelId, Relation};
use unshuffle_text::{Domain, Language};

use super::t;
use crate::services::route::Page;

/// What has a name in the catalogues.
pub trait Named: Copy {
    fn label(self) -> &'static str;

    /// For a menu.
    fn options(values: &[Self]) -> Vec<(Self, &'static str)> {
        values.iter().map(|&value| (value, value.label())).collect()
    }

    /// For a menu that starts with a choice of none.
    fn options_after(none: &'static str, values: &[Self]) -> Vec<(Option<Self>, &'static str)> {
        [(None, none)]
            .into_iter()
            .chain(values.iter().map(|&value| (Some(value), value.label())))
            .collect()
    }
}

impl Named for Page {
    fn label(self) -> &'static str {
        match self {
            Self::Play | Self::Daily => t!(names.play),
            Self::Practice => t!(names.practice),
            Self::Order => t!(names.order),
            Self::Draft => t!(names.draft),
            Self::How => t!(names.how_it_works),
            Self::Pairs => t!(names.pairs),
            Self::Results => t!(names.results),
            Self::Teach => t!(names.teach),
            Self::Why => t!(names.why_this_order),
            Self::Set => t!(names.exercises),
        }
    }
}

impl Named for ModelId {
    fn label(self) -> &'static str {
        match self {
            Self::Deep => "Deep Reader",
            Self::Reader => "Reader",
            Self::Bayes => t!(names.naive_bayes),
            Self::Neighbors => t!(names.nearest_neighbours),
            Self::Kmeans => t!(names.supervised_k_means),
            Self::Clusters => t!(names.clusters),
            Self::Logistic => t!(names.logistic_regression),
            Self::Cosine => t!(names.cosine_similarity),
            Self::Lstm => "LSTM",
            Self::Svm => "SVM",
            Self::Random => t!(names.random),
        }
    }
}

/// For the head of a narrow column.
pub fn short_name(model: ModelId) -> &'static str {
    match model {
        ModelId::Deep => "Deep",
        ModelId::Bayes => "Bayes",
        ModelId::Neighbors => t!(names.nearest),
        ModelId::Kmeans => t!(names.kmeans),
        ModelId::Logistic => t!(names.logistic),
        ModelId::Cosine => t!(names.cosine),
        _ => model.label(),
    }
}

/// How the model thinks, in one line.
pub fn idea(model: ModelId) -> &'static str {
    match model {
        ModelId::Deep => t!(names.deep_idea),
        ModelId::Reader => t!(names.reader_idea),
        ModelId::Bayes => t!(names.bayes_idea),
        ModelId::Neighbors => t!(names.neighbours_idea),
        ModelId::Kmeans => t!(names.kmeans_idea),
        ModelId::Clusters => t!(names.clusters_idea),
        ModelId::Logistic => t!(names.logistic_idea),
        ModelId::Cosine => t!(names.cosine_idea),
        ModelId::Lstm => t!(names.lstm_idea),
        ModelId::Svm => t!(names.svm_idea),
        ModelId::Random => t!(names.random_idea),
    }
}

impl Named for Language {
    fn label(self) -> &'static str {
        match self {
            Self::English => t!(names.english),
            Self::German => t!(names.german),
        }
    }
}

impl Named for Domain {
    fn label(self) -> &'static str {
        match self {
            Self::Mixture => t!(names.mixture),
            Self::People => t!(names.people),
            Self::Films => t!(names.films),
            Self::Settlements => t!(names.settlements),
        }
    }
}

impl Named for Kind {
    fn label(self) -> &'static str {
        match self {
            Self::Biography => t!(names.biography),
            Self::Film => t!(names.film),
            Self::Place => t!(names.place),
            Self::Science => t!(names.science),
            Self::Story => t!(names.story),
            Self::Retired => t!(names.earlier_sample),
        }
    }
}

impl Named for Level {
    fn label(self) -> &'static str {
        match self {
            Self::Easy => t!(names.easy),
            Self::Medium => t!(names.medium),
            Self::Hard => t!(names.hard),
        }
    }
}

impl Named for Relation {
    fn label(self) -> &'static str {
        match self {
            Self::Before => t!(names.before),
            Self::After => t!(names.after),
            Self::Apart => t!(names.not_neighbours),
        }
    }
}

impl Named for Grading {
    fn label(self) -> &'static str {
        match self {
            Self::Place => t!(names.exact_place),
            Self::Neighbours => t!(names.neighbouring_pairs),
            Self::LongestRun => t!(names.longest_run),
            Self::AllOrNothing => t!(names.all_or_nothing),
        }
    }
}

impl Named for View {
    fn label(self) -> &'static str {
        match self {
            Self::Comparison => t!(names.you_and_the_model),
            Self::Positions => t!(names.positions),
            Self::Transitions => t!(names.transitions),
            Self::Precedence => t!(names.precedence),
            Self::Search => t!(names.search),
            Self::Evidence => t!(names.evidence_in_the_text),
            Self::WhatIf => t!(names.what_if),
            Self::Map => t!(names.map_of_meaning),
        }
    }
}
