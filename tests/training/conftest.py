import pytest

from tests.training.made_up import write_data
from training.data.narrations import load_training


@pytest.fixture(scope="session")
def made_up_data(tmp_path_factory):
    return write_data(tmp_path_factory.mktemp("data"))


@pytest.fixture(scope="session")
def splits(made_up_data):
    return load_training(made_up_data)


@pytest.fixture(scope="session")
def pretrained(tmp_path_factory):
    from tests.training.tiny import write_bart, write_t5  # brings torch

    mktemp = tmp_path_factory.mktemp
    return {"t5": write_t5(mktemp("t5")), "bart": write_bart(mktemp("bart"))}
