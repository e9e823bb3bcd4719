"""The meaning of each LLVM operation on words. Where it is not exact, it allows too much."""

import operator
import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import z3

from facts import Facts, Term
from ir import UnknownError
from words import BYTE, FALSE, TRUE, Scope, Word, choose, constant, either, from_bits, within

# Below this, an `or` of two arbitrary words is exact.
EXACT_OR = 8


def amount(word: Word) -> int:
    if not word.is_constant:
        raise UnknownError("an operand that must be a constant")
    if not z3.is_false(word.poison):
        raise UnknownError("a constant operand that may be poison")
    return word.low % (1 << word.width)


def exact(name: str, a: Word, b: Word) -> Word:
    """A sum, a difference or a product with a constant, without wrapping."""
    zeros, scaled = min(a.zeros, b.zeros), a.scaled or b.scaled
    if name == "add":
        term, ends = a.term + b.term, [a.low + b.low, a.high + b.high]
    elif name == "sub":
        term, ends = a.term - b.term, [a.low - b.high, a.high - b.low]
    elif b.is_constant:
        term, ends = a.term * b.low, [a.low * b.low, a.high * b.low]
        zeros, scaled = a.zeros + b.zeros, a
    else:
        raise UnknownError("a product of two variables")
    poison = either(a.poison, b.poison)
    return Word(term, a.width, min(ends), max(ends), poison, zeros, scaled=scaled)


def must_fit(scope: Scope, word: Word, *, signed: bool) -> Word:
    """The word, which is poison unless its integer fits its width."""
    first = -(1 << word.width - 1) if signed else 0
    last = first + (1 << word.width) - 1
    if not scope.lies_in(word, first, last):
        word = replace(word, poison=either(word.poison, z3.Not(within(word.term, first, last))))
    return replace(word, low=max(word.low, first), high=min(word.high, last))


def arithmetic(scope: Scope, name: str, flags: list[str], a: Word, b: Word) -> Word:
    result, poison = exact(name, a, b), FALSE
    for flag, signed in (("nsw", True), ("nuw", False)):
        if flag in flags:
            # A shift's factor stays positive, whatever its top bit.
            factor = b if b.width > a.width else scope.read(b, signed=signed)
            result = exact(name, scope.read(a, signed=signed), factor)
            result = must_fit(scope, result, signed=signed)
            poison = either(poison, result.poison)
    return replace(result, poison=either(poison, a.poison, b.poison))


def shift_left(scope: Scope, flags: list[str], a: Word, by: int) -> Word:
    if a.bits and not flags:
        return from_bits([*[FALSE] * by, *a.bits][: a.width], a.poison)
    return arithmetic(scope, "mul", flags, a, constant(1 << by, 2 * a.width))


def shift_by_variable(scope: Scope, shifted: Callable[[int], Word], width: int, by: Word) -> Word:
    """Chooses among the shifts by each constant. One by the width or more is poison."""
    by, result = scope.read(by), replace(constant(0, width), poison=TRUE)
    for places in range(by.low, min(by.high + 1, width)):
        result = choose(by.term == places, shifted(places), result)
    return replace(result, poison=either(result.poison, by.poison))


