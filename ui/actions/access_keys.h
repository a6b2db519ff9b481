#pragma once

class QMenu;

namespace trunnion {

/// Features and translators choose access keys without seeing each other's. So whenever the menu opens, an item whose
/// key is taken by one above it gets a free letter of its text, or none.
void keepAccessKeysApart(QMenu& menu);

} // namespace trunnion
