//! The pictures of the nine versions.

use playtest::{Photo, Running, Screen, Window, built, built_at, pause, wait_for};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

/// With this seed and the mouse at this height, a tournament is short and has some hits.
const SEED: u64 = 7;
const MOUSE_Y: i32 = 450;

pub fn take(folder: &Path) {
    let screen = Screen::open();
    let file = |name: &str| folder.join(format!("{name}.png"));

    let (game, window) = play(&screen, &mut screen.sketch("v1_ball", 55));
    trail(&screen, &film(&window, 2.6, 0.12, false), &file("v1_ball"));
    close(game, &window);

    let (game, window) = play(&screen, &mut screen.sketch("v2_paddle", SEED));
    window.point_at(300, 200);
    pause(1.5);
    window.photo().save(&file("v2_paddle"));
    close(game, &window);

    let (game, window) = play(&screen, &mut screen.sketch("v3_collision", 2));
    trail(
        &screen,
        &film(&window, 4.4, 0.14, false),
        &file("v3_collision"),
    );
    close(game, &window);

    for (version, moment) in [
        ("v4_lives", "Score:  1"),
        ("v5_tournament", "game...\nScore:  1"),
    ] {
        let (game, window) = play(&screen, &mut screen.sketch(version, SEED));
        window.point_at(300, MOUSE_Y);
        game.wait_to_print(moment);
        pause(0.4);
        window.photo().save(&file(version));
        close(game, &window);
    }

    let (game, window) = play(&screen, &mut screen.sketch("v5_tournament", 2));
    let animation = "-delay 5 -loop 0 @ -resize 400x400 -layers Optimize";
    combine(
        &screen,
        animation,
        &film(&window, 9.0, 0.05, true),
        &folder.join("pong.gif"),
    );
    close(game, &window);

    for (version, rows) in [("v6_player_array", 13), ("v7_statistics", 17)] {
        console(&screen, version, rows).save(&file(version));
    }
    dialogs(&screen, &file("v8_dialogs"));

    // The exaggerated ball and paddle of sheet 9, before and after its change.
    let sides = [1, 4].map(|step| {
        let mut command = screen.command(built_at(9, step));
        screen.answer_in_terminal(command.env("PONG_SEED", "92"), "\n\n");
        let (game, window) = play(&screen, &mut command);
        wait_for("the corner", || {
            window.photo().ball().filter(|ball| ball.x > 236)
        });
        let side = screen.folder().join(format!("step-{step}.png"));
        trail(&screen, &film(&window, 0.75, 0.33, false), &side);
        close(game, &window);
        side
    });
    convert(
        "@ -bordercolor white -border 5 +append -resize 70%",
        &sides,
        &file("v9_advanced_collision"),
    );
}

fn play<'a>(screen: &'a Screen, command: &mut Command) -> (Running, Window<'a>) {
    screen.xdotool("mousemove 0 0");
    let game = screen.start(command);
    let window = screen.window("^Pong");
    wait_for("the ball", || window.photo().ball());
    (game, window)
}

fn close(mut game: Running, window: &Window) {
    window.close();
    game.status();
}

/// A photo every `gap` seconds, with the mouse following the ball if asked.
fn film(window: &Window, seconds: f32, gap: f32, follow: bool) -> Vec<Photo> {
    let start = Instant::now();
    let shoot = |number| {
        pause((number as f32 * gap - start.elapsed().as_secs_f32()).max(0.0));
        let photo = window.photo();
        if let Some(ball) = photo.ball().filter(|ball| follow && ball.x < 570) {
            window.point_at(300, ball.y);
        }
        photo
    };
    (0..=(seconds / gap) as u32).map(shoot).collect()
}

/// Lays the photos over each other, the earlier ones fainter.
fn trail(screen: &Screen, photos: &[Photo], file: &Path) {
    let layers = "( @ ) ( -clone 0--2 -evaluate-sequence max -evaluate multiply 0.3 ) \
        -delete 0--3 -evaluate-sequence max";
    combine(screen, layers, photos, file);
}

/// The end of a tournament, in a real terminal.
fn console(screen: &Screen, version: &str, rows: u32) -> Photo {
    let mut xterm = screen.command("xterm");
    xterm.args(
        format!("-hold -T console -fa Monospace -fs 14 -b 12 -geometry 44x{rows} -e").split(' '),
    );
    let (_xterm, window) = play(
        screen,
        xterm.arg(built(version)).env("PONG_SEED", SEED.to_string()),
    );
    window.point_at(300, MOUSE_Y);
    wait_for("the end", || window.place().is_none().then_some(()));
    pause(0.5);
    screen.window("^console").photo()
}

fn dialogs(screen: &Screen, file: &Path) {
    screen.xdotool("mousemove 0 0");
    let mut game = screen.start(&mut screen.sketch("v8_dialogs", SEED));
    let mut photos = Vec::new();
    for answer in [Some("2"), Some("Zoë"), None, None] {
        let dialog = screen.window("^v8");
        pause(1.0);
        photos.push(dialog.photo());
        match answer {
            Some(text) => dialog.answer(text),
            None => dialog.dismiss("Return"),
        }
        if photos.len() == 2 {
            screen.window("^Pong").point_at(300, MOUSE_Y);
        }
    }
    game.status();
    let row =
        "@ -bordercolor gray -border 1 -bordercolor white -border 6 -background white +append";
    combine(screen, row, &photos, file);
}

fn combine(screen: &Screen, recipe: &str, photos: &[Photo], file: &Path) {
    let save = |(number, photo): (usize, &Photo)| {
        let frame = screen.folder().join(format!("{number}.ppm"));
        photo.save(&frame);
        frame
    };
    convert(
        recipe,
        &photos.iter().enumerate().map(save).collect::<Vec<_>>(),
        file,
    );
}

/// Runs ImageMagick, with the inputs in place of the recipe's `@`.
fn convert(recipe: &str, inputs: &[PathBuf], file: &Path) {
    let (before, after) = recipe.split_once('@').unwrap();
    let mut convert = Command::new("convert");
    convert
        .args(before.split_whitespace())
        .args(inputs)
        .args(after.split_whitespace());
    assert!(convert.arg("-strip").arg(file).status().unwrap().success());
}
