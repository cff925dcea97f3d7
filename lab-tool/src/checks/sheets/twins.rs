//! Challenge 0: many balls.

use crate::checks::prelude::*;
use protocol::Shape;

pub fn checks() -> Vec<Check> {
    vec![
        check(
            "twin",
            "a twin starts where its ball is, and goes up if that goes down",
            mirrors,
        ),
        check("add-twin", "every third hit adds a twin", adds_twins).needs(&["ball-list", "twin"]),
        check(
            "two-kinds",
            "a twin is orange, and its ball stays white",
            |game| {
                let mut found = Vec::from_iter(earn_a_twin(game)?.iter().map(colour));
                found.sort();
                expect!(
                    found == [ORANGE, BALL_COLOUR],
                    "the two balls' red, green and blue were {found:?}"
                );
                Ok(())
            },
        ),
        check(
            "lose-twin",
            "a twin that is missed is gone, and the served ball comes back",
            lets_it_go,
        ),
    ]
}

fn mirrors(game: &mut Driver) -> Outcome {
    let mut rng = seeded();
    for _ in 0..5 {
        let [_, across, down] = random_serve(&mut rng);
        game.choose_serve([MIDDLE, across, down])?;
        let found = game.measure(&probes::TWIN, &[DIAMETER])?;
        expect!(
            is_near(found, [across, -down]),
            "a tick took the twin of a ball with speeds of {} to {} from it",
            point([across, down]),
            point(found)
        );
    }
    Ok(())
}

fn adds_twins(game: &mut Driver) -> Outcome {
    let pair = earn_a_twin(game)?;
    let [ball, twin] = [pair[0].centre, pair[1].centre];
    expect!(
        (ball[0] - twin[0]).abs() < DIAMETER && ball[1] != twin[1],
        "soon after hit {HITS_FOR_A_TWIN}, the two balls were at {} and {}",
        point(ball),
        point(twin)
    );
    // The paddle now returns both balls each time.
    for hits in (HITS_FOR_A_TWIN..=2 * HITS_FOR_A_TWIN + 1)
        .step_by(2)
        .skip(1)
    {
        game.hit(1)?;
        expect_count(game, hits)?;
    }
    Ok(())
}

fn lets_it_go(game: &mut Driver) -> Outcome {
    earn_a_twin(game)?;
    let crossing = game.physics.ticks_to_leave(SPEED);
    game.frames(5 * crossing / 2, AWAY);
    let found = balls(game)?;
    expect!(
        found.len() == 1,
        "after both balls were missed, {} were drawn",
        found.len()
    );
    let is_back = colour(&found[0]) == BALL_COLOUR && found[0].centre[0] <= COURT + RADIUS;
    expect!(
        is_back,
        "after both balls were missed, the white one was not on the court"
    );
    Ok(())
}

fn earn_a_twin(game: &mut Driver) -> Outcome<Vec<Shape>> {
    // So nearly level that the paddle need not move.
    game.start([MIDDLE, SPEED, 0.02])?;
    for hits in 1..=HITS_FOR_A_TWIN {
        game.hit(1)?;
        expect_count(game, hits)?;
    }
    balls(game)
}

fn expect_count(game: &mut Driver, hits: u32) -> Outcome {
    let (found, wanted) = (balls(game)?.len() as u32, 1 + hits / HITS_FOR_A_TWIN);
    expect!(
        found == wanted,
        "after {hits} hits, the number of balls was {found}, not {wanted}"
    );
    Ok(())
}

/// The solid, bright discs of a ball's size that move in the next tick. A shadow is dark.
fn balls(game: &mut Driver) -> Outcome<Vec<Shape>> {
    game.frames(1, MIDDLE);
    let mut shapes = game.look()?.shapes;
    shapes.retain(|it| {
        let is_bright = it.colour[3] == u8::MAX && colour(it).iter().any(|&part| part > 127);
        it.is_round && it.has_moved && is_bright && is_near(it.size, [DIAMETER; 2])
    });
    Ok(shapes)
}

fn colour(shape: &Shape) -> [u8; 3] {
    [0, 1, 2].map(|part| shape.colour[part])
}
