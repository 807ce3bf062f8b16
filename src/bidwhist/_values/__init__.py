"""Cards, seats, bids, contracts and books, and their text. Nothing here knows a house rule."""
