//! Order: the true order is unknown. The model proposes one, and the visitor pins what they know.

mod answer;
mod arranger;
mod conflict;
mod offers;
mod pins;
mod saved;

use arranger::Arranger;
use leptos::prelude::*;
use offers::Offers;
use saved::SavedOrder;
use unshuffle_classroom::{inquiry::Inquiry, items::Unusable};
use unshuffle_engine::ModelInput;
use unshuffle_protocol::Status;
use unshuffle_text::{Key as ExamKey, limits};

use crate::{
    components::{
        buttons::{CopyButton, undo_buttons, why_button},
        cards::{Cards, card_text},
        choice::index_menu,
        explained::Explained,
        foreign::language_name,
        intake::{Intake, Purpose, Taken},
        job_status::{JobFailure, JobStatus},
        left_out::left_out,
        map::{MapPanel, plain_survey},
        messages::{alert, credit, guessing, plain_credit, weak_in},
        meter::meter,
        understood::why_not,
    },
    services::{history::History, job::Job, storage::Key},
    words::{Named, chance, t},
};

#[component]
pub fn Order() -> impl IntoView {
    let key = Key::Tab("unshuffle.order.1");
    let saved = key.signal_if(SavedOrder::is_sound);
    let history = History::of(key.name(), saved, SavedOrder::rewind);
    let entering = RwSignal::new(false);
    let shown = Memo::new(move |_| {
        let work = history.present.read();
        let fault = work
            .entry()
            .and_then(|entry| entry.question.as_ref().err().copied());
        let shown = fault.map(Err).or_else(|| work.sheet.clone().map(Ok));
        shown.filter(|_| !entering.get())
    });
    let take = Callback::new(move |taken: Taken| {
        let is_one_text = taken.is_one_text(Purpose::Fragments);
        let Taken {
            sheet,
            paste,
            paper,
            ..
        } = taken;
        if is_one_text {
            limits::check_cards(&sheet.texts())?;
        }
        history.change(|work| {
            (work.paper, work.open) = (paper, 0);
            if is_one_text {
                work.take(sheet, paste)
            } else {
                work.turn_to(0)
            }
        });
        entering.set(false);
        Ok(())
    });
    move || match shown.get() {
        Some(Ok(sheet)) => untrack(|| arranger(Arranger::new(sheet, history), entering)),
        Some(Err(fault)) => view! {
            <section class="entrance table">
                <h1>{t!(order.find_the_order)}</h1>
                {toolbar(history, "", entering)}
                {alert(t!(order.not_answered, why = why_not(Unusable::Unread(fault))))}
            </section>
        }
        .into_any(),
        None => view! {
            <section class="entrance">
                <h1>{t!(order.find_the_order)}</h1>
                <p class="lede">{t!(order.lede)}</p>
                <Show when=move || saved.read().sheet.is_some() || saved.read().entry().is_some()>
                    <div class="toolbar leave">
                        <span class="quiet">{t!(order.corrections_keep_pins)}</span>
                        <button on:click=move |_| entering.set(false)>{t!(common.cancel)}</button>
                    </div>
                </Show>
                <Intake
                    key=Key::Tab("unshuffle.entry.order.1")
                    purpose=Purpose::Fragments
                    action=t!(order.put_in_order)
                    on_take=take
                    example=t!(order.example)
                />
            </section>
        }
        .into_any(),
    }
}

/// With the way to the paste's other questions, if it has several.
fn toolbar(
    history: History<SavedOrder>,
    language: &'static str,
    entering: RwSignal<bool>,
) -> AnyView {
    let work = history.present;
    let numbers = Memo::new(move |_| {
        work.read()
            .paper
            .0
            .iter()
            .map(|entry| entry.number.to_string())
            .collect::<Vec<_>>()
    });
    let switcher = move || {
        let numbers = Some(numbers.get()).filter(|numbers| numbers.len() > 1)?;
        let count = numbers.len();
        let turn_to = move |open| history.change(|work| work.turn_to(open));
        let open = Signal::derive(move || work.read().open);
        Some(view! {
            {index_menu(t!(order.question), numbers, open, turn_to)}
            <button on:click=move |_| turn_to((open.get_untracked() + 1) % count)>{t!(order.next_question)}</button>
        })
    };
    view! {
        <div class="toolbar">
            {switcher}
            {undo_buttons(history)}
            <span class="about">{language}</span>
            <button on:click=move |_| entering.set(true)>{t!(common.change_text)}</button>
        </div>
    }
    .into_any()
}

