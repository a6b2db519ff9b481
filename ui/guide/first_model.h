#pragma once

#include "core/editor/editor.h"
#include "ui/shell/main_window.h"

#include <QPointer>
#include <QTimer>

namespace trunnion {

/// Leads a new user through a four-bar linkage. A banner asks for the first thing that the model still lacks, so the
/// user may work in any order, and undo.
class FirstModelGuide : public QObject {
    Q_OBJECT

public:
    FirstModelGuide(Editor& editor, MainWindow& window);

    /// Asks whether to start, the first time that it is called for this user.
    void offer();
    void start();

private:
    void show(const QString& text);
    void advance();
    [[nodiscard]] QStringList remainingSteps() const;

    Editor& editor_;
    MainWindow& window_;
    QPointer<Banner> banner_;
    QTimer soon_;
    std::vector<Subscription> following_;
};

} // namespace trunnion
