//! The connection to the lab tool.

use protocol::{Action, Line, MARKER, Mistake, Reply};
use std::cell::Cell;
use std::io::{self, Write};
use std::panic::{self, Location};
use std::sync::LazyLock;
use std::{env, process};

static MARKER_TEXT: LazyLock<String> =
    LazyLock::new(|| env::var(MARKER).expect("only the lab tool runs this"));

#[derive(Clone, Copy, PartialEq)]
pub enum Doing {
    /// This thread is not the game's: it runs a test, or the student started it.
    OtherWork,
    /// The window is not open yet, or has closed.
    NoFrame,
    Frame,
}

thread_local!(pub static DOING: Cell<Doing> = const { Cell::new(Doing::OtherWork) });

/// From here on, a panic on this thread is reported to the tool.
pub fn connect() {
    DOING.set(Doing::NoFrame);
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if DOING.get() == Doing::OtherWork {
            return usual(panic);
        }
        let owned = panic.payload().downcast_ref::<String>().map(String::as_str);
        let message = owned.or(panic.payload().downcast_ref().copied());
        let message = message.unwrap_or_default().into();
        stop(Mistake::Panic(message), panic.location())
    }));
    send(&Reply::Working);
}

/// Each list of actions, until the tool has no more.
pub fn requests() -> impl Iterator<Item = Vec<Action>> {
    let lines = io::stdin().lines().map_while(Result::ok);
    lines.map_while(|line| protocol::read_request(&line))
}

/// Ends the program if the tool has gone.
pub fn send(reply: &Reply) {
    let line = format!("{}{}\n", *MARKER_TEXT, protocol::write_reply(reply));
    if io::stdout().write_all(line.as_bytes()).is_err() {
        process::exit(0);
    }
}

pub fn stop(mistake: Mistake, location: Option<&Location>) -> ! {
    let line = location.map(|location| Line {
        file: location.file().replace('\\', "/"),
        number: location.line() as usize,
    });
    send(&Reply::Stopped(mistake, line));
    process::exit(0)
}
