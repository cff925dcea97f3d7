use crate::ball::Ball;
use crate::collision::touches;
use crate::dialogs::{Answer, Dialog};
use crate::paddle::Paddle;
use crate::player::Player;

/// Sizes, in pixels.
const BALL_DIAMETER: f32 = 20.0;
const PADDLE_WIDTH: f32 = 20.0;
const PADDLE_HEIGHT: f32 = 100.0;
/// The lives in one game.
const LIVES: u32 = 3;
/// The games that the dialog suggests.
const USUAL_GAMES: usize = 3;
/// The most games in a tournament.
const MAX_GAMES: usize = 20;

/// What the game is doing, or waiting for.
enum State {
    AskingGames,
    AskingName,
    Playing,
    AskingNext,
    ShowingResults,
    Over,
}

/// The rules of Pong. They need no window.
pub struct Game {
    ball: Ball,
    paddle: Paddle,
    score: u32,
    lives_lost: u32,
    game_number: usize,
    games: usize,
    player: Player,
    state: State,
    dialog: Dialog,
}

impl Game {
    /// A game that is ready to start.
    pub fn new() -> Game {
        Game {
            ball: Ball::new(BALL_DIAMETER),
            paddle: Paddle::new(PADDLE_WIDTH, PADDLE_HEIGHT),
            score: 0,
            lives_lost: 0,
            game_number: 1,
            games: USUAL_GAMES,
            player: Player::new(""),
            state: State::AskingGames,
            dialog: Dialog::ask_text("How many games?", &USUAL_GAMES.to_string()),
        }
    }

    /// The ball, to look at.
    pub fn ball(&self) -> &Ball {
        &self.ball
    }

    /// The paddle, to look at.
    pub fn paddle(&self) -> &Paddle {
        &self.paddle
    }

    /// The line of text for the window.
    pub fn status(&self) -> String {
        format!(
            "Score: {}     Lives left: {}     Game {} of {}",
            self.score,
            LIVES - self.lives_lost,
            self.game_number,
            self.games
        )
    }

    /// Whether there is nothing left to play.
    pub fn is_over(&self) -> bool {
        matches!(self.state, State::Over)
    }

    /// Moves the game on by one sixtieth of a second.
    pub fn tick(&mut self, mouse_y: f32) {
        if let State::Playing = self.state {
            self.play(mouse_y);
        } else if let Some(answer) = self.dialog.answer() {
            self.take_answer(answer);
        }
    }

    /// Plays one tick of a game.
    fn play(&mut self, mouse_y: f32) {
        self.paddle.update(mouse_y);
        if self.ball.update() {
            self.lives_lost += 1;
        }
        if self.lives_lost == LIVES {
            self.end_game();
            return;
        }
        // A ball that is already going back must not be hit again: it would stick.
        if self.ball.is_moving_right() && touches(&self.ball, &self.paddle) {
            self.ball.hit();
            self.score += 1;
        }
    }

    /// Acts on the answer to the dialog that was open.
    fn take_answer(&mut self, answer: Answer) {
        match self.state {
            State::AskingGames => self.take_games(answer),
            State::AskingName => self.take_name(answer),
            State::AskingNext => self.take_next(answer),
            State::ShowingResults => self.state = State::Over,
            // No dialog is open.
            State::Playing | State::Over => {}
        }
    }

    /// Takes the answer to "How many games?". Cancel ends the program.
    fn take_games(&mut self, answer: Answer) {
        match answer {
            Answer::Text(text) => self.choose_games(&text),
            Answer::Yes | Answer::Closed => self.state = State::Over,
        }
    }

    /// Takes the number of games and asks for the name, or else asks again.
    fn choose_games(&mut self, text: &str) {
        match text.trim().parse() {
            Ok(games) if (1..=MAX_GAMES).contains(&games) => {
                self.games = games;
                self.dialog = Dialog::ask_text("Your name? (Six characters are kept.)", "");
                self.state = State::AskingName;
            }
            Ok(_) | Err(_) => {
                let prompt = format!("How many games? Type a whole number from 1 to {MAX_GAMES}.");
                self.dialog = Dialog::ask_text(&prompt, &USUAL_GAMES.to_string());
            }
        }
    }

    /// Takes the name and starts to play. Cancel ends the program.
    fn take_name(&mut self, answer: Answer) {
        match answer {
            Answer::Text(name) => {
                self.player.set_name(&name);
                self.state = State::Playing;
            }
            Answer::Yes | Answer::Closed => self.state = State::Over,
        }
    }

    /// Takes the answer to "Play the next game?".
    fn take_next(&mut self, answer: Answer) {
        match answer {
            Answer::Yes => self.start_next_game(),
            Answer::Text(_) | Answer::Closed => self.end_tournament(),
        }
    }

    /// Runs when the last life of a game is lost.
    fn end_game(&mut self) {
        self.player.add_score(self.score);
        if self.game_number < self.games {
            let question = format!("You scored {}. Play the next game?", self.score);
            self.dialog = Dialog::ask_yes_no(&question);
            self.state = State::AskingNext;
        } else {
            self.end_tournament();
        }
    }

    /// Resets all that belongs to one game.
    fn start_next_game(&mut self) {
        self.game_number += 1;
        self.score = 0;
        self.lives_lost = 0;
        self.state = State::Playing;
    }

    /// Runs after the last game.
    fn end_tournament(&mut self) {
        // Print first, so that no failed or dismissed dialog can lose the results.
        print!("{}", self.results());
        self.dialog = Dialog::tell(&self.results());
        self.state = State::ShowingResults;
    }

    /// Prints the finished games of a player who leaves before the end.
    pub fn leave(&self) {
        let early = matches!(self.state, State::Playing | State::AskingNext);
        if early && !self.player.scores().is_empty() {
            print!("{}", self.results());
        }
    }

    /// The closing report of the tournament.
    fn results(&self) -> String {
        format!(
            "{}, your tournament is over!\nNumber of games played: {}\n\n{}",
            self.player.name(),
            self.player.scores().len(),
            self.player
        )
    }
}
