#include "ui/files/file_menu.h"

#include "core/io/ldraw.h"
#include "core/io/xrwise.h"
#include "ui/actions/inserting.h"
#include "ui/files/backups.h"
#include "ui/settings/recent_files.h"
#include "ui/widgets/qt_types.h"
#include "ui/widgets/save_dialog.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QStandardPaths>

namespace trunnion {
namespace {

QString droppedFile(const QDropEvent& event) {
    const QList<QUrl> urls = event.mimeData()->urls();
    return urls.isEmpty() ? QString() : urls.front().toLocalFile();
}

QString momentOf(const QDateTime& time) {
    return QLocale().toString(time.date(), QLocale::ShortFormat) + ' ' + time.toString("HH:mm:ss");
}

int ask(QWidget& window, const QString& question, const QString& detail, QMessageBox::StandardButtons answers,
        QMessageBox::StandardButton usual) {
    QMessageBox box(QMessageBox::Warning, QApplication::applicationName(), question, answers, &window);
    box.setTextFormat(Qt::PlainText);
    box.setInformativeText(detail);
    box.setDefaultButton(usual);
    return box.exec();
}

} // namespace

FileMenu::FileMenu(DocumentFile& file, Editor& editor, MainWindow& window)
    : QObject(&window), file_(file), editor_(editor), window_(window) {
    addActions();
    showTitle();
    window.setAcceptDrops(true);
    window.installEventFilter(this);
    connect(&file, &DocumentFile::stateChanged, this, &FileMenu::showTitle);
    connect(&file, &DocumentFile::settled, this, &FileMenu::showSettled);
    connect(&file, &DocumentFile::changedOnDisk, this, &FileMenu::showChangeOnDisk);
    connect(&file, &DocumentFile::failed, this, [this](const QString& message) { report(refuse(fromQt(message))); });
}

void FileMenu::addActions() {
    ActionRegistry& registry = window_.registry();
    registry.add({"file.new", Menu::File, tr("&New"), tr("Start an empty model."), "file-new", QKeySequence::New, true},
                 [this] {
                     if (mayLeaveDocument())
                         file_.startNew();
                 });
    registry.add({"file.open", Menu::File, tr("&Open…"), tr("Open a model."), "file-open", QKeySequence::Open, true},
                 [this] {
                     if (const QString path = chooseSource(tr("Open a Model")); !path.isEmpty())
                         open(path);
                 });
    QMenu* recent = registry.menu(Menu::File)->addMenu(tr("Open &Recent"));
    recent->setObjectName("recentFiles");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecentFiles(*recent); });
    QMenu* backups = registry.menu(Menu::File)->addMenu(tr("Open &Backup"));
    backups->setObjectName("backups");
    connect(backups, &QMenu::aboutToShow, this, [this, backups] { listBackups(*backups); });
    registry.add({"file.import", Menu::File, tr("&Import…"), tr("Add the parts of another model to this one.")},
                 [this] {
                     if (const QString path = chooseSource(tr("Import a Model")); !path.isEmpty())
                         importModel(path);
                 });
    registry.addSeparator(Menu::File);
    registry.add({"file.save", Menu::File, tr("&Save"), tr("Save the model."), "file-save", QKeySequence::Save, true},
                 [this] { save(); });
    registry.add({"file.saveAs", Menu::File, tr("Save &As…"), tr("Save the model under another name."), "",
                  Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                 [this] { saveAs(); });
}

void FileMenu::listRecentFiles(QMenu& menu) {
    menu.clear();
    const QStringList paths = recentFiles();
    for (const QString& path : paths)
        menu.addAction(QFileInfo(path).fileName().replace('&', "&&"), this, [this, path] { open(path); })
            ->setStatusTip(QDir::toNativeSeparators(path));
    menu.addSeparator();
    menu.addAction(tr("&Clear the List"), &clearRecentFiles)->setEnabled(!paths.isEmpty());
}

void FileMenu::listBackups(QMenu& menu) {
    menu.clear();
    for (const QFileInfo& backup : file_.path().isEmpty() ? QFileInfoList() : backupsOf(file_.path()))
        menu.addAction(momentOf(backup.lastModified()), this,
                       [this, backup] { openCopy(backup.filePath(), tr("%1 (backup)").arg(file_.title())); });
    if (menu.isEmpty())
        menu.addAction(tr("Earlier saves of this file will be listed here"))->setEnabled(false);
}

bool FileMenu::open(const QString& path) {
    return mayLeaveDocument() && report(file_.open(path));
}

bool FileMenu::openCopy(const QString& path, const QString& title) {
    return mayLeaveDocument() && report(file_.openCopy(path, title));
}

QString FileMenu::chooseSource(const QString& title) {
    return QFileDialog::getOpenFileName(
        &window_, title, startingFolder(),
        tr("All models (*.trunnion *.ldr *.mpd *.dat *.json);;Trunnion models (*.trunnion);;"
           "LDraw models (*.ldr *.mpd *.dat);;XRWise scenes (*.json);;All files (*)"));
}

void FileMenu::importModel(const QString& path) {
    report(file_.readBeside(path).map([&](const LoadedModel& model) {
        if (insertBeside(editor_, *model.document, Text::tr("Import %1").arg(QFileInfo(path).fileName().toStdString())))
            showNotices(model.notices);
    }));
}

void FileMenu::showNotices(const std::vector<Text>& notices) {
    QStringList lines;
    for (const Text& notice : notices)
        lines << translated(notice);
    if (!lines.isEmpty())
        window_.showBanner(Banner::Topic::FileNotices, Banner::Kind::Warning, lines.join('\n'));
}

