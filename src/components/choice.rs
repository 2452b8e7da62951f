//! Controls that pick one of a few values.

use leptos::prelude::*;

/// Buttons side by side, one of them pressed.
#[component]
pub fn Segments<T: Copy + PartialEq + Send + Sync + 'static>(
    label: &'static str,
    options: Vec<(T, &'static str)>,
    #[prop(into)] chosen: Signal<T>,
    on_choose: impl Fn(T) + Copy + 'static,
) -> impl IntoView {
    let button = |(value, name): (T, &'static str)| {
        view! { <button type="button" aria-pressed=move || (chosen.get() == value).to_string() on:click=move |_| on_choose(value)>{name}</button> }
    };
    view! { <div class="segments" role="group" aria-label=label>{options.into_iter().map(button).collect_view()}</div> }
}

#[component]
pub fn Menu<T: Copy + PartialEq + Send + Sync + 'static>(
    label: &'static str,
    options: Vec<(T, &'static str)>,
    #[prop(into)] chosen: Signal<T>,
    on_choose: impl Fn(T) + 'static,
) -> impl IntoView {
    let entries = options
        .iter()
        .map(|&(value, name)| view! { <option prop:selected=move || chosen.get() == value>{name}</option> })
        .collect_view();
    let choose = move |event| {
        let picked = event_target_value(&event);
        options.iter().filter(|(_, name)| *name == picked).for_each(|&(value, _)| on_choose(value));
    };
    view! { <label class="field"><span>{label}</span><select aria-label=label on:change=choose>{entries}</select></label> }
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
            <input type="number" inputmode="numeric" min=least max=most prop:value=move || value.get().to_string() on:change=change />
        </label>
    }
}
