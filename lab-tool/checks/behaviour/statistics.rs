//! The highest, lowest and average score: from version 7.

use super::player::with_scores;
use crate::rig::{console, reread};

#[test]
fn the_highest_and_lowest_are_of_the_games_played() {
    reread("Find the highest and the lowest");
    for (scores, highest, lowest) in [
        (&[4, 9, 2][..], Some(9), Some(2)),
        (&[0], Some(0), Some(0)),
        (&[], None, None),
    ] {
        let player = with_scores(scores);
        let found = player.highest_score();
        assert!(
            found == highest,
            "the highest of {scores:?} was {found:?}, not {highest:?}"
        );
        let found = player.lowest_score();
        assert!(
            found == lowest,
            "the lowest of {scores:?} was {found:?}, not {lowest:?}"
        );
    }
}

#[test]
fn the_average_is_of_the_games_played_and_keeps_its_fraction() {
    for (step, scores, wanted) in [
        ("Work out the average", &[][..], None),
        ("Work out the average", &[4, 9, 2], Some(5.0)),
        ("Keep the fraction", &[1, 2], Some(1.5)),
    ] {
        reread(step);
        let found = with_scores(scores).average_score();
        assert!(
            found == wanted,
            "the average of {scores:?} was {found:?}, not {wanted:?}"
        );
    }
}

#[test]
fn the_statistics_follow_the_table_if_a_game_was_played() {
    reread("Find the highest and the lowest");
    console::compare(
        "with no scores, the table",
        &with_scores(&[]).to_string(),
        "Scores for PongMa",
    );
    let table = with_scores(&[2, 1, 5]).to_string();
    let (_, statistics) = table
        .split_once("\n\n")
        .expect("no empty line followed the scores");
    let (extremes, average) =
        statistics.split_at(statistics.find("Average").unwrap_or(statistics.len()));
    console::compare(
        "the statistics",
        extremes,
        "Highest Score: 5\nLowest Score:  1",
    );
    let was_rounded_down = average.contains("2.0");
    reread(if was_rounded_down {
        "Keep the fraction"
    } else {
        "Work out the average"
    });
    console::compare("the statistics", average, "Average Score: 2.7");
}
