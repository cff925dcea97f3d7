//! Where hand-ins are unpacked and built.

use anyhow::{Context, Result};
use lab_tool::course::Course;
use lab_tool::error::Trouble;
use std::fs;
use tempfile::TempDir;

/// A folder for this run alone. It is not in `/tmp`, where some systems let no program run.
pub fn folder(course: &Course) -> Result<TempDir> {
    fs::create_dir_all(course.workshop()).context(Trouble)?;
    TempDir::with_prefix_in("marking_", course.workshop()).context(Trouble)
}
