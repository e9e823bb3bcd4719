"""Machine words as integers, which the solver finds far easier than bit-vectors."""

from dataclasses import dataclass, replace

import z3

from facts import Facts, Term

BYTE = 8
FALSE, TRUE = z3.BoolVal(val=False), z3.BoolVal(val=True)


@dataclass(frozen=True, eq=False)
class Word:
    """An integer that is congruent to the word's bits.

    What it says holds wherever the word is computed and is not poison.
    """

    term: Term
    width: int
    low: int
    high: int
    poison: Term = FALSE
    # How many of the lowest bits are 0.
    zeros: int = 0
    # The bits from the lowest, where a bitwise instruction has made them.
    bits: tuple[Term, ...] = ()
    # The word that was multiplied by a constant on the way here.
    scaled: "Word | None" = None
    # For a pointer: what the term is an offset into.
    table: bytes | None = None

    @property
    def is_constant(self) -> bool:
        return self.low == self.high

    def valued(self, term: Term, low: int, high: int) -> "Word":
        return Word(term, self.width, low, high, self.poison)


def constant(value: int, width: int) -> Word:
    bits = tuple(z3.BoolVal(value >> place & 1 == 1) for place in range(width))
    zeros = (value & -value).bit_length() - 1 if value else width
    return Word(z3.IntVal(value), width, value, value, zeros=zeros, bits=bits)


def from_bits(bits: list[Term], poison: Term) -> Word:
    simple = tuple(z3.simplify(bit) for bit in bits)
    weights = [(bit, 1 << place) for place, bit in enumerate(simple) if not z3.is_false(bit)]
    term = z3.Sum(z3.IntVal(0), *(z3.If(bit, weight, 0) for bit, weight in weights))
    return Word(term, len(bits), 0, sum(weight for _, weight in weights), poison, bits=simple)


def either(*conditions: Term) -> Term:
    left = [condition for condition in conditions if not z3.is_false(condition)]
    return z3.Or(*left) if left else FALSE


def within(term: Term, low: int, high: int) -> Term:
    return z3.And(low <= term, term <= high)


class Scope:
    """One point in a function, with the condition on which it is reached."""

    def __init__(self, facts: Facts, reached: Term) -> None:
        self.facts, self.reached = facts, reached

    def settle(self, condition: Term) -> Term:
        """The condition, as a constant if it is plainly one here."""
        if z3.is_true(condition) or z3.is_false(condition):
            return condition
        if self.facts.plainly(z3.Not(condition), self.reached):
            return FALSE
        return TRUE if self.facts.plainly(condition, self.reached) else condition

    def lies_in(self, word: Word, low: int, high: int) -> bool:
        if low <= word.low and word.high <= high:
            return True
        return self.facts.plainly(either(word.poison, within(word.term, low, high)), self.reached)

    def modulo(self, word: Word, first: int, size: int) -> Word:
        """The integer from `first` on that is congruent to the word, modulo `size`."""
        term, last = word.term, first + size - 1
        shift = (word.low - first) // size * size
        if word.high - shift <= last:
            return word.valued(term - shift if shift else term, word.low - shift, word.high - shift)
        if self.lies_in(word, first, last):
            return word.valued(term, max(word.low, first), min(word.high, last))
        if self.lies_in(word, first - size, last):
            return word.valued(z3.If(term < first, term + size, term), first, last)
        if self.lies_in(word, first, last + size):
            return word.valued(z3.If(term > last, term - size, term), first, last)
        return word.valued((term - first) % size + first, first, last)

    def read(self, word: Word, *, signed: bool = False) -> Word:
        size = 1 << word.width
        number = self.modulo(word, -size // 2 if signed else 0, size)
        return replace(number, zeros=word.zeros, bits=word.bits, scaled=word.scaled)

    def bits(self, word: Word) -> list[Term]:
        if word.bits:
            return list(word.bits)
        number = self.read(word)
        places = range(word.width)
        return [number.term / (1 << n) % 2 == 1 if number.high >> n else FALSE for n in places]

    def poisoned(self, word: Word, condition: Term) -> Word:
        return replace(word, poison=either(word.poison, self.settle(condition)))


def choose(condition: Term, yes: Word, no: Word) -> Word:
    if z3.is_true(condition) or z3.is_false(condition):
        return yes if z3.is_true(condition) else no
    clean = z3.is_false(yes.poison) and z3.is_false(no.poison)
    poison = FALSE if clean else z3.If(condition, yes.poison, no.poison)
    if yes.width == 1 and yes.bits and no.bits:
        return from_bits([z3.If(condition, yes.bits[0], no.bits[0])], poison)
    term = z3.If(condition, yes.term, no.term)
    low, high = min(yes.low, no.low), max(yes.high, no.high)
    pairs = zip(yes.bits, no.bits, strict=True) if yes.bits and no.bits else ()
    bits = tuple(z3.If(condition, *pair) for pair in pairs) if yes.width == BYTE else ()
    return Word(term, yes.width, low, high, poison, min(yes.zeros, no.zeros), bits)
