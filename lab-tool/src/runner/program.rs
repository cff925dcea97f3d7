//! A game that is running in the stand-in. Actions pile up until there is something to look at.

use super::adapt::GAME_AS_TEST;
use super::launch::Launch;
use super::probe::{Function, Probe};
use super::process::Process;
use super::stand_in::Game;
use super::stop::Stop;
use protocol::{Action, MARKER, Mistake, Reply, SWITCH, View};
use std::mem;
use std::process::Command;
use std::time::Duration;

/// The processor time for one frame, which a right program needs a millionth of.
const FRAME_TIME: Duration = Duration::from_secs(1);
/// The processor time for all of a crate's own tests.
const TEST_TIME: Duration = Duration::from_secs(5);
/// What is kept of the printing in one check.
const MOST_PRINTED_BYTES: usize = 50_000_000;

pub struct Program<'a> {
    game: &'a Game,
    switch: String,
    arguments: Vec<String>,
    process: Option<Process>,
    waiting: Vec<Action>,
    printed: String,
    errors: String,
}

#[derive(Clone)]
pub struct Test {
    pub name: String,
    /// What it said, if it failed.
    pub failure: Option<String>,
}

impl<'a> Program<'a> {
    pub fn new(game: &'a Game) -> Program<'a> {
        Program::with_switch(game, "")
    }

    /// The same game, in a process of its own.
    pub fn another(&self) -> Program<'a> {
        Program::with_switch(self.game, &self.switch)
    }

