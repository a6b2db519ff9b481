#include "core/io/script.h"

#include "core/assembly/socket_names.h"
#include "core/io/format.h"
#include "core/model/expansion.h"
#include "core/model/limits.h"
#include "core/operations/bolting.h"
#include "core/operations/groups.h"
#include "core/operations/submodels.h"
#include "core/operations/workpiece.h"

namespace trunnion {
namespace {

/// A known type in any letter case is that type; an unknown one stays as it was written.
PartType resolvedType(const Document& document, const std::string& written) {
    if (folded(written).empty())
        throw BadInput{Text::tr("\"type\" must name a part, such as \"strip.7\".")};
    PartType exact(written);
    if (written == folded(written))
        return exact;
    const PartType plain(folded(written));
    const auto definition = document.catalog().find(plain);
    return document.environment().find(recipeId(exact)) || (definition && (*definition)->missing) ? exact : plain;
}

Camera readCamera(Arguments arguments) {
    Camera camera;
    camera.target = glm::clamp(arguments.vector("target"), -limits::coordinate, limits::coordinate);
    camera.distance = std::clamp(arguments.number("distance"), 1e-3, 10 * limits::coordinate);
    camera.yaw = Degrees(std::fmod(arguments.number("yaw"), 360));
    camera.pitch = Degrees(std::fmod(arguments.number("pitch"), 360));
    camera.orthographic = arguments.has("orthographic") && arguments.flag("orthographic");
    arguments.expectNoMore();
    return camera;
}

} // namespace

Script::Script(const Catalog& catalog) : model_{std::make_unique<Document>(catalog)}, bench_{*model_.document, *this} {}

void Script::run(const Json& command) {
    struct Verb {
        std::string_view name;
        void (Script::*run)(Arguments&);
        bool isStep = true;
    };
    static constexpr auto verbs = std::to_array<Verb>({
        {"create", &Script::create},
        {"set", &Script::set},
        {"move", &Script::move},
        {"rotate", &Script::rotate},
        {"delete", &Script::remove},
        {"group", &Script::group},
        {"bolt", &Script::bolt},
        {"settings", &Script::settings},
        {"submodel", &Script::submodel},
        {"place", &Script::place},
        {"define", &Script::define},
        {"record", &Script::record},
        {"view", &Script::view, false},
        {"undo", &Script::undo, false},
        {"redo", &Script::redo, false},
    });

    command_ = &command;
    Arguments arguments(command);
    const std::string name = arguments.text("command");
    const auto* verb = std::ranges::find(verbs, folded(name), &Verb::name);
    if (verb == verbs.end())
        throw BadInput{Text::tr("There is no command \"%1\". Check its spelling.").arg(name)};
    (this->*verb->run)(arguments);
    arguments.expectNoMore();
    if (verb->isStep) {
        done_.push_back(std::exchange(step_, {}));
        undone_.clear();
    }
}

LoadedModel Script::finish() {
    checkSize();
    return std::move(model_);
}

NodeId Script::next() {
    const auto ids =
        seededIds(std::hash<std::string>()(folded(command_->dump())) + bench_.environment().nodes().size());
    NodeId id = ids->next();
    while (bench_.environment().find(id))
        id = ids->next();
    return id;
}

void Script::perform(Result<Edit> edit) {
    ChangeSet changes = orThrow(std::move(edit)).changes;
    model_.document->apply(changes);
    step_ = step_.empty() ? std::move(changes) : combined(step_, changes);
    orThrow(ExpansionGauge::check({bench_.environment().nodes().size()}));
}

void Script::setOn(const NodeIds& ids, const PropertyArguments& properties) {
    perform(setProperties(bench_, ids, properties.assignments, properties.unknown));
}

void Script::checkSize() {
    if (!std::exchange(sizeChecked_, true))
        orThrow(ExpansionGauge::check(ExpansionGauge(bench_.environment()).sizeOf({})));
}

void Script::create(Arguments& arguments) {
    std::vector<NewPart> parts(1);
    parts[0].id = arguments.optionalId("id");
    parts[0].type = resolvedType(bench_.document, arguments.text("type"));
    parts[0].pose = arguments.pose();
    parts[0].properties = arguments.properties().toProperties();
    // The library is the user's own, and a file cannot enlarge its parts.
    if (const auto part = bench_.document.definitionOf(parts[0].type); part && (*part)->system != PartSystem::LDraw)
        orThrow(detail_.spend(**part));
    perform(createParts(bench_, std::move(parts)));
}

void Script::set(Arguments& arguments) {
    const NodeIds ids = arguments.ids("ids");
    const Arguments placing = arguments;
    const bool places = arguments.has("position") || arguments.has("rotation");
    arguments.pose();
    setOn(ids, arguments.properties());
    for (const NodeId& id : places ? ids : NodeIds()) {
        const Node& node = bench_.environment().at(id);
        if (!node.isPlaced())
            throw BadInput{Text::tr("\"%1\" has no position of its own. Use \"move\" or \"rotate\".").arg(id.text())};
        perform(moveNodes(bench_, {id}, Arguments(placing).pose(node.pose) * node.pose.inverse()));
    }
}

void Script::move(Arguments& arguments) {
    const NodeIds ids = arguments.ids("ids");
    perform(moveNodes(bench_, ids, {arguments.vector("by")}));
}

void Script::rotate(Arguments& arguments) {
    const NodeIds ids = arguments.ids("ids");
    const Vec3 axis = arguments.vector("axis");
    if (!std::isnormal(glm::dot(axis, axis)))
        throw BadInput{Text::tr("\"axis\" must be a direction, such as [0, 0, 1].")};
    const Ray line{arguments.has("about") ? arguments.vector("about") : Vec3(0), glm::normalize(axis)};
    perform(moveNodes(bench_, ids, turnAbout(line, Degrees(std::remainder(arguments.number("angle"), 360)))));
}

void Script::remove(Arguments& arguments) {
    perform(deleteNodes(bench_, arguments.ids("ids")));
}

void Script::group(Arguments& arguments) {
    const NodeId id = arguments.has("id") ? arguments.id("id") : next();
    perform(groupNodes(bench_, arguments.has("ids") ? arguments.ids("ids") : NodeIds(), {}, id));
    setOn({id}, arguments.properties());
}

void Script::bolt(Arguments& arguments) {
    const NodeIds holes = arguments.ids("holes");
    if (holes.size() != 2)
        throw BadInput{Text::tr("\"holes\" must be a list of two holes, such as [\"base:0\", \"crank:0\"].")};
    checkSize();
    BoltRequest request{orThrow(findHole(bench_.document, holes[0].text())),
                        orThrow(findHole(bench_.document, holes[1].text()))};
    if (arguments.has("joint"))
        request.tightness = fromValue<Tightness>(arguments.value(property::joint));
    if (arguments.has("angle"))
        request.angle = Degrees(std::remainder(arguments.number("angle"), 360));
    if (arguments.has("gap"))
        request.gap = arguments.number("gap");
    if (request.gap.value_or(0) < 0)
        throw BadInput{Text::tr("\"gap\" cannot be negative.")};
    perform(boltHoles(bench_, request));
}

void Script::settings(Arguments& arguments) {
    setOn({settingsId()}, arguments.properties());
}

void Script::submodel(Arguments& arguments) {
    const NodeId id = arguments.id("id");
    perform(defineSubmodel(bench_, arguments.ids("ids"), {}, id));
    setOn({id}, arguments.properties());
}

void Script::place(Arguments& arguments) {
    Node instance{.id = arguments.optionalId("id"), .submodel = arguments.id("submodel"), .pose = arguments.pose()};
    instance.posed = arguments.posing();
    instance.properties = arguments.properties().toProperties();
    perform(placeSubmodel(bench_, std::move(instance)));
    sizeChecked_ = false;
}

void Script::define(Arguments& arguments) {
    const PartType type(arguments.text("type"));
    const auto recipe = std::get<RawJson>(arguments.value(property::recipe));
    orThrow(detail_.spend(*orThrow(bench_.document.catalog().find(type, recipe))));
    Workpiece work(bench_);
    work.carry(type, recipe);
    perform(work.finish({}));
}

void Script::record(Arguments& arguments) {
    Node node{.id = arguments.optionalId("id"),
              .kind = NodeKind::Record,
              .parent = settingsId(),
              .type = PartType(arguments.text("type"))};
    node.properties = arguments.properties().toProperties();
    Workpiece work(bench_);
    work.add(std::move(node));
    perform(work.finish({}));
}

void Script::view(Arguments& arguments) {
    model_.view = {.current = arguments.optionalId("current")};
    for (const auto& [key, toggle] : viewToggles)
        if (arguments.has(key))
            model_.view.*toggle = arguments.flag(key);
    if (arguments.has("camera"))
        model_.view.camera = readCamera(Arguments(arguments.take("camera")));
}

void Script::undo(Arguments& /*arguments*/) {
    if (done_.empty())
        throw BadInput{Text::tr("There is nothing to undo.")};
    undone_.push_back(std::move(done_.back()));
    done_.pop_back();
    model_.document->apply(inverted(undone_.back()));
    sizeChecked_ = false;
}

void Script::redo(Arguments& /*arguments*/) {
    if (undone_.empty())
        throw BadInput{Text::tr("There is nothing to redo.")};
    done_.push_back(std::move(undone_.back()));
    undone_.pop_back();
    model_.document->apply(done_.back());
    sizeChecked_ = false;
}

} // namespace trunnion
