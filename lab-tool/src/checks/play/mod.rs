//! How a check plays Pong, and how it reads the window and the console.

pub mod console;
pub mod court;
pub mod driver;
mod serve;
pub mod window;
