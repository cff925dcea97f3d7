//! Runs a program in a process group of its own, and leaves nothing of that group behind.

use anyhow::{Result, bail};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Duration;
use wait_timeout::ChildExt;

const POLL_INTERVAL: Duration = Duration::from_millis(100);

static IS_STOPPED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From here on Ctrl+C makes `run` fail, so that its callers tidy up.
pub fn catch_ctrl_c() -> Result<()> {
    for signal in [signal_hook::consts::SIGINT, signal_hook::consts::SIGTERM] {
        signal_hook::flag::register(signal, IS_STOPPED.clone())?;
    }
    Ok(())
}

/// `None` if it outlasts the patience. Polls are counted, so a sleeping computer uses none up.
pub fn run(command: &mut Command, patience: Duration) -> Result<Option<ExitStatus>> {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    let mut group = Group(command.stdin(Stdio::null()).spawn()?);
    for _ in 0..patience.as_millis() / POLL_INTERVAL.as_millis() {
        let status = group.0.wait_timeout(POLL_INTERVAL)?;
        if IS_STOPPED.load(Ordering::Relaxed) {
            bail!("stopped by Ctrl+C");
        } else if status.is_some() {
            return Ok(status);
        }
    }
    Ok(None)
}

struct Group(Child);

impl Drop for Group {
    fn drop(&mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        }
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
