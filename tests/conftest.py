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
