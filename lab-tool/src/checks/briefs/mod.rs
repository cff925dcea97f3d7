//! The checks of our own challenges and assignments, a file for each.

mod arcade;
mod flight;
mod heading;
mod levels;
mod prize;
mod two_players;
mod versus;

use super::brief::Brief;

/// From `c1` or `c1_heading`, or from `A`, in capitals or not.
pub fn named(word: &str) -> Option<Brief> {
    Some(match word.trim().to_lowercase().as_str() {
        "c1" | "c1_heading" => heading::brief(),
        "c2" | "c2_versus" => versus::brief(),
        "c3" | "c3_levels" => levels::brief(),
        "c4" | "c4_arcade" => arcade::brief(),
        "a" => prize::brief(),
        "b" => two_players::brief(),
        _ => return None,
    })
}
