# Provides nlohmann_json::nlohmann_json: the game's own, or else the system's, or else a download.
if(NOT TARGET nlohmann_json::nlohmann_json)
    find_package(nlohmann_json 3.11 QUIET)
endif()

if(NOT TARGET nlohmann_json::nlohmann_json)
    include(FetchContent)
    FetchContent_Declare(lanesmith_json
        URL https://github.com/nlohmann/json/releases/download/v3.11.3/json.tar.xz
        URL_HASH SHA256=d6c65aca6b1ed68e7a182f4757257b107ae403032760ed6ef121c9d55e81757d
        SOURCE_SUBDIR include) # Only the headers: its CMakeLists.txt would add targets and options to a game.
    FetchContent_MakeAvailable(lanesmith_json)
    add_library(nlohmann_json::nlohmann_json INTERFACE IMPORTED)
    target_include_directories(nlohmann_json::nlohmann_json INTERFACE ${lanesmith_json_SOURCE_DIR}/include)
endif()
