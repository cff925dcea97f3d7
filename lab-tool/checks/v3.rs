//! The behaviour checks, on v3_collision.
#![allow(dead_code, reason = "no version uses all of the rig")]

#[macro_use]
mod rig;
#[path = "../../v3_collision/src"]
mod src {
    pub mod ball;
    pub mod collision;
    pub mod game;
    pub mod paddle;
}
use {rig::*, src::*};

mod behaviour {
    const VERSION: u32 = 3;
    mod ball;
    mod hits;
    mod paddle;
    mod rallies;
    mod simple_hit_test;
    mod table;
}
