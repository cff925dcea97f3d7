//! Plays Pong as a person would, but with serves of its own choosing.

use super::court::{Court, PLAYER};
use super::serve::{PARTS, Serves};
use super::window::{is_near, point, rounded};
use crate::checks::failure::{Failure, Outcome};
use crate::checks::rally::{A_WHILE, AWAY, LEVEL, MIDDLE, Rally, SPEED, Serve, TURNING};
use crate::checks::rules::*;
use crate::course::history::History;
use crate::runner::Program;
use protocol::{Action, Answer, Point, View};
use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};

/// It can also do all that a `Court` can.
pub struct Driver<'a> {
    court: Court<'a>,
    /// By the number of questions that were answered to find them.
    serves: BTreeMap<usize, Outcome<Serves>>,
}

impl<'a> Driver<'a> {
    pub fn new(program: Program<'a>, history: &'a History) -> Driver<'a> {
        let (court, serves) = (Court::new(program, history), BTreeMap::new());
        Driver { court, serves }
    }

    fn serves(&mut self) -> Outcome<&Serves> {
        let court = &mut self.court;
        let serves = self.serves.entry(court.questions()).or_insert_with(|| {
            let serves = Serves::find(court);
            court.program.reset();
            serves
        });
        serves.as_ref().map_err(Failure::clone)
    }

    /// Starts with any serve if the game has none yet, or has a mistake that hides it.
    pub fn start_if_possible(&mut self, serve: Serve) -> Outcome {
        match self.done("serve").then(|| self.start(serve)) {
            Some(Ok(())) => {}
            Some(Err(failure @ Failure::CannotJudge(_))) => return Err(failure),
            Some(Err(failure)) if failure.is_final() => return Err(failure),
            Some(Err(_)) | None => self.start_anyhow(),
        }
        Ok(())
    }

    pub fn expect_serve_ranges(&mut self) -> Outcome {
        let [quarter, three_quarters] = self.serves()?.samples;
        for (part, (low, high)) in SERVE_RANGES.into_iter().enumerate() {
            let half = three_quarters[part] - quarter[part];
            let found = [
                quarter[part] - half / 2.0,
                three_quarters[part] + half / 2.0,
            ];
            expect!(
                is_near(found, [low, high]),
                "a serve's {} went from {} to {}, not from {low} to {high}",
                PARTS[part],
                rounded(found[0]),
                rounded(found[1])
            );
        }
        Ok(())
    }

    /// Makes every serve from now on this one.
    pub fn choose_serve(&mut self, serve: Serve) -> Outcome {
        let scripts = self.serves()?.scripts(serve);
        self.program.act(Action::Script(scripts));
        Ok(())
    }

    /// A new game with any serve, before any question is answered.
    pub fn open(&mut self) {
        self.program.act(Action::Script(Vec::new()));
        self.program.act(Action::Start);
    }

    /// A new game with any serve, which is about to play its first tick.
    pub fn start_anyhow(&mut self) {
        self.open();
        self.answer_questions(GAMES, PLAYER);
    }

    /// The same, with this serve.
    pub fn start(&mut self, serve: Serve) -> Outcome {
        self.start_as(serve, GAMES, PLAYER)
    }

    pub fn start_as(&mut self, serve: Serve, games: u32, name: &str) -> Outcome {
        self.choose_serve(serve)?;
        self.program.act(Action::Start);
        self.answer_questions(games, name);
        Ok(())
    }

    /// Starts a game with the rally's serve. Returns how many ticks it has played already.
    pub fn start_rally(&mut self, rally: &Rally) -> Outcome<u32> {
        self.start(rally.serve)?;
        self.choose_serve(rally.next)?;
        Ok(u32::from(self.serves()?.has_head_start))
    }

    pub fn play(&mut self, rally: &Rally) -> Outcome {
        let mut played = self.start_rally(rally)?;
        for &(ticks, mouse_y) in &rally.legs {
            self.frames(ticks.saturating_sub(played), mouse_y);
            played = played.saturating_sub(ticks);
        }
        Ok(())
    }

    /// Fails unless the ball ends where the rules take it.
    pub fn expect_rally(&mut self, rally: &Rally, when: &str) -> Outcome {
        let wanted = self.physics.path(rally).last().unwrap().0;
        self.expect_rally_to_end_at(rally, &[wanted], when)
    }

    /// Any of these places will do, and the first is the usual one.
    pub fn expect_rally_to_end_at(
        &mut self,
        rally: &Rally,
        places: &[Point],
        when: &str,
    ) -> Outcome {
        self.play(rally)?;
        let found = self.ball_near(places[0])?;
        if places.iter().any(|&wanted| is_near(found, wanted)) {
            return Ok(());
        }
        // On the tick of a hit the ball steps back to where it was, so moving does not show which it is.
        if let [.., (before, _), (after, _)] = self.physics.path(rally)[..] {
            let view = self.look()?;
            let mut alike = self.ball_look().places(&view).into_iter();
            if is_near(before, after) && alike.any(|found| is_near(found, places[0])) {
                return Ok(());
            }
        }
        let (found, wanted) = (point(found), point(places[0]));
        let what = format!("{when}, the ball was at {found}, and should have been at {wanted}");
        Err(Failure::Strayed(what, rally.clone()))
    }

    /// Sends a level serve back this many times. The ball is then on its way to the left wall.
    pub fn hit(&mut self, hits: u32) -> Outcome {
        // So few frames that no turn of the ball is missed.
        let stride = ((self.physics.left_edge() - 2.0 * self.physics.radius) / SPEED / 3.0) as u32;
        let (mut turns, mut x, mut is_going_right) = (0, f32::NAN, false);
        for _ in 0..hits * A_WHILE / stride {
            let caller = self.serves()?.caller();
            self.slow_frames(stride, 1, MIDDLE, Some(caller));
            let view = self.look()?;
            expect!(
                self.serves_in(&view)? == 0,
                "the ball went through the middle of the paddle"
            );
            // On the tick of a hit the ball has not moved, so a shape like it may have been found.
            let (mut found, alike) = (self.ball_in(&view)?, self.ball_look().places(&view).len());
            if alike > 1 && !(found.has_moved && found.centre[1] == MIDDLE) {
                self.frames(1, MIDDLE);
                let view = self.look()?;
                found = self.ball_in(&view)?;
            }
            let before = std::mem::replace(&mut x, found.centre[0]);
            turns += u32::from(is_going_right && x < before);
            is_going_right = x > before;
            if turns == hits {
                break;
            }
        }
        expect!(
            turns == hits,
            "the ball did not come and go: it stayed near x = {x:.0}"
        );
        Ok(())
    }

    /// Lets the ball go by, this many times.
    pub fn miss(&mut self, times: u32) -> Outcome {
        let caller = self.serves()?.caller();
        (0..times).for_each(|_| self.slow_frames(A_WHILE, 1, AWAY, Some(caller.clone())));
        Ok(())
    }

    /// How many serves there were, since the last frames began.
    pub fn serves_in(&mut self, view: &View) -> Outcome<usize> {
        Ok(self.serves()?.count(&view.callers))
    }

    /// Plays a game of level serves to its end, for this score.
    pub fn play_game(&mut self, score: u32) -> Outcome {
        self.hit(score)?;
        self.miss(LIVES)
    }

    /// Says Yes, if the game asks by now whether to go on.
    pub fn go_on(&mut self) {
        if self.done("ask-next") {
            self.answer(Answer::Yes);
        }
    }

    /// Starts a tournament, and plays a game for each score.
    pub fn play_games(&mut self, scores: &[u32]) -> Outcome {
        self.start(LEVEL)?;
        self.play_more_games(scores)
    }

    pub fn play_more_games(&mut self, scores: &[u32]) -> Outcome {
        for (index, &score) in scores.iter().enumerate() {
            if index > 0 && self.done("ask-next") {
                self.go_on();
                self.frames(TURNING + 1, AWAY);
                let view = self.look()?;
                expect!(
                    self.ball_in(&view)?.has_moved,
                    "after Yes, the game did not start"
                );
            }
            self.play_game(score)?;
        }
        Ok(())
    }

    /// What is printed when the player finishes these games, and presses Esc in the next.
    pub fn leave_after(&mut self, scores: &[u32]) -> Outcome<String> {
        self.play_games(scores)?;
        self.go_on();
        self.miss(1)?;
        self.close();
        self.printed()
    }
}

impl<'a> Deref for Driver<'a> {
    type Target = Court<'a>;
    fn deref(&self) -> &Court<'a> {
        &self.court
    }
}

impl DerefMut for Driver<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.court
    }
}
