//! The behaviour checks, on v5_tournament.
#![allow(dead_code, reason = "no version uses all of the rig")]

#[macro_use]
mod rig;
#[path = "../../v5_tournament/src"]
mod src {
    pub mod ball;
    pub mod collision;
    pub mod game;
    pub mod paddle;
}
use {rig::*, src::*};

mod behaviour {
    const VERSION: u32 = 5;
    mod announcements;
    mod ball;
    mod commentary;
    mod hits;
    mod lives;
    mod paddle;
    mod rallies;
    mod simple_hit_test;
    mod table;
    mod tournament;
}
