//! Sheet 1: the ball.

use crate::checks::prelude::*;
use std::ops::RangeInclusive;

pub fn checks() -> Vec<Check> {
    vec![
        check("run-starter", "the window opens", |game| {
            game.open();
            expect!(game.look()?.is_open, "the program opened no window");
            Ok(())
        }),
        check(
            "draw-circle",
            "the window shows a white circle",
            looks_right,
        )
        .until("draw-ball"),
        check(
            "ball-accessors",
            "the radius is half the diameter",
            radius_is_half,
        )
        .needs(&["build-ball", "guard-diameter"])
        .needs_no_window(),
        check(
            "ball-accessors",
            "a ball says where it is",
            says_where_it_is,
        )
        .until("draw-ball")
        .needs_no_window(),
        check(
            "draw-ball",
            "the window shows a white ball of the right size",
            looks_right,
        )
        .needs(&[
            "shrink",
            "ball-in-game",
            "ball-accessors",
            "build-ball",
            "guard-diameter",
        ])
        .can_pass_early(),
        check(
            "draw-ball",
            "the ball is drawn where it says that it is",
            is_drawn_where_it_is,
        )
        .needs(&["ball-accessors"])
        .until("serve"),
        check(
            "move-ball",
            "the ball moves by its speeds on each tick",
            glides,
        )
        .needs(&["ball-accessors", "draw-ball", "serve"]),
        check(
            "move-ball",
            "a slow frame makes up its ticks",
            makes_up_ticks,
        ),
        check(
            "serve",
            "a serve starts at the left wall, with a random height and speeds",
            serves,
        )
        .needs(&["move-ball", "ball-accessors", "draw-ball"]),
        check(
            "guard-diameter",
            "a diameter that is not allowed becomes the smallest",
            guards_diameter,
        )
        .needs(&["ball-accessors"])
        .needs_no_window(),
        check(
            "serve-again",
            "a ball that has wholly left the court is served again",
            serves_again,
        )
        .needs(&["report-lost"]),
        check(
            "walls",
            "the ball turns at the left wall",
            turns_at_the_left,
        ),
        check(
            "walls",
            "the ball turns at the top and bottom walls",
            turns_at_top_and_bottom,
        ),
    ]
}

fn looks_right(game: &mut Driver) -> Outcome {
    game.start_anyhow();
    game.frames(10, AWAY);
    let view = game.look()?;
    // Something that looks like a ball but stands still is not the ball.
    let mut moving = view.clone();
    moving
        .shapes
        .retain(|shape| shape.has_moved && game.done("move-ball"));
    let ball = game.ball_in(&moving).or_else(|_| game.ball_in(&view))?;
    game.ball_look().expect_of(ball, &view)
}

fn radius_is_half(game: &mut Driver) -> Outcome {
    let (low, high) = (*DIAMETERS.start(), *DIAMETERS.end());
    for diameter in [(low + high) / 2.0, low + 1.0, high - 0.5] {
        let [radius] = game.measure(&probes::BALL_SIZE, &[diameter])?;
        expect!(
            radius == diameter / 2.0,
            "a ball {diameter} across had a radius of {radius}"
        );
    }
    Ok(())
}

fn says_where_it_is(game: &mut Driver) -> Outcome {
    let place = game.measure(&probes::BALL_PLACE, &[DIAMETER])?;
    let is_on_court = place.iter().all(|it| (0.0..=COURT).contains(it));
    expect!(
        is_on_court,
        "a new ball said that it was at {}, off the court",
        point(place)
    );
    Ok(())
}

fn is_drawn_where_it_is(game: &mut Driver) -> Outcome {
    let wanted = game.measure(&probes::BALL_PLACE, &[DIAMETER])?;
    game.open();
    let found = game.ball_near(wanted)?;
    expect!(
        is_near(found, wanted),
        "a ball at {} was drawn at {}",
        point(wanted),
        point(found)
    );
    Ok(())
}

