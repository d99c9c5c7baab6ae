import json

import pytest

from buzzbox.core import audiences
from buzzbox.core.command import HOST
from buzzbox.games.quiz.rules.likeness import is_one_slip_away, is_same, number_in
from buzzbox.games.quiz.rules.pack import Question, Round
from tests.rigs.play import Play, buzzbox, quiz_pack


def quiz(*questions, players="Ann,Bob,Cy", seed=1, **settings):
    """At its first question."""
    changes = {"rounds": [Round(questions=list(questions))]} if questions else {}
    return Play(quiz_pack(**changes), players, seed, **settings)("next; next")


def kind(name):
    return next(each for each in quiz_pack().rounds[0].questions if each.kind == name)


@pytest.mark.parametrize(
    ("given", "right", "same"),
    [
        ("nile", "The Nile", True),
        (" THENILE! ", "The Nile", True),
        ("sao paulo", "São Paulo", True),
        ("Lodz", "Łódź", True),
        ("rock and roll", "Rock & Roll", True),
        ("spiderman", "Spider-Man", True),
        ("1000", "1,000", True),
        ("3,5", "3.5", True),
        (".5", "0.5", True),
        ("apollo-11", "Apollo 11", True),
        ("5", "-5", False),
        ("−5", "-5", True),
        ("35", "3.5", False),
        ("12", "1/2", False),
        ("C", "C++", False),
        ("C", "C#", False),
        ("?", "!", False),
        ("The", "A", False),
        ("कम", "काम", False),
    ],
)
def test_what_counts_as_the_same_answer(given, right, same):
    assert is_same(given, right) == same


@pytest.mark.parametrize(
    ("given", "right", "forgiven"),
    [
        ("Shakespear", "Shakespeare", True),
        ("Shakespaere", "Shakespeare", True),
        ("Shackespeare", "Shakespeare", True),
        ("Shakespeere", "Shakespeare", True),
        ("Shakspear", "Shakespeare", False),
        ("Icelant", "Iceland", False),
        ("Portugel", "Portugal", True),
        ("Fahrenheit 452", "Fahrenheit 451", False),
        ("Henry VII", "Henry VIII", False),
        ("123456789", "123456788", False),
    ],
)
def test_which_slips_are_forgiven_with_no_host(given, right, forgiven):
    assert is_one_slip_away(given, right) == forgiven


def test_numbers_as_people_type_them():
    typed = "1,984", "1 984", "−5", "3,14", "0,125", "1,234.5", "", "-", "1e9", "1,23,4", "NaN"
    assert [n and float(n) for n in map(number_in, typed)] == [
        1984,
        1984,
        -5,
        3.14,
        0.125,
        1234.5,
        *[None] * 5,
    ]


def test_the_way_through_a_quiz():
    play = Play(quiz_pack(), "")("", phase="lobby").refuses("next", "Nobody has joined")
    play("join Ann; join Bob; next", phase="round", round=1)(
        "next", phase="asking", question=1, answered=0
    )
    play("1: answer secret nil; answer 2 the secret nile", answered=2, scores=[0, 0])
    play("close", phase="revealed", scores=[1, 1])("next", phase="asking", question=2)
    play("skip; skip; skip; wait 30", phase="revealed", question=5)("next", phase="standings")
    play("next", phase="round", round=2)("next", phase="open")("press 2; wrong", phase="open")
    play("press 2 1+0.1; right", phase="revealed", scores=[4, 1])("next; skip", phase="revealed")
    play("next", phase="standings")("next", phase="over", winners=[1])


@pytest.mark.parametrize(
    ("name", "answers", "scores"),
    [
        ("choice", ["2", "1", "b"], [1, 0, 1]),
        ("number", ["198,412", "198415", "198414.0"], [1, 0, 1]),
        ("nearest", ["285070", "285,088", "-285079"], [1, 1, 0]),
    ],
)
def test_each_kind_is_marked(name, answers, scores):
    lines = ";".join(f"{seat}: answer {text}" for seat, text in enumerate(answers, 1))
    quiz(kind(name))(lines)("close", phase="revealed", scores=scores)


def test_any_of_a_choices_answers_is_right():
    asked = Question("?", ["Loire", "rhine"], options=["Rhine", "Danube", "Loire"])
    quiz(asked)("1: answer 1; 2: answer 2; 3: answer 3; close", scores=[1, 0, 1])


def test_an_order_is_counted_as_shown_and_is_never_shown_right():
    for seed in range(30):
        play = quiz(kind("order"), seed=seed)
        shown = list(play.scene.items)
        assert shown != kind("order").order
        right = " ".join(str(shown.index(item) + 1) for item in kind("order").order)
        play(f"1: answer {right}; 2: answer 1 2 3; 3: answer {right.replace(' ', ',')}")
        play("close", scores=[2, 0, 2])