fn arranger(arranger: Arranger, entering: RwSignal<bool>) -> AnyView {
    let Arranger {
        sheet,
        card_state,
        history,
        ..
    } = arranger;
    let survey = Job::new(true, move || Some(plain_survey(arranger.text())));
    let is_insertion = untrack(|| arranger.is_insertion());
    let body = move |card: usize| {
        let sheet = sheet.read_value();
        (
            match is_insertion && card == 0 {
                true => card_text(
                    view! { <mark class="leaning">{sheet.cards[card].text.clone()}</mark> },
                    sheet.language,
                ),
                false => card_text(sheet.cards[card].text.clone(), sheet.language),
            },
            (!is_insertion).then(|| pins::card_foot(arranger, card)),
        )
            .into_any()
    };
    let as_text = move |()| {
        let sheet = sheet.read_value();
        let texts: Vec<_> = card_state
            .order
            .read()
            .iter()
            .map(|&card| sheet.cards[card].text.as_str())
            .collect();
        texts.join("\n") + &plain_credit(sheet.source.as_ref())
    };
    let lines = Memo::new(move |_| history.present.read().left_out.clone());
    let restore = Callback::new(move |line| history.change(|work| work.restore(line)));
    let inquiry =
        move |()| Inquiry::new(sheet.get_value(), card_state.order.get(), arranger.model());
    view! {
        <div class="columns">
            <section class="table">
                <h1>
                    {sheet
                        .read_value()
                        .title
                        .clone()
                        .unwrap_or_else(|| t!(order.find_the_order).to_owned())}
                </h1>
                {toolbar(history, language_name(&sheet.read_value()), entering)}
                <JobFailure jobs=arranger
                    .solvers
                    .iter()
                    .map(|solver| solver.job)
                    .chain([survey])
                    .collect() />
                {arranger.gate.notice(move || guessing(survey))}
                {answer::panel(arranger)}
                <p class="eyebrow" hidden=is_insertion>{t!(common.your_order)} <span>{t!(order.move_to_pin)}</span></p>
                <div class=if is_insertion { "inserted" } else { "joined" }>
                    <Cards
                        card_state
                        is_locked=is_insertion
                        body=Callback::new(body)
                        on_move=Callback::new(move |step| arranger.pin_moved(step))
                    />
                </div>
                {move || left_out(lines.get(), restore).filter(|_| !is_insertion)}
                <div class="floating">
                    {move || {
                        arranger
                            .conflict
                            .get()
                            .map(|conflict| alert(
                                conflict::explain(conflict, |card| card_state.name(card)),
                            ))
                    }}
                </div>
                <div class="actions">
                    <CopyButton
                        class="primary"
                        label=t!(order.copy_as_text)
                        text=Callback::new(as_text)
                    />
                    <CopyButton
                        label=t!(order.copy_as_labels)
                        text=Callback::new(move |()| {
                            card_state.spell(&card_state.order.read(), " ")
                        })
                    />
                    {why_button(Callback::new(inquiry))}
                </div>
                {explanation(arranger)}
                {sheet.read_value().source.clone().map(credit)}
            </section>
            <aside>
                {proposals(arranger)} <Offers arranger /> {(!is_insertion).then(|| pins::panel(arranger))}
                <MapPanel job=survey text=Signal::stored(arranger.text()) card_state />
            </aside>
        </div>
    }
    .into_any()
}

/// Of the key's order if the paste has one, and else of the order on the table, once a model has given one.
fn explanation(arranger: Arranger) -> AnyView {
    let order = Memo::new(move |_| {
        let is_answered = arranger.gate.is_open() && arranger.arrangement.read().is_some();
        match arranger.question.get().and_then(|question| question.key) {
            Some(ExamKey::Order(order)) => Some(order),
            _ => is_answered.then(|| arranger.card_state.order.get()),
        }
    });
    let explained = move |order: Vec<usize>| {
        let text = arranger.text();
        let fragments = order
            .iter()
            .map(|&card| text.fragments[card].clone())
            .collect();
        let names = order
            .iter()
            .map(|&card| arranger.card_state.name(card))
            .collect();
        view! { <Explained text=ModelInput { fragments, ..text } names /> }
    };
    (move || order.get().map(explained)).into_any()
}

fn proposals(arranger: Arranger) -> AnyView {
    let [deep, reader, _] = arranger.solvers;
    // A pin is answered from what has been read, too soon for a status to be worth showing.
    let is_settled =
        Memo::new(move |_| !matches!(deep.job.status(), Some(Status::Refining { .. })));
    let headline = move || match arranger.arrangement.read().as_ref() {
        Some(_) if arranger.is_insertion() => arranger.model().label().to_owned(),
        Some(found) if found.calibrated => {
            t!(
                order.confidence,
                model = arranger.model().label(),
                chance = chance(found.ranking.orders[0].1)
            )
        }
        Some(_) => t!(order.first_guess, model = arranger.model().label()),
        None => t!(order.no_order_yet).to_owned(),
    };
    let list = move || {
        let found = arranger
            .arrangement
            .get()
            .filter(|_| !arranger.is_insertion())?;
        let entry = |(order, share): (Vec<usize>, f32)| {
            order_row(
                arranger,
                arranger.card_state.spell(&order, " "),
                order,
                found.calibrated.then_some(share),
            )
        };
        Some(view! {
            <ol class="orders" aria-label=t!(order.best_orders)>
                {found.ranking.orders.into_iter().map(entry).collect_view()}
            </ol>
        })
    };
    view! {
        <section class="panel" hidden=move || !arranger.gate.is_open()>
            <h2 aria-live="polite">{headline}</h2>
            <p class="quiet" hidden=move || arranger.model().is_network()>
                {t!(common.reader_status)}
                <JobStatus job=reader.job name=reader.model.label() />
            </p>
            <p
                class="quiet"
                hidden=move || {
                    deep.job.is_wanted() && arranger.model() == deep.model && is_settled.get()
                }
            >
                {move || {
                    let is_stopped = arranger.model() == deep.model && !deep.job.is_wanted();
                    if is_stopped { t!(order.deep_stopped) } else { t!(order.deep_status) }
                }}
                <JobStatus job=deep.job name=deep.model.label() />
            </p>
            {move || weak_in(arranger.sheet.read_value().language, arranger.model())}
            {list}
            <p class="quiet" hidden=move || arranger.is_insertion()>{t!(order.several_good_orders)}</p>
        </section>
    }
    .into_any()
}

/// A button that lays the cards out in this order.
fn order_row(arranger: Arranger, spelt: String, order: Vec<usize>, share: Option<f32>) -> AnyView {
    let shown = order.clone();
    view! {
        <li>
            <button
                aria-current=move || (*arranger.card_state.order.read() == shown).to_string()
                on:click=move |_| arranger.show(order.clone())
            >
                <b>{spelt}</b>
                {share.map(|share| (meter(share), view! { <span>{chance(share)}</span> }))}
            </button>
        </li>
    }
    .into_any()
}
