//! A child process, limited by what it uses and never by the time on the wall.

use super::stop::Stop;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::Duration;
use sysinfo::{Pid, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};

const MOST_MEMORY_MEGABYTES: u64 = 500;
/// Between two replies. `println!` on every tick stays far below it.
const MOST_PRINTED_MEGABYTES: u64 = 20;
/// How much of the end of its standard error is kept.
const KEPT_ERROR_BYTES: usize = 2000;
/// How often a program that has not yet replied is looked at.
const POLL_INTERVAL: Duration = Duration::from_millis(20);
/// Polls are counted, not timed, so a paused or sleeping computer uses none up.
const MOST_IDLE_POLLS: u32 = 3000;
const POLLS_FOR_LAST_ERRORS: u32 = 500;

pub struct Process {
    child: Child,
    output: Receiver<Output>,
    errors: Arc<Mutex<Vec<u8>>>,
    error_reader: JoinHandle<()>,
    most_processor_time: Duration,
}

pub struct Output {
    pub printed: String,
    /// What followed the marker. `None` if the output ended first.
    pub reply: Option<String>,
    is_too_long: bool,
}

impl Process {
    /// A line of its standard output that has `marker` in it ends with a reply.
    pub fn start(
        command: &mut Command,
        marker: String,
        most_processor_time: Duration,
    ) -> Result<Process, Stop> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.stderr(Stdio::piped()).spawn()?;
        let (stdout, stderr) = (child.stdout.take().unwrap(), child.stderr.take().unwrap());
        let ((sender, output), errors) = (mpsc::sync_channel(1), Arc::<Mutex<Vec<u8>>>::default());
        let kept = errors.clone();
        thread::Builder::new().spawn(move || read_output(stdout, &marker, sender))?;
        Ok(Process {
            child,
            output,
            errors,
            error_reader: thread::Builder::new().spawn(move || keep_the_end(stderr, &kept))?,
            most_processor_time,
        })
    }

    /// If the program has ended, `receive` says so.
    pub fn send(&mut self, line: String) {
        let _ = self
            .child
            .stdin
            .as_mut()
            .unwrap()
            .write_all((line + "\n").as_bytes());
    }

    /// Waits for the next reply, or for the end of the output.
    pub fn receive(&mut self) -> Result<Output, Stop> {
        let (mut system, mut first_time, mut last_time, mut idle_polls) = (None, None, 0, 0);
        let pid = Pid::from_u32(self.child.id());
        loop {
            match self.output.recv_timeout(POLL_INTERVAL) {
                Ok(output) if output.is_too_long => return Err(Stop::Endless),
                Ok(output) => return Ok(output),
                Err(RecvTimeoutError::Disconnected) => return Err(self.why_it_ended()),
                Err(RecvTimeoutError::Timeout) => {}
            }
            let system = system.get_or_insert_with(System::new);
            let wanted = ProcessRefreshKind::nothing().with_cpu().with_memory();
            system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), true, wanted);
            let process = system.process(pid);
            let time = process.map_or(last_time, |it| it.accumulated_cpu_time());
            let used = Duration::from_millis(time.saturating_sub(*first_time.get_or_insert(time)));
            let memory = process.map_or(0, |it| it.memory());
            if used > self.most_processor_time || memory > MOST_MEMORY_MEGABYTES << 20 {
                return Err(Stop::Endless);
            }
            let is_paused = process.is_some_and(|it| it.status() == ProcessStatus::Stop);
            idle_polls = if time > last_time || is_paused {
                0
            } else {
                idle_polls + 1
            };
            last_time = time;
            if idle_polls > MOST_IDLE_POLLS {
                // A program that it started can keep its output open after it has ended.
                return Err(match self.child.try_wait()? {
                    Some(_) => self.why_it_ended(),
                    None => Stop::Idle,
                });
            }
        }
    }

    /// The end of its standard error, since the last call.
    pub fn take_errors(&self) -> String {
        String::from_utf8_lossy(&std::mem::take(&mut *self.errors.lock().unwrap())).into()
    }

    /// For a program that is ending. After it, all of its standard error is there.
    pub fn wait_for_the_end(&mut self) {
        for _ in 0..POLLS_FOR_LAST_ERRORS {
            if self.error_reader.is_finished() && self.child.try_wait().is_ok_and(|it| it.is_some())
            {
                break;
            }
            thread::sleep(POLL_INTERVAL / 10);
        }
    }

    /// For a program whose output has ended. What an ended `main` said can still be taken.
    pub fn why_it_ended(&mut self) -> Stop {
        self.wait_for_the_end();
        match self.child.try_wait() {
            Ok(Some(status)) => {
                let errors = self.take_errors();
                let stop = explain(status, &errors);
                if stop == Stop::MainEnded {
                    *self.errors.lock().unwrap() = errors.into();
                }
                stop
            }
            Ok(None) => Stop::Idle,
            Err(error) => error.into(),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn explain(status: ExitStatus, errors: &str) -> Stop {
    /// A program that crashes on Windows has a status with these bits.
    const WINDOWS_CRASH: u32 = 0xC000_0000;
    const WINDOWS_STACK_OVERFLOW: u32 = 0xC000_00FD;
    const WINDOWS_CTRL_C: u32 = 0xC000_013A;
    #[cfg(unix)]
    // The signals that a program brings on itself: SIGILL, SIGTRAP, SIGABRT, SIGFPE and SIGSEGV.
    let is_own_signal = matches!(
        std::os::unix::process::ExitStatusExt::signal(&status),
        Some(4..=6 | 8 | 11)
    );
    #[cfg(not(unix))]
    let is_own_signal = false;
    match status.code().map(|code| code as u32) {
        _ if errors.contains("has overflowed its stack") => Stop::StackOverflow,
        Some(WINDOWS_STACK_OVERFLOW) => Stop::StackOverflow,
        _ if errors.contains("memory allocation of") => Stop::Endless,
        _ if is_own_signal => Stop::Crash,
        Some(code) if code >> 16 == WINDOWS_CRASH >> 16 && code != WINDOWS_CTRL_C => Stop::Crash,
        // A `main` that returns an `Err` prints this, and a failed test has this status.
        Some(1) if errors.contains("Error: ") => Stop::MainEnded,
        // clap has refused the arguments.
        Some(2) if errors.contains("error:") => Stop::MainEnded,
        Some(0 | 101) => Stop::MainEnded,
        _ => Stop::Trouble(format!(
            "something ended the game from outside ({status}); try again"
        )),
    }
}

fn read_output(stdout: impl Read, marker: &str, sender: SyncSender<Output>) {
    let mut stdout = BufReader::with_capacity(1 << 16, stdout);
    loop {
        let mut limited = stdout.by_ref().take(MOST_PRINTED_MEGABYTES << 20);
        let (mut printed, mut reply, mut line) = (String::new(), None, Vec::new());
        while reply.is_none() && limited.read_until(b'\n', &mut line).is_ok_and(|n| n > 0) {
            let text = String::from_utf8_lossy(&line);
            let (before, after) = text.split_once(marker).unzip();
            printed += before.unwrap_or(&text);
            reply = after.map(String::from);
            line.clear();
        }
        let (is_last, is_too_long) = (reply.is_none(), limited.limit() == 0);
        let output = Output {
            printed,
            reply,
            is_too_long,
        };
        if sender.send(output).is_err() || is_last {
            return;
        }
    }
}

fn keep_the_end(mut stderr: impl Read, kept: &Mutex<Vec<u8>>) {
    let mut bytes = vec![0; 1 << 16];
    while let Ok(count @ 1..) = stderr.read(&mut bytes) {
        let mut kept = kept.lock().unwrap();
        kept.extend_from_slice(&bytes[count.saturating_sub(KEPT_ERROR_BYTES)..count]);
        let extra = kept.len().saturating_sub(KEPT_ERROR_BYTES);
        kept.drain(..extra);
    }
}
