//! Guided demonstrations. Each is only a text and some settings: the models do the rest.

use leptos::prelude::*;
use unshuffle_classroom::inquiry::{Inquiry, View};
use unshuffle_engine::{Decision, ModelId, inverse};
use unshuffle_text::{Domain, Sheet};

use crate::{
    services::route::Page,
    words::{Named, t},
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
    let sheet = Sheet {
        cards: DEAL
            .map(|sentence| sentences[sentence].to_owned().into())
            .into(),
        ..Sheet::default()
    };
    Inquiry {
        truth: Some(inverse(&DEAL)),
        view: Some(view),
        ..Inquiry::new(sheet, inverse(&DEAL), model)
    }
}

fn all() -> [Demo; 4] {
    [
        Demo {
            name: "cosine",
            title: t!(why.cosine_demo),
            guide: t!(why.cosine_demo_guide),
            inquiry: inquiry(LIFE, ModelId::Cosine, View::Comparison),
        },
        Demo {
            name: "beam",
            title: t!(why.beam_demo),
            guide: t!(why.beam_demo_guide),
            inquiry: Inquiry {
                beam_width: 1,
                domain: Some(Domain::People),
                ..inquiry(PAINTER, ModelId::Bayes, View::Search)
            },
        },
        Demo {
            name: "recipe",
            title: t!(why.recipe_demo),
            guide: t!(why.recipe_demo_guide),
            inquiry: Inquiry {
                domain: Some(Domain::People),
                decision: Some(Decision::Card(2)),
                ..inquiry(RECIPE, ModelId::Bayes, View::Evidence)
            },
        },
        Demo {
            name: "pronoun",
            title: t!(why.pronoun_demo),
            guide: t!(why.pronoun_demo_guide),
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
    let entry = |demo: Demo| {
        view! {
            <li>
                <a class="panel" href=Page::Why.href_with(demo.name)>
                    <b>{demo.title}</b>
                    <small>{demo.inquiry.model.label()}</small>
                </a>
            </li>
        }
    };
    view! {
        <section class="entrance">
            <h1>{t!(common.guided_demonstrations)}</h1>
            <p class="lede">{t!(why.demos_lede)}</p>
            <ul class="demos">{all().map(entry)}</ul>
        </section>
    }
    .into_any()
}
