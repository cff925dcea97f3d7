//! Challenge 2: keyboard against computer.

use super::flight::*;
use crate::checks::brief::*;
use crate::checks::play::console::numbers;
use std::ops::RangeInclusive;

const CENTRE: Point = [300.0, 300.0];
const PLAYER: [f32; 2] = [20.0, 100.0];
/// The highest and the lowest that a player's centre can be.
const HIGHEST: f32 = 60.0;
const LOWEST: f32 = 540.0;
/// In pixels a tick.
const PERSON_SPEED: f32 = 8.0;
const COMPUTER_SPEED: f32 = 5.5;
const START_SPEED: f32 = 5.0;
const TOP_SPEED: f32 = 15.0;
const ANGLES: RangeInclusive<f32> = 35.0..=45.0;
/// The ball may first move in this tick of its wait, or up to two later.
const WAIT: u32 = 45;
const COURT: Court = Court {
    edges: [
        [(30.0, "the left player"), (570.0, "the right player")],
        [(10.0, "the top"), (590.0, "the bottom")],
    ],
    side: 0,
    // Keys take time, so `walk` does this.
    steer: |_, _| {},
};

pub fn brief() -> Brief {
    Brief::new("Challenge 2", 3)
        .rule(
            1,
            "the ball sets off from the centre along a random diagonal, at 5 pixels a tick",
            serves,
        )
        .rule(
            1,
            "W and S, or the arrows, move the left player as far as its margin",
            keys,
        )
        .rule(
            1,
            "a quick tap counts, and losing the keyboard releases every key",
            taps,
        )
        .rule(
            1,
            "the computer follows a ball that is coming, and otherwise goes to the middle",
            computer,
        )
        .rule(
            1,
            "the top, the bottom and the players turn the ball",
            bounces,
        )
        .rule(1, "each hit adds 1 to the speed, up to 15", speeds)
        .rule(
            1,
            "eight points decide a hit, and a point comes before a hit",
            eight_points,
        )
        .rule(
            1,
            "a ball that leaves gives the other side a point, and both scores show",
            points,
        )
        .rule(
            1,
            "the ball waits 45 ticks in the centre before each serve",
            waits,
        )
}

/// Waits until a ball in the centre has set off.
fn set_off(player: &mut Player) -> Outcome<Flight> {
    player.wait(WAIT + 2);
    Flight::find(player, COURT)
}

fn serve(player: &mut Player, seed: u32) -> Outcome<Flight> {
    player.start(seed);
    set_off(player)
}

/// Takes the left player towards this height, for as long as the ball flies straight.
fn walk(player: &mut Player, flight: &mut Flight, y: f32) -> Outcome {
    let gap = y - paddle_on(&flight.screen, 0, PLAYER)?[DOWN];
    let ticks = flight
        .clear_ticks()
        .min((gap.abs() / PERSON_SPEED).round() as u32);
    if ticks > 0 {
        let key = if gap < 0.0 { 'w' } else { 's' };
        player.hold(key);
        flight.fly(player, ticks)?;
        player.release(key);
    }
    Ok(())
}

/// Plays well, up to the next turn.
fn play(player: &mut Player, flight: &mut Flight) -> Outcome<Turn> {
    let y = if flight.is_coming() {
        flight.arrival()
    } else {
        CENTRE[DOWN]
    };
    walk(player, flight, y)?;
    let turn = flight.next_turn(player)?;
    expect!(
        (-100.0..700.0).contains(&flight.at[ACROSS]) && (-100.0..700.0).contains(&flight.at[DOWN]),
        "the ball left the court, and flew on to {}",
        point(flight.at)
    );
    Ok(turn)
}

fn serves(player: &mut Player) -> Outcome {
    let mut headings = Vec::new();
    for seed in 0..40 {
        player.start(seed);
        expect_place("at the start", "ball", ball(&player.look()?)?, CENTRE)?;
        let step = set_off(player)?.step;
        let angle = heading(step.map(f32::abs));
        expect!(
            ANGLES.contains(&angle),
            "a serve went {angle}° from the horizontal"
        );
        expect!(
            is_about(speed(step), START_SPEED),
            "a serve went {} pixels a tick",
            rounded(speed(step))
        );
        headings.push(heading(step));
    }
    for (quarter, name) in [
        "down and right",
        "down and left",
        "up and left",
        "up and right",
    ]
    .iter()
    .enumerate()
    {
        expect!(
            headings.iter().any(|it| (it / 90.0) as usize == quarter),
            "none of 40 serves went {name}"
        );
    }
    let angles = Vec::from_iter(headings.iter().map(|it| (it % 90.0 - 45.0).abs()));
    expect!(
        angles.iter().any(|it| (it - angles[0]).abs() > 3.0),
        "every serve had much the same angle"
    );
    Ok(())
}

