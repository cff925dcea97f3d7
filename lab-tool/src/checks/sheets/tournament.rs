//! Sheet 5: several games in a row.

use super::lives::expect_one_ending;
use crate::checks::prelude::*;

pub fn checks() -> Vec<Check> {
    vec![
        check(
            "count-games",
            "the window shows which game of how many this is",
            |game| {
                game.start_anyhow();
                game.expect_status("at the start", &[0, LIVES, 1, GAMES])
            },
        )
        .needs(&["show-score", "ask-games", "ask-again"]),
        check(
            "next-game",
            "each game starts with no score and all its lives",
            resets,
        )
        .needs(&["end-tournament", "ask-next"]),
        check(
            "next-game",
            "a later game is played like the first",
            plays_on,
        )
        .needs(&["end-tournament"])
        .until("ask-next"),
        check(
            "next-game",
            "the ball and the paddle carry on into the next game",
            carries_on,
        ),
        check(
            "next-game",
            "the console announces the next game",
            announces_the_next_game,
        )
        .needs(&["end-tournament"])
        .until("quiet-console"),
        check(
            "end-tournament",
            "the window closes after the last game, and not before",
            closes,
        )
        .needs(&["close-window", "states", "count-games", "ask-games"])
        .until("results-dialog"),
        check("end-tournament", "the console announces the end", |game| {
            game.play_games(&[0; GAMES as usize])?;
            game.expect_printed("after the last game", &ENDINGS, &[TOURNAMENT_OVER.into()])
        })
        .until("display-player"),
        check(
            "end-tournament",
            "nothing more happens once it is all over",
            |game| {
                game.start(LEVEL)?;
                game.miss(GAMES * LIVES - 1)?;
                expect_one_ending(game)
            },
        )
        .needs(&["close-window", "states"])
        .until("ask-name")
        .can_pass_early(),
    ]
}

fn resets(game: &mut Driver) -> Outcome {
    for score in [4, 1, 0] {
        game.play_games(&[score])?;
        game.go_on();
        game.expect_status("at the start of game 2", &[0, LIVES, 2, GAMES])?;
    }
    Ok(())
}

fn plays_on(game: &mut Driver) -> Outcome {
    game.play_games(&[2])?;
    game.hit(1)?;
    game.miss(1)?;
    game.expect_status(
        "after a hit and a miss in game 2",
        &[1, LIVES - 1, 2, GAMES],
    )?;
    game.miss(LIVES - 1)?;
    game.expect_status("at the start of game 3", &[0, LIVES, 3, GAMES])
}

fn carries_on(game: &mut Driver) -> Outcome {
    game.start(LEVEL)?;
    game.miss(LIVES)?;
    game.go_on();
    let view = game.look()?;
    expect!(
        game.serves_in(&view)? <= 1,
        "the next game started with a new ball"
    );
    let paddle_y = rounded(game.paddle()?.centre[1]);
    let wanted = game.physics.paddle_y(AWAY);
    expect!(
        paddle_y == wanted,
        "at the start of game 2, the paddle jumped from y = {wanted} to {paddle_y}"
    );
    game.expect_status("at the start of game 2", &[0, LIVES, 2, GAMES])
}

fn announces_the_next_game(game: &mut Driver) -> Outcome {
    game.play_games(&[0])?;
    game.go_on();
    let forms = [
        GAME_OVER,
        NEW_GAME,
        ALL_LIVES_LOST,
        FINAL_SCORE,
        TOURNAMENT_OVER,
    ];
    game.expect_printed("after game 1", &forms, &[GAME_OVER.into(), NEW_GAME.into()])
}

fn closes(game: &mut Driver) -> Outcome {
    game.start(LEVEL)?;
    for number in 2..=GAMES {
        game.play_game(number % 2)?;
        game.go_on();
        expect!(
            game.look()?.is_open,
            "the window closed before game {number} of {GAMES}"
        );
        game.expect_status(
            &format!("at the start of game {number}"),
            &[0, LIVES, number, GAMES],
        )?;
    }
    game.printed()?;
    game.play_game(0)?;
    game.frames(1, AWAY);
    let is_open = game.look()?.is_open;
    game.expect_printed("after the last game", &[NEW_GAME], &[])?;
    expect!(!is_open, "the last game ended, and the window stayed open");
    Ok(())
}
