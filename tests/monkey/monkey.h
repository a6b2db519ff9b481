#pragma once

#include "tests/editing/editor_window.h"

namespace trunnion::test {

/// Works the real window at random. It cancels every file dialog, and the commands that would print, reach outside the
/// program or leave the document do nothing while it lives.
class Monkey : public QObject {
public:
    Monkey(EditorWindow& app, unsigned seed);
    ~Monkey() override;

    /// Does one thing, and returns its name.
    QString act();
    /// Gives a command as its menu does, and answers what it asks.
    void give(const QString& command);

private:
    std::size_t below(std::size_t count) { return random_() % count; }
    template <class Items>
    auto anyOf(const Items& items) {
        return items[below(items.size())];
    }
    /// One that a user could click now; null if there is none.
    template <class Widget>
    Widget* anyOnView(bool (*suits)(const QWidget&) = nullptr);
    QPoint pointIn(const QWidget& widget);
    QPoint pointOnModel();
    Qt::KeyboardModifiers anyModifiers();
    void note(const QString& what);
    void drag(const QPoint& from, const QPoint& to, Qt::MouseButton held);

    void command();
    void timeTravel();
    void resetLayout();
    void pointer();
    void wheel();
    void key();
    void bring();
    void control();
    void button();
    void row();
    void entry();
    void choice();
    void slider();
    void tab();
    void canvas();

    void settle();
    void watchForDialogs();
    void answerDialogs();
    void answer(QWidget& dialog);

    EditorWindow& app_;
    std::mt19937 random_;
    /// The window, or the dialog that is being answered.
    QPointer<QWidget> front_;
    QString doing_;
    std::optional<Qt::Key> held_;
};

} // namespace trunnion::test
