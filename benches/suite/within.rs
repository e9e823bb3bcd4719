//! Maps with a limit, on a board of side 1,000.
#![allow(clippy::cast_sign_loss, reason = "coordinates are checked before they index")]

use std::hint::black_box;
use std::rc::Rc;

use knight_distance::{Leaper, Square};

use super::field::{Field, Fields, Obstacles, Piece};
use super::{Case, square_board};

/// A name, the goals on a field, their limit, and the obstacles.
pub type Workload = (&'static str, fn(&Field) -> Vec<Square>, u32, Obstacles);

pub const WORKLOADS: [Workload; 4] = [
    ("A goal on every 32nd file and rank, limit 2", lattice, 2, Obstacles::Random(0)),
    ("300 random goals, limit 3", scattered, 3, Obstacles::Random(20)),
    ("A goal in a closed room, limit 250", |field| vec![field.to], 250, Obstacles::Room),
    ("One goal on open ground, limit 50", |field| vec![field.to], 50, Obstacles::Random(20)),
];

fn lattice(field: &Field) -> Vec<Square> {
    field.board().squares().filter(|at| at.x % 32 == 16 && at.y % 32 == 16).collect()
}

fn scattered(field: &Field) -> Vec<Square> {
    let mut rng = fastrand::Rng::with_seed(300);
    (0..300).map(|_| Square::new(rng.i32(0..field.width), rng.i32(0..field.height))).collect()
}

/// The usual search with a queue. It clears no memory: each entry has the stamp of its query.
#[derive(Default)]
struct Stamped {
    entries: Vec<u32>,
    stamp: u32,
    queue: Vec<Square>,
}

impl Stamped {
    /// The low byte of an entry is the distance, or this.
    const BLOCKED: u32 = 255;

    fn run(&mut self, field: &Field, goals: &[Square], limit: u32) {
        self.entries.resize(field.blocked.len(), 0);
        self.queue.resize(field.blocked.len() + 1, field.to);
        self.stamp += 256;
        let (entries, queue, stamp) = (&mut self.entries[..], &mut self.queue[..], self.stamp);
        let mut meet = |queue: &mut [Square], tail: &mut usize, at: Square, moves: u32| {
            if field.holds(at) && entries[field.index(at)] < stamp {
                let is_blocked = field.is_blocked(at);
                entries[field.index(at)] = stamp | moves | (u32::from(is_blocked) * Self::BLOCKED);
                queue[*tail] = at;
                *tail += usize::from(!is_blocked);
            }
        };
        let (mut head, mut tail) = (0, 0);
        for &goal in goals {
            meet(queue, &mut tail, goal, 0);
        }
        for moves in 1..=limit {
            if head == tail {
                break;
            }
            for position in std::mem::replace(&mut head, tail)..head {
                let at = queue[position];
                Piece::<1, 2>::each_leap(
                    #[inline(always)]
                    |x, y| meet(queue, &mut tail, Square::new(at.x + x, at.y + y), moves),
                );
            }
        }
    }
}

/// `Search::map_within`, and its peer.
pub fn cases((_, goals, limit, obstacles): Workload, side: u32) -> Vec<Case> {
    let fields = Fields::new(square_board(side), Leaper::KNIGHT, obstacles, 0);
    let goals: Rc<[_]> = fields.0.iter().map(|field| (field.to, goals(field))).collect();
    let goals_of = |goals: &[(Square, Vec<Square>)], field: &Field| {
        goals.iter().position(|it| it.0 == field.to).unwrap()
    };
    let (mut memory, mut peer) = (Vec::new(), Stamped::default());
    for field in fields.0.iter() {
        let goals = &goals[goals_of(&goals, field)].1;
        let mut search = field.search(Leaper::KNIGHT, &mut memory);
        let map = search.map_within(goals, limit.into(), |at| field.is_blocked(at)).unwrap();
        peer.run(field, goals, limit);
        for at in field.board().squares().filter(|&at| !field.is_blocked(at)) {
            let expected = peer.entries[field.index(at)].checked_sub(peer.stamp);
            assert_eq!(map.distance(at).ok(), expected.map(u64::from), "{at}");
        }
    }
    let ours = goals.clone();
    vec![
        fields.case("Search::map_within", move |field| {
            let (mut search, goals) =
                (field.search(Leaper::KNIGHT, &mut memory), &ours[goals_of(&ours, field)].1);
            black_box(&search.map_within(goals, limit.into(), |at| field.is_blocked(at)));
        }),
        fields.case("BFS with stamps", move |field| {
            peer.run(field, &goals[goals_of(&goals, field)].1, limit);
        }),
    ]
}
