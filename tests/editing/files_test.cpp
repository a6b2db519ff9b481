#include "tests/editing/editor_window.h"
#include "ui/files/backups.h"
#include "ui/settings/preferences.h"
#include "ui/settings/recent_files.h"

#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QScopeGuard>

#include <sys/resource.h>

#include <csignal>

namespace trunnion::test {

class FilesTest : public QObject {
    Q_OBJECT

    static void deleteStrip(EditorWindow& ui, std::string_view id) {
        ui.select({id});
        ui.choose("edit.delete");
    }

    static std::size_t partsIn(const QString& path) { return loaded(path.toStdString()).document->layout().size(); }

private Q_SLOTS:
    void cleanup() {
        QSettings().clear();
        QLocale::setDefault(QLocale::c());
        for (const auto& journal : Journal::abandoned())
            journal->markSettled();
    }
    void initTestCase() { cleanup(); }

    void savesAnUntitledModelAndOpensItByADrop() {
        EditorWindow ui;
        ui.choose("edit.group");
        const QString path = ui.folder.filePath("Grúa 起重机.trunnion");
        answerNextFileDialog(path.chopped(9));
        ui.choose("file.save");
        QVERIFY(!ui.window.isWindowModified());
        QCOMPARE(recentFiles(), QStringList{path});
        const std::string saved = ui.saved();

        ui.choose("file.new");
        QVERIFY(ui.saved() != saved);
        QMimeData dragged;
        dragged.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&ui.window, &enter);
        QCoreApplication::sendEvent(&ui.window, &drop);
        QTRY_COMPARE(ui.saved(), saved);
        QVERIFY(ui.window.windowTitle().startsWith("Grúa 起重机"));
    }

    void anExampleOpensAsAnUntitledCopy() {
        EditorWindow ui;
        ui.window.showPanel(Dock::Start);
        auto* examples = ui.child<QListWidget>("examples");
        QVERIFY2(examples->findItems(".trunnion", Qt::MatchEndsWith).isEmpty(), "An example has no title");
        const QListWidgetItem* first = examples->item(0);
        QTRY_VERIFY_WITH_TIMEOUT(first->icon().pixmap(64).toImage().pixelColor(1, 1).alpha() == 255, 30'000);
        examples->setCurrentRow(0);
        QTest::keyClick(examples, Qt::Key_Return);
        QTRY_VERIFY(ui.document.layout().size() > 0);
        QCOMPARE(ui.file().title(), first->text());
        QVERIFY(ui.file().path().isEmpty());
    }

    void aBrokenFileGivesOneLineAndLeavesTheDocument() {
        EditorWindow ui(threeStrips);
        const std::string before = ui.saved();
        const QString broken = ui.folder.filePath("broken.trunnion");
        writeFile(broken, fileOf(R"({"command": "delete", "ids": ["nobody"]})"));
        for (const QString& path : {ui.folder.path(), ui.folder.filePath("absent"), broken}) {
            QVERIFY(!fileMenuOf(ui).open(path));
            const QString line = ui.banner(Banner::Topic::FileError)->text();
            QVERIFY2(line.contains(QFileInfo(path).fileName()) && !line.contains('\n'), qPrintable(line));
        }
        QVERIFY(ui.banner(Banner::Topic::FileError)->text().contains("nobody"));
        QCOMPARE(ui.saved(), before);
        QCOMPARE(ui.file().path(), ui.path);
    }

    void aSaveThatFailsHalfWayHarmsNothing() {
        EditorWindow ui(threeStrips);
        const QByteArray before = contentsOf(ui.path);
        deleteStrip(ui, "a");
        {
            // As on a disk that fills up, writes fail after the first hundred bytes.
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const rlimit tight{100, usual.rlim_max};
            const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &tight);
            ui.window.registry().find("file.save")->trigger();
        }
        QVERIFY(ui.banner(Banner::Topic::FileError)->text().startsWith("Cannot save model.trunnion: "));
        QCOMPARE(contentsOf(ui.path), before);
        QVERIFY(ui.window.isWindowModified());
        QCOMPARE(QDir(ui.folder.path()).entryList(QDir::Files), QStringList{"model.trunnion"});
        ui.choose("file.save");
        QCOMPARE(partsIn(ui.path), 2U);
        QVERIFY(!ui.banner(Banner::Topic::FileError));
    }

    void closingAsksAboutUnsavedChanges() {
        EditorWindow ui(threeStrips);
        deleteStrip(ui, "a");
        answerNextQuestion(QMessageBox::Cancel);
        QVERIFY(!ui.window.close());
        ui.select({"b"});
        ui.child<QLineEdit>("name")->setFocus();
        QTest::keyClicks(ui.child<QLineEdit>("name"), "Still typing");
        answerNextQuestion(QMessageBox::Save);
        QVERIFY(ui.window.close());
        QCOMPARE(partsIn(ui.path), 2U);
        QVERIFY(contentsOf(ui.path).contains("Still typing"));
    }

