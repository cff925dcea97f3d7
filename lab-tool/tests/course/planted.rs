//! The mistakes that beginners make are caught, and traced to the right step.

use crate::sandbox::Sandbox;

/// The version, the file, the right code, the mistake, and what `check` must say.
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
    (2, "paddle", "self.height / 2.0", "self.height", "Stay on the court"),
    (9, "collision", "ball.radius();", "ball.radius() * 2.0;", "Measure from the centre"),
    // One thing for another.
    (2, "paddle", "paddle.set_height(height)", "paddle.set_width(height)", "Guard the height"),
    (2, "paddle", "self.height = height", "self.width = height", "Guard the height"),
    (2, "paddle", "half_height, HEIGHT - half_height", "HEIGHT - half_height, half_height", "Stay on the court"),
    (6, "game", "  PongMaster  ", "Maria", "Tidy the name"),
    // A wrong number.
    (1, "ball", "random(3.0, 5.0)", "random(2.0, 4.0)", "Serve the ball"),
    (1, "ball", "random(-2.0, 2.0)", "random(0.0, 2.0)", "Serve the ball"),
    (1, "game", "20.0", "40.0", "Put the ball in a game"),
    (4, "game", "u32 = 3", "u32 = 2", "End the game"),
    (5, "game", "usize = 5", "usize = 4", "Count the games"),
    (6, "player", "index + 1", "index", "Print the table of scores"),
    // The ball sticks.
    (3, "game", "self.ball.is_moving_right() && ", "", "Hit only a ball that is coming"),
    (5, "game", "self.ball.is_moving_right() && ", "", "Hit only a ball that is coming"),
    // Something is not reset, or not kept.
    (5, "game", "self.score = 0;", "", "Start the next game"),
    (5, "game", "self.lives_lost = 0;", "", "Start the next game"),
    (8, "game", "self.games = games;", "", "Ask how many games"),
    (8, "game", "self.lives_lost = 0;\n        self.state = State::Playing;", "self.lives_lost = 0;", "Not yet: yes starts the next game"),
    (9, "game", "BALL_DIAMETER: f32 = 20.0", "BALL_DIAMETER: f32 = 100.0", "Shrink them again"),
    (9, "game", "PADDLE_WIDTH: f32 = 20.0", "PADDLE_WIDTH: f32 = 300.0", "Shrink them again"),
    // Empty places, and whole numbers.
    (6, "player", "&self.scores[..self.games_played]", "&self.scores", "Keep the scores in an array"),
    (7, "player", "self.scores().len() as f64", "self.scores.len() as f64", "Work out the average"),
    (7, "player", "total as f64 / self.scores().len() as f64", "(total / self.scores().len() as u32) as f64", "Keep the fraction"),
    // Text.
    (7, "player", "{average:.1}", "{average}", "Work out the average"),
    (6, "player", "name.trim().chars().take(NAME_LENGTH).collect()", "name.trim()[..NAME_LENGTH.min(name.trim().len())].to_string()", "Cut by characters"),
    (6, "player", "start.trim()", "start", "Tidy the name"),
    (8, "game", "match text.trim().parse() {", "match Ok::<usize, ()>(text.trim().parse().unwrap()) {", "Ask again after a bad answer"),
    (8, "game", "self.score += 1;", "self.score += 1; println!(\"Score\");", "Quieten the console"),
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
    (8, "game", "(State::AskingGames, Answer::Text(text)) => self.choose_games(&text),", "", "no other box opened"),
    // Not there yet, or not as the sheet has it.
    (2, "paddle", "pub fn set_height", "fn set_height", "Guard the height"),
    (1, "ball", "pub fn set_diameter", "fn set_diameter", "Guard the diameter"),
    // It never ends, or ends too much.
    (1, "ball", "if self.x > WIDTH + self.radius() {\n            self.serve();", "while self.x > WIDTH + self.radius() {", "a loop that never ends"),
    (1, "ball", "self.diameter / 2.0", "self.radius()", "kept calling itself"),
    (4, "game", "self.end_game();", "self.end_game(); std::process::exit(0);", "ended the whole program"),
];

#[test]
#[ignore = "slow"]
fn each_planted_mistake_is_caught_and_traced_to_its_step() {
    let sandbox = Sandbox::new("planted");
    let mut missed = String::new();
    for (number, file, right, mistake, wanted) in PLANTED {
        sandbox.finish(*number);
        sandbox.edit(&format!("my_pong/src/{file}.rs"), right, mistake);
        let output = sandbox
            .command("", &format!("check {number}"))
            .output()
            .unwrap();
        let said = String::from_utf8(output.stdout).unwrap();
        if output.status.success() || !said.contains(wanted) {
            let verdict = said
                .split_once("Not yet")
                .map_or(&*said, |(_, verdict)| verdict);
            missed +=
                &format!("{mistake:?} for {right:?} should give {wanted:?}, and gave{verdict}\n");
        }
    }
    assert!(missed.is_empty(), "{missed}");
}
