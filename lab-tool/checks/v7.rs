//! The behaviour checks, on v7_statistics.
#![allow(dead_code, reason = "no version uses all of the rig")]

#[macro_use]
mod rig;
#[path = "../../v7_statistics/src"]
mod src {
    pub mod ball;
    pub mod collision;
    pub mod game;
    pub mod paddle;
    pub mod player;
}
use {rig::*, src::*};

mod behaviour {
    const VERSION: u32 = 7;
    mod announcements;
    mod ball;
    mod commentary;
    mod hits;
    mod lives;
    mod paddle;
    mod player;
    mod rallies;
    mod simple_hit_test;
    mod statistics;
    mod table;
    mod tournament;
}
