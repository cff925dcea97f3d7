//! Sheet 7: the highest, lowest and average score.

use super::player::{ask_with_scores, score_lists, whole_tournament};
use crate::checks::prelude::*;
use crate::runner::{Probe, Replacement, Test};

pub fn checks() -> Vec<Check> {
    vec![
        check(
            "extremes",
            "`highest_score` finds the highest of the games played",
            |game| expect_found(game, &probes::HIGHEST_SCORE, |scores| scores.iter().max()),
        )
        .needs_no_window(),
        check(
            "extremes",
            "`lowest_score` finds the lowest of the games played",
            |game| expect_found(game, &probes::LOWEST_SCORE, |scores| scores.iter().min()),
        )
        .needs_no_window(),
        check(
            "extremes",
            "the results give the highest and the lowest score",
            prints_extremes,
        ),
        check(
            "average",
            "the results give the average of the games played",
            |game| expect_averages(game, true),
        )
        .needs(&["keep-fraction"]),
        check(
            "test-average",
            "a test of your own catches an average that drops its fraction",
            tests_it,
        )
        // From there on, tests are written before the code that they call.
        .until("test-first"),
        check("keep-fraction", "the average keeps its fraction", |game| {
            expect_averages(game, false)
        })
        .needs(&["average"])
        .can_pass_early(),
    ]
}

fn expect_found(game: &mut Driver, probe: &Probe, find: fn(&[u32]) -> Option<&u32>) -> Outcome {
    for scores in score_lists() {
        let (found, wanted) = (ask_with_scores(game, probe, &scores)?, find(&scores));
        let is_right = found == format!("{wanted:?}");
        expect!(
            is_right,
            "with the scores {scores:?}, it returned {found}, not {wanted:?}"
        );
    }
    Ok(())
}

fn prints_extremes(game: &mut Driver) -> Outcome {
    let expect_in = |place: &str, text: &str, scores: &[u32]| {
        let lines = [
            (HIGHEST, scores.iter().max()),
            (LOWEST, scores.iter().min()),
        ];
        let wanted = lines
            .iter()
            .filter_map(|(form, score)| Some(line(form, &[(*score)?])));
        console::compare(place, text, &[HIGHEST, LOWEST], &Vec::from_iter(wanted))
    };
    for scores in score_lists().iter().step_by(2) {
        let text = ask_with_scores(game, &probes::TABLE, scores)?;
        expect_in(
            &format!("with the scores {scores:?}, the table"),
            &text,
            scores,
        )?;
    }
    let (text, scores) = whole_tournament(game)?;
    expect_in(
        &format!("after the scores {scores:?}, the console"),
        &text,
        &scores,
    )
}

/// Tries the lists of scores whose average is a whole number, or else those whose average is not.
fn expect_averages(game: &mut Driver, is_whole: bool) -> Outcome {
    for scores in score_lists() {
        let total: u32 = scores.iter().sum();
        let average = (!scores.is_empty()).then(|| f64::from(total) / scores.len() as f64);
        if average.is_none_or(|it| it.fract() == 0.0) != is_whole {
            continue;
        }
        let found = ask_with_scores(game, &probes::AVERAGE_SCORE, &scores)?;
        let number = found
            .trim_start_matches("Some(")
            .trim_end_matches(')')
            .parse::<f64>();
        let is_right = match average {
            Some(average) => number.is_ok_and(|it| (it - average).abs() <= average * 1e-6),
            None => found == "None",
        };
        let with = format!("with the scores {scores:?}");
        expect!(
            is_right,
            "{with}, `average_score` returned {found}, not {average:?}"
        );
        let text = ask_with_scores(game, &probes::TABLE, &scores)?;
        let wanted = Vec::from_iter(average.map(|it| line(AVERAGE, &[&format!("{it:.1}")])));
        console::compare(&format!("{with}, the table"), &text, &[AVERAGE], &wanted)?;
    }
    Ok(())
}

fn tests_it(game: &mut Driver) -> Outcome {
    let (right, wrong) = (Some(&probes::RIGHT_AVERAGE), &probes::WHOLE_AVERAGE);
    expect_a_test_to_catch(game, right, wrong, "dropped the fraction")
}

/// Fails unless one of the student's tests passes with the right function and fails with the
/// wrong one. With no `right`, the student's own function is taken to be right.
pub fn expect_a_test_to_catch(
    game: &mut Driver,
    right: Option<&Replacement>,
    wrong: &Replacement,
    mistake: &str,
) -> Outcome {
    let (key, first_line) = (wrong.function.key, wrong.function.first_line);
    game.expect_function(&wrong.function)?;
    expect!(
        game.program.fits(wrong.name),
        "the check has to replace `{first_line}`, and yours starts differently"
    );
    let tests = game.program.run_tests(right.map(|it| it.name))?;
    expect!(
        !tests.is_empty(),
        "no test ran; one needs `#[test]`, and no `#[ignore]`"
    );
    let failed_before = Vec::from_iter(
        tests
            .iter()
            .filter(|it| it.failure.is_some())
            .map(|it| &it.name),
    );
    let is_news = |test: &Test| test.failure.is_some() && !failed_before.contains(&&test.name);
    if game
        .program
        .run_tests(Some(wrong.name))?
        .iter()
        .any(is_news)
    {
        return Ok(());
    }
    Err(Failure::Wrong(match failed_before.first() {
        Some(name) => format!("even when `{key}` is right, this fails: {name}"),
        None => format!("in a copy where `{key}` {mistake}, no test failed"),
    }))
}
