# Finds the tools that the scripts need, and installs the missing ones in a cache that every clone shares.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

cache=${UNSHUFFLE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/unshuffle}
mkdir -p "$cache"
PATH=$cache/tools/bin:$PATH:${CARGO_HOME:-$HOME/.cargo}/bin

say() { printf '==> %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null; }

give_up() {
  printf '%s\nRun this, then try again:\n\n    %s\n' "$1" "$2" >&2
  exit 1
}

# from_conda NAME PROGRAM PACKAGE...: puts an environment from conda-forge on the PATH.
from_conda() {
  local prefix=$cache/$1 program=$2
  shift 2
  if [[ ! -x $prefix/bin/$program ]]; then
    has micromamba || return 1
    say "Installing $* in $prefix"
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "$@" >&2 || return 1
  fi
  PATH=$prefix/bin:$PATH
}

has_wasm_target() {
  has rustc && [[ -d $(rustc --print target-libdir --target wasm32-unknown-unknown) ]]
}

need_wasm_rust() {
  has_wasm_target && return
  if has rustup && [[ ! -x $cache/toolchain/bin/rustc ]]; then
    say "Adding Rust's WebAssembly target"
    rustup target add wasm32-unknown-unknown && return
    say "rustup could not add it; trying conda-forge"
  fi
  from_conda toolchain rustc rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 ||
    give_up "Unshuffle needs Rust 1.95 or later, with the WebAssembly target." \
      "curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --target wasm32-unknown-unknown"
}

# Afterwards cargo and trunk build the page, into a target folder of their own.
need_web_tools() {
  need_wasm_rust
  has cc || has x86_64-conda-linux-gnu-cc || give_up "Rust needs a C linker." "sudo apt-get install build-essential"
  if ! has trunk && ! from_conda trunk trunk trunk binaryen; then
    say "Installing Trunk in $cache/tools (a few minutes, once)"
    # Later versions need a later Rust than the project does.
    cargo install trunk --version 0.21.14 --locked --root "$cache/tools"
  fi
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  if [[ $(wasm-bindgen --version 2>/dev/null) != "wasm-bindgen $version" ]]; then
    say "Installing wasm-bindgen $version in $cache/tools (a few minutes, once)"
    cargo install wasm-bindgen-cli --version "$version" --bin wasm-bindgen --root "$cache/tools"
  fi
  cargo fetch --locked --quiet
  # Without a wasm-opt of its own, Trunk downloads one.
  if has wasm-opt; then export TRUNK_OFFLINE=true; fi
  # Trunk takes only "true" or "false" here.
  if [[ -n ${NO_COLOR:-} ]]; then export NO_COLOR=true; fi

  export CARGO_TARGET_DIR=$cache/target
  # Cargo goes by file times, and could take another clone's build of our own crates for this one's.
  if [[ -d $CARGO_TARGET_DIR && $(cat "$cache/last-clone" 2>/dev/null) != "$PWD" ]]; then
    for profile in page web; do
      cargo clean --quiet --profile $profile --workspace
      cargo clean --quiet --profile $profile --workspace --target wasm32-unknown-unknown
    done
  fi
  printf '%s' "$PWD" >"$cache/last-clone"
}

need_native_rust() {
  has cargo || need_wasm_rust
  if ! { cargo clippy --version && cargo fmt --version; } >/dev/null 2>&1; then
    say "Adding clippy and rustfmt"
    rustup component add clippy rustfmt || give_up "The checks need clippy and rustfmt." "rustup component add clippy rustfmt"
  fi
}

# macOS's own python3 is too old for the linters.
find_python() {
  for PYTHON in ${PYTHON:-} python3 python3.{14,13,12,11}; do
    "$PYTHON" -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && export PYTHON && return
  done
  return 1
}

need_python_tools() {
  find_python || { from_conda python python3 python=3.12 pip && find_python; } ||
    give_up "The checks and the wheel need Python 3.11 or later, with venv." "sudo apt-get install python3-venv  # or: brew install python"
  local venv=$cache/python-tools requirements=scripts/lib/requirements.txt
  if ! cmp -s $requirements "$venv/requirements.txt"; then
    say "Installing ruff, mypy and maturin in $venv"
    "$PYTHON" -m venv --clear "$venv"
    "$venv/bin/pip" install --quiet --disable-pip-version-check --requirement $requirements
    cp $requirements "$venv/"
  fi
  PATH=$venv/bin:$PATH
}

need_node_tools() {
  has npm || from_conda node npm nodejs=22 || give_up "The browser tests and the npm package need Node.js 20 or later." "sudo apt-get install npm"
  if [[ ! tests/node_modules/.package-lock.json -nt tests/package-lock.json ]]; then
    say "Installing the browser tests' packages in tests/node_modules"
    npm --prefix tests ci --no-audit --no-fund
  fi
}

# from_apt PACKAGE...
from_apt() {
  local as_root=()
  [[ $EUID == 0 ]] || as_root=(sudo --non-interactive)
  say "Installing $*"
  ${as_root[@]+"${as_root[@]}"} sh -c "apt-get update -qq && apt-get install -y -qq $*" >/dev/null
}

need_browser_tools() {
  need_node_tools
  find_chromium || { from_apt chromium && find_chromium; } ||
    give_up "The browser tests need Chromium on the PATH, or its path in CHROMIUM." "sudo apt-get install chromium"
}

need_libreoffice() {
  PATH=$PATH:/Applications/LibreOffice.app/Contents/MacOS
  has soffice || from_apt --no-install-recommends libreoffice-writer ||
    give_up "The tests open Word files in LibreOffice." "sudo apt-get install libreoffice-writer  # or: brew install libreoffice"
}

find_chromium() {
  local name
  for name in "${CHROMIUM:-chromium}" chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" /Applications/Chromium.app/Contents/MacOS/Chromium; do
    has "$name" && CHROMIUM=$(command -v "$name") && export CHROMIUM && return
  done
  return 1
}
