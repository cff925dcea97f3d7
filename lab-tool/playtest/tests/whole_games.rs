//! Whole games with the mouse moved, and all that they print.

use playtest::{Running, Screen};

const SEED: u64 = 7;
const MOUSE_Y: i32 = 450;
/// The hits of each rally, game by game, with that seed and the mouse at that height.
const RALLIES: [[u32; 3]; 5] = [[0, 0, 1], [1, 0, 0], [0, 0, 0], [0, 1, 0], [0, 0, 0]];

fn play(screen: &Screen, version: &str) -> Running {
    let game = screen.start(&mut screen.sketch(version, SEED));
    let window = screen.window("^Pong");
    playtest::wait_for("the ball", || window.photo().ball());
    window.point_at(300, MOUSE_Y);
    game
}

fn whole_game(version: &str) -> String {
    let screen = Screen::open();
    let mut game = play(&screen, version);
    assert_eq!(game.status(), Some(0), "{}", game.errors());
    game.console()
}

/// The running lines of the first few games.
fn commentary(games: usize) -> String {
    let one_game = |rallies: &[u32; 3]| {
        let (mut lines, mut score) = (String::new(), 0);
        for (life, hits) in (1..).zip(rallies) {
            for _ in 0..*hits {
                score += 1;
                lines += &format!("Score:  {score}\n");
            }
            lines += &format!("Lives lost:  {life}\n");
        }
        lines + "Game Over!\n"
    };
    let games: Vec<_> = RALLIES[..games].iter().map(one_game).collect();
    games.join("Starting a new game...\n")
}

#[test]
#[ignore = "needs Xvfb"]
fn v4_plays_one_game() {
    if !playtest::has_the_original_numbers() {
        return;
    }
    let ending = "You have lost all of your lives:  3\nYour final score is:  1\n";
    assert_eq!(whole_game("v4_lives"), commentary(1) + ending);
}

#[test]
#[ignore = "needs Xvfb"]
fn v5_plays_a_tournament() {
    if !playtest::has_the_original_numbers() {
        return;
    }
    assert_eq!(
        whole_game("v5_tournament"),
        commentary(5) + "Tournament Over!\n"
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn v6_prints_the_finished_games_when_its_window_is_closed() {
    if !playtest::has_the_original_numbers() {
        return;
    }
    let screen = Screen::open();
    let mut game = play(&screen, "v6_player_array");
    game.wait_to_print("Starting a new game...");
    screen.window("^Pong").close();
    assert_eq!(game.status(), Some(0), "{}", game.errors());
    let ending = "Starting a new game...\n\nPongMa, your tournament is over!\n\
        Number of games played: 1\n\nScores for PongMa\n     Score 1: 1\n";
    assert_eq!(game.console(), commentary(1) + ending);
}

#[test]
#[ignore = "needs Xvfb"]
fn v7_ends_with_the_results_and_statistics() {
    if !playtest::has_the_original_numbers() {
        return;
    }
    let ending = "
PongMa, your tournament is over!
Number of games played: 5

Scores for PongMa
     Score 1: 1
     Score 2: 1
     Score 3: 0
     Score 4: 1
     Score 5: 0

Highest Score: 1
Lowest Score:  0
Average Score: 0.6
";
    assert_eq!(whole_game("v7_statistics"), commentary(5) + ending);
}
