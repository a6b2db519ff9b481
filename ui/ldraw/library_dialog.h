#pragma once

#include "core/ldraw/library.h"

#include <QDialog>

class QFormLayout;
class QLabel;
class QLineEdit;

namespace trunnion {

/// Asks where the LDraw parts and their snap data are, and says what it finds there.
class LibraryDialog : public QDialog {
    Q_OBJECT

public:
    LibraryDialog(const ldraw::Library::Places& places, QWidget* parent);

    [[nodiscard]] ldraw::Library::Places places() const;

private:
    QLineEdit* addPlace(QFormLayout& form, const QString& label, const char* variable, const QString& archives);
    void showFindings();

    QLineEdit* parts_ = nullptr;
    QLineEdit* shadow_ = nullptr;
    QLabel* findings_;
};

} // namespace trunnion
