# Sourced by the other scripts: makes .venv, installs coursebank in it, and puts it on PATH.
# The first argument names the extras to install, if any.
cd "$(dirname "${BASH_SOURCE[0]}")/.."
python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' || {
  echo "coursebank needs Python 3.11 or later as python3." >&2
  exit 1
}
# A stamp holds the folder as well, since a virtual environment cannot be moved.
wanted="$PWD $(cksum <pyproject.toml)"
stamp=".venv/installed-${1:-base}"
if [ "$(cat "$stamp" 2>/dev/null)" != "$wanted" ]; then
  echo "Installing into .venv ..." >&2
  python3 -m venv .venv
  .venv/bin/python -m pip install --quiet --no-compile --disable-pip-version-check --editable ".${1:+[$1]}"
  echo "$wanted" >"$stamp"
fi
# Modules are compiled as they are first used. With this set, every process that a test starts would compile them again.
unset PYTHONDONTWRITEBYTECODE
export PATH="$PWD/.venv/bin:$PATH" NO_MKDOCS_2_WARNING=1
if [ "${1-}" = dev ]; then
  # Node.js bundles, checks and tests the scripts. Where there is none, its own release is put in .venv.
  command -v npm >/dev/null || python -m nodeenv --python-virtualenv --node=lts
  if ! cmp -s package-lock.json node_modules/.installed; then
    npm ci --silent
    cp package-lock.json node_modules/.installed
  fi
fi
