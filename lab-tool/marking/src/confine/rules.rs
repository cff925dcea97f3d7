//! What one confined program may do, on any system.

use serde::{Deserialize, Serialize};
use std::path::PathBuf;

#[derive(Serialize, Deserialize)]
pub struct Rules {
    pub role: Role,
    pub program: PathBuf,
    /// Besides the program, the system's own folders and `writes`.
    pub reads: Vec<PathBuf>,
    pub writes: PathBuf,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Role {
    /// It reads the student's code but runs none of it. It starts the linker.
    Compiler,
    /// A game in the stand-in, or its tests. It starts nothing, and has no sockets.
    Game,
    /// A game on the screen. It talks to the desktop, and starts programs for its dialogs.
    Window,
}
