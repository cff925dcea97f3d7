//! Assignment B: two players.

use crate::checks::brief::*;
use crate::checks::play::console::{self, line};
use crate::checks::play::window::dialog;
use crate::checks::rules::*;

const NAMES: [&str; 2] = ["Ada", "Zoë"];
const DRAW: &str = "Draw";
const NO_RESULT: &str = "No result";
/// The most ticks between two looks at the ball.
const STRIDE: u32 = 12;

pub fn brief() -> Brief {
    Brief::new("Assignment B", 9)
        .rule(
            10,
            "it asks for the number of games and two names, and then plays",
            names,
        )
        .rule(
            10,
            "the players take turns, and each plays that many games",
            turns,
        )
        .rule(10, "the results give both tables and the winner", results)
        .rule(
            10,
            "after an early stop, only whole rounds count",
            stopping_early,
        )
        .rule(5, "equal averages are a draw", draw)
        .rule(
            5,
            "Cancel at either name ends the program, with no results",
            cancel,
        )
        .rule(
            5,
            "a second name that equals the first is asked for again",
            equal_names,
        )
        .rule(
            5,
            "unit tests of a draw and of both Cancels pass",
            unit_tests,
        )
        .by_hand(25, "Design")
        .by_hand(15, "Clarity")
        .with_tests()
}

fn expect_text_dialog(player: &mut Player, when: &str) -> Outcome {
    let found = dialog(&*player.look_after(5)?, when)?;
    expect!(
        matches!(found, Dialog::Text { .. }),
        "{when}, the dialog had no place to type a name"
    );
    Ok(())
}

fn expect_play(player: &mut Player, when: &str) -> Outcome<Screen> {
    let (before, screen) = (player.look_after(5)?, player.look_after(5)?);
    expect!(screen.dialogs.is_empty(), "{when}, a dialog was open");
    expect!(
        !is_at(
            before.circle("ball", DIAMETER)?,
            screen.circle("ball", DIAMETER)?
        ),
        "{when}, the ball did not move"
    );
    Ok(screen)
}

fn begin(player: &mut Player, seed: u32, games: usize) -> Outcome {
    player.start(seed);
    player.answer_with(&games.to_string());
    for (name, when) in NAMES
        .into_iter()
        .zip(["after the number of games", "after the first name"])
    {
        expect_text_dialog(player, when)?;
        player.answer_with(name);
    }
    player.printed().map(drop)
}

/// Returns the ball this many times, and then misses it until a dialog opens.
fn play_game(player: &mut Player, score: u32) -> Outcome<Dialog> {
    let (mut hits, mut was_coming, mut x) = (0, false, f32::NAN);
    for _ in 0..(score + LIVES) * 100 {
        let screen = player.look()?;
        if !screen.dialogs.is_empty() {
            expect!(
                hits == score,
                "a game ended while the paddle was still following the ball"
            );
            return dialog(&screen, "after a game");
        }
        let [now, y] = screen.circle("ball", DIAMETER)?;
        hits += u32::from(was_coming && now < x && now > COURT / 2.0);
        (was_coming, x) = (now > x, now);
        let away = if y < COURT / 2.0 { COURT } else { 0.0 };
        player.move_mouse([77.0, if hits < score { y } else { away }]);
        // Far from the paddle, nothing needs watching.
        player.wait(
            STRIDE.max(((COURT * 0.85 - PADDLE_WIDTH - RADIUS - x) / SERVE_RANGES[1].1) as u32),
        );
    }
    Err(Failure::Wrong(
        "the ball was missed again and again, and no dialog ended the game".into(),
    ))
}

/// Plays a game for each score, and says Yes between them. Returns the dialog after the last.
fn play_games(player: &mut Player, scores: &[u32]) -> Outcome<Dialog> {
    let (last, earlier) = scores.split_last().unwrap();
    for (index, score) in earlier.iter().enumerate() {
        let found = play_game(player, *score)?;
        expect!(
            matches!(found, Dialog::YesOrNo(_)),
            "after {} games in all, no dialog asked whether to go on",
            index + 1
        );
        player.answer(Answer::Yes);
    }
    play_game(player, *last)
}

/// Fails unless the text has both tables for these scores, which are in the order of play, and
/// this last line. `place` is such as "after two games, the console".
fn expect_results(place: &str, text: &str, scores: &[u32], ending: &str) -> Outcome {
    let mut wanted = Vec::new();
    for (turn, name) in NAMES.iter().enumerate() {
        let own = Vec::from_iter(scores.iter().skip(turn).step_by(2));
        wanted.push(line(SCORES_FOR, &[name]));
        wanted.extend(
            own.iter()
                .zip(1..)
                .map(|(score, number)| line(TABLE_ROW, &[&number, score])),
        );
        let average = own.iter().copied().sum::<u32>() as f32 / own.len() as f32;
        wanted.push(line(AVERAGE, &[&format!("{average:.1}")]));
    }
    match scores {
        [] => console::compare(place, text, &[TABLE_ROW], &[])?,
        _ => console::compare(place, text, &[SCORES_FOR, TABLE_ROW, AVERAGE], &wanted)?,
    }
    let endings = [winner(0), winner(1), DRAW.into(), NO_RESULT.into()];
    let is_shown = |ending: &&String| text.lines().any(|it| plain(it).starts_with(&plain(ending)));
    let found = Vec::from_iter(endings.iter().filter(is_shown));
    expect!(
        !found.is_empty(),
        "{place} did not show the line {ending:?}"
    );
    expect!(
        found == [ending],
        "{place} showed {found:?}, and should have shown {ending:?}"
    );
    Ok(())
}

