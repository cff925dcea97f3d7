//! Builds anybody's crate, and runs it in the stand-in window. It knows nothing of Pong.

mod adapt;
pub mod cargo;
mod compiler;
pub mod diagnostics;
pub mod launch;
mod libraries;
mod probe;
mod process;
mod program;
pub mod recording;
mod stand_in;
mod stop;

pub use compiler::{Compiler, Messages};
pub use probe::{Function, Probe, Replacement};
pub use program::{Program, Test};
pub use stand_in::{Additions, Game};
pub use stop::Stop;
