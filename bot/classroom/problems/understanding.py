"""What a draft would post, and what the teacher must still be asked."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import time

from bot.classroom.points import rubrics
from bot.classroom.problems import deadline_text
from bot.classroom.problems.assignment import MOST_PROBLEMS, Assignment, check_statement
from bot.classroom.problems.deadline_text import END_OF_DAY, UnclearMoment
from bot.classroom.problems.drafts import HEAD, Draft, DraftEntry
from bot.classroom.problems.typed import assembling
from bot.classroom.problems.typed.pieces import Piece, PieceRole, StyledText, shown_text
from bot.classroom.problems.typed.questions import DraftDoubt, Question
from bot.classroom.refusal import Refusal

TITLE_LIMIT = 100
_MORNING = time(8)
"""When a homework is posted, if only the day is named."""
_FOR_EACH_PROBLEM = (PieceRole.POINTS, PieceRole.TOPIC, PieceRole.HINT)
_NOT_IN_THE_HEAD = (PieceRole.ANSWER, PieceRole.SOLUTION, PieceRole.RUBRIC, PieceRole.WRONG)


@dataclass(slots=True)
class Understood:
    assignments: list[Assignment] = field(default_factory=list)
    title: str = ""
    deadline: float | None = None
    """The homework's, or the only problem's."""
    post_at: float | None = None
    questions: list[Question] = field(default_factory=list)


def understand(
    draft: Draft, time_zone: str, now: float, letters: Sequence[str] = (), own: str = ""
) -> Understood:
    """For an edit, `letters` are those of the posted problem's parts, and `own` the edited one."""
    result = Understood()
    times = _Times(draft, time_zone, now, result)
    result.post_at = times.of_all(PieceRole.POST_AT) if draft.is_homework else None
    one_deadline = draft.is_homework or len(draft.entries) == 2
    result.deadline = times.of_all(PieceRole.DEADLINE) if one_deadline else None
    head = draft.entries[HEAD]
    titles = [p.value for p in head.pieces if p.role is PieceRole.TITLE and not p.doubtful]
    result.title = " ".join("".join(titles[-1:]).split())[:TITLE_LIMIT]
    result.questions += [
        Question(DraftDoubt.ROLE, n) for n, p in enumerate(head.pieces) if _is_astray(p)
    ]
    for n, entry in enumerate(draft.entries[1:], 1):
        if draft.editing:
            built = assembling.assemble_changes(entry.pieces, letters, own)
        else:
            built = _assembled(head, entry)
        result.questions += [q if q.entry < 0 else replace(q, entry=n) for q in built.questions]
        deadline = (
            result.deadline if one_deadline else times.of_entries(PieceRole.DEADLINE, (HEAD, n))
        )
        picture = entry.picture or (head.picture if n == 1 else None)
        result.assignments.append(Assignment(tuple(built.parts), deadline, picture))
    result.questions = sorted(
        {replace(q, entry=max(q.entry, HEAD)) for q in result.questions},
        key=lambda q: (q.doubt is not DraftDoubt.ROLE, q.entry, q.piece, q.doubt),
    )
    if not draft.editing:
        _check(draft, result)
    return result


def _is_astray(piece: Piece) -> bool:
    """Whether a line above all the problems is in doubt, or can only belong to one of them."""
    return piece.doubtful or piece.role in _NOT_IN_THE_HEAD


def _assembled(head: DraftEntry, entry: DraftEntry) -> assembling.Assembled:
    """Build a problem with the head's opening and defaults. Questions on those get entry -1."""
    own = {piece.role for piece in entry.pieces if not piece.doubtful}
    wanted = {PieceRole.STATEMENT, *_FOR_EACH_PROBLEM} - (own - {PieceRole.STATEMENT})
    places = [n for n, p in enumerate(head.pieces) if p.role in wanted and not p.doubtful]
    borrowed = [head.pieces[n] for n in places]
    if shown_text(borrowed).text:
        borrowed.append(Piece(PieceRole.STATEMENT, StyledText("\n"), ""))
    built = assembling.assemble([*borrowed, *entry.pieces])
    built.questions = [
        replace(q, piece=q.piece - len(borrowed))
        if q.piece >= len(borrowed)
        else replace(q, entry=-1, piece=places[q.piece])
        for q in built.questions
    ]
    return built


def _check(draft: Draft, result: Understood) -> None:
    """Refuse what no answer to a question could mend."""
    if sum(len(each.parts) for each in result.assignments) > MOST_PROBLEMS:
        raise Refusal("sheet-too-long", limit=MOST_PROBLEMS)
    for entry, assignment in zip(draft.entries[1:], result.assignments, strict=True):
        may_gain_one = any(piece.doubtful for piece in entry.pieces)
        for part in assignment.parts:
            if part.statement or not may_gain_one:
                check_statement(part.statement)
            rubrics.check(part.rubric[: rubrics.MOST_ITEMS])


@dataclass(frozen=True, slots=True)
class _Times:
    """Reads a draft's deadlines and its time to post at, and asks about the unclear ones."""

    draft: Draft
    time_zone: str
    now: float
    result: Understood

    def of_all(self, role: PieceRole) -> float | None:
        return self.of_entries(role, range(len(self.draft.entries)))

    def of_entries(self, role: PieceRole, entries: Sequence[int]) -> float | None:
        moments: dict[float, Question] = {}
        for n in entries:
            for each in assembling.fields_of(self.draft.entries[n].pieces):
                question = Question(DraftDoubt.MOMENT, each.piece, n)
                if each.role is role and (moment := self._read(each.value, role, question)):
                    moments.setdefault(moment, question)
        if len(moments) > 1:
            second = [*moments.values()][1]
            both = tuple(sorted(moments))
            self.result.questions.append(
                replace(second, doubt=DraftDoubt.SECOND_DEADLINE, moments=both)
            )
        return next(iter(moments), None)

    def _read(self, text: str, role: PieceRole, question: Question) -> float | None:
        usual = _MORNING if role is PieceRole.POST_AT else END_OF_DAY
        post_at = self.result.post_at or 0
        try:
            moment = deadline_text.read(text, self.time_zone, self.draft.typed_at, usual)
            if moment <= post_at:
                # "Friday" under "Post: Monday" is the Friday after that Monday.
                moment = deadline_text.read(text, self.time_zone, post_at, usual)
            if moment <= self.now:
                raise Refusal("deadline-past")
        except Refusal as refusal:
            choices = tuple(refusal.choices) if isinstance(refusal, UnclearMoment) else ()
            is_too_early = post_at and refusal.key == "deadline-past"
            reason = "deadline-before-post" if is_too_early else refusal.key
            self.result.questions.append(replace(question, reason=reason, moments=choices))
            return None
        return moment
