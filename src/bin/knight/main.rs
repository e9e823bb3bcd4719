//! The `knight` command.

mod args;
mod digits;
mod failure;
mod ground;
mod help;
mod input;
mod memory;
mod method;
mod obstacles;
mod output;
mod picture;
mod place;
mod progress;
mod query;
mod setting;
mod solve;
mod table;
mod terminal;

use std::io::{self, Write};
use std::process::ExitCode;

use args::Command;
use failure::Failure;
use output::Output;
use query::Query;
use setting::Setting;

fn main() -> ExitCode {
    let result = terminal::stdout().map_err(Failure::Write).and_then(|mut stdout| {
        let mut output = Output::new(&mut stdout).with_progress();
        let result = args::parse(std::env::args_os().skip(1))
            .and_then(|(command, setting)| run(command, &setting, &mut output));
        // The answers before a failure are kept, and come before its message.
        output.finish().and(result)
    });
    match result {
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

fn run(command: Command, setting: &Setting, output: &mut Output<'_>) -> Result<(), Failure> {
    match command {
        Command::Print(text) => output.text(text),
        Command::Distance(ends) => Query::new(setting, ends)?.distance(output),
        Command::Path(ends, style) => Query::new(setting, ends)?.path(style, output),
        Command::AllPaths(ends) => Query::new(setting, ends)?.all_paths(output),
        Command::Count(ends) => Query::new(setting, ends)?.count(output),
        Command::Map { from, radius, style } => {
            Query::new(setting, [from])?.map(radius, style, output)
        }
        Command::Solve { format, options, file } => input::open(file.as_deref(), |source| {
            solve::stream(format, &options, setting, source, output)
        }),
        Command::Table(request) => table::write(&request, setting, output),
    }
}
