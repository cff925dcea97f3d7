//! A picture of each challenge, part of the way through a real game.

use playtest::{PADDLE_GREY, Patch, Screen, Window, pause, wait_for};
use std::path::Path;

/// Saves `cN_name.png` in the folder, for each of the challenges.
pub fn take(folder: &Path, only: Option<&str>) {
    let shoot = |name, play: fn(&Window)| {
        if only.is_none_or(|only| only == name) {
            shoot(folder, name, play);
        }
    };
    shoot("c0_multiball", |window| {
        rally(window, 6, |ball| window.point_at(300, ball.y));
    });
    shoot("c1_heading", |window| {
        window.point_at(240, 26);
        window.send("click 1");
        rally(window, 2, |ball| window.point_at(300, ball.y));
    });
    shoot("c2_versus", |window| {
        rally(window, 8, |ball| {
            let player = window.photo().find(PADDLE_GREY, 0..20);
            window.send(match player.map_or(0, |player| ball.y - player.y) {
                ..-30 => "keyup s keydown w",
                31.. => "keyup w keydown s",
                _ => "keyup w keyup s",
            });
        });
    });
    shoot("c3_levels", |window| {
        rally(window, 6, |ball| {
            window.point_at(300, ball.y);
            window.send("mousedown 1 mouseup 1");
        });
    });
    shoot("c4_arcade", |window| {
        window.point_at(10, 300);
        window.send("mousedown 1 key 3 s");
        rally(window, 2, |ball| window.point_at(60, ball.y));
    });
    if only.is_none_or(|only| only == "c5_high_scores") {
        high_scores(&folder.join("c5_high_scores.png"));
    }
    if only.is_none_or(|only| only == "c6_snake") {
        snake(&folder.join("c6_snake.png"));
    }
}

fn high_scores(file: &Path) {
    let screen = Screen::open();
    std::fs::write(
        screen.folder().join("high_scores.txt"),
        "7,Ada\n9,Zoë\n12,Ada\n3,Bo\n",
    )
    .unwrap();
    let _game = screen.start(
        screen
            .sketch("c5_high_scores", 7)
            .current_dir(screen.folder()),
    );
    for answer in ["1", "Ada"] {
        screen.window("^c5").answer(answer);
    }
    let results = screen.window("^c5");
    pause(1.0);
    results.photo().save(file);
}

fn snake(file: &Path) {
    let screen = Screen::open();
    let _game = screen.start(&mut screen.sketch("c6_snake", 7));
    let window = screen.window("^Snake");
    window.send("key space sleep 0.5 key Up sleep 0.1");
    window.photo().save(file);
}

/// Opens a challenge, plays it, and saves what its window then shows.
fn shoot(folder: &Path, name: &str, play: impl Fn(&Window)) {
    let screen = Screen::open();
    let _game = screen.start(&mut screen.sketch(name, 7));
    let window = screen.window("^Pong");
    wait_for("the first frame", || window.photo().ball());
    play(&window);
    window.photo().save(&folder.join(format!("{name}.png")));
}

/// Follows the ball until it has come back from the right of the court this many times.
fn rally(window: &Window, trips: u32, follow: impl Fn(Patch)) {
    let follow_until = |there: fn(i32) -> bool| {
        wait_for("the ball to cross the court", || {
            let ball = window.photo().ball()?;
            follow(ball);
            there(ball.x).then_some(())
        });
    };
    for _ in 0..trips {
        follow_until(|x| x > 450);
        follow_until(|x| x < 280);
    }
}
