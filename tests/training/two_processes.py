"""Run by torchrun: a run that is interrupted, and then resumed by the real command."""

import os
import sys
from pathlib import Path

import torch

from tests.training.tiny import counting_steps
from training.narrator.__main__ import main

with counting_steps(stop_after=2) as before:
    main(sys.argv[2:], standalone_mode=False)
torch.distributed.barrier()
with counting_steps() as after:
    main(sys.argv[2:], standalone_mode=False)
torch.save(before + after, Path(sys.argv[1]) / f"batches{os.environ['RANK']}.pt")
torch.distributed.barrier()
