# Which machine this is.

require_linux() {
    if [[ $(uname -s) != Linux ]]; then
        fail "This command works on Linux only." "docs/dev/building.md says what works on other systems."
    fi
}

# The name that conda-forge and micromamba's releases use for this machine.
case $(uname -m) in
x86_64) conda_platform=linux-64 ;;
*) conda_platform=linux-$(uname -m) ;;
esac

# The private prefix links against the symbols of this C library.
oldest_glibc=2.34

require_glibc() {
    local found
    found=$(getconf GNU_LIBC_VERSION 2>/dev/null) || found="no glibc"
    if [[ $found != glibc* ]] || ! printf '%s\n' "$oldest_glibc" "${found#glibc }" | sort --version-sort --check=quiet; then
        fail "The private toolchain needs glibc $oldest_glibc or later, and this system has $found." \
            "Use a newer system, or install the libraries that docs/dev/building.md lists."
    fi
}
