//! What happens to the computer is never the student's fault, and changes no verdict.

use crate::sandbox::{Sandbox, assert_says, expect};
use lab_tool::runner::{cargo, recording};
use lab_tool::source::{self, Files};
use std::process::{Command, Stdio};

#[test]
#[ignore = "slow"]
fn two_first_checks_at_once_both_give_their_verdict() {
    let sandbox = Sandbox::new("two at once");
    sandbox.finish(5);
    sandbox.copy("my_pong", "wrong");
    sandbox.edit("wrong/src/game.rs", "self.score = 0;", "");
    let start = |folder| {
        let mut command = sandbox.command(folder, "check 5");
        command
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap()
    };
    let [right, wrong] = ["my_pong", "wrong"]
        .map(start)
        .map(|it| it.wait_with_output().unwrap());
    assert_eq!(
        [right.status.code(), wrong.status.code()],
        [Some(0), Some(1)]
    );
    assert_says(
        &String::from_utf8_lossy(&wrong.stdout),
        &["the score should be 0"],
    );
}

/// The game sends a signal to itself or to the tool as it starts, by way of a shell.
#[cfg(unix)]
fn signalled(name: &str, script: &str) -> (String, Option<i32>) {
    let sandbox = Sandbox::new(name);
    sandbox.finish(5);
    let call = format!(
        "stage::prepare(); std::process::Command::new(\"sh\").args([\"-c\", {script:?}, \"sh\"])\
        .args([std::process::id(), std::os::unix::process::parent_id()].map(|id| id.to_string()))\
        .stdin(std::process::Stdio::null()).status().unwrap();"
    );
    sandbox.edit("my_pong/src/main.rs", "stage::prepare();", &call);
    let output = sandbox.command("", "check 5").output().unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (said, output.status.code())
}

#[test]
#[ignore = "slow"]
#[cfg(unix)]
fn a_pause_of_the_tool_and_the_game_changes_nothing() {
    let (said, status) = signalled(
        "paused",
        "kill -STOP $1 $2; sleep 4; kill -CONT $2; sleep 2; kill -CONT $1",
    );
    assert_eq!(status, Some(0), "{said}");
}

#[test]
#[ignore = "slow"]
#[cfg(unix)]
fn a_game_that_is_killed_is_trouble_with_the_computer() {
    let (said, status) = signalled("killed", "kill -KILL $1");
    assert_says(&said, &["trouble with this computer", "SIGKILL"]);
    assert_eq!(status, Some(3));
}

#[test]
#[ignore = "slow"]
#[cfg(unix)]
fn a_build_that_cannot_be_written_is_trouble_with_the_computer() {
    let sandbox = Sandbox::new("no room");
    sandbox.finish(5);
    sandbox.lab("check 5");
    // Past this limit on a file's size, a write fails as it does on a full disk.
    let mut shell = Command::new("sh");
    shell.args(["-c", "trap '' XFSZ; ulimit -f 1000; exec \"$0\" check 5"]);
    shell
        .arg(env!("CARGO_BIN_EXE_lab"))
        .current_dir(&sandbox.root);
    assert_says(&expect(false, &mut shell), &["trouble with this computer"]);
    assert_eq!(shell.output().unwrap().status.code(), Some(3));
}

#[test]
fn the_compilers_command_is_recorded_from_an_argument_file_and_with_cargos_newer_layout() {
    let folder = tempfile::tempdir().unwrap();
    let package = |name: &str, needs: &str| {
        format!("[package]\nname = \"{name}\"\nedition = \"2021\"\n[dependencies]\n{needs}")
    };
    let files = [
        (
            "top/Cargo.toml",
            package("top", "near.path = \"../near\"\n[workspace]"),
        ),
        (
            "top/src/main.rs",
            "#[cfg(from_a_file)] fn main() { near::call() }".into(),
        ),
        ("near/Cargo.toml", package("near", "far.path = \"../far\"")),
        ("near/src/lib.rs", "pub use far::call;".into()),
        ("far/Cargo.toml", package("far", "")),
        ("far/src/lib.rs", "pub fn call() {}".into()),
        ("flags", "--cfg\nfrom_a_file\n".into()),
    ];
    source::write(
        folder.path(),
        &Files::from(files.map(|(a, b)| (a.into(), b))),
    )
    .unwrap();
    let top = folder.path().join("top");
    let mut build = cargo::command(&top);
    build
        .env("RUSTC_BOOTSTRAP", "1")
        .env("CARGO_UNSTABLE_BUILD_DIR_NEW_LAYOUT", "true");
    build.env(
        "CARGO_ENCODED_RUSTFLAGS",
        format!("@{}", folder.path().join("flags").display()),
    );
    build.env("CARGO_TARGET_DIR", top.join("target"));
    let recording = recording::record(&top, build).unwrap();

    let mut rustc = Command::new(recording.rustc);
    rustc
        .args(["src/main.rs", "--edition=2021"])
        .args(recording.flags);
    rustc.args(
        recording
            .externs
            .iter()
            .map(|(name, file)| format!("--extern={name}={file}")),
    );
    expect(true, rustc.current_dir(top));
}
