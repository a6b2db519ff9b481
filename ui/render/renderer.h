#pragma once

#include "core/base/result.h"
#include "ui/render/figure.h"

#include <QImage>

namespace trunnion {

struct Prop;

/// Draws parts offscreen. It keeps the scene's picture and depth, so that a frame in which only the live figures
/// differ costs the same whatever the size of the model. For the GUI thread; definitions must outlive it.
class Renderer {
public:
    /// The longest side of an image, in pixels.
    static constexpr int largestSide = 8192;

    /// Refuses when there is no display, or no OpenGL 3.3.
    static Result<std::unique_ptr<Renderer>> create();
    ~Renderer();

    /// Puts a figure in a numbered place of the scene, in place of what was there.
    void place(std::size_t slot, const Figure& figure);
    /// In place of all the props that there were.
    void placeProps(std::span<const Prop> props);
    void clear();

    /// The scene, in at least this quality, with the live figures among it.
    const QImage& draw(const Shot& shot, Quality quality, std::span<const Figure> live = {});
    /// Does a share of the work of a fine frame, so that the window can answer in between. Returns whether so much is
    /// left that it should be called again before draw() finishes the frame.
    bool advanceFine(const Shot& shot);
    /// Whether a fine frame has too much in it to be drawn in one go.
    [[nodiscard]] bool isHeavy(const Shot& shot);
    /// Whether draw() would find the scene already drawn.
    [[nodiscard]] bool hasScene(const Shot& shot, Quality quality) const;

private:
    Renderer();

    struct State;
    std::unique_ptr<State> state_;
};

} // namespace trunnion
