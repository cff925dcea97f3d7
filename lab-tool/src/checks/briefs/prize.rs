//! Assignment A: the prize.

use crate::checks::brief::*;
use crate::checks::play::window::{minus, point, rounded};
use crate::checks::rules::*;

const SIZE: f32 = 30.0;
const TALL: f32 = 2.0 * PADDLE_HEIGHT;
/// In ticks. A game may be up to `SLACK` early or late.
const EFFECT: u32 = 600;
const SLACK: u32 = 3;
/// More than the ball goes in a tick, in any direction.
const STEP: f32 = SERVE_RANGES[1].1 + SERVE_RANGES[2].1;
/// The most ticks between two looks.
const STRIDE: u32 = 10;
/// About one serve in twelve meets the prize, so this many are plenty.
const SEEDS: u32 = 3000;

pub fn brief() -> Brief {
    Brief::new("Assignment A", 5)
        .rule(
            10,
            "the prize appears at a random place in the left half",
            appears,
        )
        .rule(
            10,
            "the prize moves when the ball touches it, and only then",
            moves,
        )
        .rule(10, "a touch makes the paddle twice as high", grows)
        .rule(5, "the effect lasts ten seconds", lasts)
        .rule(
            5,
            "a new game ends the effect, and a lost life does not",
            new_game,
        )
        .rule(
            10,
            "a second prize starts the ten seconds again, and adds no height",
            second_prize,
        )
        .rule(
            10,
            "a paddle that grows at a wall never sticks out of the court",
            at_a_wall,
        )
        .by_hand(25, "Design")
        .by_hand(15, "Clarity")
}

#[derive(Clone, Copy)]
struct Scene {
    ball: Point,
    prize: Point,
    paddle: Shape,
}

impl Scene {
    fn after(player: &mut Player, ticks: u32, mouse_y: f32) -> Outcome<Scene> {
        player.move_mouse([77.0, mouse_y]);
        let screen = player.look_after(ticks)?;
        let mut paddles = [PADDLE_HEIGHT, TALL]
            .map(|it| screen.rectangles([PADDLE_WIDTH, it]))
            .concat();
        paddles.retain(|it| is_about(it.centre[0], COURT - PADDLE_WIDTH / 2.0));
        // A decoration of the usual size may lie on a tall paddle.
        let tallest = paddles.last().map_or(0.0, |it| it.size[1]);
        paddles.retain(|it| is_about(it.size[1], tallest));
        let looks = || {
            format!(
                "a filled rectangle at the right, {PADDLE_WIDTH} wide and {PADDLE_HEIGHT} or {TALL} high"
            )
        };
        Ok(Scene {
            ball: screen.circle("ball", DIAMETER)?,
            prize: screen.rectangle("prize", [SIZE; 2])?,
            paddle: screen.only("paddle", paddles, looks)?,
        })
    }

    fn is_tall(&self) -> bool {
        is_about(self.paddle.size[1], TALL)
    }

    /// How far the ball's centre is beyond the prize's sides.
    fn gaps(&self, prize: Point) -> Point {
        minus(self.ball, prize).map(|it| (it.abs() - SIZE / 2.0).max(0.0))
    }

    /// The gap between the prize and a square around the ball.
    fn gap(&self, prize: Point) -> f32 {
        self.gaps(prize).into_iter().fold(0.0, f32::max) - RADIUS
    }

    fn surely_touches(&self) -> bool {
        let [across, down] = self.gaps(self.prize);
        across.hypot(down) < RADIUS - 1.0
    }

    fn expect_prize_on_the_left(&self) -> Outcome {
        let is_within =
            |centre: f32, most: f32| (SIZE / 2.0..=most - SIZE / 2.0).contains(&rounded(centre));
        expect!(
            is_within(self.prize[0], COURT / 2.0) && is_within(self.prize[1], COURT),
            "the prize's centre was at {}, so a part of it was outside the left half",
            point(self.prize)
        );
        Ok(())
    }
}

/// Where the mouse goes.
type Aim = fn(&Scene) -> f32;
const FOLLOW: Aim = |scene| scene.ball[1];
const AVOID: Aim = |scene| {
    if scene.ball[1] < COURT / 2.0 {
        COURT
    } else {
        0.0
    }
};

/// A game in play, which is looked at on every tick while something may happen.
struct Watch {
    before: Scene,
    now: Scene,
    ticks_since_prize: u32,
    lives_lost: u32,
}

