#pragma once

#include "core/editor/preview_tool.h"
#include "ui/widgets/amount_field.h"

#include <QDialog>

class QFormLayout;
class QLabel;

namespace trunnion {

/// The settings of an operation on the selection, with its result shown in the viewport as they change.
/// It leaves the viewport in use, and closes when another tool or edit takes over.
class OperationDialog : public QDialog {
    Q_OBJECT

public:
    /// Shows it at the side of the window, level with the top of `viewport`. It deletes itself on closing.
    void start(const QWidget& viewport);
    void done(int result) override;

protected:
    using Operation = std::function<Result<Edit>(const Bench&, const NodeIds& selection)>;

    OperationDialog(Editor& editor, const QString& title, QWidget* parent);

    /// With the settings as they stand. It may be run on another thread.
    [[nodiscard]] virtual Operation operation() const = 0;
    /// How many parts the operation makes or changes for each that is selected.
    [[nodiscard]] virtual double multiple() const { return 1; }
    [[nodiscard]] virtual std::vector<Polyline> guides() const { return {}; }

    bool event(QEvent* event) override;
    void refresh();
    /// Lets holes be clicked in the viewport, and says so under the form.
    void pickHoles(const QString& hint, const PreviewTool::Picked& picked);
    /// A field that refreshes the preview. The caller puts it in the form.
    AmountField* newAmount(const QString& name, Unit unit, double value);

    [[nodiscard]] Editor& editor() const { return editor_; }
    [[nodiscard]] QFormLayout* form() const { return form_; }
    [[nodiscard]] Box selectedBounds() const;
    /// The hole pitch of the selected parts.
    [[nodiscard]] Millimetres pitch() const;

private:
    Editor& editor_;
    std::shared_ptr<PreviewTool> tool_;
    QFormLayout* form_;
    QLabel* outcome_;
    QPushButton* apply_ = nullptr;
    std::vector<Subscription> subscriptions_;
};

} // namespace trunnion
