//! Controls that pick one of a few values.

use std::rc::Rc;

use leptos::prelude::*;
use unshuffle_text::{Domain, Language};

use crate::words::{Named, t};

/// A choice by index. Its views are then not generic, and the page holds one copy of them.
struct Indexed {
    names: Vec<String>,
    chosen: Signal<Option<usize>>,
    choose: Rc<dyn Fn(usize)>,
}

impl Indexed {
    fn new<T: Copy + PartialEq + Send + Sync + 'static>(
        options: Vec<(T, &'static str)>,
        chosen: impl Fn() -> T + Send + Sync + 'static,
        on_choose: impl Fn(T) + 'static,
    ) -> Self {
        let (values, names): (Vec<T>, _) = options
            .into_iter()
            .map(|(value, name)| (value, name.to_owned()))
            .unzip();
        let offered = values.clone();
        let chosen = Signal::derive(move || offered.iter().position(|value| *value == chosen()));
        Self {
            names,
            chosen,
            choose: Rc::new(move |index| on_choose(values[index])),
        }
    }

    fn segments(self, label: &'static str) -> AnyView {
        let button = |(index, name): (usize, &String)| {
            let choose = self.choose.clone();
            let pressed = move || (self.chosen.get() == Some(index)).to_string();
            // Choosing anew may start something afresh, which a press on the pressed button must not.
            let press = move |_| {
                if self.chosen.get_untracked() != Some(index) {
                    choose(index);
                }
            };
            view! {
                <button type="button" aria-pressed=pressed on:click=press>
                    {name.clone()}
                </button>
            }
        };
        view! {
            <div class="segments" role="group" aria-label=label>
                {self.names.iter().enumerate().map(button).collect_view()}
            </div>
        }
        .into_any()
    }

    fn menu(self, label: &'static str) -> AnyView {
        let entry = |(index, name): (usize, &String)| {
            view! {
                <option value=index prop:selected=move || self.chosen.get() == Some(index)>
                    {name.clone()}
                </option>
            }
        };
        let entries = self.names.iter().enumerate().map(entry).collect_view();
        let choose = move |event| {
            event_target_value(&event)
                .parse()
                .into_iter()
                .for_each(|index| (self.choose)(index));
        };
        view! {
            <label class="field">
                <span>{label}</span>
                <select aria-label=label on:change=choose>
                    {entries}
                </select>
            </label>
        }
        .into_any()
    }
}

/// Buttons side by side, one of them pressed.
pub fn segments<T: Copy + PartialEq + Send + Sync + 'static>(
    label: &'static str,
    options: Vec<(T, &'static str)>,
    chosen: impl Fn() -> T + Send + Sync + 'static,
    on_choose: impl Fn(T) + 'static,
) -> AnyView {
    Indexed::new(options, chosen, on_choose).segments(label)
}

pub fn menu<T: Copy + PartialEq + Send + Sync + 'static>(
    label: &'static str,
    options: Vec<(T, &'static str)>,
    chosen: impl Fn() -> T + Send + Sync + 'static,
    on_choose: impl Fn(T) + 'static,
) -> AnyView {
    Indexed::new(options, chosen, on_choose).menu(label)
}

/// One of some names that the text decides, such as its cards'.
pub fn list_menu(label: &'static str, names: Vec<String>, chosen: RwSignal<usize>) -> AnyView {
    index_menu(label, names, chosen.into(), move |index| chosen.set(index))
}

/// The same, where choosing does more than set a signal.
pub fn index_menu(
    label: &'static str,
    names: Vec<String>,
    chosen: Signal<usize>,
    choose: impl Fn(usize) + 'static,
) -> AnyView {
    Indexed {
        names,
        chosen: Signal::derive(move || Some(chosen.get())),
        choose: Rc::new(choose),
    }
    .menu(label)
}

/// There is none for a language with only one domain.
pub fn domain_menu(
    language: Language,
    chosen: impl Fn() -> Option<Domain> + Send + Sync + 'static,
    on_choose: impl Fn(Option<Domain>) + 'static,
) -> Option<AnyView> {
    let options = Domain::options_after(t!(common.automatic), language.domains());
    (language.domains().len() > 1).then(|| menu(t!(common.domain), options, chosen, on_choose))
}

/// A whole number. What is typed outside the range is brought into it.
#[component]
pub fn Stepper(
    label: &'static str,
    range: std::ops::RangeInclusive<usize>,
    #[prop(into)] value: Signal<usize>,
    on_change: impl Fn(usize) + 'static,
) -> impl IntoView {
    let (least, most) = range.into_inner();
    let change = move |event| {
        let input = event_target::<web_sys::HtmlInputElement>(&event);
        if input.value_as_number().is_finite() {
            on_change((input.value_as_number() as usize).clamp(least, most));
        }
        input.set_value(&value.get_untracked().to_string());
    };
    view! {
        <label class="field stepper">
            <span>{label}</span>
            <input
                type="number"
                inputmode="numeric"
                min=least
                max=most
                prop:value=move || value.get().to_string()
                on:change=change
            />
        </label>
    }
}

#[component]
pub fn Switch(
    label: &'static str,
    #[prop(into)] on: Signal<bool>,
    on_change: impl Fn(bool) + 'static,
) -> impl IntoView {
    view! {
        <label class="field">
            <input
                type="checkbox"
                prop:checked=on
                on:change=move |event| on_change(event_target_checked(&event))
            />
            {label}
        </label>
    }
}
