//! Runs the `knight` command.

use std::io::Write;
use std::process::{Command, Stdio};

#[derive(Debug, PartialEq, Eq)]
pub struct Run {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

/// The command, with every stream piped. `arguments` are split at spaces.
pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_knight"));
    command.args(arguments.split_whitespace());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn run(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    let mut child = command(arguments).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = std::thread::scope(|scope| {
        // The command may stop reading at a fault.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

/// The output of a run that must succeed without a message.
#[track_caller]
pub fn answers(arguments: &str, input: &str) -> String {
    let run = run(arguments, input);
    assert_eq!((run.status, &*run.err), (Some(0), ""), "{arguments} < {input:?}");
    run.out
}

/// Asserts status 2, the answers before the fault, and phrases of the message.
#[track_caller]
pub fn assert_refuses(arguments: &str, input: &str, before: &str, phrases: &[&str]) {
    let run = run(arguments, input);
    let input: String = input.chars().take(80).collect();
    assert_eq!((run.status, &*run.out), (Some(2), before), "{arguments} < {input:?}: {}", run.err);
    for phrase in phrases {
        assert!(run.err.contains(phrase), "{arguments} < {input:?}: no {phrase:?} in {}", run.err);
    }
}
