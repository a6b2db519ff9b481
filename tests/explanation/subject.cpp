#include "tests/explanation/subject.h"

#include "core/explanation/diagnosis.h"
#include "core/operations/toggles.h"

namespace trunnion::test {

LoadedModel Subject::example(const std::string& name) {
    return loaded(sourcePath("resources/examples/" + name + ".trunnion"));
}

const explanation::Analysis& Subject::analysis() {
    structure_ = structure();
    return analysis_.emplace(layout(), structure_);
}

void Subject::tighten(std::string_view id) {
    editor.perform(toggleJoints(bench(), {NodeId(id)}).value());
}

QString Subject::idsOf(const PartIndices& parts) const {
    QStringList names;
    for (const PartIndex part : parts)
        names << QString::fromStdString(layout()[part].path());
    names.sort();
    return names.join(' ');
}

QString Subject::problems() const {
    QStringList lines;
    for (const Problem& problem : diagnose(layout(), structure()))
        lines << QString::fromStdString(std::string(keyOf(problem.kind))) + ": " + idsOf(problem.parts);
    return lines.join("; ");
}

GearFrame::GearFrame() {
    add("low", "plate.25x5", {0, 0, 10}, "'grounded': true");
    add("high", "plate.25x5", {0, 0, 170}, "'grounded': true");
}

GearFrame& GearFrame::add(const std::string& id, const std::string& type, const Vec3& position,
                          const std::string& more) {
    commands += QString("%1{'command': 'create', 'id': '%2', 'type': '%3', 'position': [%4, %5, %6]%7}")
                    .arg(commands.empty() ? "" : ",", id.c_str(), type.c_str())
                    .arg(position.x, 0, 'f', 9)
                    .arg(position.y, 0, 'f', 9)
                    .arg(position.z, 0, 'f', 9)
                    .arg(more.empty() ? "" : (", " + more).c_str())
                    .replace('\'', '"')
                    .toStdString();
    return *this;
}

GearFrame& GearFrame::shaft(const std::string& id, int column, int row, const std::string& more) {
    const Vec2 at = Vec2(column, row) * halfInch;
    return add(id, "rod.180", {at, 0}, more)
        .add(id + "-under", "collar", {at, 3.5})
        .add(id + "-over", "collar", {at, 11});
}

GearFrame& GearFrame::gear(const std::string& id, int teeth, int column, int level, const std::string& more) {
    return add(id, "gear." + std::to_string(teeth), {column * halfInch, 0, 20 + 14 * level}, more);
}

} // namespace trunnion::test
