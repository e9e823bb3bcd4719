//! The one place that decides which method answers a question: the knight's
//! solver, a leaper's formula, or a search where neither will do.

mod formula;
mod routes;

use std::iter;

use knight_distance::{Board, CountError, Leaper, LeaperError, Search, Square};

use crate::ground::Ground;
use crate::obstacles::{Layer, searchable};
use crate::place::{LAST_FILE, Place, Point, to_point, to_square};
use crate::setting::Setting;
use routes::Routes;

/// Within this of 0,0, no shortest route leaves 64 bits.
const ROUTE_LIMIT: u64 = 1 << 62;

const OVERFLOW: &str = "overflow: there are more than 18446744073709551615 shortest routes";

/// Answers questions about squares that are on their ground. `None` stands for
/// no route, and an error says why the question is refused.
pub struct Solver<'a> {
    setting: &'a Setting,
    /// Lent to each search in turn.
    memory: Vec<u32>,
}

/// The distances from one square, searched for only once a formula falls short.
pub struct Map<'s, 'a> {
    solver: &'s mut Solver<'a>,
    ground: Ground,
    from: Point,
    searched: Option<Distances>,
}

/// One more than each square's distance, and 0 for none.
struct Distances(Layer<u32>);

impl Distances {
    fn get(&self, point: Point) -> Option<u64> {
        self.0.get(to_square(point)?).checked_sub(1).map(u64::from)
    }
}

fn square(point: Point) -> Result<Square, String> {
    to_square(point).ok_or_else(|| "a square is off the board".into())
}

impl<'a> Solver<'a> {
    pub fn new(setting: &'a Setting) -> Solver<'a> {
        Solver { setting, memory: Vec::new() }
    }

    /// Whether [`Ground::distance`] answers everything.
    pub fn is_plain_knight(&self) -> bool {
        self.setting.leaper == Leaper::KNIGHT && self.setting.obstacles.is_empty()
    }

    pub fn distance(
        &mut self,
        ground: Ground,
        from: Point,
        to: Point,
    ) -> Result<Option<u64>, String> {
        match self.formula(ground, from, to)? {
            Err(LeaperError::NeedsSearch) => {
                let obstacles = &self.setting.obstacles;
                let (mut search, _) = self.search(ground)?;
                let moves = search.distance(square(from)?, square(to)?, |at| obstacles.blocks(at));
                Ok(moves.ok().map(u64::from))
            }
            answer => Ok(answer.ok()),
        }
    }

    pub fn map(&mut self, ground: Ground, from: Point) -> Map<'_, 'a> {
        Map { solver: self, ground, from, searched: None }
    }

    /// One shortest route, with its start. `moves` is the distance.
    pub fn route(
        &mut self,
        ground: Ground,
        [from, to]: [Place; 2],
        moves: u64,
    ) -> Result<Box<dyn Iterator<Item = Point> + '_>, String> {
        if self.is_plain_knight() {
            return Ok(Box::new(knight_route(ground, from, to, moves)?));
        }
        if self.formula(ground, from.point, to.point)?.is_ok() {
            return Ok(Box::new(self.routes(ground, from.point, to.point, moves)?.first()));
        }
        let obstacles = &self.setting.obstacles;
        let (mut search, _) = self.search(ground)?;
        let route = search.path(square(from.point)?, square(to.point)?, |at| obstacles.blocks(at));
        let route: Vec<Point> = route.map_err(|error| error.to_string())?.map(to_point).collect();
        Ok(Box::new(route.into_iter()))
    }

