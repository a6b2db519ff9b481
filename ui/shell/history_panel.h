#pragma once

#include "ui/commands/undo_history.h"

#include <QWidget>

namespace trunnion {

/// Lists the steps with their times. Choosing one undoes or redoes as far as it.
class HistoryPanel : public QWidget {
    Q_OBJECT

public:
    explicit HistoryPanel(UndoHistory& history);
};

} // namespace trunnion
