#include "ui/inspector/property_editor.h"

#include "ui/inspector/colour_field.h"
#include "ui/widgets/amount_field.h"
#include "ui/widgets/mixed_check_box.h"
#include "ui/widgets/qt_types.h"

#include <QComboBox>
#include <QWheelEvent>

namespace trunnion {
namespace {

using Assign = PropertyEditor::Assign;

template <class T>
std::optional<T> agreedAs(const Reading& reading) {
    const std::optional<Value> value = reading.value.agreed();
    return value ? std::optional(std::get<T>(*value)) : std::nullopt;
}

class ChoiceBox final : public QComboBox {
public:
    ChoiceBox() {
        setPlaceholderText(EntryField::tr("Mixed"));
        setFocusPolicy(Qt::StrongFocus);
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    }

protected:
    /// Scrolling the inspector must not edit whatever passes under the pointer.
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

PropertyEditor flagEditor(const Assign& assign) {
    auto* box = new MixedCheckBox;
    QObject::connect(box, &QCheckBox::clicked, box, [assign](bool on) { assign(on); });
    return {box, [box](const Reading& reading, const Inspection&) { box->setValue(agreedAs<bool>(reading)); }};
}

PropertyEditor amountEditor(const PropertyDescriptor& property, const Assign& assign) {
    auto* field = new AmountField(property.unit);
    field->setRange(property.minimum, property.maximum);
    field->setStep(property.unit == Unit::None || property.unit == Unit::NewtonMetre ? 0.05 : 1);
    QObject::connect(field, &AmountField::edited, field, [assign](double value) { assign(value); });
    return {field, [field](const Reading& reading, const Inspection& inspection) {
                field->setPitch(inspection.pitch());
                field->setValue(agreedAs<double>(reading));
                if (!reading.value.value)
                    field->display({}, QObject::tr("None"));
            }};
}

PropertyEditor textEditor(const Assign& assign) {
    auto* field = new EntryField([assign](const QString& typed) {
        assign(typed.trimmed().toStdString());
        return Result<>();
    });
    return {field, [field](const Reading& reading, const Inspection&) {
                if (const auto text = agreedAs<std::string>(reading))
                    field->display(QString::fromStdString(*text), QObject::tr("None"));
                else
                    field->setMixed();
            }};
}

PropertyEditor colourEditor(const Assign& assign) {
    auto* field = new ColourField;
    QObject::connect(field, &ColourField::chosen, field, [assign](std::optional<Colour> colour) { assign(colour); });
    return {field, [field](const Reading& reading, const Inspection& inspection) {
                field->setColour(agreedAs<Colour>(reading), inspection.usualColour());
                if (reading.value.mixed || reading.isSet.mixed)
                    field->setMixed();
            }};
}

PropertyEditor choiceEditor(const PropertyDescriptor& property, const Assign& assign) {
    auto* box = new ChoiceBox;
    for (const ChoiceName& choice : property.choices)
        box->addItem(translated(choice.label));
    QObject::connect(box, &QComboBox::activated, box, [assign](int index) { assign(Choice(index)); });
    return {box, [box](const Reading& reading, const Inspection&) {
                box->setCurrentIndex(static_cast<int>(agreedAs<Choice>(reading).value_or(Choice(-1))));
            }};
}

/// The parts that the first inspected one could push against: those close by, in the same submodel.
NodeIds neighboursOf(const Editor& editor, const Inspection& inspection) {
    constexpr std::size_t most = 40;
    NodeIds ids;
    if (inspection.parts().empty())
        return ids;
    const Layout& layout = editor.layout();
    const PlacedPart& part = layout[inspection.parts().front()];
    for (const PartIndex near : layout.near(part.bounds.grown(4 * halfInch)))
        if (const PlacedPart& other = layout[near];
            ids.size() < most && &other != &part && other.instances == part.instances && !other.definition->isBolt())
            ids.push_back(other.node->id);
    return ids;
}

PropertyEditor partEditor(const Editor& editor, const Assign& assign) {
    auto* box = new ChoiceBox;
    QObject::connect(box, &QComboBox::activated, box,
                     [box, assign] { assign(NodeId(box->currentData().toString().toStdString())); });
    return {box, [box, &editor](const Reading& reading, const Inspection& inspection) {
                const std::optional<NodeId> chosen = agreedAs<NodeId>(reading);
                const Selection offered = Selection(neighboursOf(editor, inspection)).with({chosen.value_or(NodeId())});
                box->clear();
                box->addItem(QObject::tr("What it turns in"), QString());
                for (const NodeId& id : offered.ids())
                    if (const NodePtr& node = editor.environment().find(id))
                        box->addItem(translated(editor.document().labelOf(*node)), QString::fromStdString(id.text()));
                box->setCurrentIndex(chosen ? std::max(0, box->findData(QString::fromStdString(chosen->text()))) : -1);
            }};
}

} // namespace

PropertyEditor editorFor(const PropertyDescriptor& property, const Editor& editor, const Assign& assign) {
    const Value& kind = property.fallback;
    PropertyEditor made = std::holds_alternative<bool>(kind)     ? flagEditor(assign)
                          : std::holds_alternative<double>(kind) ? amountEditor(property, assign)
                          : std::holds_alternative<Colour>(kind) ? colourEditor(assign)
                          : std::holds_alternative<Choice>(kind) ? choiceEditor(property, assign)
                          : std::holds_alternative<NodeId>(kind) ? partEditor(editor, assign)
                                                                 : textEditor(assign);
    made.widget->setObjectName(std::string(property.key));
    made.widget->setAccessibleName(translated(property.label));
    made.widget->setToolTip(plainToolTip(translated(property.help)));
    return made;
}

} // namespace trunnion
