//! One route among blocked squares.

use knight_distance::{Board, Square, UNREACHABLE};

use super::field::{Field, Fields, Obstacles, Piece};
use super::{Case, maps};

/// The squares of all the fields in a race. A journey's time varies far more than a map's.
pub const SQUARES: u64 = 50_000_000;

/// The memory of both peers. Like `Search`, they clear none of it between queries.
#[derive(Default)]
struct Peer<const SHORT: i32, const LONG: i32> {
    /// For each square, the stamp of the search that last met it. A query has two stamps.
    met: Vec<u32>,
    stamp: u32,
    lists: [Vec<Square>; 3],
}

impl<const SHORT: i32, const LONG: i32> Peer<SHORT, LONG> {
    fn start(&mut self, field: &Field) {
        self.met.resize(field.blocked.len(), 0);
        self.stamp += 2;
        self.lists.iter_mut().for_each(Vec::clear);
    }

    /// Breadth-first search from both ends, which always grows the smaller ring.
    fn two_ended(&mut self, field: &Field) -> u32 {
        self.start(field);
        let (met, [ring, other, next]) = (&mut self.met[..], &mut self.lists);
        let mut stamp = self.stamp;
        (met[field.index(field.from)], met[field.index(field.to)]) = (stamp, stamp ^ 1);
        ring.push(field.from);
        other.push(field.to);
        let (mut moves, mut have_met) = (0, field.from == field.to);
        while !have_met && !ring.is_empty() {
            if other.len() < ring.len() {
                std::mem::swap(ring, other);
                stamp ^= 1;
            }
            for at in ring.drain(..) {
                Piece::<SHORT, LONG>::each_leap(
                    #[inline(always)]
                    |x, y| {
                        let to = Square::new(at.x + x, at.y + y);
                        if field.holds(to) && met[field.index(to)] != stamp && !field.is_blocked(to)
                        {
                            have_met |= met[field.index(to)] == stamp ^ 1;
                            met[field.index(to)] = stamp;
                            next.push(to);
                        }
                    },
                );
            }
            std::mem::swap(ring, next);
            moves += 1;
        }
        if have_met { moves } else { UNREACHABLE }
    }

    /// A* with our estimate and our order of moves. A move keeps a route's estimated length or
    /// adds 2, so a stack for each takes the place of a heap.
    fn two_stacks(&mut self, field: &Field) -> u32 {
        self.start(field);
        let (met, [now, later, _], goal) = (&mut self.met[..], &mut self.lists, field.to);
        let (waiting, done) = (self.stamp, self.stamp + 1);
        let Some(mut moves) = Self::estimate(field.from, goal) else { return UNREACHABLE };
        now.push(field.from);
        met[field.index(field.from)] = done;
        while !now.is_empty() {
            while let Some(at) = now.pop() {
                let left = Self::estimate(at, goal);
                if left < Some(2) {
                    return moves;
                }
                let (is_left, is_down) = (goal.x < at.x, goal.y < at.y);
                let is_steep = goal.x.abs_diff(at.x) < goal.y.abs_diff(at.y);
                let eighth = [is_down, is_down ^ is_left, is_down ^ is_left ^ is_steep];
                let best = eighth.into_iter().fold(0, |sum, bit| 2 * sum + usize::from(bit));
                for turn in 1..=8 {
                    let (x, y) = Piece::<SHORT, LONG>::LEAPS[(best + turn) % 8];
                    let to = Square::new(at.x + x, at.y + y);
                    if !field.holds(to) || met[field.index(to)] == done || field.is_blocked(to) {
                        continue;
                    }
                    if Self::estimate(to, goal) < left {
                        met[field.index(to)] = done;
                        now.push(to);
                    } else if std::mem::replace(&mut met[field.index(to)], waiting) != waiting {
                        later.push(to);
                    }
                }
            }
            let is_new = |&at: &Square| std::mem::replace(&mut met[field.index(at)], done) != done;
            now.extend(later.drain(..).filter(is_new));
            moves += 2;
        }
        UNREACHABLE
    }

    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "all are small")]
    fn estimate(from: Square, to: Square) -> Option<u32> {
        let leaper = const { knight_distance::Leaper::new(SHORT as u16, LONG as u16).unwrap() };
        leaper.plane_distance(from, to).map(|moves| moves as u32)
    }
}

/// `Search::distance` and `Search::path`, the whole map, the two-ended search, and A*.
pub fn cases<const SHORT: i32, const LONG: i32>(
    board: Board,
    obstacles: Obstacles,
    squares: u64,
) -> Vec<Case> {
    let leaper = Piece::<SHORT, LONG>::leaper();
    let fields = Fields::new(board, leaper, obstacles, squares);
    let (mut memory, mut more_memory) = (Vec::new(), Vec::new());
    let mut distance = move |field: &Field| {
        let mut search = field.search(leaper, &mut memory);
        search.distance(field.from, field.to, |at| field.is_blocked(at)).unwrap_or(UNREACHABLE)
    };
    let mut path = move |field: &Field| {
        let mut search = field.search(leaper, &mut more_memory);
        let route = search.path(field.from, field.to, |at| field.is_blocked(at));
        route.map_or(UNREACHABLE, |route| u32::try_from(route.len() - 1).unwrap())
    };
    let [mut two_ended, mut two_stacks] = [(); 2].map(|()| Peer::<SHORT, LONG>::default());
    for field in fields.0.iter() {
        let others = [path(field), two_ended.two_ended(field), two_stacks.two_stacks(field)];
        assert_eq!(others, [distance(field); 3], "{} to {}", field.from, field.to);
    }
    vec![
        fields.case("Search::distance", distance),
        fields.case("Search::path", path),
        maps::ours(&fields, leaper, false),
        fields.case("two-ended BFS", move |field| two_ended.two_ended(field)),
        fields.case("A* on two stacks", move |field| two_stacks.two_stacks(field)),
    ]
}
