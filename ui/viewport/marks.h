#pragma once

#include "core/editor/select_tool.h"
#include "ui/render/figure.h"

#include <QPalette>

class QPainter;

namespace trunnion {

Backdrop backdropFor(const QPalette& palette);
QColor colourOf(Tone tone, const QPalette& palette);

/// Paints the flat marks over a picture of the model: rings, lines, labels and handles.
class MarkPainter {
public:
    MarkPainter(QPainter& painter, const Shot& shot, const QPalette& palette);
    ~MarkPainter();

    void paint(const Overlay& overlay);
    void paint(const SelectTool& tool);
    /// A few words in the middle of the picture.
    void paintMessage(const QString& title, const QString& detail);

private:
    void paintRing(const Ring& ring);
    void paintLine(const Polyline& line);
    void paintLabel(const Label& label);
    void paintHandle(const Handle& handle, bool active);

    QPainter& painter_;
    Camera camera_;
    QPalette palette_;
    QRectF picture_;
    QList<QRectF> labels_;
};

} // namespace trunnion
