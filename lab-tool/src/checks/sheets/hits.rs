//! Sheets 3 and 9: hitting the ball.

use crate::checks::prelude::*;

const HITTING: &[&str] = &[
    "hit-when-coming",
    "touches",
    "measure-from-centre",
    "round-corners",
];
/// Other sizes for `touches` than the game's: the ball's radius, and the paddle's width and height.
const OTHER_SIZES: [[f32; 3]; 2] = [[15.0, 44.0, 60.0], [25.0, 30.0, 180.0]];

pub fn checks() -> Vec<Check> {
    vec![
        check(
            "touches",
            "they touch in a rectangle around the paddle's left edge",
            |game| ask_touches(game, HitTest::LeftEdge, &[sides, behind, corners]),
        )
        .until("measure-from-centre"),
        check(
            "hit",
            "the paddle sends back a ball that it touches",
            sends_back,
        )
        .needs(HITTING),
        check(
            "hit",
            "a ball is hit as soon as it touches, and no sooner",
            |game| meet(game, &[sides, behind, corners]),
        )
        .needs(HITTING),
        check(
            "hit-when-coming",
            "a ball that is caught late does not stick",
            |game| {
                let when = "20 ticks after the paddle came down on the ball";
                game.expect_rally(&game.physics.late_catch(), when)
            },
        ),
        check(
            "hit-when-coming",
            "whole rallies go by the rules",
            plays_rallies,
        )
        .needs(&[
            "hit",
            "walls",
            "touches",
            "measure-from-centre",
            "round-corners",
        ])
        .until("add-twin")
        .can_pass_early(),
        check(
            "false-hit",
            "the ball or the paddle is huge, for the experiment",
            is_huge,
        )
        .until("measure-from-centre"),
        check(
            "measure-from-centre",
            "the ball cannot slip through the end of the paddle",
            |game| ask_touches(game, HitTest::Exact, &[sides, behind]),
        )
        .needs(&["touches", "round-corners"]),
        check(
            "round-corners",
            "a ball off a corner touches only within its radius",
            |game| ask_touches(game, HitTest::Exact, &[corners]),
        )
        .needs(&["measure-from-centre"]),
        check(
            "shrink",
            "the ball and the paddle are their usual size",
            is_usual_size,
        )
        .needs(&["ball-in-game", "draw-paddle"])
        .can_pass_early(),
    ]
}