def quotient(a: Word, divisor: int) -> Word:
    term = a.term / divisor if divisor > 1 else a.term
    return a.valued(term, a.low // divisor, a.high // divisor)


def shift_right(scope: Scope, a: Word, by: int, *, signed: bool) -> Word:
    """Recognises a division by 3 that is done by multiplying, where it can prove that."""
    result = quotient(scope.read(a, signed=signed), 1 << by)
    if source := a.scaled:
        alone = z3.FreshInt()
        shifted = z3.substitute(result.term, (source.term, alone))
        lemma = Facts(within(alone, source.low, source.high))
        if all(lemma.plainly(shifted == alone / 3, alone % 6 == rest) for rest in range(6)):
            return replace(quotient(source, 3), width=a.width, poison=a.poison)
    return result


def as_third(scope: Scope, word: Word, halved: list[Word]) -> Word:
    """Recognises a division by 3 that is done half a word at a time, where it can prove that."""
    for source in halved:
        third = quotient(source, 3)
        if source.width == word.width and scope.facts.lemma(word.term == third.term, scope.reached):
            return replace(third, poison=word.poison)
    return word


def masked(scope: Scope, a: Word, mask: int) -> Word:
    """An `and` with a constant, as a sum over its runs of ones."""
    total = replace(constant(0, a.width), poison=a.poison)
    for run in re.finditer("1+", f"{mask:b}"[::-1]):
        field = scope.modulo(quotient(a, 1 << run.start()), 0, 1 << len(run[0]))
        total = exact("add", total, exact("mul", field, constant(1 << run.start(), a.width)))
    return replace(total, scaled=None)


def wide_or(scope: Scope, a: Word, b: Word) -> Word:
    for one, other in ((a, b), (b, a)):
        if (one.low, one.high) == (-1, 0):
            return choose(one.term == 0, other, constant(-1, a.width))
    a, b, last = scope.read(a), scope.read(b), (1 << a.width) - 1
    result = z3.FreshInt()
    bounds = z3.And(result >= a.term, result >= b.term, result <= a.term + b.term, result <= last)
    scope.facts.assume(z3.Implies(z3.And(within(a.term, 0, last), within(b.term, 0, last)), bounds))
    for x in range(EXACT_OR):
        for y in range(EXACT_OR):
            scope.facts.assume(z3.Implies(z3.And(a.term == x, b.term == y), result == x | y))
    return a.valued(result, 0, last)


def bitwise(scope: Scope, name: str, flags: list[str], a: Word, b: Word) -> Word:
    if flags == ["disjoint"] and a.width <= BYTE:
        overlap = z3.Or(*map(z3.And, scope.bits(a), scope.bits(b)))
        return scope.poisoned(bitwise(scope, name, [], a, b), overlap)
    if "disjoint" in flags:
        # The words share no bit if one lies wholly within the other's low zeros.
        lower, upper = sorted((a, b), key=lambda word: (word.zeros, word.high))
        lower = scope.read(lower)
        return scope.poisoned(exact("add", upper, lower), lower.term >= 1 << upper.zeros)
    if flags:
        raise UnknownError(f"{name} {flags}")
    small = all(word.bits or 0 <= word.low <= word.high < 1 << BYTE for word in (a, b))
    if name == "and" and b.is_constant and not a.bits:
        result = masked(scope, a, amount(b))
    elif name == "xor" and b.is_constant and b.low == -1 and not a.bits:
        result = exact("sub", b, a)
    elif name == "or" and not small and a.width > BYTE:
        result = wide_or(scope, a, b)
    else:
        join = {"and": z3.And, "or": z3.Or, "xor": z3.Xor}[name]
        result = from_bits(list(map(join, scope.bits(a), scope.bits(b))), FALSE)
    return replace(result, poison=either(a.poison, b.poison))


def binary(scope: Scope, name: str, flags: list[str], a: Word, b: Word) -> Word:
    if name in ("add", "sub", "mul"):
        return arithmetic(scope, name, flags, a, b)
    if name in ("and", "or", "xor"):
        return bitwise(scope, name, flags, a, b)
    if name == "udiv" and not flags and amount(b) > 0:
        return quotient(scope.read(a), amount(b))
    if name == "shl" and not b.is_constant:
        return shift_by_variable(scope, partial(shift_left, scope, flags, a), a.width, b)
    if name == "lshr" and not flags and a.is_constant and not b.is_constant:
        return shift_by_variable(scope, partial(shift_right, scope, a, signed=False), a.width, b)
    if name == "shl" and amount(b) < a.width:
        return shift_left(scope, flags, a, amount(b))
    if name in ("lshr", "ashr") and not flags and amount(b) < a.width:
        return shift_right(scope, a, amount(b), signed=name == "ashr")
    raise UnknownError(f"{name} {flags}")


def convert(scope: Scope, name: str, flags: list[str], a: Word, width: int) -> Word:
    if name != "trunc":
        a = scope.read(a, signed=name == "sext")
        a = scope.poisoned(a, a.term >= 1 << a.width - 1) if "nneg" in flags else a
        return replace(a, width=width, bits=())
    result, poison = a, a.poison
    for flag, signed in (("nsw", True), ("nuw", False)):
        if flag in flags:
            result = must_fit(
                scope, replace(scope.read(a, signed=signed), width=width), signed=signed
            )
            poison = either(poison, result.poison)
    return replace(result, width=width, bits=a.bits[:width], poison=poison)


def compare(scope: Scope, predicate: str, flags: list[str], a: Word, b: Word) -> Word:
    # Equality holds under either reading, and a small negative number is simpler signed.
    signed = predicate[0] == "s" or (predicate in ("eq", "ne") and b.is_constant and b.low < 0)
    a, b = scope.read(a, signed=signed), scope.read(b, signed=signed)
    holds = scope.settle(getattr(operator, predicate[-2:])(a.term, b.term))
    result = from_bits([holds], either(a.poison, b.poison))
    if "samesign" in flags:
        half = 0 if signed else 1 << a.width - 1
        return scope.poisoned(result, (a.term >= half) != (b.term >= half))
    return result


def rotate(scope: Scope, name: str, upper: Word, lower: Word, by: Word) -> Word:
    """`fshl` and `fshr`."""
    width, joined = upper.width, scope.bits(lower) + scope.bits(upper)
    turn = scope.modulo(by, 0, width).term
    starts = [width - n if name == "fshl" else n for n in range(width)]
    bits = [
        z3.Or(*(z3.And(turn == n, joined[start + place]) for n, start in enumerate(starts)))
        for place in range(width)
    ]
    return from_bits(bits, FALSE)


def intrinsic(scope: Scope, name: str, given: list[Word]) -> Word:
    if name not in ("smin", "umin", "smax", "umax", "usub.sat", "abs", "fshl", "fshr"):
        raise UnknownError(f"llvm.{name}")
    a, b = (scope.read(word, signed=name in ("smin", "smax", "abs")) for word in given[:2])
    if name in ("smin", "umin", "smax", "umax"):
        pick = min if name.endswith("min") else max
        term = choose(scope.settle(a.term < b.term if pick is min else a.term > b.term), a, b).term
        result = a.valued(term, pick(a.low, b.low), pick(a.high, b.high))
    elif name == "usub.sat":
        difference = a.valued(a.term - b.term, 0, a.high)
        result = choose(scope.settle(a.term > b.term), difference, constant(0, a.width))
    elif name == "abs":
        term = choose(scope.settle(a.term < 0), a.valued(-a.term, 0, 0), a).term
        result = a.valued(term, 0, max(-a.low, a.high))
        result = must_fit(scope, result, signed=True) if z3.is_true(given[1].bits[0]) else result
    else:
        result = rotate(scope, name, *given)
    return replace(result, poison=either(result.poison, *(word.poison for word in given)))


def look_up(table: bytes, index: Term, low: int, high: int) -> Term:
    """The entry at an index from `low` to `high`, by bisection."""
    if len(set(table[low : high + 1])) == 1:
        return z3.IntVal(table[low])
    middle = (low + high) // 2
    halves = look_up(table, index, low, middle), look_up(table, index, middle + 1, high)
    return z3.If(index <= middle, *halves)


def load(pointer: Word) -> tuple[Word, Term]:
    """The byte, and the condition on which loading it is undefined."""
    table = pointer.table or b""
    low, high = max(pointer.low, 0), min(pointer.high, len(table) - 1)
    if low > high:
        return constant(0, BYTE), TRUE
    entries = table[low : high + 1]
    byte = Word(look_up(table, pointer.term, low, high), BYTE, min(entries), max(entries))
    return byte, either(pointer.poison, z3.Not(within(pointer.term, 0, len(table) - 1)))
