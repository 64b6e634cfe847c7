# The compiler, Qt and the other libraries that the build needs.

toolchain_packages=('qt6-main>=6.8' gxx_linux-64 'sysroot_linux-64>=2.34' libgl-devel cmake ninja pkg-config
    cmark-gfm libseccomp libsecret ccache)
toolchain_debs=(libkf6syntaxhighlighting{6,-dev,-data} libqt6keychain1 qtkeychain-qt6-dev libdtl-dev)

install_toolchain() {
    conda_create "$1" "${toolchain_packages[@]}"
    debian_unpack "$1" "${toolchain_debs[@]}"
}

provide_toolchain() {
    provide "$cache/toolchain" "${toolchain_packages[*]} ${toolchain_debs[*]}" "the compiler and Qt" install_toolchain
}
