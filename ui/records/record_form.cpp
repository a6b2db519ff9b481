#include "ui/records/record_form.h"

#include "ui/inspector/colour_field.h"
#include "ui/records/grey_images.h"
#include "ui/widgets/amount_field.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/qt_types.h"
#include "ui/widgets/steady_combo_box.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QPushButton>
#include <QToolButton>

namespace trunnion {
namespace {

constexpr int indentPerLevel = 10;

template <class T>
T& valueIn(const Field& field) {
    return *std::get<T*>(field.value);
}

const TextField& textIn(const Field& field) {
    return std::get<TextField>(field.value);
}

Fields childrenOf(const Field& field) {
    if (const auto* group = std::get_if<GroupField>(&field.value))
        return group->members();
    Fields children;
    if (const auto* list = std::get_if<ListField>(&field.value))
        for (std::size_t i = 0; i < list->size(); ++i)
            children.push_back(list->at(i));
    // A component's tick box is its heading, so its members come straight under that.
    const auto* list = std::get_if<ListField>(&field.value);
    return list != nullptr && list->optional && !children.empty() ? childrenOf(children.front()) : children;
}

bool isOpenList(const Field& field) {
    const auto* list = std::get_if<ListField>(&field.value);
    return list != nullptr && !list->optional;
}

QWidget* rowOf(std::initializer_list<QWidget*> widgets) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    for (QWidget* widget : widgets)
        layout->addWidget(widget);
    return row;
}

QToolButton* removeButton(const QString& rowName) {
    auto* remove = new QToolButton;
    remove->setText(QStringLiteral("×"));
    remove->setToolTip(RecordForm::tr("Remove"));
    remove->setObjectName(rowName + "/remove");
    return remove;
}

AmountField* amountFor(const Field& field) {
    auto* amount = new AmountField(Unit::None);
    amount->setRange(field.minimum, field.maximum);
    amount->setStep(field.maximum <= 1 ? 0.05 : 1);
    amount->setMinimumWidth(36);
    return amount;
}

} // namespace

RecordForm::RecordForm(QWidget* parent) : QWidget(parent) {
    (new QVBoxLayout(this))->setContentsMargins({});
}

void RecordForm::adopt(Source source) {
    source_ = std::move(source);
    refresh();
}

void RecordForm::collect(const Field& field, const Route& route, const QString& name, std::vector<Row>& rows) const {
    rows.push_back({route, name, field});
    Fields children = childrenOf(field);
    for (std::size_t i = 0; i < children.size(); ++i) {
        Route deeper = route;
        deeper.push_back(i);
        if (isOpenList(field))
            children[i].label = Text::verbatim(std::to_string(i + 1));
        const QString step = isOpenList(field) ? QString::number(i) : QString::fromUtf8(children[i].key);
        collect(children[i], deeper, name + '/' + step, rows);
    }
}

void RecordForm::refresh() {
    std::vector<Row> rows;
    const Fields fields = source_.fields ? source_.fields() : Fields();
    for (std::size_t i = 0; i < fields.size(); ++i)
        collect(fields[i], {i}, QString::fromUtf8(fields[i].key), rows);
    QStringList names;
    for (const Row& row : rows)
        names << row.name;
    // Editors stay while the record keeps its shape, so that the focus does.
    if (std::exchange(names_, names) != names) {
        if (body_ != nullptr) {
            for (QObject* editor : body_->findChildren<QObject*>())
                editor->setObjectName({});
            body_->hide();
            body_->deleteLater();
        }
        body_ = new QWidget;
        showers_.clear();
        auto* form = new QFormLayout(body_);
        form->setContentsMargins({});
        form->setVerticalSpacing(3);
        for (const Row& row : rows)
            addRow(row, row.name.back().isDigit(), *form);
        layout()->addWidget(body_);
    }
    for (std::size_t i = 0; i < rows.size(); ++i)
        showers_[i](rows[i].field);
}

void RecordForm::change(const Route& route, const std::function<void(const Field&)>& how) {
    // An editor that loses the focus as it is replaced has nothing more to say.
    if (body_->isHidden())
        return;
    const Source source = source_;
    Field field = source.fields().at(route.front());
    for (const std::size_t step : std::span(route).subspan(1))
        field = childrenOf(field).at(step);
    how(field);
    source.commit();
    refresh();
}

void RecordForm::addRow(const Row& row, bool listed, QFormLayout& form) {
    auto* label = new QLabel(translated(row.field.label));
    label->setIndent(indentPerLevel * static_cast<int>(row.route.size() - 1));
    QWidget* editor = editorOf(row);
    editor->setObjectName(row.name);
    editor->setAccessibleName(label->text());
    if (listed) {
        QToolButton* remove = removeButton(row.name);
        connect(remove, &QToolButton::clicked, this, [this, route = row.route] {
            change({route.begin(), route.end() - 1},
                   [&](const Field& list) { std::get<ListField>(list.value).erase(route.back()); });
        });
        editor = rowOf({editor, remove});
    }
    form.addRow(label, editor);
}

