//! The system's `sandbox-exec`. This is type-checked, but has not been run on a Mac.

use super::rules::{Role, Rules};
use anyhow::Result;
use std::ffi::OsString;
use std::fs;
use std::os::unix::process::CommandExt;
use std::process::Command;

const FOR_ALL: &str = r#"(version 1) (deny default) (import "system.sb") (deny network*)
    (allow process-exec file-read-metadata sysctl-read) (allow signal (target same-sandbox))
    (allow file-read* (subpath "/usr") (subpath "/bin") (subpath "/System/Library"))
    (allow file-read* file-write* (subpath (param "WRITES")))"#;
const FOR_THE_COMPILER: &str = r#"(allow process-fork)
    (allow file-read* (subpath "/Library/Developer") (subpath "/Applications/Xcode.app")
        (subpath "/private/var/select") (literal "/Library/Preferences/com.apple.dt.Xcode.plist"))"#;
const FOR_A_WINDOW: &str = r#"(allow mach-lookup mach-register iokit-open ipc-posix-shm user-preference-read)
    (allow file-read* (subpath "/Library/Fonts"))"#;

pub fn become_program(rules: &Rules, arguments: &[OsString]) -> Result<()> {
    let mut profile = FOR_ALL.to_string();
    profile += match rules.role {
        Role::Compiler => FOR_THE_COMPILER,
        Role::Game => "",
        Role::Window => FOR_A_WINDOW,
    };
    let mut sandbox = Command::new("/usr/bin/sandbox-exec");
    // The sandbox goes by paths that have no links in them.
    sandbox.args([
        "-D",
        &format!("WRITES={}", fs::canonicalize(&rules.writes)?.display()),
    ]);
    let reads = rules.reads.iter().chain([&rules.program]);
    for (number, path) in reads.flat_map(fs::canonicalize).enumerate() {
        sandbox.args(["-D", &format!("READS{number}={}", path.display())]);
        profile += &format!("(allow file-read* (subpath (param \"READS{number}\")))");
    }
    sandbox.args(["-p", &profile]).arg(&rules.program);
    Err(sandbox.args(arguments).exec().into())
}
