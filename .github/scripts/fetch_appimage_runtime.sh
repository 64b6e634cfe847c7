#!/usr/bin/env bash
# Fetches the program that starts an AppImage from its makers, against the checksum that their release lists.
set -euo pipefail

repository=AppImage/type2-runtime
name=runtime-$(uname -m)
file=$RUNNER_TEMP/$name

digest=$(gh api "repos/$repository/releases/tags/continuous" --jq ".assets[] | select(.name == \"$name\") | .digest")
gh release download continuous --repo "$repository" --pattern "$name" --output "$file"
sha256sum --check --strict <<<"${digest#sha256:}  $file"
echo "RETORT_APPIMAGE_RUNTIME=$file" >>"$GITHUB_ENV"
