//! The window, the mouse, the dialogs and the console of one game.

use super::console;
use super::window::{self, Look, minus};
use crate::checks::failure::{Failure, Outcome};
use crate::checks::rally::{AWAY, HitTest, Physics};
use crate::checks::rules::*;
use crate::course::history::{History, Place};
use crate::runner::{Function, Probe, Program};
use protocol::{Action, Answer, Caller, Dialog, Point, Shape, View};

/// Where the mouse is across the court: no height that a check uses, so that a mix-up shows.
const MOUSE_X: f32 = 77.0;
pub const PLAYER: &str = "PongMaster";

pub struct Court<'a> {
    pub program: Program<'a>,
    pub physics: Physics,
    history: &'a History,
    place: Place,
    copies_of_the_ball: usize,
}

impl<'a> Court<'a> {
    pub fn new(program: Program<'a>, history: &'a History) -> Court<'a> {
        let (physics, place) = (Physics::FINISHED, 0);
        Court {
            program,
            physics,
            history,
            place,
            copies_of_the_ball: 0,
        }
    }

    /// From now on, expects the game to be as it should at this place.
    pub fn go_to(&mut self, place: Place) -> Outcome {
        self.place = place;
        let hit_tests = [
            ("round-corners", HitTest::Exact),
            ("measure-from-centre", HitTest::SquareCorners),
            ("hit", HitTest::LeftEdge),
        ];
        self.physics = Physics {
            serves_again: self.done("serve-again"),
            has_walls: self.done("walls"),
            hit_test: hit_tests
                .iter()
                .find(|(step, _)| self.done(step))
                .map(|it| it.1),
            hits_only_when_coming: self.done("hit-when-coming"),
            ..Physics::FINISHED
        };
        // During sheet 9's experiment, the ball and the paddle may each be huge or not.
        if self.done("false-hit") && !self.done("shrink") {
            self.program.act(Action::Start);
            let (view, usual) = (self.look()?, self.physics);
            (self.physics.radius, self.physics.paddle[0]) = (HUGE_DIAMETER / 2.0, HUGE_WIDTH);
            if self.ball_look().places(&view).is_empty() {
                self.physics.radius = usual.radius;
            }
            if self.paddle_look().places(&view).is_empty() {
                self.physics.paddle = usual.paddle;
            }
        }
        Ok(())
    }

    #[track_caller]
    pub fn done(&self, step: &str) -> bool {
        self.history.place_of(step) <= self.place
    }

    /// How many dialogs come before the first game.
    pub fn questions(&self) -> usize {
        usize::from(self.done("ask-games")) + usize::from(self.done("ask-name"))
    }

    pub fn answer_questions(&mut self, games: u32, name: &str) {
        if self.done("ask-games") {
            self.type_in(&games.to_string());
        }
        if self.done("ask-name") {
            self.type_in(name);
        }
    }

    pub fn type_in(&mut self, text: &str) {
        self.answer(Answer::Text(text.into()));
    }

    pub fn answer(&mut self, answer: Answer) {
        self.program.act(Action::Answer(answer));
    }

    /// As Esc does.
    pub fn close(&mut self) {
        self.program.act(Action::Close);
    }

    /// Frames of one tick each.
    pub fn frames(&mut self, count: u32, mouse_y: f32) {
        self.slow_frames(count, 1, mouse_y, None);
    }

    pub fn slow_frames(
        &mut self,
        count: u32,
        ticks_each: u32,
        mouse_y: f32,
        until: Option<Caller>,
    ) {
        self.program.act(Action::MoveMouse([MOUSE_X, mouse_y]));
        self.program.act(Action::Frames {
            count,
            ticks_each,
            until,
        });
    }

    pub fn look(&mut self) -> Outcome<View> {
        let view = self.program.look()?;
        expect!(
            !view.has_unasked_answer,
            "the game did not open a dialog when it should have asked a question"
        );
        Ok(view)
    }

    pub fn ball_look(&self) -> Look {
        let (name, size) = ("ball", [2.0 * self.physics.radius; 2]);
        Look {
            name,
            is_round: true,
            size,
            colour: BALL_COLOUR,
            copies_in_front: self.copies_of_the_ball,
        }
    }

    pub fn paddle_look(&self) -> Look {
        let (name, size) = ("paddle", self.physics.paddle);
        Look {
            name,
            is_round: false,
            size,
            colour: PADDLE_COLOUR,
            copies_in_front: 0,
        }
    }

    /// Of the moving shapes that look like the ball, takes the one nearest here from now on.
    pub fn choose_the_ball(&mut self, expected: Point) -> Outcome {
        let (view, look) = (self.look()?, self.ball_look());
        let distance = |&copies_in_front: &usize| {
            let found = Look {
                copies_in_front,
                ..look
            }
            .find(&view, |_| 0.0);
            found.map_or(0, |it| window::apart(it.centre, expected) as u32)
        };
        let choices = 0..look.places(&view).len();
        self.copies_of_the_ball = choices.min_by_key(distance).unwrap_or(0);
        Ok(())
    }

    pub fn ball_in(&self, view: &View) -> Outcome<Shape> {
        self.ball_look().find(view, |_| 0.0)
    }

    pub fn paddle_in(&self, view: &View) -> Outcome<Shape> {
        self.paddle_look().find(view, |[x, _]| (COURT - x).abs())
    }

    pub fn ball(&mut self) -> Outcome<Point> {
        let view = self.look()?;
        Ok(self.ball_in(&view)?.centre)
    }

    /// The same, for a ball that may be standing still among shapes that look like it.
    pub fn ball_near(&mut self, expected: Point) -> Outcome<Point> {
        let (view, look) = (self.look()?, self.ball_look());
        let distance = |centre| window::apart(centre, expected) * 100.0;
        Ok(look.find(&view, distance)?.centre)
    }

    /// The same, for a ball that should not have moved, whatever else has.
    pub fn resting_ball_near(&mut self, expected: Point) -> Outcome<Point> {
        let mut alike = self.ball_look().places(&self.look()?).into_iter();
        let there = alike.find(|&place| window::is_near(place, expected));
        there.map_or_else(|| self.ball_near(expected), Ok)
    }

    pub fn paddle(&mut self) -> Outcome<Shape> {
        let view = self.look()?;
        self.paddle_in(&view)
    }

    /// Where the ball is, and how far the next tick moves it.
    pub fn ball_and_speed(&mut self) -> Outcome<(Point, Point)> {
        let before = self.ball()?;
        self.frames(1, AWAY);
        Ok((before, minus(self.ball()?, before)))
    }

    pub fn dialog(&mut self, when: &str) -> Outcome<Dialog> {
        window::dialog(&self.look()?, when)
    }

    /// Fails unless the window shows this score, these lives left, and maybe which game of how many.
    pub fn expect_status(&mut self, when: &str, numbers: &[u32]) -> Outcome {
        let meanings = [
            "the score",
            "the lives left",
            "the game's number",
            "the number of games",
        ];
        let wanted = Vec::from_iter(meanings.into_iter().zip(numbers.iter().copied()));
        window::expect_numbers(&self.look()?, when, &wanted)
    }

    /// What was printed since the last time.
    pub fn printed(&mut self) -> Outcome<String> {
        Ok(self.program.printed()?)
    }

    /// Of the lines with these forms, fails unless just the wanted ones were printed.
    pub fn expect_printed(&mut self, when: &str, forms: &[&str], wanted: &[String]) -> Outcome {
        console::compare(
            &format!("{when}, the console"),
            &self.printed()?,
            forms,
            wanted,
        )
    }

    pub fn expect_function(&self, function: &Function) -> Outcome {
        let Function { key, first_line } = function;
        let owner = key.split_once("::").map_or("your code", |(owner, _)| owner);
        match self.program.has(function) {
            true => Ok(()),
            false => Err(Failure::Missing(format!(
                "the check has to call this function, and {owner} does not have it: `{first_line}`"
            ))),
        }
    }

    pub fn call(&mut self, probe: &Probe, numbers: &[f32], text: &str) -> Outcome<String> {
        probe
            .calls
            .iter()
            .try_for_each(|it| self.expect_function(it))?;
        self.program.call(probe, numbers, text)?.ok_or_else(|| {
            let lines = Vec::from_iter(probe.calls.iter().map(|it| it.first_line)).join("`, `");
            Failure::Missing(format!(
                "the check has to call these functions, and one of them starts differently: `{lines}`"
            ))
        })
    }

    /// For a probe that returns a list of numbers.
    pub fn measure<const N: usize>(&mut self, probe: &Probe, numbers: &[f32]) -> Outcome<[f32; N]> {
        let answer = self.call(probe, numbers, "")?;
        let found = answer
            .trim_matches(['[', ']'])
            .split(", ")
            .map_while(|it| it.parse().ok());
        let not_numbers =
            |_| Failure::Wrong(format!("the check expected numbers, and got {answer}"));
        Vec::from_iter(found).try_into().map_err(not_numbers)
    }
}
