//! Sheet 4: the score and the lives.

use crate::checks::prelude::*;

pub fn checks() -> Vec<Check> {
    vec![
        check(
            "count-hits",
            "each hit scores one, and the console says so",
            prints_the_score,
        )
        .until("quiet-console"),
        check("count-hits", "each hit scores one", shows_the_score)
            .needs(&["show-score"])
            .from("quiet-console"),
        check(
            "report-lost",
            "`update` returns true when the ball is lost",
            reports_a_lost_ball,
        ),
        check(
            "count-lives",
            "each miss costs a life, and the console says so",
            prints_lives_lost,
        )
        .needs(&["report-lost"])
        .until("quiet-console"),
        check("count-lives", "each miss costs a life", shows_a_life_lost)
            .needs(&["show-score", "report-lost"])
            .from("quiet-console"),
        check(
            "end-game",
            "the game is over when the last life is lost, and not before",
            prints_game_over,
        )
        .until("quiet-console"),
        check(
            "end-game",
            "the game is over when the last life is lost, and not before",
            asks_at_the_end,
        )
        .needs(&["ask-next"])
        .from("quiet-console"),
        check(
            "end-game",
            "the console gives the final score",
            prints_the_final_score,
        )
        .until("next-game"),
        check(
            "close-window",
            "the window closes after the last life, and not before",
            closes,
        )
        .until("next-game"),
        check(
            "show-score",
            "the window shows the score and the lives left",
            shows_score_and_lives,
        )
        .needs(&["count-hits", "count-lives", "end-game"]),
    ]
}

fn prints_the_score(game: &mut Driver) -> Outcome {
    game.start(LEVEL)?;
    for score in 1..=4 {
        game.hit(1)?;
        game.expect_printed(
            &format!("after hit {score}"),
            &[SCORE],
            &[line(SCORE, &[&score])],
        )?;
    }
    game.miss(1)?;
    game.hit(1)?;
    game.expect_printed(
        "after four hits, a miss and a hit",
        &[SCORE],
        &[line(SCORE, &[&5])],
    )?;
    game.play(&game.physics.late_catch())?;
    game.expect_printed("after one late catch", &[SCORE], &[line(SCORE, &[&1])])
}

fn shows_the_score(game: &mut Driver) -> Outcome {
    game.start(LEVEL)?;
    for score in 1..=4 {
        game.hit(1)?;
        game.expect_status(&format!("after hit {score}"), &[score, LIVES])?;
    }
    game.play(&game.physics.late_catch())?;
    game.expect_status("after one late catch", &[1, LIVES])
}

fn reports_a_lost_ball(game: &mut Driver) -> Outcome {
    let mut rng = seeded();
    for _ in 0..3 {
        let speed = random_serve(&mut rng)[1];
        let lost = Physics::FINISHED.ticks_to_leave(speed);
        game.choose_serve([MIDDLE, speed, 0.0])?;
        let ticks =
            console::numbers(&game.call(&probes::LOST, &[DIAMETER, lost as f32 + 20.0], "")?);
        let left = format!("the ball left the court on tick {lost}");
        expect!(
            !ticks.is_empty(),
            "{left}, and `update` never returned true"
        );
        let wrong = ticks.iter().find(|&&tick| tick != lost);
        expect!(
            wrong.is_none(),
            "{left}, but `update` returned true on tick {}",
            wrong.unwrap()
        );
    }
    Ok(())
}

fn prints_lives_lost(game: &mut Driver) -> Outcome {
    game.start(LEVEL)?;
    for lost in 1..LIVES {
        game.hit(lost - 1)?;
        game.miss(1)?;
        game.expect_printed(
            &format!("after miss {lost}"),
            &[LIVES_LOST],
            &[line(LIVES_LOST, &[&lost])],
        )?;
    }
    Ok(())
}

fn shows_a_life_lost(game: &mut Driver) -> Outcome {
    game.start(LEVEL)?;
    game.miss(1)?;
    game.expect_status("after one miss", &[0, LIVES - 1])
}

fn prints_game_over(game: &mut Driver) -> Outcome {
    game.start(LEVEL)?;
    game.miss(LIVES - 1)?;
    game.expect_printed("with a life left", &[GAME_OVER], &[])?;
    game.miss(1)?;
    let wanted = [line(LIVES_LOST, &[&LIVES]), GAME_OVER.into()];
    game.expect_printed(
        &format!("after miss {LIVES}"),
        &[LIVES_LOST, GAME_OVER],
        &wanted,
    )
}

fn asks_at_the_end(game: &mut Driver) -> Outcome {
    game.start(LEVEL)?;
    game.miss(LIVES - 1)?;
    expect!(
        game.look()?.dialogs.is_empty(),
        "with a life left, a dialog opened"
    );
    game.miss(1)?;
    game.dialog(&format!("after miss {LIVES}")).map(drop)
}

fn prints_the_final_score(game: &mut Driver) -> Outcome {
    for score in [2, 0, 4] {
        game.play_games(&[score])?;
        let wanted = [
            line(ALL_LIVES_LOST, &[&LIVES]),
            line(FINAL_SCORE, &[&score]),
        ];
        game.expect_printed(
            &format!("after {score} hits and the last miss"),
            &ENDINGS,
            &wanted,
        )?;
    }
    Ok(())
}

fn closes(game: &mut Driver) -> Outcome {
    game.start(LEVEL)?;
    for left in (1..LIVES).rev() {
        game.miss(1)?;
        expect!(
            game.look()?.is_open,
            "the window closed with {left} of {LIVES} lives left"
        );
    }
    expect_one_ending(game)?;
    expect!(
        !game.look()?.is_open,
        "the last life was lost, and the window stayed open"
    );
    Ok(())
}

/// Loses the last life in a frame that has many ticks to spare.
pub fn expect_one_ending(game: &mut Driver) -> Outcome {
    game.printed()?;
    let two_misses = 2 * game.physics.ticks_to_leave(SPEED) + 10;
    game.slow_frames(1, two_misses, AWAY, None);
    game.frames(1, AWAY);
    let wanted = [line(LIVES_LOST, &[&LIVES]), GAME_OVER.into()];
    let when = "in a frame with ticks to spare after the last life";
    game.expect_printed(when, &[LIVES_LOST, GAME_OVER], &wanted)
}

fn shows_score_and_lives(game: &mut Driver) -> Outcome {
    game.start_anyhow();
    game.expect_status("at the start", &[0, LIVES])?;
    game.start(LEVEL)?;
    game.hit(4)?;
    for lost in 1..LIVES {
        game.miss(1)?;
        game.expect_status(
            &format!("after four hits and miss {lost}"),
            &[4, LIVES - lost],
        )?;
    }
    Ok(())
}
