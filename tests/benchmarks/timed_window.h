#pragma once

#include "app/workspace/workspace.h"
#include "tests/benchmarks/growth_table.h"

#include <QTemporaryDir>

class QFileDialog;

namespace trunnion::test {

/// A real window on its own copy of a file. It answers its dialogs, and times what is done in it.
class TimedWindow : public QObject {
public:
    /// How long a timing lasts. The finer frame and the search for problems wait for a pause in the user's work.
    /// What never ends, such as a run or a video, is timed for a second.
    enum class Until { Drawn, AfterPause, Underway };

    explicit TimedWindow(const QString& model);

    Timing time(const std::function<void()>& work, Until until);
    /// Puts the document, the view and the docks back as they were. Returns the cost of undoing, if there was an edit.
    std::optional<Timing> restore();

    /// Where the window's dialogs save and open files of this type.
    [[nodiscard]] QString fileOfType(const QString& extension) const { return folder_.filePath("out." + extension); }
    [[nodiscard]] QAction* action(const QString& id) { return app.window.registry().find(id); }
    void give(const QString& command);
    [[nodiscard]] bool isRunning() const;

    Workspace app{catalog()};

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void open();
    void pauseVideos();
    void settle();
    void answer(QWidget& window);
    void chooseFile(QFileDialog& dialog) const;

    QTemporaryDir folder_;
    QString model_ = folder_.filePath("model.trunnion");
    bool replaced_ = false;
    std::optional<Until> timing_;
    QString remark_;
    QByteArray docks_;
    ViewState view_;
    EditingMode mode_;
    std::map<QAction*, bool> checked_;
    std::vector<Subscription> subscriptions_;
};

} // namespace trunnion::test