fn glides(game: &mut Driver) -> Outcome {
    game.start_if_possible([MIDDLE, SPEED, 1.0])?;
    game.frames(10, AWAY);
    let (one, speed) = game.ball_and_speed()?;
    let (two, next_speed) = game.ball_and_speed()?;
    expect!(
        speed[0] > 0.5 && speed[1] > 0.1 && is_near(speed, next_speed),
        "a ball that should glide right and a little down went from {} to {} to {}",
        point(one),
        point(two),
        point(game.ball()?)
    );
    Ok(())
}

fn makes_up_ticks(game: &mut Driver) -> Outcome {
    for (frames, ticks_each) in [(4, 3), (7, 2), (3, 6)] {
        let ticks = frames * ticks_each;
        game.start_anyhow();
        game.frames(ticks, AWAY);
        let view = game.look()?;
        let wanted = game.ball_in(&view)?;
        expect!(wanted.has_moved, "the ball did not move");
        let reads = view.clock_reads;
        expect!(
            reads == 1,
            "one frame called `ticks_due` {reads} times, and should call it once"
        );
        game.start_anyhow();
        game.slow_frames(frames, ticks_each, AWAY, None);
        let found = game.ball_near(wanted.centre)?;
        expect!(
            is_near(found, wanted.centre),
            "after {frames} frames of {ticks_each} ticks the ball was at {}, but after {ticks} frames of 1 at {}",
            point(found),
            point(wanted.centre)
        );
    }
    Ok(())
}

fn serves(game: &mut Driver) -> Outcome {
    game.expect_serve_ranges()?;
    let mut rng = seeded();
    for _ in 0..10 {
        let serve @ [y, ..] = random_serve(&mut rng);
        if game.start_rally(&Rally::new(serve, &[]))? == 0 {
            let found = game.resting_ball_near([0.0, y])?;
            let was = point(found);
            expect!(
                is_near(found, [0.0, y]),
                "a ball that should start at (0, {y}) was at {was}"
            );
        }
        game.start([MIDDLE, serve[1], serve[2]])?;
        game.frames(10, AWAY);
        let (wanted, (_, found)) = ([serve[1], serve[2]], game.ball_and_speed()?);
        expect!(
            is_near(found, wanted),
            "when `random` picked speeds of {}, a tick moved the ball by {}",
            point(wanted),
            point(found)
        );
    }
    Ok(())
}

fn guards_diameter(game: &mut Driver) -> Outcome {
    let before = *DIAMETERS.end() - 3.0;
    expect_guard("diameter", DIAMETERS, |asked| {
        let [made] = game.measure(&probes::BALL_SIZE, &[asked])?;
        let [set] = game.measure(&probes::SET_DIAMETER, &[asked, before])?;
        Ok([2.0 * made, 2.0 * set])
    })
}

/// `sizes` returns what becomes of a size in `new`, and in the setter.
pub fn expect_guard(
    what: &str,
    allowed: RangeInclusive<f32>,
    mut sizes: impl FnMut(f32) -> Outcome<[f32; 2]>,
) -> Outcome {
    let (low, high, mut rng) = (*allowed.start(), *allowed.end(), seeded());
    let edges = [
        low + 1.0,
        high,
        low,
        low - 1.0,
        high + 1.0,
        low - 0.25,
        high + 0.25,
        0.0,
        -high,
        -low,
    ];
    let others = (0..10).map(|_| (rng.f32() * 2.0 * high).round());
    for asked in edges.into_iter().chain(others) {
        let wanted = if allowed.contains(&asked) { asked } else { low };
        for (found, place) in sizes(asked)?.into_iter().zip(["`new`", "the setter"]) {
            expect!(
                found == wanted,
                "in {place}, a {what} of {asked} became {found}, not {wanted}"
            );
        }
    }
    Ok(())
}

