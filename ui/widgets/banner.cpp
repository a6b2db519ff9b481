#include "ui/widgets/banner.h"

#include "ui/widgets/icons.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPointer>
#include <QPushButton>
#include <QToolButton>

namespace trunnion {

Banner::Banner(Topic topic, Kind kind, const QString& text)
    : topic_(topic), row_(new QHBoxLayout(this)), label_(new QLabel(text)) {
    setProperty("kind", kind == Kind::Error ? "error" : kind == Kind::Warning ? "warning" : "information");
    setAccessibleName(text);
    label_->setTextFormat(Qt::PlainText);
    label_->setWordWrap(true);
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* close = new QToolButton;
    close->setIcon(themedIcon("dismiss"));
    close->setText(tr("Close this message"));
    close->setToolTip(close->text());
    connect(close, &QToolButton::clicked, this, &Banner::dismiss);
    row_->setContentsMargins(12, 5, 6, 5);
    row_->addWidget(label_, 1);
    row_->addWidget(close);
}

void Banner::addAnswer(const QString& name, const QString& label, const std::function<bool()>& answer) {
    auto* button = new QPushButton(label);
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, this, [self = QPointer(this), answer] {
        if (answer() && self)
            self->dismiss();
    });
    row_->insertWidget(row_->count() - 1, button);
}

QString Banner::text() const {
    return label_->text();
}

void Banner::dismiss() {
    topic_.reset();
    hide();
    deleteLater();
}

} // namespace trunnion
