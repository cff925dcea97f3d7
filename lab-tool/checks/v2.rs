//! The behaviour checks, on v2_paddle.
#![allow(dead_code, reason = "no version uses all of the rig")]

#[macro_use]
mod rig;
#[path = "../../v2_paddle/src"]
mod src {
    pub mod ball;
    pub mod game;
    pub mod paddle;
}
use {rig::*, src::*};

mod behaviour {
    const VERSION: u32 = 2;
    mod ball;
    mod no_hits;
    mod paddle;
    mod table;
}
