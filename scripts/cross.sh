# shellcheck shell=bash
# What the targets that build the runtime for another machine share.

# build_for_games SOURCE BUILD [OPTION...] configures and builds the runtime, or a project that has it inside.
build_for_games() {
    local build=$PWD/$2
    # The headers of nlohmann_json suit any machine, but those beside them in /usr/include do not.
    mkdir -p "$build/json/include"
    ln -sfn /usr/include/nlohmann "$build/json/include/nlohmann"

    cmake -S "$1" -B "$build" -G Ninja --no-warn-unused-cli "${@:3}" -DCMAKE_UNITY_BUILD=ON \
        -DCMAKE_CXX_FLAGS_RELEASE="-O2 -DNDEBUG" -DCMAKE_COMPILE_WARNING_AS_ERROR=ON \
        -DCMAKE_DISABLE_FIND_PACKAGE_nlohmann_json=ON -DFETCHCONTENT_SOURCE_DIR_LANESMITH_JSON="$build/json"
    cmake --build "$build" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}"
}

# cross_package TOOLCHAIN COMPILER FOLDER installs the shared runtime into build/packages/FOLDER.
cross_package() {
    local build=build/targets/$1 package=build/packages/$3
    if ! command -v "$2" >/dev/null; then
        echo "There is no $2. \`scripts/setup --$1\` installs it." >&2
        exit 77
    fi

    build_for_games core "$build" --toolchain "$PWD/core/cmake/toolchains/$1.cmake" \
        -DBUILD_SHARED_LIBS=ON -DCMAKE_INSTALL_LIBDIR=lib
    rm -rf "$package"
    cmake --install "$build" --strip --prefix "$package"
    cp LICENSE "$package"
}
