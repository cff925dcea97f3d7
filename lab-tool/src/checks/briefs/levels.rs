//! Challenge 3: faster and faster.

use super::flight::*;
use crate::checks::brief::*;

const PADDLE: [f32; 2] = [10.0, 100.0];
const HITS_PER_LEVEL: u32 = 5;
const TOP_SPEED: f32 = 25.0;
/// How long the second ball of the practice keeps each speed.
const PRACTICE_TICKS: u32 = 100;
/// Where the ball's centre is when its right edge meets the paddle.
const LINE: f32 = 580.0;
const COURT: Court = Court {
    edges: [
        [(10.0, "the left wall"), (LINE, "the paddle")],
        [(10.0, "the top"), (590.0, "the bottom")],
    ],
    side: 1,
    steer: |player, y| player.click([77.0, y]),
};

pub fn brief() -> Brief {
    Brief::new("Challenge 3", 4)
        .rule(
            1,
            "the ball starts at the left wall, at a random height and speed",
            serves,
        )
        .rule(
            1,
            "the paddle jumps to the height of each click, and stays on the court",
            clicks,
        )
        .rule(1, "the walls and the paddle turn the ball", bounces)
        .rule(
            1,
            "the paddle returns the ball if any part of the ball is level with it",
            reach,
        )
        .rule(
            1,
            "in the tick of a hit the ball goes one step: to the paddle, and back",
            hit_tick,
        )
        .rule(1, "the window shows the hits and the level", counts)
        .rule(
            1,
            "every fifth hit multiplies each speed by its own random number",
            levels,
        )
        .rule(
            1,
            "neither speed goes over 25, and the paddle returns the fastest ball",
            top_speed,
        )
        .rule(
            1,
            "a miss ends the game, and the window and the console give the result",
            game_over,
        )
        .rule(
            1,
            "Space starts a new game, but only when this one is over",
            space,
        )
        .rule(
            1,
            "--practice has two balls between four walls, and one speeds up",
            practice,
        )
        .rule(
            1,
            "the practice shows each ball's position and speeds, until a click",
            practice_text,
        )
        .rule(1, "--help tells of --practice, and opens no window", help)
}

fn serve(player: &mut Player, seed: u32) -> Outcome<Flight> {
    player.start(seed);
    Flight::find(player, COURT)
}

fn serves(player: &mut Player) -> Outcome {
    let mut seen = Vec::new();
    for seed in 0..40 {
        player.start(seed);
        let [x, y] = ball(&player.look()?)?;
        expect!(
            is_about(x, 10.0) && (10.0..=590.0).contains(&y),
            "a ball started at {}",
            point([x, y])
        );
        let [across, down] = Flight::find(player, COURT)?.step.map(rounded);
        expect!(
            (4.0..=5.0).contains(&across) && (1.5..=3.0).contains(&down.abs()),
            "a ball started with the speeds {across} across and {down} down"
        );
        seen.push([y, across, down.abs(), down]);
    }
    let middles = [
        ("height", 300.0),
        ("speed across", 4.5),
        ("speed down", 2.25),
        ("speed down", 0.0),
    ];
    for (index, (part, middle)) in middles.into_iter().enumerate() {
        let below = seen.iter().filter(|it| it[index] < middle).count();
        expect!(
            (1..seen.len()).contains(&below),
            "in 40 serves, the {part} was always on one side of {middle}"
        );
    }
    Ok(())
}

fn clicks(player: &mut Player) -> Outcome {
    player.start(0);
    player.move_mouse([77.0, 100.0]);
    let screen = player.look_after(1)?;
    expect_place(
        "before any click",
        "paddle",
        screen.rectangle("paddle", PADDLE)?,
        [595.0, 300.0],
    )?;
    expect!(screen.shows_pointer, "the mouse pointer was hidden");
    for y in [123.0, 456.0, 51.0, 49.0, 3.0, 549.0, 551.0, 598.0] {
        player.click([77.0, y]);
        let found = player.look_after(1)?.rectangle("paddle", PADDLE)?;
        expect_place(
            &format!("after a click at y = {y}"),
            "paddle",
            found,
            [595.0, y.clamp(50.0, 550.0)],
        )?;
    }
    Ok(())
}

