# shellcheck shell=bash
# What the tests of shipped things share. They run in the project's root.

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# shellcheck disable=SC2034
fixtures=$PWD/tests/fixtures/format-1

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# Ends a test whose toolchain is not installed: skip "the Godot add-on" --godot
skip() {
    echo "SKIPPED: $1. \`scripts/setup $2\` adds what it takes."
    exit 0
}

# Shows what a command printed only if it fails.
quietly() {
    "$@" >"$scratch/log" 2>&1 || {
        cat "$scratch/log" >&2
        fail "$*"
    }
}

# Runs a command, which must succeed and print the text that is the first argument.
prints() {
    quietly "${@:2}"
    grep -qF -- "$1" "$scratch/log" || fail "${*:2} printed no \"$1\": $(tail -n 5 "$scratch/log")"
}

declared_functions() {
    grep -oP '^LS_API .*?\K\bls_\w+(?=\()' core/api/lanesmith.h | sort
}

# Has the C library overwrite what is freed, so that reading it cannot go unnoticed.
spoiling_freed_memory() {
    MALLOC_PERTURB_=165 GLIBC_TUNABLES=glibc.malloc.tcache_count=0 "$@"
}
