//! Tables, in Markdown or as CSV.

use std::fmt::Display;
use std::sync::Mutex;

use crate::measure::{Race, time_of};

/// If the output is CSV: the section, then the header of the table at hand.
static CSV: Mutex<Option<Vec<String>>> = Mutex::new(None);

pub fn choose_csv() {
    println!("section,table,row,column,value");
    *CSV.lock().unwrap() = Some(Vec::new());
}

pub fn section(name: &str, contents: impl FnOnce()) {
    remark(format!("<!-- {name} -->"));
    name_section(name);
    contents();
    remark("<!-- end -->\n");
}

/// Says which section the rows of a CSV are in.
pub fn name_section(name: &str) {
    CSV.lock().unwrap().iter_mut().for_each(|place| *place = vec![name.into()]);
}

/// A line that is no part of a table, and so of no CSV.
pub fn remark(text: impl Display) {
    if CSV.lock().unwrap().is_none() {
        println!("{text}");
    }
}

fn owned(first: &str, rest: impl IntoIterator<Item = impl AsRef<str>>) -> Vec<String> {
    [first.into()].into_iter().chain(rest.into_iter().map(|cell| cell.as_ref().into())).collect()
}

pub fn header(first: &str, rest: impl IntoIterator<Item = impl AsRef<str>>) {
    let cells = owned(first, rest);
    remark(format!("| {} |\n|---|{}", cells.join(" | "), "--:|".repeat(cells.len() - 1)));
    if let Some(place) = &mut *CSV.lock().unwrap() {
        place.splice(1.., cells);
    }
}

pub fn row(first: &str, rest: impl IntoIterator<Item = impl AsRef<str>>) {
    let cells = owned(first, rest);
    remark(format!("| {} |", cells.join(" | ")));
    let Some(place) = &*CSV.lock().unwrap() else { return };
    for (column, value) in place[2..].iter().zip(&cells[1..]).filter(|(_, value)| !value.is_empty())
    {
        let quoted = |cell: &String| {
            format!("\"{}\"", cell.replace("**", "").replace('`', "").replace('"', "\"\""))
        };
        println!("{}", [&place[0], &place[1], &cells[0], column, value].map(quoted).join(","));
    }
}

/// A row for each case, with a column for each race.
pub fn times(races: &[Race]) {
    let mut names = Vec::new();
    for &(name, _) in races.iter().flatten() {
        if !names.contains(&name) {
            names.push(name);
            let time = |race| time_of(race, name).map(figure).unwrap_or_default();
            row(&label(name), races.iter().map(time));
        }
    }
}

/// A row with a ratio for each race.
pub fn ratios(name: &str, races: &[Race], of: impl Fn(&Race) -> f64) {
    row(&format!("**{name}**"), races.iter().map(|race| ratio(of(race))));
}

/// Empty where there was no peer.
pub fn ratio(value: f64) -> String {
    match value {
        ..0.1 => format!("**{value:.3}**"),
        0.1.. => format!("**{value:.2}**"),
        _ => String::new(),
    }
}

/// About three significant digits.
pub fn figure(value: f64) -> String {
    match value {
        ..10.0 => format!("{value:.2}"),
        ..100.0 => format!("{value:.1}"),
        ..100_000.0 => format!("{value:.0}"),
        _ => format!("{value:.1e}"),
    }
}

pub fn side_name(side: u32) -> String {
    if side >= 10_000 { format!("10^{}", side.ilog10()) } else { side.to_string() }
}

/// Our own entry points are set as code.
pub fn label(name: &str) -> String {
    if name.contains(['_', ':']) { format!("`{name}`") } else { name.into() }
}
