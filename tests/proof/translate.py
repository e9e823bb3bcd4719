"""Runs a function without loops on symbolic arguments, all its branches at once."""

import math
import re
from dataclasses import replace

import z3

import operations
from facts import Facts, Term
from ir import NAME, Module, UnknownError, match, split
from words import FALSE, TRUE, Scope, Word, choose, constant, either, within

ATTRIBUTES = r"(?:(?:noundef|zeroext|signext|range\([^)]*\)) )*"
FLAGS = r"((?:(?:nuw|nsw|nneg|disjoint|samesign) )*)"


class Run:
    """One call. `undefined` gathers the conditions on which its behaviour is."""

    def __init__(self, module: Module, facts: Facts, undefined: list[Term]) -> None:
        self.module, self.facts, self.undefined = module, facts, undefined
        self.scope = Scope(facts, TRUE)
        self.locals: dict[str, Word] = {}
        # For each block, the blocks that jump to it, and on what condition.
        self.entries: dict[str, dict[str, Term]] = {}
        self.label = ""
        # The words whose upper halves have been taken.
        self.halved: list[Word] = []
        self.returns: list[tuple[Term, Word]] = []

    def call(self, name: str, arguments: list[Word], reached: Term = TRUE) -> Word:
        if name not in self.module.functions:
            raise UnknownError(f"a call of {name}")
        function = self.module.functions[name]
        self.scope = Scope(self.facts, reached)
        for parameter, argument in zip(function.parameters, arguments, strict=True):
            width, promises, local = match(rf"i(\d+) ({ATTRIBUTES})%({NAME})", parameter)
            if int(width) != argument.width:
                raise UnknownError(parameter)
            self.locals[local] = self.defined(self.ranged(argument, promises))
        self.entries[next(iter(function.blocks))] = {"": reached}
        for label in function.in_order():
            if entries := self.entries.get(label):
                self.label, self.scope = label, Scope(self.facts, z3.Or(*entries.values()))
                for instruction in function.blocks[label]:
                    self.execute(instruction)
        self.scope = Scope(self.facts, reached)
        return self.defined(self.ranged(merge(self.returns), function.result))

    def forbid(self, condition: Term) -> None:
        if not z3.is_false(condition):
            self.undefined.append(z3.And(self.scope.reached, condition))

    def defined(self, word: Word) -> Word:
        self.forbid(word.poison)
        return replace(word, poison=FALSE)

    def ranged(self, word: Word, attributes: str) -> Word:
        """Applies a `range` attribute, which may wrap round."""
        for first, end in re.findall(r"range\(i\d+ (-?\d+), (-?\d+)\)", attributes):
            size = 1 << word.width
            number = self.scope.modulo(word, int(first), size).term
            word = self.scope.poisoned(word, number >= int(first) + (int(end) - int(first)) % size)
        return word

    def value(self, text: str, width: int) -> Word:
        if text.startswith("%"):
            return self.locals[text[1:]]
        if text in ("poison", "undef"):
            return replace(constant(0, width), poison=TRUE)
        return constant(int(text == "true" if text in ("true", "false") else text), width)

    def operand(self, text: str) -> Word:
        if text.startswith("ptr @"):
            return replace(constant(0, 64), table=self.module.tables[text.removeprefix("ptr @")])
        if text.startswith("ptr %"):
            return self.locals[text.removeprefix("ptr %")]
        if text.startswith("ptr "):
            return self.address(*match(r"ptr getelementptr ((?:\w+ )*)\((.*)\)", text))
        width, promises, name = match(rf"i(\d+) ({ATTRIBUTES})(%{NAME}|-?\w+)", text)
        word = self.ranged(self.value(name, int(width)), promises)
        return self.defined(word) if "noundef" in promises else word

    def address(self, flags: str, operands: str) -> Word:
        # To clang, an array's entry is an index within the first of some arrays.
        operands = re.sub(r"^\[\d+ x i8], (ptr [^,]*), i64 0, ", r"i8, \1, ", operands)
        element, base, offset = split(operands)
        (sides,) = match(r"((?:\[\d+ x )*)i8]*", element)
        size = constant(math.prod(map(int, re.findall(r"\d+", sides))), 64)
        pointer, index = self.operand(base), self.scope.read(self.operand(offset), signed=True)
        if pointer.table is None:
            raise UnknownError(operands)
        moved = operations.exact("add", pointer, operations.exact("mul", index, size))
        # Without `inbounds` it may leave its table, but nothing here needs to.
        stray = z3.Not(within(moved.term, 0, len(pointer.table)))
        moved = self.scope.poisoned(
            moved, either(stray, index.term < 0 if "nuw" in flags else FALSE)
        )
        return replace(moved, table=pointer.table)

    def jump(self, target: str, condition: Term) -> None:
        condition = self.scope.settle(z3.simplify(condition))
        if not z3.is_false(condition):
            (label,) = match(rf"label %({NAME})", target)
            entries = self.entries.setdefault(label, {})
            taken = z3.And(self.scope.reached, condition)
            entries[self.label] = either(entries.get(self.label, FALSE), taken)

    def execute(self, instruction: str) -> None:
        local, name, rest = match(rf"(?:%({NAME}) = )?(?:tail )?(\w+) ?(.*)", instruction)
        if local:
            self.locals[local] = self.evaluate(name, rest)
        elif name == "ret":
            self.returns.append((self.scope.reached, self.operand(rest)))
        elif name == "unreachable" or rest.startswith("void @llvm.ubsantrap("):
            self.forbid(TRUE)
        elif name == "br" and rest.startswith("label"):
            self.jump(rest, TRUE)
        elif name == "br":
            condition, yes, no = split(rest)
            (bit,) = self.scope.bits(self.defined(self.operand(condition)))
            self.jump(yes, bit)
            self.jump(no, z3.Not(bit))
        elif name == "switch":
            subject, default, cases = match(rf"(.*?), (label %{NAME}) \[(.*)]", rest)
            number = self.scope.read(self.defined(self.operand(subject)))
            taken = []
            for value, target in re.findall(rf"i\d+ (-?\d+), (label %{NAME})", cases):
                taken.append(number.term == int(value) % (1 << number.width))
                self.jump(target, taken[-1])
            self.jump(default, z3.Not(either(*taken)))
        else:
            raise UnknownError(instruction)

    def evaluate(self, name: str, rest: str) -> Word:
        if name in ("getelementptr", "load"):
            return self.access(name, rest)
        if name == "call":
            return self.callee(rest)
        if name == "select":
            condition, yes, no = map(self.operand, split(rest))
            chosen = merge([(self.scope.settle(self.scope.bits(condition)[0]), yes), (TRUE, no)])
            return replace(chosen, poison=either(condition.poison, chosen.poison))
        if name == "phi":
            width, choices = match(r"i(\d+) (.*)", rest)
            sources = [match(rf"\[ (.*), %({NAME}) ]", choice) for choice in split(choices)]
            entries = self.entries[self.label]
            live = [(entries[block], text) for text, block in sources if block in entries]
            return merge([(taken, self.value(text, int(width))) for taken, text in live])
        if name in ("zext", "sext", "trunc"):
            flags, source, width = match(FLAGS + r"(.*) to i(\d+)", rest)
            word = self.operand(source)
            return operations.convert(self.scope, name, flags.split(), word, int(width))
        flags, predicate, first, second = match(
            FLAGS + r"(eq|ne|[su][lg][te])? ?(i.*), (\S+)", rest
        )
        a = self.operand(first)
        b = self.value(second, a.width)
        if name == "icmp":
            return operations.compare(self.scope, predicate, flags.split(), a, b)
        result = operations.binary(self.scope, name, flags.split(), a, b)
        if name == "lshr" and 2 * b.low == a.width:
            self.halved.append(self.scope.read(a))
        is_sum = name in ("add", "or") and bool(flags)
        return operations.as_third(self.scope, result, self.halved) if is_sum else result

    def access(self, name: str, rest: str) -> Word:
        if name == "getelementptr":
            return self.address(*match(r"((?:inbounds |nuw |nusw )*)(.*)", rest))
        byte, undefined = operations.load(self.operand(*match(r"i8, (.*), align 1", rest)))
        self.forbid(undefined)
        return byte

    def callee(self, rest: str) -> Word:
        signature = (
            rf"(?:fastcc )?({ATTRIBUTES})(?:addrspace\(1\) )?i\d+ @({NAME})\((.*)\)(?: #\d+)?"
        )
        promises, name, given = match(signature, rest)
        arguments = [self.operand(argument) for argument in split(given)]
        if name.startswith("llvm."):
            (family,) = match(r"llvm\.(.*)\.i\d+", name)
            result = operations.intrinsic(self.scope, family, arguments)
        else:
            inner = Run(self.module, self.facts, self.undefined)
            result = inner.call(name, arguments, self.scope.reached)
        result = self.ranged(result, promises)
        return self.defined(result) if "noundef" in promises else result


def merge(choices: list[tuple[Term, Word]]) -> Word:
    """The first word whose condition holds, or else the last."""
    if any(word.table is not None for _, word in choices):
        raise UnknownError("a choice between pointers")
    result = choices[-1][1]
    for condition, word in reversed(choices[:-1]):
        result = choose(condition, word, result)
    return result
