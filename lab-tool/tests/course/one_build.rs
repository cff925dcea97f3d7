//! One build of nannou serves everything that a student types. The tools' own tests need another.
//!
//! Cargo gives each crate all the features that any package of the command asks for.
//! So a new dependency anywhere can change one of nannou's crates, and rebuild it.

use crate::sandbox::{Sandbox, expect};
use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;

const TARGETS: [&str; 3] = [
    "x86_64-unknown-linux-gnu",
    "x86_64-pc-windows-msvc",
    "aarch64-apple-darwin",
];

fn cargo(folder: &Path, words: &str) -> String {
    let mut cargo = Command::new(env!("CARGO"));
    expect(
        true,
        cargo
            .args(words.split(' '))
            .env("CARGO_TERM_COLOR", "never")
            .current_dir(folder),
    )
}

/// Each crate under nannou, with its features, when these packages are built together.
fn nannou_tree(target: &str, packages: &str) -> BTreeSet<String> {
    let words = format!(
        "tree -q --locked --no-dedupe --prefix depth -f ={{p}}[{{f}}] --target {target} {packages}"
    );
    let tree = cargo(&crate::course().root, &words);
    let lines = tree
        .lines()
        .skip_while(|line| !line.starts_with("1=nannou "))
        .skip(1);
    let below = lines.map_while(|line| {
        line.split_once('=')
            .filter(|(depth, _)| !["0", "1"].contains(depth))
    });
    below.map(|(_, package)| package.into()).collect()
}

#[test]
#[ignore = "fetches the crates of other systems"]
fn on_every_system_nannou_has_the_same_features_whatever_is_built() {
    for target in TARGETS {
        // Features only add up, so all that lies between these two is the same as well.
        let [least, most] = [
            "-p v1_ball",
            "--workspace --exclude lab-tool --exclude lab-marking --exclude playtest",
        ]
        .map(|packages| nannou_tree(target, packages));
        assert!(least.len() > 100);
        let changed: Vec<_> = least.symmetric_difference(&most).collect();
        assert!(changed.is_empty(), "{target}: {changed:#?}");
    }
}

#[test]
fn a_student_builds_nothing_that_only_marking_needs() {
    let tree = cargo(
        &crate::course().root,
        "tree -q --locked -p lab-tool -e normal --prefix none",
    );
    for name in ["lab-marking", "zip", "csv", "flate2", "landlock"] {
        assert!(!tree.contains(&format!("\n{name} v")), "{name}");
    }
}

#[test]
#[ignore = "slow"]
fn after_the_first_build_no_command_builds_nannou_again_or_warns() {
    let root = crate::course().root;
    cargo(&root, "build -p v1_ball");
    let sandbox = Sandbox::new("one build");
    sandbox.lab("start 9");
    sandbox.lab("save Zoë");
    assert!(!sandbox.lab("check").contains("built nannou"));
    for (folder, words) in [
        (root.clone(), "build -p v8_dialogs"),
        (root.clone(), "build -p c4_arcade"),
        (root.clone(), "test --no-run"),
        (root.clone(), "test --no-run -p v3_collision"),
        (sandbox.root.join("my_pong_Zoë"), "build"),
        (sandbox.root.join("my_pong_Zoë"), "test"),
    ] {
        let said = cargo(&folder, &format!("{words} --verbose"));
        assert!(said.contains("Fresh nannou v"), "cargo {words}:\n{said}");
        assert!(!said.contains("\nwarning"), "cargo {words}:\n{said}");
    }
}
