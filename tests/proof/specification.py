"""The knight's distance, in a page. It is not trusted: `recurrence` proves it."""

from dataclasses import dataclass
from math import inf

import z3

from facts import Term

UNREACHABLE = 2**32 - 1
OFF_BOARD = 2**32 - 2

# Where both sides are 3 or more, the edges change these journeys and no others. Each row is
# an offset, the most room behind and ahead on one axis and then on the other, and the distance.
EDGES = [
    ((1, 0), (0, 1, 1, 1), UNREACHABLE),
    ((1, 0), (1, 0, 1, 1), UNREACHABLE),
    ((1, 1), (0, 1, 0, 1), UNREACHABLE),
    ((1, 1), (1, 0, 1, 0), UNREACHABLE),
    ((1, 0), (1, 1, 1, 1), 5),
    ((1, 1), (0, inf, 0, inf), 4),
    ((1, 1), (inf, 0, inf, 0), 4),
    ((2, 0), (inf, inf, 1, 1), 4),
    ((3, 0), (0, 0, 0, inf), 5),
    ((3, 0), (0, 0, inf, 0), 5),
]


def least(a: Term, b: Term) -> Term:
    return z3.If(a < b, a, b)


def most(a: Term, b: Term) -> Term:
    return z3.If(a < b, b, a)


@dataclass(frozen=True)
class Axis:
    """One coordinate of both squares, and of the board's edges."""

    start: Term
    end: Term
    first: Term
    last: Term

    @property
    def length(self) -> Term:
        return z3.Abs(self.end - self.start)

    @property
    def side(self) -> Term:
        return self.last - self.first + 1

    @property
    def room(self) -> tuple[Term, Term]:
        """The squares behind the start, and ahead of the end."""
        rising = self.start <= self.end
        return (
            z3.If(rising, self.start - self.first, self.last - self.start),
            z3.If(rising, self.last - self.end, self.end - self.first),
        )

    @property
    def is_on_board(self) -> Term:
        return z3.And(*(z3.And(self.first <= at, at <= self.last) for at in (self.start, self.end)))


def on_plane(x: Term, y: Term) -> Term:
    """For offsets that are not negative."""
    # A move gains at most 2 on an axis and 3 on both, and always changes colour.
    bound = most((most(x, y) + 1) / 2, (x + y + 2) / 3)
    too_close = z3.Or(x + y == 1, z3.And(x == 2, y == 2))
    return bound + (bound + x + y) % 2 + z3.If(too_close, 2, 0)


def on_strip(along: Term, across: Term) -> Term:
    """Every move advances 2 and changes lane."""
    return z3.If(along % 4 == 2 * across, along / 2, UNREACHABLE)


def near_edges(x: Axis, y: Axis) -> Term:
    distance = on_plane(x.length, y.length)
    for (along, across), limits, changed in reversed(EDGES):
        for a, b in ((x, y), (y, x)):
            rooms = zip(a.room + b.room, limits, strict=True)
            cramped = [room <= limit for room, limit in rooms if limit < inf]
            applies = z3.And(a.length == along, b.length == across, *cramped)
            distance = z3.If(applies, changed, distance)
    return distance


def on_board(x: Axis, y: Axis) -> Term:
    rules = [
        (z3.Not(z3.And(x.is_on_board, y.is_on_board)), OFF_BOARD),
        (least(x.side, y.side) == 1, z3.If(x.length + y.length == 0, 0, UNREACHABLE)),
        (y.side == 2, on_strip(x.length, y.length)),
        (x.side == 2, on_strip(y.length, x.length)),
    ]
    distance = near_edges(x, y)
    for applies, answer in reversed(rules):
        distance = z3.If(applies, answer, distance)
    return distance
