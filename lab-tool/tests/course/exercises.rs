//! `cargo lab check 3-1`: a worked answer passes, and what is not an answer fails.

use crate::sandbox::Sandbox;

/// The exercise, the file, a part of the worked answer, a near miss, and what `check` then saw.
#[rustfmt::skip]
const NEAR_MISSES: &[(&str, &str, &str, &str, &str)] = &[
    ("1-1", "game", "40.0", "30.0", "30 by 30"),
    ("1-2", "ball", "+= GRAVITY", "= GRAVITY", "the same speed down"),
    ("1-3", "game", "self.big_ball.update();", "", "60 across moved by 0"),
    ("2-1", "paddle", "HEIGHT - mouse_y", "-mouse_y", "to 50, not to 500"),
    ("2-2", "paddle", "-TOP_SPEED", "0.0", "not to 447.5"),
    ("2-3", "game", "= 0.1", "= 1.0", "was 50 high, not 90"),
    ("3-1", "ball", "1.05", "1.5", "(-6, 0.38), not (-4.2, 0.26)"),
    ("3-1", "ball", "self.speed_y *= SPEED_UP;", "", "(-4.2, 0.25), not"),
    ("3-2", "collision", "100.0", "50.0", "96 from the paddle"),
    ("3-3", "ball", "self.speed_y = (self.y", "self.speed_y += (self.y", ", 2.5), not"),
    ("4-1", "game", "u32 = 10", "u32 = 1", "Score: 2 "),
    ("4-2", "game", " && self.lives_lost > 0", "", "subtract with overflow"),
    ("4-3", "game", "self.rally = 0;", "", "Longest rally: 6"),
    ("5-1", "game", "self.paddle.height() -", "PADDLE_HEIGHT -", "90 high, not 80"),
    ("5-2", "game", "total += self", "total = self", "Total score: 1"),
    ("5-3", "game", "u32 = 90", "u32 = 60", "the ball had moved"),
    ("6-1", "player", "to_uppercase", "to_lowercase", "pongma"),
    ("6-2", "player", "*score as usize", "index", "Score 1: 3\""),
    ("6-3", "player", "] > scores", "] >= scores", "showed \"Improved: 1"),
    ("7-1", "player", "highest_score(), None", "lowest_score(), None", "no test failed"),
    ("7-2", "player", "highest - lowest", "highest + lowest", "Spread: 4"),
    ("7-3", "player", "sorted.sort();", "", "Median Score: 3.0"),
    ("8-1", "game", "text.trim() == ", "text == ", "was not taken"),
    ("8-2", "game", "That is out of range.", "I cannot read that as a number.", "after both"),
    ("8-3", "game", "        }\n        self.state = State::Playing;", "self.state = State::Playing; }", "after No, the game did not start"),
    ("9-1", "collision", "assert!(!touches", "drop(!touches", "no test failed"),
    ("9-2", "collision", "<= radius * radius", "<= radius", "`touches` returned false"),
    ("9-3", "ball", "-self.speed_y.abs()", "-self.speed_y", "left with"),
];

#[test]
#[ignore = "slow"]
fn each_worked_answer_passes_with_no_warning_and_the_untouched_version_fails() {
    let (sandbox, mut wrong) = (Sandbox::new("exercises"), String::new());
    let course = sandbox.course();
    for lesson in course.lessons() {
        for exercise in course.exercises(lesson).unwrap() {
            for (files, should_pass) in [(exercise.answer(&course), true), (lesson.files(), false)]
            {
                sandbox.make_mine(files.unwrap());
                let (said, passes) = sandbox.check(&exercise.to_string());
                // One exercise changes how the code is written, and not what it does.
                let (should_pass, wanted) = match (exercise.to_string() == "9-2", should_pass) {
                    (true, _) => (true, "cannot see how you wrote it"),
                    (_, true) => (true, "is done"),
                    (_, false) => (false, "What happened"),
                };
                if passes != should_pass
                    || !said.contains(wanted)
                    || said.contains("warning")
                    || said.contains("your own fails")
                {
                    wrong += &format!("{exercise} should say {wanted:?}:\n{said}\n");
                }
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
#[ignore = "slow"]
fn a_near_miss_fails_and_is_told_what_was_seen() {
    let (sandbox, mut wrong) = (Sandbox::new("near misses"), String::new());
    let course = sandbox.course();
    for (exercise, file, right, miss, seen) in NEAR_MISSES {
        let answer = course.exercise(exercise).unwrap().unwrap().answer(&course);
        sandbox.make_mine(answer.unwrap());
        sandbox.edit(&format!("my_pong/src/{file}.rs"), right, miss);
        let (said, passes) = sandbox.check(exercise);
        // What was seen has numbers that follow from the rules' own.
        if passes || (crate::has_the_original_numbers() && !said.contains(seen)) {
            wrong += &format!("{exercise} with {miss:?}:\n{said}\n");
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}
