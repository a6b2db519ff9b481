#pragma once

#include "ui/viewport/floating_panels.h"

namespace trunnion {

/// Words over the picture, which the mouse passes through. It is hidden while it has none.
class Caption : public FloatingPanel {
    Q_OBJECT

public:
    /// `scale` is the size of its letters, as a share of the usual.
    Caption(const char* name, double scale, QWidget* parent);

    void display(const QString& text);
    void displayFor(const QString& text, Seconds span);

private:
    QLabel* label_;
    QTimer timer_;
};

} // namespace trunnion
