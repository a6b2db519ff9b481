#pragma once

#include "core/editor/history.h"

#include <QDateTime>
#include <QUndoStack>

#include <chrono>

namespace trunnion {

/// The one undo stack of a window, for every mode.
class UndoHistory final : public History {
public:
    using Clock = std::function<QDateTime()>;

    static constexpr int defaultLimit = 1000;
    static constexpr std::chrono::milliseconds mergeWindow{400};

    explicit UndoHistory(Clock clock = &QDateTime::currentDateTimeUtc);

    void push(Step step, Editor& editor) override;
    void clear() override;

    /// Qt can change the limit only on an empty stack, so a new one may wait for the next document.
    void setLimit(int steps);

    [[nodiscard]] QUndoStack& stack() { return stack_; }
    /// When the stack's command at `index` was made.
    [[nodiscard]] QDateTime timeOf(int index) const;

private:
    Clock clock_;
    int limit_ = defaultLimit;
    QUndoStack stack_;
};

} // namespace trunnion
