//! Whole maps among blocked squares, and the counts that are read off them.
#![allow(clippy::cast_sign_loss, reason = "coordinates are checked before they index")]

use std::hint::black_box;
use std::rc::Rc;

use knight_distance::{Leaper, Search, Square};

use super::query::with_avx2;
use super::searches::LEAPS;
use super::{Case, square_board};

pub const SIDES: [u32; 5] = [33, 64, 100, 300, 1000];
pub const SHARES: [u8; 3] = [0, 20, 50];

type Work<Input, Output> = Box<dyn FnMut(&Field, Input) -> Output>;

const UNSEEN: u32 = u32::MAX;
/// A bit that no distance has.
const BLOCKED: u32 = 1 << 31;

/// A square board with a share of it blocked at random, and some free squares.
struct Field {
    side: i32,
    blocked: Vec<bool>,
    free: Vec<Square>,
}

impl Field {
    fn new(side: u32, share: u8) -> Rc<Field> {
        let (mut rng, board) = (fastrand::Rng::with_seed(side.into()), square_board(side));
        let blocked: Vec<bool> = board.squares().map(|_| rng.u8(..100) < share).collect();
        let free = board.squares().zip(&blocked).filter(|(_, blocked)| !**blocked);
        let mut free: Vec<Square> = free.map(|(square, _)| square).collect();
        rng.shuffle(&mut free);
        // Too many maps for a branch predictor to learn.
        free.truncate((400_000 / blocked.len()).max(8));
        Rc::new(Field { side: side.try_into().unwrap(), blocked, free })
    }

    #[inline]
    fn index(&self, square: Square) -> usize {
        (square.y * self.side + square.x) as usize
    }

    #[inline]
    fn holds(&self, square: Square) -> bool {
        (square.x as u32).max(square.y as u32) < self.side as u32
    }

    fn journeys(&self) -> impl Iterator<Item = (Square, Square)> {
        self.free.iter().copied().zip(self.free.iter().copied().rev())
    }

    fn search<'a>(&self, memory: &'a mut Vec<u32>) -> Search<'a> {
        let board = square_board(self.side.unsigned_abs());
        memory.resize(Search::words(board).unwrap(), 0);
        Search::new(board, black_box(Leaper::KNIGHT), memory).unwrap()
    }
}

/// The usual search, with its moves unrolled, blocked squares remembered, and no branch on
/// them. If it `COUNTS`, it stops once the routes to `goal` are complete.
#[derive(Default)]
struct Flat {
    moves: Vec<u32>,
    routes: Vec<u64>,
    queue: Vec<Square>,
}

impl Flat {
    #[inline(always)]
    fn run<const COUNTS: bool>(&mut self, field: &Field, from: Square, goal: Square) {
        self.moves.clear();
        self.moves.resize(field.blocked.len(), UNSEEN);
        self.routes.resize(field.blocked.len(), 0);
        self.queue.resize(field.blocked.len() + 1, from);
        let (moves, routes) = (&mut self.moves[..], &mut self.routes[..]);
        let (queue, blocked) = (&mut self.queue[..], &field.blocked[..moves.len()]);
        routes[field.index(goal)] = 0;
        (moves[field.index(from)], routes[field.index(from)], queue[0]) = (0, 1, from);
        let (mut head, mut tail, mut made) = (0, 1, 0);
        while head < tail && !(COUNTS && moves[field.index(goal)] != UNSEEN) {
            made += 1;
            for position in std::mem::replace(&mut head, tail)..head {
                let at = queue[position];
                let through = if COUNTS { routes[field.index(at)] } else { 0 };
                macro_rules! visit {
                    ($($leap:literal)*) => {$(
                        let next = Square::new(at.x + LEAPS[$leap].0, at.y + LEAPS[$leap].1);
                        if field.holds(next) {
                            let index = field.index(next);
                            if moves[index] == UNSEEN {
                                moves[index] = made | (u32::from(blocked[index]) * BLOCKED);
                                queue[tail] = next;
                                tail += usize::from(!blocked[index]);
                                if COUNTS {
                                    routes[index] = through;
                                }
                            } else if COUNTS && moves[index] == made {
                                routes[index] = routes[index].saturating_add(through);
                            }
                        }
                    )*};
                }
                visit!(0 1 2 3 4 5 6 7);
            }
        }
    }
}

/// A search for the knight alone, without a branch: it first copies the obstacles into a
/// board with a blocked border. It takes twice the memory of `Search`.
#[derive(Default)]
struct Padded {
    moves: Vec<u32>,
    queue: Vec<u32>,
}

