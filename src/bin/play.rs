//! The program with only Play, which keeps the first download small.

use unshuffle_web::{app, pages::Program};

fn main() {
    app::start(Program::ONLY_PLAY);
}
