//! The program with every page.

use unshuffle_web::{app, pages::Program};

fn main() {
    app::start(Program::FULL);
}
