//! The exercises on the player, tests and dialogs: sheets 6 to 9.

use crate::checks::prelude::*;
use crate::checks::sheets::dialogs::{expect_asked_again, expect_games, expect_moving};
use crate::checks::sheets::player::{ask_with_scores, expect_table, score_lists};
use crate::checks::sheets::statistics::expect_a_test_to_catch;

pub fn checks() -> Vec<Check> {
    vec![
        check("6-1", "names are kept in capitals", keeps_capitals),
        check("6-2", "each score has a star for each point", prints_stars),
        check(
            "6-3",
            "the table says how many games beat the one before",
            |game| {
                expect_last_line(game, |scores| {
                    format!(
                        "Improved: {}",
                        scores.windows(2).filter(|it| it[1] > it[0]).count()
                    )
                })
            },
        ),
        check(
            "7-1",
            "a test says that a new player has no highest score",
            |game| {
                let mistake = "returned `Some(0)` for a new player";
                expect_a_test_to_catch(game, None, &probes::HIGHEST_OF_NONE_IS_0, mistake)
            },
        ),
        check("7-2", "the results give the spread", |game| {
            expect_last_line(game, |scores| {
                format!(
                    "Spread: {}",
                    scores.iter().max().unwrap() - scores.iter().min().unwrap()
                )
            })
        }),
        check("7-3", "the results give the median", prints_the_median),
        check("8-1", "the answer `max` means the most games", takes_max),
        check(
            "8-2",
            "the two kinds of bad answer get different reasons",
            gives_two_reasons,
        ),
        check(
            "8-3",
            "a dialog offers a long paddle, and the game starts either way",
            offers_a_long_paddle,
        ),
        check(
            "9-1",
            "a test says that a new ball does not touch the paddle",
            |game| {
                expect_a_test_to_catch(game, None, &probes::ALWAYS_TOUCHES, "always returned true")
            },
        ),
    ]
}

fn keeps_capitals(game: &mut Driver) -> Outcome {
    for typed in ["  PongMaster  ", "Zoë", "al"] {
        let wanted = crate::checks::sheets::player::kept(typed).to_uppercase();
        let found = game.call(&probes::NAME, &[], typed)?;
        expect!(
            found == wanted,
            "the name {typed:?} became {found:?}, not {wanted:?}"
        );
    }
    Ok(())
}

fn prints_stars(game: &mut Driver) -> Outcome {
    let text = game.leave_after(&[3, 0, 1])?;
    let rows = ["Score 1: 3 ***", "Score 2: 0", "Score 3: 1 *"];
    rows.iter()
        .try_for_each(|row| console::expect_line("after scores of 3, 0 and 1", &text, row))
}

/// The line may be printed by the player's `fmt` or by the game, so these are real games.
fn expect_last_line(game: &mut Driver, wanted: fn(&[u32]) -> String) -> Outcome {
    let is_short = |scores: &Vec<u32>| (1..GAMES as usize).contains(&scores.len());
    let is_quick = |scores: &Vec<u32>| scores.iter().sum::<u32>() <= 10;
    for scores in score_lists().into_iter().filter(is_short).filter(is_quick) {
        let text = game.leave_after(&scores)?;
        console::expect_line(
            &format!("after the scores {scores:?}"),
            &text,
            &wanted(&scores),
        )?;
    }
    Ok(())
}

fn prints_the_median(game: &mut Driver) -> Outcome {
    expect_last_line(game, |scores| {
        let mut sorted = scores.to_vec();
        sorted.sort();
        let middle = sorted[sorted.len() / 2] + sorted[(sorted.len() - 1) / 2];
        format!("Median Score: {:.1}", f64::from(middle) / 2.0)
    })?;
    // A player with no scores must not crash it.
    ask_with_scores(game, &probes::TABLE, &[])?;
    expect_table("the table", &game.leave_after(&[1, 0])?, &[1, 0])
}

fn takes_max(game: &mut Driver) -> Outcome {
    for (typed, games) in [("max", MOST_GAMES), (" max ", MOST_GAMES), ("4", 4)] {
        expect_games(game, typed, games)?;
    }
    expect_asked_again(game, "lots").map(drop)
}

fn gives_two_reasons(game: &mut Driver) -> Outcome {
    let mut reason = |typed| Ok::<_, Failure>(expect_asked_again(game, typed)?.replace(typed, ""));
    let for_text = reason("lots")?;
    for number in ["777", "000"] {
        expect!(
            reason(number)? != for_text,
            "after both lots and {number}, the dialog said {for_text:?}"
        );
    }
    Ok(())
}

fn offers_a_long_paddle(game: &mut Driver) -> Outcome {
    for (answer, word, wanted) in [
        (Answer::Yes, "Yes", 200.0),
        (Answer::Closed, "No", PADDLE_HEIGHT),
    ] {
        game.start_anyhow();
        let is_asked = matches!(game.dialog("after the name")?, Dialog::YesOrNo(_));
        expect!(
            is_asked,
            "after the name, the dialog had no Yes and No buttons"
        );
        game.answer(answer);
        expect_moving(game, &format!("after {word}"))?;
        let found = rounded(game.paddle()?.size[1]);
        expect!(
            found == wanted,
            "after {word}, the paddle was {found} high, not {wanted}"
        );
    }
    Ok(())
}
