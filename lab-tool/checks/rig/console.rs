//! A `print!` and a `println!` that keep what the game says.

use std::cell::RefCell;

/// More bytes than any tournament prints.
const FLOOD: usize = 1_000_000;

thread_local!(static PRINTED: RefCell<String> = RefCell::default());

#[macro_export]
macro_rules! print {
    ($($text:tt)*) => { $crate::rig::console::keep(&format!($($text)*)) };
}

#[macro_export]
macro_rules! println {
    () => { $crate::rig::console::keep("\n") };
    ($($text:tt)*) => { $crate::rig::console::keep(&(format!($($text)*) + "\n")) };
}

pub fn keep(text: &str) {
    let length = PRINTED.with_borrow_mut(|printed| {
        printed.push_str(text);
        printed.len()
    });
    assert!(length < FLOOD, "the game prints without end: {text:?}");
}

/// What was printed since the last look.
pub fn take() -> String {
    PRINTED.take()
}

/// Fails unless `wanted` is all that was printed since the last look.
pub fn expect(when: &str, wanted: &str) {
    compare(&format!("{when}, the console"), &take(), wanted);
}

/// Fails at the first line that differs. Spaces at a line's end are not seen.
pub fn compare(place: &str, shown: &str, wanted: &str) {
    let (mut shown, mut wanted) = (shown.trim_end().lines(), wanted.trim_end().lines());
    loop {
        match [shown.next(), wanted.next()].map(|line| line.map(str::trim_end)) {
            [None, None] => return,
            [Some(shown), None] => panic!("{place} showed a line too many: {shown:?}"),
            [None, Some(wanted)] => panic!("{place} did not show the line {wanted:?}"),
            [Some(shown), Some(wanted)] => assert!(
                shown == wanted,
                "{place} showed {shown:?}, and should have shown {wanted:?}"
            ),
        }
    }
}
