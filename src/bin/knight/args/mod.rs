//! The command line: which command is meant, and with what.

mod options;
mod values;

use std::ffi::OsString;
use std::path::PathBuf;

use crate::failure::{Excerpt, Failure};
use crate::help;
use crate::picture::Style;
use crate::place::Place;
use crate::setting::Setting;
use crate::solve::{Columns, Format, PairsOptions};
use crate::table;
use options::{Options, SETTING};

pub enum Command {
    Print(String),
    Distance([Place; 2]),
    Path([Place; 2], Option<Style>),
    AllPaths([Place; 2]),
    Count([Place; 2]),
    Map { from: Place, radius: Option<u64>, style: Option<Style> },
    Solve { format: Format, options: PairsOptions, file: Option<PathBuf> },
    Table(table::Request),
}

struct Verb {
    name: &'static str,
    help: &'static str,
    /// The options that it takes besides those of the setting.
    options: &'static [&'static str],
    build: fn(&Options) -> Result<(Command, Setting), Failure>,
}

const VERBS: [Verb; 6] = [
    Verb { name: "distance", help: help::DISTANCE, options: &[], build: distance },
    Verb { name: "path", help: help::PATH, options: &["--all", "--draw", "--svg"], build: path },
    Verb { name: "count", help: help::COUNT, options: &[], build: count },
    Verb { name: "map", help: help::MAP, options: &["--radius", "--draw", "--svg"], build: map },
    Verb {
        name: "solve",
        help: help::SOLVE,
        options: &["--format", "--columns", "--no-comments"],
        build: solve,
    },
    Verb { name: "table", help: help::TABLE, options: &["--name"], build: table },
];

pub fn parse(mut arguments: impl Iterator<Item = OsString>) -> Result<(Command, Setting), Failure> {
    let print = |text| Ok((Command::Print(text), Setting::default()));
    let page = |text| format!("{text}{}", help::OPTIONS);
    let first = arguments.next().ok_or_else(|| Failure::NoCommand(page(help::OVERVIEW)))?;
    let arguments: Vec<OsString> = arguments.collect();
    let verb = match &*first.to_string_lossy() {
        "--version" | "-V" => return print(help::VERSION.into()),
        "--help" | "-h" | "help" => {
            let topic =
                arguments.first().and_then(|name| VERBS.iter().find(|verb| name == verb.name));
            return print(page(topic.map_or(help::OVERVIEW, |verb| verb.help)));
        }
        name => VERBS.iter().find(|verb| verb.name == name).ok_or_else(|| {
            let (name, names) = (Excerpt(name), VERBS.map(|verb| verb.name).join(", "));
            format!("{name} is not a command; choose from {names}\nSee 'knight --help'.")
        })?,
    };
    for argument in arguments.iter().take_while(|&argument| argument != "--") {
        match argument.to_str() {
            Some("--help" | "-h") => return print(page(verb.help)),
            Some("--version" | "-V") => return print(help::VERSION.into()),
            _ => {}
        }
    }
    let options = Options::parse(verb.name, verb.options, arguments);
    options.and_then(|options| (verb.build)(&options)).map_err(|failure| {
        failure.reworded(|cause| format!("{cause}\nSee 'knight {} --help'.", verb.name))
    })
}

fn distance(options: &Options) -> Result<(Command, Setting), Failure> {
    let (ends, setting) = options.places(["FROM", "TO"])?;
    Ok((Command::Distance(ends), setting))
}

fn path(options: &Options) -> Result<(Command, Setting), Failure> {
    let (ends, setting) = options.places(["FROM", "TO"])?;
    if !ends[0].named {
        setting.check_numbers()?;
    }
    let command = match (options.has("--all"), options.style()?) {
        (true, Some(_)) => Err("--all prints a list, and a picture shows one route".to_owned())?,
        (true, None) => Command::AllPaths(ends),
        (false, style) => Command::Path(ends, style),
    };
    Ok((command, setting))
}

fn count(options: &Options) -> Result<(Command, Setting), Failure> {
    let (ends, setting) = options.places(["FROM", "TO"])?;
    Ok((Command::Count(ends), setting))
}

fn map(options: &Options) -> Result<(Command, Setting), Failure> {
    let (radius, style) = (options.value("--radius", values::radius)?, options.style()?);
    let ([from], setting) = options.places(["FROM"])?;
    // Bare rows do not show which comes first, and a letter does not say which is expected.
    let is_a_letter = !options.operands(1)?[0].to_string_lossy().contains(char::is_numeric);
    if !from.named || (is_a_letter && style.is_none()) {
        setting.check_numbers()?;
    }
    Ok((Command::Map { from, radius, style }, setting))
}

fn solve(options: &Options) -> Result<(Command, Setting), Failure> {
    let file = options.operands(1)?.first().filter(|&name| name != "-").map(PathBuf::from);
    let format = options.value("--format", values::format)?.unwrap_or(Format::Pairs);
    let columns = options.value("--columns", Columns::from_list)?;
    let given = |names: &[&'static str]| names.iter().copied().find(|name| options.has(name));

    if let Some(name) = given(&SETTING)
        .or(given(&["--columns", "--no-comments"]))
        .filter(|_| format != Format::Pairs)
    {
        Err(format!("{name} goes only with pairs: a judge sets its own board, piece and layout"))?;
    }
    let sized =
        columns.as_ref().is_some_and(|columns| columns.roles.iter().any(|role| role.is_a_size()));
    if let Some(name) = given(&["--board", "--grid", "--avoid"]).filter(|_| sized) {
        Err(format!("{name} is for one board, and --columns gives each row its own"))?;
    }
    if file.is_none() && options.grid_is_stdin() {
        Err("the grid and the queries cannot both come from standard input".to_owned())?;
    }
    let pairs = PairsOptions {
        columns,
        no_comments: options.has("--no-comments"),
        has_board: given(&["--board", "--grid"]).is_some(),
    };
    Ok((Command::Solve { format, options: pairs, file }, options.setting(&[])?))
}

fn table(options: &Options) -> Result<(Command, Setting), Failure> {
    options.operands(0)?;
    let name = options.value("--name", table::name::parse)?.unwrap_or("knight_moves".into());
    let is_any = |text: &str| Ok(text.eq_ignore_ascii_case("any"));
    let is_for_any_board = options.value("--board", is_any)? == Some(true);
    let setting = if !is_for_any_board {
        // With no square to imply a board, a table is for chess.
        options.setting(&[Place::A1])?
    } else if let Some(name) = ["--avoid", "--grid"].into_iter().find(|name| options.has(name)) {
        Err(format!("{name} is for one board, and --board any is for every empty one"))?
    } else {
        options.without("--board").setting(&[])?
    };
    setting.check_numbers()?;
    let request = table::Request { name, arguments: options.arguments.clone(), is_for_any_board };
    Ok((Command::Table(request), setting))
}
