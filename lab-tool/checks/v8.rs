//! The behaviour checks, on v8_dialogs.
#![allow(dead_code, reason = "no version uses all of the rig")]

#[macro_use]
mod rig;
#[path = "../../v8_dialogs/src"]
mod src {
    pub mod ball;
    pub mod collision;
    pub mod game;
    pub mod paddle;
    pub mod player;
}
use {rig::*, src::*};

mod behaviour {
    const VERSION: u32 = 8;
    mod ball;
    mod hits;
    mod lives;
    mod paddle;
    mod player;
    mod questions;
    mod rallies;
    mod simple_hit_test;
    mod statistics;
    mod table;
    mod tournament;
}
