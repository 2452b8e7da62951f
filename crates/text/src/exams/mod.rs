//! Fragments that come already cut, as an exam sets them: their labels, the directions and the offered orders.

pub mod fragments;
pub mod labels;
pub mod list;
pub mod offers;
pub mod sheet;