fn bounces(player: &mut Player) -> Outcome {
    for seed in 0..4 {
        let mut flight = serve(player, seed)?;
        // Too few to reach the next level.
        (0..8).try_for_each(|_| flight.next_bounce(player)?.expect_mirrored())?;
    }
    Ok(())
}

fn reach(player: &mut Player) -> Outcome {
    expect_reach(player, serve, (PADDLE[1] + DIAMETER) / 2.0, 50.0..=550.0)
}

fn hit_tick(player: &mut Player) -> Outcome {
    for seed in 0..2 {
        let mut flight = serve(player, seed)?;
        for _ in 0..2 * HITS_PER_LEVEL {
            let turn = flight.next_return(player)?;
            let meets = |pair: &&[Point]| pair[0][ACROSS] + turn.came[ACROSS] >= LINE;
            let [before, after] = turn
                .path
                .windows(2)
                .find(meets)
                .map_or([turn.path[0]; 2], |it| [it[0], it[1]]);
            let mut wanted = [
                2.0 * LINE - before[ACROSS] - turn.came[ACROSS],
                before[DOWN] + turn.came[DOWN],
            ];
            if turn.is_reversed(DOWN) {
                wanted[DOWN] = after[DOWN];
            }
            // A new level's speeds may begin within the tick.
            if is_about(speed(turn.came), speed(turn.went)) {
                let when = format!(
                    "one tick after it was at {} with the speeds {}",
                    point(before),
                    point(turn.came)
                );
                expect_place(&when, "ball", after, wanted)?;
            }
        }
    }
    Ok(())
}

fn expect_counts(when: &str, screen: &Screen, hits: u32) -> Outcome {
    screen.expect_number(when, "Hits", hits)?;
    screen.expect_number(when, "Level", 1 + hits / HITS_PER_LEVEL)
}

fn counts(player: &mut Player) -> Outcome {
    let mut flight = serve(player, 0)?;
    expect_counts("at the start", &flight.screen, 0)?;
    for hits in 1..=2 * HITS_PER_LEVEL + 1 {
        flight.next_return(player)?;
        expect_counts(&format!("after hit number {hits}"), &flight.screen, hits)?;
    }
    Ok(())
}

/// By how much each speed has been multiplied.
fn factors(before: Point, after: Point) -> [f32; 2] {
    [ACROSS, DOWN].map(|axis| (after[axis] / before[axis]).abs())
}

fn levels(player: &mut Player) -> Outcome {
    let mut seen = Vec::new();
    for seed in 0..5 {
        let mut flight = serve(player, seed)?;
        for hits in 1..=2 * HITS_PER_LEVEL {
            let before = flight.step;
            let factors = factors(before, flight.next_return(player)?.went);
            let is_new_level = hits % HITS_PER_LEVEL == 0;
            let allowed = 0.999..=if is_new_level { 2.001 } else { 1.001 };
            expect!(
                factors.iter().all(|it| allowed.contains(it)),
                "hit number {hits} multiplied the two speeds by {}",
                point(factors)
            );
            seen.extend(is_new_level.then_some(factors));
        }
    }
    for (axis, name) in [(ACROSS, "across"), (DOWN, "down")] {
        let differs = |it: &[f32; 2]| (it[axis] - seen[0][axis]).abs() > 0.1;
        expect!(
            seen.iter().any(differs),
            "every new level multiplied the speed {name} by about {:.1}",
            seen[0][axis]
        );
    }
    expect!(
        seen.iter().any(|[a, b]| (a - b).abs() > 0.01),
        "one random number multiplied both speeds"
    );
    Ok(())
}

