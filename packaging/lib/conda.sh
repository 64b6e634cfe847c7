# Makes prefixes from conda-forge's packages.

# conda_create FOLDER PACKAGE...
conda_create() {
    micromamba create --yes --prefix "$1" --override-channels --channel conda-forge "${@:2}"
}
