//! Boards with obstacles, and a journey on each.
#![allow(clippy::cast_sign_loss, reason = "coordinates are checked before they index")]

use std::cell::RefCell;
use std::fmt;
use std::hint::black_box;
use std::rc::Rc;

use knight_distance::{Board, Leaper, Search, Square};

use super::Case;

/// Each wall is as thick as the piece's long step, so that it cannot be jumped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Obstacles {
    /// This percentage of the squares, at random.
    Random(u8),
    /// Up the middle, nine tenths of the way, with the two ends on opposite sides.
    Wall,
    /// Walls from side to side, each with a gap at the other end from the last.
    Maze,
    /// A closed room of 13 x 13, with the goal in its middle.
    Room,
}

pub struct Field {
    pub width: i32,
    pub height: i32,
    pub blocked: Vec<bool>,
    /// Both are free.
    pub from: Square,
    pub to: Square,
}

/// Too many fields for a branch predictor to learn.
#[derive(Clone)]
pub struct Fields(pub Rc<[Field]>);

impl Field {
    fn new(rng: &mut fastrand::Rng, board: Board, long: i32, obstacles: Obstacles) -> Field {
        let (width, height) = (board.max().x + 1, board.max().y + 1);
        let (left, right) = match obstacles {
            Obstacles::Wall => (0..width / 2, width / 2 + long..width),
            _ => (0..width, 0..width),
        };
        let centre = Square::new(rng.i32(0..width), rng.i32(0..height));
        let is_blocked = |Square { x, y }| match obstacles {
            Obstacles::Random(share) => rng.u8(..100) < share,
            Obstacles::Wall => !left.contains(&x) && !right.contains(&x) && y < height * 9 / 10,
            Obstacles::Maze => {
                let (wall, rank) = (y / (2 * long + 1), y % (2 * long + 1));
                let from_the_gap = if wall % 2 == 0 { width - 1 - x } else { x };
                rank > long && from_the_gap >= 2 * long
            }
            Obstacles::Room => {
                (7..7 + long).contains(&(x - centre.x).abs().max((y - centre.y).abs()))
            }
        };
        let mut blocked: Vec<bool> = board.squares().map(is_blocked).collect();
        // A board may have no free square, so after some tries one is freed.
        let mut free_square = |files: std::ops::Range<i32>| {
            let index = |at: Square| (at.y * width + at.x) as usize;
            let tries = (0..100).map(|_| Square::new(rng.i32(files.clone()), rng.i32(0..height)));
            let square = { tries }.find(|&at| !blocked[index(at)]).unwrap_or(centre);
            blocked[index(square)] = false;
            square
        };
        let (from, to) = (free_square(left.clone()), free_square(right.clone()));
        let to = if obstacles == Obstacles::Room { centre } else { to };
        Field { width, height, blocked, from, to }
    }

    pub fn board(&self) -> Board {
        Board::spanning(Square::new(0, 0), Square::new(self.width - 1, self.height - 1))
    }

    #[inline]
    pub fn index(&self, square: Square) -> usize {
        (square.y * self.width + square.x) as usize
    }

    #[inline]
    pub fn holds(&self, square: Square) -> bool {
        (square.x as u32) < self.width as u32 && (square.y as u32) < self.height as u32
    }

    #[inline]
    pub fn is_blocked(&self, square: Square) -> bool {
        self.blocked[self.index(square)]
    }

    /// A new search, for a piece that the optimiser cannot see.
    #[inline]
    pub fn search<'a>(&self, leaper: Leaper, memory: &'a mut Vec<u32>) -> Search<'a> {
        memory.resize(Search::words(self.board()).unwrap(), 0);
        Search::new(self.board(), black_box(leaper), memory).unwrap()
    }
}

impl Fields {
    /// With about so many squares in all.
    pub fn new(board: Board, leaper: Leaper, obstacles: Obstacles, squares: u64) -> Fields {
        let mut rng = fastrand::Rng::with_seed(board.width());
        let count = (squares / (board.width() * board.height())).clamp(8, 4000);
        let field = |_| Field::new(&mut rng, board, leaper.steps().1.into(), obstacles);
        Fields((0..count).map(field).collect())
    }

    /// Does some work on each field, in a new order at every turn. An element is a field.
    pub fn case<T>(&self, name: &'static str, mut work: impl FnMut(&Field) -> T + 'static) -> Case {
        let (fields, mut rng) = (self.0.clone(), fastrand::Rng::with_seed(0));
        let order = Rc::new(RefCell::new((0..fields.len()).collect::<Vec<_>>()));
        let (elements, shuffled) = (fields.len(), order.clone());
        let run = move || order.borrow().iter().for_each(|&it| _ = black_box(work(&fields[it])));
        let prepare = move || rng.shuffle(&mut shuffled.borrow_mut());
        Case { name, elements, run: Box::new(run), prepare: Box::new(prepare) }
    }
}

impl fmt::Display for Obstacles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Obstacles::Random(share) => write!(f, "{share}%"),
            Obstacles::Wall => f.write_str("wall"),
            Obstacles::Maze => f.write_str("maze"),
            Obstacles::Room => f.write_str("room"),
        }
    }
}

/// A peer has its piece as a constant.
pub struct Piece<const SHORT: i32, const LONG: i32>;

impl<const SHORT: i32, const LONG: i32> Piece<SHORT, LONG> {
    /// Anticlockwise from the x axis.
    pub const LEAPS: [(i32, i32); 8] = {
        let (a, b) = (SHORT, LONG);
        [(b, a), (a, b), (-a, b), (-b, a), (-b, -a), (-a, -b), (a, -b), (b, -a)]
    };

    pub fn leaper() -> Leaper {
        Leaper::new(SHORT.try_into().unwrap(), LONG.try_into().unwrap()).unwrap()
    }

    /// Visits each move once, with no loop.
    #[inline(always)]
    pub fn each_leap(mut visit: impl FnMut(i32, i32)) {
        macro_rules! unrolled {
            ($($leap:literal)*) => {$( visit(Self::LEAPS[$leap].0, Self::LEAPS[$leap].1); )*};
        }
        unrolled!(0 2 4 6);
        if SHORT != 0 && SHORT != LONG {
            unrolled!(1 3 5 7);
        }
    }
}
