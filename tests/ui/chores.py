"""Work for the tests' jobs, in a module that a worker can import by name."""

import os
import time

from runtale.errors import InputError


def count_to(send, end):
    for number in range(end):
        send(number)


def refuse(send):
    raise InputError("No good.")


def crash(send):
    os._exit(1)


def stall(send):
    send(os.getpid())
    time.sleep(600)
