//! The text of `--help` and `--version`.

macro_rules! squares_and_boards {
    () => {
        "
A square is e4, or x,y counted from 0,0; negative coordinates are allowed.
BOARD is N, WxH, chess, quadrant or plane. By default it is chess for e4 and
the plane for x,y.
"
    };
}

pub const VERSION: &str = concat!("knight ", env!("CARGO_PKG_VERSION"), "\n");

pub const OVERVIEW: &str = concat!(
    "\
The fewest moves that a chess knight needs between two squares.

Usage:
  knight distance FROM TO [--board BOARD]
  knight path     FROM TO [--board BOARD] [--draw | --svg]
  knight map      FROM    [--board BOARD] [--radius N] [--draw | --svg]
  knight solve    [--format FORMAT] [--board BOARD] [FILE]
  knight COMMAND --help
  knight --version
",
    squares_and_boards!(),
    "
Exit status: 0 answered, 1 unreachable (distance, path), 2 any error.

Example:
  $ knight distance a1 h8
  6
"
);

pub const DISTANCE: &str = concat!(
    "\
Prints the fewest moves from FROM to TO. Exits with 1 if there is no route.

Usage: knight distance FROM TO [--board BOARD]
",
    squares_and_boards!(),
    "On the plane, coordinates may have 64 bits.

Example:
  $ knight distance 0,0 30,50 --board 100
  28
"
);

pub const PATH: &str = concat!(
    "\
Prints a shortest route, a square a line, from FROM to TO. Exits with 1 if there
is none.

Usage: knight path FROM TO [--board BOARD] [--draw | --svg]

  --draw  draw the numbered steps on a board of at most 64 x 64 squares
  --svg   write the same as a picture of at most 128 x 128 squares

Of a larger board, only the part around the route is drawn.
",
    squares_and_boards!(),
    "
Example:
  $ knight path b1 d5
  b1
  c3
  d5
"
);

pub const MAP: &str = concat!(
    "\
Prints the distance from FROM to every square: a row a line from the lowest y,
with -1 for an unreachable square.

Usage: knight map FROM [--board BOARD] [--radius N] [--draw | --svg]

  --radius N  only the squares within N of FROM on both axes; by default 7 on
              the plane and the quadrant, and the whole of any other board
  --draw      draw a heat map of at most 64 x 64 squares, with y upwards
  --svg       write the same as a picture of at most 128 x 128 squares
",
    squares_and_boards!(),
    "
Example:
  $ knight map a1 --board 3
  0 3 2
  3 -1 1
  2 1 4
"
);

pub const SOLVE: &str = concat!(
    "\
Answers the queries in FILE or on standard input, printing -1 where there is no
route. It stops at the first fault, after the answers before it.

Usage: knight solve [--format FORMAT] [--board BOARD] [FILE]

Formats:
  pairs     a query a line: x1 y1 x2 y2, or two squares (the default)
  poj1915   a count; then for each case the side, x y, and x y, from 0
  bzoj1193  xp yp xs ys on the plane
  uva439    lines such as e2 e4, each answered with a sentence
  cses3218  a count; then x y from 1, to the corner 1,1 of a quadrant

Only pairs takes --board; the other formats set their own. It also reads CSV,
a header, and # comments. A value may have up to 1024 characters, and a line of
pairs up to 65536.
",
    squares_and_boards!(),
    "
Example:
  $ echo 1 2 7 9 | knight solve
  5
"
);
