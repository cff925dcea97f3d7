//! The lecturer's own brief, in the program that was built with one.

use lab_tool::checks::brief::Brief;
use std::sync::OnceLock;

static OWN: OnceLock<fn() -> Brief> = OnceLock::new();

pub fn set(brief: fn() -> Brief) {
    OWN.get_or_init(|| brief);
}

pub(crate) fn brief() -> Option<Brief> {
    OWN.get().map(|brief| brief())
}
