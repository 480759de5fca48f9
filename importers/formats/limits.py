"""How much of an export is read before it is refused. The page on export formats lists these."""

MIB = 1024 * 1024

CHUNK_BYTES = 256 * 1024
MAX_FILES = 200_000
MAX_UNPACKED_BYTES = 4096 * MIB  # of the chat files in a zip; media are not unpacked
MAX_PACKING_RATIO = 500  # real chats pack 5 to 30 times
RATIO_APPLIES_FROM_BYTES = 16 * MIB
MAX_RECORD_CHARS = 8 * MIB  # one message, line or JSON value
MAX_PAGE_CHARS = 64 * MIB  # one HTML page, which is parsed whole
MAX_PHOTO_BYTES = 20 * MIB
