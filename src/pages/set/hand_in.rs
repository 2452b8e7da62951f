//! The student's name, and the code that takes their first tries to the teacher.

use leptos::{ev, prelude::*};
use unshuffle_classroom::hand_in::{BadName, HandIn};

use super::sitting::Sitting;
use crate::{
    components::{
        buttons::CopyButton,
        link_box::{LinkBox, select_all},
        messages::alert,
    },
    services::route::Page,
    words::t,
};

/// `share` is the average of the marks that the code holds.
pub fn form(sitting: Sitting, share: String) -> AnyView {
    let outcome = Memo::new(move |_| {
        let progress = sitting.progress.read();
        progress
            .is_signed
            .then(|| progress.hand_in(&sitting.set.read_value()))
    });
    let sign = move |event: ev::SubmitEvent| {
        event.prevent_default();
        sitting.step().change(|progress| progress.is_signed = true);
    };
    let retype = move |event| {
        sitting.change(|progress| {
            progress.name = event_target_value(&event);
            progress.is_signed = false;
        });
    };
    let result = move || {
        outcome.get().map(|outcome| match outcome {
            Ok(hand_in) => code(sitting, &hand_in, &share),
            Err(BadName::Empty) => alert(t!(set.name_is_empty).to_owned()),
            Err(BadName::TooLong) => alert(t!(set.name_is_too_long).to_owned()),
        })
    };
    view! {
        <div class="panel hand-in">
            <p>{t!(set.hand_in_explained)}</p>
            <form class="copy" on:submit=sign>
                <label class="line">
                    <span class="eyebrow">{t!(set.your_name)}</span>
                    <input
                        type="text"
                        autocomplete="off"
                        prop:value=move || sitting.progress.read().name.clone()
                        on:input=retype
                    />
                </label>
                <button class:primary=move || {
                    !matches!(*outcome.read(), Some(Ok(_)))
                }>{t!(set.hand_in)}</button>
            </form>
            {result}
        </div>
    }
    .into_any()
}

fn code(sitting: Sitting, hand_in: &HandIn, share: &str) -> AnyView {
    let code = StoredValue::new(hand_in.pack());
    view! {
        {sitting.heading(t!(set.send_it).to_owned())}
        <p class="holds">{t!(set.code_holds, name = hand_in.name(), share)}</p>
        <p class="quiet">{t!(set.nothing_was_sent)}</p>
        <div class="copy">
            <label class="line">
                <span class="eyebrow">{t!(set.hand_in_code)}</span>
                <input type="text" readonly value=code.get_value() on:focus=select_all />
            </label>
            <CopyButton
                class="primary"
                label=t!(set.copy_the_code)
                text=Callback::new(move |()| code.get_value())
            />
        </div>
        <p class="eyebrow">{t!(set.or_as_a_link)}</p>
        <LinkBox href=Page::Teach.href_with(&code.read_value()) message=hand_in.name().to_owned() />
    }
    .into_any()
}
