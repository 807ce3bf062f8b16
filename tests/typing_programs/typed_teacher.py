"""Teaching the course in an app of one's own."""

import random
from typing import assert_type

from bidwhist import Game, lessons

lesson = assert_type(lessons.course()[0], lessons.Lesson)
exercise = assert_type(lesson.exercise(random.Random(1)), lessons.Exercise)
assert_type(exercise.game, Game | None)
mark = assert_type(exercise.mark(exercise.answer), lessons.Mark)
assert_type((mark.is_right, mark.explanation), tuple[bool, str])
