"""A course for someone who has never played: nine lessons, with exercises on fresh deals.

>>> import random
>>> lesson = course()[2]
>>> exercise = lesson.exercise(random.Random(1))
>>> lesson.title, exercise.mark(exercise.answer).is_right
('The bid ladder', True)

It teaches the home table. Its wording, and the exercise that a seed gives, may change.
"""

from ._course import course
from ._exercise import Exercise, Lesson, Mark

__all__ = ["Exercise", "Lesson", "Mark", "course"]
