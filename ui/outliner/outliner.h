#pragma once

#include "ui/outliner/outline_view.h"

class QLineEdit;

namespace trunnion {

/// The dock's contents: a filter and a few buttons above the tree.
class Outliner : public QWidget {
    Q_OBJECT

public:
    Outliner(Editor& editor, const QList<QAction*>& buttons);

    [[nodiscard]] OutlineView& view() { return *view_; }
    void focusFilter();

private:
    OutlineView* view_;
    QLineEdit* filter_;
};

} // namespace trunnion
