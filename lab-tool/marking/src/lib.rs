//! Marks a class: from a learning platform's download to the files that it takes back.

pub mod download;
pub mod entry;
pub mod feedback;
pub mod gradebook;
pub mod hand_in;
mod names;
pub mod platform;
pub mod problem;
pub mod row;
pub mod spreadsheet;
