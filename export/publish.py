"""Publishes to the Hugging Face Hub. It needs no torch.

python -m export.publish narrator OWNER/NAME [--from FOLDER]
python -m export.publish studies OWNER/NAME [--from FOLDER]
python -m export.publish space OWNER/NAME [--dry-run] [--copy-to FOLDER]
"""

import re
from pathlib import Path

import click
from huggingface_hub import CommitOperationAdd, CommitOperationDelete, HfApi, get_token

from export.parcels import CHECKOUT, Parcel, narrator_parcel, space_parcel, studies_parcel
from runtale import __version__
from runtale.cli import Command
from runtale.errors import InputError
from runtale.files import write_atomically
from runtale.hub import BUNDLED

# How to pack each kind, where it lies by default, and the option that pulls it again.
_KINDS = {
    "narrator": (narrator_parcel, BUNDLED / "narrator", "--model"),
    "studies": (studies_parcel, BUNDLED / "studies", "--studies"),
    "space": (space_parcel, CHECKOUT, None),
}


def upload(parcel: Parcel, repo: str, private: bool) -> str:
    """Creates the repository if need be, and updates it in one commit, whose hash is returned."""
    if get_token() is None:
        raise InputError("There is no Hub token. Run hf auth login, or set HF_TOKEN.")
    api, kind = HfApi(), parcel.repo_type
    try:
        sdk = "gradio" if kind == "space" else None
        api.create_repo(repo, repo_type=kind, private=private or None, exist_ok=True, space_sdk=sdk)
        exposed = private and not api.repo_info(repo, repo_type=kind).private
        if not exposed:
            changes = [
                CommitOperationDelete(name)
                for name in api.list_repo_files(repo, repo_type=kind)
                if name.startswith(parcel.mirrored) and name not in parcel.files
            ] + [CommitOperationAdd(name, source) for name, source in parcel.files.items()]
            message = f"Publish with Runtale {__version__}"
            return api.create_commit(repo, changes, commit_message=message, repo_type=kind).oid
    except Exception as error:  # the client's error types differ between its major versions
        raise InputError(
            f"Could not publish to {repo}: {error}\n"
            "Check your connection, and that your token may write to that owner."
        ) from error
    raise InputError(f"{repo} exists and is public. Make it private, or leave out --private.")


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
@click.option("--dry-run", is_flag=True, help="List the files, and upload nothing.")
@click.option("--copy-to", type=Path, help="Write the files to a new folder, and upload nothing.")
def main(
    kind: str,
    repo: str | None,
    source: Path | None,
    private: bool,
    dry_run: bool,
    copy_to: Path | None,
) -> None:
    """Uploads an exported narrator or fitted studies, or creates or updates the Space."""
    if (repo or not (dry_run or copy_to)) and not re.fullmatch(r"[\w.-]+/[\w.-]+", repo or ""):
        raise InputError("Name the repository as OWNER/NAME, with no revision.")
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
        commit = upload(parcel, repo, private)
        click.echo(f"Published {len(parcel.files)} files to {repo}.")
        if option:
            click.echo(f"To use exactly this version: {option} {repo}@{commit}")


if __name__ == "__main__":
    main()
