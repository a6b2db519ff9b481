#include "tests/benchmarks/inputs.h"

#include "app/cli/commands.h"
#include "core/catalog/item_facts.h"
#include "core/model/node_properties.h"
#include "core/operations/copies.h"
#include "core/operations/fastening.h"
#include "core/operations/groups.h"
#include "tests/scripting/scene.h"
#include "tests/support/test_model.h"
#include "ui/files/storage.h"

#include <QProcess>
#include <QTemporaryDir>

#include <random>
#include <sstream>

namespace trunnion::test {
namespace {

void require(const Result<>& result) {
    VERIFY_OK(result);
}

LoadedModel exampleNamed(const std::string& name) {
    return loaded(sourcePath("resources/examples/" + name + ".trunnion"));
}

void deleteAllBut(TestModel& model, std::size_t parts) {
    NodeIds surplus;
    for (const PartIndex part : model.layout().all())
        if (slot(part) >= parts && model.layout()[part].instances.empty())
            surplus.push_back(model.layout()[part].node->id);
    if (!surplus.empty())
        require(model.perform(deleteNodes(model.bench(), surplus)));
}

/// Seven examples over and over, with their gears, cords, groups and submodels. Each copy is turned and has a step of
/// its own, and every second one is a group.
std::string workshopFile(int parts) {
    std::vector<LoadedModel> examples;
    for (const char* name : {"car", "gearbox", "robot-lift", "clock", "four-legs", "crane", "tower"})
        examples.push_back(exampleNamed(name));
    const int side = static_cast<int>(std::ceil(std::sqrt(parts / 85.0)));
    TestModel model;
    for (int copy = 0; std::cmp_less(model.layout().size(), parts); ++copy) {
        const int row = copy / side;
        const Pose place = Pose{Vec3(copy % side, row, 0) * 1100.0} * turnAbout({}, Degrees(15 * copy));
        require(model.perform(
            insertCopies(model.bench(), examples[copy % examples.size()].document->environment(), {&place, 1})));
        const NodeIds added = model.editor.selection().ids();
        require(model.perform(setProperties(model.bench(), added, {assign(property::step, StepNumber(copy + 1))})));
        if (copy % 2 == 1)
            require(model.perform(groupNodes(model.bench(), added)));
    }
    deleteAllBut(model, parts);
    return model.saved();
}

/// A row of exhibition stands, each with its lights, video, slides and model.
std::string standsFile(int stands) {
    std::vector<Pose> places(stands);
    for (double x = 0; Pose & place : places)
        place.position.x = x += 9000;
    TestModel model;
    require(
        model.perform(insertCopies(model.bench(), exampleNamed("exhibition-stand").document->environment(), places)));
    return model.saved();
}

/// Strips, bolts, rods and gears that were made with no position.
std::string heapFile(int parts) {
    constexpr std::array types{"strip.11", "bolt.12.7", "rod.50", "gear.57"};
    QStringList commands;
    for (int i = 0; i < parts; ++i)
        commands << QString(R"({"command": "create", "id": "p%1", "type": "%2"})").arg(i).arg(types[i % types.size()]);
    return fileOf(commands.join(',').toStdString());
}

/// Endless scripts of twenty blocks each.
std::string scriptsFile(int blocks) {
    const QString pair = R"({"block": "hide", "part": "box"}, {"block": "show", "part": "box"})";
    const QString script = R"({"blocks": [{"block": "when-start"}, {"block": "forever", "do": [%1]}]})";
    const QStringList scripts(blocks / 20, script.arg(QStringList(9, pair).join(',')));
    return fileOf(sceneWith('[' + scripts.join(',').toStdString() + ']'));
}

/// Without the shared folder it is empty, and its rows show the refusal of that.
std::string technicFile(int parts) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("stress.ldr");
    qputenv("LDRAWDIR", sharedPath("ldraw/library").c_str());
    QProcess::execute(sharedPath("ldraw/stress-model").c_str(), {QString::number(parts), path});
    return readWholeFile(path).value_or("").toStdString();
}

bool names(const char* pattern, const QString& feature) {
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(feature).hasMatch();
}

} // namespace

std::string latticeFile(int parts) {
    TestModel model;
    const PartDefinition& strip = **catalog().find(PartType("strip.11"));
    const Millimetres thickness = strip.sockets.front().length;
    constexpr Millimetres cell = 9 * halfInch;
    constexpr std::array colours{0xc0392bU, 0x27803cU, 0x2457c5U, 0xe8b923U, 0xc4c9cfU};
    const int cells = parts / 4;
    const int side = static_cast<int>(std::ceil(std::cbrt(cells)));

    std::vector<NewPart> all;
    for (int i = 0; i < cells; ++i) {
        // Each cell has a strip along X and one along Y. Neighbours overlap by two holes, so they alternate layers.
        const int column = i % side;
        const int row = i / side % side;
        const int storey = i / (side * side);
        const Vec3 corner(column * cell, row * cell, 10 + storey * cell);
        for (int k = 0; k < 2; ++k) {
            const int layer = k == 0 ? column % 2 : 2 + row % 2;
            const std::string number = std::to_string(2 * i + k);
            NewPart part{strip.type, Pose{corner + zAxis * (layer * thickness)} * turnAbout({}, Degrees(90 * k))};
            part.id = NodeId("s" + number);
            part.properties.set(property::colour, Colour::fromRgb(colours[(i + 2 * k + storey) % colours.size()]));
            all.push_back(std::move(part));
            const Span grip{0, (k == 0 ? 4 : 2) * thickness};
            all.push_back(
                boltFor(PartSystem::Classic, {corner + xAxis * (k * halfInch), zAxis}, grip, Tightness::Fixed));
            all.back().id = NodeId("b" + number);
        }
    }
    model.editor.perform(createParts(model.bench(), std::move(all)));
    return model.saved();
}

