//! The exercises on scores, lives and games: sheets 4 and 5.

use crate::checks::prelude::*;

pub fn checks() -> Vec<Check> {
    vec![
        check(
            "4-1",
            "there are five lives, and a hit scores ten",
            has_five_lives,
        ),
        check(
            "4-2",
            "every fifth hit gives back a lost life",
            gives_back_a_life,
        ),
        check(
            "4-3",
            "the game ends by giving its longest rally",
            prints_the_longest_rally,
        ),
        check(
            "5-1",
            "the paddle is 10 pixels shorter for each new game",
            shortens_the_paddle,
        ),
        check(
            "5-2",
            "the tournament ends by giving its total score",
            prints_the_total,
        ),
        check(
            "5-3",
            "the ball waits for 90 ticks before each new game",
            rests,
        ),
    ]
}

fn has_five_lives(game: &mut Driver) -> Outcome {
    game.start(LEVEL)?;
    game.hit(2)?;
    game.expect_status("after two hits", &[20, 5])?;
    game.miss(4)?;
    game.expect_status("after four misses", &[20, 1])?;
    game.miss(1)?;
    game.frames(1, AWAY);
    expect!(
        !game.look()?.is_open,
        "after five misses, the window stayed open"
    );
    Ok(())
}

fn gives_back_a_life(game: &mut Driver) -> Outcome {
    game.start(LEVEL)?;
    game.hit(5)?;
    game.expect_status("after five hits and no miss", &[5, LIVES])?;
    game.miss(2)?;
    for (hits, score, lost) in [(4, 9, 2), (1, 10, 1), (5, 15, 0)] {
        game.hit(hits)?;
        let when = format!("after five hits, two misses, and {} more hits", score - 5);
        game.expect_status(&when, &[score, LIVES - lost])?;
    }
    Ok(())
}

fn prints_the_longest_rally(game: &mut Driver) -> Outcome {
    for rallies in [[2, 3, 1], [1, 0, 2], [2, 0, 0], [1, 1, 1], [0, 0, 0]] {
        let rallies = &rallies[..rallies.len().min(LIVES as usize)];
        game.start(LEVEL)?;
        game.miss(LIVES - rallies.len() as u32)?;
        for &hits in rallies {
            game.hit(hits)?;
            game.miss(1)?;
        }
        let wanted = format!("Longest rally: {}", rallies.iter().max().unwrap());
        console::expect_line(
            &format!("after rallies of {rallies:?}"),
            &game.printed()?,
            &wanted,
        )?;
    }
    Ok(())
}

fn shortens_the_paddle(game: &mut Driver) -> Outcome {
    game.start(LEVEL)?;
    for number in 1..=GAMES {
        game.miss(1)?;
        let wanted = (PADDLE_HEIGHT - 10.0 * (number - 1) as f32).max(*HEIGHTS.start());
        let found = rounded(game.paddle()?.size[1]);
        expect!(
            found == wanted,
            "in game {number} the paddle was {found} high, not {wanted}"
        );
        game.miss(LIVES - 1)?;
    }
    Ok(())
}

fn prints_the_total(game: &mut Driver) -> Outcome {
    for pattern in [[1, 0, 2, 0, 1], [0; 5], [2, 1, 0, 0, 0]] {
        let scores = Vec::from_iter(pattern.into_iter().cycle().take(GAMES as usize));
        game.play_games(&scores)?;
        let wanted = format!("Total score: {}", scores.iter().sum::<u32>());
        console::expect_line(
            &format!("after the scores {scores:?}"),
            &game.printed()?,
            &wanted,
        )?;
    }
    Ok(())
}

fn rests(game: &mut Driver) -> Outcome {
    game.start(LEVEL)?;
    game.frames(10, 200.0);
    expect!(
        game.ball()?[0] > DIAMETER,
        "the ball waited before the first game"
    );
    for number in 2..=GAMES.min(3) {
        game.play_game(0)?;
        let served = game.ball_near([0.0, MIDDLE])?;
        game.frames(88, 200.0);
        let ball = game.ball_near(served)?;
        expect!(
            is_near(ball, served),
            "88 ticks into game {number}, the ball had moved to {}",
            point(ball)
        );
        let follows = rounded(game.paddle()?.centre[1]) == 200.0;
        expect!(
            follows,
            "during the rest, the paddle did not follow the mouse"
        );
        game.frames(7, 200.0);
        let is_waiting = is_near(game.ball_near(served)?, served);
        expect!(
            !is_waiting,
            "95 ticks into game {number}, the ball was still waiting"
        );
    }
    Ok(())
}
