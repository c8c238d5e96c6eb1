#!/usr/bin/env bash
# Makes the packages, and uses the program from each, and from `cmake --install`, outside the checkout.
set -euo pipefail
cd "$(dirname "$0")/../.."

if [[ ${1:-} != --on-own-display ]]; then
    exec xvfb-run -a -s "-noreset -screen 0 1600x900x24" tests/ship/package.sh --on-own-display
fi
source tests/ship/common.sh

rm -rf build/packages
quietly scripts/package
grep '^Skipped the package' "$scratch/log" || true
[[ -s build/packages/org.lanesmith.runtime/package.json ]] || fail "scripts/package left out scripts/targets"
player=$PWD/build/share/lanesmith/player.html
deb=$(echo "$PWD"/build/packages/*.deb)
dpkg-deb --extract "$deb" "$scratch/deb"
mkdir "$scratch/tarball"
tar -xf build/packages/lanesmith-*-Linux.tar.gz -C "$scratch/tarball" --strip-components=1
quietly cmake --install build --prefix "$scratch/préfix with spaces"

depends=$(dpkg-deb --field "$deb" Depends)
"$(qmake6 -query QT_HOST_LIBEXECS)/qmlimportscanner" -rootPath qml -importPath "$(qmake6 -query QT_INSTALL_QML)" |
    jq -r '.[] | select(.type == "module" and .path and .name != "Lanesmith") | .path + "/qmldir"' |
    xargs dpkg-query --search | cut -d: -f1 | sort -u >"$scratch/needed"
grep -qx qml6-module-quick3d "$scratch/needed" || fail "the QML imports were not found"
while read -r package; do
    [[ ", $depends," == *", $package,"* ]] || fail "the .deb does not depend on $package"
done <"$scratch/needed"
svg_plugin=$(dpkg-query --search "$(qmake6 -query QT_INSTALL_PLUGINS)/imageformats/libqsvg.so")
[[ $depends == *"${svg_plugin%%:*}"* ]] || fail "the .deb does not depend on the plugin that draws its icons"

share=$scratch/deb/usr/share
desktop-file-validate "$share"/applications/*.desktop
quietly env XDG_DATA_HOME="$share" update-mime-database "$share/mime"
quietly update-desktop-database "$share/applications"
for opened in chunk=lanesmith pack=lanesmith-player replay=lanesmith-player; do
    type=$(grep -F "*.${opened%=*}.json" "$share/mime/globs2" | cut -d: -f2)
    prints "$type=${opened#*=}.desktop" cat "$share/applications/mimeinfo.cache"
done
[[ -s $share/icons/hicolor/scalable/apps/lanesmith.svg ]] || fail "there is no icon"
quietly appstreamcli validate --no-net "$share"/metainfo/*.xml
prints "License: GPL-3" cat "$share/doc/lanesmith/copyright"
quietly cmp "$share/doc/lanesmith/GPL-3" /usr/share/common-licenses/GPL-3
for file in "$fixtures"/{game.pack,ruled.replay}.json; do
    kind=${file%.json}
    quietly /usr/bin/python3 -m jsonschema --instance "$file" "$share/lanesmith/schemas/${kind##*.}.schema.json"
done
! grep -qF "$PWD" "$scratch/deb/usr/bin/lanesmith" || fail "the program holds a path into the checkout"

start() {
    "$program" "$@" 2>"$scratch/complaints" &
    started=$!
}

# Waits for a window with this in its title, and gives it the keyboard for any further commands of xdotool.
# A search fails if another window closes during it, as Qt's probes of OpenGL do, so it is repeated.
window() {
    local id deadline=$((SECONDS + 120))
    until id=$(xdotool search --limit 1 --onlyvisible --all --pid "$started" --name "$1" 2>/dev/null); do
        ((SECONDS < deadline)) || fail "$program showed no window called $1: $(cat "$scratch/complaints")"
        sleep 0.2
    done
    (($# == 1)) || xdotool windowfocus --sync "$id" "${@:2}"
}

stop() {
    kill "$started"
    wait "$started" || true
    ! grep -E 'qrc:|not installed' "$scratch/complaints" || fail "$program complained"
}

export HOME=$scratch/home XDG_RUNTIME_DIR=$scratch
unset XDG_CONFIG_HOME XDG_DATA_HOME XDG_CACHE_HOME
mkdir "$HOME"
cd "$HOME"
for prefix in "$scratch/deb/usr" "$scratch/tarball" "$scratch/préfix with spaces"; do
    program=$prefix/bin/lanesmith

    # The second entry of the welcome page opens a copy of the samples.
    start
    window Lanesmith key Tab Tab space
    window "Sample chunks"
    stop
    copy="$HOME/Documents/Lanesmith samples"
    quietly diff -r "$copy" "$prefix/share/lanesmith/sample_chunks"
    [[ -z $(find "$copy" ! -perm -u+w) ]] || fail "the copy of the samples cannot be saved"

    prints "Wrote game.pack.json" "$program" export "$copy" --scenario time-attack -o game.pack.json
    [[ ! -f $player ]] || prints "Wrote game.html" "$program" export "$copy" --scenario time-attack --web -o game.html
    start play game.pack.json
    window "Sample chunks"
    stop
    find "$HOME" -mindepth 1 -delete
done
start play "$fixtures/ruled.replay.json"
window Lanesmith
stop

echo "The packages are complete, and the installed program edits, exports and plays."