    void discardedWorkIsNotOffered() {
        {
            EditorWindow ui(threeStrips);
            deleteStrip(ui, "a");
            answerNextQuestion(QMessageBox::Discard);
            QVERIFY(ui.window.close());
        }
        QVERIFY(Journal::abandoned().empty());
    }

    void recoveryIsKeptUntilSaved_data() {
        QTest::addColumn<bool>("titled");
        QTest::newRow("its file is damaged") << true;
        QTest::newRow("it was never saved") << false;
    }
    void recoveryIsKeptUntilSaved() {
        QFETCH(bool, titled);
        const QTemporaryDir folder;
        const QString path = folder.filePath("crane.trunnion");
        std::string work;
        {
            EditorWindow lost(threeStrips);
            VERIFY_OK(titled ? lost.file().save(path) : lost.file().openCopy(lost.path, {}));
            deleteStrip(lost, "a");
            work = lost.saved();
            QVERIFY(Journal::abandoned().empty());
        }
        writeFile(path, "{\"form");
        for (const bool recovers : {false, true, true}) {
            EditorWindow ui;
            fileMenuOf(ui).offerRecovery();
            QVERIFY(ui.banner(Banner::Topic::Recovery));
            if (!recovers)
                continue;
            ui.answerBanner(Banner::Topic::Recovery, "recover");
            QCOMPARE(ui.saved(), work);
            QCOMPARE(ui.file().path(), titled ? path : "");
            QVERIFY(ui.window.isWindowModified());
            ui.choose("edit.group");
            work = ui.saved();
        }
        {
            EditorWindow ui;
            fileMenuOf(ui).offerRecovery();
            ui.answerBanner(Banner::Topic::Recovery, "recover");
            VERIFY_OK(ui.file().save(path));
        }
        QVERIFY(Journal::abandoned().empty());
        QCOMPARE(partsIn(path), 2U);
    }

    void recoveryCanBeDeclined() {
        EditorWindow().choose("edit.group");
        {
            EditorWindow ui;
            fileMenuOf(ui).offerRecovery();
            ui.answerBanner(Banner::Topic::Recovery, "decline");
        }
        QVERIFY(Journal::abandoned().empty());
    }

    void noticesAnotherWindowAndWhatItSaves() {
        EditorWindow first(threeStrips);
        QVERIFY(!first.banner(Banner::Topic::OpenElsewhere));
        EditorWindow second;
        QVERIFY(fileMenuOf(second).open(first.folder.path() + "/./model.trunnion"));
        QVERIFY(second.banner(Banner::Topic::OpenElsewhere));
        deleteStrip(second, "a");
        second.choose("file.save");
        QTRY_VERIFY(first.banner(Banner::Topic::ChangedOnDisk));
        QVERIFY(!second.banner(Banner::Topic::ChangedOnDisk));

        answerNextQuestion(QMessageBox::Cancel);
        first.choose("file.save");
        QCOMPARE(partsIn(first.path), 2U);
        first.answerBanner(Banner::Topic::ChangedOnDisk, "reload");
        QCOMPARE(first.saved(), second.saved());
    }

    void backupsRoll() {
        Preferences{.backups = 2}.store();
        EditorWindow ui(threeStrips);
        for (const char* id : {"a", "b", "c"}) {
            deleteStrip(ui, id);
            ui.choose("file.save");
        }
        const QFileInfoList backups = backupsOf(ui.path);
        QCOMPARE(backups.size(), 2);
        QCOMPARE(partsIn(backups[0].filePath()), 1U);
        QCOMPARE(partsIn(backups[1].filePath()), 2U);

        auto* menu = ui.window.findChild<QMenu*>("backups");
        Q_EMIT menu->aboutToShow();
        menu->actions().back()->trigger();
        QCOMPARE(ui.document.layout().size(), 2U);
        QVERIFY(ui.file().path().isEmpty());
    }

    void autosavesWhenAskedTo() {
        Preferences{.autosave = true, .autosaveDelay = std::chrono::seconds(1)}.store();
        EditorWindow ui(threeStrips);
        deleteStrip(ui, "a");
        QTRY_VERIFY(!ui.window.isWindowModified());
        QCOMPARE(partsIn(ui.path), 2U);
    }

    void aGermanLocaleGivesTheSameFile() {
        QSet<QByteArray> files;
        for (const QLocale& locale : {QLocale(QLocale::English), QLocale(QLocale::German)}) {
            QLocale::setDefault(locale);
            EditorWindow ui(threeStrips);
            ui.select({"a"});
            ui.type("position.x", "12,7");
            ui.type("position.z", "12.7");
            QCOMPARE(ui.node("a").pose.position, Vec3(12.7, 0, 12.7));
            QCOMPARE(ui.child<QLineEdit>("position.z")->text(), locale.toString(12.7));
            ui.choose("file.save");
            files.insert(contentsOf(ui.path));
        }
        QCOMPARE(files.size(), 1);
    }
};

TRUNNION_SUITE(FilesTest);

} // namespace trunnion::test

#include "files_test.moc"
