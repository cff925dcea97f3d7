use crate::start::Start;
use clap::error::ErrorKind;
use clap::{Arg, Command};

/// The name of each argument, and what `--help` says of it.
const ARGUMENTS: [(&str, &str); 4] = [
    ("BALL_X", "Pixels from the left [default: 300]"),
    ("BALL_Y", "Pixels from the top [default: 300]"),
    (
        "TRAJECTORY",
        "Degrees: 0 is right, 90 is down [default: random]",
    ),
    (
        "PADDLE_Y",
        "Pixels from the top to its centre [default: 300]",
    ),
];
const NOTES: &str = "The court is 600 by 600. A position off the court is moved onto it.
A horizontal or vertical trajectory is turned by 15 degrees.";

/// Reads the command line. After `--help` or a mistake, clap ends the program.
pub fn read() -> Start {
    let mut command = Command::new("c4_arcade")
        .about("Pong with three balls, nine levels and a score. The arguments set the start.")
        .after_help(NOTES);
    for (name, help) in ARGUMENTS {
        // Without `allow_hyphen_values`, clap would take -50 for an option.
        command = command.arg(Arg::new(name).help(help).allow_hyphen_values(true));
    }
    let matches = command.get_matches_mut();
    let numbers = ARGUMENTS.map(|(name, _)| {
        let text: &String = matches.get_one(name)?;
        // "NaN" and "inf" parse too, so parsing is not enough.
        match text.parse::<f64>() {
            Ok(number) if number.is_finite() => Some(number),
            _ => {
                let reason = format!("{name} must be a finite number, not {text:?}");
                command.error(ErrorKind::InvalidValue, reason).exit()
            }
        }
    });
    Start::new(numbers)
}