impl Watch {
    /// Plays at most so many ticks. Returns whether the game has just acted on a touch.
    fn step(&mut self, player: &mut Player, most: u32, aim: Aim) -> Outcome<bool> {
        let room = self
            .now
            .gap(self.now.prize)
            .min(COURT + RADIUS - self.now.ball[0]);
        let ticks = ((room / STEP) as u32).clamp(1, STRIDE.min(most));
        let (before, now) = (self.now, Scene::after(player, ticks, aim(&self.now))?);
        (self.before, self.now) = (before, now);
        self.ticks_since_prize += ticks;
        self.lives_lost += u32::from(before.ball[0] - now.ball[0] > COURT / 2.0);
        let has_acted = !is_at(now.prize, before.prize) || (now.is_tall() && !before.is_tall());
        // A prize that does not move should not also fail the rules for the paddle.
        let is_still_on_it = now.is_tall()
            && self.ticks_since_prize as f32 * SERVE_RANGES[1].0 < 2.0 * (SIZE + DIAMETER);
        // A game may act a tick late.
        expect!(
            has_acted || is_still_on_it || !before.surely_touches(),
            "the ball at {} touched the prize at {}, and the prize stayed there",
            point(before.ball),
            point(before.prize)
        );
        Ok(has_acted)
    }

