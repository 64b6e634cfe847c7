# What the script tells the user. All of it goes to stderr, so stdout stays the program's own.

say() {
    printf '==> %s\n' "$*" >&2
}

# Each argument is one line: the cause first, then the remedy.
fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

have() {
    command -v "$1" >/dev/null
}
