use leptos::prelude::*;

/// A `details` element whose contents exist only while it is open.
#[component]
pub fn Disclosure(
    #[prop(into)] summary: Signal<String>,
    #[prop(optional)] open: bool,
    children: ChildrenFn,
) -> impl IntoView {
    let is_open = RwSignal::new(open);
    let shown = Memo::new(move |_| is_open.get());
    view! {
        <details
            open=open
            on:toggle=move |event| {
                is_open.set(event_target::<web_sys::Element>(&event).has_attribute("open"))
            }
        >
            <summary>{summary}</summary>
            {move || shown.get().then(|| untrack(|| children()))}
        </details>
    }
}
