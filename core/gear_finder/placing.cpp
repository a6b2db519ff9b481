#include "core/gear_finder/placing.h"

#include "core/assembly/gearing.h"
#include "core/operations/fastening.h"
#include "core/operations/workpiece.h"

namespace trunnion::gear_finder {
namespace {

/// Between parts that turn on each other.
constexpr Millimetres runningGap = 0.2;
constexpr Millimetres layerGap = 0.8;
constexpr Rpm inputSpeed{60};

/// Lays the parts out with the input's hole at the origin, and the top of the lower side at z = 0.
class TrainBuilder {
public:
    TrainBuilder(const Bench& bench, const Kit& kit, const FoundTrain& train, const std::vector<std::string>& rodNames)
        : document_(bench.document), kit_(kit), facts_(factsOf(kit.system)), train_(train),
          block_(kit.bearing.empty() ? nullptr : &definitionOf(std::string(kit.bearing))),
          collar_(definitionOf(std::string(kit.collar))) {
        const Millimetres seat = (block_ != nullptr ? block_->bounds.max.z : 0) + runningGap;
        const Millimetres collar = collar_.bounds.size().z;
        const Millimetres gap = addPillarsAbove(addGears(seat + collar + layerGap) + collar + seat);
        for (std::size_t rod = 0; rod < train.holes.size(); ++rod) {
            addRod(train.holes[rod], gap, rodNames[rod]);
            add(collar_.type, train.holes[rod], seat);
            add(collar_.type, train.holes[rod], gap - seat - collar);
        }
    }

    std::vector<NewPart> parts;

private:
    [[nodiscard]] const PartDefinition& definitionOf(const std::string& type) const {
        return *document_.catalog().find(PartType(type)).value();
    }
    [[nodiscard]] Vec3 pointAt(const glm::ivec2& hole, Millimetres z) const { return {Vec2(hole) * facts_.pitch, z}; }
    NewPart& add(const PartType& type, const glm::ivec2& hole, Millimetres z) {
        const auto turn = turns_.find({hole.x, hole.y});
        const bool isOnRod = turn != turns_.end() && (block_ == nullptr || type != block_->type);
        return parts.emplace_back(NewPart{type, {pointAt(hole, z), isOnRod ? turn->second : Pose().rotation}});
    }
    void addBolt(const glm::ivec2& hole, Millimetres head, Millimetres nut) {
        const Ray line{pointAt(hole, head), nut > head ? zAxis : -zAxis};
        parts.push_back(boltFor(kit_.system, line, {0, std::abs(nut - head)}, Tightness::Fixed));
    }

    /// Each stage has a layer of its own. Returns the top of the last.
    Millimetres addGears(Millimetres z) {
        const auto placed = [&](const NewPart& gear) {
            return document_.placed(std::make_shared<const Node>(Node{.type = gear.type}), gear.pose);
        };
        for (std::size_t stage = 0; stage < train_.stages.size(); ++stage) {
            const auto& [driver, driven] = train_.stages[stage];
            const PlacedPart mate = placed(add(driver->type, train_.holes[stage], z));
            NewPart& gear = add(driven->type, train_.holes[stage + 1], z);
            gear.pose.rotation = turnAbout({}, turnIntoPhase(placed(gear), mate)).rotation;
            turns_.emplace(std::pair(train_.holes[stage + 1].x, train_.holes[stage + 1].y), gear.pose.rotation);
            z += std::max(driver->bounds.max.z, driven->bounds.max.z) + layerGap;
        }
        return z;
    }

    /// The column past one end, in row 0, that is clear of every gear and block.
    [[nodiscard]] int pillarColumn(int start, int heading) const {
        const auto isClear = [&](int column) {
            return std::ranges::all_of(parts, [&](const NewPart& gear) {
                const Millimetres radius =
                    std::max(definitionOf(gear.type.text()).bounds.max.x, block_ != nullptr ? block_->bounds.max.x : 0);
                return glm::length(Vec2(gear.pose.position - pointAt({column, 0}, 0))) >
                       radius + facts_.washerDiameter / 2 + layerGap;
            });
        };
        int column = start + heading;
        while (!isClear(column))
            column += heading;
        return column;
    }

    /// The smallest listed strip or plate that has so many holes, else a plate cut to size.
    [[nodiscard]] const PartDefinition& sideFor(const glm::ivec2& holes) const {
        const PartDefinition* best = nullptr;
        for (const CatalogEntry& entry : document_.catalog().entries()) {
            if (std::ranges::count(kit_.sides, entry.family) == 0)
                continue;
            const PartDefinition& side = definitionOf(entry.type.text());
            const Vec2 spare = Vec2(side.sockets.back().origin) - Vec2(holes - 1) * facts_.pitch;
            if (spare.x > -1e-6 && spare.y > -1e-6 && (best == nullptr || side.sockets.size() < best->sockets.size()))
                best = &side;
        }
        return best != nullptr ? *best
                               : definitionOf(std::string(kit_.sides.back()) + '.' + std::to_string(holes.x) + 'x' +
                                              std::to_string(holes.y));
    }

