# shellcheck shell=bash
# Puts the web toolchain in reach of a script that runs in the project's root: Emscripten, Node and npm.
source scripts/installing.sh

web=$toolchains/web
export PATH=$web/emscripten/bin:$PATH
# The Binaryen that conda-forge pairs with this Emscripten is too old to optimise what it links.
export EM_BINARYEN_ROOT=$web/binaryen
export npm_config_audit=false npm_config_fund=false npm_config_update_notifier=false

has_web_toolchain() {
    [[ -x $web/emscripten/bin/emcc && -x $web/binaryen/bin/wasm-opt ]]
}

# Installs what the lock file in a folder lists, unless that is there already.
install_modules() {
    [[ $1/node_modules/.package-lock.json -nt $1/package-lock.json ]] ||
        npm ci --prefix "$1" --ignore-scripts --loglevel error >&2
}
