//! The program with only Play, which keeps the first download small.

use unshuffle_web::{app, pages};

fn main() {
    app::start(pages::by_reloading);
}
