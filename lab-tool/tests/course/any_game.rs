//! The stand-in and the `Player`, on plain nannou programs that have no given file.

use lab_tool::checks::failure::Outcome;
use lab_tool::checks::player::Player;
use lab_tool::code::Code;
use lab_tool::runner::{Additions, Compiler, Game, Program};
use lab_tool::source::{self, Files};
use protocol::Key;

/// Model-written. It shows the events that it hears, and moves a square while D is down.
const LISTENER: &str = r#"
use nannou::prelude::*;
struct Model { _window: window::Id, heard: Vec<String>, x: f32, food: i32 }
fn main() {
    if std::env::args().any(|it| it == "--no") { eprintln!("Usage: none"); std::process::exit(2); }
    nannou::app(model).update(update).run();
}
fn model(app: &App) -> Model {
    let _window = app.new_window().size(400, 200).title("Test").view(view)
        .key_pressed(key_pressed).mouse_pressed(mouse_pressed)
        .received_character(|_, model: &mut Model, it| model.heard.push(format!("'{it}'")))
        .unfocused(|_, model: &mut Model| model.heard.push("away".into()))
        .resized(|_, model: &mut Model, size| model.heard.push(size.to_string()))
        .build().unwrap();
    Model { _window, heard: std::env::args().skip(1).collect(), x: 0.0, food: random_range(0, 1000) }
}
fn key_pressed(app: &App, model: &mut Model, key: Key) {
    model.heard.push(format!("{key:?}"));
    if key == Key::Space { app.set_loop_mode(LoopMode::Wait); }
}
fn mouse_pressed(app: &App, model: &mut Model, _: MouseButton) {
    model.heard.push(app.mouse.position().to_string());
}
fn update(app: &App, model: &mut Model, update: Update) {
    if app.keys.down.contains(&Key::D) { model.x += 60.0 * update.since_last.as_secs_f32(); }
}
fn view(app: &App, model: &Model, frame: Frame) {
    let draw = app.draw();
    draw.background().color(NAVY);
    draw.rect().x(model.x).w_h(20.0, 20.0);
    draw.line().start(pt2(-200.0, 100.0)).end(pt2(0.0, 50.0)).color(RED);
    draw.text(&model.heard.join(" ")).y(80.0);
    draw.text(&format!("Food: {}", model.food));
    draw.text("Go").x_y(100.0, -50.0);
    draw.to_frame(app, &frame).unwrap();
}"#;

/// Model-written.
const SIMPLE: &str = r#"
use nannou::prelude::*;
fn main() { nannou::app(|_| 0).event(event).simple_window(view).size(300, 100).run(); }
fn event(_: &App, x: &mut i32, event: Event) {
    if let Event::WindowEvent { simple: Some(KeyReleased(Key::Left)), .. } = event { *x -= 10; }
}
fn view(app: &App, x: &i32, frame: Frame) {
    frame.clear(WHITE);
    let draw = app.draw();
    draw.ellipse().x(*x as f32).radius(5.0);
    draw.to_frame(app, &frame).unwrap();
}"#;

fn play(main: &str, script: fn(&mut Player) -> Outcome) {
    let folder = tempfile::tempdir().unwrap();
    let manifest =
        "[package]\nname = \"plain\"\nedition = \"2024\"\n[dependencies]\nnannou = \"0.19\"\n";
    let files = [("Cargo.toml", manifest), ("src/main.rs", main)];
    let files = Files::from(files.map(|(file, text)| (file.into(), text.into())));
    source::write(folder.path(), &files).unwrap();
    let code = Code::read(folder.path()).unwrap();
    let compiler = Compiler::new(&crate::course(), &code).unwrap();
    assert!(compiler.type_check().unwrap().errors.is_empty());
    let game = Game::build(&compiler, &Additions::default()).unwrap();
    script(&mut Player::new(Program::new(&game))).unwrap_or_else(|failure| panic!("{failure}"));
}

#[test]
#[ignore = "compiles a sketch"]
fn a_window_of_its_own_hears_everything_and_is_seen() {
    play(LISTENER, |player| {
        player.start_with(1, &["hard"]);
        player.type_text("a7?");
        player.tap(Key::Up);
        player.click([210.0, 80.0]);
        player.lose_focus();
        let screen = player.look()?;
        assert_eq!(
            screen.labels[0].text,
            "hard A 'a' Key7 '7' '?' Up [10, 20] away"
        );
        assert_eq!(screen.place_of("go")?, [300.0, 150.0]);
        assert_eq!(screen.background, Some([0, 0, 128, 255]));
        assert_eq!(screen.lines[0].ends, [[0.0, 0.0], [200.0, 50.0]]);
        assert_eq!(screen.lines[0].colour, [255, 0, 0, 255]);

        let square = |player: &mut Player, ticks| {
            let [x, _] = player.look_after(ticks)?.rectangle("square", [20.0; 2])?;
            Outcome::Ok(x.round())
        };
        player.hold('d');
        assert_eq!(square(player, 30)?, 230.0);
        player.tap(Key::Space);
        assert_eq!(
            square(player, 30)?,
            231.0,
            "a resting game has one update for an event"
        );
        player.release('d');
        player.resize(800.0, 600.0);
        assert_eq!(square(player, 1)?, 431.0);
        assert!(player.look()?.says("[800, 600]"));
        player.tap(Key::Escape);
        assert!(!player.look()?.is_open);

        let mut food = |seed| {
            player.start(seed);
            player.look()?.number_after("food")
        };
        assert_eq!(food(1)?, screen.number_after("food")?);
        assert_ne!(food(1)?, food(2)?);
        assert_eq!(player.refusal(&["--no"])?.unwrap(), "Usage: none\n");
        assert_eq!(player.refusal(&["--yes"])?, None);
        Ok(())
    });
}

#[test]
#[ignore = "compiles a sketch"]
fn a_simple_window_is_played_too() {
    play(SIMPLE, |player| {
        player.start(0);
        player.press(Key::Left);
        let screen = player.look()?;
        assert_eq!(screen.circle("dot", 10.0)?, [140.0, 50.0]);
        assert_eq!(screen.background, Some([255; 4]));
        Ok(())
    });
}
