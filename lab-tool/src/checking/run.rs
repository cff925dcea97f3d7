//! Runs the built checks, and reads what the test harness printed.

use super::Check;
use super::steps::Steps;
use anyhow::{Result, ensure};
use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, process};
use wait_timeout::ChildExt;

/// All the checks together take a few hundredths of a second.
const TIME_LIMIT: Duration = Duration::from_secs(5);
/// How much output is read, should the code flood it.
const MOST_BYTES: u64 = 10_000_000;

pub fn run(program: &Path, folder: &Path, steps: &Steps) -> Result<Vec<Check>> {
    let log = folder.with_extension(format!("{}.log", process::id()));
    let file = fs::File::create(&log)?;
    let mut child = Command::new(program)
        .args([
            "behaviour::",
            "--test-threads=1",
            "--nocapture",
            "--color=never",
        ])
        .current_dir(folder)
        .env("RUST_BACKTRACE", "0")
        .stdin(Stdio::null())
        .stdout(file.try_clone()?)
        .stderr(file)
        .spawn()?;
    let timed_out = child.wait_timeout(TIME_LIMIT)?.is_none();
    if timed_out {
        child.kill()?;
        child.wait()?;
    }
    let mut output = Vec::new();
    fs::File::open(&log)?
        .take(MOST_BYTES)
        .read_to_end(&mut output)?;
    fs::remove_file(&log)?;
    let output = String::from_utf8_lossy(&output);
    let reports = output.split("\ntest behaviour::").skip(1);
    let checks: Vec<_> = reports
        .map(|report| read(report, timed_out, steps))
        .collect();
    ensure!(
        !checks.is_empty(),
        "the checks did not start: {}",
        output.trim()
    );
    Ok(checks)
}

/// One test's output: `module::name ... `, whatever it printed, and `ok` or `FAILED`.
fn read(report: &str, timed_out: bool, steps: &Steps) -> Check {
    let (name, printed) = report.split_once(" ... ").unwrap_or((report, ""));
    let ending = printed.lines().find(|line| ["ok", "FAILED"].contains(line));
    let fault = match (ending, printed.split_once(" panicked at ")) {
        (Some("ok"), _) => None,
        (Some(_), Some((_, panic))) => {
            let (place, rest) = panic.split_once(":\n").unwrap_or((panic, ""));
            let lines = rest
                .lines()
                .take_while(|line| *line != "FAILED" && !line.starts_with("note: run with"));
            let message = lines.collect::<Vec<_>>().join("\n");
            Some(match place {
                _ if place.starts_with("/rustc/") => {
                    format!("the game crashed in one of Rust's own methods: {message}")
                }
                _ if place.contains("checks") => message,
                _ => format!("the game panicked at {place}: {message}"),
            })
        }
        _ if timed_out => Some(format!(
            "the game was stopped after {} seconds; look for a loop that never ends",
            TIME_LIMIT.as_secs()
        )),
        _ if printed.contains("overflowed its stack") => {
            Some("a method kept calling itself, without end".into())
        }
        _ => Some("the game ended the whole program; it should only say that it is over".into()),
    };
    let title = printed
        .lines()
        .rev()
        .find_map(|line| line.strip_prefix("reread: "));
    Check {
        claim: name.rsplit("::").next().unwrap().replace('_', " "),
        fault,
        step: title.and_then(|title| steps.titled(title)),
        plays_whole_game: printed.lines().any(|line| line == "whole game"),
        stopped_short: printed.contains("table.rs:"),
    }
}
