"""A text taken through every pass, ready for its steps and its answer to be read."""

from bisect import bisect_left
from dataclasses import dataclass

from evaluator.errors import InputError
from evaluator.maths.tree import Op
from evaluator.model import MAX_TEXT_LENGTH, Span
from evaluator.reading.lexing.amounts import gather_amounts, read_pounds_as_money
from evaluator.reading.lexing.lexemes import SILENT, STOP, Lexeme
from evaluator.reading.lexing.lexicon import Language, detect_language
from evaluator.reading.lexing.limits import MAX_RUNS, affordable
from evaluator.reading.lexing.markup import strip_markup
from evaluator.reading.lexing.scanner import scan
from evaluator.reading.lexing.spoken import settle_spoken
from evaluator.reading.model import Statement
from evaluator.reading.notation.brackets import settle_brackets
from evaluator.reading.notation.calculus import settle_calculus
from evaluator.reading.notation.context import NotationContext, latin
from evaluator.reading.notation.functions import settle_functions
from evaluator.reading.notation.letters import find_variables, settle_letters
from evaluator.reading.notation.margins import silence_margin_notes
from evaluator.reading.notation.names import settle_names
from evaluator.reading.notation.products import split_products
from evaluator.reading.notation.worded_sets import settle_worded_sets
from evaluator.reading.parsing.runs import find_runs
from evaluator.reading.parsing.sides import Run


@dataclass(slots=True)
class Passage:
    text: str
    language: Language
    lexemes: list[Lexeme]
    runs: list[Run]
    sentences: list[range]
    """Of lexemes, without their full stops."""
    variables: frozenset[str]
    boxed: list[Span]
    bold: list[Span]
    complete: bool
    """False if the text was too dense to be read to its end."""
    timed: bool
    """The statement has a time of day, so `22.40` may be one."""
    simplifying: bool
    """The statement has an expression to rewrite, so `=` joins equal expressions."""

    task: str
    """`equation` or `inequality`, if the statement sets one to be solved."""
    unknowns: frozenset[str]
    """The statement's letters."""

    def span(self, indices: range) -> Span:
        return self.lexemes[indices[0]].start, self.lexemes[indices[-1]].end

    def runs_in(self, indices: range) -> list[Run]:
        first, end = (
            bisect_left(self.runs, index, key=lambda run: run.first)
            for index in (indices.start, indices.stop)
        )
        return self.runs[first:end]

    def with_whole_runs(self, indices: range) -> range:
        """Stretch the lexemes back to the beginning of a run that ends among them."""
        place = bisect_left(self.runs, indices.start, key=lambda run: run.first)
        is_cut = place > 0 and indices.start < self.runs[place - 1].end <= indices.stop
        return range(self.runs[place - 1].first, indices.stop) if is_cut else indices

    def lexemes_in(self, span: Span) -> range:
        first = bisect_left(self.lexemes, span[0] + 1, key=lambda lexeme: lexeme.end)
        return range(first, bisect_left(self.lexemes, span[1], key=lambda lexeme: lexeme.start))

    def leave_out(self, spans: list[Span]) -> None:
        """Make what lies in the spans say nothing."""
        for span in spans:
            for index in self.lexemes_in(span):
                old = self.lexemes[index]
                if old.kind != STOP:
                    self.lexemes[index] = Lexeme(SILENT, "", old.start, old.end, old.glued)
                    self.lexemes[index].sentence = old.sentence
        self.runs = [run for run in self.runs if self.lexemes[run.first].text]


def read_passage(text: str, statement: Statement | None = None) -> Passage:
    """Take a text through every pass. The statement lends it its language and its variables."""
    if len(text) > MAX_TEXT_LENGTH:
        raise InputError(
            f"The text has {len(text):,} characters; shorten it to {MAX_TEXT_LENGTH:,} or fewer."
        )
    plain = strip_markup(text)
    language = detect_language(plain.text, statement.language if statement else "")
    lexemes, complete = _within_budget(*scan(plain, language))
    read_pounds_as_money(lexemes, statement.quantities if statement else ())
    lexemes, variables = _settled(lexemes, _context(statement), language)
    # Words have turned into numbers and operators, which cost more.
    lexemes, complete = _within_budget(lexemes, complete)
    runs = find_runs(lexemes)
    if len(runs) > MAX_RUNS:
        lexemes, runs, complete = lexemes[: runs[MAX_RUNS].first], runs[:MAX_RUNS], False
    return Passage(
        text,
        language,
        lexemes,
        runs,
        _sentences(lexemes),
        variables,
        plain.boxed,
        plain.bold,
        complete,
        statement is not None and "clock" in statement.topics,
        statement is not None and _asks_to_rewrite(statement),
        min(statement.topics & {"equation", "inequality"}, default="") if statement else "",
        frozenset(map(latin, statement.variables if statement else ())),
    )


def _settled(
    lexemes: list[Lexeme], context: NotationContext, language: Language
) -> tuple[list[Lexeme], frozenset[str]]:
    """Take the lexemes through each pass in turn. Also give the letters that are variables."""
    lexemes = settle_functions(lexemes, context)
    signs = {one.text for one in lexemes}
    if not signs.isdisjoint("∫|]"):
        settle_calculus(lexemes)
    variables = find_variables(lexemes) | context.letters
    lexemes = gather_amounts(split_products(lexemes, variables), variables)
    lexemes = settle_names(settle_letters(lexemes, variables, context), context)
    settle_spoken(lexemes)
    settle_worded_sets(lexemes, is_algebra=bool(variables))
    if variables:
        silence_margin_notes(lexemes)
    if not signs.isdisjoint("([{⦅"):
        lexemes = settle_brackets(lexemes, context, language.decimal_comma)
    return lexemes, variables


def _context(statement: Statement | None) -> NotationContext:
    if statement is None:
        return NotationContext()
    sides = (side for claim in statement.claims for side in claim.sides)
    named = [node for side in sides for node in side.walk() if node.op in (Op.VAR, Op.APPLY)]
    return NotationContext(
        letters=statement.variables,
        names=frozenset(node.name for node in named),
        functions=frozenset(node.name for node in named if node.op is Op.APPLY),
        has_points="points" in statement.topics,
        has_angles="angles" in statement.topics,
        counts_things=bool(statement.asked_nouns) or "money" in statement.topics,
    )


def _asks_to_rewrite(statement: Statement) -> bool:
    demands = statement.demands
    is_asked = demands.simplest or demands.notation in ("expanded", "factored")
    has_letters = any(expression.variables() for expression in statement.expressions)
    return is_asked and has_letters and not statement.equations


def _within_budget(lexemes: list[Lexeme], complete: bool) -> tuple[list[Lexeme], bool]:
    count = affordable(lexemes)
    return lexemes[:count], complete and count == len(lexemes)


def _sentences(lexemes: list[Lexeme]) -> list[range]:
    stops = [index for index, lexeme in enumerate(lexemes) if lexeme.kind == STOP]
    if lexemes and lexemes[-1].kind != STOP:
        stops.append(len(lexemes))
    return [range(before + 1, stop) for before, stop in zip([-1, *stops], stops, strict=False)]
