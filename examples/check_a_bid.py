"""A form or a chat bot checks bids as people type them."""

from bidwhist import BidWhistError, validate_bid


def reply(typed: str, best_so_far: str) -> str:
    try:
        return f"{validate_bid(typed, over=best_so_far)} it is."
    except BidWhistError as error:
        return str(error)


for typed in ["3 Downtown", "four", "three no!"]:
    print(f"> {typed}\n{reply(typed, best_so_far='3 Uptown')}")
