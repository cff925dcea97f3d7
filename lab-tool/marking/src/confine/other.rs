//! Windows, and any other system for which there is no confinement.

use super::rules::Rules;
use std::ffi::OsString;

pub fn become_program(_: &Rules, _: &[OsString]) -> anyhow::Result<()> {
    anyhow::bail!("the tool has no confinement for {}", std::env::consts::OS)
}
