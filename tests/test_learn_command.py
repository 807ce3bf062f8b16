"""``bidwhist learn``."""

import itertools

import pytest

from bidwhist import deck, lessons


def typed(*lines):
    return "".join(f"{line}\n" for line in lines).encode()


@pytest.fixture
def answer_key(monkeypatch):
    """Return a way to find the exercise that some output shows."""
    made, make = [], lessons.Lesson.exercise

    def record(lesson, rng):
        exercise = make(lesson, rng)
        made.extend(filter(None, [exercise, exercise.follow_up]))
        return exercise

    monkeypatch.setattr(lessons.Lesson, "exercise", record)

    def on_screen(out):
        return next(
            each
            for each in reversed(made)
            if each.question in out and (each.game is None or str(each.game.view("S")) in out)
        )

    return on_screen


def test_a_learner_who_answers_rightly_goes_through_the_lessons_to_a_real_game(
    command, monkeypatch, capsys, answer_key
):
    said = []

    def answer(prompt):
        said.append(capsys.readouterr().out)
        if prompt.startswith("Your answer"):
            return answer_key(said[-1]).answer
        return "" if prompt.startswith("Enter") else "quit"

    monkeypatch.setattr("builtins.input", answer)
    code, out, err = command("learn defence --seed 1")
    whole = "".join([*said, out])
    assert (code, err, whole.count("Right."), whole.count("Not quite.")) == (0, "", 11, 0)
    assert whole.count("Here are the same cards") == 3
    assert (
        whole.index("Lesson 8 of 9") < whole.index("Lesson 9 of 9") < whole.index("Hand 1, dealt")
    )
    assert out.endswith("bidwhist play\n")


def test_an_unreadable_answer_is_asked_for_again_and_a_wrong_one_is_explained(command):
    lines = "banana", "", "what is a book", "what is a flush", "help", "lesson", "7 no trump", ""
    code, out, _ = command("learn 5 --seed 1", typed(*lines))
    first, _, second = out.partition("Exercise 2 (0 of 5")
    assert (code, bool(second), first.count("Your answer>")) == (0, True, 7)
    for words in (
        "Cannot read 'banana'",
        "one card from each player",
        "Not quite.",
        "The answer is",
    ):
        assert words in first
    assert out.isascii()
    assert command("learn count --seed 1", typed(*lines))[1] == out


@pytest.mark.parametrize(
    ("word", "said"),
    [
        ("a strong card", "The strong cards are the aces"),
        ("a flush(", "no meaning for"),
    ],
)
def test_a_word_that_only_the_course_explains_can_be_asked_about(command, word, said):
    assert said in command("learn 9 --seed 1", typed(f"what is {word}"))[1]


@pytest.mark.parametrize("before", [(), ("7 no",), ("7 no", "play"), ("7 no", "play", "skip")])
@pytest.mark.parametrize("leaving", [("quit", "help"), ()], ids=["quit", "end of input"])
def test_the_learner_can_leave_at_every_prompt_and_is_told_how_to_go_on(command, before, leaving):
    code, out, err = command("learn count --seed 1", typed(*before, *leaving))
    assert (code, err, out.count("> \n")) == (0, "", len(before) + 1)
    assert out.endswith("run: bidwhist learn count\n")


def test_a_hand_can_be_played_out_from_the_learners_answer(command, monkeypatch):
    lines = iter(["7 no", "play", "uptown"])

    def answer(prompt):
        if prompt.startswith("Play any"):
            return next(cards)
        if prompt.startswith("Play"):
            return prompt.split()[1].rstrip(",")
        return "" if prompt.startswith("Only") else next(lines, "quit")

    cards = itertools.cycle(map(str, deck()))
    monkeypatch.setattr("builtins.input", answer)
    assert "You played 7 No Trump Uptown\n7 No Trump needs 13" in command("learn 5 --seed 1")[1]


def test_skipping_every_lesson_reaches_the_game_and_an_unknown_lesson_is_refused(command):
    out = command("learn --seed 1", typed(*["skip"] * 9))[1]
    assert all(lesson.title in out for lesson in lessons.course())
    assert "Hand 1, dealt by North" in out
    code, out, err = command("learn scor")
    assert (code, out, "Did you mean 'score'" in err) == (2, "", True)
