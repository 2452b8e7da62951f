// Starts the page, or says why it cannot.

// The build fills this in.
const LOCALES = [];
const PATIENCE_MS = 60_000;
// The smallest module that uses a SIMD instruction: (func (result v128) (i8x16.splat (i32.const 0)))
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];

// Play alone is a smaller download. It hands its game on to the full program through the tab's storage.
function playIsEnough() {
  try {
    return Boolean(sessionStorage) && history.state !== "changing text" && /^(#\/?((play|daily)(\/.*)?)?)?$/.test(location.hash);
  } catch {
    return false;
  }
}

function chosenLocale() {
  try {
    return JSON.parse(localStorage.getItem("unshuffle.language.1"));
  } catch {
    return null;
  }
}

const program = playIsEnough() ? "play" : "full";
const locale = [chosenLocale(), navigator.language.split("-")[0]].find((code) => LOCALES.includes(code)) ?? "en";

// A catalogue starts with the loader's two strings. Until one has arrived, there is only English.
const [FAILED, NO_SIMD] = [0, 1];
let strings = ["Unshuffle could not be loaded. Check your connection, and reload the page."];

// The program takes its words from here.
globalThis.catalogue = {
  strings: () => strings,
  async load(code) {
    strings = (await import(`./${program}-${code}.js`)).default;
  },
};

// Play calls this before it reloads into the full program. It fails unless all that the reload needs can be had.
globalThis.fetchFullProgram = async () => {
  const code = ["full.js", "full_bg.wasm", `full-${locale}.js`].map((name) => new URL(name, import.meta.url));
  const fetched = async (address, cache) => {
    const response = await fetch(address, { cache, signal: AbortSignal.timeout(PATIENCE_MS) });
    // A file that is gone belongs to an older release, and the reload brings the new one.
    if (response.status >= 500) throw new Error(response.statusText);
    await response.arrayBuffer();
  };
  await Promise.all([fetched(location.pathname, "no-cache"), ...code.map((address) => fetched(address, "default"))]);
};

function explain(reason) {
  const notice = document.getElementById("starting");
  notice.setAttribute("role", "alert");
  notice.textContent = strings[reason] ?? strings[FAILED];
}

async function start(words) {
  // The program runs as soon as it is compiled, so its download starts early and its start waits for the words.
  const binary = fetch(new URL(`${program}_bg.wasm`, import.meta.url));
  const [{ default: run }, response] = await Promise.all([import(`./${program}.js`), binary, words]);
  await run({ module_or_path: response });
  // Without the offline copy, the page still works online.
  navigator.serviceWorker?.register("offline.js").catch(() => {});
}

const words = catalogue.load(locale);
const giveUp = (reason) => Promise.allSettled([words]).then(() => explain(reason));
// Some browsers had SIMD a year before they had the timeouts and the dialogs that the page also needs.
const isRecent = "timeout" in AbortSignal && globalThis.WebAssembly?.validate(new Uint8Array(SIMD_PROBE));
if (isRecent) start(words).catch(() => giveUp(FAILED));
else giveUp(NO_SIMD);