impl Padded {
    fn index(field: &Field, square: Square) -> usize {
        ((square.y + 2) * (field.side + 2) + square.x + 2) as usize
    }

    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "the boards are small")]
    fn run(&mut self, field: &Field, from: Square) {
        let (side, row) = (field.side as usize, field.side as isize + 2);
        self.moves.resize((side + 5) * (side + 2), BLOCKED);
        self.queue.resize(side * side + 1, 0);
        let (moves, queue) = (&mut self.moves[..], &mut self.queue[..]);
        for (y, rank) in (0..).zip(field.blocked.chunks_exact(side)) {
            let cells = &mut moves[Padded::index(field, Square::new(0, y))..];
            cells.iter_mut().zip(rank).for_each(|(cell, &it)| *cell = UNSEEN - u32::from(it));
        }
        let (start, mut head, mut tail) = (Padded::index(field, from), 0, 1);
        (moves[start], queue[0]) = (0, start as u32);
        while head < tail {
            let at = queue[head] as usize;
            let made = moves[at] + 1;
            for (x, y) in LEAPS {
                let next = at.wrapping_add_signed(y as isize * row + x as isize);
                let is_new = moves[next] == UNSEEN;
                // All ones is `UNSEEN`, so this writes the distance only where it is new.
                moves[next] &= made | u32::from(is_new).wrapping_sub(1);
                queue[tail] = next as u32;
                tail += usize::from(is_new);
            }
            head += 1;
        }
    }
}

/// `Search::map`, the two searches, and our map written to an array as theirs are.
/// An element is a square of the board.
pub fn whole(side: u32, share: u8) -> Vec<Case> {
    let field = Field::new(side, share);
    let (mut memory, mut flat, mut padded) = (Vec::new(), Flat::default(), Padded::default());
    for &goal in &field.free {
        let mut search = field.search(&mut memory);
        let map = search.map(&[goal], |at| field.blocked[field.index(at)]).unwrap();
        flat.run::<false>(&field, goal, goal);
        padded.run(&field, goal);
        for at in square_board(side).squares().filter(|&at| !field.blocked[field.index(at)]) {
            let peers = [flat.moves[field.index(at)], padded.moves[Padded::index(&field, at)]];
            assert_eq!(peers.map(u64::from), [map.distance(at).unwrap_or(UNSEEN.into()); 2]);
        }
    }
    let case = |name, mut map: Work<Square, ()>| {
        let (field, squares) = (field.clone(), field.free.len() * field.blocked.len());
        Case::new(name, squares, move || field.free.iter().for_each(|&goal| map(&field, goal)))
    };
    let ours = |is_written: bool| -> Work<Square, ()> {
        let (mut memory, mut out) = (Vec::new(), vec![0; field.blocked.len()]);
        Box::new(move |field, goal| {
            let mut search = field.search(&mut memory);
            let map = black_box(search.map(&[goal], |at| field.blocked[field.index(at)]).unwrap());
            if is_written {
                map.write_distances(black_box(&mut out)).unwrap();
            }
        })
    };
    let flat = move |field: &Field, goal| {
        with_avx2(
            #[inline(always)]
            || flat.run::<false>(field, goal, goal),
        );
        black_box(&flat.moves);
    };
    let padded = move |field: &Field, goal| {
        with_avx2(
            #[inline(always)]
            || padded.run(field, goal),
        );
        black_box(&padded.moves);
    };
    vec![
        case("Search::map", ours(false)),
        case("flat BFS", Box::new(flat)),
        case("padded BFS, without a branch", Box::new(padded)),
        case("Search::map, written", ours(true)),
    ]
}

/// A count from nothing, a counting search, and a count on a map that is there already.
pub fn counts(side: u32, share: u8) -> Vec<Case> {
    let (field, mut memory, mut flat) = (Field::new(side, share), Vec::new(), Flat::default());
    let mut scratch = vec![(Square::default(), 0); field.blocked.len()];
    let mut ours = move |field: &Field, (from, to)| {
        let (mut search, blocked) =
            (field.search(&mut memory), |at| field.blocked[field.index(at)]);
        let Ok(moves) = search.distance(from, to, blocked) else { return 0 };
        let map = search.map_within(&[to], moves.into(), blocked).unwrap();
        map.count_paths(from, &mut scratch).unwrap_or(u64::MAX)
    };
    let mut peer = move |field: &Field, (from, to)| {
        flat.run::<true>(field, from, to);
        flat.routes[field.index(to)]
    };
    assert!(field.journeys().all(|journey| ours(&field, journey) == peer(&field, journey)));

    // The map outlives this function, so its search and its memory must too.
    let search = Box::leak(Box::new(field.search(Box::leak(Box::default()))));
    let map = search.map(&field.free[..1], |at| field.blocked[field.index(at)]).unwrap();
    let mut scratch = vec![(Square::default(), 0); field.blocked.len()];
    let mapped = move |_: &Field, (from, _)| map.count_paths(from, &mut scratch).unwrap_or(0);

    let case = |name, mut count: Work<(Square, Square), u64>| {
        let field = field.clone();
        Case::new(name, field.free.len(), move || {
            field.journeys().for_each(|journey| _ = black_box(count(&field, journey)));
        })
    };
    vec![
        case("distance, map and count", Box::new(ours)),
        case("counting BFS", Box::new(peer)),
        case("DistanceMap::count_paths", Box::new(mapped)),
    ]
}
