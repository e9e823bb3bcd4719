//! Which column holds what, going by their names.

use super::columns::Role;
use super::names::{Half, Meaning, Name, pairs};

const AMBIGUOUS: &str = "ambiguous header";
pub const OFFSET: &str = "the header names an offset, where a square is expected";

/// What some names say.
pub struct Reading {
    pub roles: Vec<Role>,
    /// Why they cannot be obeyed.
    pub objection: Option<&'static str>,
    pub is_doubtful: bool,
    /// Whether they only relate one pair of axis words to another, as `x = col, y = row` does.
    pub is_about_axes: bool,
}

impl Reading {
    /// `None` if the names say nothing. Only if `is_all_names` can words such as `from` and `to`
    /// name a column by themselves.
    pub fn of(names: &[Name], is_all_names: bool) -> Option<Reading> {
        let roles = vec![Role::Text; names.len()];
        let mut reading =
            Reading { roles, objection: None, is_doubtful: false, is_about_axes: false };
        let squares = pairs(names, [Meaning::X, Meaning::Y], 2);
        let mut journeys = pairs(names, [Meaning::Start, Meaning::Goal], 1);
        // Beside `from,to`, such as `start_time,end_time` are other columns.
        if journeys.iter().filter(|[from, _]| from.rest.0.is_empty()).count() == 1 {
            journeys.retain(|[from, _]| from.rest.0.is_empty());
        }
        match (&squares[..], &journeys[..]) {
            ([first, second], _) => reading.take_squares(first, second),
            ([], [journey]) if is_all_names => reading.take(journey, [Role::From, Role::To]),
            ([], [xs, ys]) if is_all_names || !xs[0].rest.0.is_empty() => {
                reading.take(xs, [Role::X1, Role::X2]);
                reading.take(ys, [Role::Y1, Role::Y2]);
            }
            _ if is_all_names && only_count(names) => {
                let squares: &[Role] = match names.len() {
                    ..4 => &[Role::From, Role::To],
                    _ => &[Role::X1, Role::Y1, Role::X2, Role::Y2],
                };
                reading.roles.splice(names.len() - squares.len().., squares.iter().copied());
            }
            _ if is_all_names && say_too_little_or_too_much(names, squares.len()) => {
                reading.objection = Some(AMBIGUOUS);
            }
            _ => return None,
        }
        Some(reading)
    }

    fn take(&mut self, pair: &[Half; 2], roles: [Role; 2]) {
        pair.iter().zip(roles).for_each(|(half, role)| self.roles[half.column] = role);
    }

    fn take_squares(&mut self, first: &[Half; 2], second: &[Half; 2]) {
        let (one, other) = (&first[0].rest, &second[0].rest);
        let is_reversed = turn(one).zip(turn(other)).is_some_and(|(one, other)| one > other);
        let (from, to) = if is_reversed { (second, first) } else { (first, second) };
        self.take(from, [Role::X1, Role::Y1]);
        self.take(to, [Role::X2, Role::Y2]);
        let has_two_vocabularies =
            (first[0].word, first[1].word) != (second[0].word, second[1].word);
        self.is_about_axes = has_two_vocabularies && turn(one).or(turn(other)).is_none();

        for (name, other) in [(one, other), (other, one)] {
            // `move_from` says which end it is, and `step_a` is no more an offset than `step_b`.
            let says = |meaning| name.has(meaning) && !other.has(meaning) && !is_an_end(name);
            let is_beside_a_start =
                other.0.is_empty() || other.has(Meaning::Start) || other.0 == ["1"];
            if says(Meaning::Offset) || (says(Meaning::LikelyOffset) && is_beside_a_start) {
                self.objection = Some(OFFSET);
            }
            let is_unexplained = other.0.is_empty() && !name.0.is_empty() && turn(name).is_none();
            self.is_doubtful |= says(Meaning::LikelyOffset) || is_unexplained;
        }
    }

    pub fn is_side_by_side(&self) -> bool {
        self.roles.split(|&role| role == Role::Text).filter(|run| !run.is_empty()).count() == 1
    }
}

fn is_an_end(name: &Name) -> bool {
    name.has(Meaning::Start) || name.has(Meaning::Goal)
}

/// Orders the two squares by their names, where those say: `from` before `to`, and 1 before 2.
fn turn(name: &Name) -> Option<u32> {
    match () {
        () if name.has(Meaning::Start) => Some(0),
        () if name.has(Meaning::Goal) => Some(u32::MAX),
        () => name.number(),
    }
}

/// Whether two or four names only count the columns, as `V1,V2,V3,V4` and `id,a,b,c,d` do.
fn only_count(names: &[Name]) -> bool {
    let has_label = names.len() % 2 == 1 && names[0].is_label();
    let names = &names[usize::from(has_label)..];
    let follows = |pair: &[Name]| match (&pair[0].0[..], &pair[1].0[..]) {
        ([stem, _], [same, _]) => {
            // `a1,a2,a3,a4` are squares, and so may `p1,p2` be.
            let are_squares = stem.len() == 1 && (names.len() == 2 || stem.as_str() <= "h");
            let next = pair[0].number().and_then(|number| number.checked_add(1));
            stem == same
                && stem.starts_with(char::is_alphabetic)
                && !are_squares
                && next.is_some()
                && next == pair[1].number()
        }
        ([one], [other]) => {
            has_label
                && one != other
                && [one, other].iter().all(|it| it.len() == 1 && it.as_str() >= "a")
        }
        _ => false,
    };
    matches!(names.len(), 2 | 4) && names.windows(2).all(follows)
}

/// Whether names speak of squares, though not of two. In `i1,i2,j1,j2` the numbers could count
/// the squares or the axes.
fn say_too_little_or_too_much(names: &[Name], squares: usize) -> bool {
    let numbered = names.iter().filter(|name| name.0.len() == 2 && name.number().is_some());
    let stems: Vec<&String> = numbered.map(|name| &name.0[0]).collect();
    let are_grouped = stems.len() >= 4 && stems.iter().any(|&stem| stem != stems[0]);
    let ends = names.iter().filter(|name| is_an_end(name)).count();
    names.len() >= 4 && (squares > 0 || ends > 2 || are_grouped)
}
