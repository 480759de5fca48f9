"""Telegram's limits, by name."""

TEXT_LENGTH = 4096
CAPTION_LENGTH = 1024
RAW_TEXT_BYTES = 32 * 1024
ENTITIES = 100
QUOTE_LENGTH = 1024
TOAST_LENGTH = 200
CALLBACK_DATA_BYTES = 64
BUTTONS = 100
BUTTONS_IN_A_ROW = 8
COMMANDS = 100
COMMAND_DESCRIPTION_LENGTH = 256
ALBUM_ITEMS = range(2, 11)

DOWNLOAD_BYTES = 20 * 2**20
UPLOAD_BYTES = 50 * 2**20
PHOTO_BYTES = 10 * 2**20

POLL_SECONDS = 50
UPDATES_IN_A_BATCH = 100
UPDATE_LIFE_SECONDS = 24 * 3600
PRESS_LIFE_SECONDS = 150
DELETABLE_SECONDS = 48 * 3600

# Some are sequences of code points; none has a variation selector.
REACTIONS = frozenset(
    """
    ❤ 👍 👎 🔥 🥰 👏 😁 🤔 🤯 😱 🤬 😢 🎉 🤩 🤮 💩 🙏 👌 🕊 🤡 🥱 🥴 😍 🐳 ❤\u200d🔥 🌚 🌭 💯 🤣 ⚡
    🍌 🏆 💔 🤨 😐 🍓 🍾 💋 🖕 😈 😴 😭 🤓 👻 👨\u200d💻 👀 🎃 🙈 😇 😨 🤝 ✍ 🤗 🫡 🎅 🎄 ☃ 💅 🤪 🗿
    🆒 💘 🙉 🦄 😘 💊 🙊 😎 👾 🤷\u200d♂ 🤷 🤷\u200d♀ 😡
    """.split()  # noqa: SIM905
)
