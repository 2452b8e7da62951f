//! Parts that know nothing of the page that they are on.

pub mod board;
pub mod buttons;
pub mod card_state;
pub mod cards;
pub mod choice;
pub mod chooser;
pub mod crossings;
pub mod dialog;
pub mod disclosure;
mod drag;
pub mod explained;
pub mod foreign;
pub mod glide;
pub mod intake;
pub mod job_status;
pub mod left_out;
pub mod link_box;
pub mod map;
pub mod messages;
pub mod meter;
pub mod outcome;
pub mod scale;
pub mod storage_notices;
pub mod table;
pub mod understood;
