//! From a download to the files that go back, on made-up classes.

mod briefs;
#[cfg(target_os = "linux")]
mod confinement;
mod downloads;
mod files;
mod gradebooks;
mod hand_ins;
mod lab;
mod marks;
mod nobody_is_lost;
mod pages;
mod reports;
mod whole_runs;
