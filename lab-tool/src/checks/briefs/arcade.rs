//! Challenge 4: the full game. The rules that need an exact start come after the arguments.

use super::flight::*;
use crate::checks::brief::*;

const CENTRE: Point = [300.0, 300.0];
const PADDLE: [f32; 2] = [20.0, 100.0];
/// The highest and the lowest that the paddle's centre can be.
const HIGHEST: f32 = 70.0;
const LOWEST: f32 = 530.0;
/// How far the ball's centre is from the paddle's when it touches an end.
const REACH: f32 = 60.0;
const PAUSE: u32 = 90;
const STALL: u32 = 900;
/// At level 1.
const PADDLE_POINTS: u32 = 7;
const RIGHT_POINTS: u32 = 3;
const TOP_POINTS: u32 = 5;
const CORNER_POINTS: u32 = 7;

pub fn brief() -> Brief {
    Brief::new("Challenge 4", 4)
        .rule(
            1,
            "there are three walls, a paddle and a ball, each with a pattern",
            patterns,
        )
        .rule(1, "the paddle is dragged, and stops at the walls", dragging)
        .rule(
            1,
            "the ball waits in the centre for S, and sets off at a random angle",
            serves,
        )
        .rule(1, "the walls and the paddle turn the ball", bounces)
        .rule(
            1,
            "the paddle returns the ball if any part of the ball is level with it",
            reach,
        )
        .rule(
            1,
            "1 to 9 set the level, the ball's speed and the paddle's place",
            levels,
        )
        .rule(
            1,
            "each bounce scores its points, and one more for each level above 1",
            points,
        )
        .rule(
            1,
            "a lost ball is announced, the next waits for S, and a game has three",
            balls,
        )
        .rule(1, "R restarts the game, and Esc quits", restart)
        .rule(
            1,
            "the window shows the keys, unless it is small",
            small_window,
        )
        .rule(
            1,
            "the arguments set the start, and are moved onto the court",
            arguments,
        )
        .rule(
            1,
            "an argument that is no finite number is refused, with the usage",
            refusals,
        )
        .rule(
            1,
            "a corner turns the ball right round, for 7 points",
            corners,
        )
        .rule(
            1,
            "a new level never moves the paddle past the ball",
            never_past,
        )
        .rule(
            1,
            "a missed ball bounces off the paddle's end, and scores only behind it",
            passing,
        )
        .rule(
            1,
            "the paddle cannot be dragged through a ball that is passing",
            no_dragging_through,
        )
        .rule(
            1,
            "after 15 seconds with the paddle still, nothing scores until it moves",
            stall,
        )
}

/// Where the side of the paddle that meets the ball is.
fn front(level: u32) -> f32 {
    PADDLE[0] + 25.0 * (level - 1) as f32
}

fn court(level: u32) -> Court {
    Court {
        edges: [
            [
                (front(level) + DIAMETER / 2.0, "the paddle"),
                (570.0, "the right wall"),
            ],
            [(30.0, "the top wall"), (570.0, "the bottom wall")],
        ],
        side: 0,
        steer: |player, y| player.move_mouse([77.0, y]),
    }
}

fn paddle(screen: &Screen) -> Outcome<Point> {
    screen.rectangle("paddle", PADDLE)
}

fn set_level(player: &mut Player, level: u32) {
    player.press(char::from_digit(level, 10).unwrap());
}

/// Takes hold of the paddle, and starts the ball. A game that has no states yet may run at once.
fn set_off(player: &mut Player, level: u32) -> Outcome<Flight> {
    set_level(player, level);
    let place = paddle(&player.look()?)?;
    player.hold_mouse(place);
    player.press('s');
    Flight::find(player, court(level))
}

fn serve(player: &mut Player, seed: u32) -> Outcome<Flight> {
    player.start(seed);
    set_off(player, 1)
}

/// Starts with the ball's x, y and trajectory, and the paddle's y.
fn start_at(player: &mut Player, numbers: [f32; 4]) {
    let words = numbers.map(|it| it.to_string());
    player.start_with(0, &words.each_ref().map(String::as_str));
}

