"""/problems, and all that a teacher does with a problem once it is typed or uploaded."""

from bot.chat import choosing
from bot.chat.feature import Command, Feature, Listener
from bot.chat.features.problems import (
    changing,
    deleting,
    drafting,
    editing,
    key_check,
    listing,
    mending,
    publishing,
    reuse,
    sheets,
    timing,
)
from bot.chat.listener_order import ListenerOrder
from bot.chat.views import formulas, post
from bot.classroom.problems import cards
from bot.store.keys import MessageKey

FEATURE = Feature(
    commands=[Command("problems", choosing.for_class("problems"), order=12)],
    class_actions={"problems": listing.show_list, drafting.KIND: drafting.take_in_class},
    listeners=[Listener(sheets.hear_sheet, ListenerOrder.PROBLEM_SHEET)],
    buttons={
        "problems": listing.turn_page,
        "problem": listing.open_card,
        "problem-edit": editing.show_menu,
        "key": editing.ask,
        "key-remove": editing.remove,
        "key-own": editing.take_own_answer,
        "key-apply": changing.confirm,
        "problem-delete": deleting.ask,
        "problem-delete-now": deleting.delete,
        "problem-withdraw-now": deleting.withdraw,
        "problem-close": timing.close,
        "problem-reopen": timing.reopen,
        "deadline": timing.ask_deadline,
        "deadline-set": timing.pick_deadline,
        "extensions": timing.list_pupils,
        "extension": timing.ask_extension,
        "extension-set": timing.pick_extension,
        "reuse": reuse.ask_where,
        "reuse-in": reuse.confirm,
        "sheet": sheets.confirm_old,
        "draft-mend": mending.mend,
        "draft-reading": mending.choose_reading,
        "draft-as": mending.set_kind,
        "draft-line": mending.ask_line,
        "draft-post": mending.post,
        "draft-cancel": mending.cancel,
    },
    prompts={
        "key": editing.take,
        "deadline": timing.take_deadline,
        "extension": timing.take_extension,
        mending.PROMPT: mending.take_typed,
    },
    replies={
        MessageKey.ANSWER: editing.take,
        MessageKey.CARD_OF_PROBLEM: editing.take_under_card,
        MessageKey.DRAFT: mending.take_typed,
    },
    links={"draft": mending.follow_link},
    jobs=[
        post.POST_REFUSED_JOB.run_by(publishing.warn_refused),
        formulas.DRAW_JOB.run_by(formulas.draw),
        key_check.CHECK_KEYS_JOB.run_by(key_check.check),
        cards.RECOUNT_CARDS_JOB.run_by(listing.recount_cards),
    ],
    on_submitted=listing.outdate_cards,
    on_labelled=listing.outdate_cards,
    on_told=listing.outdate_cards,
)