fn expect_person(player: &mut Player, ticks: u32, when: &str, y: f32) -> Outcome {
    let found = paddle_on(&player.look_after(ticks)?, 0, PLAYER)?;
    expect_place(when, "left player", found, [10.0, y])
}

fn keys(player: &mut Player) -> Outcome {
    let keys = [
        ("W", 'w'.into(), HIGHEST),
        ("S", 's'.into(), LOWEST),
        ("Up", Key::Up, HIGHEST),
        ("Down", Key::Down, LOWEST),
    ];
    for (name, key, limit) in keys {
        let y = CENTRE[DOWN] + 5.0 * PERSON_SPEED.copysign(limit - CENTRE[DOWN]);
        player.start(0);
        expect_person(player, 2, "at the start", CENTRE[DOWN])?;
        player.hold(key);
        expect_person(player, 5, &format!("after 5 ticks with {name} down"), y)?;
        player.release(key);
        expect_person(player, 5, &format!("after {name} was released"), y)?;
        player.hold(key);
        expect_person(
            player,
            40,
            &format!("after a long time with {name} down"),
            limit,
        )?;
    }
    player.start(0);
    player.hold('w');
    player.hold(Key::Up);
    expect_person(
        player,
        1,
        "after a tick with W and Up down",
        CENTRE[DOWN] - PERSON_SPEED,
    )?;
    player.hold('s');
    expect_person(
        player,
        5,
        "with keys down for both ways",
        CENTRE[DOWN] - PERSON_SPEED,
    )
}

fn taps(player: &mut Player) -> Outcome {
    player.start(0);
    player.tap('s');
    expect_person(
        player,
        5,
        "after a tap on S between two ticks",
        CENTRE[DOWN] + PERSON_SPEED,
    )?;
    player.hold('w');
    player.wait(1);
    player.lose_focus();
    expect_person(
        player,
        5,
        "after another window took the keyboard while W was down",
        CENTRE[DOWN],
    )
}

fn computer(player: &mut Player) -> Outcome {
    for seed in 0..8 {
        let mut flight = serve(player, seed)?;
        for _ in 0..4 {
            // A few ticks at each end of the ball's straight flight.
            for ticks in [0, flight.clear_ticks().saturating_sub(4)] {
                flight.fly(player, ticks)?;
                (0..flight.clear_ticks().min(2))
                    .try_for_each(|_| computer_step(player, &mut flight))?;
            }
            if play(player, &mut flight)?.is_the_end() {
                break;
            }
        }
    }
    Ok(())
}

fn computer_step(player: &mut Player, flight: &mut Flight) -> Outcome {
    let (from, ball_before) = (paddle_on(&flight.screen, 1, PLAYER)?[DOWN], flight.at);
    flight.fly(player, 1)?;
    let found = paddle_on(&flight.screen, 1, PLAYER)?;
    // It may look at the ball before that moves, or after.
    let [wanted, also_right] = [ball_before, flight.at].map(|ball| {
        let goal = if flight.is_coming() { CENTRE } else { ball }[DOWN];
        [
            590.0,
            (from + (goal - from).clamp(-COMPUTER_SPEED, COMPUTER_SPEED)).clamp(HIGHEST, LOWEST),
        ]
    });
    let when = format!(
        "one tick after it was at y = {}, with the ball going {} at {}",
        rounded(from),
        if flight.is_coming() { "left" } else { "right" },
        point(ball_before)
    );
    match is_at(found, also_right) {
        true => Ok(()),
        false => expect_place(&when, "right player", found, wanted),
    }
}

fn bounces(player: &mut Player) -> Outcome {
    for seed in 0..6 {
        let mut flight = serve(player, seed)?;
        // So soon, neither side can miss.
        for _ in 0..4 {
            let y = if flight.is_coming() {
                flight.arrival()
            } else {
                CENTRE[DOWN]
            };
            walk(player, &mut flight, y)?;
            flight.next_bounce(player)?.expect_mirrored()?;
        }
    }
    Ok(())
}