fn patterns(player: &mut Player) -> Outcome {
    player.start(0);
    let screen = player.look()?;
    let things = [
        ("ball", ball(&screen)?, [DIAMETER; 2]),
        ("paddle", paddle(&screen)?, PADDLE),
        ("top wall", [300.0, 10.0], [600.0, 20.0]),
        ("right wall", [590.0, 300.0], [20.0, 600.0]),
        ("bottom wall", [300.0, 590.0], [600.0, 20.0]),
    ];
    for (name, centre, size) in things {
        let is_inside = |shape: &&Shape| {
            (0..2).all(|it| {
                (shape.centre[it] - centre[it]).abs() + shape.size[it] / 2.0 <= size[it] / 2.0 + 2.0
            })
        };
        let parts = Vec::from_iter(screen.shapes.iter().filter(is_inside));
        let area: f32 = parts.iter().map(|it| it.size[0] * it.size[1]).sum();
        expect!(
            area > size[0] * size[1] / 2.0,
            "the window showed no {name} of {} by {} around {}",
            size[0],
            size[1],
            point(centre)
        );
        expect!(
            parts.iter().any(|it| it.colour != parts[0].colour),
            "the {name} had only one colour"
        );
    }
    Ok(())
}

fn dragging(player: &mut Player) -> Outcome {
    let expect_y = |player: &mut Player, when: &str, y| {
        expect_place(when, "paddle", paddle(&player.look_after(1)?)?, [10.0, y])
    };
    player.start(0);
    expect_y(player, "at the start", 300.0)?;
    expect!(player.look()?.shows_pointer, "the mouse pointer was hidden");
    for beside in [[22.0, 300.0], [10.0, 248.0], [10.0, 352.0]] {
        player.hold_mouse(beside);
        player.wait(1);
        player.move_mouse([10.0, 100.0]);
        expect_y(
            player,
            &format!("after a drag from {}, which is not on it", point(beside)),
            300.0,
        )?;
        player.release_mouse();
    }
    player.hold_mouse([18.0, 348.0]);
    expect_y(player, "after a press near its end", 300.0)?;
    for (y, wanted) in [
        (248.0, 200.0),
        (5.0, HIGHEST),
        (599.0, LOWEST),
        (448.0, 400.0),
    ] {
        player.move_mouse([200.0, y]);
        expect_y(
            player,
            &format!("held 48 below its centre and dragged to y = {y}"),
            wanted,
        )?;
    }
    player.release_mouse();
    player.move_mouse([10.0, 100.0]);
    expect_y(player, "after it was let go, and the mouse moved on", 400.0)?;
    player.hold_mouse([2.0, 352.0]);
    player.wait(1);
    player.move_mouse([2.0, 252.0]);
    expect_y(
        player,
        "held 48 above its centre and dragged to y = 252",
        300.0,
    )?;
    player.lose_focus();
    player.move_mouse([10.0, 100.0]);
    expect_y(
        player,
        "after another window took over, and the mouse moved on",
        300.0,
    )
}

fn serves(player: &mut Player) -> Outcome {
    let mut angles = Vec::new();
    for seed in 0..20 {
        player.start(seed);
        expect_place("before S", "ball", ball(&player.look_after(10)?)?, CENTRE)?;
        player.press('s');
        let [across, down] = next_step(player)?;
        let angle = heading([across, down.abs()]);
        expect!(
            is_about(speed([across, down]), 5.0),
            "after S, the ball went {} pixels a tick",
            rounded(speed([across, down]))
        );
        expect!(
            (25.0..=55.0).contains(&angle),
            "a ball set off at {}°",
            heading([across, down])
        );
        angles.push(angle.copysign(down));
    }
    expect!(
        angles.iter().any(|it| it * angles[0] < 0.0),
        "20 balls all set off upwards, or all downwards"
    );
    expect!(
        angles
            .iter()
            .any(|it| (it.abs() - angles[0].abs()).abs() > 5.0),
        "every ball set off at much the same angle"
    );
    Ok(())
}

fn bounces(player: &mut Player) -> Outcome {
    for seed in 0..2 {
        let mut flight = serve(player, seed)?;
        (0..8).try_for_each(|_| flight.next_bounce(player)?.expect_mirrored())?;
    }
    Ok(())
}

