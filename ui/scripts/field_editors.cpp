#include "ui/scripts/field_editors.h"

#include "core/model/node_properties.h"
#include "core/script/targets.h"
#include "ui/widgets/amount_field.h"
#include "ui/widgets/qt_types.h"

#include <QApplication>
#include <QColorDialog>
#include <QKeyEvent>
#include <QMenu>

namespace trunnion {
namespace {

using namespace script;

constexpr std::size_t longestPartList = 30;

/// The paths of what a field could name: first what the user has named, then items, then the rest.
std::vector<std::string> candidatesFor(const Document& document, const FieldSpec& field) {
    const Layout& layout = document.layout();
    const auto rank = [&](PartIndex index) {
        const PlacedPart& part = layout[index];
        return std::tuple(part.node->properties.valueOf(property::name) == nullptr, !part.definition->item, part.order);
    };
    PartIndices parts = layout.all();
    std::erase_if(parts, [&](PartIndex part) { return !suits(field.role, layout[part]); });
    PartIndices first(std::min(parts.size(), longestPartList + 1));
    std::ranges::partial_sort_copy(parts, first, {}, rank, rank);

    std::vector<std::string> paths;
    if (field.role == Role::Anything)
        for (const auto& [sequence, node] : document.environment().childrenOf({}))
            if (node->kind == NodeKind::Group && paths.size() < longestPartList / 3)
                paths.push_back(node->id.text());
    for (const PartIndex part : first)
        paths.push_back(layout[part].path());
    return paths;
}

/// Lives for as long as one field is being edited.
class FieldEditing final : public QObject {
public:
    FieldEditing(ScriptBoard& board, const Place& place, std::size_t index, QWidget* canvas)
        : QObject(canvas), board_(board), place_(place), index_(index), canvas_(canvas),
          field_(blockAt(board.scripts(), place)->spec().fields[index]),
          value_(blockAt(board.scripts(), place)->values[index]), box_(board.sheet().figureOf(place)->boxOf(index)) {
        connect(&board, &ScriptBoard::replaced, this, &FieldEditing::close);
    }

    void open() {
        switch (field_.kind) {
        case FieldKind::Amount:
        case FieldKind::Count:
            return showLine(amountLine());
        case FieldKind::Words:
            return showLine(wordsLine());
        case FieldKind::Colour:
            return showColours();
        default:
            return showMenu();
        }
    }

protected:
    bool eventFilter(QObject* line, QEvent* event) override {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        if (key == Qt::Key_Return || key == Qt::Key_Enter) {
            // A line passes these on, and the canvas would open it again.
            line->event(event);
            event->accept();
            return true;
        }
        if (key == Qt::Key_Escape)
            close();
        // Stepping would make an undo step of each press.
        return key == Qt::Key_Escape || key == Qt::Key_Up || key == Qt::Key_Down;
    }

private:
    void choose(const FieldValue& value) {
        if (editor_ != nullptr)
            board_.setField(place_, index_, value);
        close();
    }

    void close() {
        if (QWidget* editor = std::exchange(editor_, nullptr)) {
            if (editor->hasFocus())
                canvas_->setFocus();
            editor->hide();
            editor->deleteLater();
            deleteLater();
        }
    }

    EntryField* amountLine() {
        auto* line = new AmountField(field_.unit, canvas_);
        line->setRange(field_.minimum, field_.maximum);
        line->setValue(std::get<double>(value_));
        connect(line, &AmountField::edited, this,
                [this](double value) { choose(field_.kind == FieldKind::Count ? std::round(value) : value); });
        return line;
    }

    EntryField* wordsLine() {
        const auto take = [this](const QString& typed) {
            choose(typed.toStdString());
            return Result<>();
        };
        auto* line = new EntryField(take, canvas_);
        line->setMaxLength(longestWords);
        line->display(QString::fromStdString(std::get<std::string>(value_)));
        return line;
    }

