//! Finds out which calls of `random` make the serve, by changing each and watching the ball.

use super::court::{Court, PLAYER};
use crate::checks::failure::{Failure, Outcome};
use crate::checks::rally::{AWAY, LEVEL, SPEED, Serve};
use crate::checks::rules::*;
use protocol::{Action, Caller, FIRST_FRACTION, Script, Shape};

pub const PARTS: [&str; 3] = ["height", "speed across", "speed down"];
/// How much each part must change to count. The height is worked out from the others.
const LEAST_CHANGES: Serve = [5.0, 0.01, 0.01];
/// A ball is watched after this many ticks, when it is clear of the left wall.
const TICKS: u32 = 10;
/// A coin would fall the same way this often once in a million tries.
const REPEATS: u32 = 20;
const ADVICE: &str = "The check has to choose the serves. So take the height and each of the two \
    speeds from one call of the stage's `random`, as sheet 1 does";

#[derive(Clone)]
pub struct Serves {
    /// Where each part of the first serve comes from, and then each part of a later one.
    sources: Vec<Source>,
    /// The first serve, with each number a quarter and three quarters of the way along its range.
    pub samples: [Serve; 2],
    /// Whether the game plays a tick in the very frame that takes the name.
    pub has_head_start: bool,
}

/// A caller that picks `count` numbers in a serve, and which of them is meant.
#[derive(Clone)]
struct Source {
    caller: Caller,
    index: usize,
    count: usize,
}

impl Serves {
    pub fn find(court: &mut Court) -> Outcome<Serves> {
        start(court, Vec::new());
        let view = court.look()?;
        // A decoration may have moved, while the ball is still where it was served.
        let ball = court.ball_in(&view)?;
        let waits = |it: &Shape| it.size == ball.size && !it.has_moved && it.centre[0] < RADIUS;
        let has_head_start = ball.has_moved && !view.shapes.iter().any(waits);
        let ticks = TICKS + u32::from(has_head_start);
        let first = |(low, high)| low + FIRST_FRACTION as f32 * (high - low);
        let [height, across, down] = SERVE_RANGES.map(first);
        court.frames(TICKS, AWAY);
        court.choose_the_ball([RADIUS + ticks as f32 * across, height + ticks as f32 * down])?;
        expect_repeatable(court)?;
        let mut first_serve = |scripts| watch(court, scripts, TICKS, ticks);
        let sources = find_sources(&view.callers, &mut first_serve)?;
        let mut sample = |fraction| first_serve(scripts(&sources, [fraction; 3]));
        let samples = [sample(0.25)?, sample(0.75)?];
        let mut serves = Serves {
            sources,
            samples,
            has_head_start,
        };
        match serves.find_later_sources(court) {
            Ok(later) => serves.sources.extend(later),
            Err(failure) if failure.is_final() && court.physics.serves_again => {
                return Err(failure);
            }
            // The checks that need a second serve will say what is wrong with it.
            Err(_) => {}
        }
        Ok(serves)
    }

    /// A student may have written the serve out a second time, for after a miss.
    fn find_later_sources(&self, court: &mut Court) -> Outcome<Vec<Source>> {
        let lost = court.physics.ticks_to_leave(SPEED);
        start(court, self.scripts(LEVEL));
        court.frames(lost - TICKS, AWAY);
        court.frames(2 * TICKS, AWAY);
        let callers = court.look()?.callers;
        if callers.iter().any(|(caller, _)| *caller == self.caller()) {
            return Ok(Vec::new());
        }
        let level = self.scripts(LEVEL);
        find_sources(&callers, &mut |scripts| {
            watch(
                court,
                [scripts, level.clone()].concat(),
                lost + TICKS,
                TICKS,
            )
        })
    }

    /// What makes every serve this one.
    pub fn scripts(&self, serve: Serve) -> Vec<Script> {
        let fraction = |part: usize| {
            let (low, high) = SERVE_RANGES[part];
            (f64::from(serve[part]) - f64::from(low)) / f64::from(high - low)
        };
        scripts(&self.sources, [0, 1, 2].map(fraction))
    }

