# shellcheck shell=bash
# What scripts/setup shares with the scripts that install, or look for, an optional toolchain.

# For those that are no Debian package. It is outside the checkout, so that all checkouts share them.
toolchains=${LANESMITH_TOOLCHAINS:-${XDG_DATA_HOME:-$HOME/.local/share}/lanesmith/toolchains}

install_missing() {
    local missing=() as_root=() package
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian or Ubuntu, so nothing was installed. Lanesmith needs the like of:" >&2
        printf '  %s\n' "$@" >&2
        return 0
    fi
    for package in "$@"; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    echo "Installing ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# from_conda_forge FOLDER PACKAGE... installs them into a folder of their own among the toolchains.
from_conda_forge() {
    local prefix=$toolchains/$1 wanted=${*:2}
    ! grep -qsxF "$wanted" "$prefix/installed" || return 0
    if ! command -v micromamba >/dev/null; then
        echo "Installing $wanted takes micromamba on the PATH: see https://mamba.readthedocs.io" >&2
        exit 1
    fi
    echo "Installing $wanted" >&2
    rm -rf "$prefix"
    micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "${@:2}" >&2
    echo "$wanted" >"$prefix/installed"
}
