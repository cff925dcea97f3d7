//! The mistakes that beginners make are caught, and traced to the right step.

use crate::sandbox::{Sandbox, assert_says};

/// The version, the file, the right code, the mistake, and the step that `check` must name.
/// Where no trial can show a step, it must name the function.
#[rustfmt::skip]
const PLANTED: &[(usize, &str, &str, &str, &str)] = &[
    // A wrong sign.
    (1, "ball", "self.x += self.speed_x", "self.x -= self.speed_x", "Move the ball"),
    (1, "ball", "self.y += self.speed_y", "self.y -= self.speed_y", "Move the ball"),
    (1, "ball", "WIDTH + self.radius()", "WIDTH - self.radius()", "Serve again after a miss"),
    (1, "ball", "self.speed_y = -self.speed_y;", "", "Bounce off the walls"),
    (2, "paddle", "WIDTH - self.width", "WIDTH + self.width", "Say where the paddle is"),
    (3, "ball", "speed_x > 0.0", "speed_x < 0.0", "Hit only a ball that is coming"),
    (9, "collision", "gap_x * gap_x + gap_y", "gap_x * gap_x - gap_y", "Round the corners"),
    // `<` for `<=`.
    (1, "ball", "..=MAX_DIAMETER", "..MAX_DIAMETER", "Guard the diameter"),
    (3, "collision", "distance_x <=", "distance_x <", "Ask whether they touch"),
    (3, "collision", "distance_y <=", "distance_y <", "Ask whether they touch"),
    (8, "game", "1..=MAX_GAMES", "1..MAX_GAMES", "Ask again after a bad answer"),
    (9, "collision", "<= radius * radius", "< radius * radius", "Round the corners"),
    // The whole for the half.
    (1, "ball", "self.diameter / 2.0", "self.diameter", "Let others look"),
    (1, "ball", "let radius = self.radius()", "let radius = self.diameter", "Bounce off the walls"),
    (2, "paddle", "self.height / 2.0", "self.height", "Look up a method"),
    (9, "collision", "ball.radius();", "ball.radius() * 2.0;", "Measure from the centre"),
    // One thing for another.
    (2, "paddle", "paddle.set_height(height)", "paddle.set_width(height)", "Guard the height"),
    (2, "paddle", "self.height = height", "self.width = height", "Guard the height"),
    (2, "paddle", "half_height, HEIGHT - half_height", "HEIGHT - half_height, half_height", "Look up a method"),
    // A wrong number.
    (1, "ball", "speed_x = random(", "speed_x = -1.0 + random(", "Serve the ball"),
    (1, "ball", "speed_y = random(", "speed_y = 1.0 + 0.5 * random(", "Serve the ball"),
    (1, "game", "DIAMETER: f32 = ", "DIAMETER: f32 = 20.0 + ", "Put the ball in a game"),
    (4, "game", "LIVES: u32 = ", "LIVES: u32 = 1 + ", "End the game"),
    (5, "game", "GAMES: usize = ", "GAMES: usize = 1 + ", "Count the games"),
    (6, "player", "index + 1", "index", "Print the table of scores"),
    // The ball sticks.
    (3, "game", "self.ball.is_moving_right() && ", "", "Hit only a ball that is coming"),
    (5, "game", "self.ball.is_moving_right() && ", "", "Hit only a ball that is coming"),
    // Something is not reset, or not kept.
    (5, "game", "self.score = 0;", "", "Start the next game"),
    (5, "game", "self.lives_lost = 0;", "", "Start the next game"),
    (8, "game", "self.games = games;", "", "Ask again after a bad answer"),
    (8, "game", "self.lives_lost = 0;\n        self.state = State::Playing;", "self.lives_lost = 0;", "Ask before the next game"),
    (9, "game", "BALL_DIAMETER: f32 = ", "BALL_DIAMETER: f32 = 100.0; // ", "Shrink them again"),
    (9, "game", "PADDLE_WIDTH: f32 = ", "PADDLE_WIDTH: f32 = 300.0; // ", "Shrink them again"),
    // Empty places, and whole numbers.
    (6, "player", "&self.scores[..self.games_played]", "&self.scores", "Keep the scores in an array"),
    (7, "player", "self.scores().len() as f64", "self.scores.len() as f64", "Work out the average"),
    (7, "player", "total as f64 / self.scores().len() as f64", "(total / self.scores().len() as u32) as f64", "Make the test pass"),
    // Text.
    (7, "player", "{average:.1}", "{average}", "Work out the average"),
    (6, "player", "name.trim().chars().take(NAME_LENGTH).collect()", "name.trim()[..NAME_LENGTH.min(name.trim().len())].to_string()", "Tidy the name"),
    (6, "player", "start.trim()", "start", "Tidy the name"),
    (8, "game", "match text.trim().parse() {", "match Ok::<usize, ()>(text.trim().parse().unwrap()) {", "Ask again after a bad answer"),
    (8, "game", "self.score += 1;", "self.score += 1; println!(\"Score:  {}\", self.score);", "Quieten the console"),
    // Written, but never called.
    (1, "ball", "self.bounce_off_walls();", "", "Bounce off the walls"),
    (1, "game", "self.ball.update();", "", "Move the ball"),
    (1, "main", "model.game.tick();", "", "Move the ball"),
    (2, "game", "self.paddle.update(mouse_y);", "", "Follow the mouse"),
    (2, "paddle", "paddle.set_width(width);", "", "Guard the width"),
    (2, "paddle", "paddle.set_height(height);", "", "Guard the height"),
    (3, "game", "self.ball.hit();", "", "Send the ball back"),
    (6, "game", "self.player.add_score(self.score);", "", "Keep the scores in an array"),
    (6, "main", ".exit(exit)", "", "Keep an early leaver's results"),
    (8, "game", "self.take_games(answer)", "{}", "(`take_answer`)"),
    // In the window.
    (1, "main", ".x_y(ball.x(), ball.y())", ".x_y(ball.y(), ball.x())", "Draw the ball"),
    (1, "main", "WHITE", "BLACK", "Draw the ball"),
    (1, "main", "ball.radius()", "ball.radius() * 2.0", "Draw the ball"),
    (1, "main", "draw.ellipse()", "app.draw().ellipse()", "Draw the ball"),
    (1, "main", "    for _ in", "model.stage.ticks_due();\nfor _ in", "Move the ball"),
    (1, "main", "0..model.stage.ticks_due()", "0..model.stage.ticks_due().min(1)", "Move the ball"),
    (1, "main", "0..model", "0..=model", "Move the ball"),
    (2, "main", "mouse.y", "mouse.x", "Follow the mouse"),
    (2, "main", "mouse.y", "app.mouse.y", "Follow the mouse"),
    (2, "main", "paddle.width(), paddle.height()", "paddle.height(), paddle.width()", "Draw the paddle"),
    (2, "main", "102, 102, 102", "102, 102, 12", "Draw the paddle"),
    (4, "main", "20.0);", "-20.0);", "Show the score in the window"),
    (4, "main", "app.quit();", "", "Close the window"),
    (4, "game", "if self.is_over() {\n            return;\n        }", "", "Close the window"),
    (9, "main", "if model.game.is_over()", "if !model.game.is_over()", "(`update`)"),
    (2, "paddle", "half_height, HEIGHT - half_height", "50.0, 550.0", "Look up a method"),
    (6, "player", "writeln!(f, \"     Score {}: {score}\", index + 1)?", "println!(\"     Score {}: {score}\", index + 1)", "Print the table of scores"),
    (7, "player", "Some(1.5)", "1.5", "Test the average"),
    (8, "game", "self.dialog = Dialog::ask_text(&prompt", "Dialog::ask_text(&prompt", "Ask again after a bad answer"),
    (6, "game", "!self.is_over();", "self.game_number < GAMES;", "Keep an early leaver's results"),
    (7, "player", "#[test]", "", "Test the average"),
    // Only a call of the function, or many inputs, can show it.
    (2, "paddle", "        paddle.set_height(height);\n        paddle\n    }\n", "paddle.height = height; paddle }", "Guard the height"),
    (7, "player", "iter().min()", "iter().filter(|s| **s > 0).min()", "Find the highest and the lowest"),
    (7, "player", "iter().min().copied()", "iter().map(|s| *s.min(&99)).min()", "Find the highest and the lowest"),
    (7, "player", "iter().max().copied()", "iter().take(4).max().copied()", "Find the highest and the lowest"),
    (7, "player", "iter().max().copied()", "iter().max().copied().filter(|s| *s > 0)", "Find the highest and the lowest"),
    (7, "player", "Some(total as f64 / self.scores().len() as f64)", "Some((total as f64 / self.scores().len() as f64 * 2.0).round() / 2.0)", "Make the test pass"),
    (7, "player", "assert_eq!(player.average_score(), Some(1.5));", "player.average_score();", "Test the average"),
    (7, "player", "Some(1.5)", "Some(1.0)", "Test the average"),
    (5, "game", "self.score = 0;", "self.score = 0; self.ball = Ball::new(BALL_DIAMETER);", "Start the next game"),
    (5, "game", "self.score = 0;", "self.score = 0; self.paddle = Paddle::new(PADDLE_WIDTH, PADDLE_HEIGHT);", "Start the next game"),
    (3, "collision", "(ball.y() - paddle.y()).abs()", "ball.y() - paddle.y().abs()", "Ask whether they touch"),
    // A slip that shows far from where it is.
    (1, "ball", "-> f32 {\n        self.y", "-> f32 {\n        self.x", "Let others look"),
    (6, "game", "self.player.add_score(self.score);", "self.player.add_score(self.score); self.player.add_score(self.score);", "(`end_game`)"),
    (5, "game", "println!(\"Tournament Over!\")", "eprintln!(\"ok\")", "End the tournament"),
];