fn reach(player: &mut Player) -> Outcome {
    expect_reach(player, serve, REACH, HIGHEST..=LOWEST)
}

fn levels(player: &mut Player) -> Outcome {
    for level in 1..=9 {
        player.start(level);
        player.press('s');
        set_level(player, 10 - level);
        set_level(player, level);
        player.press('0');
        let (when, screen) = (format!("after the keys {level} and 0"), player.look()?);
        screen.expect_number(&when, "Level", level)?;
        expect_place(
            &when,
            "paddle",
            paddle(&screen)?,
            [front(level) - PADDLE[0] / 2.0, 300.0],
        )?;
        let (found, wanted) = (speed(next_step(player)?), 5.0 + 0.75 * (level - 1) as f32);
        expect!(
            is_about(found, wanted),
            "at level {level}, the ball went {} pixels a tick, not {wanted}",
            rounded(found)
        );
    }
    Ok(())
}

fn points(player: &mut Player) -> Outcome {
    for level in [1, 4, 9] {
        player.start(level);
        let mut flight = set_off(player, level)?;
        flight.screen.expect_number("at the start", "Score", 0)?;
        for _ in 0..8 {
            let (before, is_coming) = (flight.screen.number_after("Score")?, flight.is_coming());
            let turn = flight.next_bounce(player)?;
            let (name, points) = match (turn.is_reversed(ACROSS), turn.is_reversed(DOWN)) {
                (true, false) if is_coming => ("the paddle", PADDLE_POINTS),
                (true, false) => ("the right wall", RIGHT_POINTS),
                (false, true) => ("the top or the bottom", TOP_POINTS),
                _ => continue,
            };
            let when =
                format!("at level {level}, with {before} points and then a bounce off {name}");
            flight
                .screen
                .expect_number(&when, "Score", before + points + level - 1)?;
        }
    }
    Ok(())
}

/// Misses the ball, and plays until a tick after it has left. Returns the last look at it in play.
fn lose_ball(player: &mut Player, mut flight: Flight) -> Outcome<Screen> {
    flight.prepare_to_miss(player)?;
    let ticks = ((flight.at[ACROSS] + DIAMETER / 2.0) / -flight.step[ACROSS]) as u32;
    player.wait(ticks + 2);
    player.release_mouse();
    Ok(flight.screen)
}

fn balls(player: &mut Player) -> Outcome {
    player.start(3);
    let (mut when, mut score) = ("at the start".to_string(), 0);
    for left in [2, 1, 0] {
        let screen = player.look()?;
        expect_place(&when, "ball", ball(&screen)?, CENTRE)?;
        screen.expect_number(&when, "Balls left", left)?;
        screen.expect_number(&when, "Score", score)?;
        // At level 1, a ball leaves the court just as it gets behind the paddle.
        let flight = set_off(player, 2)?;
        let (in_play, screen) = (lose_ball(player, flight)?, player.look()?);
        expect!(
            screen.says_more_than(&in_play),
            "after a ball was lost, the window showed no message"
        );
        score = screen
            .number_after("Score")?
            .max(in_play.number_after("Score")?);
        player.wait(PAUSE - 4);
        player.press('s');
        player.wait(5);
        when = format!("just after the pause of {PAUSE} ticks, in which S should do nothing");
    }
    player.press('s');
    expect!(
        speed(next_step(player)?) == 0.0,
        "after three lost balls, S started another"
    );
    player
        .look()?
        .expect_number("at the end of the game", "Score", score)
}

fn restart(player: &mut Player) -> Outcome {
    player.start(0);
    let flight = set_off(player, 3)?;
    lose_ball(player, flight)?;
    player.wait(2 * PAUSE);
    player.press('s');
    player.press('r');
    let screen = player.look_after(10)?;
    for (word, number) in [("Score", 0), ("Level", 1), ("Balls left", 2)] {
        screen.expect_number("after R", word, number)?;
    }
    expect_place("after R", "ball", ball(&screen)?, CENTRE)?;
    expect_place("after R", "paddle", paddle(&screen)?, [10.0, 300.0])?;
    player.press(Key::Escape);
    expect!(
        !player.look()?.is_open,
        "after Esc, the window was still open"
    );
    Ok(())
}

