#pragma once

#include "tests/support/suite.h"
#include "ui/render/pictures.h"

namespace trunnion::test {

/// Tests that share one renderer, which each finds empty.
class DrawingTest : public QObject {
    Q_OBJECT

protected:
    static QColor at(const QImage& image, const Shot& shot, const Vec3& point) {
        const Pixel pixel = *shot.camera.project(point) * shot.pixelRatio;
        return image.pixelColor(pixel.x, pixel.y);
    }

    std::unique_ptr<Renderer> renderer;

private Q_SLOTS:
    void initTestCase() {
        auto created = Renderer::create();
        if (!created)
            QSKIP("There is no display to draw on.");
        renderer = std::move(*created);
    }
    void init() { renderer->clear(); }
};

} // namespace trunnion::test
