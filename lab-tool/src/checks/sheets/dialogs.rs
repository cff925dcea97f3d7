//! Sheet 8: the dialogs.

use super::player::{expect_heading, expect_scores, expect_table, kept};
use crate::checks::play::window::expect_numbers;
use crate::checks::prelude::*;

const STATES: &[&str] = &["states", "ask-name", "ask-games", "ask-again"];

pub fn checks() -> Vec<Check> {
    vec![
        check(
            "scores-vec",
            "a player can keep any number of scores",
            |game| expect_scores(game, &Vec::from_iter(0..10 * MOST_GAMES)),
        )
        .can_pass_early()
        .needs_no_window(),
        check("ask-name", "the game starts by asking a question", |game| {
            game.open();
            question(game, "at the start").map(drop)
        })
        .needs(STATES)
        .gate(),
        check(
            "ask-games",
            "the first dialog asks how many games, and the next for a name",
            asks_games,
        )
        .needs(&["ask-again", "ask-name", "states"])
        .gate(),
        check(
            "ask-name",
            "the game stands still until it has a name",
            waits_for_a_name,
        )
        .needs(&["ask-again", "ask-games", "states"])
        .gate(),
        check(
            "ask-name",
            "Cancel at the name closes the window quietly",
            |game| cancels(game, game.questions() - 1),
        )
        .needs(&["states", "close-window"]),
        check(
            "ask-name",
            "the results use the name that was typed",
            uses_the_name,
        )
        .needs(&["tidy-name"]),
        check(
            "ask-games",
            "Cancel at the number of games closes the window quietly",
            |game| cancels(game, 0),
        )
        .can_pass_early(),
        check(
            "ask-games",
            "the tournament has the number of games that was typed",
            plays_that_many,
        )
        .needs(&["ask-again"]),
        check(
            "ask-again",
            "any way of typing an allowed number is taken",
            takes_any_allowed_number,
        ),
        check(
            "ask-again",
            "any other answer is asked again, with the reason",
            asks_again,
        ),
        check(
            "ask-next",
            "between games a dialog gives the score, and Yes plays on",
            asks_to_go_on,
        )
        .needs(&["end-game", "end-tournament"]),
        check(
            "ask-next",
            "anything but Yes ends the tournament, and keeps the score",
            stops_on_no,
        )
        .needs(&["results-dialog"]),
        check(
            "results-dialog",
            "the last dialog shows the results, and closing it ends the game",
            shows_results,
        )
        .needs(&["end-tournament", "ask-games", "states", "close-window"]),
        check(
            "results-dialog",
            "leaving while a dialog is open prints the results once",
            leaves_at_a_dialog,
        )
        .needs(&["leave-early"])
        .can_pass_early(),
        check(
            "quiet-console",
            "the console is quiet during play",
            |game| {
                game.play_games(&[1])?;
                game.go_on();
                game.look()?;
                game.expect_printed("during the first game", &COMMENTARY, &[])
            },
        ),
    ]
}

/// The open dialog's prompt, and what it is filled in with.
pub fn question(game: &mut Driver, when: &str) -> Outcome<(String, String)> {
    game.frames(1, AWAY);
    match game.dialog(when)? {
        Dialog::Text { prompt, suggestion } => Ok((prompt, suggestion)),
        _ => Err(Failure::Wrong(format!(
            "{when}, the dialog had no place to type"
        ))),
    }
}

/// Whether the ball or the paddle moves.
fn moves(game: &mut Driver, when: &str) -> Outcome<bool> {
    let before = game.look()?;
    game.frames(10, 123.0);
    let after = game.look()?;
    expect!(after.is_open, "the window closed {when}");
    // Of several shapes that look alike and stand still, any may be found.
    let was_there = |found: &protocol::Shape| {
        let mut shapes = before.shapes.iter();
        shapes.any(|it| it.centre == found.centre && it.size == found.size)
    };
    let both = [game.ball_in(&after), game.paddle_in(&after)];
    let [ball, paddle] = both.map(|found| found.is_ok_and(|it| !was_there(&it)));
    // A decoration may move while the ball waits at the left wall, where it was served.
    let [then, now] = [&before, &after].map(|view| game.ball_look().places(view));
    let waits = |place: &Point| place[0] <= game.physics.radius && then.contains(place);
    Ok(paddle || (ball && !now.iter().any(waits)))
}

