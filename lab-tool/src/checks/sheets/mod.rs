//! The checks of the sheets' steps, a file for each lesson.

mod ball;
pub(super) mod dialogs;
mod high_scores;
pub(super) mod hits;
mod lives;
mod paddle;
pub(super) mod player;
mod snake;
pub(super) mod statistics;
mod tournament;
mod twins;

use super::check::Check;
use crate::course::history::{History, Place};
use anyhow::{Result, ensure};
use std::sync::LazyLock;

/// Sheet 6 makes the game crash on purpose, from the first of these steps until the second.
const CRASHING: [&str; 2] = ["cut-bytes", "cut-characters"];

pub static ALL: LazyLock<Vec<Check>> = LazyLock::new(|| {
    let lessons = [
        ball::checks(),
        paddle::checks(),
        hits::checks(),
        lives::checks(),
        tournament::checks(),
        player::checks(),
        statistics::checks(),
        dialogs::checks(),
        twins::checks(),
        high_scores::checks(),
        snake::checks(),
    ];
    lessons.into_iter().flatten().collect()
});

/// Fails if a check names a step that no sheet has.
pub fn expect_known_steps(history: &History) -> Result<()> {
    for check in ALL.iter() {
        for id in [check.step, check.from]
            .iter()
            .chain(&check.until)
            .chain(check.needs)
        {
            ensure!(
                history.has_id(id),
                "the check that {} names the step `{id}`, but no sheet has `<!-- id: {id} -->`",
                check.claim
            );
        }
    }
    Ok(())
}

pub fn is_playable(history: &History, place: Place) -> bool {
    let [from, until] = CRASHING.map(|step| history.place_of(step));
    !(from..until).contains(&place)
}

/// The checks that apply at this place: the gates, and then the others in the order of their steps.
pub fn at(history: &History, place: Place) -> Vec<&'static Check> {
    let is_done = |step: &str| history.place_of(step) <= place;
    let is_playable = is_playable(history, place);
    let applies = |check: &&Check| {
        is_done(check.from)
            && !check.until.is_some_and(is_done)
            && (is_playable || check.needs_no_window)
    };
    let mut checks = Vec::from_iter(ALL.iter().filter(applies));
    checks.sort_by_cached_key(|check| (!check.is_gate).then(|| history.place_of(check.step)));
    checks
}

/// The checks that apply from the step at this place, and are about that step.
pub fn of_step(history: &History, place: Place) -> Vec<&'static Check> {
    let id = &history.steps[place].id;
    ALL.iter()
        .filter(|it| it.step == id && it.from == id)
        .collect()
}
