"""Read the chat exports of several messengers as one stream of messages."""

from importers.formats.export import Export, open_export
from importers.formats.reading import Progress
from importers.formats.times.dates import DateOrder

__all__ = ["DateOrder", "Export", "Progress", "open_export"]
