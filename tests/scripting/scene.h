#pragma once

#include <string>
#include <string_view>

namespace trunnion::test {

/// The commands of a scene with something for every block to act on, and with `scripts`, a JSON list.
inline std::string sceneWith(std::string_view scripts) {
    return R"(
{"command": "create", "id": "base", "type": "strip.9", "grounded": true},
{"command": "create", "id": "crank", "type": "strip.3", "position": [0, 50, 0], "name": "Crank", "drive": {"rpm": 0}},
{"command": "create", "id": "box", "type": "item.cube", "position": [2000, 0, 500], "name": "Box"},
{"command": "create", "id": "ball", "type": "item.sphere", "position": [4000, 0, 500], "hidden": true},
{"command": "create", "id": "mat", "type": "item.area", "position": [0, 3000, 0], "name": "Mat"},
{"command": "create", "id": "film", "type": "item.video-wall", "position": [0, 6000, 1000]},
{"command": "create", "id": "slides", "type": "item.presentation", "position": [4000, 6000, 1000]},
{"command": "create", "id": "eye", "type": "item.camera", "position": [0, -2000, 1000]},
{"command": "group", "id": "props", "ids": ["box", "ball"], "name": "Props"},
{"command": "settings", "scripts": )" +
           std::string(scripts) + "}";
}

/// A list of one script, from comma-separated blocks.
inline std::string scriptOf(std::string_view blocks) {
    return R"([{"blocks": [)" + std::string(blocks) + "]}]";
}

} // namespace trunnion::test