fn small_window(player: &mut Player) -> Outcome {
    player.start(0);
    for (width, height) in [
        (600.0, 600.0),
        (399.0, 900.0),
        (400.0, 400.0),
        (900.0, 399.0),
        (0.0, 0.0),
        (900.0, 700.0),
    ] {
        player.resize(width, height);
        let should_show = width >= 400.0 && height >= 400.0;
        expect!(
            player.look_after(1)?.says("Esc") == should_show,
            "in a window of {width} by {height}, the text {} \"Esc\"",
            if should_show {
                "did not have"
            } else {
                "still had"
            }
        );
    }
    Ok(())
}

fn arguments(player: &mut Player) -> Outcome {
    let starts = [
        ("100 200 45 400", [100.0, 200.0], 45.0, 400.0),
        ("-50 -1e30 -330 -7", [30.0, 30.0], 30.0, HIGHEST),
        ("9999 601 3800 1e30", [570.0, 570.0], 200.0, LOWEST),
        ("150.5 250 0", [150.5, 250.0], 15.0, 300.0),
        ("150 250 -90", [150.0, 250.0], 285.0, 300.0),
        ("150 250 181", [150.0, 250.0], 181.0, 300.0),
        ("150 250 89", [150.0, 250.0], 89.0, 300.0),
    ];
    for (words, place, trajectory, paddle_y) in starts {
        player.start_with(0, &Vec::from_iter(words.split(' ')));
        for when in [
            format!("with the arguments {words}"),
            format!("with the arguments {words}, after R"),
        ] {
            let screen = player.look()?;
            expect_place(&when, "ball", ball(&screen)?, place)?;
            expect_place(&when, "paddle", paddle(&screen)?, [10.0, paddle_y])?;
            player.press('s');
            let found = heading(next_step(player)?);
            expect!(
                is_about(found, trajectory),
                "{when}, the ball set off at {found}°, not {trajectory}°"
            );
            player.press('r');
        }
    }
    start_at(player, [40.0, 400.0, 170.0, 100.0]);
    player.press('s');
    expect_place(
        "with the arguments 40 400 170 100, after a lost ball",
        "ball",
        ball(&player.look_after(2 * PAUSE)?)?,
        [40.0, 400.0],
    )
}

fn refusals(player: &mut Player) -> Outcome {
    for words in [
        "abc",
        "1 NaN",
        "1 2 inf",
        "1 2 3 -inf",
        "1 2 3 4 5",
        "--help",
    ] {
        let said = player.refusal(&Vec::from_iter(words.split(' ')))?;
        expect!(
            said.is_some(),
            "with the arguments {words}, the game started"
        );
        expect!(
            said.is_some_and(|it| it.to_lowercase().contains("usage")),
            "with the arguments {words}, it printed no \"Usage\""
        );
    }
    Ok(())
}

fn corners(player: &mut Player) -> Outcome {
    for (y, trajectory, level) in [(500.0, 45.0, 1), (100.0, 315.0, 3)] {
        start_at(player, [500.0, y, trajectory, 300.0]);
        let mut flight = set_off(player, level)?;
        let turn = flight.next_bounce(player)?;
        let found = heading(turn.went);
        expect!(
            is_about(found, (trajectory + 180.0) % 360.0),
            "a ball went into a corner at {trajectory}°, and came out at {found}°"
        );
        flight.screen.expect_number(
            &format!("after a corner at level {level}"),
            "Score",
            CORNER_POINTS + level - 1,
        )?;
    }
    Ok(())
}

fn never_past(player: &mut Player) -> Outcome {
    start_at(player, [100.0, 100.0, 30.0, 400.0]);
    set_level(player, 9);
    expect_place(
        "at level 9, with the ball waiting at x = 100",
        "paddle",
        paddle(&player.look()?)?,
        [80.0, 400.0],
    )?;
    player.press('s');
    let screen = player.look_after(4)?;
    let (ball, found) = (ball(&screen)?, paddle(&screen)?);
    expect!(
        found[ACROSS] + 20.0 <= ball[ACROSS] + TOLERANCE,
        "the paddle went to {} while the ball was at {}",
        point(found),
        point(ball)
    );
    expect_place(
        "at level 9, once the ball had flown on",
        "paddle",
        paddle(&player.look_after(20)?)?,
        [front(9) - 10.0, 400.0],
    )
}