    void showLine(EntryField* line) {
        editor_ = line;
        line->setObjectName("blockField");
        line->setAccessibleName(board_.sheet().figureOf(place_)->reading());
        line->setGeometry(box_.adjusted(-2, -3, field_.kind == FieldKind::Words ? 140 : 24, 3));
        line->installEventFilter(this);
        // What was refused stays, marked, for the user to put right.
        const auto closeIfSettled = [this, line] {
            if (!line->isModified())
                close();
        };
        connect(line, &QLineEdit::editingFinished, this, closeIfSettled);
        connect(qApp, &QApplication::focusChanged, this, [line, closeIfSettled](const QWidget* from) {
            if (from == line)
                closeIfSettled();
        });
        line->show();
        line->setFocus();
        line->selectAll();
    }

    void showColours() {
        auto* dialog = new QColorDialog(toQt(parseColour(std::get<std::string>(value_)).value_or(Colour())), canvas_);
        editor_ = dialog;
        connect(dialog, &QColorDialog::colorSelected, this,
                [this](const QColor& colour) { choose(toHex(fromQt(colour))); });
        connect(dialog, &QDialog::rejected, this, &FieldEditing::close);
        dialog->open();
    }

    void showMenu() {
        auto* menu = new QMenu(canvas_);
        editor_ = menu;
        for (const ChoiceName& choice : field_.choices)
            offer(*menu, choice.label, std::string(choice.key));
        if (field_.kind == FieldKind::Part)
            offerParts(*menu);
        // A menu hides before it says what was chosen.
        connect(menu, &QMenu::aboutToHide, this, &FieldEditing::close, Qt::QueuedConnection);
        menu->popup(canvas_->mapToGlobal(box_.bottomLeft()));
    }

    void offerParts(QMenu& menu) {
        Editor& editor = board_.editor();
        const std::optional<std::string> selected = board_.selectedTarget();
        menu.addSeparator();
        menu.addAction(ScriptBoard::tr("Use the &Selection"), this, [this, selected] { choose(selected.value_or("")); })
            ->setEnabled(selected.has_value());
        menu.addSeparator();
        const std::vector<std::string> paths = candidatesFor(editor.document(), field_);
        for (const std::string& path : std::span(paths).first(std::min(paths.size(), longestPartList))) {
            const QAction* action = offer(menu, labelOfTarget(editor.document(), path).value_or(Text()), path);
            connect(action, &QAction::hovered, this,
                    [&editor, id = NodeId(path)] { editor.hover(editor.environment().find(id) ? id : NodeId()); });
        }
        connect(&menu, &QMenu::aboutToHide, this, [&editor] { editor.hover({}); });
        if (paths.empty())
            menu.addAction(field_.role == Role::Driven ? ScriptBoard::tr("No part has a drive yet")
                                                       : ScriptBoard::tr("The scene has nothing of this kind yet"))
                ->setEnabled(false);
        else if (paths.size() > longestPartList)
            menu.addAction(ScriptBoard::tr("For any other, select it first"))->setEnabled(false);
    }

    QAction* offer(QMenu& menu, const Text& label, const FieldValue& value) {
        const QString text = menu.fontMetrics().elidedText(translated(label).simplified(), Qt::ElideRight, 320);
        QAction* action = menu.addAction(QString(text).replace('&', "&&"), this, [this, value] { choose(value); });
        action->setCheckable(value == value_);
        action->setChecked(true);
        return action;
    }

    ScriptBoard& board_;
    Place place_;
    std::size_t index_;
    QWidget* canvas_;
    const FieldSpec& field_;
    FieldValue value_;
    QRect box_;
    QWidget* editor_ = nullptr; ///< Null once it has closed.
};

} // namespace

void editBlockField(ScriptBoard& board, const Place& place, std::size_t field, QWidget* canvas) {
    (new FieldEditing(board, place, field, canvas))->open();
}

} // namespace trunnion
