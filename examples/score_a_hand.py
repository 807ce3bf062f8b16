"""A script scores a hand, under two tables' rules."""

from bidwhist import HouseRules, score_hand

print(score_hand("3 No Trump", books=10).explain())

result = score_hand("2 Uptown", books=9, rules=HouseRules(scoring="bid-number"))
print(f"\nWhere only the number bid counts, 2 Uptown with 9 books scores {result.bidder_points}.")
