#include "ui/render/miniatures.h"

namespace trunnion::render {
namespace {

constexpr float nothing = -std::numeric_limits<float>::max();

constexpr int lanes = 4;

glm::u8vec3 channelsOf(Colour colour) {
    return {colour.red, colour.green, colour.blue};
}

/// The first whole number from `x` on, within 0 and `end`. Truncation rounds down only what is positive.
int firstFrom(float x, int end) {
    return end - std::clamp(static_cast<int>(static_cast<float>(end) - x), 0, end);
}

/// Paints `count` samples where they are nearer, and touches a few beyond. `ramp` is the nearness at the first, and its
/// step. Most runs are short, so a few lanes at a time without a branch is quicker than one by one.
inline void fillRun(float* __restrict nearness, std::uint32_t* __restrict painted, int count, glm::vec2 ramp,
                    std::uint32_t paint) {
    for (int done = 0; done < count; done += lanes)
        for (int lane = 0; lane < lanes; ++lane) {
            const int at = done + lane;
            const float here = ramp.x + static_cast<float>(at) * ramp.y;
            const float before = nearness[at];
            const std::uint32_t old = painted[at];
            const bool wins = std::bit_and()(count > at, here > before) != 0;
            nearness[at] = wins ? here : before;
            painted[at] = wins ? paint : old;
        }
}

} // namespace

Miniatures::Miniatures(std::vector<Sighting> parts, const Shot& shot, bool smooth)
    : parts_(std::move(parts)), orthographic_(shot.camera.orthographic), eye_(shot.camera.eye()) {
    const Camera& camera = shot.camera;
    const Pixel whole = glm::round(shot.size() * shot.pixelRatio);
    const QRect tile = shot.tile.value_or(QRect(0, 0, static_cast<int>(whole.x), static_cast<int>(whole.y)));
    picture_ = {tile.width(), tile.height()};
    constexpr double largestSmoothed = 5e6;
    fineness_ = smooth && 1.0 * picture_.x * picture_.y < largestSmoothed ? 2 : 1;
    const double scale =
        fineness_ * shot.pixelRatio / camera.pixelSizeAt(camera.target) * (orthographic_ ? 1 : camera.distance);
    toView_ = glm::transpose(Mat3(camera.right() * scale, camera.up() * scale, camera.forward()));
    middle_ = Pixel(whole.x / 2 - tile.x(), tile.y() + tile.height() - whole.y / 2) * double(fineness_) - 0.5;

    glm::vec3 low(-nothing);
    glm::vec3 high(nothing);
    for (const Sighting& part : parts_) {
        const auto [from, to] = extentOf(*part.item);
        low = glm::min(low, from);
        high = glm::max(high, to);
    }
    depths_ = {depthOf(high.z) - 1, depthOf(low.z) + 4 * std::ranges::max(parts_, {}, &Sighting::pixel).pixel};
    size_ = picture_ * fineness_;
    const Samples used = within(low - 1.F, high + 1.F);
    corner_ = glm::min(used.first / fineness_, picture_ - 1);
    size_ = glm::max(used.last / fineness_ + 1 - corner_, 1) * fineness_;
    middle_ -= glm::vec2(corner_ * fineness_);
    nearness_.assign(static_cast<std::size_t>(size_.x) * size_.y + lanes, nothing);
    painted_.resize(nearness_.size());

    std::vector<std::pair<float, std::uint32_t>> order;
    order.reserve(parts_.size());
    const glm::vec3 ahead = camera.forward();
    for (const Sighting& part : parts_)
        order.emplace_back(glm::dot(part.item->centre, ahead), order.size());
    std::ranges::sort(order);
    std::ranges::transform(order, parts_.begin(), [unsorted = parts_](const auto& at) { return unsorted[at.second]; });
}

/// A place among the samples, and a nearness that changes evenly across a face.
inline glm::vec3 Miniatures::projected(const glm::vec3& view) const {
    const float scale = orthographic_ ? 1 : 1 / view.z;
    return {middle_ + glm::vec2(view) * scale, orthographic_ ? -view.z : scale};
}

std::pair<glm::vec3, glm::vec3> Miniatures::extentOf(const Item& item) const {
    const auto& [length, width, depth] = item.shape->halfAxes;
    const glm::mat3 toCorner = toView_ * item.instance.axes * glm::mat3(length, width, depth);
    const glm::vec3 centre = toView_ * (item.centre - eye_);
    glm::vec3 low(-nothing);
    glm::vec3 high(nothing);
    for (int corner = 0; corner < 8; ++corner) {
        const glm::vec3 at =
            projected(centre + toCorner * (glm::vec3(corner % 2, corner / 2 % 2, corner / 4) * 2.F - 1.F));
        low = glm::min(low, at);
        high = glm::max(high, at);
    }
    return {low, high};
}

inline Miniatures::Samples Miniatures::within(const glm::vec3& low, const glm::vec3& high) const {
    return {{firstFrom(low.x, size_.x), firstFrom(low.y, size_.y)},
            {firstFrom(high.x, size_.x) - 1, firstFrom(high.y, size_.y) - 1}};
}

bool Miniatures::isHidden(const Item& item) const {
    const auto [low, high] = extentOf(item);
    const Samples samples = within(low - glm::vec3(0.5F), high + glm::vec3(0.5F));
    for (int y = samples.first.y; y <= samples.last.y; ++y)
        for (int x = samples.first.x; x <= samples.last.x; ++x)
            if (nearness_[y * size_.x + x] <= high.z)
                return false;
    return true;
}

bool Miniatures::drawSome(std::size_t most) {
    constexpr std::size_t costOfLooking = 20;
    for (std::size_t cost = 0; drawn_ < parts_.size() && cost < most; ++drawn_, cost += costOfLooking) {
        const auto& [item, pixel, level] = parts_[drawn_];
        if (isHidden(*item))
            continue;
        const glm::mat3 axes = toView_ * item->instance.axes;
        const glm::vec3 origin = toView_ * (item->instance.position - eye_);
        seen_.resize(std::max(seen_.size(), level->vertices.size()));
        std::ranges::transform(level->vertices, seen_.begin(),
                               [&](const LevelVertex& vertex) { return projected(origin + axes * vertex.point); });
        drawFaces(item->instance, *level);
        drawEdges(parts_[drawn_]);
        cost += level->cost();
    }
    return drawn_ < parts_.size();
}

inline Miniatures::PaintIndex Miniatures::keep(Paint paint) {
    if (paints_.empty() || paints_.back() != paint)
        paints_.push_back(paint);
    return paints_.size() - 1;
}

inline void Miniatures::fill(glm::vec3 a, glm::vec3 b, glm::vec3 c, float area, PaintIndex paint) {
    const glm::vec3 ab = b - a;
    const glm::vec3 ac = c - a;
    const glm::vec2 slope = glm::vec2(ab.z * ac.y - ac.z * ab.y, ac.z * ab.x - ab.z * ac.x) / area;
    if (b.y < a.y)
        std::swap(a, b);
    if (c.y < b.y)
        std::swap(b, c);
    if (b.y < a.y)
        std::swap(a, b);
    // Two faces work out the side that they share in the same way, so no sample slips between them.
    const auto lean = [](const glm::vec3& from, const glm::vec3& to) {
        return (to.x - from.x) / (to.y - from.y + 1e-20F);
    };
    const glm::vec3 leans(lean(a, c), lean(a, b), lean(b, c));
    const glm::ivec2 size = size_;
    for (int row = firstFrom(a.y, size.y), rows = firstFrom(c.y, size.y); row < rows; ++row) {
        const auto y = static_cast<float>(row);
        const float one = a.x + (y - a.y) * leans[0];
        const float other = y < b.y ? a.x + (y - a.y) * leans[1] : b.x + (y - b.y) * leans[2];
        const int first = firstFrom(std::min(one, other), size.x);
        const int start = row * size.x + first;
        fillRun(&nearness_[start], &painted_[start], firstFrom(std::max(one, other), size.x) - first,
                {a.z + (y - a.y) * slope.y + (static_cast<float>(first) - a.x) * slope.x, slope.x}, paint);
    }
}

void Miniatures::drawFaces(const Instance& instance, const Level& level) {
    const glm::mat3 turn(glm::normalize(instance.axes[0]), glm::normalize(instance.axes[1]),
                         glm::normalize(instance.axes[2]));
    for (std::size_t i = 0; i < level.triangles.size(); i += 3) {
        const std::span<const std::uint32_t, 3> corners(&level.triangles[i], 3);
        const glm::vec3& a = seen_[corners[0]];
        const glm::vec3& b = seen_[corners[1]];
        const glm::vec3& c = seen_[corners[2]];
        const float area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
        if (area < 1e-3F || within(glm::min(glm::min(a, b), c), glm::max(glm::max(a, b), c)).empty())
            continue;
        const LevelVertex& first = level.vertices[corners[0]];
        const glm::vec3 normals = first.normal + level.vertices[corners[1]].normal + level.vertices[corners[2]].normal;
        fill(a, b, c, area,
             keep({channelsOf(first.own.alpha == 0 ? instance.colour : mixed(first.own, instance.wash)),
                   turn * normals * 40.F}));
    }
}

inline void Miniatures::stroke(const glm::vec3& from, const glm::vec3& to, PaintIndex paint) {
    const glm::vec3 along = to - from;
    const int major = std::abs(along.x) > std::abs(along.y) ? 0 : 1;
    const int first = firstFrom(std::min(from[major], to[major]), size_[major]);
    const int end = firstFrom(std::max(from[major], to[major]), size_[major]);
    if (first >= end)
        return;
    const glm::vec3 step = along / along[major];
    glm::vec3 at = from + step * (static_cast<float>(first) - from[major]) + glm::vec3(0.5F, 0.5F, 0);
    const glm::vec2 size = size_;
    for (int i = first; i < end; ++i, at += step) {
        if (at.x < 0 || at.y < 0 || at.x >= size.x || at.y >= size.y)
            continue;
        if (const int sample = static_cast<int>(at.y) * size_.x + static_cast<int>(at.x); at.z > nearness_[sample]) {
            nearness_[sample] = at.z;
            painted_[sample] = paint;
        }
    }
}

void Miniatures::drawEdges(const Sighting& part) {
    const Instance& instance = part.item->instance;
    // A line is a sample wide, so it is paler where that is a whole pixel.
    Colour trim = instance.trim;
    trim.alpha = fineness_ == 1 ? 120 : 255;
    const glm::vec3 back = -glm::transpose(toView_)[2];
    const PaintIndex paint = keep({channelsOf(mixed(instance.colour, trim)), back * 30.F});
    // It stands before its faces by as much as they can slope away within a sample.
    const float depth = glm::dot(eye_ - part.item->centre, back);
    const glm::vec3 lift(0, 0, 1.2F * part.pixel / static_cast<float>(fineness_) / (orthographic_ ? 1 : depth * depth));
    const std::vector<std::uint32_t>& ends = part.level->edges;
    for (std::size_t i = 0; i < ends.size(); i += 2)
        stroke(seen_[ends[i]] + lift, seen_[ends[i + 1]] + lift, paint);
}

std::vector<ReliefVertex> Miniatures::corners() const {
    const glm::mat3 fromView = glm::inverse(toView_);
    std::vector<ReliefVertex> all;
    for (const glm::vec2 at : {glm::vec2(0, 0), {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}}) {
        const glm::vec2 texel = at * glm::vec2(size_ / fineness_);
        const glm::vec2 aside = at * glm::vec2(size_) - 0.5F - middle_;
        const auto pointAt = [&](Millimetres depth) {
            return eye_ + fromView * glm::vec3(aside * (orthographic_ ? 1 : static_cast<float>(depth)), depth);
        };
        all.push_back({(glm::vec2(corner_) + texel) / glm::vec2(picture_) * 2.F - 1.F, texel, pointAt(depths_.from),
                       pointAt(depths_.to)});
    }
    return all;
}

Relief Miniatures::finish() {
    drawSome(std::numeric_limits<std::size_t>::max());
    const glm::ivec2 size = size_ / fineness_;
    const auto blank = [&] { return QImage(size.x, size.y, QImage::Format_RGB32); };
    Relief relief{blank(), blank(), blank(), corners()};
    const auto rowOf = [](QImage& image, int y) { return reinterpret_cast<QRgb*>(image.scanLine(y)); };
    // Set back by two pixels, so that what is drawn over a part later is not cut by it.
    const float setBack = 2 * parts_.front().pixel;
    const auto toSteps = static_cast<float>(65535 / depths_.length());
    for (int y = 0; y < size.y; ++y) {
        const std::array rows{rowOf(relief.colours, y), rowOf(relief.normals, y), rowOf(relief.depths, y)};
        for (int x = 0; x < size.x; ++x) {
            glm::ivec3 colour(0);
            glm::ivec3 normal(0);
            float nearest = nothing;
            int covered = 0;
            for (int down = 0; down < fineness_; ++down)
                for (int across = 0; across < fineness_; ++across)
                    if (const int at = (y * fineness_ + down) * size_.x + x * fineness_ + across;
                        nearness_[at] > nothing) {
                        ++covered;
                        colour += glm::ivec3(paints_[painted_[at]].colour);
                        normal += glm::ivec3(paints_[painted_[at]].normal);
                        nearest = std::max(nearest, nearness_[at]);
                    }
            if (covered == 0) {
                rows[0][x] = rows[1][x] = rows[2][x] = qRgb(0, 0, 0);
                continue;
            }
            const float share = 1 / static_cast<float>(covered);
            colour = glm::vec3(colour) * share;
            normal = glm::vec3(normal) * share + 128.F;
            const auto depth = static_cast<int>(
                std::clamp((depthOf(nearest) + setBack - static_cast<float>(depths_.from)) * toSteps, 0.F, 65535.F));
            rows[0][x] = qRgb(colour.r, colour.g, colour.b);
            rows[1][x] = qRgb(normal.x, normal.y, normal.z);
            rows[2][x] = qRgb(depth / 256, depth % 256, covered * 255 / (fineness_ * fineness_));
        }
    }
    return relief;
}

} // namespace trunnion::render
