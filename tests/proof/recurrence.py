"""The specification is the true distance.

If no move lowers a function by more than 1, and it is 0 at the target, no route is shorter
than it says. If, wherever it is finite and not 0, some move lowers it by 1, a route is that short.
"""

from collections.abc import Callable
from dataclasses import replace

import z3

import cases
from facts import Facts, Term
from specification import UNREACHABLE, Axis, on_board, on_plane

MOVES = [(x, y) for x in (-2, -1, 1, 2) for y in (-2, -1, 1, 2) if abs(x) != abs(y)]