/// The same, for what must be stopped: version, file, right code, mistake, step, and its name.
#[rustfmt::skip]
const RUNAWAYS: &[(usize, &str, &str, &str, &str, &str)] = &[
    (1, "ball", "if self.x > WIDTH + self.radius() {\n            self.serve();", "while self.x > WIDTH + self.radius() {", "(`update`)", "a loop that never ends"),
    (5, "ball", "-> f32 {\n        self.x", "-> f32 {\n        self.x()", "Let others look", "keeps calling itself"),
    (4, "game", "self.end_game();", "self.end_game(); std::process::exit(0);", "End the game", "called `exit` at src/game.rs"),
    (5, "game", "println!(\"Starting a new game...\");", "while self.score < 9 { println!(\"Starting\"); }", "Start the next game", "a loop that never ends"),
    (8, "player", "self.scores.push(score);", "while score < 9 { self.scores.push(score); }", "(`add_score`)", "a loop that never ends"),
    (5, "game", "self.score = 0;", "self.score = 0; std::io::stdin().read_line(&mut String::new()).unwrap();", "Start the next game", "waited for typing"),
    (5, "game", "self.lives_lost += 1;", "self.lives_lost += 1; std::thread::sleep(std::time::Duration::from_millis(500));", "(`tick`)", "Sleeping freezes the window"),
    (5, "game", "self.score = 0;", "use std::thread::sleep as nap; self.score = 0; nap(std::time::Duration::MAX);", "Start the next game", "Sleeping freezes the window"),
    (5, "game", "self.score = 0;", "self.score = 0; let start = std::time::Instant::now(); while start.elapsed().as_millis() < 5 {}", "Start the next game", "a loop that never ends"),
    (5, "game", "self.score = 0;", "self.score = 0; std::process::abort();", "Start the next game", "crashed"),
    (1, "ball", "speed_x = random(", "speed_x = random(5.0, 3.0) + random(", "Serve the ball", "panicked at src/ball.rs:"),
];