QWidget* RecordForm::editorOf(const Row& row) {
    const auto edit = [this, route = row.route](const std::function<void(const Field&)>& how) { change(route, how); };
    const auto& kind = row.field.value;
    if (std::holds_alternative<bool*>(kind)) {
        auto* box = new QCheckBox;
        connect(box, &QCheckBox::clicked, this,
                [edit](bool on) { edit([=](const Field& f) { valueIn<bool>(f) = on; }); });
        showers_.emplace_back([box](const Field& f) { box->setChecked(valueIn<bool>(f)); });
        return box;
    }
    if (const bool whole = std::holds_alternative<int*>(kind); whole || std::holds_alternative<double*>(kind)) {
        AmountField* amount = amountFor(row.field);
        connect(amount, &AmountField::edited, this, [edit, whole](double number) {
            edit([=](const Field& f) {
                if (whole)
                    valueIn<int>(f) = static_cast<int>(std::lround(number));
                else
                    valueIn<double>(f) = number;
            });
        });
        showers_.emplace_back([=](const Field& f) { amount->setValue(whole ? valueIn<int>(f) : valueIn<double>(f)); });
        return amount;
    }
    if (const auto* text = std::get_if<TextField>(&kind)) {
        auto* entry = new EntryField([edit](const QString& typed) {
            edit([&](const Field& f) { textIn(f).set(typed.trimmed().toStdString()); });
            return Result<>();
        });
        showers_.emplace_back([entry](const Field& f) { entry->display(QString::fromStdString(textIn(f).get())); });
        if (text->refersTo != Reference::None && offers)
            addOffers(*entry, row);
        return entry;
    }
    if (std::holds_alternative<Colour*>(kind)) {
        auto* entry = new ColourField;
        connect(entry, &ColourField::chosen, this, [edit](std::optional<Colour> colour) {
            edit([=](const Field& f) { valueIn<Colour>(f) = colour.value_or(valueIn<Colour>(f)); });
        });
        showers_.emplace_back([entry](const Field& f) { entry->setColour(valueIn<Colour>(f), valueIn<Colour>(f)); });
        return entry;
    }
    if (const auto* choice = std::get_if<ChoiceField>(&kind)) {
        auto* box = new SteadyComboBox;
        for (const ChoiceName& name : choice->names)
            box->addItem(translated(name.label));
        connect(box, &QComboBox::activated, this,
                [edit](int index) { edit([=](const Field& f) { std::get<ChoiceField>(f.value).set(index); }); });
        showers_.emplace_back([box](const Field& f) { box->setCurrentIndex(std::get<ChoiceField>(f.value).get()); });
        return box;
    }
    if (std::holds_alternative<Vec3*>(kind))
        return vectorEditor(row);
    if (std::holds_alternative<GreyImage*>(kind))
        return imageEditor(row);
    if (std::holds_alternative<ListField>(kind))
        return listEditor(row);
    showers_.emplace_back([](const Field&) {});
    return new QLabel;
}

void RecordForm::addOffers(QLineEdit& entry, const Row& row) {
    QAction* list = entry.addAction(themedIcon("find"), QLineEdit::TrailingPosition);
    list->setToolTip(tr("Choose from the list"));
    connect(list, &QAction::triggered, this, [this, &entry, route = row.route, table = textIn(row.field).refersTo] {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->setStyleSheet("menu-scrollable: 1");
        for (const std::string& id : offers(table))
            menu->addAction(QString::fromStdString(id), this,
                            [=, this] { change(route, [&](const Field& f) { textIn(f).set(id); }); });
        menu->popup(entry.mapToGlobal(entry.rect().bottomLeft()));
    });
}

QWidget* RecordForm::vectorEditor(const Row& row) {
    const std::array amounts{amountFor(row.field), amountFor(row.field), amountFor(row.field)};
    for (int axis = 0; axis < 3; ++axis)
        connect(amounts[slot(axis)], &AmountField::edited, this, [this, axis, route = row.route](double number) {
            change(route, [=](const Field& f) { valueIn<Vec3>(f)[axis] = number; });
        });
    showers_.emplace_back([amounts](const Field& f) {
        for (int axis = 0; axis < 3; ++axis)
            amounts[slot(axis)]->setValue(valueIn<Vec3>(f)[axis]);
    });
    return rowOf({amounts[0], amounts[1], amounts[2]});
}

QWidget* RecordForm::imageEditor(const Row& row) {
    const auto take = [this, route = row.route](const GreyImage& image) {
        change(route, [&](const Field& f) { valueIn<GreyImage>(f) = image; });
    };
    auto* choose = new QPushButton(tr("Choose…"));
    choose->setObjectName(row.name + "/choose");
    choose->setIconSize({48, 48});
    connect(choose, &QPushButton::clicked, this, [this, take] {
        if (const std::optional<GreyImage> image = askPicture())
            take(*image);
    });
    QToolButton* remove = removeButton(row.name);
    connect(remove, &QToolButton::clicked, this, [take] { take({}); });
    showers_.emplace_back([choose, remove](const Field& f) {
        choose->setIcon(QPixmap::fromImage(toQt(valueIn<GreyImage>(f))));
        remove->setEnabled(!valueIn<GreyImage>(f).pixels.empty());
    });
    return rowOf({choose, remove});
}

QWidget* RecordForm::listEditor(const Row& row) {
    const bool optional = !isOpenList(row.field);
    QAbstractButton* button = optional ? static_cast<QAbstractButton*>(new QCheckBox) : new QToolButton;
    button->setText(optional ? QString() : tr("Add"));
    connect(button, &QAbstractButton::clicked, this, [this, route = row.route] {
        change(route, [](const Field& f) {
            const auto& list = std::get<ListField>(f.value);
            if (list.optional && list.size() > 0)
                list.erase(0);
            else
                list.append();
        });
    });
    showers_.emplace_back([button, optional](const Field& f) {
        const auto size = static_cast<double>(std::get<ListField>(f.value).size());
        optional ? button->setChecked(size > 0) : button->setEnabled(size < f.maximum);
    });
    return button;
}

} // namespace trunnion