fn expect_still(game: &mut Driver, when: &str) -> Outcome {
    expect!(!moves(game, when)?, "the game moved {when}");
    Ok(())
}

pub fn expect_moving(game: &mut Driver, when: &str) -> Outcome {
    expect!(
        game.look()?.dialogs.is_empty(),
        "{when}, another dialog opened"
    );
    expect!(moves(game, when)?, "{when}, the game did not start");
    Ok(())
}

fn waits_for_a_name(game: &mut Driver) -> Outcome {
    game.open();
    if game.done("ask-games") {
        game.type_in("2");
    }
    question(game, "when it was time for the name")?;
    expect_still(game, "behind the dialog for the name")?;
    game.type_in(PLAYER);
    expect_moving(game, "after the name was typed")
}

/// Presses Cancel after answering this many questions.
fn cancels(game: &mut Driver, answered: usize) -> Outcome {
    game.open();
    (0..answered).for_each(|_| game.type_in("2"));
    game.answer(Answer::Closed);
    game.frames(1, AWAY);
    let view = game.look()?;
    expect!(
        !view.is_open && view.dialogs.is_empty(),
        "the game went on after Cancel"
    );
    game.expect_printed("after Cancel", &RESULTS, &[])
}

fn uses_the_name(game: &mut Driver) -> Outcome {
    for name in ["Zoë", " <b>&\"x%s ", ""] {
        game.start_as(LEVEL, 2, name)?;
        game.play_game(0)?;
        game.go_on();
        game.close();
        let text = game.printed()?;
        let found = console::name_in(&text, SCORES_FOR).unwrap_or("nobody");
        let rest = found.strip_prefix(&kept(name));
        let is_right = rest
            .is_some_and(|rest| !rest.contains(char::is_alphanumeric) && !rest.starts_with('%'));
        expect!(
            is_right,
            "the name {name:?} was typed, and the results were for {found}"
        );
    }
    Ok(())
}

fn asks_games(game: &mut Driver) -> Outcome {
    game.open();
    let (_, suggestion) = question(game, "at the start")?;
    let is_usual = suggestion == USUAL_GAMES.to_string();
    expect!(
        is_usual,
        "the first dialog was filled in with {suggestion:?}, not {USUAL_GAMES}"
    );
    expect_still(game, "behind the first dialog")?;
    game.type_in("2");
    let (prompt, _) = question(game, "after the answer 2")?;
    let asks_again = console::numbers(&prompt).contains(&MOST_GAMES);
    expect!(
        !asks_again,
        "after the answer 2, the next dialog said {prompt:?}"
    );
    Ok(())
}

/// Fails unless typing this in the first dialog starts a tournament of so many games.
pub fn expect_games(game: &mut Driver, typed: &str, games: u32) -> Outcome {
    game.open();
    game.type_in(typed);
    expect_tournament(game, &format!("after the answer {typed:?}"), games)
}

fn expect_tournament(game: &mut Driver, when: &str, games: u32) -> Outcome {
    game.type_in(PLAYER);
    let view = game.look()?;
    expect!(
        view.dialogs.is_empty(),
        "{when}, the number of games was not taken"
    );
    expect_numbers(
        &view,
        when,
        &[("the game's number", 1), ("the number of games", games)],
    )
}

fn plays_that_many(game: &mut Driver) -> Outcome {
    for games in [2, 7] {
        expect_games(game, &games.to_string(), games)?;
        game.start_as(LEVEL, games, PLAYER)?;
        for number in 1..=games {
            game.play_game(0)?;
            let view = game.look()?;
            let has_ended = !view.is_open || matches!(view.dialogs[..], [Dialog::Message(_)]);
            let what = if has_ended { "ended" } else { "went on" };
            expect!(
                has_ended == (number == games),
                "after game {number} of {games}, the tournament {what}"
            );
            if !has_ended {
                game.go_on();
            }
        }
    }
    Ok(())
}

