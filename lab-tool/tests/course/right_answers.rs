//! A right answer passes, however it is written.

use crate::sandbox::Sandbox;

/// A file, a text in it, and what every copy of that text becomes. With no text, a new file.
type Edit = (&'static str, &'static str, &'static str);

/// The version, and its edits.
#[rustfmt::skip]
const ANSWERS: &[(usize, &[Edit])] = &[
    (5, &[("src/ball.rs", "self.y += self.speed_y;", "self.y += self.speed_y; dbg!(self.x, self.y, self.speed_x, self.speed_y);")]),
    (8, &[("src/game.rs", "self.score += 1;", "self.score += 1; println!(\"hit! score: {}\", self.score);")]),
    (5, &[("src/game.rs", "self.score += 1;", "self.score += 1; println!(\"FAILED\"); eprintln!(\"panicked at src/a.rs:1\");")]),
    (5, &[("src/game.rs", "Lives lost:  ", "Lives Lost : "), ("src/game.rs", "Lives left", "Balls")]),
    (4, &[("src/ball.rs", "            self.serve();\n", "self.serve(); return true;")]),
    (6, &[("src/game.rs", "  PongMaster  ", "Maria")]),
    (2, &[("src/paddle.rs", "pub fn set_width", "fn set_width")]),
    (7, &[("src/game.rs", "impl Game {", "#[cfg(test)]\nmod tests {\nuse super::*;\n#[test]\nfn new() { println!(\"{}\", Game::new().status()); }\n}\nimpl Game {")]),
    (5, &[("src/title.txt", "", "Mine"), ("src/main.rs", "\"Pong v5: Tournament\"", "include_str!(\"title.txt\")")]),
    (5, &[("Cargo.toml", "2024", "2021"), ("src/paddle.rs", "half_height", "gen")]),
    (1, &[("src/ball.rs", "speed_x = random(", "speed_x = (|low: f32, high: f32| low + random(0.0, high - low))("), ("src/ball.rs", "random(0.0, HEIGHT)", "random(0.0, 1.0) * HEIGHT"), ("src/ball.rs", "-> Ball {", "-> Self {")]),
    (5, &[("src/talk/mod.rs", "", "pub fn say(text: &str) { print!(\"{text}\\n\"); }"), ("src/main.rs", "mod ball;", "mod ball;\nmod talk;"), ("src/game.rs", "println!(\"Game Over!\")", "crate::talk::say(\"Game Over!\")")]),
    (4, &[("src/main.rs", "stage::label(&draw, &model.game.status(), 20.0);", "draw.text(&model.game.status()).x_y(300.0, 20.0);")]),
    (3, &[("src/main.rs", "model.stage.show(app, &draw, frame);", "draw.to_frame(app, &frame).unwrap();")]),
    (3, &[("src/main.rs", ".radius(ball.radius())", ".w_h(2.0 * ball.radius(), 2.0 * ball.radius()).stroke(RED).stroke_weight(2.0)"), ("src/main.rs", "    let paddle =", "draw.line().start(pt2(300.0, 0.0)).end(pt2(300.0, 600.0)); draw.ellipse().x_y(300.0, 300.0).radius(40.0).color(GRAY); draw.rect().w_h(9.0, 9.0); let paddle =")]),
    (8, &[("src/game.rs", "self.take_answer(answer);", "self.take_answer(answer); if let State::Playing = self.state { self.play(mouse_y); }")]),
    (7, &[("src/main.rs", "stage::prepare();", "stage::prepare(); assert_eq!(std::env::args().count(), 1);")]),
    // Decorations.
    (9, &[("src/main.rs", "model.stage.show(", "draw.ellipse().x_y(600.0 - ball.x(), ball.y()).radius(10.0).color(WHITE); model.stage.show("), ("src/main.rs", "    let paddle =", "draw.ellipse().x_y(300.0, app.time * 9.0).radius(10.0).color(WHITE); let paddle =")]),
    (5, &[("src/main.rs", "model.stage.show(", "draw.rect().x_y(300.0, 300.0).w_h(600.0, 600.0).no_fill().stroke(WHITE).stroke_weight(4.0); model.stage.show(")]),
    (9, &[("src/main.rs", "    let paddle =", "for x in [100.0, 130.0] { draw.ellipse().x_y(x, 300.0).radius(10.0).color(WHITE); } let paddle ="), ("src/main.rs", "model.stage.show(", "for (i, _) in model.game.status().matches(['1', '3']).enumerate() { draw.ellipse().x_y(30.0 * i as f32, 50.0).radius(10.0).color(WHITE); } model.stage.show(")]),
    (5, &[("src/main.rs", "    game: Game,", "game: Game, trail: Vec<Vec2>,"), ("src/main.rs", "game: Game::new(),", "game: Game::new(), trail: vec![],"), ("src/main.rs", "model.game.tick(mouse.y);", "model.game.tick(mouse.y); model.trail.insert(0, vec2(model.game.ball().x(), model.game.ball().y())); model.trail.truncate(8);"), ("src/main.rs", "model.stage.show(", "for (i, at) in model.trail.iter().enumerate() { draw.ellipse().xy(*at).radius(10.0).rgba(1.0, 1.0, 1.0, 1.0 - i as f32 / 8.0); } model.stage.show(")]),
    (5, &[("src/main.rs", "    game: Game,", "game: Game, trail: Vec<Vec2>,"), ("src/main.rs", "game: Game::new(),", "game: Game::new(), trail: vec![],"), ("src/main.rs", "model.game.tick(mouse.y);", "model.trail.insert(0, vec2(model.game.ball().x(), model.game.ball().y())); model.trail.truncate(5); model.game.tick(mouse.y);"), ("src/main.rs", "model.stage.show(", "for at in &model.trail { draw.ellipse().xy(*at).radius(10.0).color(WHITE); } model.stage.show(")]),
    (8, &[("src/main.rs", "    let paddle =", "use stage::random; draw.ellipse().x_y(random(0.0, 600.0), random(0.0, 600.0)).radius(random(3.0, 5.0)).rgb(random(0.0, 1.0), random(0.0, 1.0), rand::random()); let paddle =")]),
    (5, &[("src/game.rs", "self.paddle.update(mouse_y);", "let _colour = [0; 3].map(|_| crate::stage::random(0.0, 1.0)); self.paddle.update(mouse_y);"), ("src/game.rs", "        Game {", "while crate::stage::random(0.0, 600.0) > 100.0 {} Game {")]),
    (5, &[("src/main.rs", "    let paddle =", "draw.rect().x_y(10.0, model.game.paddle().y()).w_h(20.0, 100.0).rgb8(102, 102, 102); let paddle =")]),
    (5, &[("src/game.rs", "Game Over!", "*** Game Over! ***"), ("src/game.rs", "Tournament Over!", "Tournament over. Well played!"), ("src/game.rs", "     Lives left", "  Best: 12  Lives left")]),
    // Other ways to serve.
    (5, &[("src/ball.rs", "= random(", "= between("), ("src/ball.rs", "impl Ball {", "fn between(low: f32, high: f32) -> f32 { low + random(0.0, 1.0) * (high - low) }\nimpl Ball {")]),
    (5, &[("src/ball.rs", "= random(", "= nannou::prelude::random_range(")]),
    (5, &[("src/ball.rs", "            self.serve();", "(self.x, self.speed_y, self.speed_x, self.y) = (0.0, random({down}), random({across}), random(0.0, HEIGHT));")]),
    // Other crates that Cargo accepts.
    (5, &[("best.txt", "", "7"), ("src/main.rs", "stage::prepare();", "stage::prepare(); std::fs::write(\"best.txt\", std::fs::read_to_string(\"best.txt\").unwrap() + \"0\").unwrap();")]),
    (7, &[("src/lib.rs", "", "mod ball; mod collision; pub mod game; mod paddle; mod player; pub mod stage;"), ("src/main.rs", "mod ball;\nmod collision;\nmod game;\nmod paddle;\nmod player;\npub mod stage;", "use my_pong::{game, stage};")]),
    (5, &[("src/ball.rs", "pub fn radius", "pub const fn radius"), ("src/paddle.rs", "pub fn set_height", "fn set_height"), ("src/game.rs", "is_moving_right", "is_coming"), ("src/ball.rs", "is_moving_right", "is_coming")]),
    (5, &[("build.rs", "", "fn main() { std::fs::write(std::env::var(\"OUT_DIR\").unwrap() + \"/title.rs\", \"\\\"Mine\\\"\").unwrap(); }"), ("src/main.rs", "\"Pong v5: Tournament\"", "include!(concat!(env!(\"OUT_DIR\"), \"/title.rs\"))")]),
    (5, &[("src/main.rs", "fn model(app: &App) -> Model {", "static mut IS_NEW: bool = true;\nfn model(app: &App) -> Model { unsafe { assert!(IS_NEW); IS_NEW = false; }")]),
    (5, &[("src/main.rs", "fn model(app: &App) -> Model {", "static TITLE: &str = \"Mine\";\nfn model(app: &App) -> Model { println!(\"{TITLE}\");")]),
    (5, &[("src/main.rs", "fn model(app: &App) -> Model {", "static ONCE: std::sync::OnceLock<u8> = std::sync::OnceLock::new();\nfn model(app: &App) -> Model { ONCE.set(1).unwrap();")]),
    (5, &[("src/main.rs", "stage::prepare();", "println!(\"Press Enter\"); std::io::stdin().read_line(&mut String::new()).unwrap(); std::thread::sleep(std::time::Duration::from_secs(900)); stage::prepare();")]),
];

#[test]
#[ignore = "slow"]
fn each_other_way_of_writing_a_version_passes() {
    let sandbox = Sandbox::new("right answers");
    let mut wrong = String::new();
    for (number, edits) in ANSWERS {
        sandbox.finish(*number);
        for (file, old, new) in *edits {
            let (file, new) = (format!("my_pong/{file}"), &crate::with_speeds(new));
            std::fs::create_dir_all(sandbox.root.join(&file).parent().unwrap()).unwrap();
            match old.is_empty() {
                true => sandbox.write(&file, new),
                false => sandbox.write(&file, sandbox.read(&file).replace(old, new)),
            }
            assert!(sandbox.read(&file).contains(new), "{file} has no {old:?}");
        }
        sandbox.save_as_on_windows("my_pong");
        sandbox.write("my_pong/src/old_notes.rs", b"// caf\xe9");
        let before = sandbox.snapshot("my_pong");
        let (said, passes) = sandbox.check(&number.to_string());
        assert!(sandbox.snapshot("my_pong") == before, "{edits:?}");
        if !passes || said.contains("of your own fails") {
            wrong += &format!("{edits:?}:\n{}\n", said.rsplit("  ok  ").next().unwrap());
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}
