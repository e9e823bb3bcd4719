"""The solver, and what it has been told."""

from typing import Any, TypeAlias

import z3

# The solver's Python interface has no types of its own.
Term: TypeAlias = Any
Model: TypeAlias = Any

# In the solver's own count of its work, so that a run repeats on any machine.
SHORTCUT_EFFORT = 60_000
PROOF_EFFORT = 400_000_000


class UnfinishedError(Exception):
    """The solver ran out of effort."""


def new_solver(effort: int) -> Term:
    solver = z3.SimpleSolver()
    solver.set("arith.solver", 2)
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

    def counterexample(self, claim: Term) -> Model | None:
        solver = new_solver(PROOF_EFFORT)
        solver.add(*self.known, z3.Not(claim))
        verdict = solver.check()
        if verdict == z3.unknown:
            raise UnfinishedError(solver.reason_unknown())
        return solver.model() if verdict == z3.sat else None
