"""Read the chat exports of several messengers as one stream of messages."""

from importers.formats.dates import DateOrder
from importers.formats.export import Export, open_export
from importers.formats.reading import Progress

__all__ = ["DateOrder", "Export", "Progress", "open_export"]
