#pragma once

#include "core/editor/handles.h"

#include <QFrame>
#include <QTimer>

class QLabel;
class QToolButton;

namespace trunnion {

/// A rounded plate that floats over the picture, with a row of contents. Clicks on it go no further.
class FloatingPanel : public QFrame {
    Q_OBJECT

protected:
    FloatingPanel(const char* name, QWidget* parent);
    void paintEvent(QPaintEvent* event) override;
    void setTone(std::optional<Tone> tone);

private:
    std::optional<Tone> tone_;
};

/// The active tool's switches, as buttons that name their keys.
class SwitchBar : public FloatingPanel {
    Q_OBJECT

public:
    explicit SwitchBar(QWidget* parent) : FloatingPanel("toolSwitches", parent) {}
    void display(const std::vector<ToolSwitch>& switches);

Q_SIGNALS:
    void pressed(char key);

private:
    QList<QToolButton*> buttons_;
    QStringList shown_;
};

/// A message that goes by itself, or when it is clicked.
class Toast : public FloatingPanel {
    Q_OBJECT

public:
    explicit Toast(QWidget* parent);
    void display(const Notice& notice);

protected:
    void mousePressEvent(QMouseEvent* /*event*/) override { hide(); }

private:
    QLabel* label_;
    QTimer timer_;
};

/// Asks how far to take a handle, and does so. It deletes itself once it is answered or left.
class AmountPrompt : public FloatingPanel {
    Q_OBJECT

public:
    AmountPrompt(Editor& editor, const Handle& handle, QWidget* parent);
    /// As if the user had begun by typing this.
    void begin(const QString& typed);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void dismiss();

    std::vector<Subscription> subscriptions_;
    bool dismissed_ = false;
};

} // namespace trunnion
