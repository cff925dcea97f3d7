//! In place of `std`: the same, but for the parts that wait, read the clock or the command line,
//! or end the program.

pub use std::*;

use crate::link::{self, DOING, Doing};
use protocol::Mistake;

/// Waiting in a frame freezes the window. Before it opens, or after it closes, waiting is fine.
#[track_caller]
fn refuse_in_a_frame(mistake: Mistake) {
    if DOING.get() == Doing::Frame {
        link::stop(mistake, Some(panic::Location::caller()));
    }
}

pub mod env {
    pub use std::env::*;

    pub fn args() -> Args {
        for_the_game(std::env::args())
    }

    pub fn args_os() -> ArgsOs {
        for_the_game(std::env::args_os())
    }

    /// A game that is built with its tests is started with arguments for Rust's test harness.
    fn for_the_game<A: DoubleEndedIterator + ExactSizeIterator>(mut arguments: A) -> A {
        if std::env::args_os().nth(1).is_some_and(|it| it == "--exact") {
            arguments.nth_back(arguments.len() - 2);
        }
        arguments
    }
}

pub mod time {
    pub use crate::clock::Instant;
    pub use std::time::*;
}

pub mod thread {
    use super::{DOING, Doing, Mistake, refuse_in_a_frame};
    pub use std::thread::*;

    #[track_caller]
    pub fn sleep(time: std::time::Duration) {
        refuse_in_a_frame(Mistake::Sleep);
        match DOING.get() {
            Doing::OtherWork => std::thread::sleep(time),
            Doing::NoFrame | Doing::Frame => crate::clock::advance(time),
        }
    }
}

pub mod process {
    use super::{DOING, Doing, Mistake, link};
    pub use std::process::*;

    #[track_caller]
    pub fn exit(code: i32) -> ! {
        if DOING.get() != Doing::OtherWork {
            link::stop(Mistake::Exit, Some(std::panic::Location::caller()));
        }
        std::process::exit(code)
    }
}

pub mod io {
    use super::{DOING, Doing, Mistake, refuse_in_a_frame};
    pub use std::io::*;

    /// A keyboard on which the player only ever presses Enter.
    pub struct Stdin(());

    #[track_caller]
    pub fn stdin() -> Stdin {
        refuse_in_a_frame(Mistake::ReadKeyboard);
        // A thread that listens for typing would otherwise never rest.
        while DOING.get() == Doing::OtherWork {
            std::thread::park();
        }
        Stdin(())
    }

    impl Stdin {
        pub fn lock(&self) -> &'static [u8] {
            b"\n"
        }

        pub fn read_line(&self, line: &mut String) -> Result<usize> {
            self.lock().read_line(line)
        }

        pub fn lines(self) -> Lines<&'static [u8]> {
            self.lock().lines()
        }
    }
}