std::string sceneFile(int items) {
    const int side = static_cast<int>(std::ceil(std::sqrt(items)));
    std::mt19937 random(6);
    const auto upTo = [&](int most) { return static_cast<int>(random() % most); };
    QString commands = R"({"command": "create", "id": "f", "type": "item.floor", "size": [150000, 150000, 100]},
{"command": "create", "id": "sun", "type": "item.directional-light", "position": [3000, -4000, 5000]},
{"command": "create", "id": "l1", "type": "item.point-light", "position": [20000, 0, 5000]},
{"command": "create", "id": "l2", "type": "item.point-light", "position": [-20000, 0, 5000]})";
    for (int i = 4; i < items; ++i)
        commands += QString::asprintf(
            R"(,{"command": "create", "id": "i%d", "type": "%s", "position": [%d, %d, 700], "size": [%d, %d, %d], "colour": "#%06x", "opacity": %s})",
            i, sceneItems()[upTo(4)].type.text().c_str(), (i % side - side / 2) * 2000, (i / side - side / 2) * 2000,
            300 + upTo(1200), 300 + upTo(1200), 300 + upTo(1200), upTo(0xffffff), upTo(10) == 0 ? "0.5" : "1");
    return fileOf(commands.toStdString());
}

std::string mapFile(int tiles) {
    const QTemporaryDir folder;
    const std::filesystem::path file = folder.filePath("map.trunnion").toStdString();
    std::ostringstream summary;
    require(writeTerrain(catalog(), {file, 7, tiles}, {}, summary));
    TestModel model(loaded(file));
    require(
        model.perform(insertCopies(model.bench(), exampleNamed("car").document->environment(), std::array{Pose()})));
    return model.saved();
}

const std::vector<Input>& inputs() {
    // A map's size is its side, so that each has ten times the tiles of the one before.
    static const std::vector<Input> table{
        {"workshop", {1'000, 10'000, 100'000}, workshopFile, nullptr, R"(export\.(glb|png)|lots\.save)"},
        {"workshop",
         {100, 1'000, 10'000},
         workshopFile,
         R"(simulate.*|convert\.(obj|stl|dxf|svg|mjcf|mpd)|info\.mpd|export\.(?!pdf|mp4|json).*|file\.open\.(ldr|mpd))"
         R"(|lots\.(save.*|wanted.*|import)|build\.(.*Array|fillEnds)|steps\.order|view\.explode)"},
        {"workshop", {5, 50, 500}, workshopFile, R"(.*\.(pdf|mp4|print.*)|explain\.loads)"},
        {"lattice",
         {1'000, 10'000, 100'000},
         latticeFile,
         "",
         R"(info|convert\.trunnion|select\.connected|build\.(span|swing)|mouse\.drag)"},
        {"heap", {400, 4'000, 40'000}, heapFile, "", "info"},
        {"heap", {40, 400, 4'000}, heapFile, "", R"(mouse\.click)"},
        {"stands", {1, 10, 100}, standsFile, R"(media\..*)", "info"},
        {"items",
         {500, 5'000, 50'000},
         sceneFile,
         R"(.*\.json|items\..*)",
         R"(info|convert\.png|edit\.duplicate|mouse\..*|simulate\.walk)"},
        {"map",
         {200, 632, 2'000},
         mapFile,
         R"(terrain|site\..*)",
         R"(info|simulate|simulate\.(drive|walk)|file\.(open|save)|mouse\.orbit)"},
        {"scripts", {20, 200, 2'000}, scriptsFile, R"(scripts\..*)", R"(simulate|simulate\.run)"},
        {"technic", {1'000, 10'000, 100'000}, technicFile, R"(convert\.xml)", "info", "ldr"}};
    return table;
}

bool Input::suits(const QString& feature) const {
    const auto claims = [&](const Input& input) { return input.only != nullptr && names(input.only, feature); };
    return names(also, feature) || (only != nullptr ? claims(*this) : std::ranges::none_of(inputs(), claims));
}

QString Input::fileOfSize(int size) const {
    static const QTemporaryDir folder;
    QString path = folder.filePath(QString("%1-%2.%3").arg(name).arg(size).arg(extension));
    if (!QFile::exists(path))
        require(writeAtomically(path, {make(size)}));
    return path;
}

} // namespace trunnion::test
