#include "core/operations/mirroring.h"

#include "core/assembly/pairs.h"
#include "core/base/default_names.h"
#include "core/model/expansion.h"
#include "core/model/hierarchy.h"
#include "core/model/node_properties.h"
#include "core/model/transmission_properties.h"
#include "core/operations/arrays.h"
#include "core/operations/copies.h"
#include "core/operations/routing.h"

namespace trunnion {
namespace {

/// The plane in which the catalogue gives each part's mirror image, and in which submodels are mirrored.
const Ray ownPlane{Vec3(0), yAxis};

/// Reflecting a frame in its own plane, and then in another, is a rigid motion again.
Pose reflectedTwice(const Pose& pose, const Ray& plane) {
    return {pose.position - plane.direction * (2 * plane.along(pose.position)),
            Quat(0, plane.direction) * pose.rotation * Quat(0, yAxis)};
}

template <class T>
void negate(Properties& properties, const Property<T>& property) {
    if (const auto value = properties.find(property); value && *value != T(0))
        properties.set(property, -*value);
}

void reverseTurning(Properties& properties) {
    negate(properties, property::driveRpm);
    negate(properties, property::driveAngle);
    negate(properties, property::loadTorque);
    const auto reversed = [](std::optional<Degrees> limit) {
        return limit ? std::optional(toValue(Degrees(0) - *limit)) : std::nullopt;
    };
    const auto highest = reversed(properties.find(property::limitMin));
    properties.assign(property::limitMin, reversed(properties.find(property::limitMax)));
    properties.assign(property::limitMax, highest);
}

/// `twin` is the pose of a MirrorTwin.
void reflectStop(RouteStop& stop, const PartDefinition& part, const Pose& twin) {
    const Vec3 flip(1, -1, 1);
    const Vec3 usual = usualPlace(part, stop.wrap);
    const Vec3 at = tidied({twin.inverse().point(stop.at.value_or(usual) * flip)}).position;
    if (stop.at || glm::distance(at, usual) > 1e-6)
        stop.at = at;
    if (stop.wrap != Wrap::None && glm::dot(twin.direction(part.axle.direction), part.axle.direction * flip) > 0)
        stop.wrap = stop.wrap == Wrap::Clockwise ? Wrap::Anticlockwise : Wrap::Clockwise;
}

bool isAlike(const Node& image, const NodePtr& node) {
    const auto contents = [](const Node& of) {
        return std::tie(of.kind, of.type, of.submodel, of.properties, of.posed);
    };
    return contents(image) == contents(*node) && glm::distance(image.pose.position, node->pose.position) < 1e-6 &&
           std::abs(glm::dot(image.pose.rotation, node->pose.rotation)) > 1 - 1e-11;
}

class Mirror {
public:
    Mirror(const Bench& bench, Workpiece& work) : bench_(bench), work_(work) {}

    /// `plane` is in the frame that the node's pose is in.
    void reflect(Node& node, const Ray& plane) {
        if (node.isPlaced())
            node.pose = reflectedTwice(node.pose, plane);
        if (node.kind == NodeKind::Part)
            becomeTwin(node);
        if (node.kind == NodeKind::Instance)
            placeImage(node);
        reflected_.insert(node.id);
    }

    /// Makes the stops follow those of their parts that have been reflected.
    void reflectStops(RouteStops& stops) const {
        for (RouteStop& stop : stops) {
            const Node* part = work_.draft().find(stop.path.back());
            if (part == nullptr || !reflected_.contains(stop.path.front()))
                continue;
            const auto definition = bench_.document.definitionOf(part->type);
            if (const auto twin = definition ? bench_.document.catalog().mirrorTwinOf(**definition) : std::nullopt)
                reflectStop(stop, **definition, twin->pose);
            for (NodeId& id : std::span(stop.path).subspan(1))
                id = imageOf(id);
        }
    }

    void reflectStops(Node& node) const {
        RouteStops stops = node.get(property::route);
        reflectStops(stops);
        node.properties.set(property::route, stops);
    }

private:
    void becomeTwin(Node& part) {
        const auto [known, isNew] = twins_.try_emplace(part.type);
        std::optional<MirrorTwin>& twin = known->second;
        if (isNew) {
            const auto definition = bench_.document.definitionOf(part.type);
            if (definition && !(*definition)->missing)
                twin = bench_.document.catalog().mirrorTwinOf(**definition);
            if (twin)
                work_.require(twin->type);
            else
                work_.fail(Text::tr("No real part is the mirror image of %1. Leave it out of the selection.")
                               .arg(bench_.document.labelOf(part)));
        }
        if (!twin)
            return;
        part.type = twin->type;
        part.pose = part.pose * twin->pose;
        if (twin->pose.direction(zAxis).z < 0)
            negate(part.properties, property::bendRadius);
        else
            reverseTurning(part.properties);
    }

