pub mod pairs;
pub mod play;
pub mod results;
