//! From a download to the files that go back, on made-up classes.

mod downloads;
mod files;
mod gradebooks;
mod hand_ins;
mod nobody_is_lost;
mod reports;
