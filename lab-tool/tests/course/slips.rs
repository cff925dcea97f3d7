//! Code that does not compile gets the compiler's first error, and then help.

use crate::sandbox::{Sandbox, assert_says};

/// In version 5: the file, the right code, the slip, and the help.
#[rustfmt::skip]
const SLIPS: &[(&str, &str, &str, &str)] = &[
    ("game", "        self.score = 0;", "+        self.score = 0;", "starts with `+`"),
    ("game", "    score: u32,", "+    score: u32,", "starts with `+`"),
    ("game", "        self.score = 0;", "-        self.score = 0;", "starts with `-`"),
    ("main", "show(app, &draw, frame);\n}", "show(app, &draw, frame);", "a `{` with no `}`"),
    ("paddle", "        paddle\n", "        paddle\n}\n", "a `}` with no `{`"),
    ("paddle", "impl Paddle {", "pub fn top(&self) -> f32 { self.y }\nimpl Paddle {", "outside its `impl`"),
    ("paddle", "impl Paddle {", "impl Paddle {\npub fn y(&self) -> f32 { self.y }", "did a step twice"),
    ("game", "const LIVES", "const LIVES: u32 = 3;\nconst LIVES", "did a step twice"),
    ("game", "const LIVES", "// const LIVES", "step 4: End the game"),
    ("collision", "use crate::ball::Ball;", "", "needs a `use` line"),
    ("main", "mod collision;", "", "step 2: Ask whether they touch"),
    ("ball", "self.diameter / 2.0", "self.diameter / 2.0;", "lab-notes/v1_ball.md#a-semicolon-after-the-result"),
    ("ball", "self.diameter / 2.0", "diameter / 2.0", "lab-notes/errors.md#e0425"),
    ("ball", "fn hit(&mut self)", "fn hit(&self)", "lab-notes/v1_ball.md#self-in-a-method-that-changes-the-ball"),
];

#[test]
#[ignore = "slow"]
fn each_slip_is_named_after_the_first_error() {
    let sandbox = Sandbox::new("slips");
    for (file, right, slip, help) in SLIPS {
        sandbox.finish(5);
        sandbox.edit(&format!("my_pong/src/{file}.rs"), right, slip);
        let said = sandbox.lab_fails("check");
        let (error, rest) = said.split_once("does not compile").expect(&said);
        assert_eq!(error.matches("error").count(), 1, "{said}");
        assert_says(rest, &[help]);
    }
    for name in ["Ball.rs", "ball.rs.txt"] {
        sandbox.finish(5);
        sandbox.rename("my_pong/src/ball.rs", &format!("my_pong/src/{name}"));
        // Windows and macOS take no notice of capitals in a file's name.
        if !sandbox.root.join("my_pong/src/ball.rs").exists() {
            assert_says(
                &sandbox.lab_fails("check"),
                &[&format!("a file src/{name}. Rename")],
            );
        }
    }
    sandbox.write("my_pong/Cargo.toml", "[package");
    assert_says(&sandbox.lab_fails("check"), &["Cargo.toml has a mistake"]);
}

/// A line at the start of `Ball::radius`, and the help for it. `None` is no habit.
#[rustfmt::skip]
const HABITS: &[(&str, Option<&str>)] = &[
    ("if self.x < 0.0 { return 0.0; } elif self.y < 0.0 { return 1.0; }", Some("`else if`")),
    ("if self.x < 0.0 {\n} elif self.y < 0.0 {\n}", Some("`else if`")),
    ("if not self.x.is_nan() { return 0.0; }", Some("`not` as `!`")),
    ("let area = self.diameter**2;", Some("`x * x`")),
    ("let area = (self.x - self.y) ** 2.0;", Some("`x * x`")),
    ("let list = [1, 2]; let part = &list[0:1];", Some("`list[0..n]`")),
    ("for i in range(3) {}", Some("`0..n`")),
    ("let count = len([1, 2]);", Some("`list.len()`")),
    ("let count = [1, 2].length;", Some("`.len()`")),
    ("# half of it", Some("`//`")),
    ("let other = new Ball(20.0);", Some("`Ball::new(20.0)`")),
    ("float half = 0.5;", Some("`let x: f32")),
    ("if self.x < 0.0 { 0.0 }", Some("`return`")),
    ("let not = 1; let elif = not + missing;", None),
    ("let x = &&1.0; let y = **x * *3;", None),
    ("println!(\"# elif not [0:1]\") 3;", None),
    ("let all = [Ball { x: 1.0 y: 2.0 }];", None),
    ("let all = [f32::MAX 2.0];", None),
    ("let range = |n: u32| 0..n; for i in range(missing) {}", None),
];

#[test]
#[ignore = "slow"]
fn a_habit_from_python_or_java_is_told_its_rust_and_nothing_else_is() {
    let (sandbox, radius) = (Sandbox::new("habits"), "self.diameter / 2.0");
    let mut wrong = String::new();
    for (line, rust) in HABITS {
        sandbox.finish(5);
        sandbox.edit("my_pong/src/ball.rs", radius, &format!("{line}\n{radius}"));
        let said = sandbox.lab_fails("check");
        let help = said.split_once("does not compile").expect(&said).1;
        let is_right = match rust {
            Some(rust) => help.contains(rust) && help.matches("Help:").count() == 1,
            None => !help.contains("habits.md") && !help.contains("`impl`"),
        };
        if !is_right {
            wrong += &said;
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}
