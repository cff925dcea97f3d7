//! The one way in which somebody's code is compiled or run, so that a marker can confine it.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

/// A program to start, and all that it needs of the disk besides the system's own files.
pub struct Launch<'a> {
    pub program: &'a Path,
    pub is_compiler: bool,
    pub reads: Vec<PathBuf>,
    pub writes: &'a Path,
}

/// The caller adds the arguments, variables and current folder.
pub type Launcher = Arc<dyn Fn(Launch) -> Command + Send + Sync>;

pub fn unconfined() -> Launcher {
    Arc::new(|launch| Command::new(launch.program))
}
