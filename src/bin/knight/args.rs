//! The command line.

use std::ffi::OsString;
use std::num::{IntErrorKind, ParseIntError};
use std::path::PathBuf;

use knight_distance::{Board, ParseSquareError, Square};

use crate::failure::{Excerpt, Failure};
use crate::ground::{Ground, Place};
use crate::help;
use crate::picture::Style;
use crate::solve::Format;

pub enum Command {
    Print(&'static str),
    Distance { from: Place, to: Place, ground: Ground },
    Path { from: Place, to: Place, ground: Ground, style: Option<Style> },
    Map { from: Place, ground: Ground, radius: Option<u64>, style: Option<Style> },
    Solve { format: Format, ground: Option<Ground>, file: Option<PathBuf> },
}

/// One of the four commands.
struct Verb {
    name: &'static str,
    help: &'static str,
    options: &'static [&'static str],
    build: fn(Arguments) -> Result<Command, String>,
}

const VERBS: [Verb; 4] = [
    Verb { name: "distance", help: help::DISTANCE, options: &["--board"], build: distance },
    Verb { name: "path", help: help::PATH, options: &["--board", "--draw", "--svg"], build: path },
    Verb {
        name: "map",
        help: help::MAP,
        options: &["--board", "--radius", "--draw", "--svg"],
        build: map,
    },
    Verb { name: "solve", help: help::SOLVE, options: &["--format", "--board"], build: solve },
];

/// What follows the command's name.
#[derive(Default)]
struct Arguments {
    operands: Vec<OsString>,
    ground: Option<Ground>,
    format: Option<Format>,
    radius: Option<u64>,
    style: Option<Style>,
}

pub fn parse(mut words: impl Iterator<Item = OsString>) -> Result<Command, Failure> {
    let first = words.next().ok_or(Failure::NoCommand(help::OVERVIEW))?;
    let words: Vec<OsString> = words.collect();
    let verb = match &*first.to_string_lossy() {
        "--version" | "-V" => return Ok(Command::Print(help::VERSION)),
        "--help" | "-h" | "help" => {
            let topic = words.first().and_then(|name| VERBS.iter().find(|verb| name == verb.name));
            return Ok(Command::Print(topic.map_or(help::OVERVIEW, |verb| verb.help)));
        }
        name => VERBS.iter().find(|verb| verb.name == name).ok_or_else(|| {
            let names = VERBS.map(|verb| verb.name).join(", ");
            let name = Excerpt(name);
            Failure::Refused(format!(
                "{name} is not a command; choose from {names}\nSee 'knight --help'."
            ))
        })?,
    };
    for word in words.iter().take_while(|&word| word != "--") {
        match word.to_str() {
            Some("--help" | "-h") => return Ok(Command::Print(verb.help)),
            Some("--version" | "-V") => return Ok(Command::Print(help::VERSION)),
            _ => {}
        }
    }
    Arguments::parse(verb, words)
        .and_then(verb.build)
        .map_err(|cause| Failure::Refused(format!("{cause}\nSee 'knight {} --help'.", verb.name)))
}

fn distance(arguments: Arguments) -> Result<Command, String> {
    let ([from, to], ground) = arguments.places(["FROM", "TO"])?;
    Ok(Command::Distance { from, to, ground })
}

fn path(arguments: Arguments) -> Result<Command, String> {
    let style = arguments.style;
    let ([from, to], ground) = arguments.places(["FROM", "TO"])?;
    Ok(Command::Path { from, to, ground, style })
}

fn map(arguments: Arguments) -> Result<Command, String> {
    let Arguments { radius, style, .. } = arguments;
    let ([from], ground) = arguments.places(["FROM"])?;
    Ok(Command::Map { from, ground, radius, style })
}

fn solve(arguments: Arguments) -> Result<Command, String> {
    arguments.refuse_operands_after(1)?;
    let Arguments { mut operands, ground, format, .. } = arguments;
    let format = format.unwrap_or(Format::Pairs);
    if ground.is_some() && format != Format::Pairs {
        return Err(format!("--board goes only with pairs: {} sets its own board", format.name()));
    }
    let file = operands.pop().filter(|name| name != "-").map(PathBuf::from);
    Ok(Command::Solve { format, ground, file })
}

