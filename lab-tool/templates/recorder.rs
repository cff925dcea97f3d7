//! Cargo runs the compiler through this, so that the lab tool learns the command.

use std::{env, fs, process};

fn main() -> std::io::Result<()> {
    let command: Vec<String> = env::args().skip(1).collect();
    if env::var_os("CARGO_PRIMARY_PACKAGE").is_some() {
        // Cargo puts a long command's arguments into a file, one on each line.
        let words = command.iter().map(|word| match word.strip_prefix('@') {
            Some(file) => fs::read_to_string(file),
            None => Ok(word.clone()),
        });
        fs::write("command", words.collect::<Result<Vec<_>, _>>()?.join("\n"))?;
    }
    let status = process::Command::new(&command[0]).args(&command[1..]).status()?;
    process::exit(status.code().unwrap_or(1))
}
