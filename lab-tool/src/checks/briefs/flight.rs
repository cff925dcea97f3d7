//! Follows a challenge's ball from one turn to the next, and looks closely only at the turns.
//!
//! A game may put a ball that has crossed an edge back on it, mirror it, or turn it a tick later.
//! So a turn may be one step from its edge.

use crate::checks::brief::*;
pub use crate::checks::play::window::{minus, point, rounded};
use std::ops::RangeInclusive;

/// Every challenge has this ball.
pub const DIAMETER: f32 = 20.0;
/// Indexes into a `Point`.
pub const ACROSS: usize = 0;
pub const DOWN: usize = 1;
/// No ball goes further than this in one tick, unless it is served again.
const LONGEST_STEP: f32 = 100.0;
/// A turn is watched for so many ticks, and then until the ball flies straight.
const TURN_TICKS: RangeInclusive<usize> = 4..=12;
/// Far more than any wait for a wanted flight takes.
const MOST_BOUNCES: u32 = 200;
/// What rounding may add up to in one step, and in a whole crossing of the court.
const STEP_TOLERANCE: f32 = 0.002;
const DRIFT: f32 = 0.25;

/// Where the ball's centre is when it meets something, and what that is.
pub type Edge = (f32, &'static str);

#[derive(Clone, Copy)]
pub struct Court {
    /// Left and right, and then top and bottom.
    pub edges: [[Edge; 2]; 2],
    /// The player's: 0 is the left, and 1 the right.
    pub side: usize,
    /// Sends the player's paddle to this height.
    pub steer: fn(&mut Player, f32),
}

pub struct Flight {
    pub court: Court,
    pub at: Point,
    /// How far the ball goes in a tick.
    pub step: Point,
    pub screen: Screen,
}

pub struct Turn {
    /// The ball's step, before and after.
    pub came: Point,
    pub went: Point,
    /// Where it was on each tick.
    pub path: Vec<Point>,
}

pub fn ball(screen: &Screen) -> Outcome<Point> {
    screen.circle("ball", DIAMETER)
}

/// How far the ball goes in the next tick. A game that shows no ball has none that moves.
pub fn next_step(player: &mut Player) -> Outcome<Point> {
    let (before, after) = (player.look()?, player.look_after(1)?);
    if before.circles(DIAMETER).is_empty() || after.circles(DIAMETER).is_empty() {
        return Ok([0.0; 2]);
    }
    Ok(minus(ball(&after)?, ball(&before)?))
}

pub fn speed([across, down]: Point) -> f32 {
    across.hypot(down)
}

/// In degrees: 0 is to the right, and 90 is down.
pub fn heading([across, down]: Point) -> f32 {
    rounded(down.atan2(across).to_degrees()).rem_euclid(360.0)
}

impl Flight {
    /// Watches the ball until it flies straight.
    pub fn find(player: &mut Player, court: Court) -> Outcome<Flight> {
        let screen = player.look()?;
        let (at, step) = (ball(&screen)?, [0.0; 2]);
        let mut flight = Flight {
            court,
            at,
            step,
            screen,
        };
        flight.watch(player, 2)?;
        expect!(
            speed(flight.step) > 0.0,
            "the ball stood still at {}",
            point(flight.at)
        );
        Ok(flight)
    }

    pub fn is_coming(&self) -> bool {
        usize::from(self.step[ACROSS] > 0.0) == self.court.side
    }

    /// When the ball will meet the edge that it is flying towards.
    pub fn ticks_to_edge(&self, axis: usize) -> f32 {
        let (edge, _) = self.court.edges[axis][usize::from(self.step[axis] >= 0.0)];
        (edge - self.at[axis]) / self.step[axis]
    }

    /// The ticks in which nothing can turn it.
    pub fn clear_ticks(&self) -> u32 {
        (self.ticks_to_edge(ACROSS).min(self.ticks_to_edge(DOWN)) - 1.0).clamp(0.0, 2000.0) as u32
    }

    /// The height at which it will reach the left or the right, after any bounces.
    pub fn arrival(&self) -> f32 {
        let [(top, _), (bottom, _)] = self.court.edges[DOWN];
        let straight = self.at[DOWN] + self.step[DOWN] * self.ticks_to_edge(ACROSS).max(0.0);
        let folded = (straight - top).rem_euclid(2.0 * (bottom - top));
        bottom - (folded - (bottom - top)).abs()
    }

    /// Waits for so many of the clear ticks, and fails unless the ball kept its line and speed.
    pub fn fly(&mut self, player: &mut Player, ticks: u32) -> Outcome {
        let from = self.at;
        let wanted = [ACROSS, DOWN].map(|axis| from[axis] + self.step[axis] * ticks as f32);
        self.screen = player.look_after(ticks)?;
        self.at = ball(&self.screen)?;
        expect!(
            speed(minus(self.at, wanted)) < DRIFT,
            "with nothing in its way, the ball went from {} to {}, and should have gone to {}",
            point(from),
            point(self.at),
            point(wanted)
        );
        Ok(())
    }

    /// Follows the ball to the next edge, and sees what it does there.
    pub fn next_turn(&mut self, player: &mut Player) -> Outcome<Turn> {
        self.fly(player, self.clear_ticks())?;
        let came = self.step;
        let path = self.watch(player, *TURN_TICKS.start())?;
        let went = self.step;
        Ok(Turn { came, went, path })
    }

    /// The same, with the paddle in the ball's way. Fails unless the ball turns back at the edge.
    pub fn next_bounce(&mut self, player: &mut Player) -> Outcome<Turn> {
        if self.is_coming() {
            (self.court.steer)(player, self.arrival());
        }
        let turn = self.next_turn(player)?;
        turn.expect_bounce(&self.court, ACROSS)?;
        turn.expect_bounce(&self.court, DOWN)?;
        Ok(turn)
    }

    /// Plays on until the player has returned the ball.
    pub fn next_return(&mut self, player: &mut Player) -> Outcome<Turn> {
        self.play_until(player, Flight::is_coming)?;
        for _ in 0..MOST_BOUNCES {
            let turn = self.next_bounce(player)?;
            if turn.is_reversed(ACROSS) {
                return Ok(turn);
            }
        }
        Err(Failure::Wrong("the ball never reached the paddle".into()))
    }

    /// Returns every ball until the flight is a wanted one.
    pub fn play_until(
        &mut self,
        player: &mut Player,
        is_wanted: impl Fn(&Flight) -> bool,
    ) -> Outcome {
        for _ in 0..MOST_BOUNCES {
            if is_wanted(self) {
                return Ok(());
            }
            self.next_bounce(player)?;
        }
        Err(Failure::Wrong(
            "the ball did not come to the paddle as it should".into(),
        ))
    }

    /// Whether the ball is coming to the paddle, and meets no wall before or soon after.
    pub fn is_on_last_leg(&self) -> bool {
        let ticks = self.ticks_to_edge(ACROSS);
        self.is_coming() && ticks > 1.0 && self.ticks_to_edge(DOWN) > ticks + 2.0
    }

    /// Lets a ball on its last leg reach the paddle's line, and says whether it came back.
    pub fn comes_back(&mut self, player: &mut Player) -> Outcome<bool> {
        self.fly(player, self.clear_ticks())?;
        player.wait(*TURN_TICKS.end() as u32);
        Ok(next_step(player)?[ACROSS] * self.step[ACROSS] < 0.0)
    }

    /// Plays on, and then keeps the paddle out of the ball's way. Ends just before the miss.
    pub fn prepare_to_miss(&mut self, player: &mut Player) -> Outcome {
        self.play_until(player, Flight::is_on_last_leg)?;
        let [(top, _), (bottom, _)] = self.court.edges[DOWN];
        let is_high = self.arrival() < (top + bottom) / 2.0;
        (self.court.steer)(player, if is_high { bottom } else { top });
        self.fly(player, self.clear_ticks())
    }

    fn watch(&mut self, player: &mut Player, least_ticks: usize) -> Outcome<Vec<Point>> {
        let mut path = vec![self.at];
        for tick in 1..=*TURN_TICKS.end() {
            self.screen = player.look_after(1)?;
            let (at, step) = (self.at, self.step);
            self.at = ball(&self.screen)?;
            self.step = minus(self.at, at);
            path.push(self.at);
            if tick >= least_ticks && speed(minus(self.step, step)) < STEP_TOLERANCE {
                return Ok(path);
            }
        }
        let what = format!("the ball stuck or shook near {}", point(self.at));
        Err(Failure::Wrong(what))
    }
}

impl Turn {
    pub fn is_reversed(&self, axis: usize) -> bool {
        self.came[axis] * self.went[axis] < 0.0
    }

    /// Whether the rally ended here: the ball stopped, or was served again.
    pub fn is_the_end(&self) -> bool {
        let jumps = |pair: &[Point]| speed(minus(pair[0], pair[1])) > LONGEST_STEP;
        speed(self.went) == 0.0 || self.path.windows(2).any(jumps)
    }

    /// Fails if the ball went through the edge, or turned back before or after it.
    pub fn expect_bounce(&self, court: &Court, axis: usize) -> Outcome {
        let way = self.came[axis].signum();
        let (edge, name) = court.edges[axis][usize::from(way > 0.0)];
        let beyond = |point: &Point| (point[axis] - edge) * way;
        let furthest = self
            .path
            .iter()
            .max_by(|a, b| beyond(a).total_cmp(&beyond(b)))
            .unwrap();
        let step = self.came[axis].abs().max(self.went[axis].abs()) + TOLERANCE;
        let place = point(*furthest);
        expect!(
            !self.is_the_end(),
            "the rally ended near {}, where the ball should have bounced",
            point(self.path[0])
        );
        match self.is_reversed(axis) {
            true => expect!(
                beyond(furthest).abs() <= step,
                "the ball turned at {place}, but it meets {name} when its {} is {edge}",
                ["x", "y"][axis]
            ),
            false => expect!(
                beyond(furthest) <= step,
                "the ball did not turn at {name}: it went on to {place}"
            ),
        }
        Ok(())
    }

    /// Fails unless the ball left at the angle at which it came.
    pub fn expect_mirrored(&self) -> Outcome {
        let wanted = [ACROSS, DOWN].map(|axis| self.came[axis].copysign(self.went[axis]));
        expect!(
            is_about(heading(self.went), heading(wanted)),
            "near {}, the ball's direction went from {}° to {}°, and should have become {}°",
            point(self.path[0]),
            heading(self.came),
            heading(self.went),
            heading(wanted)
        );
        Ok(())
    }
}

/// Fails unless the paddle returns just those balls whose centres are within `reach` of its own.
/// `heights` are those that its centre can have.
pub fn expect_reach(
    player: &mut Player,
    serve: fn(&mut Player, u32) -> Outcome<Flight>,
    reach: f32,
    heights: RangeInclusive<f32>,
) -> Outcome {
    for seed in 0..8 {
        let (should_return, is_above) = (seed % 2 == 0, seed % 4 < 2);
        // The ball is tested at some moment of a tick, so it must be a step from the limit.
        let distance = |flight: &Flight| {
            let margin = flight.step[DOWN].abs() + 0.5;
            reach + if should_return { -margin } else { margin }
        };
        let paddle = |it: &Flight| it.arrival() + distance(it) * if is_above { 1.0 } else { -1.0 };
        let mut flight = serve(player, seed)?;
        flight.play_until(player, |it| {
            it.is_on_last_leg() && heights.contains(&paddle(it))
        })?;
        (flight.court.steer)(player, paddle(&flight));
        expect!(
            flight.comes_back(player)? == should_return,
            "the ball's centre came {:.0} pixels {} the paddle's centre, and the ball {}",
            distance(&flight),
            if is_above { "above" } else { "below" },
            if should_return {
                "did not come back"
            } else {
                "came back"
            }
        );
    }
    Ok(())
}

/// Fails unless the thing of this name is where it should be.
pub fn expect_place(when: &str, name: &str, found: Point, wanted: Point) -> Outcome {
    expect!(
        is_at(found, wanted),
        "{when}, the {name} was at {}, and should have been at {}",
        point(found),
        point(wanted)
    );
    Ok(())
}

/// The one rectangle of this size on this half of the window: 0 is the left, and 1 the right.
pub fn paddle_on(screen: &Screen, side: usize, size: [f32; 2]) -> Outcome<Point> {
    let mut shapes = screen.rectangles(size);
    shapes.retain(|it| usize::from(it.centre[ACROSS] > screen.size[ACROSS] / 2.0) == side);
    let name = ["paddle on the left", "paddle on the right"][side];
    let looks = || format!("a filled rectangle, {} by {}", size[0], size[1]);
    Ok(screen.only(name, shapes, looks)?.centre)
}
