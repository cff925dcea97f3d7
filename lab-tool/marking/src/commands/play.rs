//! `cargo lab play HAND-IN`

use crate::confine::{self, Confinement, Role, Rules};
use crate::entry::Entry;
use crate::manifest::Libraries;
use crate::{group, hand_in, scratch};
use anstream::eprintln;
use anyhow::Result;
use lab_tool::code::Code;
use lab_tool::commands::play::Options;
use lab_tool::course::Course;
use lab_tool::runner::Compiler;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

/// The variables by which a window finds the desktop and a driver.
const DESKTOP: [&str; 7] = [
    "DISPLAY",
    "WAYLAND_DISPLAY",
    "XDG_RUNTIME_DIR",
    "XDG_SESSION_TYPE",
    "WGPU_BACKEND",
    "VK_ICD_FILENAMES",
    "LANG",
];

/// `cargo run` in a hand-in would build nannou again, and would run it unconfined.
pub fn run(course: &Course, options: &Options) -> Result<bool> {
    let scratch = scratch::folder(course)?;
    let confinement = Confinement::unless(options.permissions.trust, scratch.path())?;
    let folder = scratch.path().join("crate");
    fs::create_dir(&folder)?;
    let hand_in = hand_in::open(
        course,
        &[Entry::at(&options.what)?],
        hand_in::ANY_SHEET,
        &folder,
    )?;
    eprintln!("{hand_in}");
    let mut crates = course.challenges();
    crates.push(course.last().folder.clone());
    for library in Libraries::new(&crates, &options.permissions.allow)?.impose(&folder)? {
        eprintln!("Its Cargo.toml asks for {library:?}, which is built only with --allow.");
    }

    let (code, launcher) = (Code::read(&folder)?, confine::launcher(confinement.clone()));
    group::catch_ctrl_c()?;
    let compiler = Compiler::with_launcher(course, &code, scratch.path(), launcher)?;
    let (messages, program) = compiler.build()?;
    if !messages.errors.is_empty() {
        messages
            .errors
            .iter()
            .for_each(|error| eprintln!("{error}"));
        return Ok(false);
    }
    let mut game = match confinement {
        Some(confinement) => window(&confinement, program, &folder),
        None => Command::new(program),
    };
    let status = group::run(game.current_dir(&folder), Duration::MAX)?;
    Ok(status.is_some_and(|it| it.success()))
}

fn window(confinement: &Confinement, program: PathBuf, folder: &Path) -> Command {
    let in_home = || Some(Path::new(&env::var_os("HOME")?).join(".Xauthority"));
    let key_to_the_screen = env::var_os("XAUTHORITY")
        .map(PathBuf::from)
        .or_else(in_home);
    let reads = Vec::from_iter(key_to_the_screen.clone());
    let mut game = confinement.command(&Rules {
        role: Role::Window,
        program,
        reads,
        writes: folder.into(),
    });
    game.envs(
        DESKTOP
            .iter()
            .filter_map(|name| Some((name, env::var_os(name)?))),
    );
    game.envs(key_to_the_screen.map(|file| ("XAUTHORITY", file)));
    game
}
