#pragma once

#include "core/catalog/own_parts.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QTabWidget;

namespace trunnion {

class FamilyPage;
class MeshPage;
class PartPreview;

/// Makes a part of the user's own, and keeps it in their parts folder.
class OwnPartDialog : public QDialog {
    Q_OBJECT

public:
    OwnPartDialog(Catalog& catalog, const PartType& start, QWidget* parent);

    void accept() override;

Q_SIGNALS:
    /// Storing a large mesh and drawing its thumbnail take a moment.
    void keepingMesh();
    void kept(const trunnion::PartType& type);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void arrange();
    void followModel();
    void refresh();
    void showSockets();
    void suggestName(const QString& name);
    [[nodiscard]] bool fromMesh() const;
    [[nodiscard]] Material material() const;

    Catalog& catalog_;
    QLineEdit* name_;
    QComboBox* materials_;
    QTabWidget* pages_;
    FamilyPage* familyPage_;
    MeshPage* meshPage_;
    PartPreview* preview_;
    QLabel* status_;
    QPushButton* save_ = nullptr;
};

} // namespace trunnion
