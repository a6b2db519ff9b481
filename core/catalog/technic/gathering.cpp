#include "core/catalog/technic/gathering.h"

#include "core/catalog/technic/part_table.h"
#include "core/ldraw/line.h"

namespace trunnion::technic {
namespace {

constexpr std::size_t mostSockets = 10'000;
constexpr std::size_t mostSetsOfTeeth = 32;
constexpr int deepestInclusion = 4;
constexpr NewtonMetres clutchTorque{0.035};

enum class Trust { SnapData, AlsoPrimitives };

struct Holdings {
    std::vector<SnapSocket> sockets;
    std::vector<GearTeeth> teeth;
    bool hasSnapData = false;
};

bool isPrimitive(const ldraw::File& file) {
    return file.kind == ldraw::FileKind::Piece && !file.name.starts_with("s/");
}

void inherit(SnapSocket snap, const ldraw::Transform& transform, std::vector<SnapSocket>& sockets) {
    const auto scaleOf = [&](const Vec3& direction) { return glm::length(transform.linear * direction); };
    const auto isOne = [](double scale) { return std::abs(scale - 1) < 0.05; };
    const Socket& socket = snap.socket;
    const double width = scaleOf(socket.across);
    if (sockets.size() >= mostSockets || std::abs(glm::determinant(transform.linear)) < 1e-6 ||
        !isOne(scaleOf(glm::cross(socket.axis, socket.across)) / width) || !(snap.widens || isOne(width)) ||
        !(snap.lengthens || isOne(scaleOf(socket.axis))))
        return;
    snap.socket = transformed(socket, transform);
    if (snap.widens)
        snap.socket.radius *= width;
    sockets.push_back(std::move(snap));
}

/// A cross that is held but free to turn is a round one, as far as joints go.
void letTurn(Socket& socket, NewtonMetres drag) {
    socket.type = isPin(socket.type) ? SocketType::Rod : SocketType::Hole;
    socket.flats = 0;
    socket.grips = true;
    socket.drag = drag;
}

/// How the sockets of a piece work in the part that is built around it.
void buildIn(Working working, std::vector<SnapSocket>& sockets) {
    if (working != Working::MotorShaft && working != Working::Slipping)
        return;
    std::erase_if(sockets, [](const SnapSocket& snap) { return snap.socket.flats == 0; });
    for (SnapSocket& snap : sockets) {
        letTurn(snap.socket, working == Working::Slipping ? clutchTorque : NewtonMetres(0));
        snap.id.clear();
    }
}

class Gatherer {
public:
    Gatherer(const ldraw::Source& source, Trust trust) : source_(source), trust_(trust) {}

    const Holdings& holdingsOf(const ldraw::File& file) {
        if (const auto known = holdings_.find(&file); known != holdings_.end())
            return known->second;
        const TableRow* row = tableRowOf(file.name);
        Holdings holdings = inheritedBy(file);
        const std::vector<SnapMeta>& metas = snapDataOf(file.name, &file);
        apply(metas, holdings.sockets, 0);
        holdings.hasSnapData = holdings.hasSnapData || (!metas.empty() && !isPrimitive(file));
        if (row != nullptr)
            applyRow(*row, metas.empty() && (trust_ == Trust::AlsoPrimitives), isPrimitive(file), holdings);
        return holdings_[&file] = std::move(holdings);
    }

private:
    Holdings inheritedBy(const ldraw::File& file) {
        Holdings all;
        for (const ldraw::Reference& reference : file.references) {
            const ldraw::File* child = source_.find(reference.name);
            if (child == nullptr || all.sockets.size() >= mostSockets)
                continue;
            const Holdings& theirs = holdingsOf(*child);
            all.hasSnapData = all.hasSnapData || theirs.hasSnapData;
            const ldraw::Transform transform{reference.transform.linear, reference.transform.offset * ldraw::unit};
            std::vector<SnapSocket> sockets = theirs.sockets;
            if (const TableRow* row = tableRowOf(child->name); row != nullptr && &source_.original(file) != child)
                buildIn(row->working, sockets);
            for (SnapSocket& snap : sockets)
                inherit(std::move(snap), transform, all.sockets);
            for (const GearTeeth& teeth : theirs.teeth)
                if (all.teeth.size() < mostSetsOfTeeth && std::abs(glm::determinant(transform.linear)) > 0.5)
                    all.teeth.push_back(transformed(teeth, transform));
        }
        return all;
    }

