import time
from concurrent.futures import ThreadPoolExecutor

from runtale.ui.new_states import NewStates


class Slow:
    def __init__(self, visitor):
        time.sleep(0.01)
        self.visitor, self.is_used = visitor, False


def test_overlapping_events_share_their_own_visitors_state():
    with ThreadPoolExecutor(4) as pool:
        states = list(pool.map(NewStates(Slow).of, "abab"))
    assert states[:2] == states[2:]
    assert [state.visitor for state in states] == list("abab")


def test_a_state_that_the_session_dropped_is_not_kept():
    states = NewStates(Slow)
    states.of("a").is_used = True
    assert not states.of("a").is_used
