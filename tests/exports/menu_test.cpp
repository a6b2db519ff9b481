#include "tests/exports/exporting.h"

#include "ui/export_menu/options_dialog.h"

#include <QComboBox>
#include <QProgressDialog>
#include <QPushButton>
#include <QSpinBox>

namespace trunnion::test {
namespace {

template <class Dialog>
void whenShown(const std::function<void(Dialog&)>& act) {
    QTimer::singleShot(10, qApp, [act] {
        auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget());
        dialog ? act(*dialog) : whenShown(act);
    });
}

void answerOptions(const std::function<void(QDialog&)>& fill, const QString& path) {
    whenShown<ExportOptionsDialog>([=](QDialog& dialog) {
        fill(dialog);
        answerNextFileDialog(path);
        dialog.accept();
    });
}

} // namespace

class ExportMenuTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFormatHasACommand() {
        EditorWindow ui;
        for (const Exporter& exporter : exporters())
            QVERIFY(!ui.window.registry().find("export." + QString::fromUtf8(exporter.extension))->toolTip().isEmpty());
    }

    void exportsAllOrTheSelection() {
        EditorWindow ui(threeStrips);
        answerNextFileDialog(ui.folder.filePath("all"));
        ui.choose("export.svg");
        QCOMPARE(contentsOf(ui.folder.filePath("all.svg")).count("<path"), 3);
        QCOMPARE(ui.banner(Banner::Topic::Export)->text(), "Exported all.svg.");

        ui.select({"c"});
        answerOptions([](QDialog& dialog) { dialog.findChild<QComboBox*>("subject")->setCurrentIndex(1); },
                      ui.folder.filePath("one.svg"));
        ui.choose("export.svg");
        QCOMPARE(contentsOf(ui.folder.filePath("one.svg")).count("<path"), 1);
        QVERIFY(!ui.file().isModified());
    }

    void exportsTheTracesThatAreShown() {
        EditorWindow ui(threeStrips);
        ui.editor.setOverlay(OverlayOwner::Traces, {.lines = {{{{0, 5, 0}, {40, 5, 0}, {40, 5, 10}}}}});
        answerOptions([](QDialog& dialog) { dialog.findChild<QComboBox*>("subject")->setCurrentIndex(1); },
                      ui.folder.filePath("a.svg"));
        ui.choose("export.svg");
        QVERIFY(contentsOf(ui.folder.filePath("a.svg")).contains("M3.0000 13.0000L43.0000 13.0000L43.0000 3.0000"));
    }

    void exportsForMujocoWithNoQuestions() {
        EditorWindow ui(threeStrips);
        answerNextFileDialog(ui.folder.filePath("a"));
        ui.choose("export.mjcf");
        QCOMPARE(contentsOf(ui.folder.filePath("a.mjcf")).count("<freejoint"), 3);
    }

    void drawsAPictureOfTheChosenSize() {
        EditorWindow ui(threeStrips);
        answerOptions([](QDialog& dialog) { dialog.findChild<QSpinBox*>("width")->setValue(333); },
                      ui.folder.filePath("a.png"));
        ui.choose("export.png");
        QCOMPARE(QImage(ui.folder.filePath("a.png")).size(), QSize(333, 800));
    }

    void aLongFilmCanBeCancelled() {
        EditorWindow ui(threeStrips);
        const auto files = [&] { return QDir(ui.folder.path()).entryList(QDir::AllEntries | QDir::Hidden); };
        const QStringList before = files();
        answerOptions([](QDialog& dialog) { dialog.findChild<QDoubleSpinBox*>("seconds")->setValue(3000); },
                      ui.folder.filePath("a.mp4"));
        whenShown<QProgressDialog>([](QDialog& dialog) { dialog.findChild<QPushButton*>()->click(); });
        ui.choose("export.mp4");
        QCOMPARE(files(), before);
        QVERIFY(!ui.banner(Banner::Topic::Export));
    }

    void aRefusalIsShown() {
        EditorWindow ui(R"({"command": "create", "id": "a", "type": "rod.50"})");
        answerNextFileDialog(ui.folder.filePath("a.dxf"));
        ui.choose("export.dxf");
        QVERIFY(ui.banner(Banner::Topic::Export)->text().contains("None of the parts is flat"));
        answerNextFileDialog(ui.folder.filePath("other.trunnion"));
        ui.choose("export.stl");
        QVERIFY(ui.banner(Banner::Topic::Export)->text().contains("ends in .stl"));
    }
};

TRUNNION_SUITE(ExportMenuTest);

} // namespace trunnion::test

#include "menu_test.moc"
