"""The solver, and what it has been told."""

from typing import Any, TypeAlias

import z3

# The solver's Python interface has no types of its own.
Term: TypeAlias = Any
Model: TypeAlias = Any

# In the solver's own count of its work, so that a run repeats on any machine.
SHORTCUT_EFFORT = 60_000
LEMMA_EFFORT = 5_000_000
# A claim that one of its two arithmetic engines loses its way in is often easy for the other,
# or for another seed. Each attempt is an effort in millions, and an engine. Engine 6 takes about
# four times as long for the same effort, so it joins later.
ATTEMPTS = [(3, 2), (6, 2), (12, 2), (3, 6), (25, 2), (6, 6), (50, 2)]
ATTEMPTS += [(effort, 6) for effort in (12, 25, 50, 100)]


class UnfinishedError(Exception):
    """The solver ran out of effort."""


def new_solver(effort: int, engine: int = 2, seed: int = 0) -> Term:
    solver = z3.SimpleSolver()
    solver.set("arith.solver", engine)
    solver.set("random_seed", seed)
    solver.set("rlimit", effort)
    return solver


class Facts:
    def __init__(self, *assumptions: Term) -> None:
        self.known: list[Term] = []
        self.quick = new_solver(SHORTCUT_EFFORT)
        self.assume(*assumptions)

    def assume(self, *assumptions: Term) -> None:
        self.known += assumptions
        self.quick.add(*assumptions)

    def plainly(self, claim: Term, given: Term) -> bool:
        """Whether a little effort proves the claim. A no costs only a shortcut."""
        self.quick.push()
        self.quick.add(given, z3.Not(claim))
        proved: bool = self.quick.check() == z3.unsat
        self.quick.pop()
        return proved

    def lemma(self, claim: Term, given: Term) -> bool:
        """The same, with more effort."""
        solver = new_solver(LEMMA_EFFORT)
        solver.add(*self.known, given, z3.Not(claim))
        proved: bool = solver.check() == z3.unsat
        return proved

    def counterexample(self, claim: Term) -> Model | None:
        for seed, (effort, engine) in enumerate(ATTEMPTS):
            solver = new_solver(effort * 1_000_000, engine, seed)
            solver.add(*self.known, z3.Not(claim))
            if (verdict := solver.check()) != z3.unknown:
                return solver.model() if verdict == z3.sat else None
        raise UnfinishedError(solver.reason_unknown())
