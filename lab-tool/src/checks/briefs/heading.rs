//! Challenge 1: an angle and a speed.

use super::flight::*;
use crate::checks::brief::*;

const START: Point = [200.0, 100.0];
const START_HEADING: f32 = 30.0;
/// In pixels a second.
const START_SPEED: f32 = 200.0;
const SPEED_GAIN: f32 = 100.0;
const TOP_SPEED: f32 = 1500.0;
const PADDLE: [f32; 2] = [20.0, 100.0];
const COURT: Court = Court {
    edges: [
        [(30.0, "the left paddle"), (570.0, "the right paddle")],
        [(10.0, "the top"), (590.0, "the bottom")],
    ],
    side: 0,
    steer: |player, y| player.move_mouse([77.0, y]),
};

pub fn brief() -> Brief {
    Brief::new("Challenge 1", 2)
        .rule(
            1,
            "the ball starts at (200, 100), heading 30°, at 200 pixels a second",
            first_step,
        )
        .rule(
            1,
            "the left paddle follows the mouse, and stays on the court",
            left_paddle,
        )
        .rule(
            1,
            "the right paddle follows the ball, and stays on the court",
            right_paddle,
        )
        .rule(
            1,
            "the paddles, the top and the bottom turn the heading",
            bounces,
        )
        .rule(
            1,
            "a paddle returns the ball if the ball's centre is level with it",
            reach,
        )
        .rule(
            1,
            "each of your returns adds 100 to the speed, up to 1500",
            speeds,
        )
        .rule(
            1,
            "the game opens stopped, Start runs it, and Stop pauses it",
            buttons,
        )
        .rule(
            1,
            "a miss ends the rally and says so, and Start begins a new one",
            miss,
        )
        .rule(
            1,
            "the window shows your returns and your best rally",
            counts,
        )
}

fn click(player: &mut Player, button: &str) -> Outcome {
    let place = player.look()?.place_of(button)?;
    player.click(place);
    Ok(())
}

/// A game that has no buttons yet may run at once.
fn serve(player: &mut Player, seed: u32) -> Outcome<Flight> {
    player.start(seed);
    if player.look()?.place_of("Start").is_ok() {
        click(player, "Start")?;
    }
    Flight::find(player, COURT)
}

fn expect_speed(when: &str, step: Point, wanted: f32) -> Outcome {
    let found = speed(step) * 60.0;
    expect!(
        (found - wanted).abs() < 0.5,
        "{when}, the ball went {found:.0} pixels a second, not {wanted}"
    );
    Ok(())
}

fn expect_new_ball(when: &str, flight: &Flight) -> Outcome {
    let found = heading(flight.step);
    expect!(
        is_about(found, START_HEADING),
        "{when}, the heading was {found}°"
    );
    expect!(
        speed(minus(flight.at, START)) < 15.0,
        "{when}, the ball was at {}",
        point(flight.at)
    );
    expect_speed(when, flight.step, START_SPEED)
}

fn first_step(player: &mut Player) -> Outcome {
    player.start(0);
    expect_place("at the start", "ball", ball(&player.look()?)?, START)?;
    let mut flight = serve(player, 0)?;
    expect_new_ball("at the start", &flight)?;
    flight.fly(player, 60)
}

fn left_paddle(player: &mut Player) -> Outcome {
    player.start(0);
    expect_place(
        "at the start",
        "left paddle",
        paddle_on(&player.look()?, 0, PADDLE)?,
        [10.0, 300.0],
    )?;
    serve(player, 0)?;
    for y in [123.0, 456.0, 51.0, 49.0, 3.0, 549.0, 551.0, 598.0] {
        player.move_mouse([77.0, y]);
        let found = paddle_on(&player.look_after(1)?, 0, PADDLE)?;
        let when = format!("with the mouse at y = {y}");
        expect_place(&when, "left paddle", found, [10.0, y.clamp(50.0, 550.0)])?;
    }
    Ok(())
}