/// What is wrong with the verdict on this mistake, if anything.
fn misjudged(sandbox: &Sandbox, number: usize, edit: [&str; 3], step: &str, what: &str) -> String {
    let [file, right, mistake] = edit;
    sandbox.finish(number);
    sandbox.edit(&format!("my_pong/src/{file}.rs"), right, mistake);
    let (said, passes) = sandbox.check(&number.to_string());
    let verdict = said
        .split_once("Not yet")
        .map_or(&*said, |(_, verdict)| verdict);
    let mut advice = verdict.lines().filter(|line| {
        ["Reread", "Next is", "That check is for", "Look at"]
            .iter()
            .any(|it| line.starts_with(it))
    });
    let is_guess = step.starts_with('(') && verdict.contains("Reread");
    match !passes && !is_guess && advice.any(|line| line.contains(step)) && said.contains(what) {
        true => String::new(),
        false => format!("{mistake:?} for {right:?} should give {step:?}, and gave{verdict}\n"),
    }
}

#[test]
#[ignore = "slow"]
fn each_planted_mistake_is_caught_and_traced_to_its_step() {
    let sandbox = Sandbox::new("planted");
    let each = PLANTED.iter().map(|&(number, file, right, mistake, step)| {
        misjudged(&sandbox, number, [file, right, mistake], step, "")
    });
    let missed: String = each.collect();
    assert!(missed.is_empty(), "{missed}");
}

