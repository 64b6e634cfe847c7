# Builds the libraries that conda-forge lacks from their makers' repositories, where Debian's packages are out of reach.

source_tools() {
    conda_pins source-tools
}

# fetch_source URL TAG COMMIT FOLDER: a tag can be moved, so the commit is checked.
fetch_source() {
    if ! git -c advice.detachedHead=false clone --depth 1 --branch "$2" "$1" "$4"; then
        fail "Could not fetch $1." "Check the network, or install the libraries that docs/dev/building.md lists."
    fi
    if [[ $(git -C "$4" rev-parse HEAD) != "$3" ]]; then
        fail "The tag $2 of $1 is no longer commit $3, so it was not built." "Please report this."
    fi
}

# build_source PREFIX FOLDER CMAKE_OPTION...
build_source() {
    local compilers=("$1"/bin/*-conda-linux-gnu-g++)
    CC=${compilers[0]%g++}gcc CXX=${compilers[0]} PKG_CONFIG_PATH=$2/../tools/lib/pkgconfig \
        cmake -S "$2" -B "$2/build" -G Ninja -DCMAKE_BUILD_TYPE=Release -DBUILD_TESTING=OFF \
        -DCMAKE_INSTALL_PREFIX="$1/usr" -DCMAKE_INSTALL_LIBDIR=lib -DKDE_INSTALL_LIBDIR=lib \
        -DCMAKE_FIND_ROOT_PATH="$1" -DCMAKE_PREFIX_PATH="$1" -DCMAKE_FIND_ROOT_PATH_MODE_{INCLUDE,LIBRARY,PACKAGE}=ONLY \
        -DCMAKE_EXE_LINKER_FLAGS="-Wl,-rpath-link,$1/lib" "${@:3}"
    cmake --build "$2/build" --parallel "$(build_jobs)" --target install
}

# build_missing_libraries PREFIX
build_missing_libraries() {
    local prefix=$1 work=$1/.sources
    conda_create "$work/tools" "$(source_tools)"
    local PATH=$prefix/bin:$work/tools/bin:$PATH

    fetch_source https://invent.kde.org/frameworks/syntax-highlighting.git v6.13.0 \
        8f212120da77b1781d8232ead99183c41b01c470 "$work/highlighting"
    fetch_source https://github.com/frankosterfeld/qtkeychain.git 0.15.0 \
        ad7344c45a86a4f66cbafc4b081b5f7b876cb0b7 "$work/keychain"
    fetch_source https://github.com/cubicdaiya/dtl.git v1.21 \
        32567bb9ec704f09040fb1ed7431a3d967e3df03 "$work/dtl"

    build_source "$prefix" "$work/keychain" -DBUILD_WITH_QT6=ON -DBUILD_TRANSLATIONS=OFF -DBUILD_TEST_APPLICATION=OFF
    build_source "$prefix" "$work/highlighting" -DECM_DIR="$work/tools/share/ECM/cmake" \
        -DCMAKE_DISABLE_FIND_PACKAGE_{Qt6Quick,Qt6PrintSupport,XercesC}=ON -DKDE_INSTALL_USE_QT_SYS_PATHS=OFF
    cp -r "$work/dtl/dtl" "$prefix/usr/include/"
    # Where Debian's packages keep theirs.
    mkdir -p "$prefix"/usr/share/doc/{libkf6syntaxhighlighting6,libqt6keychain1,libdtl-dev}
    cat "$work"/highlighting/LICENSES/* >"$prefix/usr/share/doc/libkf6syntaxhighlighting6/copyright"
    cp "$work/keychain/COPYING" "$prefix/usr/share/doc/libqt6keychain1/copyright"
    cp "$work/dtl/COPYING" "$prefix/usr/share/doc/libdtl-dev/copyright"
    rm -rf "$work"
}
