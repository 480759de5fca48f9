"""Making an edit of posted problems, after the teacher has seen what would follow from it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pydantic import TypeAdapter

from bot.chat import confirming, roles
from bot.chat.feature import Arguments
from bot.chat.features.problems import key_check, timing
from bot.chat.features.problems.listing import managed, show_card
from bot.chat.markup import NAME_LIMIT, button, clip, grid, keyboard, line, quote
from bot.chat.scene import Visit
from bot.chat.views import post, post_key
from bot.chat.views.pages import packed
from bot.chat.views.verdict_text import SIGNS
from bot.classroom.problems import edits, key_changes, posting
from bot.classroom.problems.assignment import Part
from bot.classroom.problems.edits import Edit
from bot.classroom.problems.key_changes import Forecast
from bot.classroom.solutions.showing import seen_mark
from bot.locales import Html, Words, join
from bot.store import people
from bot.store.classes import Class
from bot.store.engine.database import Transaction
from bot.store.problems import StoredProblem
from bot.store.solutions.submissions import Mark, Submission

MOST_LINES = 15
_ACTION = "key-apply"
_EDITS = TypeAdapter(list[Edit])
_ON_THE_POST = {"statement", "styles", "picture", "points", "rubric", "hints", "deadline", "title"}


@dataclass(frozen=True, slots=True)
class _Planned:
    problem: StoredProblem
    klass: Class
    edit: Edit
    forecast: Forecast | None

    @property
    def outdates_solution(self) -> bool:
        """Whether a new key would stand against the old solution."""
        changes = self.edit.changes
        is_new_key = "answer" in changes and "reference" not in changes
        return is_new_key and key_changes.solution_disagrees(
            edits.edited(self.problem, changes).task
        )


async def propose(visit: Visit, wanted: Sequence[Edit], *, must_confirm: bool = False) -> None:
    """Make the edits at once if they can harm nothing, and otherwise show them first."""
    plan = await _plan(visit, wanted)
    is_risky = any(each.forecast or each.outdates_solution for each in plan)
    async with visit.transaction() as tx:
        if is_risky or (must_confirm and any(each.edit.changes for each in plan)):
            await _preview(visit, tx, plan)
        else:
            await _apply(visit, tx, plan)


async def confirm(visit: Visit, arguments: Arguments) -> None:
    [draft_id] = arguments.numbers(1)
    *saved, agreed = await confirming.load(visit, _ACTION, draft_id)
    # The first release saved one problem's id and its changes.
    wanted = [Edit(*saved)] if len(saved) == 2 else _EDITS.validate_python(saved[0])
    plan = await _plan(visit, wanted)
    if len(arguments.values) > 1:
        plan = await _plan(visit, [_without_old_solution(each) for each in plan])
    async with visit.transaction() as tx:
        await people.drop_draft(tx, draft_id)
        if _outline(plan) <= set(agreed):
            await _apply(visit, tx, plan)
        else:
            visit.toast("edit-outdated", alert=True)
            await _preview(visit, tx, plan)


async def _plan(visit: Visit, wanted: Sequence[Edit]) -> list[_Planned]:
    plan = []
    for edit in wanted:
        problem, klass = await managed(visit, edit.problem_id)
        changes = edits.real_changes(problem, edit.changes)
        edits.check(problem, changes)
        forecast = await key_changes.forecast(visit.db, visit.evaluators, problem, klass, changes)
        plan.append(_Planned(problem, klass, replace(edit, changes=changes), forecast))
    await roles.refresh_teachers(visit, plan[0].klass)  # their copies of the answer are edited too
    return [each for each in plan if each.edit.changes] or plan[:1]


def _without_old_solution(planned: _Planned) -> Edit:
    dropped = {"reference": None} if planned.outdates_solution else {}
    return replace(planned.edit, changes={**planned.edit.changes, **dropped})


def _outline(plan: Sequence[_Planned]) -> set[str]:
    return {change for each in plan if each.forecast for change in each.forecast.outline}


async def _preview(visit: Visit, tx: Transaction, plan: Sequence[_Planned]) -> None:
    words = visit.words
    agreed = _outline(plan)
    is_against_solution = any(each.outdates_solution for each in plan)
    saved = _EDITS.dump_python([each.edit for each in plan], mode="json")
    draft_id = await confirming.save(visit, tx, _ACTION, [saved, [*agreed]])
    drop = button(words.plain("button-apply-and-drop"), _ACTION, draft_id, "drop")
    apply = button(words.plain("button-apply"), _ACTION, draft_id)
    buttons = keyboard(
        [apply, confirming.cancel_button(visit, draft_id)], [drop if is_against_solution else None]
    )
    *earlier, last = packed(section for each in plan for section in _sections(each, words))
    await visit.end_prompt(tx)
    for page in earlier:
        await visit.send(tx, page)
    await (visit.send if earlier else visit.respond)(tx, last, buttons)


def _sections(planned: _Planned, words: Words) -> list[Html | None]:
    changes, new = planned.edit.changes, edits.edited(planned.problem, planned.edit.changes)
    only_new = edits.as_json(Part("", "")) | {
        k: v for k, v in edits.as_json(new).items() if k in changes
    }
    removed = [
        words.plain(f"edit-{n.replace('_', '-')}")
        for n, v in changes.items()
        if not v and n != "styles"
    ]
    due = changes.get("deadline") and post.local_time(changes["deadline"], planned.klass, words)
    lines = [
        words("edit-preview", problem=planned.problem.tag),
        join([post.HOMEWORK_SIGN, changes["title"]], " ") if "title" in changes else None,
        quote(clip(new.statement, 1200)) if changes.keys() & {"statement", "styles"} else None,
        post_key.key_reading(new.task, words),
        *post_key.hidden_lines(edits.edited(planned.problem, only_new), words),
        words("edit-worth", points=new.points or 1) if "points" in changes else None,
        words("post-deadline", moment=due) if due else None,
        words("edit-removed", what=", ".join(removed)) if removed else None,
        words("edit-old-solution") if planned.outdates_solution else None,
    ]
    if planned.forecast is None:
        return [join(lines)]
    return [
        join(lines),
        _consequences(planned.forecast, words),
        _contradictions(planned.forecast, words),
    ]


def _consequences(forecast: Forecast, words: Words) -> Html:
    changes = sorted(forecast.changes, key=lambda c: c.submission.mark is not Mark.CORRECT)
    lost = sum(seen_mark(change.submission) is Mark.CORRECT for change in changes)
    lines = [
        f"{SIGNS[c.submission.mark]} → {SIGNS[c.mark]} {_named(c.submission)}" for c in changes
    ]
    return join(
        [
            words("edit-changes", count=len(changes)),
            _listed(lines, words),
            words("edit-ticks-lost", count=lost) if lost else None,
            words("edit-labels-stand", count=forecast.labels) if forecast.labels else None,
        ]
    )


def _contradictions(forecast: Forecast, words: Words) -> Html | None:
    lines = [f"{SIGNS[each.mark]} {_named(each)}" for each in forecast.contradicted]
    return join([words("edit-contradicted"), _listed(lines, words)]) if lines else None


def _named(submission: Submission) -> str:
    return f"{line(submission.name, NAME_LIMIT)}: {line(submission.text, 60)}"


def _listed(lines: Sequence[str], words: Words) -> Html:
    more = len(lines) - MOST_LINES
    return join([*lines[:MOST_LINES], words("edit-more", count=more) if more > 0 else None])


async def _apply(visit: Visit, tx: Transaction, plan: Sequence[_Planned]) -> None:
    for each in plan:
        await edits.apply(tx, each.problem, each.edit, visit.now)
        await _show_edit(visit, tx, each)
    news = visit.words("edit-done" if plan[0].edit.changes else "edit-same")
    await show_card(visit, tx, plan[0].problem.id, news)
    for each in plan:
        if each.forecast and (marks := _contradictions(each.forecast, visit.words)):
            named = each.forecast.contradicted[:MOST_LINES]
            cards = [button(line(s.name, NAME_LIMIT), "solution", s.id) for s in named]
            await visit.send(tx, join([each.problem.tag, marks], " "), grid(cards, 2))


async def _show_edit(visit: Visit, tx: Transaction, planned: _Planned) -> None:
    problem, changed = planned.problem, planned.edit.changes.keys()
    if "deadline" in changed:
        await timing.show_to_class(visit, tx, problem)
    elif changed & _ON_THE_POST:
        for part in await posting.parts_of(tx, problem):
            await post.refresh(visit, tx, part.id)
    if "statement" in changed:
        # An edit makes no sound, and pupils may be halfway through the old wording.
        notice = Words(planned.klass.language)("post-edited", problem=problem.tag)
        await post.announce(tx, problem, planned.klass, notice, f"edit:{problem.revision}")
    if changed & edits.GRADED_ON:
        await key_check.schedule(tx, [problem])
    if changed:
        await post_key.refresh(visit, tx, problem.id)
