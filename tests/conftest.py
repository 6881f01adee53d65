import os
from pathlib import Path

import pytest


def outside_folder(variable):
    folder = os.environ.get(variable)
    if not folder or not Path(folder).is_dir():
        pytest.skip(f"outside data is absent: set {variable}")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def data_dir():
    """The public data sets: nmthpo/ and narrations/."""
    return outside_folder("RUNTALE_DATA")


@pytest.fixture(scope="session")
def samples_dir():
    """Public files as people saved them: sweeps/ and reports/."""
    return outside_folder("RUNTALE_SAMPLES")


@pytest.fixture(scope="session")
def cases_dir():
    """Small inputs that are easy to misread: sweeps/ and reports/."""
    return outside_folder("RUNTALE_CASES")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """Where everything is meant to be present, a skipped test is a failed one."""
    report = yield
    if report.skipped and os.environ.get("RUNTALE_NO_SKIPS"):
        report.outcome = "failed"
    return report
