//! An exercise in any of its forms, to be answered. Practice and a teacher's set share it.

use leptos::prelude::*;
use unshuffle_classroom::{
    form::{Choice, Draft, Form, Kind, Row},
    set::{Exercise, GIVEN_NAME},
};

use super::{
    card_state::CardState,
    cards::{Cards, card_text},
};
use crate::words::t;

/// It speaks of fragments, as a form does.
#[derive(Clone, Copy)]
pub struct Board {
    exercise: StoredValue<Exercise>,
    form: StoredValue<Form>,
    draft: Memo<Draft>,
    on_change: Callback<Draft>,
    /// While it is set, the answer cannot be changed.
    pub is_locked: Signal<bool>,
    /// The fragments in the right order that the answer is marked by, once that may be shown.
    pub key: Signal<Option<Vec<usize>>>,
}

impl Board {
    pub fn new(exercise: Exercise, draft: Memo<Draft>, on_change: Callback<Draft>) -> Self {
        Self {
            form: StoredValue::new(exercise.form()),
            exercise: StoredValue::new(exercise),
            draft,
            on_change,
            is_locked: Signal::stored(false),
            key: Signal::stored(None),
        }
    }

    /// It waits for something to be chosen. Cards that are put in order always have an answer.
    pub fn check_button(self, check: Callback<()>) -> AnyView {
        let has_answer =
            move || self.form.read_value().kind == Kind::Order || self.draft.read().order.is_some();
        view! {
            <button
                class:primary=has_answer
                aria-disabled=move || (!has_answer()).to_string()
                on:click=move |_| _ = untrack(has_answer).then(|| check.run(()))
            >
                {t!(names.check)}
            </button>
        }
        .into_any()
    }

    pub fn view(self) -> AnyView {
        let kind = self.form.read_value().kind;
        match kind {
            Kind::Order => self.between_its_ends(self.cards()),
            Kind::ChoiceAfterOpening | Kind::ChoiceBetweenEnds => {
                vec![self.between_its_ends(self.loose_cards()), self.offers()].into_any()
            }
            Kind::Insert | Kind::Gaps => vec![self.loose_cards(), self.passage()].into_any(),
        }
    }

    fn count(self) -> usize {
        self.exercise.read_value().puzzle.card_count()
    }

    fn words(self, fragment: usize) -> String {
        self.exercise.read_value().puzzle.fragments()[fragment].clone()
    }

    fn prose(self, words: String) -> AnyView {
        card_text(words, self.exercise.read_value().puzzle.document().language)
    }

    fn choose(self, order: Vec<usize>) {
        self.on_change.run(Draft {
            order: Some(order),
            blanks: Vec::new(),
        });
    }

