import pytest

from runtale.sweeps.api import analyse
from tests.sweeps.build import make_sweep, tuning_runs


@pytest.fixture(scope="session")
def tuning():
    return analyse(make_sweep(*tuning_runs()))
