//! Guided demonstrations. Each is only a text and some settings: the models do the rest.

use leptos::prelude::*;
use unshuffle_classroom::inquiry::{Inquiry, View};
use unshuffle_engine::{Domain, ModelId, explain::evidence::Decision, math::inverse, text::Sheet};

use crate::{
    services::route::Page,
    words::{Named, tr},
};

pub struct Demo {
    name: &'static str,
    title: &'static str,
    pub guide: &'static str,
    pub inquiry: Inquiry,
}

/// For each card, its sentence.
const DEAL: [usize; 5] = [2, 0, 4, 1, 3];

const LIFE: [&str; 5] = [
    "Clara Holt was born in a small fishing town in 1902.",
    "She studied medicine at the university and graduated in 1926.",
    "After the war she became director of the city hospital.",
    "She retired from the hospital in 1967.",
    "She died in 1988 and was buried in her home town.",
];
const PAINTER: [&str; 5] = [
    "Owen Price was a Welsh painter, born in Cardiff.",
    "He attended the local college and then moved to London.",
    "During the war he was sent to France.",
    "In his later years he returned to Wales and continued to paint.",
    "He died in 1968 and is buried by the sea.",
];
const RECIPE: [&str; 5] = [
    "Remove the butter from the fridge an hour before you begin.",
    "Beat it with the sugar until it is pale.",
    "Add two young hens’ eggs and a cup of flour.",
    "Bake the cake for forty minutes.",
    "Serve it to the family with the early strawberries.",
];
const MEETING: [&str; 5] = [
    "A woman got on the train.",
    "She had an old violin.",
    "A little boy asked her to play it.",
    "Soon the whole carriage was singing along.",
    "Everyone was sad when the journey ended.",
];

fn inquiry(sentences: [&str; 5], model: ModelId, view: View) -> Inquiry {
    let sheet = Sheet { cards: DEAL.map(|sentence| sentences[sentence].to_owned().into()).into(), ..Sheet::default() };
    Inquiry { truth: Some(inverse(&DEAL)), view: Some(view), ..Inquiry::new(sheet, inverse(&DEAL), model) }
}

fn all() -> [Demo; 4] {
    [
        Demo {
            name: "cosine",
            title: tr(
                "Cosine similarity cannot tell forwards from backwards",
                "Kosinus-Ähnlichkeit kennt kein Vorwärts und Rückwärts",
            ),
            guide: tr(
                "A is as similar to B as B is to A, so a text and its reverse get the same score. Note the score above the cards, then put them in reverse order: it comes back to the same figure.",
                "A ist B so ähnlich wie B dem A, also bekommen ein Text und seine Umkehrung dieselbe Punktzahl. Merke dir die Zahl über den Karten und lege sie dann rückwärts: Es kommt dieselbe heraus.",
            ),
            inquiry: inquiry(LIFE, ModelId::Cosine, View::Comparison),
        },
        Demo {
            name: "beam",
            title: tr("A narrow beam loses the best order", "Ein schmaler Strahl verliert die beste Reihenfolge"),
            guide: tr(
                "With a width of 1 the search takes the best next card and never looks back. Find the step at which the ringed original falls off, then widen the beam until it survives.",
                "Mit der Breite 1 nimmt die Suche die beste nächste Karte und schaut nie zurück. Finde den Schritt, in dem das umringte Original herausfällt, und verbreitere den Strahl, bis es überlebt.",
            ),
            inquiry: Inquiry {
                beam_width: 1,
                domain: Some(Domain::People),
                ..inquiry(PAINTER, ModelId::Bayes, View::Search)
            },
        },
        Demo {
            name: "recipe",
            title: tr("A biography model misreads a recipe", "Ein Biografie-Modell verliest sich an einem Rezept"),
            guide: tr(
                "This model has only read biographies, where “family” and “early” belong to the start. So it serves the cake before it is baked. Choose the Reader above to compare.",
                "Dieses Modell kennt nur Biografien, und dort gehören „family“ und „early“ an den Anfang. Also serviert es den Kuchen vor dem Backen. Wähle oben zum Vergleich den Reader.",
            ),
            inquiry: Inquiry {
                domain: Some(Domain::People),
                decision: Some(Decision::Card(2)),
                ..inquiry(RECIPE, ModelId::Bayes, View::Evidence)
            },
        },
        Demo {
            name: "pronoun",
            title: tr("A pronoun decides a join", "Ein Pronomen entscheidet einen Übergang"),
            guide: tr(
                "“She” needs someone to point back to, so D cannot open the story. See how much that word weighs, then change it to “Mary” under “What if” and watch the join weaken.",
                "„She“ braucht jemanden, auf den es zurückweist, also kann D nicht am Anfang stehen. Sieh, wie schwer das Wort wiegt, ändere es unter „Was wäre, wenn“ zu „Mary“, und der Übergang wird schwächer.",
            ),
            inquiry: Inquiry {
                decision: Some(Decision::Join(1, 3)),
                ..inquiry(MEETING, ModelId::Reader, View::Evidence)
            },
        },
    ]
}

pub fn named(name: &str) -> Option<Demo> {
    all().into_iter().find(|demo| demo.name == name)
}

pub fn index() -> AnyView {
    let entry = |demo: Demo| view! { <li><a class="panel" href=Page::Why.href_with(demo.name)><b>{demo.title}</b><small>{demo.inquiry.model.label()}</small></a></li> };
    view! {
        <section class="entrance">
            <h1>{tr("Guided demonstrations", "Geführte Beispiele")}</h1>
            <p class="lede">{tr(
                "Each opens a live model on a short English text. For your own text, press “Why this order?” on Play, Order or Check.",
                "Jedes öffnet ein laufendes Modell mit einem kurzen englischen Text. Für deinen eigenen Text wähle „Warum diese Reihenfolge?“ unter Spielen, Ordnen oder Prüfen.",
            )}</p>
            <ul class="demos">{all().map(entry)}</ul>
        </section>
    }
    .into_any()
}
