//! `cargo lab update`, and the crates that earlier releases made.

use crate::sandbox::{Sandbox, assert_says};

#[test]
fn a_mended_given_file_arrives_and_nothing_typed_is_touched() {
    let sandbox = Sandbox::new("update");
    sandbox.lab("start 9");
    let add = |file, text| sandbox.write(file, sandbox.read(file) + text);
    add("my_pong/Cargo.toml", "itoa = \"1\"\n");
    add("my_pong/.cargo/config.toml", "\n[term]\nquiet = true\n");
    add(
        "my_pong/Cargo.lock",
        "\n[[package]]\nname = \"rand\"\nversion = \"0.3.0\"\nsource = \"any\"\n",
    );
    sandbox.save_as_on_windows("my_pong");
    let before = sandbox.snapshot("");
    assert_says(&sandbox.lab("update"), &["up to date"]);
    assert!(sandbox.snapshot("") == before);

    for file in ["stage", "dialogs"] {
        let file = format!("{}/src/{file}.rs", sandbox.course().last().name);
        sandbox.write(&file, sandbox.read(&file) + "// Mended.\n");
    }
    sandbox.edit("my_pong/.cargo/config.toml", "../lab-tool", "../elsewhere");
    sandbox.edit(
        "my_pong/Cargo.lock",
        "\"nannou\"\nversion = \"0.19.0",
        "\"nannou\"\nversion = \"0.19.9",
    );
    let before = sandbox.snapshot("my_pong");
    let said = sandbox.lab("update");
    assert_eq!(said.matches("renewed").count(), 4, "{said}");
    for (path, bytes) in sandbox.snapshot("my_pong") {
        let file = path.file_name().unwrap().to_str().unwrap();
        assert_eq!(
            bytes != before[&path],
            said.contains(&format!("/{file}")),
            "{file}"
        );
    }
    assert_says(&sandbox.read("my_pong/src/dialogs.rs"), &["// Mended."]);
    assert_says(
        &sandbox.read("my_pong/.cargo/config.toml"),
        &["quiet = true", "../lab-tool"],
    );
    assert_says(
        &sandbox.read("my_pong_before_update/.cargo/config.toml"),
        &["../elsewhere"],
    );
    assert_says(&sandbox.lab("update"), &["up to date"]);
}

/// Each archive holds `my_pong_0` to `my_pong_9`: what `start` and `save` made of the
/// starter and the nine versions, at the commit that names it.
#[test]
#[ignore = "needs Xvfb"]
#[cfg(target_os = "linux")]
fn a_crate_from_an_earlier_release_plays_and_passes_before_and_after_an_update() {
    if crate::has_the_original_numbers() {
        ["707f9bd", "3d96ccf"].into_iter().for_each(try_release);
    }
}

#[cfg(target_os = "linux")]
fn try_release(commit: &str) {
    use crate::sandbox::expect;

    let sandbox = Sandbox::new("released");
    let mut tar = std::process::Command::new("tar");
    tar.args([
        "-xmf",
        &format!("lab-tool/tests/course/released/{commit}.tar.xz"),
    ]);
    expect(true, tar.current_dir(&sandbox.root));
    for number in 0..=9 {
        let folder = format!("my_pong_{number}");
        let lab = |words: &str| expect(true, &mut sandbox.command(&folder, words));
        for _ in ["before", "after"] {
            let due = lab_tool::student::given::due(&sandbox.course(), &sandbox.root.join(&folder));
            let is_due = !due.unwrap().is_empty();
            expect(true, &mut sandbox.cargo(&folder, "build"));
            let screen = playtest::Screen::open();
            let mut command = screen.command(playtest::target().join("debug").join(&folder));
            screen.answer_in_terminal(&mut command, "1\nAl\n");
            let mut game = screen.start(command.env("PONG_SEED", "7"));
            let window = screen.window("^Pong");
            if number > 0 {
                playtest::wait_for("the ball", || {
                    window.photo().ball().filter(|ball| ball.x > 40)
                });
                let said = lab(&format!("check {number}"));
                assert_eq!(said.contains("cargo lab update"), is_due, "{said}");
            }
            window.close();
            assert_eq!(game.status(), Some(0), "{folder}: {}", game.errors());
            assert_eq!(lab("update").contains("renewed"), is_due);
        }
        assert_says(&lab("update"), &["up to date"]);
    }
}
