#include "core/edit/catalogue_edits.h"
#include "core/format/project_file.h"

namespace lanesmith {
namespace {

constexpr std::string_view readyText = R"({
  "format": 2,
  "things": [
    {"id": "turtles", "death": "Went down with the turtles"},
    {"id": "crocodile"},
    {"id": "jaws", "death": "Eaten by a crocodile"},
    {"id": "sinking pad", "death": "Went down with a lily pad"},
    {"id": "snake", "death": "Bitten by a snake",
     "layer": {"does": "kills", "speed": {"min": 1, "max": 1.6}, "cycle": 1, "interval": 1800, "length": 2}},
    {"id": "otter", "death": "Caught by an otter",
     "layer": {"does": "kills", "speed": {"min": 0.8, "max": 1.2}, "cycle": 1, "interval": 3600, "length": 1}},
    {"id": "spikes", "death": "Stepped on spikes",
     "layer": {"does": "kills", "columns": [], "pulse": {"period": 600, "on": 240}}},
    {"id": "gate", "layer": {"does": "blocks", "columns": [], "pulse": {"period": 900, "on": 450}}},
    {"id": "bollard", "layer": {"does": "blocks", "columns": []}}
  ],
  "lane_types": [
    {"id": "turtles",
     "lane": {"kind": "river", "thing": "turtles", "speed": {"min": 1.2, "max": 2}, "cycle": 1, "length": 3,
              "pulse": {"period": 1500, "on": 1140, "warn": 240}}},
    {"id": "crocodile",
     "lane": {"kind": "river", "thing": "crocodile", "speed": {"min": 1.2, "max": 2}, "cycle": 1, "length": 4,
              "layers": [{"does": "kills", "rides": true, "thing": "jaws", "pulse": {"period": 600, "on": 300}}]}},
    {"id": "sinking pad",
     "lane": {"kind": "pond", "thing": "sinking pad", "pulse": {"period": 750, "on": 540}}}
  ]
})";

} // namespace

const Catalogue& readyCatalogue() {
    static const Catalogue ready = readProjectSettings(readyText, "").value.value().catalogue;
    return ready;
}

} // namespace lanesmith