/// Places for the ball, and what they are to the paddle. Each is the x of the ball's centre,
/// and how far that centre is below the paddle's.
pub type Places = fn(&Physics) -> Vec<(&'static str, Point)>;

pub fn sides(physics: &Physics) -> Vec<(&'static str, Point)> {
    let (left, r, end) = (physics.left_edge(), physics.radius, physics.paddle[1] / 2.0);
    vec![
        ("overlapping its face", [left - r / 2.0, 0.0]),
        ("overlapping its face", [left + r / 2.0, 10.0 - end]),
        ("overlapping its face", [left - r / 4.0, end - 1.0]),
        ("far away", [left - 100.0, 0.0]),
        ("far away", [left, end + r + 50.0]),
        ("far away", [left, -end - r - 50.0]),
        ("just short of it", [left - r - 0.25, 3.0]),
        ("just short of it", [left + r / 2.0, -end - r - 0.25]),
        ("just short of it", [left + r / 2.0, end + r + 0.25]),
        ("just meeting it", [left - r, -3.0]),
        ("just meeting it", [left + r / 2.0, -end - r]),
        ("just meeting it", [left + r / 2.0, end + r]),
    ]
}

pub fn behind(physics: &Physics) -> Vec<(&'static str, Point)> {
    let (left, r, end) = (physics.left_edge(), physics.radius, physics.paddle[1] / 2.0);
    vec![
        ("a radius past its left edge", [left + r, 0.0]),
        ("further in", [left + r + 0.25, 0.0]),
        ("further in", [COURT - 1.0, end + r / 2.0]),
        ("further in", [COURT + r, 0.0]),
    ]
}

/// A triangle with sides of 3, 4 and 5 has a right angle.
pub fn corners(physics: &Physics) -> Vec<(&'static str, Point)> {
    let (left, r, end) = (physics.left_edge(), physics.radius, physics.paddle[1] / 2.0);
    let [three, four] = [3.0, 4.0].map(|fifths| (fifths * r / 5.0 * 4.0).floor() / 4.0);
    vec![
        ("a radius from a corner", [left - three, -end - four]),
        ("a radius from a corner", [COURT + four, end + three]),
        ("just off a corner", [left - three, end + four + 0.5]),
        ("just off a corner", [left - four - 0.5, -end - three]),
        ("just off a corner", [left - r, -end - r]),
        ("just off a corner", [COURT + r - 1.0, -end - r + 1.0]),
        ("nearly level with a corner", [left - r, -end - 0.5]),
        ("nearly level with a corner", [left - 0.5, -end - r]),
        ("nearly level with a corner", [left - 1.0, -end - 2.0]),
    ]
}

/// For each place, the rally that brings the ball there, and how to say so.
fn meetings(physics: &Physics, lists: &[Places]) -> Vec<(Rally, String)> {
    let meeting = |(what, [x, below]): (&str, Point)| {
        let (paddle_y, half) = (physics.paddle_y(MIDDLE - below), physics.paddle[1] / 2.0);
        let when = format!(
            "with the paddle at x = {} to {COURT}, y = {} to {}, and a ball of radius {} at {}, {what}",
            physics.left_edge(),
            paddle_y - half,
            paddle_y + half,
            physics.radius,
            point([x, MIDDLE])
        );
        (physics.meeting(x, paddle_y), when)
    };
    lists
        .iter()
        .flat_map(|list| list(physics))
        .map(meeting)
        .collect()
}

/// Calls `touches`, with sizes that the game does not have too.
pub fn ask_touches(game: &mut Driver, hit_test: HitTest, lists: &[Places]) -> Outcome {
    for [radius, width, height] in [[RADIUS, PADDLE_WIDTH, PADDLE_HEIGHT]]
        .into_iter()
        .chain(OTHER_SIZES)
    {
        let unhit = Physics {
            radius,
            paddle: [width, height],
            hit_test: None,
            ..Physics::FINISHED
        };
        let physics = Physics {
            hit_test: Some(hit_test),
            ..unhit
        };
        for (rally, when) in meetings(&physics, lists) {
            let (ball, paddle_y) = *unhit.path(&rally).last().unwrap();
            let question = [2.0 * radius, width, height, rally.ticks() as f32, paddle_y];
            game.choose_serve(rally.serve)?;
            let found = game.call(&probes::TOUCH, &question, "")?;
            let wanted = physics.touches(ball, paddle_y).to_string();
            expect!(found == wanted, "{when}, `touches` returned {found}");
        }
    }
    Ok(())
}

fn meet(game: &mut Driver, lists: &[Places]) -> Outcome {
    for (rally, when) in meetings(&game.physics, lists) {
        game.expect_rally(&rally, &format!("{when}, after the hit test"))?;
    }
    Ok(())
}

fn sends_back(game: &mut Driver) -> Outcome {
    let mut rally = game
        .physics
        .meeting(game.physics.left_edge() - game.physics.radius + 1.0, MIDDLE);
    for down in [0.25, -0.25] {
        rally.serve[2] = down;
        game.expect_rally(
            &rally,
            "on the tick of a hit, which takes it a step back but not up or down",
        )?;
    }
    let crossing = game.physics.ticks_to_leave(SPEED);
    rally.legs.push((10, MIDDLE));
    game.expect_rally(&rally, "10 ticks after a hit")?;
    let there_and_back = Rally::new(LEVEL, &[(2 * crossing, MIDDLE)]);
    game.expect_rally(
        &there_and_back,
        "after a hit and a bounce off the left wall",
    )
}

/// The mouse jumps now and then to somewhere near the ball. Each rally ends before a miss.
fn plays_rallies(game: &mut Driver) -> Outcome {
    let (physics, mut rng) = (
        Physics {
            serves_again: false,
            ..game.physics
        },
        seeded(),
    );
    let reach = physics.paddle[1] / 2.0 + 2.0 * physics.radius;
    for _ in 0..20 {
        let mut rally = Rally::new(random_serve(&mut rng), &[(20, MIDDLE)]);
        for _ in 0..8 {
            let [_, y] = physics.path(&rally).last().unwrap().0;
            let mouse_y = (y + (2.0 * rng.f32() - 1.0) * reach)
                .round()
                .clamp(0.0, COURT);
            rally.legs.push((rng.u32(10..70), mouse_y));
        }
        let path = physics.path(&rally);
        let mut ticks = path
            .iter()
            .take_while(|([x, _], _)| *x <= COURT + physics.radius)
            .count() as u32;
        let when = format!("after {ticks} ticks of a rally");
        for (leg, _) in &mut rally.legs {
            *leg = ticks.min(*leg);
            ticks -= *leg;
        }
        rally.legs.retain(|(ticks, _)| *ticks > 0);
        game.expect_rally(&rally, &when)?;
    }
    Ok(())
}

fn sizes(game: &mut Driver) -> Outcome<[f32; 2]> {
    game.start_anyhow();
    let view = game.look()?;
    Ok([game.ball_in(&view)?, game.paddle_in(&view)?].map(|shape| rounded(shape.size[0])))
}

fn is_huge(game: &mut Driver) -> Outcome {
    let [ball, paddle] = sizes(game)?;
    let is_huge = ball == HUGE_DIAMETER || paddle == HUGE_WIDTH;
    expect!(
        is_huge,
        "the ball was {ball} across, and the paddle {paddle}"
    );
    Ok(())
}

fn is_usual_size(game: &mut Driver) -> Outcome {
    let [ball, paddle] = sizes(game)?;
    let is_usual = [ball, paddle] == [DIAMETER, PADDLE_WIDTH];
    expect!(
        is_usual,
        "the ball was {ball} across, and the paddle {paddle}"
    );
    Ok(())
}
