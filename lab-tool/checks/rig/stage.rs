//! What the rules use of `stage.rs`, with serves that a check chooses.

use std::cell::Cell;

pub const WIDTH: f32 = 600.0;
pub const HEIGHT: f32 = 600.0;

/// A serve's height, speed across and speed down.
pub type Serve = [f32; 3];

/// Straight along the middle of the court.
pub const LEVEL: Serve = [300.0, 4.0, 0.0];
/// The range that each number of a serve comes from.
pub const RANGES: [(f32, f32); 3] = [(0.0, HEIGHT), (3.0, 5.0), (-2.0, 2.0)];

thread_local! {
    static SERVE: Cell<Serve> = const { Cell::new(LEVEL) };
    static DEALT: Cell<[bool; 3]> = const { Cell::new([false; 3]) };
}

/// Makes every serve from now on this one. It may lie outside the usual ranges.
pub fn script(serve: Serve) {
    SERVE.set(serve);
    DEALT.take();
}

/// Any serve that the real dice could give.
pub fn any_serve(dice: &mut impl rand::Rng) -> Serve {
    RANGES.map(|(low, high)| dice.gen_range(low..high))
}

/// Knows each number of a serve by the width of its range, so the order of the calls
/// is free. Any other range gets the next number, scaled to it.
pub fn random(low: f32, high: f32) -> f32 {
    assert!(
        low < high,
        "random({low}, {high}) has nothing to choose from"
    );
    let mut dealt = DEALT.get();
    let width = |part: usize| RANGES[part].1 - RANGES[part].0;
    let waiting = (0..3).filter(|&part| !dealt[part]);
    let part = waiting
        .min_by_key(|&part| width(part) != high - low)
        .unwrap();
    dealt[part] = true;
    DEALT.set(if dealt == [true; 3] {
        [false; 3]
    } else {
        dealt
    });
    let share = (f64::from(SERVE.get()[part]) - f64::from(RANGES[part].0)) / f64::from(width(part));
    (f64::from(low) + share * f64::from(high - low)) as f32
}
