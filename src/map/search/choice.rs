//! On a desktop, the quickest way to make a map.

use super::bitboards::free::Free;
use super::bitboards::tiles::{self, Tiled};
use super::bitboards::{Method, Task, ranks};
use super::flood;
use super::graph::Graph;
use super::seen::Seen;
use crate::geometry::board::Board;
use crate::geometry::error::DistanceError;
use crate::geometry::square::Square;
use crate::map::source::Source;

/// Readying a square's mark is about this many times quicker than a visit to the square.
const MARKS_A_VISIT: u64 = 64;

/// Floods the board from the goals, up to `limit` moves. It may stop once it has the distance of
/// the free square `until`. With no limit, it leaves a bit for each square to spare, and returns those.
#[inline]
pub fn flood<'query>(
    graph: &'query Graph,
    memory: &'query mut [u32],
    goals: &[Square],
    limit: u32,
    until: Option<Square>,
    blocked: impl Fn(Square) -> bool,
) -> Result<(Source<'query>, &'query mut [u32]), DistanceError> {
    let &Graph { board, leaper, .. } = graph;
    if !goals.iter().all(|&goal| board.contains(goal)) {
        return Err(DistanceError::OffBoard);
    }
    let reach = limit.saturating_mul(leaper.steps().1.into());
    if let Some(board) = if limit == u32::MAX { Some(board) } else { window(board, goals, reach) } {
        let task = Task { board, leaper, goals, limit, until };
        let free = Free::new(&task, &blocked);
        let free = &|x, y| free.tile(x, y);
        match Method::choose(board, leaper, memory.len()) {
            Method::Ranks => {
                let (marks, spare) = Seen::split_off(memory, graph);
                ranks::flood(&task, free, marks);
                return Ok((Source::Ranks { board, marks }, spare));
            }
            Method::Tiles(layout) => {
                if let Some(words) = tiles::flood(layout, &task, free, memory) {
                    // The rings lay after the marks, and took more words than are spared.
                    let (list, spare) = Seen::split_off(memory, graph);
                    let marks = list.get(..words).unwrap_or_default();
                    return Ok((Source::Tiles(Tiled::new(layout, marks)), spare));
                }
            }
            Method::Squares => {}
        }
    }
    let (list, bits) = Seen::split_off(memory, graph);
    let (marks, spare) = if limit == u32::MAX { (&mut [][..], bits) } else { (bits, &mut [][..]) };
    Ok((Source::Search(flood::from_goals(graph, list, marks, goals, limit, blocked)?), spare))
}

/// The part of the board that holds every square within `reach` of a goal, on each axis. It is
/// `None` if the goals are so far apart that nearly all of that part is out of reach.
fn window(board: Board, goals: &[Square], reach: u32) -> Option<Board> {
    let corners = goals.iter().map(|&goal| (goal, goal));
    let (low, high) =
        corners.reduce(|all, next| (all.0.bounds(next.0).0, all.1.bounds(next.1).1))?;
    let low =
        Square::new(low.x.saturating_sub_unsigned(reach), low.y.saturating_sub_unsigned(reach));
    let high =
        Square::new(high.x.saturating_add_unsigned(reach), high.y.saturating_add_unsigned(reach));
    let window = Board::spanning(low.bounds(board.min()).1, high.bounds(board.max()).0);

    let side = u64::from(reach).saturating_mul(2).saturating_add(1);
    let in_reach = side.saturating_mul(side).saturating_mul(goals.len() as u64);
    (window.width().wrapping_mul(window.height()) / MARKS_A_VISIT <= in_reach).then_some(window)
}
