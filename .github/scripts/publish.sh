#!/usr/bin/env bash
# publish.sh TAG FOLDER: makes a release of the packages in the folder, once all are there and have the tag's version.
set -euo pipefail
shopt -s nullglob

tag=$1
cd "$2"

packages=()
for ending in .deb .tar.gz .AppImage -setup.exe .zip .dmg; do
    found=(*[-_]"${tag#v}"[-_]*"$ending")
    if ((${#found[@]} == 0)); then
        echo "There is no $ending package of version ${tag#v}. The tag must be v and the version in CMakeLists.txt." >&2
        exit 1
    fi
    packages+=("${found[@]}")
done
sha256sum -- "${packages[@]}" >SHA256SUMS
gh release create "$tag" --verify-tag --title "Retort ${tag#v}" --generate-notes "${packages[@]}" SHA256SUMS