    /// A caller that picks a number whenever a lost ball is served again.
    pub fn caller(&self) -> Caller {
        self.sources.last().unwrap().caller.clone()
    }

    /// How many serves these calls of `random` made.
    pub fn count(&self, callers: &[(Caller, usize)]) -> usize {
        let count = |source: &Source| {
            let found = callers.iter().find(|(caller, _)| *caller == source.caller);
            found.map_or(0, |(_, picked)| picked / source.count)
        };
        self.sources.iter().step_by(PARTS.len()).map(count).sum()
    }
}

fn start(court: &mut Court, scripts: Vec<Script>) {
    court.program.act(Action::Script(scripts));
    court.program.act(Action::Start);
    court.answer_questions(GAMES, PLAYER);
}

/// Plays so many frames, and works out the serve of a ball that has then moved for `ticks`.
fn watch(court: &mut Court, scripts: Vec<Script>, frames: u32, ticks: u32) -> Outcome<Serve> {
    start(court, scripts);
    court.frames(frames, AWAY);
    let ([_, y], [across, down]) = court.ball_and_speed()?;
    Ok([y - ticks as f32 * down, across, down])
}

fn expect_repeatable(court: &mut Court) -> Outcome {
    let mut play = || {
        start(court, Vec::new());
        court.frames(TICKS, AWAY);
        court.ball()
    };
    let first = play()?;
    for _ in 0..REPEATS {
        if play()? != first {
            let what = "The serve uses random numbers that do not come from the stage";
            return Err(Failure::CannotJudge(format!("{what}. {ADVICE}")));
        }
    }
    Ok(())
}

fn find_sources(
    callers: &[(Caller, usize)],
    serve_with: &mut dyn FnMut(Vec<Script>) -> Outcome<Serve>,
) -> Outcome<Vec<Source>> {
    let script = |caller: &Caller, fractions, repeats| {
        vec![Script {
            caller: caller.clone(),
            fractions,
            repeats,
        }]
    };
    let changed = |a: Serve, b: Serve| {
        Vec::from_iter((0..3).filter(|&part| (a[part] - b[part]).abs() > LEAST_CHANGES[part]))
    };
    let (usual, mut found) = (serve_with(Vec::new())?, [const { Vec::new() }; 3]);
    for (caller, picked) in callers {
        let parts = changed(usual, serve_with(script(caller, vec![0.25], false))?);
        let count = parts.len();
        let source = |index| Source {
            caller: caller.clone(),
            index,
            count,
        };
        if let [part] = parts[..] {
            found[part].push(source(0));
        } else if count > 1 {
            // A function of the student's own picks several of the numbers.
            let names = Vec::from_iter(parts.iter().map(|&part| PARTS[part])).join(" and ");
            expect!(
                *picked >= count,
                "one random number decided the ball's {names}"
            );
            let even = serve_with(script(caller, vec![0.5], true))?;
            for index in 0..count {
                let mut fractions = vec![0.5; count];
                fractions[index] = 0.25;
                for part in changed(even, serve_with(script(caller, fractions, true))?) {
                    found[part].push(source(index));
                }
            }
        }
    }
    for (sources, part) in found.iter().zip(PARTS) {
        expect!(
            !sources.is_empty(),
            "every serve had the same {part}, which should be random"
        );
    }
    if let Some(part) = found.iter().position(|sources| sources.len() > 1) {
        let what = format!(
            "The serve's {} comes from several random numbers",
            PARTS[part]
        );
        return Err(Failure::CannotJudge(format!("{what}. {ADVICE}")));
    }
    Ok(found.concat())
}

fn scripts(sources: &[Source], fractions: [f64; 3]) -> Vec<Script> {
    let mut scripts = Vec::<Script>::new();
    for (source, fraction) in sources.iter().zip(fractions.into_iter().cycle()) {
        let known = scripts.iter().position(|it| it.caller == source.caller);
        scripts.extend(known.is_none().then(|| Script {
            caller: source.caller.clone(),
            fractions: vec![0.5; source.count],
            repeats: true,
        }));
        let index = known.unwrap_or(scripts.len() - 1);
        scripts[index].fractions[source.index] = fraction;
    }
    scripts
}
