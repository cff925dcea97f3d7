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
