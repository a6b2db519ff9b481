#pragma once

#include <QDialog>

class QLineEdit;

namespace trunnion {

/// Asks for what a stream needs besides what the document holds. Only a LiveKit server's address is remembered.
class ConnectDialog : public QDialog {
    Q_OBJECT

public:
    ConnectDialog(const QString& room, QWidget* parent);

    /// The stream's address, or the room's server.
    [[nodiscard]] QString address() const;
    /// Empty for a plain stream.
    [[nodiscard]] QString token() const;

    void accept() override;

private:
    [[nodiscard]] bool isComplete() const;

    QLineEdit* address_;
    QLineEdit* token_ = nullptr;
};

} // namespace trunnion
