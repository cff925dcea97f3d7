//! Plays a version's `Game` as a person would: from version 2.

use super::VERSION;
use crate::game::Game;
use crate::rig::dialogs::{self, Answer, Shown};
use crate::rig::stage::{LEVEL, Serve, script};
use crate::rig::{blaming, console};

/// A mouse position that keeps the paddle away from a level serve.
pub const AWAY: f32 = 0.0;

/// A new game, for a check that plays no more than a few ticks.
pub fn new_game(serve: Serve) -> Game {
    script(serve);
    console::take();
    dialogs::close_all();
    Game::new()
}

/// A new game to play, before any question is answered.
pub fn open(serve: Serve) -> Game {
    // Tells `cargo lab check` that a failure here may only be the echo of a smaller one.
    std::println!("whole game");
    new_game(serve)
}

/// A game that is about to play its first tick: one of five, for PongMaster.
pub fn start(serve: Serve) -> Game {
    past_the_questions(open(serve))
}

pub fn past_the_questions(mut game: Game) -> Game {
    if VERSION >= 8 {
        blaming("Ask how many games", || {
            type_in(&mut game, "5");
            type_in(&mut game, "PongMaster");
        });
    }
    game
}

/// Answers the open box, lets the game hear of it, and says what the box showed.
pub fn reply(game: &mut Game, answer: Answer) -> Shown {
    let shown = dialogs::reply(answer).expect("a box should have been open, and none was");
    game.tick(AWAY);
    shown
}

/// Types into the open box, and gives its prompt and what it was filled in with.
pub fn type_in(game: &mut Game, text: &str) -> (String, String) {
    match reply(game, Answer::Text(text.into())) {
        Shown::TextBox { prompt, suggestion } => (prompt, suggestion),
        other => panic!("there should have been a box to type {text:?} into, not {other:?}"),
    }
}

/// Plays one tick, and says whether the ball was lost on it.
pub fn tick(game: &mut Game, mouse_y: f32) -> bool {
    let before = game.ball().x();
    game.tick(mouse_y);
    before - game.ball().x() > 300.0
}

/// Returns a level serve `hits` times, then lets it go by.
pub fn rally(game: &mut Game, hits: u32) {
    let mut arrivals = 0;
    for _ in 0..400 * (hits + 1) {
        let before = game.ball().x();
        if tick(game, if arrivals <= hits { LEVEL[0] } else { AWAY }) {
            assert!(arrivals > hits, "the ball went through the paddle");
            return;
        }
        arrivals += u32::from(before < 300.0 && game.ball().x() >= 300.0);
    }
    panic!(
        "the rally never ended: the ball stopped at x = {}",
        game.ball().x()
    );
}

/// Plays a game of level serves to its end, for this score.
pub fn play_game(game: &mut Game, score: u32) {
    for hits in [score, 0, 0] {
        rally(game, hits);
    }
}

/// Plays a game for each score, saying Yes between them wherever a box asks.
pub fn play_games(game: &mut Game, scores: &[u32]) {
    for &score in scores {
        if dialogs::is_open() {
            reply(game, Answer::Yes);
        }
        console::take();
        play_game(game, score);
    }
}

/// The whole numbers in a text, in order.
pub fn numbers(text: &str) -> Vec<u32> {
    let words = text.split(|letter: char| !letter.is_ascii_digit());
    words.filter_map(|word| word.parse().ok()).collect()
}
