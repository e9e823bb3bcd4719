//! The header that names the columns of `pairs`.

use super::cells::{DELIMITERS, split, tokens};
use super::columns::{Columns, Role};
use crate::input::Value;

/// Names of the two axes. Within a name, the earlier pair wins.
const AXES: [[&str; 2]; 7] = [
    ["x", "y"],
    ["column", "row"],
    ["col", "row"],
    ["file", "rank"],
    ["longitude", "latitude"],
    ["lon", "lat"],
    ["c", "r"],
];
const ENDS: [&[&str]; 2] = [
    &["from", "start", "source", "src", "origin", "begin", "initial"],
    &["destination", "dest", "dst", "target", "goal", "stop", "final", "finish", "end", "to"],
];
const EDGES: [(&str, &str); 4] = [("left", "x1"), ("top", "y1"), ("right", "x2"), ("bottom", "y2")];
const OFFSETS: [&str; 11] =
    ["delta", "δ", "off", "diff", "step", "shift", "move", "rel", "disp", "jump", "change"];
const INDEXES: [&str; 9] = ["", "id", "index", "idx", "row", "no", "case", "name", "unnamed0"];
const SIZES: [&str; 5] = ["width", "height", "side", "size", "board"];

const OFFSET: &str = "the header names an offset, where a square is expected";

pub struct Header {
    pub columns: Columns,
    /// Whether it is a comment or a sentence, whose other words need not be columns.
    pub is_prose: bool,
    pub names_a_size: bool,
}

/// A column that is one of two kinds: x or y, or start or target.
#[derive(Clone)]
struct Half {
    column: usize,
    kind: usize,
    /// The rest of its name, which it shares with its other half.
    rest: String,
}

/// The header if the line is one, and an error if its names say something that cannot be obeyed.
pub fn parse(line: &str) -> Result<Option<Header>, &'static str> {
    let comment = line
        .trim_start()
        .strip_prefix('#')
        .filter(|rest| !rest.trim_start().starts_with([',', ';', '|']));
    let text = comment.unwrap_or(line);
    // After a label, as in `columns: x1 x2 y1 y2`.
    let text = text
        .split_once(": ")
        .filter(|(_, rest)| rest.starts_with(|c: char| !c.is_numeric()))
        .map_or(text, |(_, rest)| rest);
    let by_cells = DELIMITERS
        .into_iter()
        .filter(|&it| text.contains(it))
        .map(|it| (it, split(text, it, usize::MAX).cells));
    let mut doubt = Ok(None);
    for (delimiter, mut cells) in by_cells.chain([(' ', tokens(text).collect())]) {
        cells.truncate(
            cells.iter().rposition(|cell| tokens(cell).next().is_some()).map_or(0, |last| last + 1),
        );
        let names: Vec<Vec<String>> = cells.iter().map(|cell| words(cell)).collect();
        let indexed = names.first().is_some_and(|name| INDEXES.contains(&&*name.concat()));
        let bare = names.len() - usize::from(indexed);
        // Blanks separate the words of a sentence too.
        let loose = delimiter == ' ' || comment.is_some();
        let roles = match roles(&names, !loose || bare == 2 || bare == 4) {
            Ok(None)
                if comment.is_none() && says_nothing(&cells[usize::from(indexed)..], indexed) =>
            {
                let squares: &[Role] = if bare == 2 {
                    &[Role::From, Role::To]
                } else {
                    &[Role::X1, Role::Y1, Role::X2, Role::Y2]
                };
                [&[Role::Text][..usize::from(indexed)], squares].concat()
            }
            Ok(Some(roles)) => roles,
            Err(cause)
                if comment.is_none_or(|all| bare == 4 && (all != text || cause == OFFSET)) =>
            {
                doubt = Err(cause);
                continue;
            }
            _ => continue,
        };
        let passed_over = || cells.iter().zip(&roles).filter(|&(_, &role)| role == Role::Text);
        let values = passed_over().map(|(cell, _)| coordinates(cell)).sum::<usize>();
        if values >= 4 {
            return Ok(None);
        }
        let lone_label = comment.is_none() && roles.len() == 5 && roles[0] == Role::Text;
        let is_prose =
            loose && !indexed && !lone_label && (comment.is_some() || roles.contains(&Role::Text));
        let names_a_size = names.iter().any(|name| SIZES.contains(&&*name.concat()));
        return Ok(Some(Header {
            columns: Columns { roles, delimiter: Some(delimiter) },
            is_prose,
            names_a_size,
        }));
    }
    // A row whose values have labels is no header, even a bad one.
    doubt.or_else(|cause| {
        if tokens(text).map(coordinates).sum::<usize>() >= 4 { Ok(None) } else { Err(cause) }
    })
}

/// How many coordinates a cell holds, if it is a number or a square of the chessboard.
fn coordinates(cell: &str) -> usize {
    match Value::parse(cell.trim_matches(['"', ':', '=', '{', '}'])) {
        Ok(Value::Integer(_)) => 1,
        Ok(Value::Name(square)) if square.x < 8 => 2,
        _ => 0,
    }
}

