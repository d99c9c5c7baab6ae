"""How far a phone's stamp is believed, on a virtual clock."""

import random

import pytest

from buzzbox.core import audiences
from buzzbox.core.pack import Pack
from buzzbox.core.timeline import MS, SECOND, Heat, Press, Timeline
from buzzbox.daemon.phone_buttons import PhoneButtons
from buzzbox.hardware.clock import Clock
from buzzbox.tools import audit
from buzzbox.web.phone_clock import PhoneClock
from buzzbox.wire.phones import AllClear, Touch
from tests.rigs.play import Play

NOW = 10 * SECOND


def its(our_us, rate=1.00008):
    return round(77 * SECOND + our_us * rate)


def measured(least_ms, most_ms, seed=0, until_us=NOW):
    clock, rng = PhoneClock(), random.Random(seed)
    for sent_us in range(SECOND, until_us - 2 * most_ms * MS, 200 * MS):
        out_us, back_us = (rng.randint(least_ms * MS, most_ms * MS) for _ in range(2))
        clock.learn(its(sent_us + out_us), sent_us, sent_us + out_us + back_us)
    return clock


@pytest.mark.parametrize("link", [(1, 4), (5, 60), (30, 200)])
def test_the_true_time_is_within_the_bound_and_a_poor_link_is_never_early(link):
    for seed in range(30):
        press = measured(*link, seed).press("p", its(NOW), NOW + link[0] * MS)
        assert abs(press.at_us + press.phone.stamp_us - NOW) <= press.phone.bound_us
        assert press.blur_us + press.drift_us <= 20 * MS
        if press.phone.bound_us > 12 * MS:
            assert press.at_us >= NOW
        else:
            assert press.blur_us + press.drift_us == press.phone.bound_us + 8 * MS


def test_a_poor_links_clock_is_known_to_within_the_touch_screens_error_after_a_minute():
    """A clock that is read any later makes a dead heat of a press that was clearly first."""
    now_us = 66 * SECOND  # just after old pings were forgotten
    for seed in range(300):
        press = measured(30, 200, seed, now_us).press("p", its(now_us), now_us + 30 * MS)
        assert abs(press.at_us + press.phone.stamp_us - now_us) <= 8 * MS


def test_a_phone_whose_rate_changes_is_still_placed_within_its_round_trip():
    clock, now_us = measured(2, 2, until_us=60 * SECOND), 60 * SECOND
    for since_us in range(0, 70 * SECOND, 200 * MS):
        reading_us, sent_us = its(now_us) + round(since_us * 0.9999), now_us + since_us
        clock.learn(reading_us + 2 * MS, sent_us, sent_us + 4 * MS)
        press = clock.press("p", reading_us + 3 * MS, sent_us + 5 * MS)
        assert abs(press.at_us - (sent_us + 3 * MS)) <= 4 * MS


def test_a_lie_gains_a_round_trip_and_never_more_than_150_ms():
    press = measured(2, 2).press("p", its(NOW - SECOND), NOW)
    assert (press.at_us, press.phone.limited) == (NOW - 4 * MS, True)
    assert measured(300, 300).press("p", its(NOW - SECOND), NOW).at_us == NOW - 150 * MS


def test_a_stamp_in_the_future_is_ignored():
    assert measured(2, 2).press("p", its(NOW + 50 * MS), NOW) is None


def test_stamps_are_not_trusted_before_the_clock_is_measured_or_after_a_sleep():
    assert PhoneClock().press("p", 5, NOW).at_us == NOW
    clock, woke_us = measured(2, 2), NOW + 60 * SECOND
    assert clock.press("p", its(NOW), woke_us).at_us == woke_us
    for ping in range(5):  # its clock stood still meanwhile
        assert not clock.is_trusted(woke_us + ping * 10 * MS)
        sent_us = woke_us + ping * 10 * MS
        clock.learn(its(sent_us - 60 * SECOND + 2 * MS), sent_us, sent_us + 4 * MS)
    press = clock.press("p", its(NOW + 100 * MS), woke_us + 102 * MS)
    assert abs(press.at_us - (woke_us + 100 * MS)) < MS