#[test]
#[ignore = "slow"]
fn each_runaway_is_stopped_and_named_and_traced_to_its_step() {
    let sandbox = Sandbox::new("runaways");
    let each = RUNAWAYS
        .iter()
        .map(|&(number, file, right, mistake, step, what)| {
            misjudged(&sandbox, number, [file, right, mistake], step, what)
        });
    let missed: String = each.collect();
    assert!(missed.is_empty(), "{missed}");
}

#[test]
#[ignore = "slow"]
fn a_function_that_only_a_probe_can_test_is_reached_if_private_and_asked_for_if_missing() {
    let sandbox = Sandbox::new("probes");
    let paddle = "my_pong/src/paddle.rs";
    sandbox.finish(2);
    sandbox.edit(paddle, "pub fn set_height", "fn set_height");
    sandbox.edit(
        paddle,
        "paddle.set_height(height);",
        "paddle.height = height;",
    );
    assert_says(
        &sandbox.lab_fails("check 2"),
        &["Guard the height", "in `new`, a height of"],
    );

    sandbox.finish(2);
    sandbox.write(paddle, sandbox.read(paddle).replace("set_height", "resize"));
    let first_line = "`pub fn set_height(&mut self, height: f32)`";
    assert_says(
        &sandbox.lab_fails("check 2"),
        &["Guard the height", first_line],
    );
}

#[test]
#[ignore = "slow"]
fn a_mistake_in_a_helper_of_the_students_own_is_traced_only_as_far_as_trials_show() {
    let sandbox = Sandbox::new("helpers");
    let add = |file, helper: &str| sandbox.write(file, sandbox.read(file) + helper);

    // Our `x` alone fixes nothing, and nor does our `y`.
    let ball = "my_pong/src/ball.rs";
    sandbox.finish(1);
    for field in ["x", "y"] {
        let [plain, shifted] = [format!("self.{field}"), format!("shift(self.{field})")];
        let body = |value| format!("-> f32 {{\n        {value}\n");
        sandbox.edit(ball, &body(plain), &body(shifted));
    }
    add(ball, "fn shift(place: f32) -> f32 { place + 5.0 }");
    let said = sandbox.lab_fails("check 1");
    assert_says(&said, &["Reread", "Let others look", "(`shift`)"]);

    // This one may have been written on sheet 3, or on sheet 9.
    let collision = "my_pong/src/collision.rs";
    sandbox.finish(9);
    sandbox.edit(
        collision,
        "(ball.y() - paddle.y()).abs()",
        "apart(ball.y(), paddle.y())",
    );
    add(collision, "fn apart(a: f32, b: f32) -> f32 { a - b }");
    let said = sandbox.lab_fails("check 9");
    let steps = ["Ask whether they touch", "Measure from the centre"];
    assert_says(&said, &["depends on", steps[0], steps[1], "(`apart`)"]);
    assert!(!said.contains("Reread"), "{said}");
}
