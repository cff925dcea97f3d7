//! nannou with no window. A student's program is compiled with this crate under nannou's name,
//! and with `stage` and `dialogs` for its given files. Its own `main` then runs, and the
//! lab tool plays it from outside. Nothing in here judges anything.
//!
//! What is defined here hides the part of nannou that has its name. The rest is the real thing.

pub mod app;
mod builder;
mod clock;
mod debug_text;
pub mod dialogs;
mod dice;
mod input;
mod link;
mod picture;
mod player;
pub mod probe;
pub mod stage;
pub mod standard;
pub mod window;

pub use app::{App, Frame};
pub use builder::app;
pub use nannou::*;

pub mod prelude {
    pub use crate::app::{self, App, Frame, ToStandIn};
    pub use crate::dice::{random, random_f32, random_f64, random_range};
    pub use crate::window::{self, Window};
    pub use nannou::prelude::*;
}

pub mod rand {
    pub use crate::dice::{random, random_f32, random_f64, random_range};
    pub use nannou::rand::*;
}

pub mod state {
    pub use nannou::state::*;

    /// Only nannou can put a key into its own.
    #[derive(Clone, Debug, Default)]
    pub struct Keys {
        pub mods: nannou::event::ModifiersState,
        pub down: std::collections::HashSet<nannou::event::Key>,
    }
}
