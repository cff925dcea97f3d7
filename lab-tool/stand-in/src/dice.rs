//! Random numbers that are the same on every run, and that the tool can choose.
//!
//! Each place that calls for one has a sequence of its own, so adding a call changes no other.

use protocol::{Caller, FIRST_FRACTION, Script};
use rand::distributions::{Distribution, Standard};
use rand::{Rng, SeedableRng, rngs::SmallRng};
use std::cell::RefCell;
use std::collections::HashMap;
use std::panic::Location;

#[derive(Default)]
struct Dice {
    scripts: Vec<Script>,
    seed: Option<u32>,
    sequences: HashMap<Caller, Sequence>,
}

struct Sequence {
    /// Which caller this was, counting from the game's start.
    order: usize,
    /// How many numbers it has picked: in this game, in this frame, and in the last action.
    in_all: usize,
    in_frame: usize,
    recently: usize,
}

thread_local!(static DICE: RefCell<Dice> = RefCell::default());

pub fn script(scripts: Vec<Script>) {
    DICE.with_borrow_mut(|dice| dice.scripts = scripts);
}

pub fn seed(seed: u32) {
    DICE.with_borrow_mut(|dice| dice.seed = Some(seed));
}

pub fn start_game() {
    DICE.with_borrow_mut(|dice| dice.sequences.clear());
}

pub fn start_action() {
    DICE.with_borrow_mut(|dice| dice.sequences.values_mut().for_each(|it| it.recently = 0));
}

pub fn start_frame() {
    DICE.with_borrow_mut(|dice| dice.sequences.values_mut().for_each(|it| it.in_frame = 0));
}

pub fn has_picked(caller: &Caller) -> bool {
    DICE.with_borrow(|dice| dice.sequences.get(caller).is_some_and(|it| it.recently > 0))
}

pub fn recent_callers() -> Vec<(Caller, usize)> {
    DICE.with_borrow(|dice| {
        let mut all = Vec::from_iter(dice.sequences.iter().filter(|(_, it)| it.recently > 0));
        all.sort_by_key(|(_, it)| it.order);
        Vec::from_iter(all.iter().map(|(name, it)| (name.to_string(), it.recently)))
    })
}

/// From 0 up to, but not including, 1.
#[track_caller]
fn fraction(low: f64, high: f64) -> f64 {
    let caller = format!("{} {low} {high}", Location::caller());
    DICE.with_borrow_mut(|dice| {
        let order = dice.sequences.len();
        let script = dice.scripts.iter().find(|script| script.caller == caller);
        let sequence = dice.sequences.entry(caller).or_insert(Sequence {
            order,
            in_all: 0,
            in_frame: 0,
            recently: 0,
        });
        let fractions = script.map_or(&[FIRST_FRACTION][..], |script| &script.fractions);
        let index = match script {
            Some(script) if script.repeats => sequence.in_frame % fractions.len(),
            _ => sequence.in_all,
        };
        sequence.in_all += 1;
        sequence.in_frame += 1;
        sequence.recently += 1;
        let place = ((sequence.order as u64) << 24) ^ index as u64;
        let seeded = |seed: u64| SmallRng::seed_from_u64(seed ^ place).r#gen();
        match (script, dice.seed, fractions.get(index)) {
            (None, Some(seed), _) => seeded(u64::from(seed) << 32),
            (_, _, Some(fraction)) => *fraction,
            (_, _, None) => seeded(fractions[0].to_bits()),
        }
    })
}

/// The stage's `random`.
#[track_caller]
pub fn between(low: f32, high: f32) -> f32 {
    assert!(low < high, "random({low}, {high}) has nothing to pick from");
    let (low, high) = (f64::from(low), f64::from(high));
    (low + fraction(low, high) * (high - low)) as f32
}

// The rest are nannou's.

#[track_caller]
pub fn random_f32() -> f32 {
    fraction(0.0, 1.0) as f32
}

#[track_caller]
pub fn random_f64() -> f64 {
    fraction(0.0, 1.0)
}

#[track_caller]
pub fn random<T>() -> T
where
    Standard: Distribution<T>,
{
    SmallRng::seed_from_u64(fraction(0.0, 1.0).to_bits()).r#gen()
}

#[track_caller]
pub fn random_range<T: nannou::prelude::NumCast>(one_end: T, other_end: T) -> T {
    let [a, b] = [one_end, other_end].map(|end| end.to_f64().unwrap());
    let (low, high) = (a.min(b), a.max(b));
    assert!(low < high, "cannot sample empty range");
    let number = low + fraction(low, high) * (high - low);
    let is_whole = T::from(0.5).and_then(|half| half.to_f64()) == Some(0.0);
    T::from(if is_whole { number.floor() } else { number }).unwrap()
}
