//! Whole maps among blocked squares, and the counts that are read off them.
#![allow(clippy::cast_sign_loss, reason = "coordinates are checked before they index")]

use std::hint::black_box;

use knight_distance::{Board, Leaper, Square};

use super::field::{Field, Fields, Obstacles, Piece};
use super::query::with_avx2;
use super::{Case, square_board};

/// The squares of all the fields in a race.
pub const SQUARES: u64 = 400_000;

const UNSEEN: u32 = u32::MAX;
/// A bit that no distance has.
const BLOCKED: u32 = 1 << 31;

/// The usual search, with its moves unrolled, blocked squares remembered, and no branch on
/// them. If it `COUNTS`, it stops once the routes to the field's start are complete.
#[derive(Default)]
struct Flat<const SHORT: i32, const LONG: i32> {
    moves: Vec<u32>,
    routes: Vec<u64>,
    queue: Vec<Square>,
}

impl<const SHORT: i32, const LONG: i32> Flat<SHORT, LONG> {
    #[inline(always)]
    fn run<const COUNTS: bool>(&mut self, field: &Field) {
        self.moves.clear();
        self.moves.resize(field.blocked.len(), UNSEEN);
        self.routes.resize(field.blocked.len(), 0);
        self.queue.resize(field.blocked.len() + 1, field.to);
        let (moves, routes) = (&mut self.moves[..], &mut self.routes[..]);
        let (queue, blocked) = (&mut self.queue[..], &field.blocked[..moves.len()]);
        let (first, last) = (field.index(field.to), field.index(field.from));
        routes[last] = 0;
        (moves[first], routes[first], queue[0]) = (0, 1, field.to);
        let (mut head, mut tail, mut made) = (0, 1, 0);
        while head < tail && !(COUNTS && moves[last] != UNSEEN) {
            made += 1;
            for position in std::mem::replace(&mut head, tail)..head {
                let at = queue[position];
                let through = if COUNTS { routes[field.index(at)] } else { 0 };
                Piece::<SHORT, LONG>::each_leap(
                    #[inline(always)]
                    |x, y| {
                        let next = Square::new(at.x + x, at.y + y);
                        if !field.holds(next) {
                            return;
                        }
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
                    },
                );
            }
        }
    }
}

/// A search without a branch: it first copies the obstacles into a board with a blocked
/// border. It takes twice the memory of `Search`.
#[derive(Default)]
struct Padded<const SHORT: i32, const LONG: i32> {
    moves: Vec<u32>,
    queue: Vec<u32>,
}

impl<const SHORT: i32, const LONG: i32> Padded<SHORT, LONG> {
    fn index(field: &Field, square: Square) -> usize {
        ((square.y + LONG) * (field.width + LONG) + square.x + LONG) as usize
    }

    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "the boards are small")]
    fn run(&mut self, field: &Field) {
        let row = (field.width + LONG) as isize;
        self.moves.resize(Self::index(field, Square::new(0, field.height + LONG)), BLOCKED);
        self.queue.resize(field.blocked.len() + 1, 0);
        let (moves, queue) = (&mut self.moves[..], &mut self.queue[..]);
        for (y, rank) in (0..).zip(field.blocked.chunks_exact(field.width as usize)) {
            let cells = &mut moves[Self::index(field, Square::new(0, y))..];
            cells.iter_mut().zip(rank).for_each(|(cell, &it)| *cell = UNSEEN - u32::from(it));
        }
        let (start, mut head, mut tail) = (Self::index(field, field.to), 0, 1);
        (moves[start], queue[0]) = (0, start as u32);
        while head < tail {
            let at = queue[head] as usize;
            let made = moves[at] + 1;
            Piece::<SHORT, LONG>::each_leap(
                #[inline(always)]
                |x, y| {
                    let next = at.wrapping_add_signed(y as isize * row + x as isize);
                    let is_new = moves[next] == UNSEEN;
                    // All ones is `UNSEEN`, so this writes the distance only where it is new.
                    moves[next] &= made | u32::from(is_new).wrapping_sub(1);
                    queue[tail] = next as u32;
                    tail += usize::from(is_new);
                },
            );
            head += 1;
        }
    }
}

