//! `cargo lab` hands its command line over to this, if the command names a hand-in.

fn main() -> std::process::ExitCode {
    lab_marking::command_line::run()
}