fn speeds(player: &mut Player) -> Outcome {
    // The computer misses most fast balls, so it takes some rallies to see the top speed.
    for seed in 0..300 {
        let (mut flight, mut hits) = (serve(player, seed)?, 0.0);
        for _ in 0..100 {
            let turn = play(player, &mut flight)?;
            if turn.is_the_end() {
                break;
            }
            hits += f32::from(turn.is_reversed(ACROSS));
            let (found, wanted) = (speed(turn.went), TOP_SPEED.min(START_SPEED + hits));
            expect!(
                is_about(found, wanted),
                "after {hits} hits, the ball went {} pixels a tick, not {wanted}",
                rounded(found)
            );
            if START_SPEED + hits > TOP_SPEED {
                return Ok(());
            }
        }
    }
    Err(Failure::CannotJudge(
        "no rally was long enough to reach the top speed".into(),
    ))
}

/// A way to decide between a hit and a point.
#[derive(Clone, Copy)]
struct HitTest {
    /// Every so many eighths of a turn, a point is tested.
    every: usize,
    /// How far out the four diagonal points are.
    diagonal: f32,
    is_hit_first: bool,
}

const RIGHT_TEST: HitTest = HitTest {
    every: 1,
    diagonal: 10.0,
    is_hit_first: false,
};
/// Four points, the corners of a square, and a hit that comes before a point.
const WRONG_TESTS: [HitTest; 3] = [
    HitTest {
        every: 2,
        ..RIGHT_TEST
    },
    HitTest {
        diagonal: 14.1,
        ..RIGHT_TEST
    },
    HitTest {
        is_hit_first: true,
        ..RIGHT_TEST
    },
];

impl HitTest {
    /// Whether a player at this height returns the ball. `None` if rounding could decide it.
    fn returns(self, flight: &Flight, y: f32) -> Option<bool> {
        let [smaller, larger] = [-0.1, 0.1].map(|margin| {
            let last_x = if self.is_hit_first {
                flight.step[ACROSS]
            } else {
                0.0
            } - margin;
            let path = (flight.clear_ticks()..)
                .map(|tick| [ACROSS, DOWN].map(|it| flight.at[it] + flight.step[it] * tick as f32));
            path.take_while(|ball| ball[ACROSS] >= last_x)
                .any(|ball| self.overlaps(minus(ball, [10.0, y]), margin))
        });
        (smaller == larger).then_some(smaller)
    }

    fn overlaps(self, [x, y]: Point, margin: f32) -> bool {
        (0..8).step_by(self.every).any(|eighth| {
            let (sin, cos) = (45.0 * eighth as f32).to_radians().sin_cos();
            let length = if eighth % 2 == 0 {
                DIAMETER / 2.0
            } else {
                self.diagonal
            };
            (x + length * cos).abs() <= PLAYER[0] / 2.0 + margin
                && (y + length * sin).abs() <= PLAYER[1] / 2.0 + margin
        })
    }
}

fn eight_points(player: &mut Player) -> Outcome {
    let mut seeds = 0..400;
    for wrong in [WRONG_TESTS; 2].concat() {
        let (mut flight, y) = loop {
            let seed = seeds.next().ok_or(Failure::CannotJudge(
                "no rally brought the ball past the left player's corner".into(),
            ))?;
            if let Some(found) = wait_at_corner(player, seed, wrong)? {
                break found;
            }
        };
        let (should_return, height) = (
            RIGHT_TEST.returns(&flight, y) == Some(true),
            flight.arrival(),
        );
        expect!(
            flight.comes_back(player)? == should_return,
            "with the left player at y = {y}, a ball came to (30, {height:.1}), heading {:.0}°. {}",
            heading(flight.step),
            match should_return {
                true =>
                    "One of its eight points then went inside the player, but the ball did not come back",
                false =>
                    "None of its eight points went inside the player before its centre left the court, but the ball came back",
            }
        );
    }
    Ok(())
}

