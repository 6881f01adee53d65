import psutil
import pytest

from runtale.errors import InputError
from runtale.ui.jobs import Job, Workers
from tests.ui.chores import count_to, crash, refuse, stall


def test_messages_arrive_in_order():
    assert list(Job(Workers(1, 120), count_to, 3)) == [0, 1, 2]


@pytest.mark.parametrize(("work", "cause"), [(refuse, "No good"), (crash, "ended unexpectedly")])
def test_a_failure_reaches_the_caller_and_frees_the_worker(work, cause):
    workers = Workers(1, 120)
    with pytest.raises(InputError, match=cause):
        list(Job(workers, work))
    assert list(Job(workers, count_to, 1)) == [0]


def test_work_that_never_reports_is_ended_at_the_limit():
    with pytest.raises(InputError, match=r"limit of 0\.3 seconds"):
        list(Job(Workers(1, 0.3), stall))


@pytest.mark.parametrize("abandoned", [False, True])
def test_stopping_kills_the_process_and_lets_the_next_job_in(abandoned):
    workers = Workers(1, 120)
    job = Job(workers, stall)
    messages = iter(job)
    pid = next(messages)
    waiting = Job(workers, count_to, 2)
    assert not workers.slots.acquire(blocking=False)
    (messages.close if abandoned else job.stop)()
    assert list(waiting) == [0, 1]
    assert not psutil.pid_exists(pid)
