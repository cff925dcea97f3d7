//! Sheet 6: the player's name and scores, and the results.

use crate::checks::prelude::*;
use crate::runner::Stop;
use protocol::Mistake;

pub fn checks() -> Vec<Check> {
    vec![
        check("player-in-game", "a player keeps a name", |game| {
            expect_kept(game, &[&PLAYER[..NAME_LENGTH.min(PLAYER.len())]])
        })
        .needs(&["name-player", "tidy-name", "cut-characters"])
        .needs_no_window(),
        check(
            "cut-bytes",
            "a name that is cut by bytes crashes the game",
            crashes,
        )
        .until("cut-characters")
        .needs_no_window(),
        check(
            "cut-characters",
            "a name is cut by characters, in any script",
            |game| {
                let names = [
                    PLAYER,
                    "Al",
                    "Zoë",
                    "Siobhán",
                    "李小龙李小龙李",
                    "ÅÄÖåäöÅÄÖ",
                    "A",
                    "O'Neil",
                ];
                expect_kept(game, &names)
            },
        )
        .needs(&["tidy-name", "cut-bytes"])
        .needs_no_window(),
        check(
            "tidy-name",
            "a name is trimmed, and an empty one is replaced",
            |game| {
                let names = [
                    "  PongMaster  ",
                    "Marie Curie",
                    "Al\r\n",
                    "",
                    "   ",
                    "\tJo Ann ",
                    "        Ada",
                    " Zoë  Li",
                ];
                expect_kept(game, &names)
            },
        )
        .needs(&["cut-characters"])
        .needs_no_window(),
        check(
            "keep-scores",
            "the player has a score for each finished game, and no more",
            |game| {
                score_lists()
                    .iter()
                    .try_for_each(|scores| expect_scores(game, scores))
            },
        )
        .needs(&["scores-vec"])
        .needs_no_window(),
        check(
            "display-player",
            "the tournament ends with the player's name",
            prints_the_name,
        )
        .needs(&["results", "score-table"])
        .until("score-table"),
        check(
            "score-table",
            "`fmt` writes the whole table to `f`",
            writes_the_table,
        )
        .needs(&["display-player", "keep-scores"])
        .needs_no_window(),
        check(
            "score-table",
            "the tournament ends with a table of its scores",
            |game| {
                let (text, scores) = whole_tournament(game)?;
                expect_table("after the last game, the console", &text, &scores)
            },
        )
        .needs(&[
            "keep-scores",
            "results",
            "results-dialog",
            "leave-early",
            "display-player",
        ]),
        check("results", "the table has a heading", |game| {
            let (text, scores) = whole_tournament(game)?;
            expect_heading("after the last game, the console", &text, scores.len())
        })
        .needs(&["results-dialog", "player-in-game"]),
        check(
            "leave-early",
            "leaving early prints the games that were finished, once",
            prints_on_leaving,
        )
        .needs(&["results-dialog"]),
    ]
}

pub fn kept(name: &str) -> String {
    let start: String = name.trim().chars().take(NAME_LENGTH).collect();
    if start.is_empty() {
        NO_NAME
    } else {
        start.trim()
    }
    .into()
}

fn expect_kept(game: &mut Driver, names: &[&str]) -> Outcome {
    for typed in names {
        let (found, wanted) = (game.call(&probes::NAME, &[], typed)?, kept(typed));
        expect!(
            found == wanted,
            "the name {typed:?} became {found:?}, not {wanted:?}"
        );
    }
    Ok(())
}

fn crashes(game: &mut Driver) -> Outcome {
    game.open();
    match game.look() {
        Err(Failure::Stopped(Stop::Mistake(Mistake::Panic(why), _)))
            if why.contains("char boundary") =>
        {
            Ok(())
        }
        Err(other) => Err(other),
        Ok(_) => Err(Failure::Wrong("the game did not crash".into())),
    }
}

