"""Last year's chat: import an export, and then list, check or remove what it gave."""

from bot.chat.choosing import for_class
from bot.chat.feature import Command, Feature, Listener
from bot.chat.features.importing import browsing, uploading
from bot.chat.listener_order import ListenerOrder
from bot.classroom.records import uploads

FEATURE = Feature(
    commands=[
        Command("import", uploading.ask_for_export, order=70),
        Command("imported", for_class("imported"), order=71),
    ],
    listeners=[Listener(uploading.hear_export, ListenerOrder.CHAT_EXPORT)],
    prompts={"import": uploading.take_export, "import-names": uploading.take_names},
    class_actions={"imported": browsing.open_list},
    buttons={
        "import": uploading.confirm,
        "import-hide": uploading.hide_word,
        "import-hide-other": uploading.ask_for_names,
        "imported": browsing.turn_list,
        "imported-problem": browsing.turn_problem,
        "imported-solution": browsing.change_solution,
        "imported-remove": browsing.ask_to_remove,
        "imported-remove-now": browsing.remove,
    },
    on_close=uploads.WORKER.close,
    on_posted=uploading.inherit,
    problem_note=uploading.head_start,
)
