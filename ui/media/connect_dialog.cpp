#include "ui/media/connect_dialog.h"

#include "core/model/stream_address.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace trunnion {
namespace {

constexpr const char* serverKey = "media/liveKitServer";

} // namespace

ConnectDialog::ConnectDialog(const QString& room, QWidget* parent) : QDialog(parent), address_(new QLineEdit) {
    setWindowTitle(tr("Connect Stream"));
    setMinimumWidth(460);
    auto* form = new QFormLayout(this);
    auto* note = new QLabel;
    note->setTextFormat(Qt::PlainText);
    note->setWordWrap(true);
    form->addRow(note);
    address_->setObjectName("address");
    if (isStreamAddress(room.toStdString())) {
        note->setText(tr("If this RTSP or HTTP address needs a password or a key, add it here. It is not kept."));
        address_->setText(room);
        form->addRow(tr("&Address"), address_);
    } else {
        note->setText(tr("Give the LiveKit server, and a token for the room “%1”. The token is not kept.").arg(room));
        address_->setText(QSettings().value(serverKey).toString());
        address_->setPlaceholderText("wss://");
        token_ = new QLineEdit;
        token_->setObjectName("token");
        token_->setEchoMode(QLineEdit::Password);
        form->addRow(tr("&Server"), address_);
        form->addRow(tr("&Token"), token_);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* go = buttons->addButton(tr("Connect"), QDialogButtonBox::AcceptRole);
    go->setEnabled(isComplete());
    form->addRow(buttons);
    go->setDefault(true);
    for (const QLineEdit* field : findChildren<QLineEdit*>())
        connect(field, &QLineEdit::textChanged, this, [this, go] { go->setEnabled(isComplete()); });
    connect(buttons, &QDialogButtonBox::accepted, this, &ConnectDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QString ConnectDialog::address() const {
    return address_->text().trimmed();
}

QString ConnectDialog::token() const {
    return token_ == nullptr ? QString() : token_->text().trimmed();
}

bool ConnectDialog::isComplete() const {
    const QString scheme = isStreamAddress(address().toStdString()) ? address().section(':', 0, 0) : QString();
    if (token_ == nullptr)
        return QStringList{"rtsp", "rtsps", "http", "https"}.contains(scheme);
    return QStringList{"ws", "wss", "http", "https"}.contains(scheme) && !token().isEmpty();
}

void ConnectDialog::accept() {
    if (token_ != nullptr)
        QSettings().setValue(serverKey, QString::fromStdString(withoutSecrets(address().toStdString())));
    QDialog::accept();
}

} // namespace trunnion
