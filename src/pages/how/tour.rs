//! One step of a tour: an idea, the text's cards, and a live figure.

use leptos::{ev, prelude::*};
use unshuffle_classroom::link;
use unshuffle_engine::{Decision, ModelId};

use super::{first_paper, readers, second_paper, specimen::Specimen};
use crate::{
    components::{
        chooser::Chooser,
        dialog::Dialog,
        intake::Taken,
        job_status::JobFailure,
        messages::{credit, dead_link},
        outcome::headline_in_focus,
    },
    pages::why::study::{ExplainedModel, Study},
    services::{
        route::{self, Page},
        storage::Key,
    },
    words::{Named, t},
};

#[derive(Clone, Copy, PartialEq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Tour {
    First,
    Second,
    Readers,
}

pub struct Step {
    /// In its link.
    pub name: &'static str,
    pub title: &'static str,
    /// At most three sentences.
    pub idea: &'static str,
    pub figure: Figure,
}

pub enum Figure {
    /// Of the text as it is cut, which it may change.
    Text(fn(RwSignal<Specimen>) -> AnyView),
    /// Of the cards, which stand beside it.
    Cards(fn(Study) -> AnyView),
    /// Of this model at work on the cards.
    Model(ModelId, fn(ExplainedModel) -> AnyView),
}

impl Named for Tour {
    fn label(self) -> &'static str {
        match self {
            Self::First => t!(how.first_paper),
            Self::Second => t!(how.second_paper),
            Self::Readers => t!(how.readers),
        }
    }
}

impl Tour {
    pub fn about(self) -> &'static str {
        match self {
            Self::First => t!(how.about_first_paper),
            Self::Second => t!(how.about_second_paper),
            Self::Readers => t!(how.about_readers),
        }
    }

    fn steps(self) -> Vec<Step> {
        match self {
            Self::First => first_paper::steps(),
            Self::Second => second_paper::steps(),
            Self::Readers => readers::steps(),
        }
    }
}

/// A name that no step has opens the first.
pub fn view(tour: Tour, name: &str, own: Option<Specimen>) -> AnyView {
    let steps = tour.steps();
    let count = steps.len();
    let at = steps.iter().position(|step| step.name == name).unwrap_or(0);
    let sample = Specimen::sample(tour == Tour::First);
    let specimen = RwSignal::new(own.unwrap_or_else(|| sample.clone()));
    let names: Vec<_> = steps.iter().map(|step| step.name).collect();
    let href = Callback::new(move |step: usize| {
        let own = specimen.with_untracked(|own| (*own != sample).then(|| link::pack(own)));
        let parts: Vec<&str> = [tour.into(), names[step]]
            .into_iter()
            .chain(own.as_deref())
            .collect();
        Page::How.href_with(&parts.join("/"))
    });
    Effect::watch(
        move || specimen.track(),
        move |(), _, _| route::replace(&href.run(at)),
        false,
    );
    let go = move |step: Option<usize>| {
        step.filter(|&step| step < count)
            .inspect(|&step| route::go(&href.run(step)))
    };
    let (previous, next) = (at.checked_sub(1), Some(at + 1));
    on_arrows(move |is_forwards| _ = go(if is_forwards { next } else { previous }));

    let choosing = RwSignal::new(false);
    let take = Callback::new(move |Taken { document, cut, .. }| {
        let own = Specimen::new(&document, cut);
        own.inquiry(ModelId::Bayes)?;
        choosing.set(false);
        specimen.set(own);
        Ok(())
    });
    let Some(Step {
        title,
        idea,
        figure,
        ..
    }) = steps.into_iter().nth(at)
    else {
        return ().into_any();
    };
    let stage = move || match figure {
        Figure::Text(figure) => {
            view! { <div class="view">{untrack(|| figure(specimen))}</div> }.into_any()
        }
        Figure::Cards(figure) => with_cards(&specimen.read(), ModelId::Bayes, &figure),
        Figure::Model(model, figure) => with_cards(&specimen.read(), model, &|study| {
            let explained = ExplainedModel::new(study, model);
            (
                view! { <JobFailure jobs=vec![explained.job] /> },
                figure(explained),
            )
                .into_any()
        }),
    };
    view! {
        <section class="tour">
            <header>
                <h1>{tour.label()}</h1>
                <span class="quiet">{t!(how.step, number = at + 1, count)}</span>
                <button class="link" on:click=move |_| choosing.set(true)>{t!(common.change_text)}</button>
                <button class="repeats" aria-disabled=(at == 0).to_string() on:click=move |_| _ = go(previous)>
                    {t!(how.previous)}
                </button>
                <button
                    class="repeats"
                    class:primary=at + 1 != count
                    aria-disabled=(at + 1 == count).to_string()
                    on:click=move |_| _ = go(next)
                >
                    {t!(how.next)}
                </button>
            </header>
            <div class="idea">
                {headline_in_focus(title.to_owned())}
                <p>{idea}</p>
                {(at + 1 == count).then(|| view! { <a href=Page::Results.href()>{t!(how.all_results)}</a> })}
                {move || specimen.read().document().source.map(credit)}
            </div>
            {stage}
            <Dialog title=t!(common.change_text) open=choosing>
                <Chooser key=Key::Tab("unshuffle.entry.tour.1") action=t!(how.use_this_text) on_take=take />
            </Dialog>
        </section>
    }
    .into_any()
}

/// Takes whether it was the right arrow. Fields, sliders and the map keep the keys for themselves.
fn on_arrows(act: impl Fn(bool) + 'static) {
    let keys = window_event_listener(ev::keydown, move |event| {
        let target = event_target::<web_sys::Element>(&event);
        let is_taken = target
            .closest("input, textarea, select, dialog")
            .is_ok_and(|field| field.is_some());
        let is_plain =
            !(event.default_prevented() || event.alt_key() || event.meta_key() || is_taken);
        match event.key().as_str() {
            "ArrowRight" if is_plain => act(true),
            "ArrowLeft" if is_plain => act(false),
            _ => {}
        }
    });
    on_cleanup(move || keys.remove());
}

/// The cards in their true order, one of them chosen, and the figure.
fn with_cards(specimen: &Specimen, model: ModelId, figure: &dyn Fn(Study) -> AnyView) -> AnyView {
    let inquiry = match specimen.inquiry(model) {
        Ok(inquiry) => inquiry,
        Err(error) => return dead_link(error),
    };
    untrack(|| {
        let study = Study::new(inquiry);
        let card_state = study.card_state;
        let card = |card: usize| {
            let is_chosen = move || study.pair_in(&card_state.order.read())[0] == card;
            view! {
                <button
                    class:lit=move || card_state.is_lit(card)
                    aria-pressed=move || is_chosen().to_string()
                    on:click=move |_| study.select(Decision::Card(card))
                    on:pointerenter=move |_| card_state.lit.set(Some(card))
                    on:pointerleave=move |_| card_state.lit.set(None)
                >
                    <span class="badge" style=card_state.colour(card)>{card_state.name(card)}</span>
                    <span>{study.text.read().fragments[card].clone()}</span>
                </button>
            }
        };
        view! {
            <div class="view">{figure(study)}</div>
            <div class="slips" role="group" aria-label=t!(how.cards) lang=study.text.read().language.to_string()>
                {card_state.order.get().into_iter().map(card).collect_view()}
            </div>
        }
        .into_any()
    })
}