@pytest.mark.parametrize(
    ("name", "good", "bad"),
    [
        ("text", "secret nil", "x" * 101),
        ("choice", "2", "4"),
        ("number", "198413", "lots"),
        ("order", "1 2 3", "1 1 2"),
    ],
)
def test_a_bad_or_late_answer_is_refused_and_the_earlier_one_stands(name, good, bad):
    play = quiz(kind(name))(f"1: answer {good}").refuses(f"1: answer {bad}")
    assert play.say("view 1")["sent"] == {"1": good}
    play("wait 30").refuses(f"2: answer {good}")


def test_an_answer_can_be_replaced_and_what_is_unsent_counts():
    play = quiz()("1: answer Thames; 1: answer secret nil; 2: typing answer secret ni")
    play("2: typing answer secret nil", answered=1)("wait 30", scores=[1, 1, 0])


def test_when_all_have_answered_the_clock_drops_to_three_seconds():
    play = quiz(kind("choice"))(
        "wait 5; 1: answer 1; 2: answer 1; 2: answer 2; wait 5; 3: answer 1"
    )
    play("wait 2; 1: answer 2; wait 0.9", phase="asking")("wait 0.1", scores=[1, 1, 0])
    quiz(kind("choice"))("wait 29; 1: answer 1; 2: answer 1; 3: answer 1; wait 1", phase="revealed")
    quiz(kind("choice"), seconds=0)(
        "1: answer 1; 2: answer 1; 3: answer 1; wait 999", phase="asking"
    )


def test_equal_answers_are_marked_once_with_near_misses_first():
    play = quiz(players="A,B,C,D,E")("1: answer Thames; 2: answer thames; 3: answer Secret Nyle")
    play("4: answer secret nyle!; 5: answer secret nil; close", phase="marking", scores=[0] * 5)
    groups = [note for note in play.say("view host")["notes"] if "buttons" in note]
    assert [(g["label"], g["text"]) for g in groups] == [
        ("Near miss  ·  C and D", "Secret Nyle"),
        ("A and B", "Thames"),
    ]
    play.refuses("mark 3 maybe")(groups[0]["buttons"][1]["command"], scores=[0] * 5)
    play("next", phase="revealed", scores=[0, 0, 0.5, 0.5, 1])
    assert "Thames" not in play.view("screen")
    assert "Thames" in play("show 1").view("screen")
    play("mark 4 right", scores=[0, 0, 1, 1, 1])(
        "overrule 1 half; adjust 1 +1.5", scores=[2, 0, 1, 1, 1]
    )
    assert play.say("view 1")["status"] == "Half right +½"


def test_undo_names_no_answer_and_keeps_what_phones_sent():
    play = quiz()("1: answer secret nil; answer 2 Thames; 3: answer secret nil")
    assert "Thames" not in play.say("undo")["notice"]
    play("", answered=2)("wait 30", scores=[1, 0, 1])("undo", phase="round")
    play("next", answered=2)("undo; redo; close", scores=[1, 0, 1])


def test_with_the_answers_at_the_end_any_can_be_changed_until_then():
    play = quiz(kind("text"), kind("choice"), kind("number"), reveal="end")
    play("1: answer Thames; 2: answer Nyle").refuses("1: change 2 2")(
        "close", phase="asking", question=2
    )
    play(
        "1: change 1 secret nil; skip; 3: answer 198413; wait 30",
        phase="checking",
        scores=[0, 0, 0],
    )
    play.refuses("1: change 2 2")("change 2 3 198413; show 1", question=1)
    play("next", phase="marking", question=1).refuses("1: change 3 198413")
    play("next", scores=[1, 0, 0])("next", phase="revealed", question=3, scores=[1, 1, 1])
    play("next", phase="standings")


def test_a_joker_doubles_one_round_and_a_paper_total_too():
    play = Play(quiz_pack())("next; 1: joker; joker 3").refuses("1: joker", "has been played")
    play("next").refuses("2: joker")("1: answer secret nil; close; next; skip; skip; skip; skip")
    play("enter 3 4.5; enter 2 3; enter 2 2", phase="standings", scores=[2, 2, 9])
    play("next; 2: joker").refuses("joker 1")("next; press 2; right", scores=[2, 8, 9])
    Play(quiz_pack(), jokers="off")("next").refuses("1: joker")


def hosts_notes(play):
    return play.match.game.brief(play.match.current, HOST).notes


def test_the_hosts_page_names_who_has_played_a_joker_on_this_round():
    play = Play(quiz_pack(), "Ann,Bob,Cy")("next")
    assert hosts_notes(play) == ()
    assert [note.text for note in hosts_notes(play("1: joker; joker 3"))] == ["Jokers: Ann and Cy"]


