# shellcheck shell=bash disable=SC2154
# Holds a build of conformance.c to every run of the conformance set: conforms COMMAND...

conforms() {
    local set run arguments runs=0
    for set in cases.json:format-1/game format-2/cases.json:format-2/game format-2/arcade.json:format-2/arcade; do
        while read -r run; do
            mapfile -t arguments < <(jq -r '.scenario, .seed, .until, (.chunks | length),
                (.hops[] | .[0], {up: 0, down: 1, left: 2, right: 3}[.[1]])' <<<"$run")
            jq --argjson run "$run" 'if $run.side_hops then .project.rules.side_hops = true else . end' \
                "tests/fixtures/${set#*:}.pack.json" >"$scratch/pack.json"
            "$@" "${arguments[@]}" <"$scratch/pack.json" >"$scratch/played" || fail "$* ${arguments[*]:0:2}"

            # A run that is stopped where the case ends is still being played.
            jq -r '{stopped: 0, finished: 1, car: 2, police: 3, train: 4, water: 5, carried_away: 6, left_behind: 7,
                    hazard: 9, out_of_time: 10} as $codes
                | (.chunks[] | "chunk \(.id) \(.row)"),
                  (.states[] | "state \(.tick) \(.row) \(.x) \(.line) \(.coins) \(.state_hash)"),
                  (.outcome | "outcome \($codes[.ending]) \(.tick) \(.score) \(.coins) \(.checkpoints) "
                      + "\(.state_hash) \(.thing // "")")' <<<"$run" |
                diff --strip-trailing-cr - "$scratch/played" || fail "${set%:*} differs for ${arguments[*]:0:2}"
            runs=$((runs + 1))
        done < <(jq -c '.runs[] | del(.chunks[].lanes)' "tests/conformance/${set%:*}")
    done
    ((runs > 0)) || fail "there are no conformance runs"
    echo "All $runs conformance runs go as listed."
}