    /// The shortest routes. `moves` is the distance.
    pub fn routes(
        &mut self,
        ground: Ground,
        from: Point,
        to: Point,
        moves: u64,
    ) -> Result<Routes<'a>, String> {
        let leaper = self.setting.leaper;
        if [from.0, from.1, to.0, to.1].iter().any(|it| it.unsigned_abs() > ROUTE_LIMIT) {
            return Err(format!(
                "these routes take coordinates of at most {ROUTE_LIMIT} either way"
            ));
        }
        if self.formula(ground, from, to)?.is_ok() {
            let left = move |at| formula::distance(leaper, ground, at, to)?.ok();
            return Ok(Routes { leaper, from, moves, left: Box::new(left), searched: false });
        }
        // A piece may start on a blocked square, so the search from the far end must reach it.
        let distances = self.flood(ground, to, from, moves)?;
        let left = Box::new(move |at| distances.get(at));
        Ok(Routes { leaper, from, moves, left, searched: true })
    }

    /// The number of shortest routes.
    pub fn count(&mut self, ground: Ground, from: Point, to: Point) -> Result<u64, String> {
        if self.is_plain_knight() {
            let (board, from, to) = match ground.board() {
                Some(board) => (board, square(from)?, square(to)?),
                None => formula::centred(from, to).map(|(from, to)| (Board::MAX, from, to))?,
            };
            return board.count_paths(from, to).map_err(|error| match error {
                CountError::Overflow => OVERFLOW.into(),
                other => other.to_string(),
            });
        }
        let Some(moves) = self.distance(ground, from, to)? else { return Ok(0) };
        self.routes(ground, from, to, moves)?.count()?.ok_or_else(|| OVERFLOW.into())
    }

    /// What constant time can say.
    #[inline]
    fn formula(
        &self,
        ground: Ground,
        from: Point,
        to: Point,
    ) -> Result<Result<u64, LeaperError>, String> {
        match formula::distance(self.setting.leaper, ground, from, to) {
            None => Err(formula::TOO_FAR.into()),
            Some(Ok(_)) if !self.setting.obstacles.is_empty() => Ok(Err(LeaperError::NeedsSearch)),
            Some(answer) => Ok(answer),
        }
    }

    fn search(&mut self, ground: Ground) -> Result<(Search<'_>, Board), String> {
        let board = searchable(ground, "the board is so cramped for this piece that it needs")?;
        let words = Search::words(board).unwrap_or(0);
        if self.memory.len() < words {
            self.memory = vec![0; words];
        }
        let search = Search::new(board, self.setting.leaper, &mut self.memory);
        Ok((search.map_err(|error| error.to_string())?, board))
    }

    /// The distances from `centre` up to `limit`, as if `free` were not blocked.
    fn flood(
        &mut self,
        ground: Ground,
        centre: Point,
        free: Point,
        limit: u64,
    ) -> Result<Distances, String> {
        let (obstacles, free) = (&self.setting.obstacles, square(free)?);
        let (mut search, board) = self.search(ground)?;
        let reached = search.distances(square(centre)?, |at| at != free && obstacles.blocks(at));
        let mut layer = Layer::new(board);
        reached
            .map_err(|error| error.to_string())?
            .take_while(|&(_, moves)| u64::from(moves) <= limit)
            .for_each(|(square, moves)| layer.set(square, moves + 1));
        Ok(Distances(layer))
    }
}

impl Map<'_, '_> {
    #[inline]
    pub fn distance(&mut self, to: Point) -> Result<Option<u64>, String> {
        let Map { ground, from, .. } = *self;
        if let Some(distances) = &self.searched {
            return Ok(distances.get(to));
        }
        match self.solver.formula(ground, from, to)? {
            Err(LeaperError::NeedsSearch) => {
                Ok(self.searched.insert(self.solver.flood(ground, from, from, u64::MAX)?).get(to))
            }
            answer => Ok(answer.ok()),
        }
    }
}

fn knight_route(
    ground: Ground,
    from: Place,
    to: Place,
    moves: u64,
) -> Result<impl Iterator<Item = Point>, String> {
    let board = ground.board().unwrap_or(Board::MAX);
    let shortest = |board: Board| {
        let path = board.path(to_square(from.point)?, to_square(to.point)?).ok()?;
        (u64::from(path.remaining()) == moves).then_some(path)
    };
    // A route typed in names keeps to the squares that have one, if that costs no move.
    let first_named = Square::new(board.min().x.max(0), board.min().y.max(0));
    let last_named = Square::new(board.max().x.min(LAST_FILE), board.max().y);
    let named = from.named.then(|| Board::spanning(first_named, last_named));
    let path = named.and_then(shortest).or_else(|| shortest(board)).ok_or_else(|| {
        format!(
            "every shortest route from {from} to {to} leaves the 32-bit coordinates that path \
             works in; 'knight distance' can still count the moves"
        )
    })?;
    Ok(iter::once(from.point).chain(path.map(to_point)))
}
