//! What follows a command's name, and the setting that it describes.

use std::ffi::OsString;
use std::path::Path;

use super::values;
use crate::failure::{Excerpt, Failure};
use crate::input;
use crate::obstacles::{Alphabet, Grid, searchable};
use crate::picture::Style;
use crate::place::Place;
use crate::setting::{self, Setting};

/// The options that every command takes.
pub const SETTING: [&str; 8] =
    ["--board", "--origin", "--leaper", "--avoid", "--grid", "--blocked", "--free", "--y-axis"];

/// The options without a value.
const FLAGS: [&str; 4] = ["--all", "--draw", "--svg", "--no-comments"];

#[derive(Clone, Default)]
pub struct Options {
    /// Everything, as it was given.
    pub arguments: Vec<String>,
    operands: Vec<OsString>,
    given: Vec<(&'static str, OsString)>,
}

/// Parses one argument, and names it if that fails.
fn read<T>(
    role: &str,
    text: &str,
    parse: impl FnOnce(&str) -> Result<T, String>,
) -> Result<T, Failure> {
    Ok(parse(text).map_err(|cause| format!("{role} {}: {cause}", Excerpt(text)))?)
}

impl Options {
    pub fn parse(
        verb: &str,
        own: &[&'static str],
        arguments: Vec<OsString>,
    ) -> Result<Options, Failure> {
        let known = [&SETTING[..], own].concat();
        let texts =
            arguments.iter().map(|argument| argument.to_string_lossy().into_owned()).collect();
        let (mut options, mut arguments) =
            (Options { arguments: texts, ..Options::default() }, arguments.into_iter());
        while let Some(argument) = arguments.next() {
            let text = argument.to_string_lossy();
            match text.as_bytes() {
                b"--" => options.operands.extend(&mut arguments),
                // A minus before a digit starts a coordinate.
                [b'-', second, ..] if !second.is_ascii_digit() => {
                    options.push(verb, &known, &text, &mut arguments)?;
                }
                _ => options.operands.push(argument),
            }
        }
        Ok(options)
    }

    fn push(
        &mut self,
        verb: &str,
        known: &[&'static str],
        text: &str,
        rest: &mut impl Iterator<Item = OsString>,
    ) -> Result<(), String> {
        let (name, attached) =
            text.split_once('=').map_or((text, None), |(name, value)| (name, Some(value.into())));
        let Some(&name) = known.iter().find(|&&known| known == name) else {
            return Err(format!(
                "unknown option {}; {verb} takes {}",
                Excerpt(name),
                known.join(", ")
            ));
        };
        let value = match (FLAGS.contains(&name), attached) {
            (true, Some(_)) => return Err(format!("{name} takes no value")),
            (true, None) => OsString::new(),
            (false, value) => {
                value.or_else(|| rest.next()).ok_or(format!("{name} needs a value"))?
            }
        };
        if name != "--avoid" && self.has(name) {
            return Err(format!("{name} is given twice"));
        }
        self.given.push((name, value));
        Ok(())
    }

    fn all(&self, name: &str) -> impl Iterator<Item = &OsString> {
        self.given.iter().filter(move |(given, _)| *given == name).map(|(_, value)| value)
    }

    pub fn has(&self, name: &str) -> bool {
        self.all(name).next().is_some()
    }

    pub fn without(&self, name: &str) -> Options {
        let mut options = self.clone();
        options.given.retain(|(given, _)| *given != name);
        options
    }

    pub fn value<T>(
        &self,
        name: &str,
        parse: impl FnOnce(&str) -> Result<T, String>,
    ) -> Result<Option<T>, Failure> {
        self.all(name).next().map(|text| read(name, &text.to_string_lossy(), parse)).transpose()
    }

    pub fn style(&self) -> Result<Option<Style>, String> {
        match (self.has("--draw"), self.has("--svg")) {
            (true, true) => Err("give only one of --draw and --svg".into()),
            (draw, svg) => Ok(draw.then_some(Style::Text).or(svg.then_some(Style::Svg))),
        }
    }

    pub fn grid_is_stdin(&self) -> bool {
        self.all("--grid").any(|name| name == "-")
    }

    pub fn operands(&self, most: usize) -> Result<&[OsString], String> {
        match self.operands.get(most) {
            Some(extra) => {
                Err(format!("unexpected argument {}", Excerpt(&extra.to_string_lossy())))
            }
            None => Ok(&self.operands),
        }
    }

    /// The operands as squares, and their setting.
    pub fn places<const N: usize>(
        &self,
        roles: [&str; N],
    ) -> Result<([Place; N], Setting), Failure> {
        let (setting, mut places) = (self.open_setting()?, [Place::A1; N]);
        for (index, role) in roles.into_iter().enumerate() {
            let argument = self.operands.get(index).ok_or(format!("{role} is missing"))?;
            places[index] =
                read(role, &argument.to_string_lossy(), |text| values::place(text, &setting))?;
        }
        self.operands(N)?;
        Ok((places, self.avoiding(setting, &places)?))
    }

    /// The setting for queries that are written like `places`.
    pub fn setting(&self, places: &[Place]) -> Result<Setting, Failure> {
        self.avoiding(self.open_setting()?, places)
    }

    /// The setting without `--avoid`.
    fn open_setting(&self) -> Result<Setting, Failure> {
        let origin = self.value("--origin", values::origin)?.unwrap_or_default();
        let leaper = self.value("--leaper", setting::leaper)?;
        let mut setting = Setting { origin, ..Setting::default() };
        setting.ground = self.value("--board", |text| values::ground(text, &setting))?;
        let blocked = self.value("--blocked", values::characters)?.unwrap_or_default();
        let free = self.value("--free", values::characters)?.unwrap_or_default();
        if free.contains(|it| blocked.contains(it)) {
            Err("a character is in both --blocked and --free".to_owned())?;
        }
        let y_axis = self.value("--y-axis", values::y_axis)?;
        if (!blocked.is_empty() || !free.is_empty() || y_axis.is_some()) && !self.has("--grid") {
            Err("--blocked, --free and --y-axis describe a --grid; --avoid blocks squares"
                .to_owned())?;
        }
        if let Some(name) = self.all("--grid").next() {
            let path = (name != "-").then_some(Path::new(name));
            let board = setting.ground;
            let squares = self.operands.iter().chain(self.all("--avoid"));
            let asked = squares.filter(|it| it.len() == 1).map(|it| it.to_string_lossy()).collect();
            let alphabet = Alphabet { blocked, free, asked, others: Vec::new() };
            setting = input::open(path, |source| Grid::read(source, alphabet))?
                .setting(origin, y_axis)?;
            if let Some((board, grid)) = board.zip(setting.ground).filter(|(a, b)| a != b) {
                Err(format!("--board gives {board}, and --grid sets its own: {grid}"))?;
            }
        }
        Ok(Setting { leaper: leaper.unwrap_or(setting.leaper), ..setting })
    }

    fn avoiding(&self, mut setting: Setting, places: &[Place]) -> Result<Setting, Failure> {
        let mut avoided = Vec::new();
        for list in self.all("--avoid") {
            for text in values::list(&list.to_string_lossy()) {
                avoided.push(read("--avoid", &text, |text| values::place(text, &setting))?);
            }
        }
        let all = [&avoided, places].concat();
        let ground = setting.ground_for(&all);
        for place in avoided {
            if !ground.contains(place.point) {
                ground.check(&all).map_err(|cause| format!("--avoid {cause}"))?;
            }
            setting.obstacles.block(searchable(ground, "blocked squares need")?, place.point)?;
            setting.ground = Some(ground);
        }
        Ok(setting)
    }
}