/// `Search::map` to each field's goal. With `is_written`, it also writes the map to an array.
pub fn ours(fields: &Fields, leaper: Leaper, is_written: bool) -> Case {
    let (mut memory, mut out) = (Vec::new(), vec![0; fields.0[0].blocked.len()]);
    fields.case(if is_written { "Search::map, written" } else { "Search::map" }, move |field| {
        let mut search = field.search(leaper, &mut memory);
        let map = search.map(&[field.to], |at| field.is_blocked(at)).unwrap();
        if is_written {
            map.write_distances(black_box(&mut out)).unwrap();
        }
        black_box(&map);
    })
}

/// `Search::map`, the flat and the padded search, and our map written to an array as theirs are.
pub fn whole<const SHORT: i32, const LONG: i32>(
    board: Board,
    obstacles: Obstacles,
    squares: u64,
) -> Vec<Case> {
    let leaper = Piece::<SHORT, LONG>::leaper();
    let (fields, mut memory) = (Fields::new(board, leaper, obstacles, squares), Vec::new());
    let (mut flat, mut padded) = (Flat::<SHORT, LONG>::default(), Padded::<SHORT, LONG>::default());
    for field in fields.0.iter() {
        let mut search = field.search(leaper, &mut memory);
        let map = search.map(&[field.to], |at| field.is_blocked(at)).unwrap();
        flat.run::<false>(field);
        padded.run(field);
        for at in board.squares().filter(|&at| !field.is_blocked(at)) {
            let in_padded = padded.moves[Padded::<SHORT, LONG>::index(field, at)];
            let peers = [flat.moves[field.index(at)], in_padded];
            assert_eq!(peers.map(u64::from), [map.distance(at).unwrap_or(UNSEEN.into()); 2]);
        }
    }
    let flat = move |field: &Field| {
        with_avx2(
            #[inline(always)]
            || flat.run::<false>(field),
        );
        black_box(&flat.moves);
    };
    let padded = move |field: &Field| {
        with_avx2(
            #[inline(always)]
            || padded.run(field),
        );
        black_box(&padded.moves);
    };
    vec![
        ours(&fields, leaper, false),
        fields.case("flat BFS", flat),
        fields.case("padded BFS, without a branch", padded),
        ours(&fields, leaper, true),
    ]
}

/// A count from nothing, a counting search, and a count on a map that is there already.
pub fn counts(side: u32, obstacles: Obstacles) -> Vec<Case> {
    let fields = Fields::new(square_board(side), Leaper::KNIGHT, obstacles, SQUARES);
    let scratch = || vec![(Square::default(), 0); fields.0[0].blocked.len()];
    let (mut memory, mut flat, mut for_ours) = (Vec::new(), Flat::<1, 2>::default(), scratch());
    let mut ours = move |field: &Field| {
        let (mut search, blocked) =
            (field.search(Leaper::KNIGHT, &mut memory), |at| field.is_blocked(at));
        let Ok(moves) = search.distance(field.from, field.to, blocked) else { return 0 };
        let map = search.map_within(&[field.to], moves.into(), blocked).unwrap();
        map.count_paths(field.from, &mut for_ours).unwrap_or(u64::MAX)
    };
    let mut peer = move |field: &Field| {
        flat.run::<true>(field);
        flat.routes[field.index(field.from)]
    };
    assert!(fields.0.iter().all(|field| ours(field) == peer(field)));

    // The map outlives this function, so its search and its memory must too.
    let (first, mut scratch) = (&fields.0[0], scratch());
    let search = Box::leak(Box::new(first.search(Leaper::KNIGHT, Box::leak(Box::default()))));
    let map = search.map(&[first.to], |at| first.is_blocked(at)).unwrap();
    let mapped = move |field: &Field| map.count_paths(field.from, &mut scratch).unwrap_or(0);
    vec![
        fields.case("distance, map and count", ours),
        fields.case("counting BFS", peer),
        fields.case("DistanceMap::count_paths", mapped),
    ]
}