/// Scores of a tournament: none, zeros, ties, every order of three, and seeded ones, some large.
pub fn score_lists() -> Vec<Vec<u32>> {
    let mut lists = vec![
        vec![],
        vec![2],
        vec![0, 2],
        vec![0],
        vec![0, 0],
        vec![3, 3],
        vec![4, 1, 4, 1],
    ];
    let orders = [
        [2, 3, 1],
        [1, 2, 3],
        [1, 3, 2],
        [2, 1, 3],
        [3, 1, 2],
        [3, 2, 1],
    ];
    lists.extend(orders.iter().map(|order| order.to_vec()));
    let mut rng = seeded();
    for range in [0..3, 0..10, 100..300, 1000..100_000] {
        for count in 1..=GAMES {
            lists.push((0..count).map(|_| rng.u32(range.clone())).collect());
        }
    }
    lists.retain(|scores| scores.len() <= GAMES as usize);
    lists
}

/// What a probe returns for a player with these scores.
pub fn ask_with_scores(
    game: &mut Driver,
    probe: &crate::runner::Probe,
    scores: &[u32],
) -> Outcome<String> {
    game.call(
        probe,
        &Vec::from_iter(scores.iter().map(|&it| it as f32)),
        "Al",
    )
}

pub fn expect_scores(game: &mut Driver, scores: &[u32]) -> Outcome {
    let found = ask_with_scores(game, &probes::SCORES, scores)?;
    expect!(
        found == format!("{scores:?}"),
        "after adding the scores {scores:?}, the player had {found}"
    );
    Ok(())
}

fn prints_the_name(game: &mut Driver) -> Outcome {
    let (text, _) = whole_tournament(game)?;
    let wanted = [line(SCORES_FOR, &[&name(&text)])];
    console::compare(
        "after the last game, the console",
        &text,
        &[SCORES_FOR],
        &wanted,
    )
}

fn writes_the_table(game: &mut Driver) -> Outcome {
    for scores in score_lists().iter().skip(1).step_by(3) {
        let text = ask_with_scores(game, &probes::TABLE, scores)?;
        let place = format!("with the scores {scores:?}, what `fmt` wrote to `f`");
        console::compare(&place, &text, &[SCORES_FOR], &[line(SCORES_FOR, &[&"Al"])])?;
        expect_table(&place, &text, scores)?;
    }
    Ok(())
}

fn prints_on_leaving(game: &mut Driver) -> Outcome {
    game.start(LEVEL)?;
    game.miss(1)?;
    game.close();
    game.expect_printed("on leaving before any game was finished", &RESULTS, &[])?;
    for scores in [&[1][..], &[0], &[0; GAMES as usize - 1]] {
        let place = format!("on leaving in game {}, the console", scores.len() + 1);
        let text = game.leave_after(scores)?;
        expect_table(&place, &text, scores)?;
        expect_heading(&place, &text, scores.len())?;
    }
    game.play_games(&[0; GAMES as usize])?;
    game.close();
    expect_heading(
        "after a whole tournament, the console",
        &game.printed()?,
        GAMES as usize,
    )
}

/// What a tournament prints, and its scores.
pub fn whole_tournament(game: &mut Driver) -> Outcome<(String, Vec<u32>)> {
    let scores = Vec::from_iter([2, 0, 1, 0, 2].into_iter().cycle().take(GAMES as usize));
    game.play_games(&scores)?;
    Ok((game.printed()?, scores))
}

/// Any name will do, as long as it has been through the setter.
fn name(text: &str) -> String {
    kept(console::name_in(text, SCORES_FOR).unwrap_or(PLAYER))
}

pub fn expect_table(place: &str, text: &str, scores: &[u32]) -> Outcome {
    let mut wanted = vec![line(SCORES_FOR, &[&name(text)])];
    wanted.extend(
        (1..)
            .zip(scores)
            .map(|(number, score)| line(TABLE_ROW, &[&number, score])),
    );
    console::compare(place, text, &[SCORES_FOR, TABLE_ROW], &wanted)
}

pub fn expect_heading(place: &str, text: &str, games: usize) -> Outcome {
    let wanted = [
        line(FAREWELL, &[&name(text)]),
        line(GAMES_PLAYED, &[&games]),
    ];
    console::compare(place, text, &[FAREWELL, GAMES_PLAYED], &wanted)
}
