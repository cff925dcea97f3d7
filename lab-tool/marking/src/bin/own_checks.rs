//! The marking program, with a lecturer's own file of checks compiled into it.

// `cargo lab` writes this file. Its one line makes theirs the module `checks`.
include!(env!("LAB_OWN_CHECKS"));

fn main() -> std::process::ExitCode {
    lab_marking::own::set(checks::brief);
    lab_marking::command_line::run()
}
