# Wraps the tree of `cmake --install` into the Linux packages.

packages=$build_folder/packages
package_work=$build_folder/packaging
linux_files=$checkout/packaging/linux

program_version() {
    "$1/bin/retort" --version | cut -d ' ' -f 2
}

# make_tarball TREE
make_tarball() {
    local name level=-6
    name=retort-$(program_version "$1")-linux-$(uname -m)
    [[ -z ${RETORT_PACKAGE_FAST:-} ]] || level=-1
    tar --create --directory "$1" --sort=name --owner=0 --group=0 --numeric-owner --transform "s,^\.,$name,S" . |
        gzip --no-name "$level" >"$packages/$name.tar.gz"
}

# What Debian's policy asks of manuals. add_debian_documents USR VERSION MAINTAINER
add_debian_documents() {
    local documents=$1/share/doc/retort
    gzip -9 --no-name "$1/share/man/man1/retort.1"
    mv "$documents/LICENSE" "$documents/copyright"
    printf '\nTHIRD-PARTY-NOTICES.txt lists the bundled software of others, with its licences.\n' >>"$documents/copyright"
    printf 'retort (%s) stable; urgency=medium\n\n  * Release %s.\n\n -- %s  %s\n' "$2" "$2" "$3" \
        "$(date --utc --rfc-email --date "@${SOURCE_DATE_EPOCH:-$EPOCHSECONDS}")" | gzip -9 >"$documents/changelog.gz"
}

# make_deb TREE
make_deb() {
    local root=$package_work/deb maintainer=${RETORT_MAINTAINER:-The Retort contributors} version architecture
    local compression=(-Zxz)
    [[ -z ${RETORT_PACKAGE_FAST:-} ]] || compression=(-Zgzip -z1)
    version=$(program_version "$1")
    architecture=$(dpkg --print-architecture)
    mkdir -p "$root/DEBIAN"
    cp -a "$1" "$root/usr"
    mv "$root"/usr/share/zsh/{site-functions,vendor-completions}
    add_debian_documents "$root/usr" "$version" "$maintainer"
    install -D -m 644 "$linux_files/deb/apparmor-profile" "$root/usr/share/retort/apparmor-profile"
    install -D -m 644 "$linux_files/deb/lintian-overrides" "$root/usr/share/lintian/overrides/retort"
    install -m 755 "$linux_files"/deb/{postinst,prerm} "$root/DEBIAN"
    install -m 644 "$linux_files/deb/triggers" "$root/DEBIAN"
    {
        cat "$linux_files/deb/control"
        printf '%s: %s\n' Version "$version" Architecture "$architecture" Maintainer "$maintainer" \
            Installed-Size "$(du --summarize --apparent-size -k "$root/usr" | cut -f 1)"
        [[ -z ${RETORT_HOMEPAGE:-} ]] || echo "Homepage: $RETORT_HOMEPAGE"
    } >"$root/DEBIAN/control"
    (cd "$root" && find usr -type f -print0 | sort -z | xargs -0 md5sum >DEBIAN/md5sums)
    dpkg-deb --root-owner-group "${compression[@]}" --build "$root" "$packages/retort_${version}_$architecture.deb"
    rm -rf "$root"
}

# make_appimage TREE: the AppDir is made even where there is nothing to wrap it with.
make_appimage() {
    local folder=$package_work/Retort.AppDir image runtime=${RETORT_APPIMAGE_RUNTIME:-}
    image=$packages/Retort-$(program_version "$1")-$(uname -m).AppImage
    mkdir "$folder"
    cp -al "$1" "$folder/usr"
    ln -s usr/bin/retort "$folder/AppRun"
    ln -s usr/share/{applications/retort.desktop,icons/hicolor/256x256/apps/retort.png} "$folder"
    ln -s retort.png "$folder/.DirIcon"
    if [[ -n ${RETORT_APPIMAGETOOL:-} ]]; then
        ARCH=$(uname -m) APPIMAGE_EXTRACT_AND_RUN=1 "$RETORT_APPIMAGETOOL" --no-appstream \
            ${runtime:+--runtime-file "$runtime"} "$folder" "$image"
    elif [[ -n $runtime ]]; then
        have mksquashfs || fail "An AppImage needs mksquashfs." "Install squashfs-tools."
        mksquashfs "$folder" "$package_work/image" -all-root -noappend -no-progress -quiet -comp zstd
        cat "$runtime" "$package_work/image" >"$image"
        chmod +x "$image"
    else
        say "No AppImage is made: neither RETORT_APPIMAGETOOL nor RETORT_APPIMAGE_RUNTIME is set"
    fi
}

make_packages() (
    local tree=$package_work/tree cmake
    cmake=$(toolchain_program cmake)
    hold_lock "$build_folder/.lock"
    umask 022
    rm -rf "$packages" "$package_work"
    mkdir -p "$packages"
    "$cmake" -B "$build_folder" -S "$checkout" -DRETORT_BUNDLE=ON -DRETORT_HOMEPAGE="${RETORT_HOMEPAGE:-}" >/dev/null
    say "Installing into $tree"
    "$cmake" --install "$build_folder" --prefix "$tree" >/dev/null

    say "Packing"
    make_tarball "$tree"
    if have dpkg-deb; then
        make_deb "$tree"
    else
        say "No .deb is made: dpkg-deb is not installed"
    fi
    make_appimage "$tree"
    cd "$packages" || exit
    sha256sum -- * >"$package_work/SHA256SUMS"
    mv "$package_work/SHA256SUMS" .
    du --human-readable "$packages"/*
) >&2
