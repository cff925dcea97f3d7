//! The behaviour checks, on v1_ball.
#![allow(dead_code, reason = "no version uses all of the rig")]

#[macro_use]
mod rig;
#[path = "../../v1_ball/src"]
mod src {
    pub mod ball;
    pub mod game;
}
use {rig::*, src::*};

mod behaviour {
    const VERSION: u32 = 1;
    mod ball;
    mod no_mouse;
}
