//! The `knight` command.

mod args;
mod digits;
mod failure;
mod ground;
mod help;
mod input;
mod output;
mod picture;
mod progress;
mod query;
mod solve;

use std::io::{self, Write};
use std::process::ExitCode;

use args::Command;
use failure::Failure;
use output::Output;

fn main() -> ExitCode {
    let (mut stdout, mut stderr) = (io::stdout().lock(), io::stderr());
    let mut output = Output::new(&mut stdout, &mut stderr).with_progress();
    let result =
        args::parse(std::env::args_os().skip(1)).and_then(|command| run(command, &mut output));
    // The answers before a failure are kept, and come before its message.
    match output.finish().and(result) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Write(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(failure) => {
            // There is nowhere left to report a failure to write this.
            let _ = writeln!(io::stderr(), "{failure}");
            ExitCode::from(failure.status())
        }
    }
}

fn run(command: Command, output: &mut Output<'_>) -> Result<(), Failure> {
    match command {
        Command::Print(text) => output.text(text),
        Command::Distance { from, to, ground } => query::distance(from, to, ground, output),
        Command::Path { from, to, ground, style } => query::path(from, to, ground, style, output),
        Command::Map { from, ground, radius, style } => {
            query::map(from, ground, radius, style, output)
        }
        Command::Solve { format, ground, file } => {
            solve::file(format, ground, file.as_deref(), output)
        }
    }
}