fn right_paddle(player: &mut Player) -> Outcome {
    let mut flight = serve(player, 0)?;
    for _ in 0..10 {
        let found = paddle_on(&flight.screen, 1, PADDLE)?;
        // It may move before the ball does, or after.
        let [now, before] =
            [0.0, flight.step[DOWN]].map(|it| [590.0, (flight.at[DOWN] - it).clamp(50.0, 550.0)]);
        if !is_at(found, before) {
            expect_place(
                &format!("with the ball at {}", point(flight.at)),
                "right paddle",
                found,
                now,
            )?;
        }
        flight.next_bounce(player)?;
    }
    Ok(())
}

fn bounces(player: &mut Player) -> Outcome {
    let mut flight = serve(player, 0)?;
    (0..20).try_for_each(|_| flight.next_bounce(player)?.expect_mirrored())
}

fn reach(player: &mut Player) -> Outcome {
    expect_reach(player, serve, PADDLE[1] / 2.0, 50.0..=550.0)
}

fn speeds(player: &mut Player) -> Outcome {
    let mut flight = serve(player, 0)?;
    for returns in 1..=16 {
        let turn = flight.next_return(player)?;
        let wanted = |returns: u32| (START_SPEED + SPEED_GAIN * returns as f32).min(TOP_SPEED);
        expect_speed(
            &format!("before your return number {returns}"),
            turn.came,
            wanted(returns - 1),
        )?;
        expect_speed(
            &format!("after your return number {returns}"),
            turn.went,
            wanted(returns),
        )?;
    }
    Ok(())
}

fn buttons(player: &mut Player) -> Outcome {
    player.start(0);
    let screen = player.look_after(30)?;
    expect_place("before a click on Start", "ball", ball(&screen)?, START)?;
    expect!(screen.shows_pointer, "the mouse pointer was hidden");
    let clicks = [
        (None, false),
        (Some("Stop"), false),
        (Some("Start"), true),
        (None, true),
        (Some("Start"), true),
        (Some("Stop"), false),
        (Some("Stop"), false),
        (Some("Start"), true),
    ];
    for (button, should_run) in clicks {
        let before = ball(&player.look()?)?;
        match button {
            Some(button) => click(player, button)?,
            None => player.click([300.0, 400.0]),
        }
        let (name, after) = (
            button.unwrap_or("the empty court"),
            ball(&player.look_after(3)?)?,
        );
        expect!(
            after[ACROSS] >= before[ACROSS],
            "a click on {name} put the ball back to {}",
            point(after)
        );
        expect!(
            is_at(before, after) != should_run,
            "after a click on {name}, the ball {}",
            if should_run { "stood still" } else { "moved" }
        );
        player.wait(5);
    }
    Ok(())
}

fn miss(player: &mut Player) -> Outcome {
    let mut flight = serve(player, 0)?;
    flight.next_return(player)?;
    flight.prepare_to_miss(player)?;
    let screen = player.look_after(3)?;
    // Too late, the paddle comes to where the ball is.
    player.move_mouse([77.0, flight.arrival()]);
    player.wait(30);
    expect!(
        speed(next_step(player)?) == 0.0,
        "half a second after a miss, the ball was moving"
    );
    expect!(
        screen.says_more_than(&flight.screen),
        "after a miss, the window showed no message"
    );
    click(player, "Stop")?;
    click(player, "Start")?;
    expect_new_ball(
        "after a miss, and clicks on Stop and Start",
        &Flight::find(player, COURT)?,
    )
}

fn counts(player: &mut Player) -> Outcome {
    let (mut flight, mut best) = (serve(player, 0)?, 0);
    for returns in [2, 1, 3] {
        flight
            .screen
            .expect_number("in a new rally", "Returns", 0)?;
        for count in 1..=returns {
            flight.next_return(player)?;
            flight.screen.expect_number(
                &format!("after your return number {count}"),
                "Returns",
                count,
            )?;
        }
        flight.prepare_to_miss(player)?;
        best = returns.max(best);
        player.look_after(30)?.expect_number(
            &format!("when the best rally had {best} returns"),
            "Best",
            best,
        )?;
        click(player, "Start")?;
        flight = Flight::find(player, COURT)?;
    }
    Ok(())
}