    fn between_its_ends(self, middle: AnyView) -> AnyView {
        let given = |name: String, role: &'static str, words: String| {
            view! {
                <div class="lone given">
                    <span class="badge">{name}</span>
                    <div>
                        <span class="eyebrow">{role}</span>
                        {self.prose(words)}
                    </div>
                </div>
            }
            .into_any()
        };
        let form = self.form.get_value();
        let places = form.places();
        let opening = self
            .exercise
            .get_value()
            .opening
            .map(|words| given(GIVEN_NAME.into(), t!(board.it_begins), words));
        let above =
            (0..places[0]).map(|it| given(form.name(it), t!(board.it_begins), self.words(it)));
        let below = (places[places.len() - 1] + 1..self.count())
            .map(|it| given(form.name(it), t!(board.it_ends), self.words(it)));
        opening
            .into_iter()
            .chain(above)
            .chain([middle])
            .chain(below)
            .collect::<Vec<_>>()
            .into_any()
    }

    /// They follow the draft, which another tab may change, and it follows them.
    fn cards(self) -> AnyView {
        let (fragments, names): (Vec<_>, Vec<_>) = self.form.get_value().loose.into_iter().unzip();
        let fragments = StoredValue::new(fragments);
        let cards_in = move |order: &[usize]| -> Vec<usize> {
            order
                .iter()
                .filter_map(|fragment| {
                    fragments
                        .read_value()
                        .iter()
                        .position(|own| own == fragment)
                })
                .collect()
        };
        let kept = Memo::new(move |_| {
            cards_in(
                self.draft
                    .read()
                    .order
                    .as_deref()
                    .unwrap_or(&fragments.read_value()),
            )
        });
        let mut card_state = CardState::new(kept.get_untracked(), names);
        card_state.true_places =
            Signal::derive(move || Some(unshuffle_engine::inverse(&cards_in(&self.key.get()?))));
        let keep = move |order: &Vec<usize>, _: Option<&_>, _| {
            if *order != kept.get_untracked() {
                let loose = order.iter().map(|&card| fragments.read_value()[card]);
                self.choose(self.form.read_value().around(loose, self.count()));
            }
        };
        let follow = move |order: &Vec<usize>, _: Option<&_>, _| {
            if *order != card_state.order.get_untracked() {
                card_state.order.set(order.clone());
            }
        };
        Effect::watch(move || card_state.order.get(), keep, false);
        Effect::watch(move || kept.get(), follow, false);
        let body =
            Callback::new(move |card: usize| self.prose(self.words(fragments.read_value()[card])));
        view! { <Cards card_state body is_locked=self.is_locked /> }.into_any()
    }

    fn loose_cards(self) -> AnyView {
        let form = self.form.get_value();
        let has_labels = form.kind != Kind::Insert;
        let card = |(fragment, label): (usize, String)| {
            view! {
                <li class="card still">
                    {has_labels.then(|| view! { <span class="badge">{label}</span> })}
                    <div class="body">{self.prose(self.words(fragment))}</div>
                </li>
            }
        };
        view! {
            <ol class="cards" aria-label=t!(intake.sentences)>
                {form.loose.into_iter().map(card).collect_view()}
            </ol>
        }
        .into_any()
    }

    /// One of a group. Once the key is shown, it says whether it is right, or was chosen wrongly.
    fn radio(
        self,
        group: String,
        label: AnyView,
        is_right: bool,
        is_chosen: Signal<bool>,
        choose: Callback<()>,
    ) -> AnyView {
        let outcome = move || match (self.key.read().is_some(), is_right) {
            (true, true) => Some(("right", t!(board.right))),
            (true, false) if is_chosen.get() => Some(("wrong", t!(board.wrong))),
            _ => None,
        };
        view! {
            <label class=move || outcome().map(|(class, _)| class)>
                <input type="radio" name=group disabled=self.is_locked prop:checked=is_chosen on:change=move |_| choose.run(()) />
                {label}
                {move || outcome().map(|(_, words)| view! { <span class="sign" role="img" aria-label=words /> })}
            </label>
        }
        .into_any()
    }

    fn offer(self, Choice { order, .. }: &Choice, label: AnyView) -> AnyView {
        let order = StoredValue::new(order.clone());
        let is_chosen =
            Signal::derive(move || self.draft.read().order.as_ref() == Some(&order.read_value()));
        let choose = Callback::new(move |()| self.choose(order.get_value()));
        self.radio(
            "offer".into(),
            label,
            order.read_value().is_sorted(),
            is_chosen,
            choose,
        )
    }

    fn offers(self) -> AnyView {
        let form = self.form.get_value();
        let offer = |offer: &Choice| self.offer(offer, form.spell_offer(offer).into_any());
        view! {
            <div class="offered" role="radiogroup" aria-label=t!(board.offers)>
                {form.offers.iter().map(offer).collect_view()}
            </div>
        }
        .into_any()
    }

    /// The fixed sentences, with the gaps between them.
    fn passage(self) -> AnyView {
        let form = self.form.get_value();
        let rows = form.passage(self.count()).into_iter().map(|row| match row {
            Row::Sentence(fragment) => self.prose(self.words(fragment)),
            Row::Offer(offer) => self.insertion_point(offer),
            Row::Gap { place, number } => self.gap(place, number),
        });
        view! {
            <div class="gapped" role="group" aria-label=t!(board.passage)>
                {rows.collect::<Vec<_>>()}
            </div>
        }
        .into_any()
    }

    fn insertion_point(self, offer: &Choice) -> AnyView {
        let (sentence, _) = self.form.read_value().loose[0];
        let order = offer.order.clone();
        let put_in = move || {
            (self.draft.read().order.as_ref() == Some(&order))
                .then(|| self.prose(self.words(sentence)))
        };
        let label = t!(board.gap, number = offer.label).into_any();
        view! { <div class="gap offered">{self.offer(offer, label)} {put_in}</div> }.into_any()
    }

    fn gap(self, gap: usize, number: usize) -> AnyView {
        let name = t!(board.gap, number);
        let filling = Memo::new(move |_| self.draft.read().in_gap(gap));
        let card = |(fragment, label): (usize, String)| {
            let is_chosen = Signal::derive(move || filling.get() == Some(fragment));
            let put = move |()| {
                self.on_change.run(self.form.read_value().put(
                    &self.draft.get_untracked(),
                    gap,
                    fragment,
                    self.count(),
                ))
            };
            self.radio(
                format!("gap-{number}"),
                label.into_any(),
                fragment == gap,
                is_chosen,
                Callback::new(put),
            )
        };
        view! {
            <div class="gap offered" role="radiogroup" aria-label=name.clone()>
                <small aria-hidden="true">{name.clone()}</small>
                {self.form.get_value().loose.into_iter().map(card).collect_view()}
                {move || filling.get().map(|fragment| self.prose(self.words(fragment)))}
            </div>
        }
        .into_any()
    }
}

/// What a form asks for.
pub fn instruction(kind: Kind) -> &'static str {
    match kind {
        Kind::Order => t!(board.order),
        Kind::ChoiceAfterOpening | Kind::ChoiceBetweenEnds => t!(board.choose),
        Kind::Insert => t!(board.insert),
        Kind::Gaps => t!(board.fill),
    }
}

/// The right answer, in a sentence.
pub fn solution(exercise: &Exercise) -> String {
    let form = exercise.form();
    let right: Vec<_> = (0..exercise.puzzle.card_count()).collect();
    let answer = form.spell(&right);
    match form.kind {
        Kind::Insert => t!(board.right_gap, number = answer),
        Kind::Gaps => t!(
            board.right_fillings,
            answer,
            spare = form.name(right.len() - 1)
        ),
        _ => t!(board.right_order, answer),
    }
}
