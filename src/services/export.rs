//! Files and text that leave the page.

use gloo::timers::callback::Timeout;
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, Element, HtmlAnchorElement, Url, XmlSerializer};

use crate::words::t;

/// Offers a file for download. `kind` is its media type.
pub fn save(name: &str, kind: &str, contents: &str) {
    save_bytes(name, kind, contents.as_bytes());
}

pub fn save_bytes(name: &str, kind: &str, contents: &[u8]) {
    let offer = || {
        let options = BlobPropertyBag::new();
        options.set_type(kind);
        let url = Url::create_object_url_with_blob(&Blob::new_with_u8_array_sequence_and_options(
            &js_sys::Array::of1(&js_sys::Uint8Array::from(contents)),
            &options,
        )?)?;
        let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
        link.set_href(&url);
        link.set_download(name);
        link.click();
        Timeout::new(60_000, move || drop(Url::revoke_object_url(&url))).forget();
        Ok::<_, JsValue>(())
    };
    offer().ok();
}

/// Whether it worked. Pages on plain HTTP have no clipboard.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

/// Opens the system's share sheet, and says whether it could. A frame needs its host's leave.
pub async fn share(message: &str, address: &str) -> bool {
    let data = web_sys::ShareData::new();
    data.set_text(message);
    data.set_url(address);
    match JsFuture::from(window().navigator().share_with_data(&data)).await {
        Ok(_) => true,
        // The visitor closed the sheet.
        Err(error) => error.unchecked_ref::<js_sys::Error>().name() == "AbortError",
    }
}

/// As Excel reads it in the interface's language: where the decimal mark is a comma, a semicolon parts the cells.
/// Numbers come with a full stop.
pub fn csv(rows: &[Vec<String>]) -> String {
    const BYTE_ORDER_MARK: &str = "\u{feff}";
    let separator = match t!(locale.decimal_mark) {
        "," => ";",
        _ => ",",
    };
    let line = |row: &Vec<String>| {
        let cells: Vec<_> = row.iter().map(|cell| csv_cell(cell)).collect();
        cells.join(separator) + "\r\n"
    };
    // Without the mark, Excel takes the file for one in the system's own encoding.
    BYTE_ORDER_MARK.to_owned() + &rows.iter().map(line).collect::<String>()
}

fn csv_cell(text: &str) -> String {
    let digits = text.strip_prefix('-').unwrap_or(text);
    let is_whole = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let cell = if digits.splitn(2, '.').all(is_whole) {
        text.replace('.', t!(locale.decimal_mark))
    } else if text.trim_start().starts_with(['=', '+', '-', '@']) {
        // The apostrophe says that it is no formula.
        format!("'{text}")
    } else {
        text.to_owned()
    };
    format!("\"{}\"", cell.replace('"', "\"\""))
}

/// A drawing with its styles written into it, so that it looks the same away from the page.
pub fn svg(drawing: &Element) -> Result<String, JsValue> {
    const PROPERTIES: &str = "fill fill-opacity stroke stroke-width stroke-linecap stroke-linejoin \
        stroke-dasharray opacity font-family font-size font-weight text-anchor dominant-baseline paint-order";
    let style_of = |element: &Element| window().get_computed_style(element)?.ok_or(JsValue::NULL);
    let copy: Element = drawing.clone_node_with_deep(true)?.unchecked_into();
    let originals = drawing.query_selector_all("*")?;
    let copies = copy.query_selector_all("*")?;
    for (original, copy) in
        (0..originals.length()).filter_map(|index| originals.item(index).zip(copies.item(index)))
    {
        let style = style_of(original.unchecked_ref())?;
        let rules = PROPERTIES
            .split(' ')
            .map(|name| Ok(format!("{name}:{};", style.get_property_value(name)?)));
        copy.unchecked_ref::<Element>()
            .set_attribute("style", &rules.collect::<Result<String, JsValue>>()?)?;
    }
    let panel = drawing.closest(".panel")?.ok_or(JsValue::NULL)?;
    copy.set_attribute(
        "style",
        &format!(
            "background:{}",
            style_of(&panel)?.get_property_value("background-color")?
        ),
    )?;
    XmlSerializer::new()?.serialize_to_string(&copy)
}
