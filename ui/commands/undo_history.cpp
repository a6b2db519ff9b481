#include "ui/commands/undo_history.h"

#include "core/editor/editor.h"
#include "ui/widgets/qt_types.h"

namespace trunnion {
namespace {

/// The only kind of command there is: every edit is a ChangeSet.
class StepCommand final : public QUndoCommand {
public:
    StepCommand(Step step, Editor& editor, QDateTime time)
        : QUndoCommand(translated(step.name)), step_(std::move(step)), editor_(editor), time_(std::move(time)) {}

    void redo() override { editor_.restore(step_.changes, step_.after); }
    void undo() override { editor_.restore(inverted(step_.changes), step_.before); }
    [[nodiscard]] int id() const override { return step_.mergeKey.empty() ? -1 : 0; }
    [[nodiscard]] const QDateTime& time() const { return time_; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto& next = static_cast<const StepCommand&>(*other);
        if (next.step_.mergeKey != step_.mergeKey || time_.msecsTo(next.time_) > UndoHistory::mergeWindow.count() ||
            !std::ranges::equal(step_.changes, next.step_.changes, {}, &Change::id, &Change::id))
            return false;
        step_.changes = combined(step_.changes, next.step_.changes);
        step_.after = next.step_.after;
        time_ = next.time_;
        setObsolete(step_.changes.empty());
        return true;
    }

private:
    Step step_;
    Editor& editor_;
    QDateTime time_;
};

} // namespace

UndoHistory::UndoHistory(Clock clock) : clock_(std::move(clock)) {
    stack_.setUndoLimit(limit_);
}

void UndoHistory::push(Step step, Editor& editor) {
    stack_.push(new StepCommand(std::move(step), editor, clock_()));
}

void UndoHistory::clear() {
    stack_.clear();
    stack_.setUndoLimit(limit_);
}

void UndoHistory::setLimit(int steps) {
    limit_ = steps;
    if (stack_.count() == 0)
        stack_.setUndoLimit(limit_);
}

QDateTime UndoHistory::timeOf(int index) const {
    return static_cast<const StepCommand*>(stack_.command(index))->time();
}

} // namespace trunnion
