//! The behaviour checks, on v9_advanced_collision.
#![allow(dead_code, reason = "no version uses all of the rig")]

#[macro_use]
mod rig;
#[path = "../../v9_advanced_collision/src"]
mod src {
    pub mod ball;
    pub mod collision;
    pub mod game;
    pub mod paddle;
    pub mod player;
}
use {rig::*, src::*};

mod behaviour {
    const VERSION: u32 = 9;
    mod ball;
    mod exact_hit_test;
    mod hits;
    mod lives;
    mod paddle;
    mod player;
    mod questions;
    mod rallies;
    mod statistics;
    mod table;
    mod tournament;
}
