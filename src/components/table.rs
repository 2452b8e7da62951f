use leptos::prelude::*;

/// The first row heads the columns, and each row's first cell heads the row.
pub fn table(name: &str, rows: Vec<Vec<String>>) -> AnyView {
    let mut rows = rows.into_iter();
    let head = rows
        .next()
        .into_iter()
        .flatten()
        .map(|text| view! { <th scope="col">{text}</th> })
        .collect_view();
    let row = |cells: Vec<String>| {
        let mut cells = cells.into_iter();
        view! {
            <tr>
                <th scope="row">{cells.next()}</th>
                {cells.map(|text| view! { <td>{text}</td> }).collect_view()}
            </tr>
        }
    };
    view! {
        <div class="scroller" tabindex="0">
            <table class="data" aria-label=name.to_owned()>
                <thead>
                    <tr>{head}</tr>
                </thead>
                <tbody>{rows.map(row).collect_view()}</tbody>
            </table>
        </div>
    }
    .into_any()
}

/// A row of things that turn into text.
macro_rules! row {
    ($($cell:expr),* $(,)?) => { vec![$($cell.to_string()),*] };
}
pub(crate) use row;
