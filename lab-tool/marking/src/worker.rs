//! Assesses each crate in a process of its own.
//!
//! The tool parses a hand-in itself. If that overflows its stack or never ends, one row is lost.

use crate::assess::assess;
use crate::assessment::Assessment;
use crate::confine::{self, Confinement};
use crate::group;
use crate::task::Task;
use anyhow::Result;
use lab_tool::code::Code;
use lab_tool::course::Course;
use lab_tool::error::Trouble;
use lab_tool::runner::Compiler;
use serde::{Deserialize, Serialize};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

/// Far beyond any hand-in that is not trying to hold the marking up.
const PATIENCE: Duration = Duration::from_secs(600);

#[derive(Serialize, Deserialize)]
pub(crate) struct Job {
    pub course: PathBuf,
    pub task: String,
    pub confinement: Option<Confinement>,
    /// The crate is in a folder in this one. All that the worker writes goes beside it.
    pub scratch: PathBuf,
}

impl Job {
    pub fn folder(&self) -> PathBuf {
        self.scratch.join("crate")
    }

    /// The inner `Err` is what the worker said as it failed. The hand-in may be the cause.
    pub fn run(&self, own_program: &Path) -> Result<Result<Assessment, String>> {
        let [output, errors] = ["output", "errors"].map(|it| self.scratch.join(it));
        let mut worker = Command::new(own_program);
        worker
            .args(["worker", &serde_json::to_string(self)?])
            .env("RUST_BACKTRACE", "0");
        worker
            .stdout(File::create(&output)?)
            .stderr(File::create(&errors)?);
        Ok(match group::run(&mut worker, PATIENCE)? {
            None => Ok(Assessment::withheld("checking it did not finish")),
            Some(status) if status.success() => Ok(serde_json::from_slice(&fs::read(output)?)?),
            Some(status) => {
                let said = String::from_utf8_lossy(&fs::read(errors)?)
                    .replace(&format!("error: {Trouble}: "), "");
                Err(if said.is_empty() {
                    status.to_string()
                } else {
                    said.trim().into()
                })
            }
        })
    }
}

/// The other side of `Job::run`.
pub fn work(job: &str) -> Result<()> {
    let job: Job = serde_json::from_str(job)?;
    #[cfg(unix)]
    limit_resources();
    let task = Task::new(&Course::at(&job.course), &job.task)?;
    let assessment = match Code::read(&job.folder()) {
        Ok(code) => {
            let launcher = confine::launcher(job.confinement);
            assess(
                &task,
                &Compiler::with_launcher(&task.course, &code, &job.scratch, launcher)?,
            )?
        }
        Err(error) if error.root_cause().is::<std::io::Error>() => return Err(error),
        Err(error) => Assessment::withheld(format!("{error:#}")),
    };
    println!("{}", serde_json::to_string(&assessment)?);
    Ok(())
}

/// For this process, and for each that it starts.
#[cfg(unix)]
fn limit_resources() {
    use rustix::process::{Resource, Rlimit, setrlimit};
    let limits = [
        (Resource::Cpu, 60),
        (Resource::Data, 4 << 30),
        (Resource::Fsize, 50 << 20),
        (Resource::Core, 0),
    ];
    for (resource, most) in limits {
        // This fails where the limit is lower already.
        let _ = setrlimit(
            resource,
            Rlimit {
                current: Some(most),
                maximum: Some(most),
            },
        );
    }
}
