#pragma once

#include "core/editor/editor.h"
#include "core/scene/custom_items.h"
#include "ui/media/media_show.h"

#include <QDialog>

class QListWidget;

namespace trunnion {

/// The document's list of GLB models, from which Custom items are placed.
class CustomModels : public QDialog {
    Q_OBJECT

public:
    CustomModels(Editor& editor, const MediaShow& show, QWidget* parent);

    /// Puts a file on the list, if it is a model that can be shown.
    void add(const QString& path);

private:
    [[nodiscard]] RawJson kept() const { return editor_.environment().settings().get(property::customItems); }
    void keep(const Text& step, const RawJson& list);
    /// Its real size. Tells the user when it cannot be read.
    std::optional<Vec3> measure(const QString& path);
    void place(const CustomItem& model);
    void refresh();

    Editor& editor_;
    const MediaShow& show_;
    std::vector<CustomItem> models_;
    QListWidget* list_;
    Subscription applied_;
};

} // namespace trunnion
