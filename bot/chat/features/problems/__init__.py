"""/problems: all that a teacher does with problems other than typing one."""

from bot.chat import choosing
from bot.chat.feature import Command, Feature, Listener
from bot.chat.features.problems import deleting, editing, listing, reuse, sheets, timing
from bot.chat.listener_order import ListenerOrder
from bot.store.keys import MessageKey

FEATURE = Feature(
    commands=[Command("problems", choosing.for_class("problems"), order=12)],
    class_actions={"problems": listing.show_list},
    listeners=[Listener(sheets.hear_sheet, ListenerOrder.PROBLEM_SHEET)],
    buttons={
        "problems": listing.turn_page,
        "problem": listing.open_card,
        "problem-edit": editing.show_menu,
        "key": editing.ask,
        "key-remove": editing.remove,
        "key-apply": editing.confirm,
        "problem-delete": deleting.ask,
        "problem-delete-now": deleting.confirm,
        "problem-close": timing.close,
        "problem-reopen": timing.reopen,
        "deadline": timing.ask_deadline,
        "deadline-set": timing.pick_deadline,
        "extensions": timing.list_pupils,
        "extension": timing.ask_extension,
        "extension-set": timing.pick_extension,
        "reuse": reuse.ask_where,
        "reuse-in": reuse.confirm,
        "sheet": sheets.confirm,
    },
    prompts={
        "key": editing.take,
        "deadline": timing.take_deadline,
        "extension": timing.take_extension,
    },
    replies={MessageKey.ANSWER: editing.take},
)
