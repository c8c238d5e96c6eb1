#!/usr/bin/env bash
# Builds the web player, exports pages with it, and plays them in Chromium. It leaves pictures in build/page.
set -euo pipefail
cd "$(dirname "$0")/../.."
source tests/ship/common.sh
source scripts/web.sh

{ has_web_toolchain && command -v chromium >/dev/null; } || skip "the playtest page" --web
scripts/build lanesmith
quietly scripts/build-player
quietly env LANESMITH="$PWD/build/bin/lanesmith" PICTURES="$PWD/build/page" SCRATCH="$scratch" \
    node --test app/web/test/page.test.ts
grep 'was ready' "$scratch/log"

echo "The playtest page plays with keys, touches and a gamepad, and its runs verify."
