//! A command that fails or is stopped leaves what was there, and can be run again.

use crate::sandbox::{Sandbox, assert_says};
use std::fs;

/// A course in which each of these commands has work to do.
fn busy(name: &str) -> (Sandbox, [&'static str; 5]) {
    let sandbox = Sandbox::new(name);
    sandbox.commit();
    sandbox.lab("start 4");
    sandbox.lab("diff 1 --html page.html");
    sandbox.write("my_pong/src/stage.rs", "// Old.");
    sandbox.edit("v1_ball/src/stage.rs", "\n", " Mended.\n");
    let commands = [
        "carry 1",
        "save one",
        "update",
        "start 2 --catch-up",
        "diff 8 --html page.html",
    ];
    (sandbox, commands)
}

#[test]
#[cfg(unix)]
fn a_full_disk_or_a_kill_in_the_middle_of_a_write_changes_nothing() {
    let (sandbox, commands) = busy("full disk");
    // Past this limit on a file's size, a write fails, or else a signal ends the program.
    let cut_short = |words: &str| {
        for signal in ["", "trap '' XFSZ;"] {
            let before = sandbox.snapshot("");
            let mut shell = std::process::Command::new("sh");
            shell.args([
                "-c",
                &format!("{signal} ulimit -c 0; ulimit -f 4; exec \"$0\" {words}"),
            ]);
            shell
                .arg(env!("CARGO_BIN_EXE_lab"))
                .current_dir(&sandbox.root);
            crate::sandbox::expect(false, &mut shell);
            assert!(sandbox.snapshot("") == before, "{words}");
        }
        sandbox.lab(words);
    };
    for words in commands {
        cut_short(words);
    }
    sandbox.rename("my_pong", "week1");
    cut_short("start 1");
    let mut names = std::fs::read_dir(&sandbox.root).unwrap().flatten();
    assert!(!names.any(|it| it.path().to_string_lossy().contains(".lab-unfinished")));
}

#[test]
fn a_read_only_file_is_named_and_nothing_changes() {
    let (sandbox, [carry, _, update, catch_up, diff]) = busy("read-only");
    for (words, file) in [
        (carry, "v9_advanced_collision/src/stage.rs"),
        (update, "my_pong/src/stage.rs"),
        (catch_up, "my_pong/Cargo.toml"),
        (diff, "page.html"),
    ] {
        let file = sandbox.root.join(file);
        let usual = fs::metadata(&file).unwrap().permissions();
        let mut locked = usual.clone();
        locked.set_readonly(true);
        fs::set_permissions(&file, locked).unwrap();
        sandbox.refuses(words, "is read-only");
        fs::set_permissions(&file, usual).unwrap();
        sandbox.lab(words);
    }
}

#[test]
fn a_failure_after_some_files_are_replaced_puts_them_back() {
    let (sandbox, _) = busy("put back");
    // No file can go into this, and the settings before it are replaced first.
    fs::remove_dir_all(sandbox.root.join("my_pong/src")).unwrap();
    sandbox.write("my_pong/src", "not a folder");
    sandbox.write("my_pong/build.rs", "// Old.");
    let before = sandbox.snapshot("");
    assert_says(&sandbox.lab_fails("update"), &["nothing was changed"]);
    assert!(sandbox.snapshot("") == before);
}