fn takes_any_allowed_number(game: &mut Driver) -> Outcome {
    for games in 1..=MOST_GAMES {
        expect_games(game, &games.to_string(), games)?;
    }
    [" 4 ", "04", "+4", "4\r\n"]
        .iter()
        .try_for_each(|typed| expect_games(game, typed, 4))
}

/// The dialog that follows this answer to the first, which must say what is allowed.
pub fn expect_asked_again(game: &mut Driver, typed: &str) -> Outcome<String> {
    let when = format!("after the answer {typed:?}");
    game.open();
    game.type_in(typed);
    let (prompt, _) = question(game, &when)?;
    expect!(
        console::numbers(&prompt).contains(&MOST_GAMES),
        "{when} the next dialog said {prompt:?}, not that 1 to {MOST_GAMES} is allowed"
    );
    Ok(prompt)
}

fn asks_again(game: &mut Driver) -> Outcome {
    let too_many = (MOST_GAMES + 1).to_string();
    for typed in [
        "three",
        "",
        "2.5",
        "0",
        "-1",
        &too_many,
        "258",
        "4 4",
        "99999999999999999999",
    ] {
        expect_asked_again(game, typed)?;
        game.type_in(typed);
        game.type_in("2");
        expect_tournament(
            game,
            &format!("after the answer {typed:?} twice, and then 2"),
            2,
        )?;
    }
    Ok(())
}

fn asks_to_go_on(game: &mut Driver) -> Outcome {
    game.start_as(LEVEL, 3, PLAYER)?;
    for (number, score) in [(1, 4), (2, 0)] {
        game.play_game(score)?;
        let Dialog::YesOrNo(question) = game.dialog(&format!("after game {number} of 3"))? else {
            let what = format!("after game {number} of 3, the dialog had no Yes and No buttons");
            return Err(Failure::Wrong(what));
        };
        let has_score = console::numbers(&question).contains(&score);
        expect!(
            has_score,
            "after a game that scored {score}, the dialog said {question:?}"
        );
        expect_still(game, "behind the question")?;
        game.go_on();
        expect_moving(game, "after Yes")?;
        game.expect_status("after Yes", &[0, LIVES, number + 1, 3])?;
    }
    Ok(())
}

fn stops_on_no(game: &mut Driver) -> Outcome {
    game.play_games(&[1, 0])?;
    game.answer(Answer::Closed);
    game.frames(1, AWAY);
    let view = game.look()?;
    expect_table("after No, the console", &game.printed()?, &[1, 0])?;
    match game.done("results-dialog") {
        true => game.dialog("after No").map(drop),
        false => {
            expect!(!view.is_open, "after No, the window stayed open");
            Ok(())
        }
    }
}

fn shows_results(game: &mut Driver) -> Outcome {
    for scores in [&[1][..], &[0; MOST_GAMES as usize]] {
        game.start_as(LEVEL, scores.len() as u32, PLAYER)?;
        game.play_more_games(scores)?;
        let Dialog::Message(text) = game.dialog("after the last game")? else {
            return Err(Failure::Wrong(
                "after the last game, a question was asked".into(),
            ));
        };
        expect_heading("the last dialog", &text, scores.len())?;
        expect_table("the last dialog", &text, scores)?;
        expect_table(
            "with the last dialog open, the console",
            &game.printed()?,
            scores,
        )?;
        expect_still(game, "behind the results")?;
        game.answer(Answer::Closed);
        game.frames(1, AWAY);
        expect!(
            !game.look()?.is_open,
            "the results were closed, and the window stayed open"
        );
        game.expect_printed("after the last dialog", &RESULTS, &[])?;
    }
    Ok(())
}

fn leaves_at_a_dialog(game: &mut Driver) -> Outcome {
    for (games, when) in [(2, "between two games"), (1, "at the results")] {
        game.start_as(LEVEL, games, PLAYER)?;
        game.play_game(1)?;
        game.close();
        expect_table(
            &format!("on leaving {when}, the console"),
            &game.printed()?,
            &[1],
        )?;
    }
    Ok(())
}