fn top_speed(player: &mut Player) -> Outcome {
    for seed in 0..2 {
        let (mut flight, mut fast_hits) = (serve(player, seed)?, 0);
        for hits in 1.. {
            let speeds = flight.next_return(player)?.went.map(f32::abs);
            expect!(
                speeds.iter().all(|it| *it < TOP_SPEED + TOLERANCE),
                "after {hits} hits, the speeds were {}",
                point(speeds)
            );
            fast_hits += u32::from(is_at(speeds, [TOP_SPEED; 2]));
            if fast_hits > 2 * HITS_PER_LEVEL {
                break;
            }
            expect!(
                hits < 30 * HITS_PER_LEVEL,
                "after {hits} hits, the speeds were only {}",
                point(speeds)
            );
        }
    }
    Ok(())
}

/// Returns the ball so many times, and misses it.
fn lose(player: &mut Player, seed: u32, hits: u32) -> Outcome<(Flight, u32)> {
    let mut flight = serve(player, seed)?;
    (0..hits).try_for_each(|_| flight.next_return(player).map(drop))?;
    flight.prepare_to_miss(player)?;
    let hits = flight.screen.number_after("Hits")?;
    player.printed()?;
    player.wait(3);
    Ok((flight, hits))
}

fn game_over(player: &mut Player) -> Outcome {
    for (seed, hits) in [(0, 2), (1, HITS_PER_LEVEL + 1)] {
        let (flight, hits) = lose(player, seed, hits)?;
        expect!(
            speed(next_step(player)?) == 0.0,
            "the ball's right edge had got past the paddle, and the ball flew on"
        );
        // Too late, the paddle comes to where the ball is.
        player.click([77.0, flight.arrival()]);
        let (when, screen) = (
            format!("after {hits} hits and a miss"),
            player.look_after(30)?,
        );
        expect_counts(&when, &screen, hits)?;
        expect!(
            screen.says_more_than(&flight.screen),
            "{when}, the window did not say that the game is over"
        );
        let printed = player.printed()?;
        let found = ["Hits", "Level"].map(|word| number_after(&printed, word));
        expect!(
            found == [Some(hits), Some(1 + hits / HITS_PER_LEVEL)],
            "{when}, the console showed {:?}",
            String::from_iter(printed.trim().chars().take(100))
        );
    }
    Ok(())
}

fn space(player: &mut Player) -> Outcome {
    let mut flight = serve(player, 0)?;
    flight.next_return(player)?;
    player.press(Key::Space);
    let found = ball(&player.look()?)?;
    expect!(
        speed(minus(found, flight.at)) < TOP_SPEED,
        "in the middle of a game, Space sent the ball to {}",
        point(found)
    );

    lose(player, 0, HITS_PER_LEVEL)?;
    player.wait(30);
    player.press(Key::Space);
    let flight = Flight::find(player, COURT)?;
    expect!(
        flight.at[ACROSS] < 50.0 && (4.0..=5.0).contains(&rounded(flight.step[ACROSS])),
        "after Space, the ball was at {} with the speeds {}",
        point(flight.at),
        point(flight.step)
    );
    expect_counts("after Space", &flight.screen, 0)
}

fn two_balls(screen: &Screen) -> Outcome<[Point; 2]> {
    expect!(screen.is_open, "the window was not open");
    match Screen::likeliest(screen.circles(DIAMETER))[..] {
        [first, second] => Ok([first.centre, second.centre]),
        [] | [_] => Err(Failure::Wrong(
            "the window did not show two moving balls, each 20 across".into(),
        )),
        _ => Err(Failure::CannotJudge(
            "more than two circles could be the balls. Give the others another size".into(),
        )),
    }
}

