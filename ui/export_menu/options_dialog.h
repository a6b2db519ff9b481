#pragma once

#include "ui/exporting/exporter.h"

#include <QDialog>

class QFormLayout;

namespace trunnion {

/// What the open document offers an export to choose from.
struct ExportChoices {
    std::vector<std::pair<QString, std::string>> cameras; ///< Each one's label and path.
    std::vector<std::string> selection;
    std::vector<std::vector<Vec3>> traces;
};

/// Asks for those options of a format that there is a choice about.
class ExportOptionsDialog : public QDialog {
    Q_OBJECT

public:
    /// It starts from the `usual` size, length and background.
    ExportOptionsDialog(const Exporter& exporter, ExportChoices choices, const ExportOptions& usual, QWidget* parent);

    [[nodiscard]] bool hasQuestions() const { return !readers_.empty(); }
    [[nodiscard]] ExportOptions options() const;

private:
    void addSize(int largestSide);
    void addCamera();
    void addTransparency();
    void addMotion(bool film);
    void addSubject(bool tracesToo);

    ExportChoices choices_;
    ExportOptions usual_;
    QFormLayout* form_;
    std::vector<std::function<void(ExportOptions&)>> readers_;
};

} // namespace trunnion
