#pragma once

#include "core/editor/editor.h"
#include "ui/building/problem_list.h"

#include <QStackedWidget>

class QLabel;
class QListView;

namespace trunnion {

/// Lists the model's problems. Clicking one selects its parts and brings them into view. Its title counts them.
class ProblemsPanel : public QStackedWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Editor& editor);

    [[nodiscard]] const ProblemList& problems() const { return problems_; }

private:
    void showState();
    void reveal(const QModelIndex& index);
    void unmark();

    Editor& editor_;
    ProblemList problems_;
    QLabel* note_;
    QListView* list_;
    std::vector<Subscription> whileMarked_;
};

} // namespace trunnion
