//! The program with every page.

use unshuffle_web::{app, pages};

fn main() {
    app::start(pages::beyond_play);
}