    /// The same game, with the replacement of this name in force.
    pub fn replacing(&self, name: &str) -> Program<'a> {
        Program::with_switch(self.game, name)
    }

    pub fn with_switch(game: &'a Game, switch: &str) -> Program<'a> {
        Program {
            game,
            switch: switch.into(),
            arguments: Vec::new(),
            process: None,
            waiting: Vec::new(),
            printed: String::new(),
            errors: String::new(),
        }
    }

    /// For the next `Start`.
    pub fn set_arguments(&mut self, arguments: &[&str]) {
        if self.arguments != arguments {
            self.arguments = arguments.iter().map(|it| it.to_string()).collect();
            self.process = None;
            self.waiting.clear();
        }
    }

    pub fn act(&mut self, action: Action) {
        if matches!(action, Action::Start) && self.game.has_statics {
            self.process = None;
            self.waiting
                .retain(|it| matches!(it, Action::Script(_) | Action::Seed(_)));
        }
        self.waiting.push(action);
    }

    pub fn look(&mut self) -> Result<View, Stop> {
        match self.ask()? {
            Reply::View(view) => Ok(view),
            _ => Err(Stop::Crash),
        }
    }

    /// What the probe returns, or `None` if it does not fit the program's functions.
    pub fn call(
        &mut self,
        probe: &Probe,
        numbers: &[f32],
        text: &str,
    ) -> Result<Option<String>, Stop> {
        let (name, numbers, text) = (probe.name.into(), numbers.into(), text.into());
        self.act(Action::Probe {
            name,
            numbers,
            text,
        });
        match self.ask()? {
            Reply::Probed(answer) => Ok(answer),
            _ => Err(Stop::Crash),
        }
    }

    pub fn has(&self, function: &Function) -> bool {
        self.game.functions.iter().any(|key| key == function.key)
    }

    /// Whether the addition of this name compiled.
    pub fn fits(&self, name: &str) -> bool {
        !self.game.left_out.iter().any(|it| it == name)
    }

    /// What was printed since the last call.
    pub fn printed(&mut self) -> Result<String, Stop> {
        if !self.waiting.is_empty() {
            self.ask()?;
        }
        Ok(mem::take(&mut self.printed))
    }

    /// Drops the actions that are waiting. Returns the printing that nobody has taken, and the
    /// end of the standard error.
    pub fn reset(&mut self) -> (String, String) {
        self.waiting.clear();
        self.errors
            .extend(self.process.iter().map(Process::take_errors));
        (mem::take(&mut self.printed), mem::take(&mut self.errors))
    }

    /// Runs the crate's own tests, with the replacement of this name in force.
    pub fn run_tests(&self, replacement: Option<&str>) -> Result<Vec<Test>, Stop> {
        if let Some(error) = &self.game.test_error {
            let (name, failure) = ("the tests do not compile".into(), Some(error.clone()));
            return Ok(vec![Test { name, failure }]);
        }
        if !self.game.has_tests {
            return Ok(Vec::new());
        }
        let mut command = self.command(replacement.unwrap_or(&self.switch));
        command.args([
            "--exact",
            "--skip",
            GAME_AS_TEST,
            "--test-threads=1",
            "--color=never",
        ]);
        let mut process = Process::start(&mut command, marker(), TEST_TIME)?;
        let report = process.receive()?.printed;
        match process.why_it_ended() {
            Stop::MainEnded => Ok(read_tests(&report)),
            stop => Err(stop),
        }
    }

    /// After a `Stop`, the next request starts the program again.
    fn ask(&mut self) -> Result<Reply, Stop> {
        let request = protocol::write_request(&mem::take(&mut self.waiting));
        let mut process = match self.process.take() {
            Some(process) => process,
            None => self.start()?,
        };
        process.send(request);
        let reply = loop {
            match self.receive(&mut process) {
                Ok(Reply::Working) => {}
                other => break other,
            }
        };
        match reply {
            Ok(_) => self.process = Some(process),
            Err(Stop::Mistake(Mistake::Exit, _)) => {
                process.wait_for_the_end();
                self.errors += &process.take_errors();
            }
            Err(_) => self.errors += &process.take_errors(),
        }
        reply
    }

    fn receive(&mut self, process: &mut Process) -> Result<Reply, Stop> {
        let output = process.receive()?;
        self.printed += &output.printed;
        match output.reply.as_deref().and_then(protocol::read_reply) {
            _ if self.printed.len() > MOST_PRINTED_BYTES => Err(Stop::Endless),
            Some(Reply::Stopped(mistake, line)) => Err(Stop::Mistake(mistake, line)),
            Some(reply) => Ok(reply),
            None => Err(process.why_it_ended()),
        }
    }

    fn start(&mut self) -> Result<Process, Stop> {
        let (mut command, marker) = (self.command(&self.switch), marker());
        if self.game.has_tests {
            assert!(
                self.arguments.is_empty(),
                "a game that is built with its tests takes no arguments"
            );
            command.args(["--exact", GAME_AS_TEST, "--nocapture", "--test-threads=1"]);
        }
        command.args(&self.arguments);
        let mut process = Process::start(command.env(MARKER, &marker), marker, FRAME_TIME)?;
        // Whatever comes before the first reply is from Rust's test harness.
        match process.receive()?.reply {
            Some(_) => Ok(process),
            None => Err(process.why_it_ended()),
        }
    }

    fn command(&self, switch: &str) -> Command {
        let copy = self.game.program.with_file_name("copy");
        let mut command = (self.game.launcher)(Launch {
            program: &self.game.program,
            is_compiler: false,
            reads: Vec::new(),
            writes: &copy,
        });
        command.current_dir(copy);
        command.env(SWITCH, switch).env("RUST_BACKTRACE", "0");
        command.env_remove("RUST_TEST_NOCAPTURE");
        command
    }
}

/// A text that no game prints by chance.
fn marker() -> String {
    format!("\u{1}{:x}", fastrand::u64(..))
}

/// Reads the report of Rust's test harness.
fn read_tests(report: &str) -> Vec<Test> {
    let (results, details) = report.split_once("\nfailures:\n").unwrap_or((report, ""));
    let test = |line: &str| {
        let (name, result) = line.strip_prefix("test ")?.split_once(" ...")?;
        let name = name.trim_end_matches(" - should panic");
        let said = details.split_once(&format!("---- {name} stdout ----"));
        let said = said.map_or("", |(_, rest)| {
            rest.split("\nnote: run with").next().unwrap()
        });
        let said = said.split("\n---- ").next()?.split("\nfailures:").next()?;
        let failure = (result.trim() != "ok").then(|| said.trim().chars().take(2000).collect());
        let name = name.into();
        (!result.trim().starts_with("ignored")).then_some(Test { name, failure })
    };
    results.lines().filter_map(test).collect()
}
