#include "tests/editing/editor_window.h"
#include "tests/languages/clipping.h"
#include "tests/languages/speaking.h"

#include <QDockWidget>
#include <QListWidget>
#include <QMenuBar>
#include <QTabBar>

using namespace trunnion;
using namespace trunnion::test;

/// Looks through a window of the usual size. TRUNNION_SCREENSHOTS names a folder to keep a picture of each view in.
class FitTest : public QObject {
    Q_OBJECT

    QStringList clipped_;
    int views_ = 0;

    void look(QWidget& window) {
        // Each pass lets a new size reach one more level of layouts.
        for (int pass = 0; pass < 4; ++pass)
            QCoreApplication::processEvents();
        // A worker's answer may have arrived in the last of them.
        if (!clippedIn(window).isEmpty())
            QTest::qWait(200);
        clipped_ << clippedIn(window);
        ++views_;
        if (const QString folder = qEnvironmentVariable("TRUNNION_SCREENSHOTS"); !folder.isEmpty())
            window.grab().save(QString("%1/%2-%3.png").arg(folder, QTest::currentDataTag()).arg(views_));
    }

    void lookThroughTabs(QWidget& window, const QWidget& panel) {
        look(window);
        for (QTabBar* bar : panel.findChildren<QTabBar*>())
            for (int left = bar->isVisible() ? bar->count() - 1 : 0; left > 0; --left) {
                bar->setCurrentIndex((bar->currentIndex() + 1) % bar->count());
                look(window);
            }
    }

    void lookThrough(EditorWindow& app, Dock dock) {
        app.window.showPanel(dock);
        const QWidget& panel = *app.window.docks().at(dock);
        lookThroughTabs(app.window, panel);
        if (auto* questions = panel.findChild<QListWidget*>("explain.questions"))
            for (int row = 1; row < questions->count(); ++row) {
                questions->setCurrentRow(row);
                look(app.window);
            }
    }

    void give(EditorWindow& app, const QString& command) {
        QAction* action = app.window.registry().find(command);
        QVERIFY2(action->isEnabled(), qPrintable(command));
        action->trigger();
        look(app.window);
    }

    /// The system's own dialogs are just closed.
    void closeDialog(const QWidget& window) {
        for (QDialog* dialog : window.findChildren<QDialog*>())
            if (dialog->isVisible()) {
                if (!dialog->inherits("QFileDialog") && !dialog->inherits("QPrintDialog"))
                    lookThroughTabs(*dialog, *dialog);
                return dialog->reject();
            }
    }

    void lookAtDialogs(EditorWindow& app) {
        QTimer whileModal;
        whileModal.callOnTimeout(this, [&] { closeDialog(app.window); });
        for (const auto& [spec, action, place] : app.window.registry().commands())
            if (spec.text.endsWith(u'…') && action->isEnabled()) {
                whileModal.start(20);
                action->trigger();
                whileModal.stop();
                closeDialog(app.window);
            }
    }

    void lookAtModes(EditorWindow& app) {
        for (const char* command : {"simulate.step", "simulate.reset", "tool.measure", "tool.select", "simulate.walk",
                                    "simulate.walk", "site.addField"})
            give(app, command);
        lookThrough(app, Dock::Site);
        app.history.stack().setClean();
        give(app, "help.firstModel");
    }

    static QStringList sharedKeysIn(const QWidget& menu) {
        QStringList shared;
        QHash<QKeySequence, QString> taken;
        for (const QAction* item : menu.actions()) {
            if (const QKeySequence key = QKeySequence::mnemonic(item->text()); taken.contains(key))
                shared << taken[key] + " / " + item->text();
            else if (!key.isEmpty())
                taken[key] = item->text();
            if (item->menu() != nullptr) {
                Q_EMIT item->menu()->aboutToShow();
                shared << sharedKeysIn(*item->menu());
            }
        }
        return shared;
    }

    static void addLanguages() {
        QTest::addColumn<QString>("language");
        for (const auto& [code, name] : languages())
            QTest::newRow(qPrintable(code)) << code;
    }

    static void report(QStringList faults) {
        faults.removeDuplicates();
        for (const QString& fault : faults)
            qWarning().noquote() << fault;
        QVERIFY(faults.isEmpty());
    }

private Q_SLOTS:
    void initTestCase() { applyTheme(Theme::Dark); }

    void noTextIsClipped_data() { addLanguages(); }
    void noTextIsClipped() {
        QFETCH(QString, language);
        const Speaking speaking(language);
        clipped_.clear();
        views_ = 0;
        EditorWindow app;
        lookThrough(app, Dock::Start);
        VERIFY_OK(app.file().openCopy(":/examples/four-bar.trunnion", "Four bar"));
        app.select({"crank"});
        for (const auto& [dock, holder] : app.window.docks())
            if (dock != Dock::Start)
                lookThrough(app, dock);
        lookAtDialogs(app);
        lookAtModes(app);
        QVERIFY(views_ > 40);
        report(clipped_);
    }

    void noMenuHasAnAccessKeyTwice_data() { addLanguages(); }
    void noMenuHasAnAccessKeyTwice() {
        QFETCH(QString, language);
        const Speaking speaking(language);
        const Workspace app(test::catalog());
        report(sharedKeysIn(*app.window.menuBar()));
    }
};

TRUNNION_SUITE(FitTest);
#include "fit_test.moc"
