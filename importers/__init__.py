"""Turn exported chat history into anonymised, labelled rows."""

from importers.pipeline import ChatImport, ImportOptions, TooManyMessages
from importers.privacy.pseudonyms import load_key

__all__ = ["ChatImport", "ImportOptions", "TooManyMessages", "load_key"]
