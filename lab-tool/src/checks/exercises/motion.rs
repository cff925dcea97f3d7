//! The exercises on the ball and the paddle: sheets 1 to 3, and 9.

use crate::checks::prelude::*;
use crate::checks::sheets::hits::{ask_touches, behind, corners, sides};

pub fn checks() -> Vec<Check> {
    vec![
        check(
            "1-1",
            "the ball is orange, and twice as wide",
            is_big_and_orange,
        ),
        check(
            "1-2",
            "the speed downwards grows by 0.1 on every tick",
            falls,
        ),
        check(
            "1-3",
            "a second ball, 60 across, moves beside the first",
            has_a_second_ball,
        ),
        check(
            "2-1",
            "the paddle mirrors the mouse, and stays on the court",
            mirrors,
        ),
        check(
            "2-2",
            "the paddle moves by at most 4 pixels a tick",
            has_a_top_speed,
        ),
        check(
            "2-3",
            "the paddle shrinks by 0.1 a tick, as far as it may",
            shrinks,
        ),
        check("3-1", "each hit speeds the ball up by 5 %", speeds_up),
        check(
            "3-2",
            "the ball is red while it is near the paddle",
            turns_red,
        ),
        check(
            "3-3",
            "where the ball is hit decides how steeply it leaves",
            steers,
        ),
        check("9-2", "`touches` is still exact", |game| {
            ask_touches(game, HitTest::Exact, &[sides, behind, corners])
        })
        .can_pass_early(),
        check(
            "9-3",
            "a ball that is hit beyond an end of the paddle leaves away from it",
            leaves_away,
        ),
    ]
}

fn is_big_and_orange(game: &mut Driver) -> Outcome {
    game.start_anyhow();
    game.frames(10, AWAY);
    let look = Look {
        size: [2.0 * DIAMETER; 2],
        colour: ORANGE,
        ..game.ball_look()
    };
    let view = game.look()?;
    look.expect_of(look.find(&view, |_| 0.0)?, &view)
}

fn falls(game: &mut Driver) -> Outcome {
    game.start([COURT / 8.0, SPEED, 0.0])?;
    for _ in 0..3 {
        game.frames(10, MIDDLE);
        let [before, later] = [game.ball_and_speed()?.1, game.ball_and_speed()?.1];
        expect!(
            is_near(minus(later, before), [0.0, 0.1]),
            "in one tick, the speeds went from {} to {}",
            point(before),
            point(later)
        );
    }
    Ok(())
}

fn has_a_second_ball(game: &mut Driver) -> Outcome {
    for size in [DIAMETER, 60.0] {
        game.start(LEVEL)?;
        game.frames(40, MIDDLE);
        let (look, view) = (
            Look {
                size: [size; 2],
                ..game.ball_look()
            },
            game.look()?,
        );
        let mut balls = view.clone();
        balls.shapes.retain(|shape| is_near(shape.size, look.size));
        expect!(
            !balls.shapes.is_empty(),
            "the window showed no ball that is {size} across"
        );
        let before = look.find(&balls, |_| 0.0)?;
        game.frames(10, MIDDLE);
        let colour = [0, 1, 2].map(|part| before.colour[part]);
        let after = Look { colour, ..look }.find(&game.look()?, |_| 0.0)?;
        let moved = rounded(after.centre[0] - before.centre[0]);
        expect!(
            moved == 10.0 * SPEED,
            "in 10 ticks at a speed of {SPEED}, the ball that is {size} across moved by {moved}"
        );
    }
    Ok(())
}

fn mirrors(game: &mut Driver) -> Outcome {
    let heights = [100.0, 412.0, 5.0, COURT - 5.0, MIDDLE, 251.5];
    expect_paddle(
        game,
        &heights.map(|y| (1, y, Physics::FINISHED.paddle_y(COURT - y))),
    )
}

fn has_a_top_speed(game: &mut Driver) -> Outcome {
    let moves = [
        (1, 450.0, MIDDLE + 4.0),
        (9, 450.0, MIDDLE + 40.0),
        (60, 451.5, 451.5),
        (1, 100.0, 447.5),
        (200, 0.0, PADDLE_HEIGHT / 2.0),
    ];
    expect_paddle(game, &moves)
}