bool FileMenu::save() {
    finishTyping();
    if (file_.path().isEmpty() || file_.isImported())
        return saveAs();
    if (file_.differsOnDisk() && QFile::exists(file_.path()) &&
        ask(window_, tr("%1 has been changed by another window or program.").arg(file_.title()),
            tr("Saving replaces those changes with your version."), QMessageBox::Save | QMessageBox::Cancel,
            QMessageBox::Cancel) != QMessageBox::Save)
        return false;
    return report(file_.save(file_.path()));
}

bool FileMenu::saveAs() {
    const QString path = chooseTarget(tr("Save the Model"), tr("Trunnion models (*.trunnion)"), "trunnion");
    return !path.isEmpty() && report(file_.save(path));
}

QString FileMenu::chooseTarget(const QString& title, const QString& filter, const QString& suffix) {
    finishTyping();
    return askWhereToSave(&window_, title, filter, file_.title() + '.' + suffix, startingFolder());
}

QString FileMenu::startingFolder() const {
    const QString near = file_.path().isEmpty() ? recentFiles().value(0) : file_.path();
    return near.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)
                          : QFileInfo(near).path();
}

bool FileMenu::mayLeaveDocument() {
    finishTyping();
    if (!file_.isModified())
        return true;
    const int answer =
        ask(window_, tr("Save the changes to %1?").arg(file_.title()), tr("They will be lost if you do not save them."),
            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

/// A value that is still being typed belongs in what is saved.
void FileMenu::finishTyping() {
    if (auto* field = qobject_cast<QLineEdit*>(window_.focusWidget()))
        field->clearFocus();
    window_.centralWidget()->setFocus();
}

bool FileMenu::report(const Result<>& result) {
    if (!result && !result.error().empty())
        window_.showBanner(Banner::Topic::FileError, Banner::Kind::Error, translated(result.error()));
    return result.has_value();
}

void FileMenu::offerRecovery() {
    for (std::unique_ptr<Journal>& found : Journal::abandoned()) {
        const QString title = found->name().title;
        const QString text =
            title.isEmpty() ? tr("An untitled model was left unsaved on %1.").arg(momentOf(found->lastEdit()))
                            : tr("%1 was left with unsaved changes on %2.").arg(title, momentOf(found->lastEdit()));
        Banner* banner = window_.showBanner(Banner::Topic::Recovery, Banner::Kind::Warning, text);
        const auto journal = std::make_shared<std::unique_ptr<Journal>>(std::move(found));
        banner->addAnswer("recover", tr("Recover"),
                          [this, journal] { return mayLeaveDocument() && report(file_.recover(*journal)); });
        banner->addAnswer("decline", tr("Discard"), [journal] {
            (*journal)->markSettled();
            return true;
        });
    }
}

void FileMenu::showTitle() {
    // Qt reads a doubled placeholder as plain text.
    window_.setWindowTitle(tr("%1[*] — Trunnion").arg(file_.title().replace("[*]", "[*][*]")));
    window_.setWindowFilePath(file_.path());
    window_.setWindowModified(file_.isModified());
}

void FileMenu::showSettled() {
    using enum Banner::Topic;
    for (const Banner::Topic topic : {FileError, ChangedOnDisk, OpenElsewhere, Xrwise, FileNotices})
        window_.dismissBanner(topic);
    showNotices(file_.notices());
    if (file_.isImported() && !isLdrawFile(file_.path().toStdString()))
        window_.showBanner(Banner::Topic::Xrwise, Banner::Kind::Information,
                           tr("This is an XRWise scene. Save makes a Trunnion model of it; Export writes it back. %1")
                               .arg(translated(remarkOnImport(editor_.environment())))
                               .trimmed());
    if (!file_.path().isEmpty())
        addRecentFile(file_.path());
    if (file_.isOpenElsewhere())
        window_.showBanner(Banner::Topic::OpenElsewhere, Banner::Kind::Warning,
                           tr("%1 is open in another window too. Saving in one replaces what the other has saved.")
                               .arg(file_.title()));
}

void FileMenu::showChangeOnDisk() {
    const bool exists = QFile::exists(file_.path());
    const QString text = exists ? tr("%1 has been changed on disk.") : tr("%1 has been deleted or moved on disk.");
    Banner* banner = window_.showBanner(Banner::Topic::ChangedOnDisk, Banner::Kind::Warning, text.arg(file_.title()));
    if (exists)
        banner->addAnswer("reload", tr("Reload"), [this] {
            return (!file_.isModified() ||
                    ask(window_, tr("Reload %1?").arg(file_.title()), tr("Your unsaved changes will be lost."),
                        QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Cancel) == QMessageBox::Discard) &&
                   report(file_.open(file_.path()));
        });
    banner->addAnswer("keep", tr("Keep My Version"), [this] {
        file_.overlookChangeOnDisk();
        return true;
    });
}

bool FileMenu::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Close) {
        event->setAccepted(mayLeaveDocument());
        if (event->isAccepted())
            file_.abandonChanges();
        return !event->isAccepted();
    }
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return false;
    auto& drop = *static_cast<QDropEvent*>(event);
    const QString path = droppedFile(drop);
    if (path.isEmpty())
        return false;
    drop.setDropAction(Qt::CopyAction);
    drop.accept();
    // Later, so that the program it was dragged from does not wait on our questions.
    if (event->type() == QEvent::Drop)
        QTimer::singleShot(0, this, [this, path] { open(path); });
    return true;
}

} // namespace trunnion
