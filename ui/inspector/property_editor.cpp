#include "ui/inspector/property_editor.h"

#include "core/base/default_names.h"
#include "core/model/scene_properties.h"
#include "ui/inspector/colour_field.h"
#include "ui/inspector/curve_field.h"
#include "ui/inspector/file_field.h"
#include "ui/inspector/lines_field.h"
#include "ui/inspector/route_field.h"
#include "ui/inspector/vector_field.h"
#include "ui/widgets/amount_field.h"
#include "ui/widgets/mixed_check_box.h"
#include "ui/widgets/qt_types.h"
#include "ui/widgets/steady_combo_box.h"

#include <QWheelEvent>

namespace trunnion {
namespace {

using Assign = PropertyEditor::Assign;

template <class T>
std::optional<T> agreedAs(const Reading& reading) {
    const std::optional<Value> value = reading.value.agreed();
    return value ? std::optional(std::get<T>(*value)) : std::nullopt;
}

QComboBox* choiceBox() {
    auto* box = new SteadyComboBox;
    box->setPlaceholderText(EntryField::tr("Mixed"));
    return box;
}

PropertyEditor flagEditor(const Assign& assign) {
    auto* box = new MixedCheckBox;
    QObject::connect(box, &QCheckBox::clicked, box, [assign](bool on) { assign(on); });
    return {box, [box](const Reading& reading, const Inspection&) { box->setValue(agreedAs<bool>(reading)); }};
}

PropertyEditor amountEditor(const PropertyDescriptor& property, const Assign& assign) {
    auto* field = new AmountField(property.unit);
    field->setRange(property.minimum, property.maximum);
    const bool isLarge = property.subject == Subject::Item && property.maximum > 100;
    const bool isSmall = property.unit == Unit::NewtonMetre || property.unit == Unit::NewtonPerMillimetre;
    field->setStep((property.unit == Unit::None && !isLarge) || isSmall ? 0.05 : 1);
    QObject::connect(field, &AmountField::edited, field, [assign](double value) { assign(value); });
    return {field, [field](const Reading& reading, const Inspection& inspection) {
                field->setPitch(inspection.pitch());
                field->setValue(agreedAs<double>(reading));
                if (!reading.value.value)
                    field->display({}, QObject::tr("None"));
            }};
}

PropertyEditor textEditor(const Assign& assign, bool isName) {
    auto* field = new EntryField([assign](const QString& typed) {
        assign(typed.trimmed().toStdString());
        return Result<>();
    });
    return {field, [field, isName](const Reading& reading, const Inspection&) {
                if (const auto text = agreedAs<std::string>(reading))
                    field->display(translated(isName ? shownName(*text) : Text::verbatim(*text)), QObject::tr("None"));
                else
                    field->setMixed();
            }};
}

std::optional<QString> agreedText(const Reading& reading) {
    const auto text = agreedAs<std::string>(reading);
    return text ? std::optional(QString::fromStdString(*text)) : std::nullopt;
}

PropertyEditor linesEditor(const Assign& assign) {
    auto* field = new LinesField;
    QObject::connect(field, &LinesField::edited, field, [assign](const QString& text) { assign(text.toStdString()); });
    return {field, [field](const Reading& reading, const Inspection&) { field->display(agreedText(reading)); }};
}

PropertyEditor fileEditor(const PropertyDescriptor& property, const Assign& assign) {
    auto* field = new FileField;
    QObject::connect(field, &FileField::chosen, field, [assign](const QString& path) { assign(path.toStdString()); });
    return {field, [field, &property](const Reading& reading, const Inspection& inspection) {
                field->setFile(agreedText(reading), inspection.kindWith(property));
            }};
}

PropertyEditor vectorEditor(const PropertyDescriptor& property, const PropertyEditor::AssignComponent& assign) {
    auto* line = new VectorField(translated(property.label), QString::fromUtf8(property.key), property.unit);
    for (AmountField* field : line->fields()) {
        field->setInMetres(true);
        field->setRange(property.minimum, property.maximum);
        field->setStep(100);
    }
    QObject::connect(line, &VectorField::edited, line, assign);
    return {line, [line, &property](const Reading&, const Inspection& inspection) {
                line->setValues(inspection.components(property));
            }};
}

PropertyEditor colourEditor(const PropertyDescriptor& property, const Assign& assign) {
    auto* field = new ColourField;
    QObject::connect(field, &ColourField::chosen, field, [assign](std::optional<Colour> colour) { assign(colour); });
    return {field, [field, &property](const Reading& reading, const Inspection& inspection) {
                field->setColour(agreedAs<Colour>(reading), &property == &property::colour
                                                                ? inspection.usualColour()
                                                                : std::get<Colour>(property.fallback));
                if (reading.value.mixed || reading.isSet.mixed)
                    field->setMixed();
            }};
}

PropertyEditor choiceEditor(const PropertyDescriptor& property, const Assign& assign) {
    QComboBox* box = choiceBox();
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
    QComboBox* box = choiceBox();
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

PropertyEditor curveEditor(const Assign& assign) {
    auto* field = new CurveField;
    QObject::connect(field, &CurveField::edited, field, [assign](const TorqueCurve& curve) { assign(curve); });
    return {field, [field](const Reading& reading, const Inspection&) {
                field->setCurve(agreedAs<TorqueCurve>(reading).value_or(TorqueCurve()),
                                reading.value.mixed ? EntryField::tr("Mixed") : QObject::tr("None"));
            }};
}

PropertyEditor routeEditor(const Editor& editor, const Assign& assign) {
    auto* field = new RouteField(editor.document());
    QObject::connect(field, &RouteField::edited, field, [assign](const RouteStops& stops) { assign(stops); });
    return {field,
            [field](const Reading& reading, const Inspection&) { field->setStops(agreedAs<RouteStops>(reading)); }};
}

PropertyEditor scalarEditor(const PropertyDescriptor& property, const Editor& editor, const Assign& assign) {
    const Value& kind = property.fallback;
    if (std::holds_alternative<bool>(kind))
        return flagEditor(assign);
    if (std::holds_alternative<double>(kind))
        return amountEditor(property, assign);
    if (std::holds_alternative<Colour>(kind))
        return colourEditor(property, assign);
    if (std::holds_alternative<Choice>(kind))
        return choiceEditor(property, assign);
    if (std::holds_alternative<NodeId>(kind))
        return partEditor(editor, assign);
    if (std::holds_alternative<TorqueCurve>(kind))
        return curveEditor(assign);
    if (std::holds_alternative<RouteStops>(kind))
        return routeEditor(editor, assign);
    if (property.namesFile)
        return fileEditor(property, assign);
    return &property == &property::text ? linesEditor(assign) : textEditor(assign, &property == &property::name);
}

} // namespace

PropertyEditor editorFor(const PropertyDescriptor& property, const Editor& editor, const Assign& assign,
                         const PropertyEditor::AssignComponent& assignComponent) {
    PropertyEditor made = std::holds_alternative<Vec3>(property.fallback) ? vectorEditor(property, assignComponent)
                                                                          : scalarEditor(property, editor, assign);
    made.widget->setObjectName(std::string(property.key));
    made.widget->setAccessibleName(translated(property.label));
    made.widget->setToolTip(plainToolTip(translated(property.help)));
    return made;
}

} // namespace trunnion