/// After each number of ticks with the mouse at that height, the paddle is at the third.
fn expect_paddle(game: &mut Driver, moves: &[(u32, f32, f32)]) -> Outcome {
    game.start_anyhow();
    for &(ticks, mouse_y, wanted) in moves {
        let from = rounded(game.paddle()?.centre[1]);
        game.frames(ticks, mouse_y);
        let found = rounded(game.paddle()?.centre[1]);
        let time = if ticks == 1 {
            "one tick".into()
        } else {
            format!("{ticks} ticks")
        };
        expect!(
            found == wanted,
            "in {time} with the mouse at y = {mouse_y}, the paddle went from {from} to {found}, not to {wanted}"
        );
    }
    Ok(())
}

fn shrinks(game: &mut Driver) -> Outcome {
    for ticks in [100, 250, 10 * PADDLE_HEIGHT as u32] {
        game.start_anyhow();
        game.frames(ticks, MIDDLE);
        let wanted = (PADDLE_HEIGHT - ticks as f32 / 10.0).max(*HEIGHTS.start());
        let found = rounded(game.paddle()?.size[1]);
        expect!(
            (found - wanted).abs() < 0.15,
            "after {ticks} ticks the paddle was {found} high, not {wanted}"
        );
    }
    Ok(())
}

fn speeds_up(game: &mut Driver) -> Outcome {
    for (down, hits) in [(0.25, 1), (-0.25, 1), (0.0, 2)] {
        game.start([MIDDLE, SPEED, down])?;
        game.hit(hits)?;
        let gain = 1.05_f32.powi(hits as i32);
        let ball = format!(
            "a ball served with speeds of {} left hit {hits}",
            point([SPEED, down])
        );
        expect_speed(game, &ball, [-SPEED * gain, down * gain])?;
    }
    Ok(())
}

fn expect_speed(game: &mut Driver, what: &str, wanted: Point) -> Outcome {
    let (_, found) = game.ball_and_speed()?;
    expect!(
        is_near(found, wanted),
        "{what} with {}, not {}",
        point(found),
        point(wanted)
    );
    Ok(())
}

fn turns_red(game: &mut Driver) -> Outcome {
    let paddle_x = COURT - PADDLE_WIDTH / 2.0;
    for distance in [300.0, 104.0, 96.0, 30.0] {
        game.play(&game.physics.meeting(paddle_x - distance, MIDDLE))?;
        let colour = if distance <= 100.0 {
            [255, 0, 0]
        } else {
            BALL_COLOUR
        };
        let (look, view) = (
            Look {
                colour,
                ..game.ball_look()
            },
            game.look()?,
        );
        let ball = look.find(&view, |[x, _]| (paddle_x - distance - x).abs())?;
        let when = format!("{distance} from the paddle");
        look.expect_of(ball, &view)
            .map_err(|what| Failure::Wrong(format!("{when}, {what}")))?;
    }
    game.start(LEVEL)?;
    game.hit(1)?;
    game.frames(40, MIDDLE);
    let view = game.look()?;
    game.ball_look().expect_of(game.ball_in(&view)?, &view)
}

/// Hits a ball that is so far below the paddle's centre, and has this speed downwards.
/// Returns its speed across.
fn hit_at(game: &mut Driver, below: f32, down: f32) -> Outcome<f32> {
    let mut rally = game
        .physics
        .meeting(game.physics.left_edge() + RADIUS / 2.0, MIDDLE - below);
    rally.serve[0] -= down * rally.ticks() as f32;
    rally.serve[2] = down;
    game.play(&rally)?;
    Ok(rally.serve[1])
}

fn steers(game: &mut Driver) -> Outcome {
    for (below, down) in [(-30.0, 0.0), (20.0, 0.5), (0.0, -0.5)] {
        let across = hit_at(game, below, down)?;
        let ball = format!("a ball that was hit {below} below the paddle's centre left");
        expect_speed(game, &ball, [-across, below / 10.0])?;
    }
    Ok(())
}

fn leaves_away(game: &mut Driver) -> Outcome {
    let end = PADDLE_HEIGHT / 2.0;
    for below in [-end - 5.0, end + 5.0, -end + 20.0, end - 20.0] {
        for down in [0.5_f32, -0.5] {
            let across = hit_at(game, below, down)?;
            let wanted = if below.abs() > end {
                down.copysign(below)
            } else {
                down
            };
            let speeds = point([across, down]);
            let ball = format!(
                "a ball with speeds of {speeds}, hit {below} below the paddle's centre, left"
            );
            expect_speed(game, &ball, [-across, wanted])?;
        }
    }
    Ok(())
}
