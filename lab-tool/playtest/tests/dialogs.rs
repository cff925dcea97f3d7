//! Versions 8 and 9 through real dialogs, and through the terminal.

use lab_tool::checks::rules::PADDLE_HEIGHT;
use playtest::{Screen, pause, wait_for};
use std::fs::{self, File};
use std::process::Stdio;

/// With this seed and the mouse left alone, the first two games score nothing.
const SEED: u64 = 7;

fn results(name: &str, games: usize) -> String {
    let lines = (1..=games).map(|n| format!("     Score {n}: 0\n"));
    let scores = lines.collect::<Vec<_>>().concat();
    format!(
        "{name}, your tournament is over!\nNumber of games played: {games}\n\n\
        Scores for {name}\n{scores}\nHighest Score: 0\nLowest Score:  0\nAverage Score: 0.0\n"
    )
}

fn tournament_in_boxes(version: &str, desktop: &str, program: &str) {
    if !playtest::has_the_original_numbers() {
        return;
    }
    let screen = Screen::open();
    let mut command = screen.sketch(version, SEED);
    command
        .env("XDG_CURRENT_DESKTOP", desktop)
        .env("LC_ALL", "C");
    let mut game = screen.start(&mut command);
    let dialog = || screen.window(&format!("^{version}"));
    dialog();
    let owner = screen.xdotool(&format!(
        "search --onlyvisible --name ^{version} getwindowpid"
    ));
    let owner = fs::read_to_string(format!("/proc/{owner}/comm")).unwrap();
    assert_eq!(owner.trim(), program);
    dialog().answer("three");
    dialog().answer(" 03 ");
    dialog().answer("<b>&\"\\n");
    dialog().dismiss("alt+y");
    dialog().dismiss("Escape");
    let last_box = dialog();
    assert_eq!(game.console(), results("<b>&\"\\", 2));
    pause(0.5);
    assert!(game.is_running(), "Esc in a box also closed the game");
    last_box.dismiss("Escape");
    assert_eq!(game.status(), Some(0), "{}", game.errors());
    assert_eq!(game.console(), results("<b>&\"\\", 2));
    assert!(!game.errors().contains("failed"), "{}", game.errors());
}

#[test]
#[ignore = "needs Xvfb"]
fn v8_plays_a_tournament_through_zenity() {
    tournament_in_boxes("v8_dialogs", "GNOME", "zenity");
}

#[test]
#[ignore = "needs Xvfb"]
fn v9_plays_a_tournament_through_kdialog() {
    tournament_in_boxes("v9_advanced_collision", "KDE", "kdialog");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_repaints_behind_a_box_and_cancel_is_a_quiet_exit() {
    let screen = Screen::open();
    let mut game = screen.start(&mut screen.sketch("v8_dialogs", SEED));
    let (window, dialog) = (screen.window("^Pong"), screen.window("^v8"));
    dialog.move_to(0, 0);
    window.resize(300, 300);
    window.move_to(600, 300);
    wait_for("a repaint", || {
        window
            .photo()
            .paddle()
            .filter(|paddle| (paddle.height - PADDLE_HEIGHT as i32 / 2).abs() <= 1)
    });
    dialog.dismiss("Escape");
    assert_eq!(game.status(), Some(0));
    assert_eq!(game.console(), "");
}

#[test]
#[ignore = "needs Xvfb and Weston"]
fn the_boxes_follow_the_game_to_x11_on_a_desktop_that_insists_on_wayland() {
    for desktop in ["GNOME", "KDE"] {
        let screen = Screen::open();
        let _weston = screen.wayland();
        let mut command = screen.sketch("v8_dialogs", SEED);
        command
            .env("XDG_CURRENT_DESKTOP", desktop)
            .env("WAYLAND_DISPLAY", "wayland-0")
            .envs([("GDK_BACKEND", "wayland"), ("QT_QPA_PLATFORM", "wayland")]);
        let mut game = screen.start(&mut command);
        screen.window("^v8").dismiss("Escape");
        assert_eq!(game.status(), Some(0), "{}", game.errors());
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_box_whose_thread_dies_counts_as_closed() {
    let screen = Screen::open();
    let mut command = screen.sketch("v8_dialogs", SEED);
    screen.answer_in_terminal(&mut command, "1\nAl\n");
    // Printing the question to a full disk panics.
    command.stderr(File::create("/dev/full").unwrap());
    let mut game = command.stdout(Stdio::piped()).spawn().unwrap();
    wait_for("the game to end", || game.try_wait().unwrap());
    let output = game.wait_with_output().unwrap();
    assert!(output.status.success() && output.stdout.is_empty());
}

/// The console and the errors of a v8 that has no dialog program.
fn in_terminal(answers: &[u8]) -> (String, String) {
    let screen = Screen::open();
    let mut command = screen.sketch("v8_dialogs", SEED);
    screen.answer_in_terminal(&mut command, answers);
    let mut game = screen.start(&mut command);
    assert_eq!(game.status(), Some(0), "{}", game.errors());
    (game.console(), game.errors())
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_dialog_program_the_terminal_asks_and_its_end_is_cancel() {
    if !playtest::has_the_original_numbers() {
        return;
    }
    let (console, errors) = in_terminal("\u{feff}3\r\n 李小龙 \r\nY\r\n".as_bytes());
    assert_eq!(console, results("李小龙", 2));
    assert_eq!(errors.matches("Install zenity").count(), 1);
    assert!(!errors.contains("1 to 20"), "{errors}");

    let (console, errors) = in_terminal(b"\xff\n");
    assert!(
        console.is_empty() && errors.contains("from 1 to 20"),
        "{errors}"
    );

    let (console, errors) = in_terminal(&[b'3'; 200_000]);
    assert!(
        console.is_empty() && errors.contains("over 100000 bytes"),
        "{errors}"
    );
}
