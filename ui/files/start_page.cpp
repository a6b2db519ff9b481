#include "ui/files/start_page.h"

#include "ui/files/examples.h"
#include "ui/files/storage.h"
#include "ui/settings/recent_files.h"
#include "ui/widgets/note.h"
#include "ui/widgets/qt_types.h"

#include <QApplication>
#include <QCryptographicHash>
#include <QGridLayout>
#include <QListWidget>
#include <QStandardPaths>

namespace trunnion {
namespace {

constexpr QSize pictureSize(156, 108);

QString titleOf(const QFileInfo& example) {
    const QMap<QString, QString> titles{{"car", StartPage::tr("Car")},
                                        {"exhibition-stand", StartPage::tr("Exhibition stand")},
                                        {"four-bar", StartPage::tr("Four bar")},
                                        {"gear-train", StartPage::tr("Gear train")},
                                        {"clock", StartPage::tr("Clock")},
                                        {"gearbox", StartPage::tr("Gearbox and differential")},
                                        {"crane", StartPage::tr("Crane")},
                                        {"lambda-linkage", StartPage::tr("Chebyshev's lambda")},
                                        {"four-legs", StartPage::tr("Four legs")},
                                        {"robot-lift", StartPage::tr("Robot lift")},
                                        {"tower", StartPage::tr("Tower")},
                                        {"walker", StartPage::tr("Walker")}};
    return titles.value(example.completeBaseName(), example.fileName());
}

/// Keeps its colours when it is selected.
QIcon iconOf(const QImage& picture) {
    QIcon icon(QPixmap::fromImage(picture));
    icon.addPixmap(QPixmap::fromImage(picture), QIcon::Selected);
    return icon;
}

QListWidget* fileList(const char* name, const QString& title) {
    auto* list = new QListWidget;
    list->setObjectName(name);
    list->setAccessibleName(title);
    list->viewport()->setCursor(Qt::PointingHandCursor);
    return list;
}

} // namespace

StartPage::StartPage(FileMenu& files, Draw draw)
    : draw_(std::move(draw)), examples_(fileList("examples", tr("Examples"))),
      recent_(fileList("recent", tr("Recent files"))) {
    examples_->setViewMode(QListView::IconMode);
    examples_->setMovement(QListView::Static);
    examples_->setWrapping(false);
    examples_->setHorizontalScrollMode(QListView::ScrollPerPixel);
    examples_->setIconSize(pictureSize);
    examples_->setSpacing(3);
    recent_->setFixedWidth(170);
    recent_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (QListWidget* list : {examples_, recent_})
        connect(list, &QListWidget::itemActivated, this, [this, list, &files](const QListWidgetItem* item) {
            // Later, since opening a file lists the recent ones afresh.
            QTimer::singleShot(0, this,
                               [&files, isExample = list == examples_, title = item->text(),
                                path = item->data(Qt::UserRole).toString()] {
                                   isExample ? files.openCopy(path, title) : files.open(path);
                               });
        });
    auto* grid = new QGridLayout(this);
    grid->addWidget(new Note(tr("Drag a part from the palette into the view, or open an example and press Run.")), 0,
                    0);
    grid->addWidget(examples_, 1, 0);
    grid->addWidget(recent_, 0, 1, 2, 1);
    pictureTimer_.setSingleShot(true);
    pictureTimer_.callOnTimeout(this, &StartPage::pictureNextExample);
    listExamples();
    listRecentFiles();
}

void StartPage::listExamples() {
    QImage blank(pictureSize, QImage::Format_ARGB32);
    blank.fill(QColor(128, 136, 150, 40));
    for (const QFileInfo& example : QDir(examplesFolder).entryInfoList({"*.trunnion"}, QDir::Files, QDir::Name))
        (new QListWidgetItem(iconOf(blank), titleOf(example), examples_))->setData(Qt::UserRole, example.filePath());
}

void StartPage::listRecentFiles() {
    recent_->clear();
    (new QListWidgetItem(tr("Recent files"), recent_))->setFlags(Qt::NoItemFlags);
    for (const QString& path : recentFiles()) {
        auto* item = new QListWidgetItem(QFileInfo(path).completeBaseName(), recent_);
        item->setData(Qt::UserRole, path);
        item->setToolTip(plainToolTip(QDir::toNativeSeparators(path)));
    }
    recent_->setVisible(recent_->count() > 1);
}

/// Pictures are made only once the page is on view, and one at a time, so that the window stays lively.
void StartPage::paintEvent(QPaintEvent* /*event*/) {
    if (pictured_ == 0 && examples_->count() > 0)
        pictureTimer_.start(50);
}

void StartPage::pictureNextExample() {
    QListWidgetItem* item = examples_->item(pictured_++);
    if (const QImage picture = pictureOf(item->data(Qt::UserRole).toString()); !picture.isNull())
        item->setIcon(iconOf(picture));
    if (pictured_ < examples_->count())
        pictureTimer_.start(10);
}

QImage StartPage::pictureOf(const QString& path) {
    const QByteArray text = readExample(path).value_or("");
    const QDir cache(QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/examples");
    const QByteArray key = text + QApplication::applicationVersion().toUtf8();
    const QString kept = cache.filePath(QCryptographicHash::hash(key, QCryptographicHash::Sha1).toHex() + ".png");
    QImage picture(kept);
    if (picture.isNull()) {
        picture = draw_(viewOf(text), pictureSize * 2).value_or(QImage());
        if (!picture.isNull() && cache.mkpath("."))
            picture.save(kept);
    }
    return picture;
}

} // namespace trunnion