/// It goes by where the ball is once it is clear of the wall, so that no wall plays a part.
fn serves_again(game: &mut Driver) -> Outcome {
    let (edge, mut rng) = (COURT + game.physics.radius, seeded());
    // At one of these speeds the ball stops on the very edge, where it has not quite left.
    let mut speeds = vec![COURT / 128.0, edge / 128.0];
    speeds.extend((0..4).map(|_| random_serve(&mut rng)[1]));
    for speed in speeds {
        let [_, across, down] = random_serve(&mut rng);
        game.start([MIDDLE, speed, 0.0])?;
        game.choose_serve([COURT / 4.0, across, down])?;
        game.frames(10, AWAY);
        let x = game.ball()?[0];
        let ticks = ((edge - x) / speed + 0.001) as u32;
        game.frames(ticks.min(A_WHILE), AWAY);
        let wanted = [x + ticks as f32 * speed, MIDDLE];
        let found = game.ball_near(wanted)?;
        expect!(
            is_near(found, wanted),
            "on its last tick with an edge on the court, the ball was at {}, and should have been at {}",
            point(found),
            point(wanted)
        );
        game.frames(1, AWAY);
        let found = game.ball_near([0.0, COURT / 4.0])?;
        expect!(
            found[0] < MIDDLE && is_near([0.0, found[1]], [0.0, COURT / 4.0]),
            "on the tick when it left the court, the ball was at {}, and should have been served again",
            point(found)
        );
        game.frames(10, AWAY);
        let (_, found) = game.ball_and_speed()?;
        let wanted = [across, down];
        expect!(
            is_near(found, wanted),
            "its new speeds were {}, not {}",
            point(found),
            point(wanted)
        );
    }
    Ok(())
}

fn turns_at_the_left(game: &mut Driver) -> Outcome {
    for ticks in 1..=TURNING + 2 {
        let when = format!("on tick {ticks} after a serve from inside the left wall");
        game.expect_rally(&Rally::new([MIDDLE, SPEED, 1.0], &[(ticks, AWAY)]), &when)?;
    }
    // Whether the wall acts on the very tick of a later serve is not for a player to see.
    let rally = Rally::new(LEVEL, &[(game.physics.ticks_to_leave(SPEED) + 10, AWAY)]);
    let [x, y] = game.physics.path(&rally).last().unwrap().0;
    game.expect_rally_to_end_at(
        &rally,
        &[[x, y], [x - SPEED, y]],
        "10 ticks after it was served again",
    )?;
    // No serve is this fast, but after a hit a ball can land just on the wall.
    let just_touching = Rally::new([MIDDLE, game.physics.radius, 0.0], &[(2, AWAY)]);
    game.expect_rally(&just_touching, "a tick after it only touched the left wall")
}

fn turns_at_top_and_bottom(game: &mut Driver) -> Outcome {
    let (gap, mut rng) = (COURT / 8.0 - game.physics.radius, seeded());
    let ticks_to_touch = (gap / SERVE_RANGES[2].1).log2().ceil().exp2();
    for (wall, y, sign) in [
        ("top", COURT / 8.0, -1.0),
        ("bottom", COURT * 7.0 / 8.0, 1.0),
    ] {
        // The first of these lands just on the wall, and the second goes into it.
        for down in [gap / ticks_to_touch, gap / ticks_to_touch + 0.125] {
            let serve = [y, SERVE_RANGES[1].0, sign * down];
            for after in [1, 2, 3] {
                let ticks = (gap / down) as u32 + after;
                let when = format!("on tick {after} after it came to the {wall} wall");
                game.expect_rally(&Rally::new(serve, &[(ticks, MIDDLE)]), &when)?;
            }
        }
    }
    for y in [0.0, 1.0, 2.0, 3.0, 61.0, 62.0, 63.0].map(|part| part * COURT / 64.0) {
        let [_, across, down] = random_serve(&mut rng);
        let when = format!("40 ticks after a serve at y = {y}");
        game.expect_rally(&Rally::new([y, across, down], &[(40, MIDDLE)]), &when)?;
    }
    Ok(())
}
