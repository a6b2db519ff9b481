#pragma once

#include "core/editor/editor.h"

namespace trunnion {

/// One of the things to drag on the selection: an arrow, a ring, or a grip at one end of a part.
struct Handle {
    Gizmo gizmo = Gizmo::Move;
    Ray axis;
    Tone tone = Tone::Accent;
    std::size_t dimension = 0; ///< Of a grip: which number of the part's size it changes,
    Millimetres growth = 0;    ///< and by how much the part grows when that number does by one.
    bool aims = false;         ///< It moves the target of a light or a camera.

    /// Its line in the picture. It has the same size there at any distance.
    [[nodiscard]] std::vector<Pixel> outline(const Camera& camera) const;
    [[nodiscard]] bool sameAs(const Handle& other) const {
        return axis.direction == other.axis.direction && aims == other.aims;
    }
};

/// The handles of the mode's gizmo. There are none on a selection that holds anything locked.
std::vector<Handle> handlesOf(const Editor& editor);

std::optional<Handle> handleAt(std::span<const Handle> handles, const Pointer& pointer);

/// How far a drag has taken a handle, in millimetres or degrees. It goes in steps unless Ctrl is held.
std::optional<double> dragAmount(const Editor& editor, const Handle& handle, const Pointer& from, const Pointer& to);

/// The selection as `amount` of the handle would leave it.
Overlay previewHandle(const Editor& editor, std::span<const PartIndex> selected, const Handle& handle, double amount);

Result<Edit> applyHandle(const Editor& editor, const Handle& handle, double amount);

/// Past this many parts, a box stands for the selection while it is dragged.
inline constexpr std::size_t mostPreviewed = 2000;

} // namespace trunnion