def test_one_ping_is_not_enough_after_a_silence_even_if_it_agrees():
    clock, later_us = measured(2, 2), NOW + 3 * SECOND
    clock.learn(its(later_us + 2 * MS), later_us, later_us + 4 * MS)
    assert not clock.is_trusted(later_us + 4 * MS)


def test_a_clock_that_jumps_is_measured_afresh():
    clock = measured(2, 2)
    clock.learn(its(NOW - 500 * MS), NOW, NOW + 4 * MS)
    assert not clock.is_trusted(NOW + 4 * MS)


@pytest.mark.parametrize("link", [(1, 4), (30, 200)])
def test_no_press_after_the_clearing_reading_reaches_back(link):
    clock = measured(*link)
    reading_us = clock.reading_that_clears(NOW)
    press = clock.press("p", reading_us, NOW + SECOND // 10)
    assert press.at_us - press.drift_us >= NOW


def race(*presses):
    play, timeline = Play(Pack(game="buzzer"), "Ann,Bob")("next"), Timeline()
    for press in presses:
        timeline.add(press)
    for event in timeline.release(2 * NOW):
        if isinstance(event, Heat):
            play.match.press(event)
    return play


def test_the_host_and_the_audit_are_told_when_a_poor_link_may_have_lost():
    poor = measured(40, 40).press("2", its(NOW - 5 * MS), NOW + 35 * MS)
    play = race(Press("1", NOW), poor)("", answering=1)
    assert play.match.take_news().notices == ["Bob may have been first, but the Wi-Fi was slow"]
    assert audiences.photo_finish(play.table.state.photo).in_doubt
    text = audit.as_text(play.match, audit.rows(play.match))
    assert "by phone: stamped 9.9950 ±40." in text
    assert "arrived 10.0350, MAY HAVE LOST TO A POOR LINK" in text


def test_nobody_is_told_of_a_phone_that_was_simply_slower():
    play = race(Press("1", NOW), measured(40, 40).press("2", its(NOW + 90 * MS), NOW + 130 * MS))
    assert play.match.take_news().notices == []
    assert audiences.photo_finish(play.table.state.photo).lanes[1].note == "by phone: less exact"


def test_a_wired_press_within_a_phones_band_is_a_dead_heat():
    for gap_ms, tied in ((9, [1, 2]), (12, [])):
        phone = measured(2, 2).press("2", its(NOW + gap_ms * MS), NOW + (gap_ms + 2) * MS)
        assert race(Press("1", NOW), phone).table.state.photo.tied == tied


def test_two_phones_are_level_within_both_bounds_and_one_touch_screens_error():
    for gap_ms, tied in ((12, [1, 2]), (14, [])):
        first = measured(2, 2).press("1", its(NOW), NOW + 2 * MS)
        second = measured(2, 2).press("2", its(NOW + gap_ms * MS), NOW + (gap_ms + 2) * MS)
        assert race(first, second).table.state.photo.tied == tied


def test_the_box_waits_only_for_a_phone_that_could_win_and_never_over_150_ms():
    timeline, sent = Timeline(), []
    phones = PhoneButtons(Clock(), timeline, sent.append)
    phones.seat(["1", "phone:a"])
    phones.hear(Touch(Press("phone:stranger", NOW - 1)))
    timeline.add(Press("1", NOW, blur_us=50))
    phones.follow(lambda: ["1"])
    assert (phones.horizon_us(NOW + MS), phones.ask_up_to(NOW + 50, NOW)) == (NOW + MS, None)
    assert phones.follow(lambda: ["1", "phone:a"])
    assert phones.ask_up_to(NOW + 50, NOW) == NOW + 150 * MS
    assert phones.horizon_us(NOW + 150 * MS - 1) < NOW + 50 == phones.horizon_us(NOW + 150 * MS)
    assert sent[-1].until_us == NOW + 50 + 8 * MS
    phones.hear(AllClear(sent[-1].serial))
    assert phones.horizon_us(NOW + MS) == NOW + 50
