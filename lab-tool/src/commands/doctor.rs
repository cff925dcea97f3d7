//! `cargo lab doctor`

use crate::course::Course;
use crate::runner::cargo;
use crate::student::{self, given};
use crate::{BAD, GOOD};
use anstream::{eprintln, println};
use anyhow::{Context, Result, bail, ensure};
use std::env::{self, consts::OS};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, io};
use wait_timeout::ChildExt;

/// A sketch that cannot open its window ends well within this time.
const WINDOW_TIME: Duration = Duration::from_secs(4);

pub fn run(course: &Course) -> bool {
    let for_this_system = |windows, macos, linux| match OS {
        "windows" => windows,
        "macos" => macos,
        _ => linux,
    };
    let rust = report("Rust", rust(course), "Run `rustup update`.");
    let linker = report(
        "linker",
        linker(course),
        for_this_system(
            "Install Visual Studio Build Tools, with \"Desktop development with C++\".",
            "Run `xcode-select --install`.",
            "Run `sudo apt install build-essential`, or on Fedora `sudo dnf install gcc`.",
        ),
    );
    let display = report(
        "display",
        display(),
        "Use a terminal on the desktop, not over SSH or in a container.",
    );
    let window = if rust && linker && display {
        let fix = for_this_system(
            "Update the graphics driver, in Windows Update or from its maker.",
            "Install the system's updates, and run from the desktop, not over SSH.",
            "If no program opens a window from this terminal, use a terminal on the desktop. Otherwise run `sudo apt install mesa-vulkan-drivers libvulkan1 libegl1 libgl1-mesa-dri libx11-dev libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6 libxrandr2`.",
        );
        report("window", window(course), fix)
    } else {
        println!("  --    window: not tried until the above is fixed");
        false
    };
    let fix = for_this_system(
        "",
        "Check that /usr/bin is on your PATH.",
        "Run `sudo apt install zenity`, or on Fedora `sudo dnf install zenity`. Until then, sheets 8 and 9 ask in the terminal.",
    );
    let mut healthy = report("dialogs", dialogs(window), fix) && window;
    if let Ok(folder) = student::own_folder(course) {
        let given = match given::reminder(course, &folder) {
            Ok(Some(reminder)) => Err(anyhow::Error::msg(reminder)),
            other => other.map(|_| format!("{} is up to date", student::name(&folder))),
        };
        healthy &= report("given files", given, "It saves your work first.");
    }
    if !healthy {
        println!("\nThere is more in lab-notes/setup.md.");
    }
    healthy
}

fn report(part: &str, finding: Result<String>, fix: &str) -> bool {
    match &finding {
        Ok(found) => println!("  {GOOD}ok{GOOD:#}    {part}: {found}"),
        Err(error) => println!("  {BAD}FAIL{BAD:#}  {part}: {error:#}\n        {fix}"),
    }
    finding.is_ok()
}

/// What a program prints, or its first complaint.
fn output(command: &mut Command) -> Result<String> {
    let name = command.get_program().to_string_lossy().into_owned();
    let output = command
        .output()
        .with_context(|| format!("cannot run {name}"))?;
    ensure!(
        output.status.success(),
        "{}",
        first_line(&String::from_utf8_lossy(&output.stderr))
    );
    Ok(first_line(&String::from_utf8_lossy(&output.stdout)).into())
}

fn first_line(text: &str) -> &str {
    text.trim()
        .lines()
        .next()
        .unwrap_or("it failed without a word")
}

fn rust(course: &Course) -> Result<String> {
    let (found, needed) = (
        output(Command::new("rustc").arg("--version"))?,
        course.setting("rust-version")?,
    );
    let numbers = |text: &str| -> Vec<u32> {
        text.split([' ', '.'])
            .filter_map(|part| part.parse().ok())
            .take(2)
            .collect()
    };
    ensure!(
        numbers(&found) >= numbers(&needed),
        "{found} is older than {needed}"
    );
    Ok(found)
}

fn linker(course: &Course) -> Result<String> {
    let folder = course.workshop().join("doctor");
    fs::create_dir_all(&folder)?;
    fs::write(folder.join("tiny.rs"), "fn main() {}")?;
    output(Command::new("rustc").arg("tiny.rs").current_dir(folder))?;
    Ok("it linked a small program".into())
}

fn display() -> Result<String> {
    if matches!(OS, "windows" | "macos") {
        return Ok("part of the system".into());
    }
    let setting = |name| {
        Some(format!(
            "{name} is {}",
            env::var(name).ok().filter(|value| !value.is_empty())?
        ))
    };
    setting("DISPLAY")
        .or(setting("WAYLAND_DISPLAY"))
        .context("neither DISPLAY nor WAYLAND_DISPLAY is set")
}

fn window(course: &Course) -> Result<String> {
    eprintln!(
        "Building the starter, which takes minutes the first time. A black window will open and close."
    );
    let mut build = cargo::command(&course.root);
    let starter = cargo::build(build.args(["--package", &course.versions[0].name]))
        .map(|built| built.program);
    let mut starter =
        Command::new(starter.context("the starter does not build, so fix this first")?);
    let mut starter = starter
        .env_remove("PONG_SEED")
        .stderr(Stdio::piped())
        .spawn()?;
    match starter.wait_timeout(WINDOW_TIME)? {
        None => starter.kill().and_then(|()| starter.wait().map(drop))?,
        Some(status) if status.success() => {}
        Some(status) => {
            // All of it, since a driver's own remarks may come before the reason.
            let said = io::read_to_string(starter.stderr.unwrap())?;
            let said = said.lines().map(|line| format!("\n        | {line}"));
            bail!("the starter ended ({status}){}", String::from_iter(said));
        }
    }
    Ok("the starter ran".into())
}

fn dialogs(windows_open: bool) -> Result<String> {
    let try_program = |name: &str| {
        let mut command = Command::new(name);
        command.arg("--version");
        // With no working display they fail even to give their version, so only see that one is there.
        match windows_open {
            true => output(&mut command).map(drop),
            false => command
                .output()
                .map(drop)
                .with_context(|| format!("cannot run {name}")),
        }
        .map(|()| name.to_string())
    };
    match OS {
        "windows" => Ok("part of the system".into()),
        "macos" => output(Command::new("osascript").args(["-e", "\"osascript\""])),
        _ => try_program("zenity").or_else(|error| try_program("kdialog").map_err(|_| error)),
    }
}