    /// Adds both sides and their pillars, at least `room` apart. Returns how far apart they are.
    Millimetres addPillarsAbove(Millimetres room) {
        glm::ivec2 low(pillarColumn(0, -1), 0);
        glm::ivec2 high(pillarColumn(train_.holes.back().x, 1), 0);
        const int margin = block_ != nullptr ? 1 : 0;
        for (const glm::ivec2& hole : train_.holes) {
            low.y = std::min(low.y, hole.y - margin);
            high.y = std::max(high.y, hole.y + margin);
        }
        const PartDefinition& side = sideFor(high - low + 1);
        const PartDefinition* spacer = kit_.spacer.empty() ? nullptr : &definitionOf(std::string(kit_.spacer));
        const Millimetres packing = spacer != nullptr ? spacer->bounds.size().z : facts_.washerThickness;
        const int packed = static_cast<int>(std::ceil(room / packing));
        const Millimetres gap = packed * packing;
        thickness_ = side.sockets.front().length;
        add(side.type, low, -thickness_).properties.set(property::grounded, true);
        add(side.type, low, gap);
        for (const int column : {low.x, high.x}) {
            for (int i = 0; spacer != nullptr && i < packed; ++i)
                add(spacer->type, {column, 0}, i * packing);
            addBolt({column, 0}, -thickness_, gap + thickness_);
        }
        return gap;
    }

    void addBlocks(const glm::ivec2& hole, Millimetres gap) {
        // Their flat faces are inward, for the collars to run on.
        const Millimetres depth = block_->bounds.max.z;
        add(block_->type, hole, depth).pose.rotation = turnAbout({Vec3(0), xAxis}, Degrees(180)).rotation;
        add(block_->type, hole, gap - depth);
        for (const glm::ivec2& corner : {hole - 1, hole + 1}) {
            addBolt(corner, depth, -thickness_);
            addBolt(corner, gap - depth, gap + thickness_);
        }
    }

    /// Through both sides, in a listed length if one is long enough; or else cut to lie between its blocks.
    void addRod(const glm::ivec2& hole, Millimetres gap, const std::string& name) {
        const Millimetres start = block_ != nullptr ? runningGap : -thickness_ - facts_.headHeight;
        const Millimetres length = std::floor(gap - 2 * start);
        PartType type(std::string(kit_.rod) + '.' + std::to_string(std::lround(length)));
        if (block_ != nullptr) {
            addBlocks(hole, gap);
        } else {
            const std::vector<CatalogEntry> listed = document_.catalog().sizesOf(definitionOf(type.text()));
            const auto stock = std::ranges::find_if(listed, [&](const CatalogEntry& entry) {
                return definitionOf(entry.type.text()).sockets.front().length >= length;
            });
            type = stock == listed.end() ? type : stock->type;
        }
        NewPart& rod = add(type, hole, start);
        rod.properties.set(property::name, name);
        if (hole.x == 0)
            rod.properties.set(property::driveRpm, inputSpeed);
    }

    const Document& document_;
    const Kit& kit_;
    const SystemFacts& facts_;
    const FoundTrain& train_;
    const PartDefinition* block_;
    const PartDefinition& collar_;
    /// By hole. A keyed gear cannot be turned on its rod, so all on one rod is turned to put its teeth in phase.
    std::map<std::pair<int, int>, Quat> turns_;
    Millimetres thickness_ = 0;
};

/// On the floor, and on the grid: at the origin of an empty model, else in front of all that there is.
Vec3 shiftFor(const Bench& bench, const std::vector<NewPart>& parts, Millimetres pitch) {
    Box own;
    for (const NewPart& part : parts)
        own.add(bench.document.definitionOf(part.type).value()->bounds.moved(part.pose));
    const Box model = bench.layout().bounds();
    const Vec2 wanted = model.empty() ? -Vec2(own.centre())
                                      : Vec2(model.centre().x - own.centre().x, model.min.y - own.max.y - 2 * pitch);
    return {glm::round(wanted / pitch) * pitch, -own.min.z};
}

} // namespace

Result<Edit> placeTrain(const Bench& bench, const Kit& kit, const FoundTrain& train, const std::string& name,
                        const std::function<std::string(const Text&)>& translate) {
    std::vector<std::string> rodNames;
    for (const Train::Station& shaft : train.diagram().shafts)
        rodNames.push_back(translate(shaft.name));
    const std::vector<NewPart> parts = TrainBuilder(bench, kit, train, rodNames).parts;
    const Vec3 shift = shiftFor(bench, parts, factsOf(kit.system).pitch);

    Workpiece work(bench);
    Node group{.kind = NodeKind::Group};
    group.properties.set(property::name, name);
    const NodeId groupId = work.add(std::move(group));
    for (NewPart part : parts) {
        part.pose.position += shift;
        work.draft().edit(work.addPart(std::move(part))).parent = groupId;
    }
    return work.finish(Text::tr("Place Gear Train"), NodeIds{groupId});
}

} // namespace trunnion::gear_finder
