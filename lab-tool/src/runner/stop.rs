//! Why a program did not reply.

use protocol::{Line, Mistake};
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub enum Stop {
    /// The stand-in saw it happen, on this line.
    Mistake(Mistake, Option<Line>),
    /// It used too much time or memory, or printed too much. Which comes first depends on the
    /// computer, so the three are not told apart.
    Endless,
    StackOverflow,
    Crash,
    MainEnded,
    /// It neither worked nor replied. That is no verdict, and nor is the next.
    Idle,
    Trouble(String),
}

impl Stop {
    /// Whether it would be slow, or no use, to run the program into the same again.
    pub fn is_final(&self) -> bool {
        matches!(self, Stop::Endless | Stop::Idle | Stop::Trouble(_))
    }
}

impl std::error::Error for Stop {}

impl From<std::io::Error> for Stop {
    fn from(error: std::io::Error) -> Stop {
        Stop::Trouble(format!("cannot run the game: {error}"))
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let at = match self {
            Stop::Mistake(_, Some(Line { file, number })) if file.starts_with("src") => {
                format!(" at {file}:{number}")
            }
            _ => String::new(),
        };
        f.write_str(&match self {
            Stop::Mistake(Mistake::Panic(message), _) => {
                format!("the game crashed: it panicked{at}: {message}")
            }
            Stop::Mistake(Mistake::Sleep, _) => format!(
                "the game sleeps{at}. Sleeping freezes the window; to wait, count ticks instead"
            ),
            Stop::Mistake(Mistake::ReadKeyboard, _) => {
                format!("the game waited for typing in the terminal{at}, which freezes its window")
            }
            Stop::Mistake(Mistake::Exit, _) => format!(
                "the game called `exit`{at}, which ends the program at once; use `app.quit()` to close the window"
            ),
            Stop::Endless => "the game did not finish a frame; look for a loop that never ends".into(),
            Stop::StackOverflow => {
                "the game ran out of stack; look for a function that keeps calling itself".into()
            }
            Stop::Crash => "the game crashed, without a panic message".into(),
            Stop::MainEnded => "`main` ended without running nannou".into(),
            Stop::Idle => "the game waits for something that does not happen here".into(),
            Stop::Trouble(reason) => reason.clone(),
        })
    }
}
