"""Whole numbers as people and spreadsheets write them."""

import re
from decimal import Decimal

from .typewriter import as_typewritten

_NUMBER = r"[-+]?[0-9]{1,100}(\.[0-9]{0,20}|,[0-9]{1,2})?([eE][-+]?0?[0-9])?"


def whole_number_in(text: str, *, as_in_accounts: bool = False) -> int | None:
    """Read 9, or the 9.0, 9,00 and 9E+00 that spreadsheets make of it. 9,000 may be thousands.

    >>> [whole_number_in(text) for text in (" -9 ", "9,00", "0.9E+01", "9.5", "9,000", "nine")]
    [-9, 9, 9, None, None, None]
    """
    plain = as_typewritten(text).strip()
    if as_in_accounts and (loss := re.fullmatch(r"\(-?(.+)\)|(.+)-", plain)):  # (4) and 4-.
        plain = f"-{loss[1] or loss[2]}"
    if not re.fullmatch(_NUMBER, plain):
        return None
    number = Decimal(plain.replace(",", "."))
    return int(number) if number == int(number) else None
