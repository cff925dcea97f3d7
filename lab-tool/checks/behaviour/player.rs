//! The player's name and scores, and the results: from version 6.

use super::VERSION;
use super::table::{play_games, rally, reply, start};
use crate::player::Player;
use crate::rig::dialogs::Answer;
use crate::rig::stage::LEVEL;
use crate::rig::{console, reread, seeded};
use rand::Rng;
use rand::seq::SliceRandom;

pub fn with_scores(scores: &[u32]) -> Player {
    let mut player = Player::new("PongMa");
    for &score in scores {
        player.add_score(score);
    }
    player
}

/// Up to a dozen characters of the kinds that trip programs up.
pub fn any_text(dice: &mut impl Rng) -> String {
    let letters: Vec<char> = "aZ0129+-. \t\r\n\0\\_<&%ë李🏓\u{308}\u{a0}"
        .chars()
        .collect();
    (0..dice.gen_range(0..12))
        .map(|_| letters.choose(dice).unwrap())
        .collect()
}

/// The report on these scores. The table in it has a check of its own.
pub fn results(scores: &[u32]) -> String {
    let (games, table) = (scores.len(), with_scores(scores));
    format!("PongMa, your tournament is over!\nNumber of games played: {games}\n\n{table}")
}

fn expect_names(names: &[(&str, &str)]) {
    for &(typed, wanted) in names {
        let mut renamed = Player::new("Before");
        renamed.set_name(typed);
        for player in [renamed, Player::new(typed)] {
            let found = player.name();
            assert!(
                found == wanted,
                "the name {typed:?} became {found:?}, not {wanted:?}"
            );
        }
    }
}

#[test]
fn a_name_is_cut_to_six_characters_of_any_script() {
    reread("Cut by characters");
    expect_names(&[("PongMaster", "PongMa"), ("Al", "Al"), ("Zoë", "Zoë")]);
    expect_names(&[("Renée-Ann", "Renée-"), ("李小龙李小龙李", "李小龙李小龙")]);
}

#[test]
fn a_name_is_trimmed_and_an_empty_one_becomes_player() {
    reread("Tidy the name");
    expect_names(&[
        ("Marie Curie", "Marie"),
        ("Al\r\n", "Al"),
        ("", "Player"),
        ("   ", "Player"),
    ]);
    expect_names(&[("  PongMaster  ", "PongMa")]);
}

#[test]
fn no_name_makes_the_game_panic() {
    reread("Tidy the name");
    let mut dice = seeded();
    for _ in 0..300 {
        let typed = any_text(&mut dice);
        let player = Player::new(&typed);
        let name = player.name();
        let tidy = name == name.trim() && (1..=6).contains(&name.chars().count());
        assert!(tidy, "the name {typed:?} became {name:?}");
    }
}

#[test]
fn the_player_has_a_score_for_each_finished_game_and_no_more() {
    reread(if VERSION < 8 {
        "Keep the scores in an array"
    } else {
        "Swap the array for a Vec"
    });
    for added in [&[][..], &[2], &[2, 0, 5], &[2, 0, 5, 1, 7]] {
        let player = with_scores(added);
        let found = player.scores();
        assert!(
            found == added,
            "after adding the scores {added:?}, the player had {found:?}"
        );
    }
}

#[test]
fn the_table_numbers_the_scores_from_one() {
    reread("Print the table of scores");
    let player = with_scores(&[2, 0]).to_string();
    let table = player.split("\n\n").next().unwrap();
    let wanted = "Scores for PongMa\n     Score 1: 2\n     Score 2: 0";
    // From version 7 the statistics follow, and have a check of their own.
    console::compare("the table", table.split("Highest").next().unwrap(), wanted);
}

#[test]
fn the_tournament_ends_with_its_results_printed_once() {
    let mut game = start(LEVEL);
    reread(if VERSION < 8 {
        "Print the results"
    } else {
        "Show the results in a box"
    });
    let scores = [2, 0, 3, 1, 0];
    play_games(&mut game, &scores);
    let said = console::take();
    if said.contains("played: 0") {
        reread("Keep the scores in an array");
    } else if VERSION < 8 && said.contains("Scores for") && !said.contains("PongMa") {
        reread("Tidy the name");
    }
    let report = said.rsplit("Game Over!").next().unwrap().trim_start();
    console::compare(
        "after the last game, the console",
        report,
        &results(&scores),
    );
    reread(if VERSION < 8 {
        "Keep an early leaver's results"
    } else {
        "Show the results in a box"
    });
    game.leave();
    console::expect("on leaving after the results", "");
}

#[test]
fn leaving_early_prints_the_games_that_were_finished() {
    let mut game = start(LEVEL);
    reread(if VERSION < 8 {
        "Keep an early leaver's results"
    } else {
        "Show the results in a box"
    });
    rally(&mut game, 1);
    console::take();
    game.leave();
    console::expect("on leaving before any game was finished", "");
    let mut game = start(LEVEL);
    play_games(&mut game, &[1, 2]);
    if VERSION >= 8 {
        reply(&mut game, Answer::Yes);
    }
    rally(&mut game, 1);
    console::take();
    game.leave();
    let said = console::take();
    console::compare(
        "on leaving in game 3, the console",
        said.trim_start(),
        &results(&[1, 2]),
    );
}
