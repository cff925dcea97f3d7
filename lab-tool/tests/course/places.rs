//! `cargo lab check` finds the student's place in the sheets.

use crate::sandbox::{Sandbox, assert_says};
use lab_tool::course::draft::Draft;
use lab_tool::course::history::{History, Place};
use lab_tool::source::Files;
use playtest::{STYLES, model_written};

/// What is wrong with the verdicts on the code at each of these places, if anything.
fn misplaced(
    sandbox: &Sandbox,
    history: &History,
    all: impl Iterator<Item = (Place, Files)>,
) -> String {
    let mut wrong = String::new();
    for (place, files) in all.filter(|(place, _)| !history.steps[*place].leaves_no_trace) {
        let step = &history.steps[place];
        sandbox.make_mine(files);
        if step.sheet.starts_with('c') {
            let note = format!("\nmetadata.challenge = \"{}\"\n\n", step.sheet);
            sandbox.edit("my_pong/Cargo.toml", "\n\n", &note);
        }
        let finished = match place {
            0 => "You have the starter.".into(),
            _ if history.ends_a_sheet(place) => format!("You have finished sheet {}.", step.sheet),
            _ => format!("You have finished {}.", step.short()),
        };
        let next = history.steps.get(place + 1);
        let next = next.map(|next| format!("{}, in {}", next.title, next.page));
        let (said, passes) = sandbox.check("");
        if !(passes && said.contains(&finished) && said.contains(&next.unwrap_or_default())) {
            let verdict = said.rsplit("  ok  ").next().unwrap();
            wrong += &format!("At {}:\n{verdict}\n", step.short());
        }
    }
    wrong
}

#[test]
#[ignore = "slow"]
fn our_code_is_placed_at_every_step() {
    let sandbox = Sandbox::new("places");
    let guided = sandbox.course().guided().unwrap();
    for course in guided.into_iter().chain([sandbox.course()]) {
        let history = History::read(&course).unwrap();
        let first = match course.last().label().starts_with('c') {
            true => history.end_of(course.before(course.last())) + 1,
            false => 0,
        };
        let all = (first..=history.last())
            .map(|place| (place, Draft::at(&course, place).unwrap().files()));
        let wrong = misplaced(&sandbox, &history, all);
        assert!(wrong.is_empty(), "{wrong}");
    }
}

#[test]
#[ignore = "slow"]
fn code_that_was_written_without_our_answers_is_placed_at_every_step() {
    if !crate::has_the_original_numbers() {
        return;
    }
    let sandbox = Sandbox::new("model written");
    let (course, mut wrong) = (sandbox.course(), String::new());
    let history = History::read(&course).unwrap();
    for style in STYLES {
        let all = model_written(&course, style);
        wrong += &misplaced(&sandbox, &history, all.clone().into_iter().enumerate());
        for lesson in course.lessons() {
            sandbox.make_mine(all[history.end_of(lesson)].clone());
            sandbox.lab(&format!("check {}", lesson.number));
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
#[ignore = "slow"]
fn no_step_that_was_skipped_is_passed_over() {
    let sandbox = Sandbox::new("skipped");
    let course = sandbox.course();
    let history = History::read(&course).unwrap();
    let steps = Vec::from_iter(history.sheets[1..].iter().flat_map(|sheet| sheet.steps()));
    let (mut tried, mut wrong) = (0, String::new());
    for (place, pair) in steps.windows(2).enumerate() {
        let [mut skipping, mut doing] =
            [0, 1].map(|done| Draft::at(&course, place + done).unwrap());
        doing.follow(pair[1]).unwrap();
        // The step after may not fit without it, may change nothing, or may replace all of it.
        let (start, skipped) = (skipping.files(), &history.steps[place + 1]);
        if skipped.leaves_no_trace
            || skipping.follow(pair[1]).is_err()
            || [start, doing.files()].contains(&skipping.files())
        {
            continue;
        }
        sandbox.make_mine(skipping.files());
        let (said, _) = sandbox.check("");
        let verdict = said.rsplit("  ok  ").next().unwrap();
        if !verdict.contains(&skipped.title) && !verdict.contains("does not compile") {
            wrong += &format!("Without {}:\n{verdict}\n", skipped.short());
        }
        tried += 1;
    }
    assert!(tried > 10 && wrong.is_empty(), "{wrong}");
}

#[test]
#[ignore = "slow"]
fn a_sheet_that_is_asked_for_must_be_finished_and_may_be_left_behind() {
    let sandbox = Sandbox::new("ahead");
    for (finished, asked) in [(2, 1), (5, 4), (9, 3), (8, 5), (6, 5), (9, 8)] {
        sandbox.finish(finished);
        assert_says(&sandbox.lab(&format!("check {asked}")), &["is ahead"]);
    }
    for lesson in sandbox.course().lessons() {
        sandbox.finish(lesson.number - 1);
        let said = sandbox.lab_fails(&format!("check {}", lesson.number));
        let next = format!("Next is step 1 of sheet {}", lesson.number);
        assert_says(&said, &["is not finished", &next]);
        assert!(!said.contains("Look at"), "{said}");
    }
}

#[test]
#[ignore = "slow"]
fn code_that_only_looks_like_a_later_step_is_not_failed_for_it() {
    let sandbox = Sandbox::new("looks ahead");
    let course = sandbox.course();
    let place = History::read(&course).unwrap().place_of("false-hit");
    sandbox.make_mine(Draft::at(&course, place).unwrap().files());
    let touches = "use crate::{ball::Ball, paddle::Paddle};
        fn gap(a: f32, b: f32) -> f32 { (a - b).abs() }
        pub fn touches(ball: &Ball, paddle: &Paddle) -> bool {
            let radius = ball.radius();
            let gap_x = gap(ball.x(), paddle.x() - paddle.width() / 2.0);
            let gap_y = gap(ball.y(), paddle.y()) - paddle.height() / 2.0;
            if gap_x > radius { return false; }
            if gap_y > radius { return false; }
            true
        }";
    sandbox.write("my_pong/src/collision.rs", touches);
    assert_says(
        &sandbox.lab("check"),
        &["You have finished step 1 of sheet 9"],
    );

    sandbox.finish(4);
    let stubs = "fn start_next_game() {}\nfn end_tournament() {}\nimpl Game {";
    sandbox.edit("my_pong/src/game.rs", "impl Game {", stubs);
    assert_says(&sandbox.lab("check"), &["You have finished sheet 4"]);
}

#[test]
#[ignore = "slow"]
fn a_file_that_no_mod_line_names_is_not_a_finished_step() {
    let sandbox = Sandbox::new("no mod");
    sandbox.make_mine(Draft::at(&sandbox.course(), 2).unwrap().files());
    sandbox.edit("my_pong/src/main.rs", "mod ball;", "");
    assert_says(
        &sandbox.lab("check"),
        &["Rust ignores src/ball.rs", "Next is step 2"],
    );
}

#[test]
fn a_title_can_change_but_an_id_that_a_check_names_cannot() {
    let sandbox = Sandbox::new("titles");
    let page = "lab-notes/v1_ball.md";
    sandbox.edit(page, "Move the ball", "Bewege den Ball");
    sandbox.finish(1);
    sandbox.edit("my_pong/src/ball.rs", "self.x += ", "self.x -= ");
    assert_says(&sandbox.lab_fails("check 1"), &["step 7: Bewege den Ball"]);
    sandbox.edit(page, "id: move-ball", "id: bewegen");
    assert_says(
        &sandbox.lab_fails("check 1"),
        &["no sheet has `<!-- id: move-ball -->`"],
    );
}
