"""The nine lessons: what each says, and the exercises that it sets."""

from functools import partial

from bidwhist import Direction

from . import _bid_drills as bids
from . import _card_drills as cards
from . import _rule_drills as rules
from ._exercise import Lesson

_BOOK_DRILLS = cards.who_takes_it, cards.follow_suit, cards.trump_it

_COURSE = (
    Lesson(
        "books",
        "Taking books",
        "Four people play, in two teams. You sit South. Your partner is North, and you play "
        "against East and West. Turns go round from South to West, North and East.\n\n"
        "The 52 cards come in four suits: spades, hearts, diamonds and clubs. From best to worst, "
        "each suit has an ace (A), king (K), queen (Q), jack (J), ten (T or 10), and 9 down to 2. "
        "So AS is the ace of spades, QH the queen of hearts, TD the ten of diamonds and 2C the two "
        "of clubs. Everyone is dealt 13 cards, and keeps them hidden.\n\n"
        "One player leads, by playing any card. The others each add one, and must follow suit: "
        "play the same suit, if they have it. These four cards are a book. The best card of the "
        "suit led takes the book for its team, and its player leads next. You want books.\n\n"
        "One suit is trumps. If you cannot follow suit you may play anything, and a trump beats "
        "every card of the other suits. Of two trumps, the better wins. A card that is "
        "neither a trump nor of the suit led never wins.\n\n"
        "Playing so that high cards win is called Uptown. Look at the cards on the table, and at "
        "yours. Bids such as 2 Uptown, and the books that they need, can wait for lesson 3.",
        tuple(partial(drill, Direction.UPTOWN) for drill in _BOOK_DRILLS),
    ),
    Lesson(
        "downtown",
        "Downtown",
        "Some hands are played Downtown, where low cards win. The ace is still the best, but then "
        "come 2, 3, 4 and so on, and the king is the worst.\n\n"
        "Nothing else changes. You must follow suit, and any trump beats the other suits.",
        tuple(partial(drill, Direction.DOWNTOWN) for drill in _BOOK_DRILLS),
    ),
    Lesson(
        "ladder",
        "The bid ladder",
        "Who chooses the trumps? Before the play there is an auction. Each player makes one call: "
        "a bid, or a pass. The dealer speaks last. The highest bidder names the trump suit, and "
        "leads first.\n\n"
        "A bid is a promise that your team will take six books, and a number more. So 3 Uptown "
        "promises 9 of the 13 books, with high cards winning. 3 Downtown promises 9 with low cards "
        "winning. 3 No Trump promises 9 with no trumps at all, and the bidder then chooses Uptown "
        "or Downtown.\n\n"
        "Each bid must beat the last. A higher number always does. At the same number, No Trump "
        "beats the other two, but Uptown and Downtown are equal, so neither beats the other.",
        (rules.promise, rules.cheapest_bid, rules.cheapest_bid),
    ),
    Lesson(
        "score",
        "The score",
        "Bidders who keep their promise have made their bid. They score a point for each book over "
        "six, however little they bid: 10 books score 4.\n\n"
        "Bidders who fall short are set. They lose the number that they bid: set at 3 Uptown, they "
        "score -3.\n\n"
        "The other team are the defenders. They too score a point for each of their books over "
        "six. In No Trump, all of these points are doubled.\n\n"
        "Then the cards are dealt again. A team wins the game on reaching 5 points. It loses on "
        "sinking to -5, or on being set for the second time.",
        (rules.bidders_points, rules.bidders_points, rules.defenders_points, rules.ending),
    ),
    Lesson(
        "count",
        "Count your books",
        "Before you bid, count. Your longest suit will be trumps: count one book for each card in "
        "it. Then add one for each strong card in any suit, trumps too. The strong cards are the "
        "aces, and the kings Uptown or the twos Downtown. A king or a two counts only if you hold "
        "another card of its suit, to give up when the ace is played.\n\n"
        "The total is about what you and your partner will take together. Five spades, two aces "
        "and two kings count 9 Uptown, which is enough for a bid of 3.\n\n"
        "Count both Uptown and Downtown, and take the better. If that covers the cheapest bid that "
        "wins the auction, make that bid: extra books score anyway. If not, pass. No Trump comes "
        "in lesson 7.",
        (bids.count_and_bid, bids.count_and_bid, bids.count_and_pass),
    ),
    Lesson(
        "partner",
        "Read your partner",
        "Partners may not talk, but their calls and cards do. A bid of Uptown shows good high "
        "cards, and Downtown good low ones. If the other team outbids your partner, count one "
        "extra book in your partner's direction. If your partner still has the best bid, pass: "
        "your strong cards will help just as much.\n\n"
        "In the play, a book that your partner takes is yours too. If your partner's card is sure "
        "to be the best, play a weak one and keep your good one. If it has been beaten, take the "
        "book yourself.",
        (bids.leave_it_to_partner, bids.follow_partner, *[cards.after_partners_lead] * 2),
    ),
    Lesson(
        "no-trump",
        "When to go No Trump",
        "No Trump doubles the points, won or lost. With no trumps to stop them, the other team can "
        "lead a long suit again and again, and take every book. Only a strong card in that suit "
        "stops them.\n\n"
        "So bid No Trump with five or more strong cards for one direction, and at least one in "
        "every suit. With a long suit and two strong cards or fewer, bid Uptown or Downtown, and "
        "make that suit trumps. In between, either will do.",
        (bids.go_no_trump, bids.keep_a_trump_suit),
    ),
    Lesson(
        "defence",
        "Defence scores too",
        "You do not need the bid to win. A set costs the bidders points, a second set costs them "
        "the game, and your own books over six score.\n\n"
        "When they bid, count your strong cards in their direction. With three or more and no "
        "long suit, pass and try to set them. With hardly any, and a count that covers a bid of "
        "your own, outbid them.\n\n"
        "In the play, know how many books you need. 3 Uptown promises 9 of the 13, so your fifth "
        "book sets it. When you can take that book, take it.",
        (bids.defend, bids.compete, cards.set_them),
    ),
    Lesson(
        "one-set-down",
        "One set down",
        "Look at the score before you bid. With 4 points, any bid that you make wins the game. "
        "That is worth a gamble, so bid even if your count is one book short.\n\n"
        "But once your team has been set, the next set loses the game, whatever the score. Then "
        "the same cards are a pass. One set down, bid only with a book to spare.",
        (bids.with_and_without_a_set,),
    ),
)


def course() -> tuple[Lesson, ...]:
    """Return the lessons, in the order to take them."""
    return _COURSE
