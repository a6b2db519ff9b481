#pragma once

#include "core/editor/editor.h"
#include "core/site/live_site.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLabel;
class QListWidget;

namespace trunnion {
class RecordForm;
}

namespace trunnion::site {

/// Lists what can be placed on a map, and edits its definition.
class BuildPage : public QWidget {
    Q_OBJECT

public:
    BuildPage(Editor& editor, LiveSite& live);

    /// Reads a definition file into the document.
    void import(const QString& path);

Q_SIGNALS:
    void roofsToggled(bool shown);

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    enum class Shelf { Constructions, Entities, Items, Locations, Models, Textures };

    void addButtons();
    void refresh();
    void fillList();
    void showMaterials();
    void showDefinition();
    template <class T>
    void showForm(const T* definition, std::vector<T> Definitions::*table);
    void startPlacing();
    void removeDefinition();
    void exportDefinitions();
    [[nodiscard]] std::optional<GreyImage> askPicture();
    [[nodiscard]] Shelf shelf() const;
    [[nodiscard]] bool isPlaceable() const { return shelf() != Shelf::Models && shelf() != Shelf::Textures; }
    [[nodiscard]] std::string chosen() const;

    Editor& editor_;
    LiveSite& live_;
    Definitions definitions_;
    std::optional<NodePtr> shownRecord_; ///< The document's own definitions, when they were last read.
    QComboBox* shelves_;
    QListWidget* list_;
    QFormLayout* materials_;
    QWidget* itemTools_;
    QLabel* cost_;
    QLabel* placingHint_;
    QLabel* editingHint_;
    RecordForm* form_;
    Subscription following_;
};

} // namespace trunnion::site
