# shellcheck shell=bash
# Puts Node, and Emscripten if it is there, in reach of a script that runs in the project's root.
source scripts/installing.sh

web=$toolchains/web
export PATH=$web/node/bin:$web/emscripten/bin:$PATH
# The Binaryen that conda-forge pairs with this Emscripten is too old to optimise what it links.
export EM_BINARYEN_ROOT=$web/binaryen
export npm_config_audit=false npm_config_fund=false npm_config_update_notifier=false

# Each may use those before it.
npm_projects=(core/api/js app/web)

has_web_toolchain() {
    [[ -x $web/emscripten/bin/emcc && -x $web/binaryen/bin/wasm-opt ]]
}

# Installs Node, of which Debian 12's is too old for the linter, and what the lock files list.
install_node() {
    local project
    from_conda_forge web/node nodejs=24
    for project in "${npm_projects[@]}"; do
        [[ $project/node_modules/.package-lock.json -nt $project/package-lock.json ]] ||
            npm ci --prefix "$project" --ignore-scripts --loglevel error >&2
    done
}
