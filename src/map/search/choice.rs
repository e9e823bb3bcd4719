//! On a desktop, the quickest way to make a map.

use core::cell::Cell;

use super::seen::Seen;
use crate::geometry::board::Board;
use crate::geometry::square::Square;
use crate::invariant::surely;
use crate::map::flood::bitboards::free::Free;
use crate::map::flood::bitboards::tiles::{self, Tiled};
use crate::map::flood::bitboards::{Method, Task, ranks};
use crate::map::flood::squares::Flood;
use crate::map::graph::Graph;
use crate::map::source::Source;

/// Tiles pay for every square of their board, and a flood with a limit may reach few. So that one
/// goes square by square, until it has asked about one in [`SHARE`] of all but a [`SMALL_BOARD`].
const SHARE: u64 = 19;
const SMALL_BOARD: u64 = 1024;

/// Bitboards are about this many times quicker for each square.
const SPEED: u64 = 4;

/// Floods the board from the goals, up to `limit` moves. It may stop once it has the distance of
/// the free square `until`. With no limit, it leaves a bit for each square to spare, and returns those.
#[inline]
pub fn flood<'query>(
    graph: &'query Graph,
    mut memory: &'query mut [u32],
    goals: &[Square],
    limit: Option<u32>,
    until: Option<Square>,
    blocked: impl Fn(Square) -> bool,
) -> (Source<'query>, &'query mut [u32]) {
    let &Graph { board, leaper, .. } = graph;
    let reach = limit.map(|limit| limit.saturating_mul(leaper.steps().1.into()));
    let part = reach.map_or(Some(board), |reach| within_reach(board, goals, reach));
    let task = Task { board: part.unwrap_or(board), leaper, goals, limit, until };
    let mut free = Free::new(&task, &blocked);
    let method = part.map_or(Method::Squares, |part| Method::choose(part, leaper, memory.len()));
    let are_corridors = !matches!(method, Method::Squares) && free.are_corridors(&task);

    match if are_corridors { Method::Squares } else { method } {
        Method::Ranks => {
            let (marks, spare) = Seen::split_off(memory, graph);
            ranks::flood(&task, &|x, y| free.tile(x, y), marks);
            return (Source::Ranks { board: task.board, marks }, spare);
        }
        Method::Tiles(layout) => {
            if limit.is_some() {
                let (asked, most) =
                    (Cell::new(0_u64), area(task.board).saturating_sub(SMALL_BOARD) / SHARE);
                let mut trial = Flood::new(graph, memory, goals, limit, |square| {
                    asked.set(asked.get().wrapping_add(1));
                    blocked(square)
                });
                if trial.all(|_| asked.get() <= most) {
                    return (Source::Squares(trial.finish()), &mut []);
                }
                memory = trial.abandon();
            }
            if let Some(words) = tiles::flood(layout, &task, &|x, y| free.tile(x, y), memory) {
                // The rings lay after the marks, and took more words than are spared.
                let (list, spare) = Seen::split_off(memory, graph);
                let marks = surely(list.get(..words)).unwrap_or_default();
                return (Source::Tiles(Tiled::new(layout, marks)), spare);
            }
        }
        Method::Squares => {}
    }
    let (used, spare) =
        if limit.is_none() { Seen::split_off(memory, graph) } else { (memory, &mut [][..]) };
    let flooded = if are_corridors {
        Flood::new(graph, used, goals, limit, |square| free.blocks(square)).finish()
    } else {
        Flood::new(graph, used, goals, limit, &blocked).finish()
    };
    (Source::Squares(flooded), spare)
}

/// The part of the board that holds every square within `reach` of a goal, on each axis. It is
/// `None` if the goals are so far apart that bitboards would waste their time on most of that part.
fn within_reach(board: Board, goals: &[Square], reach: u32) -> Option<Board> {
    let corners = goals.iter().map(|&goal| (goal, goal));
    let (low, high) =
        corners.reduce(|all, next| (all.0.bounds(next.0).0, all.1.bounds(next.1).1))?;
    let low =
        Square::new(low.x.saturating_sub_unsigned(reach), low.y.saturating_sub_unsigned(reach));
    let high =
        Square::new(high.x.saturating_add_unsigned(reach), high.y.saturating_add_unsigned(reach));
    let part = Board::spanning(low.bounds(board.min()).1, high.bounds(board.max()).0);

    let side = u64::from(reach).saturating_mul(2).saturating_add(1);
    let in_reach = side.saturating_mul(side).saturating_mul(goals.len() as u64);
    (area(part) / SPEED <= in_reach).then_some(part)
}

#[inline]
fn area(board: Board) -> u64 {
    board.width().wrapping_mul(board.height())
}
