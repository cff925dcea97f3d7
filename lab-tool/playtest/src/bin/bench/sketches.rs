//! Each sketch on a screen: the wait for it, and what it costs to run.

use crate::{cargo, edit, median, seconds};
use lab_tool::course::Course;
use playtest::{Running, Screen, pause, wait_for};
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

pub fn every_sketch(root: &Path) {
    seconds(&mut cargo(root, "lab start 6 --catch-up"));
    let course = Course::at(root);
    let versions = course
        .lessons()
        .iter()
        .map(|version| version.folder.clone());
    println!(
        "| Sketch | edit, s | launch, s | playing, % of a core | waiting, % |\n|---|---|---|---|---|"
    );
    for folder in versions
        .chain(
            course
                .challenges()
                .into_iter()
                .filter(|it| it.join("src/stage.rs").exists()),
        )
        .chain([root.join("my_pong")])
    {
        let name = folder.file_name().unwrap().to_str().unwrap();
        let program = root.join("target/debug").join(name);
        seconds(&mut cargo(&folder, "build"));
        let after_edit = median(|_| {
            let screen = Screen::open();
            let mut cargo = screen.command("cargo");
            edit(&folder);
            until_shown(
                &screen,
                cargo
                    .arg("run")
                    .current_dir(&folder)
                    .env_remove("CARGO_TARGET_DIR"),
            )
        });
        let launch = median(|_| {
            let screen = Screen::open();
            until_shown(&screen, &mut screen.command(&program))
        });
        let (playing, waiting) = load(name, &program);
        let waiting = waiting.map_or(String::new(), |share| format!("{share:.1}"));
        println!("| {name} | {after_edit:.2} | {launch:.2} | {playing:.0} | {waiting} |");
    }
}

pub fn until_shown(screen: &Screen, command: &mut Command) -> f64 {
    let blank = screen.middle();
    let start = Instant::now();
    let _game = screen.start(command);
    wait_for("a picture", || (screen.middle() != blank).then_some(()));
    let seconds = start.elapsed().as_secs_f64();
    // Let a dialog open on this screen, and end with it. A late one would open on the next.
    pause(1.0);
    seconds
}

/// The share of a core in play, and before play if the sketch starts by waiting.
fn load(name: &str, program: &Path) -> (f64, Option<f64>) {
    let screen = Screen::open();
    let game = screen.start(screen.command(program).env("PONG_SEED", "7"));
    let window = screen.window("^Pong");
    let lesson = &name[..2];
    let waiting = ["v8", "v9", "c1", "c4"].contains(&lesson).then(|| {
        pause(2.0);
        percent_of_a_core(&game, 5.0)
    });
    match lesson {
        "v8" | "v9" => (0..2).for_each(|_| screen.window(&format!("^{name}")).dismiss("Return")),
        "c1" => {
            window.point_at(240, 25);
            window.send("click 1");
        }
        "c4" => window.send("key s"),
        _ => {}
    }
    pause(0.4);
    (percent_of_a_core(&game, 1.2), waiting)
}

fn percent_of_a_core(game: &Running, seconds: f32) -> f64 {
    let nanoseconds = || -> f64 {
        let threads = fs::read_dir(format!("/proc/{}/task", game.id()))
            .unwrap()
            .flatten();
        let stats =
            threads.filter_map(|thread| fs::read_to_string(thread.path().join("schedstat")).ok());
        stats
            .filter_map(|stat| stat.split(' ').next()?.parse::<f64>().ok())
            .sum()
    };
    let before = nanoseconds();
    pause(seconds);
    (nanoseconds() - before) / 1e7 / f64::from(seconds)
}

/// Two sketches that play on by themselves, one of them with text that keeps changing.
/// Mapped libraries are left out, because the kernel may drop their pages at any time.
pub fn memory(root: &Path) {
    let screen = Screen::open();
    let names = ["v3_collision", "c2_versus"];
    let games = names.map(|name| {
        seconds(&mut cargo(root, &format!("build -p {name}")));
        screen.start(&mut screen.command(root.join("target/debug").join(name)))
    });
    println!("| Own memory, MB | {} |\n|---|---|---|", names.join(" | "));
    for (minute, wait) in [(1, 60.0), (10, 540.0)] {
        pause(wait);
        let megabytes = games.each_ref().map(|game| {
            let status = fs::read_to_string(format!("/proc/{}/status", game.id())).unwrap();
            let kilobytes = status
                .split_once("RssAnon:")
                .unwrap()
                .1
                .split_whitespace()
                .next();
            format!("{:.1}", kilobytes.unwrap().parse::<f64>().unwrap() / 1024.0)
        });
        println!("| after minute {minute} | {} |", megabytes.join(" | "));
    }
}