def test_the_hosts_page_letters_choices_and_numbers_things_to_order_as_the_room_does():
    assert hosts_notes(quiz(kind("choice")))[0].lines == ("A. Rhine", "B. Danube", "C. Loire")
    assert [line[:2] for line in hosts_notes(quiz(kind("order")))[0].lines] == ["1.", "2.", "3."]


def test_speed_goes_by_the_stamp_of_the_last_answer():
    play = quiz(kind("choice"), players="A,B,C,D", scoring="speed", seconds=20)
    play(
        "1: answer 2; 2: answer 2; wait 10; 2: answer 2; answer 4 1; wait 5; undo; wait 4;"
        "3: answer 2"
    )
    play("close", scores=[1000, 750, 525, 0])


@pytest.mark.parametrize(
    ("guesses", "winners"), [((377900, 377920), [2]), ((377912, 377914), [1, 2])]
)
def test_only_the_leaders_play_the_tiebreak_and_it_adds_nothing(guesses, winners):
    play = quiz(kind("choice"))("1: answer 2; 2: answer 2; close; next; next", phase="asking")
    play.refuses("3: answer 377913")(f"1: answer {guesses[0]}; 2: answer {guesses[1]}; wait 3")
    play("", phase="revealed")("next", phase="over", winners=winners, scores=[1, 1, 0])


def test_with_no_tiebreak_the_win_is_shared():
    pack = quiz_pack(rounds=[Round(questions=[kind("choice")])], tiebreak=None)
    Play(pack)("next; next; close; next; next", winners=[1, 2, 3])


def test_latecomers_leavers_and_the_door():
    play = quiz(kind("choice"))("1: answer 2; 2: answer 2; join Di; remove 2; remove 3", answered=1)
    play.refuses("2: answer 2")("4: answer 2; wait 3", scores=[1, 0, 0, 1])
    play("lock").refuses("join Ed", "locked")("unlock; join Ed; finish", winners=[1, 4])


def test_seat_501_is_refused_and_a_player_is_listed_only_the_first_five_and_their_own():
    play = Play(quiz_pack(), ",".join(f"Seat {n}" for n in range(500))).refuses(
        "join Ed", "All 500"
    )
    play("adjust 300 2; adjust 7 1")
    assert [seat["number"] for seat in play.say("view 400")["seats"]] == [300, 7, 1, 2, 3, 400]
    assert len(play.say("view host")["seats"]) == 500


def test_only_the_32_highest_play_a_buzz_round_and_the_screen_says_so():
    def buzzers(seed):
        play = Play(quiz_pack(), ",".join(f"Seat {n}" for n in range(40)), seed)
        play("adjust 40 1; adjust 1 -1; next; next; skip; skip; skip; skip; skip; next")
        assert "Only the 32 highest" in play.view("screen")
        play("next; press 1", answering=None)("press 40", answering=40)
        return play.table.state.buzzers

    assert len(buzzers(1)) == 32
    assert buzzers(1) != buzzers(2)


def test_with_no_host_it_runs_itself_and_forgives_one_slip():
    play = Play(quiz_pack(), host="auto")("2: next", phase="round").refuses("2: next")
    play("wait 8", phase="asking")("1: answer the secret nyle; 2: answer secrit nyle; 3: answer x")
    play("wait 3", phase="revealed", scores=[1, 0, 0])
    while play.now["round"] < 2 or play.now["phase"] == "round":
        play("wait 1")
    play("2: answer secret-buzz-1; wait 600", phase="over", winners=[2])
    Play(quiz_pack())("").refuses("2: next")


def test_with_no_host_a_longer_question_has_longer():
    def clock_s(text):
        play = Play(
            quiz_pack(rounds=[Round(questions=[Question(text, ["a"])])]), host="auto", seconds=0
        )
        return audiences.screen(play("next; wait 8").match).countdown.length_us / 1e6

    assert 30 <= clock_s("Why?") < clock_s("Why? " * 40) - 10


def test_shuffle_draws_each_rounds_order():
    firsts = {quiz(seed=seed, shuffle="on").scene.text for seed in range(30)}
    assert len(firsts) == 5


def test_nothing_that_is_sent_differs_with_which_option_is_right():
    def sent(right):
        asked = Question("?", [right], options=["Rhine", "Danube"])
        play = quiz(asked)("1: answer 1")
        return play.view(1), play.view(2), play.scene

    assert sent("Rhine") == sent("Danube")


def test_a_script_keeps_halves_and_resumes_in_mid_question(tmp_path):
    lines = "next\nadjust 1 1.5\nnext\n2: answer 1"
    buzzbox("script", "quiz-night", "--save", tmp_path / "a", lines=lines)
    reply = json.loads(buzzbox("script", "--resume", tmp_path / "a").stdout)
    assert (reply["scores"], reply["phase"], reply["answered"]) == ([1.5, 0, 0], "asking", 1)