fn roles(names: &[Vec<String>], may_use_ends: bool) -> Result<Option<Vec<Role>>, &'static str> {
    let halves = |find: fn(&[String]) -> Option<(usize, String)>| -> Vec<Half> {
        let half = |(column, name): (usize, &Vec<String>)| {
            find(name).map(|(kind, rest)| Half { column, kind, rest })
        };
        names.iter().enumerate().filter_map(half).collect()
    };
    let (axes, mut ends) = (halves(axis), halves(end));
    if ends.iter().filter(|half| half.rest.is_empty()).count() == 2 {
        ends.retain(|half| half.rest.is_empty());
    }
    let (squares, journeys) = (pairs(&axes), pairs(&ends));
    let mut roles = vec![Role::Text; names.len()];
    let mut assign = |halves: &[&Half], new: &[Role]| {
        halves.iter().zip(new).for_each(|(half, &role)| roles[half.column] = role);
    };
    match (&squares[..], &journeys[..]) {
        (&[mut from, mut to], _) => {
            let [first, second] = [from, to].map(|[x, _]| x.rest.as_str());
            let is_offset = |rest: &str, other| {
                OFFSETS.iter().any(|it| rest.contains(it)) || (rest == "d" && other != "s")
            };
            if is_offset(first, second) || is_offset(second, first) {
                return Err(OFFSET);
            }
            let kind = |rest: &str| end(&[rest.into()]).map(|(kind, _)| kind).or(rest.parse().ok());
            if kind(first).zip(kind(second)).is_some_and(|(first, second)| first > second) {
                (from, to) = (to, from);
            }
            assign(&[from, to].concat(), &[Role::X1, Role::Y1, Role::X2, Role::Y2]);
        }
        ([], [journey]) if may_use_ends => assign(journey, &[Role::From, Role::To]),
        ([], &[xs, ys]) if may_use_ends => {
            assign(&[xs, ys].concat(), &[Role::X1, Role::X2, Role::Y1, Role::Y2]);
        }
        _ => {
            // Such as `i1,i2,j1,j2`, in which the numbers could count squares or axes.
            let numbered = names
                .iter()
                .filter(|name| name.len() == 2 && name[1].starts_with(char::is_numeric));
            let stems: Vec<&String> = numbered.map(|name| &name[0]).collect();
            let grouped = stems.len() >= 4 && stems.iter().any(|&stem| stem != stems[0]);
            let spoken = squares.len() > 2
                || grouped
                || (may_use_ends && names.len() >= 4 && (!squares.is_empty() || ends.len() > 2));
            return if spoken { Err("ambiguous header") } else { Ok(None) };
        }
    }
    Ok(Some(roles))
}

/// Matches each half of the first kind with the nearest of the second that has the same rest.
fn pairs(halves: &[Half]) -> Vec<[&Half; 2]> {
    let mut seconds: Vec<&Half> = halves.iter().filter(|half| half.kind == 1).collect();
    let firsts = halves.iter().filter(|half| half.kind == 0);
    // A leading `Row` numbers the rows.
    if seconds.len() > firsts.clone().count()
        && seconds[0].column == 0
        && seconds[0].rest.is_empty()
    {
        seconds.remove(0);
    }
    firsts
        .filter_map(|first| {
            Some([first, seconds.remove(seconds.iter().position(|it| it.rest == first.rest)?)])
        })
        .collect()
}

/// Whether names such as `V1,V2,V3,V4` merely count the columns. Bare letters need an index before them.
fn says_nothing(cells: &[&str], indexed: bool) -> bool {
    let names: Vec<Vec<String>> = cells.iter().map(|cell| words(cell)).collect();
    let counts = |pair: &[Vec<String>]| match (&pair[0][..], &pair[1][..]) {
        ([stem, first], [same, next]) => {
            stem == same
                && first.parse::<u8>().is_ok_and(|it| next.parse() == Ok(u16::from(it) + 1))
        }
        ([first], [next]) => indexed && first.len() == 1 && next.len() == 1,
        _ => false,
    };
    let no_values = cells.iter().all(|cell| coordinates(cell) == 0);
    let may_be_squares = names.len() == 2 && names[0].len() == 2 && names[0][0].len() == 1;
    matches!(names.len(), 2 | 4) && names.windows(2).all(counts) && no_values && !may_be_squares
}

fn axis(name: &[String]) -> Option<(usize, String)> {
    let edge = EDGES.iter().find(|(edge, _)| name == [*edge]).map(|(_, name)| words(name));
    let axes = AXES.iter().flat_map(|pair| pair.iter().copied().enumerate());
    without(edge.as_deref().unwrap_or(name), &axes)
}

fn end(name: &[String]) -> Option<(usize, String)> {
    without(name, &(0..2).flat_map(|kind| ENDS[kind].iter().map(move |&word| (kind, word))))
}

/// The kind of the first of `keys` in a name, and the name without it. A word counts before a prefix or a suffix.
fn without(
    name: &[String],
    keys: &(impl Iterator<Item = (usize, &'static str)> + Clone),
) -> Option<(usize, String)> {
    let joined = name.concat();
    let word = keys.clone().find_map(|(kind, key)| {
        let at = name.iter().position(|word| word == key)?;
        Some((kind, name[..at].concat() + &name[at + 1..].concat()))
    });
    let affix =
        |(kind, key)| Some((kind, joined.strip_prefix(key).or(joined.strip_suffix(key))?.into()));
    word.or_else(|| keys.clone().find_map(affix))
}

/// Splits `from_x`, `fromX` or `x1` in two, in lower case. A phrase, or a value with its label, is no name.
fn words(name: &str) -> Vec<String> {
    let (mut spaced, mut previous) = (String::new(), ' ');
    for character in name.chars() {
        let hump = previous.is_lowercase() && character.is_uppercase();
        if hump || previous.is_numeric() != character.is_numeric() {
            spaced.push(' ');
        }
        spaced.extend(character.to_lowercase());
        previous = character;
    }
    let words: Vec<String> = spaced
        .split(|c: char| !c.is_alphanumeric())
        .filter(|it| !it.is_empty())
        .map(String::from)
        .collect();
    let labelled = name.contains('=') || (name.contains(':') && !name.starts_with("Unnamed"));
    if words.len() > 3 || labelled { vec!["?".into()] } else { words }
}