    /// Returns the ball until so long after the prize. `false` if it takes another one first.
    fn play_until(&mut self, player: &mut Player, ticks: u32) -> Outcome<bool> {
        while self.ticks_since_prize < ticks {
            if self.step(player, ticks - self.ticks_since_prize, FOLLOW)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn expect_tall(&self, when: &str, is_tall: bool) -> Outcome {
        let (found, wanted) = (
            rounded(self.now.paddle.size[1]),
            if is_tall { TALL } else { PADDLE_HEIGHT },
        );
        expect!(
            self.now.is_tall() == is_tall,
            "{when}, the paddle was {found} high, not {wanted}"
        );
        Ok(())
    }
}

/// Starts a game, and plays until the prize is taken. `None` if the first ball passes it by.
fn take_prize(player: &mut Player, seed: u32, aim: Aim) -> Outcome<Option<Watch>> {
    player.start(seed);
    let now = Scene::after(player, 0, COURT / 2.0)?;
    let mut watch = Watch {
        before: now,
        now,
        ticks_since_prize: 0,
        lives_lost: 0,
    };
    for _ in 0..EFFECT {
        let [across, down] = minus(watch.now.prize, watch.now.ball);
        let steepest = SERVE_RANGES[2].1 / SERVE_RANGES[1].0;
        if across < -SIZE || down.abs() > (across + SIZE) * steepest + SIZE + DIAMETER {
            break;
        }
        if watch.step(player, STRIDE, aim)? {
            watch.ticks_since_prize = 0;
            return Ok(Some(watch));
        }
    }
    Ok(None)
}

/// Tests so many games from just after their first prize. `test` returns `false` for a game that
/// went another way than it needs.
fn after_prizes(
    player: &mut Player,
    count: u32,
    aim: Aim,
    mut test: impl FnMut(&mut Player, Watch) -> Outcome<bool>,
) -> Outcome {
    let mut tested = 0;
    for seed in 0..SEEDS {
        if let Some(watch) = take_prize(player, seed, aim)? {
            tested += u32::from(test(player, watch)?);
        }
        if tested == count {
            return Ok(());
        }
    }
    Err(Failure::Wrong(format!(
        "in {SEEDS} games, the ball never met the prize as this rule needs"
    )))
}

fn appears(player: &mut Player) -> Outcome {
    let mut places = Vec::new();
    for seed in 0..150 {
        player.start(seed);
        let scene = Scene::after(player, 0, 0.0)?;
        scene.expect_prize_on_the_left()?;
        places.push(scene.prize);
    }
    for (axis, name) in ["x", "y"].into_iter().enumerate() {
        let differs = |it: &Point| (it[axis] - places[0][axis]).abs() > SIZE;
        expect!(
            places.iter().any(differs),
            "in every game the prize's {name} was about {:.0}",
            places[0][axis]
        );
    }
    Ok(())
}

fn moves(player: &mut Player) -> Outcome {
    let mut places = Vec::new();
    after_prizes(player, 8, FOLLOW, |_, Watch { before, now, .. }| {
        expect!(
            before.gap(before.prize).min(now.gap(before.prize)) <= TOLERANCE,
            "the game acted as if the ball at {} touched the prize at {}",
            point(now.ball),
            point(before.prize)
        );
        expect!(
            !is_at(now.prize, before.prize),
            "the ball touched the prize at {}, and the prize stayed there",
            point(now.prize)
        );
        places.push(now.prize);
        now.expect_prize_on_the_left().map(|()| true)
    })?;
    expect!(
        places.iter().any(|it| !is_at(*it, places[0])),
        "the prize always moved to {}",
        point(places[0])
    );
    Ok(())
}

fn grows(player: &mut Player) -> Outcome {
    after_prizes(player, 2, FOLLOW, |player, mut watch| {
        expect!(
            !watch.before.is_tall(),
            "the paddle was {TALL} high before any prize"
        );
        watch.step(player, 1, FOLLOW)?;
        watch.expect_tall("just after a prize", true)?;
        // Only the part that has grown is in the ball's way.
        let with_the_end: Aim =
            |scene| scene.ball[1] + (0.8 * PADDLE_HEIGHT).copysign(COURT / 2.0 - scene.ball[1]);
        while watch.ticks_since_prize < EFFECT / 2 {
            let is_near = watch.now.ball[0] > COURT - PADDLE_WIDTH - STEP * STRIDE as f32;
            watch.step(player, if is_near { 2 } else { STRIDE }, with_the_end)?;
        }
        expect!(
            watch.lives_lost == 0,
            "the paddle looked tall, but the ball went through the part that had grown"
        );
        Ok(true)
    })
}

/// `false` if another prize gets in the way.
fn expect_whole_effect(player: &mut Player, watch: &mut Watch, prize: &str) -> Outcome<bool> {
    for (ticks, is_tall) in [(1, true), (EFFECT - SLACK, true), (EFFECT + SLACK, false)] {
        if !watch.play_until(player, ticks)? {
            return Ok(false);
        }
        watch.expect_tall(&format!("{ticks} ticks after {prize}"), is_tall)?;
    }
    Ok(true)
}

fn lasts(player: &mut Player) -> Outcome {
    after_prizes(player, 2, FOLLOW, |player, mut watch| {
        expect_whole_effect(player, &mut watch, "a prize")
    })
}

fn new_game(player: &mut Player) -> Outcome {
    after_prizes(player, 2, AVOID, |player, mut watch| {
        while watch.lives_lost < LIVES {
            if watch.ticks_since_prize > EFFECT - 2 * STRIDE {
                return Ok(false);
            }
            let has_acted = watch.step(player, STRIDE, AVOID)?;
            if has_acted {
                watch.ticks_since_prize = 0;
            } else if watch.lives_lost < LIVES {
                watch.expect_tall(
                    &format!("after a prize and {} lost lives", watch.lives_lost),
                    true,
                )?;
            }
        }
        // The new game's ball may begin on a prize.
        if watch.now.gap(watch.before.prize) < 2.0 * STEP || watch.step(player, 1, AVOID)? {
            return Ok(false);
        }
        watch
            .expect_tall("at the start of the next game", false)
            .map(|()| true)
    })
}

fn second_prize(player: &mut Player) -> Outcome {
    after_prizes(player, 2, FOLLOW, |player, mut watch| {
        if !watch.play_until(player, STRIDE)? || watch.play_until(player, EFFECT - STRIDE)? {
            return Ok(false);
        }
        watch.ticks_since_prize = 0;
        expect_whole_effect(player, &mut watch, "a second prize")
    })
}

fn at_a_wall(player: &mut Player) -> Outcome {
    let walls: [Aim; 2] = [|_| 0.0, |_| COURT];
    walls.into_iter().try_for_each(|wall| {
        after_prizes(player, 1, wall, |player, mut watch| {
            let first = watch.now.paddle;
            watch.step(player, 1, wall)?;
            watch.expect_tall("just after a prize", true)?;
            for (when, paddle) in [
                ("in the tick of a prize", first),
                ("a tick after a prize", watch.now.paddle),
            ] {
                let outside =
                    (paddle.centre[1] - COURT / 2.0).abs() + (paddle.size[1] - COURT) / 2.0;
                expect!(
                    outside <= TOLERANCE,
                    "{when}, {outside:.0} pixels of the paddle were outside the court"
                );
            }
            Ok(true)
        })
    })
}
