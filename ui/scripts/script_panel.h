#pragma once

#include "core/editor/editor.h"

#include <QWidget>

namespace trunnion {

/// The editor of block scripts: the groups of blocks, their palette, and the sheet that they are put together on.
class ScriptPanel : public QWidget {
    Q_OBJECT

public:
    explicit ScriptPanel(Editor& editor);
};

} // namespace trunnion
