//! The behaviour checks, on v4_lives.
#![allow(dead_code, reason = "no version uses all of the rig")]

#[macro_use]
mod rig;
#[path = "../../v4_lives/src"]
mod src {
    pub mod ball;
    pub mod collision;
    pub mod game;
    pub mod paddle;
}
use {rig::*, src::*};

mod behaviour {
    const VERSION: u32 = 4;
    mod ball;
    mod commentary;
    mod hits;
    mod lives;
    mod one_game;
    mod paddle;
    mod rallies;
    mod simple_hit_test;
    mod table;
}
