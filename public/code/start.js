// Starts the page, or says why it cannot.

// The smallest module that uses a SIMD instruction: (func (result v128) (i8x16.splat (i32.const 0)))
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];

function explain(english, german) {
  const notice = document.getElementById("starting");
  notice.setAttribute("role", "alert");
  notice.textContent = navigator.language.startsWith("de") ? german : english;
}

// Play alone is a smaller download. It hands its game on to the full program through the tab's storage.
function playIsEnough() {
  try {
    return Boolean(sessionStorage) && /^(#\/?((play|daily)(\/.*)?)?)?$/.test(location.hash);
  } catch {
    return false;
  }
}

if (globalThis.WebAssembly?.validate(new Uint8Array(SIMD_PROBE))) {
  import(playIsEnough() ? "./play.js" : "./full.js")
    .then((program) => program.default())
    .then(
      // Without the offline copy, the page still works online.
      () => navigator.serviceWorker?.register("offline.js").catch(() => {}),
      () =>
        explain(
          "Unshuffle could not be loaded. Check your connection, and reload the page.",
          "Unshuffle ließ sich nicht laden. Prüfe deine Verbindung und lade die Seite neu.",
        ),
    );
} else {
  explain(
    "This browser lacks WebAssembly SIMD, which Unshuffle needs. Update it, or use a current Firefox, Chrome or Safari.",
    "Diesem Browser fehlt WebAssembly SIMD, das Unshuffle braucht. Aktualisiere ihn oder nimm einen aktuellen Firefox, Chrome oder Safari.",
  );
}
