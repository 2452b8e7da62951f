//! Model files: from the browser's cache if it has this version, and otherwise from the site.

use gloo::{net::http::Request, timers::callback::Timeout};
use js_sys::Uint8Array;
use unshuffle_protocol::Failure;
use unshuffle_workers::scope;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    AbortController, Cache, CacheQueryOptions, ReadableStreamDefaultReader,
    ReadableStreamReadResult, RequestCache, Response,
};

const CACHE: &str = "unshuffle-models";
const STALLED_AFTER_MS: u32 = 20_000;
const BYTES_BETWEEN_REPORTS: usize = 100_000;

/// Gives bytes that match the manifest.
pub async fn model_file(name: &str, progress: impl Fn(usize, usize)) -> Result<Vec<u8>, Failure> {
    let manifest = unshuffle_models::manifest();
    let entry = manifest.entry(name).map_err(Failure::Engine)?;
    let url = format!("../models/{name}?{}", entry.sha256);

    // The cache is absent on plain HTTP and may be full or blocked. That only costs a download.
    let cache = open_cache().await;
    if let Some(cache) = &cache
        && let Ok(bytes) = cached(cache, &url).await
        && manifest.verify(name, &bytes).is_ok()
    {
        return Ok(bytes);
    }
    let mut bytes = download(&url, |bytes| progress(bytes, entry.bytes))
        .await
        .map_err(|_| Failure::Download)?;
    manifest.verify(name, &bytes).map_err(Failure::Engine)?;
    if let Some(cache) = &cache {
        keep(cache, &url, &mut bytes).await.ok();
    }
    Ok(bytes)
}

async fn download(url: &str, progress: impl Fn(usize)) -> Result<Vec<u8>, JsValue> {
    let controller = AbortController::new()?;
    // Dropping a timer cancels it.
    let watch = || {
        let controller = controller.clone();
        Timeout::new(STALLED_AFTER_MS, move || controller.abort())
    };
    let first_watch = watch();
    let signal = controller.signal();
    let request = Request::get(url)
        .cache(RequestCache::NoStore)
        .abort_signal(Some(&signal));
    let response = request.send().await.map_err(|error| error.to_string())?;
    drop(first_watch);
    let body = response
        .body()
        .filter(|_| response.ok())
        .ok_or("no such file")?;
    let reader: ReadableStreamDefaultReader = body.get_reader().unchecked_into();
    let mut bytes = Vec::new();
    let mut next_report = 0;
    loop {
        if bytes.len() >= next_report {
            progress(bytes.len());
            next_report = bytes.len() + BYTES_BETWEEN_REPORTS;
        }
        let _watch = watch();
        let chunk: ReadableStreamReadResult = JsFuture::from(reader.read()).await?.unchecked_into();
        if chunk.get_done() == Some(true) {
            return Ok(bytes);
        }
        bytes.extend(chunk.get_value().unchecked_into::<Uint8Array>().to_vec());
    }
}

async fn open_cache() -> Option<Cache> {
    let caches = scope()
        .caches()
        .ok()
        .filter(|caches| !caches.is_undefined())?;
    JsFuture::from(caches.open(CACHE))
        .await
        .ok()
        .map(JsCast::unchecked_into)
}

async fn cached(cache: &Cache, url: &str) -> Result<Vec<u8>, JsValue> {
    let response: Response = JsFuture::from(cache.match_with_str(url))
        .await?
        .dyn_into()?;
    Ok(Uint8Array::new(&JsFuture::from(response.array_buffer()?).await?).to_vec())
}

/// Takes the place of the file's older versions.
async fn keep(cache: &Cache, url: &str, bytes: &mut [u8]) -> Result<(), JsValue> {
    let any_version = CacheQueryOptions::new();
    any_version.set_ignore_search(true);
    JsFuture::from(cache.delete_with_str_and_options(url, &any_version)).await?;
    JsFuture::from(cache.put_with_str(url, &Response::new_with_opt_u8_array(Some(bytes))?))
        .await
        .map(drop)
}
