//! A picture of a failure, as SVG.

use crate::checks::failure::{Failure, Outcome};
use crate::checks::play::driver::Driver;
use crate::checks::rally::{Moment, Rally};
use crate::checks::rules::{COURT, PADDLE_HEIGHT, PADDLE_WIDTH, RADIUS};
use crate::course::history::{History, Place};
use crate::runner::{Game, Program};

/// Around each court, for a ball that leaves it and for the caption.
const MARGIN: f32 = 40.0;

/// If the ball went the wrong way: what the game did, beside what it should have done.
pub fn of(failure: &Failure, game: &Game, history: &History, place: Place) -> Option<String> {
    let Failure::Strayed(_, rally) = failure else {
        return None;
    };
    let (mut driver, mut seen) = (Driver::new(Program::new(game), history), Vec::new());
    driver.go_to(place).ok()?;
    // If the game crashes on the way, the path ends there.
    let _ = watch(&mut driver, rally, &mut seen);
    let expected = driver.physics.path(rally);
    // Two paths that look the same would only puzzle.
    let differs = |((a, _), (b, _)): (&Moment, &Moment)| (a[0] - b[0]).hypot(a[1] - b[1]) > RADIUS;
    let shows_it = seen.iter().zip(&expected).any(differs);
    shows_it.then(|| svg(&[("Your game", seen), ("What was expected", expected)]))
}

fn watch(driver: &mut Driver, rally: &Rally, seen: &mut Vec<Moment>) -> Outcome {
    let played = driver.start_rally(rally)?;
    for mouse_y in rally.mouse().skip(played as usize) {
        driver.frames(1, mouse_y);
        let view = driver.look()?;
        let paddle = driver
            .paddle_in(&view)
            .ok()
            .filter(|_| driver.done("draw-paddle"));
        seen.push((
            driver.ball_in(&view)?.centre,
            paddle.map_or(f32::NAN, |it| it.centre[1]),
        ));
    }
    Ok(())
}

fn svg(courts: &[(&str, Vec<Moment>)]) -> String {
    let side = COURT + 2.0 * MARGIN;
    let has_paddle = courts[0].1.iter().any(|(_, paddle_y)| !paddle_y.is_nan());
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {} {side}\" font-family=\"sans-serif\" font-size=\"24\">\n\
        <rect width=\"100%\" height=\"100%\" fill=\"#444\"/>\n",
        side * courts.len() as f32
    );
    for (index, (caption, path)) in courts.iter().enumerate() {
        svg += &format!(
            "<svg x=\"{}\" width=\"{side}\" viewBox=\"-{MARGIN} -{MARGIN} {side} {side}\">\n\
            <text y=\"-12\" fill=\"white\">{caption}</text><rect width=\"{COURT}\" height=\"{COURT}\"/>\n",
            side * index as f32
        );
        for ([x, y], _) in path {
            svg += &format!("<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"1.5\" fill=\"gold\"/>");
        }
        if let Some(([x, y], paddle_y)) = path.last() {
            let (left, top) = (COURT - PADDLE_WIDTH, paddle_y - PADDLE_HEIGHT / 2.0);
            if has_paddle {
                svg += &format!(
                    "<rect x=\"{left}\" y=\"{top}\" width=\"{PADDLE_WIDTH}\" height=\"{PADDLE_HEIGHT}\" fill=\"grey\"/>"
                );
            }
            svg += &format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{RADIUS}\" fill=\"white\"/>");
        }
        svg += "</svg>\n";
    }
    svg + "</svg>\n"
}