    void placeImage(Node& instance) {
        if (!images_.contains(instance.submodel))
            defineImage(instance.submodel);
        instance.submodel = images_.at(instance.submodel);
        for (const auto& [path, motion] : std::exchange(instance.posed, {})) {
            NodeIds imagePath = path;
            for (NodeId& id : imagePath)
                id = imageOf(id);
            instance.posed[imagePath] = reflectedTwice(motion, ownPlane);
        }
    }

    [[nodiscard]] NodeId imageOf(const NodeId& id) const { return images_.contains(id) ? images_.at(id) : id; }

    /// A submodel that is the image already is used, so that mirroring back gives the original.
    void defineImage(const NodeId& submodel) {
        const Environment& environment = bench_.environment();
        const std::vector<NodePtr> originals = withContents(environment, std::span(&submodel, 1));
        std::vector<Node> images;
        for (const NodePtr& original : originals)
            reflect(images.emplace_back(*original), ownPlane);
        for (Node& image : images)
            reflectStops(image);

        for (const auto& [sequence, other] : environment.childrenOf({})) {
            if (other->kind != NodeKind::Submodel)
                continue;
            const std::vector<NodePtr> held = withContents(environment, std::span(&other->id, 1));
            if (held.size() != images.size())
                continue;
            NodeIdTwins twins;
            for (std::size_t i = 0; i < held.size(); ++i)
                twins[originals[i]->id] = held[i]->id;
            const auto isHeld = [&](Node image, const NodePtr& node) {
                repoint(image, twins);
                return isAlike(image, node);
            };
            if (std::equal(images.begin() + 1, images.end(), held.begin() + 1, isHeld)) {
                images_.merge(twins);
                return;
            }
        }
        const Text name = mirroredName(bench_.document.labelOf(images.front()));
        images.front().properties.set(property::name, name.english());
        for (const NodePtr& original : originals)
            images_[original->id] = bench_.ids.next();
        for (Node& image : images) {
            const NodeId original = std::exchange(image.id, imageOf(image.id));
            renamePairs(image, original, [&](const NodeId& id) { return imageOf(id); });
            image.parent = imageOf(image.parent);
            repoint(image, images_);
            work_.add(std::move(image));
        }
    }

    const Bench& bench_;
    Workpiece& work_;
    std::unordered_map<PartType, std::optional<MirrorTwin>> twins_;
    NodeIdSet reflected_;
    NodeIdTwins images_; ///< Of submodels and their contents.
};

Result<Edit> mirroredInPlace(const Bench& bench, const NodeIds& ids, const Ray& plane) {
    Workpiece work(bench);
    Mirror mirror(bench, work);
    const Ray local{work.toScope().point(plane.origin), work.toScope().direction(plane.direction)};
    if (!work.expect(ids))
        return work.finish({});
    for (const NodePtr& node : withContents(bench.environment(), ids)) {
        work.expectUnlocked(*node);
        mirror.reflect(work.draft().edit(node->id), local);
    }
    const NodeId scope = submodelAt(bench.environment(), bench.scope);
    changeRoutes(bench, work, [&](const Node& node, RouteStops& stops) {
        if (submodelOf(bench.environment(), node) == scope)
            mirror.reflectStops(stops);
    });
    return work.finish(Text::tr("Mirror"));
}

Result<Edit> mirroredCopies(const Bench& bench, const NodeIds& ids, const Ray& plane) {
    const std::unique_ptr<Environment> fragment = extractNodes(bench, ids);
    if (const auto fits = ExpansionGauge::check({bench.layout().size() + ExpansionGauge(*fragment).sizeOf({}).parts});
        !fits)
        return refuse(fits.error());
    Workpiece work(bench);
    Mirror mirror(bench, work);
    const auto copies = copyContents(bench, work, *fragment, {}, {});
    NodeIds selection;
    for (const NodePtr& original : withContents(bench.environment(), ids)) {
        const auto copy = copies.find(original->id);
        if (copy == copies.end())
            continue;
        Node& node = work.draft().edit(copy->second);
        mirror.reflect(node, plane);
        if (node.isPlaced())
            node.pose = work.toScope() * node.pose;
        if (!copies.contains(original->parent))
            selection.push_back(node.id);
    }
    for (const auto& [original, copy] : copies)
        mirror.reflectStops(work.draft().edit(copy));
    return work.finish(Text::tr("Mirror"), std::move(selection)).and_then([&](Edit edit) {
        return withoutRepeats(bench, std::move(edit));
    });
}

} // namespace

Result<Edit> mirrorNodes(const Bench& bench, const NodeIds& ids, const Ray& plane, Originals originals) {
    if (ids.empty())
        return refuse(Text::tr("Select the parts to mirror."));
    return originals == Originals::Kept ? mirroredCopies(bench, ids, plane) : mirroredInPlace(bench, ids, plane);
}

} // namespace trunnion
