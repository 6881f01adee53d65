# Sourced by app.sh and test.sh, from the project's root.

# Modules are compiled as they are first used, which is quicker than compiling them all.
unset PYTHONDONTWRITEBYTECODE

# install FOLDER FILE PIP_ARGUMENTS...: makes a virtual environment, again only when FILE changes.
install() {
    folder=$1 source=$2
    shift 2
    cmp -s "$source" "$folder/installed-from" && return
    [ -x "$folder/bin/python" ] || "${PYTHON:-python3}" -m venv "$folder"
    "$folder/bin/python" -m ensurepip >/dev/null
    "$folder/bin/python" -m pip install --quiet --no-compile "$@"
    cp "$source" "$folder/installed-from"
}

"${PYTHON:-python3}" -c 'import sys; sys.exit(sys.version_info < (3, 11))' || {
    echo "Runtale needs Python 3.11 or newer. Name one with PYTHON=python3.11." >&2
    exit 2
}
