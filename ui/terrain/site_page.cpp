#include "ui/terrain/site_page.h"

#include <QPushButton>

namespace trunnion {

SitePage::SitePage(SiteSession& session) : session_(session), column_(new QVBoxLayout(this)) {
    column_->setContentsMargins(6, 6, 6, 6);
    column_->setAlignment(Qt::AlignTop);
    subscriptions_ = {session.world.changed.connect([this] {
                          if (session_.world.shownTerrain() == session_.world.terrain())
                              refreshSoon();
                      }),
                      session.layerChanged.connect([this] { refreshSoon(); })};
}

void SitePage::refreshSoon() {
    if (!std::exchange(due_, true))
        QTimer::singleShot(0, this, [this] {
            due_ = false;
            if (isVisible() && session_.world.scene() != nullptr)
                refresh();
        });
}

void SitePage::showEvent(QShowEvent* /*event*/) {
    if (session_.world.scene() != nullptr)
        refresh();
}

QPushButton* SitePage::button(const QString& name, const QString& text, const std::function<void()>& run) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    connect(button, &QPushButton::clicked, this, run);
    return button;
}

void SitePage::addRow(std::initializer_list<QWidget*> widgets) {
    auto* row = new QHBoxLayout;
    for (QWidget* widget : widgets)
        row->addWidget(widget);
    column_->addLayout(row);
}

} // namespace trunnion
