#pragma once

#include "core/editor/overlay.h"
#include "core/geometry/camera.h"

namespace trunnion {

struct Pointer {
    Camera camera;
    Pixel pixel{0};
    bool pressed = false; ///< The left button is down.
    bool shift = false;
    bool control = false;

    [[nodiscard]] Ray ray() const { return camera.rayThrough(pixel); }
};

/// A setting of the active tool. The viewport shows it as a button beside its key, and either one works it.
struct ToolSwitch {
    char key = 0; ///< A capital letter, or '\t'.
    Text label;
    bool on = false;
    std::function<void()> trigger;
};

/// Turns what the mouse does in the viewport into edits. The viewport redraws after each call.
class Tool {
public:
    virtual ~Tool() = default;

    virtual void move(const Pointer& /*pointer*/) {}
    virtual void press(const Pointer& /*pointer*/) {}
    /// Also the drop that ends a drag from the palette, with no press before it.
    virtual void release(const Pointer& /*pointer*/) {}
    virtual void doubleClick(const Pointer& pointer) { press(pointer); }
    /// Esc. Returns whether a gesture was abandoned; if not, the tool itself is put away.
    virtual bool cancel() { return false; }

    [[nodiscard]] virtual Overlay overlay() const { return {}; }
    [[nodiscard]] virtual std::vector<ToolSwitch> switches() { return {}; }
    /// What to do next, for the status bar.
    [[nodiscard]] virtual Text hint() const { return {}; }
    /// Parts to leave out of the picture while ghosts stand for them.
    [[nodiscard]] virtual std::span<const PartIndex> lifted() const { return {}; }
};

} // namespace trunnion
