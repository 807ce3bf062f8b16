"""Draw the pictures in docs/pictures again: python tools/draw_pictures.py"""

from pathlib import Path

from bidwhist import Game, HouseRules, Scoreboard, sort_cards, svg

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"

DEAL = "N:K93.Q84.AJ72.863 J862.73.K984.QJ7 AQ5.AKJT62.Q3.K4 T74.95.T65.AT952"
MOVES = [
    *("Pass", "3 Uptown", "Pass", "Pass", "Hearts"),
    *("AH", "5H", "4H", "3H"),
    *("2H", "9H", "QH", "7H"),
    *("3C", "JC"),
]
KITTY_DEAL = "N:K93.Q84.AJ7.863 J86.73.K984.QJ7 Q52.AKT62.3.K4.B T74.95.T65.AT95 A.J.Q2.2.L"


def played(game: Game, moves: list[str]) -> Game:
    for move in moves:
        game = game.apply(move)
    return game


def pictures() -> dict[str, str]:
    """Give each picture by its file's name."""
    so_far = Scoreboard().record("EW", "2 Downtown", 9).record("NS", "1 Uptown", 8)
    game = played(Game.start(DEAL, scoreboard=so_far), MOVES)
    kitty_game = played(
        Game.start(KITTY_DEAL, rules=HouseRules.preset("six-card-kitty")),
        ["Pass", "4 Uptown", "Pass", "Pass", "Hearts", "3D", "2D"],
    )
    finished = so_far.record("EW", "4 Uptown", 9).record("NS", "2 No Trump", 8)
    timed = Scoreboard(rules=HouseRules(win_at=None, time_limit=15, tie_break="unscored-hand"))
    timed = timed.record("NS", "4 Uptown", 11, renege="NS")
    timed = timed.adjust("EW", -4, note="Talking across the table").call_time()
    cards = sort_cards("BJ LJ AH 2H 3H 6H AS 4S QS 2D 10D KC", "4 Downtown in Hearts")
    return {
        "card.svg": svg.card("QH"),
        "holding.svg": svg.holding(cards),
        "table.svg": svg.table(game.view("South")),
        "kitty.svg": svg.table(kitty_game.view("South")),
        "scoreboard.svg": svg.scoreboard(finished, {"NS": "Ann & Bo", "EW": "Cy & Dee"}),
        "club.svg": svg.scoreboard(timed.record("EW", "4 Downtown", 10)),
    }


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, picture in pictures().items():
        (FOLDER / name).write_text(f"{picture}\n", encoding="ascii", newline="\n")
        print(FOLDER / name)