/// Only the letters and digits, in small letters.
fn plain(text: &str) -> String {
    String::from_iter(text.chars().filter(|it| it.is_alphanumeric())).to_lowercase()
}

fn winner(turn: usize) -> String {
    format!("Winner: {}", NAMES[turn])
}

/// Plays a whole tournament, and reads its results in the console and in the dialog.
fn expect_tournament(player: &mut Player, scores: &[u32], ending: &str) -> Outcome {
    begin(player, scores.iter().sum(), scores.len() / 2)?;
    let (last, when) = (
        play_games(player, scores)?,
        format!("after games that scored {scores:?}"),
    );
    let Dialog::Message(text) = last else {
        return Err(Failure::Wrong(format!(
            "{when}, no dialog showed the results"
        )));
    };
    expect_results(&format!("{when}, the dialog"), &text, scores, ending)?;
    player.answer(Answer::Closed);
    expect!(
        !player.look_after(5)?.is_open,
        "after the results were closed, the window stayed open"
    );
    expect_results(
        &format!("{when}, the console"),
        &player.printed()?,
        scores,
        ending,
    )
}

fn names(player: &mut Player) -> Outcome {
    begin(player, 0, 1)?;
    expect_play(player, "after the second name").map(drop)
}

fn turns(player: &mut Player) -> Outcome {
    for games in [1, 2] {
        begin(player, 0, games)?;
        for index in 0..2 * games {
            let (when, name) = (
                format!("in game {} of {}", index + 1, 2 * games),
                NAMES[index % 2],
            );
            let screen = expect_play(player, &when)?;

            expect!(
                plain(&screen.text()).contains(&plain(&format!("Playing: {name}"))),
                "{when}, the window said {:?}, without \"Playing: {name}\"",
                screen.text()
            );
            let asks = matches!(play_game(player, 1)?, Dialog::YesOrNo(_));
            expect!(
                asks == (index + 1 < 2 * games),
                "with {games} typed as the number of games, the tournament {} after {} in all",
                if asks { "went on" } else { "ended" },
                index + 1
            );
            player.answer(Answer::Yes);
        }
    }
    Ok(())
}

fn results(player: &mut Player) -> Outcome {
    expect_tournament(player, &[1, 0], &winner(0))?;
    // The loser has the highest score, and then the better last game.
    expect_tournament(player, &[3, 2, 0, 2], &winner(1))?;
    expect_tournament(player, &[3, 1, 0, 1], &winner(0))
}

fn stopping_early(player: &mut Player) -> Outcome {
    let stops: [(&[u32], _); 3] = [
        (&[1], NO_RESULT.into()),
        (&[1, 0], winner(0)),
        (&[0, 1, 3], winner(1)),
    ];
    for (scores, ending) in stops {
        let counted = &scores[..scores.len() / 2 * 2];
        for how in ["No", "Esc in the next game"] {
            begin(player, 1, 3)?;
            play_games(player, scores)?;
            player.answer(if how == "No" {
                Answer::Closed
            } else {
                Answer::Yes
            });
            player.wait(30);
            player.press(Key::Escape);
            let place = format!("after games that scored {scores:?} and then {how}, the console");
            expect_results(&place, &player.printed()?, counted, &ending)?;
        }
    }
    Ok(())
}

fn draw(player: &mut Player) -> Outcome {
    expect_tournament(player, &[0, 0], DRAW)?;
    expect_tournament(player, &[2, 1, 0, 1], DRAW)
}

fn cancel(player: &mut Player) -> Outcome {
    for (typed, which) in ["first", "second"].into_iter().enumerate() {
        player.start(0);
        player.answer_with("2");
        NAMES[..typed]
            .iter()
            .for_each(|name| player.answer_with(name));
        expect_text_dialog(player, &format!("when the {which} name was due"))?;
        player.answer(Answer::Closed);
        expect!(
            !player.look_after(5)?.is_open,
            "after Cancel at the {which} name, the window stayed open"
        );
        let printed = player.printed()?;
        let has_results = [NO_RESULT, DRAW, "Winner", "Scores for"]
            .iter()
            .any(|it| printed.contains(it));
        expect!(
            !has_results,
            "after Cancel at the {which} name, the console showed results"
        );
    }
    Ok(())
}

fn equal_names(player: &mut Player) -> Outcome {
    let start = "x".repeat(NAME_LENGTH);
    let pairs = [
        ["Ada".into(), " Ada ".into()],
        [format!("{start}a"), format!("{start}b")],
        [String::new(), String::new()],
    ];
    for [first, second] in pairs {
        player.start(0);
        player.answer_with("1");
        player.answer_with(&first);
        expect_text_dialog(player, "after the first name")?;
        for _ in 0..2 {
            player.answer_with(&second);
            expect_text_dialog(
                player,
                &format!("after the names {first:?} and {second:?}, which are kept as the same"),
            )?;
        }
        player.answer_with(NAMES[1]);
        expect_play(player, "after an equal name and then another one")?;
    }
    Ok(())
}

fn unit_tests(player: &mut Player) -> Outcome {
    let tests = player.run_tests()?;
    for test in &tests {
        expect!(test.failure.is_none(), "this failed: {}", test.name);
    }
    for (word, wanted) in [("draw", 1), ("cancel", 2)] {
        let found = tests.iter().filter(|it| it.name.contains(word)).count();
        expect!(
            found >= wanted,
            "{found} tests had `{word}` in their names, and {wanted} should have"
        );
    }
    Ok(())
}
