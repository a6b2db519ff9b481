#pragma once

#include "core/editor/editing_mode.h"
#include "core/editor/selection.h"
#include "core/model/change_set.h"

namespace trunnion {

struct EditorState {
    Selection selection;
    EditingMode mode;
};

/// One edit as history keeps it.
struct Step {
    Text name;
    ChangeSet changes;
    std::string mergeKey;
    EditorState before;
    EditorState after;
};

class Editor;

/// Takes each step, and carries it out with Editor::restore(). The window's is a QUndoStack.
class History {
public:
    virtual ~History() = default;
    virtual void push(Step step, Editor& editor) = 0;
    virtual void clear() = 0;
};

} // namespace trunnion