fn practice(player: &mut Player) -> Outcome {
    player.start_with(1, &["--practice"]);
    let screen = player.look_after(1)?;
    expect!(
        screen.rectangles(PADDLE).is_empty(),
        "the practice showed a paddle"
    );
    let mut paths = two_balls(&screen)?.map(|place| vec![place]);
    for _ in 1..4 * PRACTICE_TICKS {
        let places = two_balls(&player.look_after(1)?)?;
        (0..2).for_each(|ball| paths[ball].push(places[ball]));
    }
    let [first, second] = [speeds_up(&paths[0])?, speeds_up(&paths[1])?];
    expect!(
        [first.min(second), first.max(second)] == [0, 3],
        "in {} ticks, one ball sped up {first} times and the other {second} times, not 0 and 3",
        4 * PRACTICE_TICKS - 1
    );
    Ok(())
}

/// How often a ball of the practice speeds up. Fails if it does so at a wrong time, or turns
/// anywhere but at a wall.
fn speeds_up(path: &[Point]) -> Outcome<usize> {
    for (places, axis) in path.windows(3).flat_map(|it| [(it, ACROSS), (it, DOWN)]) {
        let [before, here, after] = [0, 1, 2].map(|tick| places[tick][axis]);
        let (from_wall, has_turned) = (
            290.0 - (here - 300.0).abs(),
            (here - before) * (after - here) < 0.0,
        );
        expect!(
            from_wall > -TOP_SPEED,
            "a ball went through a wall, to {}",
            point(places[1])
        );
        expect!(
            !has_turned || from_wall < TOP_SPEED,
            "a ball turned at {}, where there is no wall",
            point(places[1])
        );
    }
    // A bounce shortens a step, so the longest of a few is the speed.
    let speeds = |places: &[Point]| {
        let steps = Vec::from_iter(places.windows(2).map(|it| minus(it[1], it[0])));
        [ACROSS, DOWN].map(|axis| steps.iter().map(|it| it[axis].abs()).fold(0.0, f32::max))
    };
    let mut all = Vec::new();
    for stretch in path.chunks(PRACTICE_TICKS as usize) {
        let (early, late) = (
            speeds(&stretch[1..6]),
            speeds(&stretch[stretch.len() - 6..stretch.len() - 1]),
        );
        expect!(
            is_at(early, late),
            "a ball's speeds went from {} to {}, but not at a hundredth tick",
            point(early),
            point(late)
        );
        all.push(early);
    }
    Ok(all
        .windows(2)
        .filter(|it| speed(it[1]) > speed(it[0]) + 0.001)
        .count())
}

fn practice_text(player: &mut Player) -> Outcome {
    player.start_with(2, &["--practice"]);
    let (before, screen) = (two_balls(&player.look_after(20)?)?, player.look_after(1)?);
    let text = screen.text();
    let words = text.split(|it: char| !it.is_ascii_digit() && it != '.');
    let shown = Vec::from_iter(words.filter_map(|it| it.trim_matches('.').parse::<f32>().ok()));
    for (before, place) in before.into_iter().zip(two_balls(&screen)?) {
        let step = minus(place, before);
        // In the tick of a bounce, the step is not the speed.
        let wanted = if (15.0..585.0).contains(&place[DOWN]) {
            &[place, step][..]
        } else {
            &[place]
        };
        expect!(
            wanted
                .as_flattened()
                .iter()
                .all(|it| shown.iter().any(|shown| (shown - it.abs()).abs() <= 0.51)),
            "a ball was at {} with the speeds {}, and the window said {text:?}",
            point(place),
            point(step)
        );
    }
    player.click([300.0, 300.0]);
    expect!(
        !player.look_after(1)?.is_open,
        "a click did not end the practice"
    );
    Ok(())
}

fn help(player: &mut Player) -> Outcome {
    let said = player.refusal(&["--help"])?;
    expect!(said.is_some(), "the game started");
    expect!(
        said.is_some_and(|it| it.contains("--practice")),
        "what it printed did not have \"--practice\""
    );
    Ok(())
}