    void applyRow(const TableRow& row, bool fallsBack, bool primitive, Holdings& holdings) {
        if (fallsBack && !row.fallback.empty()) {
            // An axle hole is drawn with the faces of an axle.
            if (primitive)
                holdings.sockets.clear();
            apply(row.fallback, holdings.sockets, 0);
        }
        apply(row.snaps, holdings.sockets, 0);
        if (!row.teeth.empty())
            holdings.teeth = row.teeth;
        if (row.working == Working::Plunging)
            for (SnapSocket& snap : holdings.sockets) {
                snap.socket.grips = false;
                snap.socket.flats = 4;
            }
    }

    void apply(const std::vector<SnapMeta>& metas, std::vector<SnapSocket>& sockets, int depth) {
        for (const SnapMeta& meta : metas)
            switch (meta.verb) {
            case SnapMeta::Verb::Add:
                if (sockets.size() < mostSockets)
                    sockets.insert(sockets.end(), meta.sockets.begin(), meta.sockets.end());
                break;
            case SnapMeta::Verb::Clear:
                std::erase_if(sockets, [&](const SnapSocket& snap) { return meta.id.empty() || snap.id == meta.id; });
                break;
            case SnapMeta::Verb::Include:
                for (SnapSocket snap : included(meta.included, depth + 1)) {
                    if (sockets.size() >= mostSockets)
                        break;
                    if (!meta.id.empty())
                        snap.id = meta.id;
                    for (const ldraw::Transform& place : meta.places)
                        inherit(snap, place, sockets);
                }
                break;
            }
    }

    /// What a file's own snap data says, without what it inherits.
    const std::vector<SnapSocket>& included(const std::string& name, int depth) {
        const auto [entry, isNew] = included_.try_emplace(name);
        if (isNew && depth <= deepestInclusion) {
            std::vector<SnapSocket> sockets;
            const std::vector<SnapMeta>& metas = snapDataOf(name, source_.find(name));
            const TableRow* row = tableRowOf(name);
            apply(metas.empty() && row != nullptr ? row->fallback : metas, sockets, depth);
            entry->second = std::move(sockets);
        }
        return entry->second;
    }

    const std::vector<SnapMeta>& snapDataOf(const std::string& name, const ldraw::File* file) {
        const auto [entry, isNew] = snapData_.try_emplace(name);
        std::vector<SnapMeta>& metas = entry->second;
        if (!isNew)
            return metas;
        std::size_t count = 0;
        const auto add = [&](std::string_view line) {
            if (auto meta = count < mostSockets ? parseSnapMeta(line) : std::nullopt) {
                count += meta->sockets.size() + meta->places.size();
                metas.push_back(std::move(*meta));
            }
        };
        if (file != nullptr)
            std::ranges::for_each(file->snapLines, add);
        const std::string text = source_.library->shadowText(name).value_or("");
        for (std::string_view rest = withoutByteOrderMark(text); !rest.empty();)
            add(takeLine(rest));
        return metas;
    }

    const ldraw::Source& source_;
    Trust trust_;
    std::map<const ldraw::File*, Holdings> holdings_;
    std::map<std::string, std::vector<SnapMeta>> snapData_;
    std::map<std::string, std::vector<SnapSocket>> included_;
};

} // namespace

Gathered gather(const ldraw::File& file, const ldraw::Source& source) {
    Holdings holdings = Gatherer(source, Trust::SnapData).holdingsOf(file);
    if (!holdings.hasSnapData)
        holdings = Gatherer(source, Trust::AlsoPrimitives).holdingsOf(file);
    Gathered gathered{.teeth = std::move(holdings.teeth), .hasSnapData = holdings.hasSnapData};
    for (SnapSocket& snap : holdings.sockets)
        gathered.sockets.push_back(std::move(snap.socket));
    return gathered;
}

GearTeeth transformed(GearTeeth teeth, const ldraw::Transform& transform) {
    const auto image = [&](const Vec3& axis) { return glm::normalize(transform.linear * teeth.frame.direction(axis)); };
    const bool mirrors = glm::determinant(transform.linear) < 0;
    // A frame cannot be mirrored, so one axis gives way: that of a rack's width, or the Y of a wheel.
    const bool reversesZ = mirrors && teeth.kind == GearKind::Rack;
    teeth.frame = {transform.point(teeth.frame.position), frameFrom(image(reversesZ ? -zAxis : zAxis), image(xAxis))};
    if (reversesZ)
        teeth.face = {-teeth.face.to, -teeth.face.from};
    if (mirrors)
        teeth.helix = -teeth.helix;
    return teeth;
}

} // namespace trunnion::technic
