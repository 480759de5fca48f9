"""Follow true links from a task's expression, and see whether they lead to its answer.

They do if one of them rewrites the whole expression, or if several work out its parts. A true sum
that is about neither counts for nothing.
"""

from fractions import Fraction

from evaluator.formal.lines.chains import compare_sides
from evaluator.formal.lines.ledger import LineLedger
from evaluator.formal.lines.reworking import reworks, written_out
from evaluator.formal.lines.samples import alike
from evaluator.formal.model import Condition, TaskKind
from evaluator.formal.names import spelled_out
from evaluator.maths.calculus import CALCULUS, carried_out, derivative
from evaluator.maths.evaluation import STRUCTURES, value_at
from evaluator.maths.expressions import ZERO, has, is_literal, letters, rewrite, size, substitute
from evaluator.maths.printing import render
from evaluator.maths.tree import Expr, Op
from evaluator.tuning.formal import PIECES_THAT_SHOW_THE_WAY

MAX_PARTS = 60


class Trail:
    """The parts of the task's expression, and of what the pupil has rightly made of it."""

    def __init__(self, ledger: LineLedger) -> None:
        self._ledger = ledger
        task = ledger.task
        self.goal = (task.goal if task else None) or ZERO
        self.latest = self._subject = (task.subject if task else None) or ZERO
        """The last expression that stood for the whole."""
        self._values = {name: fact.condition.right for name, fact in ledger.known_values().items()}
        self._is_structured = has(self.goal, *STRUCTURES)
        self._parts: list[Expr] = []
        self._sums: dict[Fraction | None, Expr] = {}
        self._pieces: set[str] = set()
        self._is_rewritten = self._is_named = self._is_pending = False
        self._learn(self._subject)
        if self.goal is not self._subject and ledger.kind is TaskKind.EVALUATE:
            self._learn(self.goal)

    @property
    def leads_to_the_goal(self) -> bool:
        return self._is_rewritten or len(self._pieces) + self._is_named >= PIECES_THAT_SHOW_THE_WAY

    def is_whole(self, side: Expr) -> bool:
        """Whether it equals what is asked for."""
        ledger, samples = self._ledger, self._ledger.samples
        if ledger.kind is TaskKind.INTEGRATE:
            return bool(letters(side)) and bool(compare_sides(ledger, self.goal, side).holds)
        if self._is_structured or has(side, *STRUCTURES):
            return bool(compare_sides(ledger, self.goal, side).holds)
        if samples.agree(side, self.goal):
            return True
        if self._values:
            return ledger.kind is TaskKind.EVALUATE and samples.agree(side, self._subject)
        return bool(
            ledger.task and ledger.task.limits and compare_sides(ledger, self.goal, side).holds
        )

    def is_part(self, side: Expr) -> bool:
        """Whether it equals a part of the expression, or the derivative or integral of one."""
        if has(side, *STRUCTURES):
            value = value_at(side)
            return value is not None and any(value_at(part) == value for part in self._parts)
        samples, names = self._ledger.samples, letters(side)
        shapes = [samples.of(side)]
        parts = [samples.of(part) for part in self._parts]
        if len(names) == 1 and self._ledger.kind is TaskKind.DIFFERENTIATE:
            parts += [samples.of(derivative(part, min(names))) for part in self._parts[:12]]
        elif len(names) == 1 and has(self.goal, *CALCULUS):
            shapes.append(samples.of(derivative(side, min(names))))
        return any(alike(abs(shape), abs(part)) for part in parts for shape in shapes)

    def follow(self, written: Condition, meant: Condition) -> bool:
        """Take note of a true link. Say whether it is a step of the way."""
        if render(written.left) == render(written.right):
            return False
        is_named = written.left is not meant.left
        is_worked = any(
            map(self._is_worked, (written.left, written.right, *self._composed(written)))
        )
        if is_whole := self.is_whole(meant.right):
            self.latest = written.right
            self._is_rewritten |= is_worked or self._is_pending
            self._is_named |= is_named
            is_step = is_worked or is_named
        else:
            is_step = (
                is_named or has(written.left, *CALCULUS) or (is_worked and self.is_part(meant.left))
            )
            is_step |= self._is_a_given_fraction(written.left)
            self._pieces.update([render(meant.right)] * is_step)
        if is_step:
            self._learn(meant.left if not is_whole or is_worked else ZERO)
            self._learn(meant.right if not is_whole or is_worked or letters(meant.right) else ZERO)
        return is_step

    def pass_through(self, side: Expr) -> bool:
        """Take note of a lone expression that equals the whole. Say whether it shows a step."""
        is_new = render(side) != render(self.latest)
        self.latest = side
        self._is_rewritten |= self._is_pending and is_new
        is_step = is_new and self._is_worked(side)
        if is_step:
            self._is_pending = True
            self._learn(side)
        return is_step

    def note_part(self, side: Expr) -> None:
        """Take note of a lone expression that equals a part, and may be a new form of it."""
        text = render(side)
        if has(side, Op.ADD, Op.SUB) and all(text != render(part) for part in self._parts):
            self._pieces.add(text)

    def _composed(self, link: Condition) -> list[Expr]:
        """Write a sum with the earlier sums in place of their results, if it uses any."""
        left, _, right = link
        if left.value is None:
            return []
        whole = rewrite(
            left, lambda node: self._sums.get(node.value) if node.op == Op.NUM else None
        )
        if is_literal(right) and not is_literal(left) and size(whole) < MAX_PARTS:
            self._sums[right.value] = whole
        return [] if whole is left else [whole]

    def _is_a_given_fraction(self, side: Expr) -> bool:
        fractions = (node for node in self._subject.walk() if node.op == side.op == Op.DIV)
        return render(side) in map(render, fractions)

    def _learn(self, tree: Expr) -> None:
        trees = [tree, carried_out(tree)] if has(tree, Op.BETWEEN_LIMITS) else [tree]
        if self._values and letters(tree):
            trees.append(substitute(tree, self._values))
        for node in (node for one in trees for node in one.walk()):
            if node.args and len(self._parts) < MAX_PARTS and not is_literal(node):
                self._parts.append(node)
                if node.op in (Op.ABS, Op.DOT, Op.MUL, Op.DETERMINANT) and has(node, *STRUCTURES):
                    self._ledger.samples.budget.spend(10 * size(node))
                    self._parts += written_out(node)

    def _is_worked(self, side: Expr) -> bool:
        """Whether it is a calculation of this task, rather than any sum with the same result."""
        if not side.args or is_literal(side) or side.op == Op.APPLY:
            return False
        if side.value is None:
            is_in_names = spelled_out(side, self._ledger.definitions) is not side
            return not is_in_names or len(side.variables()) > 1 or bool(side.numbers())
        self._ledger.samples.budget.spend(len(self._parts) + 20 * size(side))
        return any(reworks(side, part) for part in self._parts)
