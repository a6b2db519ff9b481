#pragma once

#include "core/editor/editor.h"
#include "core/steps/timeline.h"

#include <QAbstractListModel>
#include <QTimer>

namespace trunnion {

/// The steps of the submodel that is being edited, and after them a row for a new one. It keeps the document's step
/// cursor: on the step that is shown, or else on the last.
class StepList : public QAbstractListModel {
    Q_OBJECT

public:
    StepList(Editor& editor, Document& document, QObject* parent);

    [[nodiscard]] int last() const { return last_; }
    /// Nothing while all of the model is shown.
    [[nodiscard]] std::optional<int> shown() const { return shown_; }
    /// Hides what comes after the step.
    void show(std::optional<int> step);
    [[nodiscard]] NodeIds idsIn(int step) const;

    // Edits, of the step that is shown or else of the last.
    void add();
    void remove();
    void moveBy(int places);
    void takeSelection();
    void orderAutomatically(QWidget* window);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    [[nodiscard]] Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    bool moveRows(const QModelIndex& fromParent, int from, int count, const QModelIndex& toParent, int before) override;

Q_SIGNALS:
    void changed();
    /// The submodels may be others, or another is being edited.
    void recounted();

private:
    void note(const Change& change);
    void count(const Node& node, int by);
    void catchUp();
    [[nodiscard]] std::size_t partsBetween(int one, int other) const;
    void performAndShow(Result<Edit> edit, std::optional<int> step);
    [[nodiscard]] int current() const { return shown_.value_or(std::max(last(), 1)); }
    [[nodiscard]] QStringList contentsOf(int step) const;

    Editor& editor_;
    Document& document_;
    NodeId submodel_;
    /// How many of each type or submodel a step has. An edit of one part must not cost a look at all the others.
    std::map<int, std::map<std::pair<PartType, NodeId>, int>> contents_;
    bool stale_ = true;
    int last_ = 0;
    std::optional<int> shown_;
    QTimer pause_;
    std::vector<Subscription> subscriptions_;
};

} // namespace trunnion
