//! Landlock limits the files, and a filter of system calls the rest.

use super::rules::{Role, Rules};
use super::system_calls;
use anyhow::{Result, ensure};
use landlock::{
    ABI, Access, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus,
    Scope, path_beneath_rules,
};
use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::process::Command;

/// An older kernel enforces what it knows of this. The self-test says whether that is enough.
const VERSION: ABI = ABI::V6;

const SYSTEM: &[&str] = &[
    "/usr",
    "/bin",
    "/lib",
    "/lib64",
    "/etc/ld.so.cache",
    "/dev/urandom",
    "/proc/self",
];
/// Where drivers, fonts and dialogs find their settings.
const DESKTOP: &[&str] = &[
    "/sys",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/etc/fonts",
    "/etc/vulkan",
    "/etc/glvnd",
    "/etc/drirc",
    "/etc/X11",
    "/etc/gtk-3.0",
    "/var/cache/fontconfig",
];
const GRAPHICS: &[&str] = &[
    "/dev/dri",
    "/dev/dxg",
    "/dev/nvidiactl",
    "/dev/nvidia0",
    "/dev/nvidia-modeset",
];

pub fn become_program(rules: &Rules, arguments: &[OsString]) -> Result<()> {
    let (read, all) = (AccessFs::from_read(VERSION), AccessFs::from_all(VERSION));
    let write = all & !(AccessFs::MakeChar | AccessFs::MakeBlock);
    let (scopes, desktop, graphics) = match rules.role {
        Role::Window => (Scope::Signal.into(), DESKTOP, GRAPHICS),
        Role::Compiler | Role::Game => (Scope::from_all(VERSION), &[][..], &[][..]),
    };
    let status = Ruleset::default()
        .handle_access(all)?
        .handle_access(AccessNet::from_all(VERSION))?
        .scope(scopes)?
        .create()?
        .add_rules(path_beneath_rules(SYSTEM.iter().chain(desktop), read))?
        .add_rules(path_beneath_rules(
            rules.reads.iter().chain([&rules.program]),
            read,
        ))?
        .add_rules(path_beneath_rules(
            graphics.iter().chain(&["/dev/null"]),
            write,
        ))?
        .add_rules(path_beneath_rules([&rules.writes], write))?
        .restrict_self()?;
    ensure!(
        status.ruleset != RulesetStatus::NotEnforced,
        "this kernel has no Landlock, or has it switched off"
    );
    system_calls::limit(rules.role)?;
    Err(Command::new(&rules.program).args(arguments).exec().into())
}
