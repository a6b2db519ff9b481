#include "tests/editing/editor_window.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDockWidget>
#include <QLineEdit>
#include <QPushButton>
#include <QTabBar>
#include <QWindow>

namespace trunnion::test {
namespace {

/// Works the real window at random. It keeps away from files, and from what would start another document.
class Monkey {
public:
    Monkey(EditorWindow& app, unsigned seed) : app_(app), random_(seed) {
        // Dialogs run their own event loops, in which only a timer gets a turn.
        doorman_.callOnTimeout([this] { answerDialogs(); });
        doorman_.start(20);
    }

    void act() {
        static constexpr std::array moves{&Monkey::command,   &Monkey::command, &Monkey::pointer, &Monkey::pointer,
                                          &Monkey::pointer,   &Monkey::key,     &Monkey::button,  &Monkey::row,
                                          &Monkey::bringPart, &Monkey::entry,   &Monkey::tab};
        (this->*moves[below(moves.size())])();
        QCoreApplication::processEvents();
        answerDialogs();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

private:
    std::size_t below(std::size_t count) { return random_() % count; }
    QPoint pointIn(const QWidget& widget) {
        return {static_cast<int>(below(std::max(widget.width(), 1))),
                static_cast<int>(below(std::max(widget.height(), 1)))};
    }
    void note(const QString& what) const {
        if (verbose_)
            qInfo("%s", qPrintable(what));
    }

    /// One that a user could click now; null if there is none.
    template <class Widget>
    Widget* anyOnView() {
        QList<Widget*> all = app_.window.findChildren<Widget*>();
        const QWidget* start = app_.window.docks().at(Dock::Start);
        all.removeIf([&](const Widget* each) {
            return !each->isEnabled() || each->visibleRegion().isEmpty() || start->isAncestorOf(each) ||
                   each->objectName().startsWith("qt_dockwidget") || each->inherits("QToolBarExtension") ||
                   each->parentWidget()->inherits("QToolBar");
        });
        Widget* chosen = all.isEmpty() ? nullptr : all[below(all.size())];
        if (chosen != nullptr)
            note(chosen->metaObject()->className() + (' ' + chosen->objectName()));
        return chosen;
    }

    /// Near the middle, where the model is.
    QPoint pointOnModel() {
        const QWidget& view = *app_.child<QWidget>("viewport");
        return view.mapTo(&app_.window, (pointIn(view) + pointIn(view) + pointIn(view)) / 3);
    }

    void drag(const QPoint& from, const QPoint& to, Qt::MouseButton held) {
        QWindow* window = app_.window.windowHandle();
        QTest::mouseMove(window, from);
        QTest::mousePress(window, held, {}, from);
        for (const int half : {1, 2})
            QTest::mouseMove(window, from + (to - from) * half / 2);
        QTest::mouseRelease(window, held, {}, to);
    }

    void command() {
        const auto& commands = app_.window.registry().commands();
        const auto& [spec, action, place] = commands[below(commands.size())];
        if (spec.menu == Menu::File || spec.menu == Menu::Help || spec.id == "window.new" ||
            spec.id == "edit.preferences")
            return;
        note(spec.id);
        action->trigger();
    }
    void pointer() {
        note("pointer");
        const QPoint from = pointOnModel();
        drag(from, below(2) == 0 ? from : pointOnModel(), below(6) == 0 ? Qt::RightButton : Qt::LeftButton);
    }
    void key() {
        static constexpr std::array keys{Qt::Key_Escape, Qt::Key_Escape, Qt::Key_Space,  Qt::Key_Tab,
                                         Qt::Key_R,      Qt::Key_T,      Qt::Key_F,      Qt::Key_W,
                                         Qt::Key_E,      Qt::Key_X,      Qt::Key_Return, Qt::Key_Left};
        const Qt::Key pressed = keys[below(keys.size())];
        note(QKeySequence(pressed).toString());
        app_.window.centralWidget()->setFocus();
        QTest::keyClick(app_.window.windowHandle(), pressed);
    }
    void button() {
        if (auto* chosen = anyOnView<QAbstractButton>())
            chosen->click();
    }
    void row() {
        if (auto* view = anyOnView<QAbstractItemView>())
            QTest::mouseClick(app_.window.windowHandle(), Qt::LeftButton, {},
                              view->mapTo(&app_.window, pointIn(*view)));
    }
    void bringPart() {
        note("bring a part");
        if (const QWidget& tiles = *app_.child<QWidget>("palette.tiles"); !tiles.visibleRegion().isEmpty())
            drag(tiles.mapTo(&app_.window, pointIn(tiles)), pointOnModel(), Qt::LeftButton);
    }
    void entry() {
        static constexpr std::array texts{"", "0", "1", "-3", "12,7", "40", "gear", "1e99", "<b>%1"};
        if (auto* line = anyOnView<QLineEdit>()) {
            line->setFocus();
            line->selectAll();
            line->insert(texts[below(texts.size())]);
            QTest::keyClick(line, Qt::Key_Return);
        }
    }
    void tab() {
        if (auto* box = below(2) == 0 ? anyOnView<QComboBox>() : nullptr)
            QTest::keyClick(box, below(2) == 0 ? Qt::Key_Down : Qt::Key_Up);
        else if (auto* bar = anyOnView<QTabBar>(); bar != nullptr && bar->count() > 0)
            bar->setCurrentIndex(static_cast<int>(below(bar->count())));
    }

    void answerDialogs() {
        for (QWidget* window : QApplication::topLevelWidgets()) {
            if (!window->isVisible() || window == &app_.window || window->inherits("QProgressDialog"))
                continue;
            const auto* buttons = window->inherits("QFileDialog") ? nullptr : window->findChild<QDialogButtonBox*>();
            QAbstractButton* yes = buttons != nullptr ? buttons->button(QDialogButtonBox::Ok) : nullptr;
            if (yes != nullptr && yes->isEnabled() && below(2) == 0)
                yes->click();
            else
                window->close();
        }
    }

    EditorWindow& app_;
    std::mt19937 random_;
    QTimer doorman_;
    bool verbose_ = qEnvironmentVariableIsSet("TRUNNION_MONKEY_LOG");
};

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// TRUNNION_MONKEY_ROUNDS asks for more rounds than two, and TRUNNION_MONKEY_LOG for each action's name.
    void undoReturnsToTheStart_data() {
        QTest::addColumn<QString>("example");
        QTest::addColumn<unsigned>("seed");
        const QFileInfoList examples =
            QDir(":/examples").entryInfoList({"*.trunnion"}, QDir::Files, QDir::Size | QDir::Reversed);
        for (int round = 0; round < std::max(2, qEnvironmentVariableIntValue("TRUNNION_MONKEY_ROUNDS")); ++round)
            QTest::addRow("%d", round) << examples[round % examples.size()].filePath() << static_cast<unsigned>(round);
    }

    void undoReturnsToTheStart() {
        constexpr int actionsARound = 400;
        QFETCH(QString, example);
        QFETCH(unsigned, seed);
        EditorWindow app;
        app.editor.open(readModel(contentsOf(example).toStdString(), test::catalog()).value().document->environment(),
                        {});
        const std::string start = app.saved();
        {
            Monkey monkey(app, seed);
            for (int action = 0; action < actionsARound; ++action)
                monkey.act();
            app.window.registry().find("simulate.reset")->trigger();
            app.editor.setTool(nullptr);
            QTest::qWait(50);
        }
        const std::string end = app.saved();
        const int steps = app.history.stack().index();
        QVERIFY(writeModel(readModel(end, test::catalog()).value().document->environment()) == end);
        app.history.stack().setIndex(0);
        QVERIFY(app.saved() == start);
        app.history.stack().setIndex(steps);
        QVERIFY(app.saved() == end);
    }
};

TRUNNION_SUITE(MonkeyTest);

} // namespace trunnion::test

#include "monkey_test.moc"
