#pragma once

#include "ui/terrain/site_session.h"

#include <QWidget>

class QPushButton;
class QVBoxLayout;

namespace trunnion {

/// A page of the Site dock. It catches up with the world once an edit is over, and only while it can be seen.
class SitePage : public QWidget {
    Q_OBJECT

protected:
    explicit SitePage(SiteSession& session);

    /// Called only while there is a scene.
    virtual void refresh() = 0;
    void refreshSoon();
    void showEvent(QShowEvent* event) override;

    QPushButton* button(const QString& name, const QString& text, const std::function<void()>& run);
    void addRow(std::initializer_list<QWidget*> widgets);

    SiteSession& session_;
    QVBoxLayout* column_;

private:
    bool due_ = false;
    std::vector<Subscription> subscriptions_;
};

// In the order of their tabs.
QWidget* scenesPage(SiteSession& session);
QWidget* generatorPage(SiteSession& session);
QWidget* brushPage(SiteSession& session);

} // namespace trunnion
