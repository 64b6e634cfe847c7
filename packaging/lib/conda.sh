# Makes prefixes from conda-forge's packages.

# conda_create FOLDER PACKAGE...
conda_create() {
    local request=(create --yes --prefix "$1" --override-channels --channel conda-forge "${@:2}") tool
    # The last two are set by an installation that is a shell function rather than a program on PATH.
    for tool in micromamba mamba conda "${MAMBA_EXE:-}" "${CONDA_EXE:-}"; do
        if have "$tool"; then
            "$tool" "${request[@]}"
            return
        fi
    done
    if [[ ! -x $own_micromamba ]]; then
        ask_for_micromamba
        install_micromamba
    fi
    MAMBA_ROOT_PREFIX=${own_micromamba%/*} "$own_micromamba" "${request[@]}"
}
