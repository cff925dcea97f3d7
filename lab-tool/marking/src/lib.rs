//! Marks a class: from a learning platform's download to the files that it takes back.

mod assess;
mod assessment;
mod class;
pub mod command_line;
pub mod commands;
pub mod confine;
pub mod download;
pub mod entry;
pub mod feedback;
pub mod gradebook;
mod group;
pub mod hand_in;
mod manifest;
pub mod mark;
mod names;
pub mod own;
mod pages;
pub mod platform;
mod privacy;
pub mod problem;
mod report;
pub mod row;
mod same;
mod scratch;
pub mod spreadsheet;
mod task;
pub mod worker;
