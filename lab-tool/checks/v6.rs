//! The behaviour checks, on v6_player_array.
#![allow(dead_code, reason = "no version uses all of the rig")]

#[macro_use]
mod rig;
#[path = "../../v6_player_array/src"]
mod src {
    pub mod ball;
    pub mod collision;
    pub mod game;
    pub mod paddle;
    pub mod player;
}
use {rig::*, src::*};

mod behaviour {
    const VERSION: u32 = 6;
    mod announcements;
    mod ball;
    mod commentary;
    mod hits;
    mod lives;
    mod paddle;
    mod player;
    mod rallies;
    mod simple_hit_test;
    mod table;
    mod tournament;
}
