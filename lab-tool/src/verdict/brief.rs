//! From somebody's code to a verdict on each rule of a brief.

use super::findings::State;
use crate::checks::brief::{Brief, Failure, Player, Rule};
use crate::error::{CannotJudge, Trouble};
use crate::runner::diagnostics::Diagnostic;
use crate::runner::{Additions, Compiler, Game, Program, Stop};
use anyhow::{Result, anyhow};
use std::thread;

pub struct Rulings<'a> {
    /// If there are any, no rule was run.
    pub errors: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
    pub rules: Vec<(&'a Rule, State)>,
}

impl Rulings<'_> {
    pub fn passed(&self) -> usize {
        let passed = self
            .rules
            .iter()
            .filter(|(_, state)| matches!(state, State::Passed));
        passed.count()
    }
}

/// An `Err` has the context `Trouble` or `CannotJudge`.
pub fn judge<'a>(compiler: &Compiler, brief: &'a Brief) -> Result<Rulings<'a>> {
    let additions = Additions {
        leaves_out_tests: !brief.runs_tests,
        ..Additions::default()
    };
    let (game, messages) = thread::scope(|scope| {
        let game = scope.spawn(|| Game::build(compiler, &additions));
        let messages = compiler.type_check();
        (game.join().unwrap(), messages)
    });
    let messages = messages?;
    let mut rules = Vec::from_iter(brief.rules.iter().map(|rule| (rule, State::NotRun)));
    if messages.errors.is_empty() {
        play(&game?, &mut rules)?;
    }
    Ok(Rulings {
        errors: messages.errors,
        warnings: messages.warnings,
        rules,
    })
}

fn play(game: &Game, rules: &mut [(&Rule, State)]) -> Result<()> {
    let mut player = Player::new(Program::new(game));
    for (rule, state) in rules {
        *state = match (rule.play)(&mut player) {
            Ok(()) => State::Passed,
            Err(Failure::Stopped(stop @ Stop::Trouble(_))) => {
                return Err(anyhow!(stop).context(Trouble));
            }
            Err(Failure::Stopped(stop @ Stop::Idle)) => {
                return Err(anyhow!(stop).context(CannotJudge));
            }
            Err(failure) => State::Failed(failure),
        };
        if matches!(state, State::Failed(failure) if failure.is_final()) {
            break;
        }
        player.program.reset();
    }
    Ok(())
}