/// Plays a rally until the left player can stand where the wrong test decides wrongly.
fn wait_at_corner(
    player: &mut Player,
    seed: u32,
    wrong: HitTest,
) -> Outcome<Option<(Flight, f32)>> {
    let mut flight = serve(player, seed)?;
    for _ in 0..30 {
        let ticks_to_leave = flight.at[ACROSS] / -flight.step[ACROSS];
        if flight.is_on_last_leg() && flight.ticks_to_edge(DOWN) > ticks_to_leave + 1.0 {
            let (now, most) = (
                paddle_on(&flight.screen, 0, PLAYER)?[DOWN],
                flight.clear_ticks() as i32,
            );
            let heights = (-most..=most).map(|ticks| now + PERSON_SPEED * ticks as f32);
            let mut near = heights
                .filter(|y| (HIGHEST..=LOWEST).contains(y) && (y - flight.arrival()).abs() < 100.0);
            let differ = |y: &f32| {
                RIGHT_TEST
                    .returns(&flight, *y)
                    .zip(wrong.returns(&flight, *y))
                    .is_some_and(|(a, b)| a != b)
            };
            if let Some(y) = near.find(differ) {
                walk(player, &mut flight, y)?;
                return Ok(Some((flight, y)));
            }
        }
        if play(player, &mut flight)?.is_the_end() {
            break;
        }
    }
    Ok(None)
}

/// Plays a rally to its end, well or badly. Returns the turn in which the ball left.
fn play_for_point(player: &mut Player, mut flight: Flight, plays_well: bool) -> Outcome<Turn> {
    for _ in 0..300 {
        if !plays_well {
            let y = if flight.arrival() < CENTRE[DOWN] {
                LOWEST
            } else {
                HIGHEST
            };
            walk(player, &mut flight, y)?;
            flight.fly(player, flight.clear_ticks())?;
        }
        let turn = play(player, &mut flight)?;
        if turn.is_the_end() {
            return Ok(turn);
        }
    }
    Err(Failure::Wrong(
        "nobody scored, however long the rally went on".into(),
    ))
}

fn points(player: &mut Player) -> Outcome {
    let mut scores = [0, 0];
    player.start(1);
    for plays_well in [false, true, false, false, true] {
        let flight = set_off(player)?;
        expect_scores(&flight.screen, scores)?;
        let turn = play_for_point(player, flight, plays_well)?;
        let last = turn
            .path
            .iter()
            .rfind(|it| (it[ACROSS] - CENTRE[ACROSS]).abs() > 100.0)
            .unwrap_or(&turn.path[0]);
        let to_go = CENTRE[ACROSS] - (last[ACROSS] - CENTRE[ACROSS]).abs();
        expect!(
            to_go.abs() <= turn.came[ACROSS].abs() + TOLERANCE,
            "a rally ended with the ball's centre at {}, not as it left the court",
            point(*last)
        );
        scores[usize::from(turn.came[ACROSS] < 0.0)] += 1;
        expect_scores(&player.look()?, scores)?;
    }
    Ok(())
}

fn expect_scores(screen: &Screen, scores: [u32; 2]) -> Outcome {
    for (side, way, score) in [("left", -1.0, scores[0]), ("right", 1.0, scores[1])] {
        let texts = screen
            .texts()
            .filter(|it| (it.centre[ACROSS] - CENTRE[ACROSS]) * way > 1.0);
        let shown = Vec::from_iter(texts.flat_map(|it| numbers(&it.text)));
        expect!(
            shown.contains(&score),
            "when the score was {} to {}, the numbers on the {side} half were {shown:?}",
            scores[0],
            scores[1]
        );
    }
    Ok(())
}

fn waits(player: &mut Player) -> Outcome {
    player.start(2);
    expect_wait(player, "after the start", 0)?;
    for plays_well in [false, true] {
        let flight = Flight::find(player, COURT)?;
        let path = play_for_point(player, flight, plays_well)?.path;
        let seen_waiting = path.iter().filter(|it| is_at(**it, CENTRE)).count() as u32;
        expect_wait(player, "after a point", seen_waiting.saturating_sub(1))?;
    }
    Ok(())
}

fn expect_wait(player: &mut Player, when: &str, waited: u32) -> Outcome {
    let found = ball(&player.look_after(WAIT - 1 - waited)?)?;
    expect_place(&format!("{} ticks {when}", WAIT - 1), "ball", found, CENTRE)?;
    expect!(
        !is_at(ball(&player.look_after(3)?)?, CENTRE),
        "{} ticks {when}, the ball was still waiting",
        WAIT + 2
    );
    let found = speed(next_step(player)?);
    expect!(
        is_about(found, START_SPEED),
        "{when}, the ball set off at {} pixels a tick",
        rounded(found)
    );
    Ok(())
}
