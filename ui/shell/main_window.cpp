#include "ui/shell/main_window.h"

#include "ui/widgets/note.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSlider>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QDockWidget>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QTabBar>

namespace trunnion {
namespace {

/// Raise it when docks or toolbars change, so that layouts remembered before are left aside.
constexpr int layoutVersion = 2;

/// The frame's size is not known until the window is shown.
constexpr QSize roomForFrame(16, 48);

class DockGrip final : public QWidget {
public:
    DockGrip() { setCursor(Qt::OpenHandCursor); }

    [[nodiscard]] QSize sizeHint() const override { return {28, 8}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter(this).fillRect((width() - 28) / 2, 4, 28, 2, QColor(128, 136, 150, 90));
    }
};

template <class... Widgets>
bool isAnyOf(const QWidget* widget) {
    return (qobject_cast<const Widgets*>(widget) || ...);
}

/// Whether a key belongs to the focused widget, even though it is some command's shortcut.
bool keepsKey(const QWidget* focus, const QKeyEvent& key) {
    if (key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    if (isAnyOf<QLineEdit, QAbstractSpinBox>(focus))
        return key.key() < Qt::Key_F1 || key.key() > Qt::Key_F35;
    if (key.key() >= Qt::Key_Home && key.key() <= Qt::Key_PageDown)
        return isAnyOf<QAbstractItemView, QComboBox, QAbstractSlider, QTabBar>(focus);
    // Such a button has the focus only if the user has tabbed to it.
    return key.key() == Qt::Key_Space && isAnyOf<QAbstractButton>(focus) && focus->focusPolicy() == Qt::TabFocus;
}

} // namespace

MainWindow::MainWindow() : registry_(*this), centre_(new QVBoxLayout), hint_(new QLabel), summary_(new Note) {
    resize(QSize(1440, 900).boundedTo(screen()->availableSize() - roomForFrame));
    setIconSize({20, 20});
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setDockOptions(AllowTabbedDocks | AllowNestedDocks);

    setCentralWidget(new QWidget);
    centralWidget()->setLayout(centre_);
    centre_->setContentsMargins({});
    centre_->setSpacing(0);

    hint_->setObjectName("hint");
    hint_->setTextFormat(Qt::PlainText);
    hint_->setIndent(6);
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    summary_->setObjectName("summary");
    summary_->setWordWrap(false);
    summary_->setContentsMargins(8, 0, 8, 0);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(hint_, 1);
    statusBar()->addPermanentWidget(summary_);
}

void MainWindow::setViewport(QWidget* viewport) {
    centre_->addWidget(viewport, 1);
    centralWidget()->setFocusProxy(viewport);
    viewport->setFocus();
}

QDockWidget* MainWindow::addPanel(Dock dock, const QString& title, QWidget* panel) {
    auto* holder = new QDockWidget(title, this);
    holder->setObjectName(QString("dock%1").arg(static_cast<int>(dock)));
    holder->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable |
                        QDockWidget::DockWidgetFloatable);
    holder->setWidget(panel);
    panel->setAccessibleName(title);
    docks_[dock] = holder;
    connect(holder, &QDockWidget::visibilityChanged, this, &MainWindow::fitTitleBars, Qt::QueuedConnection);
    connect(holder, &QDockWidget::dockLocationChanged, this, &MainWindow::fitTitleBars, Qt::QueuedConnection);
    return holder;
}

/// A tab names its dock already, so under one a slim grip stands in for the title bar.
void MainWindow::fitTitleBars() {
    for (const auto& [dock, holder] : docks_) {
        const bool tabbed = !std::ranges::all_of(tabifiedDockWidgets(holder), &QWidget::isHidden);
        if (QWidget* grip = holder->titleBarWidget(); tabbed != (grip != nullptr)) {
            holder->setTitleBarWidget(tabbed ? new DockGrip : nullptr);
            delete grip;
        }
    }
}

void MainWindow::showPanel(Dock dock) {
    if (const auto found = docks_.find(dock); found != docks_.end()) {
        found->second->show();
        found->second->raise();
    }
}

void MainWindow::focusPanel(Dock dock) {
    showPanel(dock);
    QWidget* panel = docks_.at(dock)->widget();
    panel->activateWindow();
    QWidget* next = panel;
    do {
        if ((next->focusPolicy() & Qt::TabFocus) != 0 && next->isVisible() && next->isEnabled() &&
            panel->isAncestorOf(next))
            return next->setFocus(Qt::TabFocusReason);
        next = next->nextInFocusChain();
    } while (next != panel);
}

void MainWindow::enlargeWhileInFront(Dock dock) {
    QDockWidget* holder = docks_.at(dock);
    const auto follow = [this, holder, usualHeight = 0]() mutable {
        if (!isVisible() || dockWidgetArea(holder) != Qt::BottomDockWidgetArea)
            return;
        const QList<QDockWidget*> tabs = tabifiedDockWidgets(holder);
        const bool inFront = !holder->visibleRegion().isEmpty();
        if (const int roomy = height() * 9 / 20; inFront && usualHeight == 0 && holder->height() < roomy) {
            usualHeight = holder->height();
            resizeDocks({holder}, {roomy}, Qt::Vertical);
        } else if (!inFront && usualHeight != 0 && !tabs.isEmpty()) {
            resizeDocks(tabs, QList<int>(tabs.size(), std::exchange(usualHeight, 0)), Qt::Vertical);
        }
    };
    connect(holder, &QDockWidget::visibilityChanged, this, follow, Qt::QueuedConnection);
}

bool MainWindow::isOpen(Dock dock) const {
    return docks_.contains(dock) && !docks_.at(dock)->isHidden();
}

void MainWindow::setOpen(Dock dock, bool open) {
    if (docks_.contains(dock))
        docks_[dock]->setVisible(open);
}

void MainWindow::arrangeDocks() {
    // Whether the Site dock is open depends on the document, and is no part of a layout.
    const bool site = isOpen(Dock::Site);
    for (const auto& [dock, holder] : docks_) {
        holder->setFloating(false);
        removeDockWidget(holder);
    }
    stackDocks(Qt::LeftDockWidgetArea, {Dock::Parts, Dock::Site});
    setOpen(Dock::Site, site);
    stackDocks(Qt::RightDockWidgetArea, {Dock::Outliner, Dock::History, Dock::Steps});
    stackDocks(Qt::RightDockWidgetArea, {Dock::Inspector});
    stackDocks(Qt::BottomDockWidgetArea,
               {Dock::Simulation, Dock::Explain, Dock::Problems, Dock::PartsList, Dock::Scripts, Dock::Start});
    sizeDocks(Qt::Horizontal, {{Dock::Parts, 260}, {Dock::Outliner, 310}, {Dock::Inspector, 310}});
    sizeDocks(Qt::Vertical, {{Dock::Outliner, height() * 2 / 5}, {Dock::Inspector, height() / 2}});
    sizeDocks(Qt::Vertical, {{Dock::Simulation, 230}, {Dock::Start, 230}});
}

void MainWindow::stackDocks(Qt::DockWidgetArea area, std::initializer_list<Dock> tabs) {
    QDockWidget* first = nullptr;
    for (const Dock dock : tabs) {
        if (!docks_.contains(dock))
            continue;
        QDockWidget* holder = docks_[dock];
        addDockWidget(area, holder);
        if (first == nullptr)
            first = holder;
        else
            tabifyDockWidget(first, holder);
        holder->show();
        first->raise();
    }
}

void MainWindow::sizeDocks(Qt::Orientation orientation, std::initializer_list<std::pair<Dock, int>> sizes) {
    for (const auto& [dock, size] : sizes)
        if (docks_.contains(dock))
            resizeDocks({docks_[dock]}, {size}, orientation);
}

void MainWindow::restoreLayout() {
    const QSettings settings;
    restoreGeometry(settings.value("window/geometry").toByteArray());
    const bool site = isOpen(Dock::Site);
    restoreState(settings.value("window/docks").toByteArray(), layoutVersion);
    setOpen(Dock::Site, site);
}

void MainWindow::setHint(const QString& hint) {
    hint_->setText(hint);
}

void MainWindow::setSummary(const QString& summary) {
    summary_->setText(summary);
}

void MainWindow::showContextMenu(const QPoint& at) {
    static const QList<QStringList> sections{
        {"edit.cut", "edit.copy", "edit.paste", "edit.duplicate", "edit.delete", "edit.rename"},
        {"edit.group", "edit.disband", "edit.makeSubmodel", "edit.placeSubmodel", "edit.editSubmodel",
         "edit.unpackSubmodel", "edit.finishSubmodel"},
        {"explain.why", "build.join", "build.free"},
        {"edit.hide", "edit.isolate", "edit.showAll", "edit.lock"}};
    auto* popup = new QMenu(this);
    popup->setAttribute(Qt::WA_DeleteOnClose);
    for (const QStringList& ids : sections) {
        for (const QString& id : ids)
            if (QAction* action = registry_.find(id); action->isEnabled())
                popup->addAction(action);
        popup->addSeparator();
    }
    popup->addMenu(registry_.menu(Menu::Select));
    popup->popup(at);
}

Banner* MainWindow::showBanner(Banner::Topic topic, Banner::Kind kind, const QString& text) {
    if (topic != Banner::Topic::Recovery)
        dismissBanner(topic);
    auto* banner = new Banner(topic, kind, text);
    centre_->insertWidget(0, banner);
    return banner;
}

Banner* MainWindow::banner(Banner::Topic topic) const {
    const auto banners = centralWidget()->findChildren<Banner*>(Qt::FindDirectChildrenOnly);
    const auto found = std::ranges::find(banners, topic, &Banner::topic);
    return found != banners.end() ? *found : nullptr;
}

void MainWindow::dismissBanner(Banner::Topic topic) {
    if (Banner* shown = banner(topic))
        shown->dismiss();
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::WindowActivate)
        registry_.loadShortcuts();
    if (event->type() == QEvent::ShortcutOverride &&
        keepsKey(QApplication::focusWidget(), *static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/docks", saveState(layoutVersion));
    event->accept();
    Q_EMIT closed();
}

} // namespace trunnion
