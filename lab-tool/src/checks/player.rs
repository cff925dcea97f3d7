//! Plays any small game, as a person would. It knows nothing of Pong.
//!
//! A place is in pixels from the window's top left corner. Time passes only in `wait`,
//! `slow_frame` and `answer`: a key or a click takes none, so wait a tick to see what it did.

use super::failure::{Failure, Outcome};
use super::screen::Screen;
use crate::runner::{Program, Stop, Test};
use protocol::{Action, Answer, Input, Key, Mistake, Point};

pub struct Player<'a> {
    pub(crate) program: Program<'a>,
}

impl<'a> Player<'a> {
    pub fn new(program: Program<'a>) -> Player<'a> {
        Player { program }
    }

    /// Starts the game afresh. The same seed always gives it the same random numbers.
    pub fn start(&mut self, seed: u32) {
        self.start_with(seed, &[]);
    }

    /// The same, with these words on its command line.
    pub fn start_with(&mut self, seed: u32, arguments: &[&str]) {
        self.program.set_arguments(arguments);
        self.program.act(Action::Seed(seed));
        self.program.act(Action::Start);
    }

    /// All that the program prints if these arguments make it end with no window.
    /// `None` if it starts.
    pub fn refusal(&mut self, arguments: &[&str]) -> Outcome<Option<String>> {
        self.program.reset();
        self.start_with(0, arguments);
        match self.program.look() {
            Ok(_) => Ok(None),
            Err(Stop::MainEnded | Stop::Mistake(Mistake::Exit, _)) => {
                let (printed, errors) = self.program.reset();
                Ok(Some(printed + &errors))
            }
            Err(stop) => Err(stop.into()),
        }
    }

    /// Plays this many frames, each a tick long. There are 60 ticks in a second.
    pub fn wait(&mut self, ticks: u32) {
        self.frames(ticks, 1);
    }

    /// Plays one frame that lasts several ticks, as on a slow computer.
    pub fn slow_frame(&mut self, ticks: u32) {
        self.frames(1, ticks);
    }

    /// What the window shows now.
    pub fn look(&mut self) -> Outcome<Screen> {
        let view = self.program.look()?;
        expect!(
            !view.has_unasked_answer,
            "the game did not open a dialog when it should have asked a question"
        );
        Ok(Screen::new(view))
    }

    /// Waits, and then looks.
    pub fn look_after(&mut self, ticks: u32) -> Outcome<Screen> {
        self.wait(ticks);
        self.look()
    }

    /// What the game has printed since the last call.
    pub fn printed(&mut self) -> Outcome<String> {
        Ok(self.program.printed()?)
    }

    /// Presses a key, such as `Key::Up` or `'w'`, and keeps it down.
    pub fn hold(&mut self, key: impl Into<Key>) {
        self.input(Input::KeyDown(key.into()));
    }

    pub fn release(&mut self, key: impl Into<Key>) {
        self.input(Input::KeyUp(key.into()));
    }

    /// Holds a key for one tick, so that even a game that only reads `app.keys` sees it.
    pub fn press(&mut self, key: impl Into<Key> + Copy) {
        self.hold(key);
        self.wait(1);
        self.release(key);
    }

    /// Presses and releases a key between two frames.
    pub fn tap(&mut self, key: impl Into<Key> + Copy) {
        self.hold(key);
        self.release(key);
    }

    /// Taps the key of each character.
    pub fn type_text(&mut self, text: &str) {
        text.chars().for_each(|character| self.tap(character));
    }

    pub fn move_mouse(&mut self, to: Point) {
        self.program.act(Action::MoveMouse(to));
    }

    /// Moves the mouse here, and keeps its left button down. To drag, move it again.
    pub fn hold_mouse(&mut self, at: Point) {
        self.move_mouse(at);
        self.input(Input::MouseDown);
    }

    pub fn release_mouse(&mut self) {
        self.input(Input::MouseUp);
    }

    pub fn click(&mut self, at: Point) {
        self.hold_mouse(at);
        self.release_mouse();
    }

    pub fn drag(&mut self, from: Point, to: Point) {
        self.hold_mouse(from);
        self.move_mouse(to);
        self.release_mouse();
    }

    /// Goes to another window. The game never hears that its keys and buttons are released.
    pub fn lose_focus(&mut self) {
        self.input(Input::LoseFocus);
    }

    pub fn gain_focus(&mut self) {
        self.input(Input::GainFocus);
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        self.input(Input::Resize([width, height]));
    }

    /// Answers the dialog that is open, and plays one tick.
    pub fn answer(&mut self, answer: Answer) {
        self.program.act(Action::Answer(answer));
    }

    /// Types this into the dialog that is open, and presses OK.
    pub fn answer_with(&mut self, text: &str) {
        self.answer(Answer::Text(text.into()));
    }

    /// Runs the game's own unit tests.
    pub fn run_tests(&mut self) -> Outcome<Vec<Test>> {
        self.program.run_tests(None).map_err(Failure::from)
    }

    fn input(&mut self, input: Input) {
        self.program.act(Action::Input(input));
    }

    fn frames(&mut self, count: u32, ticks_each: u32) {
        self.program.act(Action::Frames {
            count,
            ticks_each,
            until: None,
        });
    }
}
