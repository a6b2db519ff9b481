#pragma once

#include "core/assembly/picking.h"
#include "core/editor/handles.h"

namespace trunnion {

/// In charge while the editor has no other tool: it points, selects, works the gizmo, and starts dragging parts.
class SelectTool final : public Tool {
public:
    explicit SelectTool(Editor& editor);

    void move(const Pointer& pointer) override;
    void press(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    /// Gives up the gesture, else the selection, else the submodel that is being edited.
    bool cancel() override;

    [[nodiscard]] Overlay overlay() const override;
    [[nodiscard]] Text hint() const override;
    [[nodiscard]] std::span<const PartIndex> lifted() const override;

    /// Selects what is under the pointer unless it is selected already, as a context menu needs.
    void selectForMenu(const Pointer& pointer);

    [[nodiscard]] std::span<const Handle> handles() const;
    /// The handle that is pointed at or dragged.
    [[nodiscard]] const std::optional<Handle>& activeHandle() const { return handle_; }
    /// How far the active handle has been dragged; nothing unless it is held.
    [[nodiscard]] std::optional<double> heldAmount() const;
    /// Opposite corners of the rubber band.
    [[nodiscard]] std::optional<std::pair<Pixel, Pixel>> band() const;

    /// A handle was clicked and not dragged: the user wants to type how far.
    Signal<Handle> amountWanted;

private:
    enum class Gesture { None, Pressed, Band, Handle };

    [[nodiscard]] NodeId choiceAt(const Pointer& pointer) const;
    void beginDrag(const Pointer& pointer);
    void click(const Pointer& pointer);
    void reset();

    Editor& editor_;
    Gesture gesture_ = Gesture::None;
    Pointer from_;
    Pixel to_{0};
    std::optional<Handle> handle_;
    double amount_ = 0;
    PartIndices carried_;
    mutable std::optional<std::vector<Handle>> handles_;
    std::vector<Subscription> subscriptions_;
};

/// The nearest visible part under the pointer, where it is shown: during a run, that is not where the document has it.
std::optional<PartHit> pickShown(const Editor& editor, const Ray& ray, const PartFilter& filter = {});

} // namespace trunnion
