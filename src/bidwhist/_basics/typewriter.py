"""Undoing what keyboards and word processors do to text."""

import unicodedata

_REPLACEMENTS = {
    "\N{LEFT SINGLE QUOTATION MARK}": "'",
    "\N{RIGHT SINGLE QUOTATION MARK}": "'",
    "\N{LEFT DOUBLE QUOTATION MARK}": '"',
    "\N{RIGHT DOUBLE QUOTATION MARK}": '"',
    "\N{MINUS SIGN}": "-",
    "\N{VARIATION SELECTOR-15}": "",
    "\N{VARIATION SELECTOR-16}": "",
}
_BY_CATEGORY = {"Cf": "", "Pd": "-"}  # Invisible marks, and dashes.


def as_typewritten(text: str) -> str:
    """Give text with plain spaces, hyphens, quotes and digits, and nothing invisible."""
    if text.isascii():
        return text
    plain = (
        _REPLACEMENTS.get(char, _BY_CATEGORY.get(unicodedata.category(char), char))
        for char in unicodedata.normalize("NFKC", text)
    )
    # Again, because an accent may now stand next to its letter.
    return unicodedata.normalize("NFC", "".join(plain))
