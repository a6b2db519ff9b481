#pragma once

#include "core/editor/editor.h"
#include "ui/shell/main_window.h"

#include <QTimer>

namespace trunnion {

/// Says how many parts there are and how many are selected, and which submodel is being edited.
class EditorStatus : public QObject {
    Q_OBJECT

public:
    EditorStatus(const Editor& editor, MainWindow& window);

private:
    void showCounts();
    void showScope();

    const Editor& editor_;
    MainWindow& window_;
    InstancePath scope_;
    QTimer timer_;
    std::vector<Subscription> subscriptions_;
};

} // namespace trunnion