impl Arguments {
    fn parse(verb: &Verb, words: Vec<OsString>) -> Result<Arguments, String> {
        let (mut arguments, mut words) = (Arguments::default(), words.into_iter());
        while let Some(word) = words.next() {
            let text = word.to_string_lossy();
            match text.as_bytes() {
                b"--" => arguments.operands.extend(&mut words),
                // A minus before a digit starts a coordinate.
                [b'-', second, ..] if !second.is_ascii_digit() => {
                    arguments.option(verb, &text, &mut words)?;
                }
                _ => arguments.operands.push(word),
            }
        }
        Ok(arguments)
    }

    fn option(
        &mut self,
        verb: &Verb,
        text: &str,
        rest: &mut impl Iterator<Item = OsString>,
    ) -> Result<(), String> {
        let (name, attached) =
            text.split_once('=').map_or((text, None), |(name, value)| (name, Some(value)));
        if !verb.options.contains(&name) {
            let (name, known) = (Excerpt(name), verb.options.join(", "));
            return Err(format!("unknown option {name}; {} takes {known}", verb.name));
        }
        let mut value = || {
            let next = || rest.next().map(|word| word.to_string_lossy().into_owned());
            attached.map(String::from).or_else(next).ok_or(format!("{name} needs a value"))
        };
        let repeated = match name {
            "--board" => self.ground.replace(read(name, &value()?, ground)?).is_some(),
            "--format" => self.format.replace(read(name, &value()?, format)?).is_some(),
            "--radius" => self.radius.replace(read(name, &value()?, radius)?).is_some(),
            _ if attached.is_some() => return Err(format!("{name} takes no value")),
            _ if self.style.is_some() => return Err("give only one of --draw and --svg".into()),
            "--draw" => self.style.replace(Style::Text).is_some(),
            _ => self.style.replace(Style::Svg).is_some(),
        };
        if repeated { Err(format!("{name} is given twice")) } else { Ok(()) }
    }

    /// The operands as squares, and the ground that they stand on.
    fn places<const N: usize>(self, roles: [&str; N]) -> Result<([Place; N], Ground), String> {
        let mut places = [Place::numbered((0, 0)); N];
        for (index, role) in roles.into_iter().enumerate() {
            let word = self.operands.get(index).ok_or(format!("{role} is missing"))?;
            places[index] = read(role, &word.to_string_lossy(), place)?;
        }
        self.refuse_operands_after(N)?;
        Ok((places, self.ground.unwrap_or(Ground::implied_by(&places))))
    }

    fn refuse_operands_after(&self, count: usize) -> Result<(), String> {
        match self.operands.get(count) {
            Some(extra) => {
                Err(format!("unexpected argument {}", Excerpt(&extra.to_string_lossy())))
            }
            None => Ok(()),
        }
    }
}

/// Parses one argument, and names it if that fails.
fn read<T>(role: &str, text: &str, parse: fn(&str) -> Result<T, String>) -> Result<T, String> {
    parse(text).map_err(|cause| format!("{role} {}: {cause}", Excerpt(text)))
}

fn place(text: &str) -> Result<Place, String> {
    let coordinate = |text: &str| {
        text.trim().parse().map_err(|error: ParseIntError| match error.kind() {
            IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => ParseSquareError::OutOfRange,
            _ => ParseSquareError::Malformed,
        })
    };
    let place = match text.split_once(',') {
        Some((x, y)) => coordinate(x).and_then(|x| Ok(Place::numbered((x, coordinate(y)?)))),
        None => Square::from_algebraic(text).map(Place::named),
    };
    place.map_err(|error| error.to_string())
}

fn ground(text: &str) -> Result<Ground, String> {
    match &*text.to_ascii_lowercase() {
        "chess" => Ok(Ground::CHESS),
        "quadrant" => Ok(Ground::QUADRANT),
        "plane" => Ok(Ground::Plane),
        sides => {
            let (width, height) = sides.split_once(['x', '×']).unwrap_or((sides, sides));
            let sides = width.trim().parse().ok().zip(height.trim().parse().ok());
            let board = sides.and_then(|(width, height)| Board::new(width, height));
            let expected =
                "expected N or WxH with sides from 1 to 2147483648, chess, quadrant or plane";
            board.map(Ground::Board).ok_or(expected.into())
        }
    }
}

fn format(text: &str) -> Result<Format, String> {
    let format = Format::ALL.into_iter().find(|format| format.name().eq_ignore_ascii_case(text));
    format.ok_or_else(|| format!("expected one of {}", Format::ALL.map(Format::name).join(", ")))
}

fn radius(text: &str) -> Result<u64, String> {
    text.parse().map_err(|_| "expected a whole number from 0".into())
}
