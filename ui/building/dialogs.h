#pragma once

#include "ui/building/operation_dialog.h"

namespace trunnion {

// Each is made for the editor's selection, and is then to be started.

OperationDialog* newLinearArrayDialog(Editor& editor, QWidget* parent);
OperationDialog* newCircularArrayDialog(Editor& editor, QWidget* parent);
OperationDialog* newMirrorDialog(Editor& editor, QWidget* parent);
OperationDialog* newChangeTypeDialog(Editor& editor, QWidget* parent);
OperationDialog* newBendDialog(Editor& editor, QWidget* parent);

} // namespace trunnion
