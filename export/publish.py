"""Publishes to the Hugging Face Hub. It needs no torch.

python -m export.publish narrator OWNER/NAME [--from FOLDER]
python -m export.publish studies OWNER/NAME [--from FOLDER]
python -m export.publish space OWNER/NAME [--hardware NAME] [--dry-run] [--copy-to FOLDER]
"""

import re
from pathlib import Path
from typing import Any

import click
from huggingface_hub import CommitOperationAdd, CommitOperationDelete, HfApi, get_token

from export.parcels import CHECKOUT, Parcel, narrator_parcel, space_parcel, studies_parcel
from runtale import __version__
from runtale.cli import Command
from runtale.errors import InputError
from runtale.files import write_atomically
from runtale.hub import BUNDLED

FREE_HARDWARE = "zero-a10g"  # a Gradio Space on any other, CPU Basic included, needs a paid plan
_ZERO_GPU_PYTHON = "3.12.12"  # its only other choice, 3.10.13, is too old for ONNX Runtime
# How to pack each kind, where it lies by default, and the option that pulls it again.
_KINDS = {
    "narrator": (narrator_parcel, BUNDLED / "narrator", "--model"),
    "studies": (studies_parcel, BUNDLED / "studies", "--studies"),
    "space": (space_parcel, CHECKOUT, None),
}


def upload(parcel: Parcel, repo: str, private: bool, hardware: str | None = None) -> str:
    """Creates the repository if need be, and updates it in one commit, whose hash is returned.

    A Space that exists keeps its hardware unless `hardware` is given.
    """
    if get_token() is None:
        raise InputError("There is no Hub token. Run hf auth login, or set HF_TOKEN.")
    api: Any = HfApi()  # its own list of hardware varies with its version
    kind = parcel.repo_type
    try:
        exists = api.repo_exists(repo, repo_type=kind)
        if exists and private and not api.repo_info(repo, repo_type=kind).private:
            raise InputError(
                f"{repo} exists and is public. Make it private, or leave out --private."
            )
        if kind == "space" and not exists:
            hardware = hardware or FREE_HARDWARE
        _check_python(parcel, hardware)
        if not exists:
            space = {"space_sdk": "gradio", "space_hardware": hardware} if hardware else {}
            api.create_repo(repo, repo_type=kind, private=private or None, **space)
        elif hardware:
            api.request_space_hardware(repo, hardware)
        changes = [
            CommitOperationDelete(name)
            for name in api.list_repo_files(repo, repo_type=kind)
            if name.startswith(parcel.mirrored) and name not in parcel.files
        ] + [CommitOperationAdd(name, source) for name, source in parcel.files.items()]
        message = f"Publish with Runtale {__version__}"
        return api.create_commit(repo, changes, commit_message=message, repo_type=kind).oid
    except InputError:
        raise
    except Exception as error:  # the client's error types differ between its major versions
        unpaid = getattr(getattr(error, "response", None), "status_code", None) == 402
        advice = "Check your connection, and that your token may write to that owner."
        raise InputError(
            f"Could not publish to {repo}. {_about_payment(hardware) if unpaid else advice} "
            f"The Hub's client said: {error}"
        ) from error


def _check_python(parcel: Parcel, hardware: str | None) -> None:
    if hardware == FREE_HARDWARE and parcel.python != _ZERO_GPU_PYTHON:
        raise InputError(
            f"ZeroGPU cannot run Runtale on Python {parcel.python}. Set python_version to "
            f'"{_ZERO_GPU_PYTHON}" in the README\'s front matter, or choose other --hardware.'
        )


def _about_payment(hardware: str | None) -> str:
    cause = "The Hub asks for payment (402): the owner's plan does not cover"
    if hardware == FREE_HARDWARE:
        return f"{cause} another ZeroGPU Space. Delete one, or publish under another owner."
    if hardware:
        return f"{cause} {hardware}. A free account can use --hardware {FREE_HARDWARE} (ZeroGPU)."
    return f"{cause} this repository. Check its storage and hardware in the Hub's settings."


def copy(parcel: Parcel, folder: Path) -> None:
    try:
        if folder.exists() and any(folder.iterdir()):
            raise InputError(f"{folder} is not empty. Choose a new folder.")
        for name in parcel.files:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            write_atomically(folder / name, parcel.content(name))
    except OSError as error:
        raise InputError(f"Cannot write {folder}: {error.strerror}. Choose another path.") from None


@click.command(cls=Command)
@click.argument("kind", type=click.Choice(list(_KINDS)))
@click.argument("repo", required=False, metavar="[OWNER/NAME]")
@click.option("--from", "source", type=Path, help="Default: the bundled one, or this checkout.")
@click.option("--private", is_flag=True, help="Create the repository as a private one.")
@click.option("--hardware", metavar="NAME",
              help=f"Of a Space, such as cpu-basic. A new one gets {FREE_HARDWARE}.")  # fmt: skip
@click.option("--dry-run", is_flag=True, help="List the files, and upload nothing.")
@click.option("--copy-to", type=Path, help="Write the files to a new folder, and upload nothing.")
def main(
    kind: str,
    repo: str | None,
    source: Path | None,
    private: bool,
    hardware: str | None,
    dry_run: bool,
    copy_to: Path | None,
) -> None:
    """Uploads an exported narrator or fitted studies, or creates or updates the Space."""
    if (repo or not (dry_run or copy_to)) and not re.fullmatch(r"[\w.-]+/[\w.-]+", repo or ""):
        raise InputError("Name the repository as OWNER/NAME, with no revision.")
    if hardware and kind != "space":
        raise InputError("Only a Space has hardware. Leave out --hardware.")
    pack, default, option = _KINDS[kind]
    parcel = pack(source or default)
    if dry_run:
        sizes = {name: len(parcel.content(name)) for name in parcel.files}
        for name, size in sizes.items():
            click.echo(f"{size:>13,}  {name}")
        click.echo(f"{sum(sizes.values()):>13,}  bytes in {len(sizes)} files; nothing was uploaded")
    elif copy_to:
        copy(parcel, copy_to)
        click.echo(f"Wrote {len(parcel.files)} files to {copy_to}; nothing was uploaded.")
    elif repo:
        commit = upload(parcel, repo, private, hardware)
        click.echo(f"Published {len(parcel.files)} files to {repo}.")
        if option:
            click.echo(f"To use exactly this version: {option} {repo}@{commit}")


if __name__ == "__main__":
    main()
