//! The text of `--help` and `--version`.

/// This ends every page.
pub const OPTIONS: &str = "
A square is e4, or x,y; negative coordinates are allowed.

Options for every command:
  --board BOARD   N, WxH, two corners X,Y:X,Y, chess, quadrant or plane; by
                  default chess for e4 and the plane for x,y
  --origin 0|1    what numbers count from; by default a1 is 0,0
  --leaper PIECE  A,B, or knight, camel, zebra or giraffe
  --avoid SQUARE  block a square, or a quoted list of them; may be repeated
  --grid FILE     the board as a picture: # is blocked, . is free, and a letter
                  that occurs once names its square
  --y-axis up|down
                  with --grid and x,y: y counts up from the last line, as ranks
                  do, or down from the first, as in an array; x is the column
  --blocked CHARACTERS
                  with --grid: these block, in place of #
  --free CHARACTERS
                  with --grid: its free symbols, if it has more than one

Blocked squares need a board of at most 16777216 squares, such as 4096 x 4096.
";

pub const VERSION: &str = concat!("knight ", env!("CARGO_PKG_VERSION"), "\n");

pub const OVERVIEW: &str = "\
The fewest moves that a chess knight needs between two squares.

Usage:
  knight distance FROM TO [OPTIONS]
  knight path     FROM TO [OPTIONS] [--all | --draw | --svg]
  knight count    FROM TO [OPTIONS]
  knight map      FROM    [OPTIONS] [--radius N] [--draw | --svg]
  knight solve    [FILE]  [OPTIONS] [--format FORMAT] [--columns LIST] [--no-comments]
  knight table            [OPTIONS] [--name NAME]
  knight COMMAND --help
  knight --version

Exit status: 0 answered, 1 unreachable (distance, path), 2 any error.

Example:
  $ knight distance a1 h8
  6
";

pub const DISTANCE: &str = "\
Prints the fewest moves from FROM to TO. Exits with 1 if there is no route. On
the plane, coordinates may have 64 bits.

Usage: knight distance FROM TO [OPTIONS]

Example:
  $ knight distance 0,0 30,50 --board 100
  28
";

pub const PATH: &str = "\
Prints a shortest route, a square a line, from FROM to TO. Exits with 1 if there
is none.

Usage: knight path FROM TO [OPTIONS] [--all | --draw | --svg]

  --all   print every shortest route, one a line, of up to 1000000 moves
  --draw  draw the numbered steps on a board of at most 64 x 64 squares
  --svg   write the same as a picture of at most 128 x 128 squares

Of a larger board, only the part around the route is drawn.

Example:
  $ knight path b1 d5
  b1
  c3
  d5
";

pub const COUNT: &str = "\
Prints the number of shortest routes from FROM to TO, or 0 if there is none. A
number past 64 bits is an error.

Usage: knight count FROM TO [OPTIONS]

Example:
  $ knight count a1 h8
  108
";

pub const MAP: &str = "\
Prints the distance from FROM to every square: a row a line from the lowest y,
with -1 for an unreachable or a blocked square.

Usage: knight map FROM [OPTIONS] [--radius N] [--draw | --svg]

  --radius N  only the squares within N of FROM on both axes; by default 7 on
              the plane and the quadrant, and the whole of any other board
  --draw      draw a heat map of at most 64 x 64 squares
  --svg       write the same as a picture of at most 128 x 128 squares

Example:
  $ knight map a1 --board 3
  0 3 2
  3 -1 1
  2 1 4
";

pub const SOLVE: &str = "\
Answers the queries in FILE or on standard input, printing -1 where there is no
route. It stops at the first fault, after the answers before it.

Usage: knight solve [FILE] [OPTIONS] [--format FORMAT] [--columns LIST] [--no-comments]

Formats:
  pairs     a query a row: x1 y1 x2 y2, or two squares (the default)
  poj1915   a count; then for each case the side, x y, and x y, from 0
  bzoj1193  xp yp xs ys on the plane
  uva439    lines such as e2 e4, each answered with a sentence
  cses3218  a count; then x y from 1, to the corner 1,1 of a quadrant

Only pairs takes the other options. It reads CSV, TSV, Markdown and printed
tables, a header, a count of the rows, and # comments. A line with two readings
is refused. A value may have up to 1024 characters, and a row up to 65536.

  --columns LIST  the columns of pairs, with commas between: x1 y1 x2 y2, or
                  from to; width height, or side, for a board on each row;
                  _ to pass one over. It overrides a header.
  --no-comments   a line that starts with # is a row

Example:
  $ echo 1 2 7 9 | knight solve
  5
";

pub const TABLE: &str = "\
Writes a self-contained C99 header for one board, by default chess. Its function
takes from_x, from_y, to_x and to_y, and returns the fewest moves.

Usage: knight table [OPTIONS] [--name NAME]

  --name NAME  the function's name; by default knight_moves
  --board any  every empty board: the function takes width and height first

With sides and coordinates up to 255 it works in bytes, and returns 255 for
unreachable or 254 for off the board. Otherwise, and on the plane, it works in 32
bits, and those are 0xFFFFFFFF and 0xFFFFFFFE.

Another piece or blocked squares need a board that fits bytes, distances up to 253,
and data up to 131072 bytes. With blocked squares it may have up to 4096 squares.

Example:
  $ knight table --board 5x4 --name hops | grep 'inline.*hops('
  static inline uint8_t hops(uint8_t from_x, uint8_t from_y, uint8_t to_x, uint8_t to_y)
";
