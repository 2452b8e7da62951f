//! What things are called on the page.

use unshuffle_classroom::{
    inquiry::View,
    lesson::Grading,
    samples::{Kind, Level},
};
use unshuffle_engine::{Domain, Language, ModelId, models::Relation};

use super::tr;
use crate::services::route::Page;

pub trait Named: Copy {
    fn label(self) -> &'static str;

    /// For a menu.
    fn options(values: &[Self]) -> Vec<(Self, &'static str)> {
        values.iter().map(|&value| (value, value.label())).collect()
    }

    /// For a menu that starts with a choice of none.
    fn options_after(none: &'static str, values: &[Self]) -> Vec<(Option<Self>, &'static str)> {
        [(None, none)].into_iter().chain(values.iter().map(|&value| (Some(value), value.label()))).collect()
    }
}

impl Named for Page {
    fn label(self) -> &'static str {
        match self {
            Self::Play | Self::Daily => tr("Play", "Spielen"),
            Self::Order => tr("Order", "Ordnen"),
            Self::Check => tr("Check", "Prüfen"),
            Self::Pairs => tr("Pairs", "Paare"),
            Self::Results => tr("Results", "Ergebnisse"),
            Self::Teach => tr("Teach", "Lehren"),
            Self::Why => tr("Why this order?", "Warum diese Reihenfolge?"),
            Self::Set => tr("Exercises", "Übungen"),
        }
    }
}

impl Named for ModelId {
    fn label(self) -> &'static str {
        match self {
            Self::Reader => "Reader",
            Self::Bayes => "Naive Bayes",
            Self::Neighbors => tr("Nearest neighbours", "Nächste Nachbarn"),
            Self::Kmeans => tr("Supervised K-means", "Überwachtes K-means"),
            Self::Clusters => tr("Clusters", "Cluster"),
            Self::Logistic => tr("Logistic regression", "Logistische Regression"),
            Self::Cosine => tr("Cosine similarity", "Kosinus-Ähnlichkeit"),
            Self::Lstm => "LSTM",
            Self::Svm => "SVM",
            Self::Random => tr("Random", "Zufall"),
        }
    }
}

/// For the head of a narrow column.
pub fn short_name(model: ModelId) -> &'static str {
    match model {
        ModelId::Bayes => "Bayes",
        ModelId::Neighbors => tr("Nearest", "Nachbarn"),
        ModelId::Kmeans => "K-means",
        ModelId::Logistic => tr("Logistic", "Logistisch"),
        ModelId::Cosine => tr("Cosine", "Kosinus"),
        _ => model.label(),
    }
}

/// How the model thinks, in one line.
pub fn idea(model: ModelId) -> &'static str {
    match model {
        ModelId::Reader => tr(
            "A small transformer that reads all the cards at once and weighs every pair.",
            "Ein kleiner Transformer, der alle Karten zugleich liest und jedes Paar abwägt.",
        ),
        ModelId::Bayes => tr(
            "Knows which words tend to come early or late in an article.",
            "Weiß, welche Wörter in einem Artikel eher früh oder spät kommen.",
        ),
        ModelId::Neighbors => tr(
            "Finds the 15 training fragments most like a card, and copies their places.",
            "Sucht die 15 ähnlichsten Trainingsstücke und übernimmt ihre Plätze.",
        ),
        ModelId::Kmeans => tr(
            "Compares each card with the average fragment at each place.",
            "Vergleicht jede Karte mit dem durchschnittlichen Stück an jedem Platz.",
        ),
        ModelId::Clusters => tr(
            "Sorts a card into a topic, and asks where that topic usually stands.",
            "Ordnet eine Karte einem Thema zu und fragt, wo dieses meist steht.",
        ),
        ModelId::Logistic => tr(
            "Judges from the difference in meaning whether one card can follow another.",
            "Schließt aus dem Bedeutungsunterschied, ob eine Karte auf die andere folgen kann.",
        ),
        ModelId::Cosine => tr(
            "Chains similar cards together, and cannot tell forwards from backwards.",
            "Reiht ähnliche Karten aneinander und kennt kein Vorwärts und Rückwärts.",
        ),
        ModelId::Lstm => tr(
            "Reads two cards word by word and says which comes first.",
            "Liest zwei Karten Wort für Wort und sagt, welche zuerst kommt.",
        ),
        ModelId::Svm => tr(
            "Counts the words of two cards and says which comes first.",
            "Zählt die Wörter zweier Karten und sagt, welche zuerst kommt.",
        ),
        ModelId::Random => tr("Shuffles again: the score to beat.", "Mischt noch einmal: Das gilt es zu schlagen."),
    }
}

impl Named for Language {
    fn label(self) -> &'static str {
        match self {
            Self::English => tr("English", "Englisch"),
            Self::German => tr("German", "Deutsch"),
        }
    }
}

impl Named for Domain {
    fn label(self) -> &'static str {
        match self {
            Self::Mixture => tr("Mixture", "Gemischt"),
            Self::People => tr("People", "Personen"),
            Self::Films => tr("Films", "Filme"),
            Self::Settlements => tr("Settlements", "Orte"),
        }
    }
}

impl Named for Kind {
    fn label(self) -> &'static str {
        match self {
            Self::Biography => tr("Biography", "Biografie"),
            Self::Film => "Film",
            Self::Place => tr("Place", "Ort"),
            Self::Science => tr("Science", "Wissenschaft"),
            Self::Story => tr("Story", "Geschichte"),
            Self::Retired => tr("Earlier sample", "Früheres Beispiel"),
        }
    }
}

impl Named for Level {
    fn label(self) -> &'static str {
        match self {
            Self::Easy => tr("Easy", "Leicht"),
            Self::Medium => tr("Medium", "Mittel"),
            Self::Hard => tr("Hard", "Schwer"),
        }
    }
}

impl Named for Relation {
    fn label(self) -> &'static str {
        match self {
            Self::Before => tr("Before", "Davor"),
            Self::After => tr("After", "Danach"),
            Self::Apart => tr("Not neighbours", "Keine Nachbarn"),
        }
    }
}

impl Named for Grading {
    fn label(self) -> &'static str {
        match self {
            Self::Place => tr("Exact place", "Genauer Platz"),
            Self::Neighbours => tr("Neighbouring pairs", "Nachbarpaare"),
            Self::LongestRun => tr("Longest run in order", "Längste richtige Folge"),
            Self::AllOrNothing => tr("All or nothing", "Alles oder nichts"),
        }
    }
}

impl Named for View {
    fn label(self) -> &'static str {
        match self {
            Self::Comparison => tr("You and the model", "Du und das Modell"),
            Self::Positions => tr("Positions", "Plätze"),
            Self::Transitions => tr("Transitions", "Übergänge"),
            Self::Precedence => tr("Precedence", "Vorrang"),
            Self::Search => tr("Search", "Suche"),
            Self::Evidence => tr("Evidence in the text", "Belege im Text"),
            Self::WhatIf => tr("What if", "Was wäre, wenn"),
            Self::Map => tr("Map of meaning", "Bedeutungskarte"),
        }
    }
}
