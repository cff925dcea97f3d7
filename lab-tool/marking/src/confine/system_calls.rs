//! What Landlock leaves open on Linux: UDP, Unix sockets, new processes, and a file's mode.

use super::rules::Role;
use anyhow::Result;
use libc::*;
use seccompiler::SeccompAction::{Allow, Errno};
use seccompiler::SeccompCmpOp::{self, Eq, Le, MaskedEq, Ne};
use seccompiler::{BpfProgram, SeccompCmpArgLen, SeccompCondition, SeccompFilter, SeccompRule};
use std::collections::BTreeMap;
use std::{env, process};

/// All that a game needs: memory, files, threads, the time, and its own start and end.
#[rustfmt::skip]
const FOR_A_GAME: &[c_long] = &[
    SYS_brk, SYS_mmap, SYS_mprotect, SYS_mremap, SYS_munmap, SYS_madvise,
    SYS_openat, SYS_close, SYS_read, SYS_readv, SYS_pread64, SYS_write, SYS_writev, SYS_lseek,
    SYS_fstat, SYS_newfstatat, SYS_statx, SYS_faccessat, SYS_readlinkat, SYS_getdents64, SYS_getcwd,
    SYS_mkdirat, SYS_linkat, SYS_unlinkat, SYS_renameat2, SYS_ftruncate, SYS_fsync, SYS_ppoll,
    SYS_futex, SYS_set_robust_list, SYS_set_tid_address, SYS_rseq, SYS_sched_yield,
    SYS_sched_getaffinity, SYS_getpid, SYS_gettid, SYS_getrandom,
    SYS_clock_gettime, SYS_clock_nanosleep, SYS_nanosleep, SYS_restart_syscall,
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_sigaltstack,
    SYS_execve, SYS_exit, SYS_exit_group,
];
/// Older forms of the same, which newer processors do not have.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OLDER: &[c_long] = &[
    SYS_arch_prctl, SYS_open, SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_poll,
    SYS_mkdir, SYS_rmdir, SYS_unlink, SYS_rename,
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER: &[c_long] = &[];

/// A call with no rules is always meant. One with rules is meant if any of them fits.
type Calls = BTreeMap<c_long, Vec<SeccompRule>>;

pub fn limit(role: Role) -> Result<()> {
    // "There is no such call" makes the C library try an older one, as for `clone3`.
    let (calls, listed, others) = match role {
        Role::Game => (allowed()?, Allow, Errno(ENOSYS as u32)),
        Role::Compiler | Role::Window => (refused()?, Errno(EPERM as u32), Allow),
    };
    let filter = SeccompFilter::new(calls, others, listed, env::consts::ARCH.try_into()?)?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}

fn allowed() -> Result<Calls> {
    let mut calls = Calls::from_iter(
        FOR_A_GAME
            .iter()
            .chain(OLDER)
            .map(|&call| (call, Vec::new())),
    );
    let thread = CLONE_THREAD as u64;
    calls.extend([
        // A thread but no process, a signal to itself, and no new limits or owners.
        (SYS_clone, when(0, MaskedEq(thread), thread)?),
        (SYS_tgkill, when(0, Eq, process::id().into())?),
        (
            SYS_prlimit64,
            vec![SeccompRule::new(vec![SeccompCondition::new(
                2,
                SeccompCmpArgLen::Qword,
                Eq,
                0,
            )?])?],
        ),
        (SYS_fcntl, when(1, Le, F_SETFL as u64)?),
    ]);
    Ok(calls)
}

fn refused() -> Result<Calls> {
    /// Types into the terminal, as if the marker had.
    const TYPE_A_KEY: u64 = 0x5412;
    Ok(Calls::from([
        (SYS_socket, when(0, Ne, AF_UNIX as u64)?),
        // It can open a socket too.
        (SYS_io_uring_setup, Vec::new()),
        // Whatever it starts stays in the group that is ended with it.
        (SYS_setsid, Vec::new()),
        (SYS_setpgid, Vec::new()),
        (SYS_ioctl, when(1, Eq, TYPE_A_KEY)?),
    ]))
}

fn when(argument: u8, comparison: SeccompCmpOp, value: u64) -> Result<Vec<SeccompRule>> {
    let condition = SeccompCondition::new(argument, SeccompCmpArgLen::Dword, comparison, value)?;
    Ok(vec![SeccompRule::new(vec![condition])?])
}