fn passing(player: &mut Player) -> Outcome {
    // At level 9 the paddle is from x = 200 to 220. Two balls meet its ends, and one the top wall.
    for (y, trajectory, edge) in [
        (200.0, 120.0, 300.0 - REACH),
        (400.0, 240.0, 300.0 + REACH),
        (60.0, 240.0, 30.0),
    ] {
        start_at(player, [240.0, y, trajectory, 300.0]);
        let mut flight = set_off(player, 9)?;
        let name = if edge == 30.0 {
            "the top wall"
        } else {
            "the paddle's end"
        };
        flight.court.edges[ACROSS][0].0 = 0.0;
        let walls = flight.court.edges[DOWN];
        flight.court.edges[DOWN][usize::from(flight.step[DOWN] > 0.0)] = (edge, name);
        let turn = flight.next_turn(player)?;
        let when = format!(
            "with the arguments 240 {y} {trajectory} 300 at level 9, after the ball met {name}"
        );
        expect!(
            !turn.is_reversed(ACROSS) && turn.is_reversed(DOWN),
            "{when}, it went on at {}°",
            heading(turn.went)
        );
        turn.expect_bounce(&flight.court, DOWN)?;
        flight
            .screen
            .expect_number(&format!("{when} in passing"), "Score", 0)?;
        if edge != 30.0 {
            flight.court.edges[DOWN] = walls;
            flight
                .next_turn(player)?
                .expect_bounce(&flight.court, DOWN)?;
            flight.screen.expect_number(
                &format!("{when} and then a wall"),
                "Score",
                TOP_POINTS + 8,
            )?;
        }
    }
    Ok(())
}

fn no_dragging_through(player: &mut Player) -> Outcome {
    for (y, trajectory, wall) in [(150.0, 181.0, HIGHEST), (450.0, 179.0, LOWEST)] {
        start_at(player, [240.0, y, trajectory, 300.0]);
        let flight = set_off(player, 9)?;
        player.move_mouse([210.0, wall]);
        let screen = player.look_after(1)?;
        let (ball, found) = (ball(&screen)?, paddle(&screen)?);
        let wanted = ball[DOWN] + REACH.copysign(300.0 - y);
        expect!(
            (found[DOWN] - wanted).abs() <= 1.0,
            "dragged towards a ball at {}, the paddle went to y = {}, and should have stopped at {wanted:.0}",
            point(flight.at),
            rounded(found[DOWN])
        );
        player.wait(2);
        player.move_mouse([211.0, wall]);
        expect_place(
            "dragged on once the ball was behind it",
            "paddle",
            paddle(&player.look_after(1)?)?,
            [210.0, wall],
        )?;
    }
    Ok(())
}

fn stall(player: &mut Player) -> Outcome {
    // So steep that the ball only goes up and down.
    start_at(player, [100.0, 300.0, 88.0, 300.0]);
    player.wait(STALL / 2);
    player.press('s');
    let early = player.look_after(STALL - 5)?;
    early.expect_number(
        "after 8 bounces, in just under 15 seconds of play",
        "Score",
        8 * TOP_POINTS,
    )?;
    let warned = player.look_after(8)?;
    expect!(
        warned.says_more_than(&early),
        "no warning came just as the paddle had been still for 15 seconds"
    );
    player.hold_mouse([10.0, 300.0]);
    player.wait(1);
    player.move_mouse([12.0, 300.0]);
    player.look_after(120)?.expect_number(
        "while the paddle was held but still",
        "Score",
        8 * TOP_POINTS,
    )?;
    player.move_mouse([12.0, 310.0]);
    let moved = player.look_after(108)?;
    expect!(
        warned.says_more_than(&moved),
        "after the paddle moved, the window still said {:?}",
        moved.text()
    );
    moved.expect_number("one bounce after the paddle moved", "Score", 9 * TOP_POINTS)
}
