//! What holds for every sketch: the window, the clock, the mouse and the seed.

use lab_tool::checks::rules::*;
use lab_tool::course::Course;
use playtest::{Screen, Window, built, built_from, pause, root, versions, wait_for};
use rand::{Rng, SeedableRng, rngs::StdRng};
use std::fs;
use std::process::Command;

/// The height, speed across and speed down of a seed's first serve.
fn first_serve(seed: u64) -> [f32; 3] {
    let mut dice = StdRng::seed_from_u64(seed);
    SERVE_RANGES.map(|(low, high)| dice.gen_range(low..high))
}

/// The court's right edge is at x = `right`, and it is `zoom` times its usual size.
#[track_caller]
fn wait_for_paddle(window: &Window, right: f32, y: f32, zoom: f32) {
    let (width, height) = (PADDLE_WIDTH * zoom, PADDLE_HEIGHT * zoom);
    let wanted = [right - width / 2.0, y, width, height].map(|it| it as i32);
    wait_for(&format!("the paddle at {wanted:?}"), || {
        let paddle = window.photo().paddle()?;
        let found = [paddle.x, paddle.y, paddle.width, paddle.height];
        (0..4)
            .all(|n| (found[n] - wanted[n]).abs() <= 1)
            .then_some(())
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn all_nine_open_serve_alike_from_a_seed_and_end_on_escape() {
    let [y, speed_x, speed_y] = first_serve(7);
    for (number, version) in (1..).zip(versions()) {
        let screen = Screen::open();
        let mut command = screen.sketch(&version, 7);
        screen.answer_in_terminal(&mut command, "1\nAl\n");
        let mut game = screen.start(&mut command);
        let window = screen.window(&format!("^Pong.v{number}:"));
        assert_eq!(window.place().unwrap()[2..], [600, 600]);
        let ball = wait_for("the ball", || {
            window.photo().ball().filter(|ball| ball.x > 60)
        });
        let ticks = 2.0 + (ball.x as f32 - RADIUS) / speed_x;
        assert!(
            (y + ticks * speed_y - ball.y as f32).abs() < 3.0,
            "{version}: {ball:?}"
        );
        assert_eq!([ball.width, ball.height], [DIAMETER as i32; 2], "{version}");
        assert_eq!(window.photo().paddle().is_some(), number > 1, "{version}");
        window.send("key Escape");
        assert_eq!(game.status(), Some(0), "{version}: {}", game.errors());
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_paddle_waits_for_the_mouse_and_lines_up_with_it_at_any_size() {
    let screen = Screen::open();
    screen.xdotool("mousemove 640 250");
    let mut game = screen.start(&mut screen.sketch("v2_paddle", 7));
    let window = screen.window("^Pong");
    wait_for_paddle(&window, 600.0, 300.0, 1.0);
    window.move_to(50, 50);
    window.point_at(300, 120);
    wait_for_paddle(&window, 600.0, 120.0, 1.0);
    window.point_at(700, 500);
    pause(0.5);
    wait_for_paddle(&window, 600.0, 120.0, 1.0);
    // Too wide, then too tall: the court is 450 across, and centred.
    window.resize(900, 450);
    window.point_at(20, 300);
    wait_for_paddle(&window, 675.0, 300.0, 0.75);
    window.resize(450, 800);
    window.point_at(20, 250);
    wait_for_paddle(&window, 450.0, 250.0, 0.75);
    window.close();
    assert_eq!(game.status(), Some(0), "{}", game.errors());
}

#[test]
#[ignore = "needs Xvfb"]
fn the_game_survives_the_smallest_window() {
    let screen = Screen::open();
    let _game = screen.start(&mut screen.sketch("v5_tournament", 7));
    let window = screen.window("^Pong");
    for (width, height) in [(1, 1), (600, 1), (1, 600), (600, 600)] {
        window.resize(width, height);
        pause(0.3);
    }
    window.point_at(300, 400);
    wait_for_paddle(&window, 600.0, 400.0, 1.0);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_game_plays_with_only_an_old_opengl() {
    let screen = Screen::open();
    let mut command = screen.sketch("v5_tournament", 7);
    command
        .env("VK_ICD_FILENAMES", "/none")
        .env("MESA_GLES_VERSION_OVERRIDE", "3.0");
    let mut game = screen.start(&mut command);
    let window = screen.window("^Pong");
    wait_for_paddle(&window, 600.0, 300.0, 1.0);
    window.close();
    assert_eq!(game.status(), Some(0), "{}", game.errors());
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_opens_whole_and_centred_on_any_screen() {
    for (width, height, scale, side) in [
        (1366, 768, "1", 600),
        (1920, 1080, "1.5", 885),
        (1920, 1080, "2", 820),
        (1024, 600, "1", 470),
        (600, 1024, "1", 470),
    ] {
        let screen = Screen::of_size(width, height);
        let mut command = screen.sketch("v1_ball", 7);
        let _game = screen.start(command.env("WINIT_X11_SCALE_FACTOR", scale));
        let window = screen.window("^Pong");
        let place = window.place().unwrap();
        let case = format!("{place:?} on {width} x {height} at {scale}");
        assert_eq!(place[2..], [side, side], "{case}");
        assert!((place[0] - (width - side) / 2).abs() <= 2, "{case}");
        assert!((place[1] - (height - side) / 2).abs() <= 15, "{case}");
    }
}

#[test]
#[ignore = "needs Xvfb and Weston"]
fn a_wayland_desktop_gets_a_window_from_either_driver_with_or_without_x11() {
    for (has_x11, has_vulkan) in [(true, false), (true, true), (false, false), (false, true)] {
        let screen = Screen::open();
        let _weston = screen.wayland();
        let mut command = screen.sketch("v2_paddle", 7);
        command.env("WAYLAND_DISPLAY", "wayland-0");
        if !has_x11 {
            command.env_remove("DISPLAY");
        }
        if !has_vulkan {
            command.env("VK_ICD_FILENAMES", "/none");
        }
        let mut game = screen.start(&mut command);
        wait_for("the ball", || {
            assert!(game.is_running(), "{command:?}: {}", game.errors());
            screen.middle().ball()
        });
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_students_panic_before_the_window_opens_names_the_students_line() {
    let course = Course::at(root());
    let screen = Screen::open();
    let opening = "fn model(app: &App) -> Model {";
    for (mistake, reason) in [
        ("stage::random(5.0, 3.0);", "random(5, 3)"),
        ("\"three\".parse::<u32>().unwrap();", "InvalidDigit"),
    ] {
        let mut files = course.versions[0].files().unwrap();
        let main = files.get_mut("src/main.rs").unwrap();
        *main = main.replace(opening, &format!("{opening} {mistake}"));
        let mut game = screen.start(&mut screen.command(built_from("early_panic", files)));
        assert_eq!(game.status(), Some(101), "{}", game.errors());
        let said = game.errors();
        assert!(said.contains("panicked at src/main.rs:"), "{said}");
        assert!(said.contains(reason) && !said.contains("window"), "{said}");
    }
}

/// The one thing that a sketch says when it cannot start.
fn refusal(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1), "{errors}");
    assert!(
        output.stdout.is_empty() && !errors.contains("panic"),
        "{errors}"
    );
    errors
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_display_or_no_driver_a_sketch_says_so() {
    let screen = Screen::open();
    for version in ["v1_ball", "v8_dialogs"] {
        let said = refusal(screen.sketch(version, 7).env_remove("DISPLAY"));
        assert!(said.contains("no display") && said.contains("lab-notes/setup.md"));
        assert!(!said.contains("driver"), "{said}");
        let no_drivers =
            ["VK_ICD_FILENAMES", "__EGL_VENDOR_LIBRARY_FILENAMES"].map(|name| (name, "/none"));
        let said = refusal(screen.sketch(version, 7).envs(no_drivers));
        assert!(said.contains("graphics driver") && said.contains("lab-notes/setup.md"));
        assert!(!said.contains("no display"), "{said}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_library_that_will_not_load_is_named() {
    let screen = Screen::open();
    fs::write(screen.folder().join("libXcursor.so.1"), "").unwrap();
    fs::write(screen.folder().join("libXcursor.so"), "").unwrap();
    let mut command = screen.sketch("v1_ball", 7);
    let said = refusal(command.env("LD_LIBRARY_PATH", screen.folder()));
    assert!(said.contains("libXcursor"), "{said}");
}

#[test]
#[ignore = "builds a sketch"]
fn a_seed_that_is_no_whole_number_is_refused_in_one_line() {
    let program = built("v1_ball");
    for seed in ["", "seven", "-1", "1.5", "1\n2", "18446744073709551616"] {
        let said = refusal(Command::new(&program).env("PONG_SEED", seed));
        assert!(
            said.starts_with("PONG_SEED") && said.lines().count() == 1,
            "{said}"
        );
    }
}
