#include "core/meshes/mesh_formats.h"

#include "core/meshes/plain_names.h"
#include "core/meshes/skin.h"

#include <fmt/format.h>

#include <cstring>
#include <ostream>

namespace trunnion {
namespace {

/// A number with what goes before it, ready to be copied as one block wherever it is needed.
struct Token {
    std::array<char, 15> letters{};
    std::uint8_t length = 0;

    Token(std::string_view prefix, std::size_t number) {
        const fmt::format_int digits(number);
        std::copy_n(digits.data(), digits.size(), std::ranges::copy(prefix, letters.data()).out);
        length = prefix.size() + digits.size();
    }
    char* copyTo(char* text) const {
        std::memcpy(text, letters.data(), letters.size());
        return text + length;
    }
};

/// With four decimals at most. Printing floats in general takes several times as long.
char* putDecimal(char* text, double value) {
    constexpr int scale = 10'000;
    const auto units = static_cast<std::uint64_t>(std::rint(std::abs(value) * scale));
    if (value < 0 && units != 0)
        *text++ = '-';
    const fmt::format_int whole(units / scale);
    text = std::copy_n(whole.data(), whole.size(), text);
    if (units % scale != 0)
        *text++ = '.';
    for (auto rest = static_cast<unsigned>(units % scale); rest != 0; rest = rest * 10 % scale)
        *text++ = static_cast<char>('0' + rest * 10 / scale);
    return text;
}

std::string materialName(Colour colour) {
    return "colour_" + toHex(colour).substr(1);
}

class ObjWriter {
public:
    explicit ObjWriter(std::ostream& out) : out_(out) {}

    void add(const PlacedPart& part) {
        const Skin& skin = skins_.of(*part.definition);
        out_ << "o " << names_.take(part.label().english()) << '\n';
        const std::vector<Token> points = tokens(" ", pointCount_, skin.points.size());
        addVectors("v", skin.points, part.pose, pointCount_);
        // Parts that face the same way share their normals.
        const Quat& turn = part.pose.rotation;
        const auto [normals, added] =
            normalStarts_.try_emplace({&skin, {turn.x, turn.y, turn.z, turn.w}}, normalCount_);
        if (added)
            addVectors("vn", skin.normals, {.rotation = turn}, normalCount_);
        addFacets(skin, part.colour, points, tokens("//", normals->second, skin.normals.size()));
    }

    [[nodiscard]] std::string materials() const {
        std::string text;
        for (const Colour colour : colours_)
            text += fmt::format("newmtl {}\nKd {:.4f} {:.4f} {:.4f}\nKs 0.3 0.3 0.3\nNs 60\nd {:.3f}\n\n",
                                materialName(colour), colour.red / 255., colour.green / 255., colour.blue / 255.,
                                colour.alpha / 255.);
        return text;
    }

private:
    static constexpr std::size_t longestLine = 128;

    static std::vector<Token> tokens(std::string_view prefix, std::size_t before, std::size_t count) {
        std::vector<Token> list;
        list.reserve(count);
        for (std::size_t i = 1; i <= count; ++i)
            list.emplace_back(prefix, before + i);
        return list;
    }

    char* roomFor(std::size_t lines) {
        buffer_.resize(std::max(buffer_.size(), lines * longestLine));
        return buffer_.data();
    }

    void addVectors(std::string_view keyword, const std::vector<glm::vec3>& vectors, const Pose& pose,
                    std::size_t& count) {
        char* text = roomFor(vectors.size());
        for (const glm::vec3& local : vectors) {
            const Vec3 vector = pose.point(local);
            text = std::ranges::copy(keyword, text).out;
            for (const double value : {vector.x, vector.z, -vector.y}) {
                *text++ = ' ';
                text = putDecimal(text, value);
            }
            *text++ = '\n';
        }
        out_.write(buffer_.data(), text - buffer_.data());
        count += vectors.size();
    }

    void addFacets(const Skin& skin, Colour paint, const std::vector<Token>& points,
                   const std::vector<Token>& normals) {
        char* text = roomFor(skin.facets.size());
        std::optional<Colour> current;
        for (const Skin::Facet& facet : skin.facets) {
            if (const Colour colour = paintedWith(paint, facet.colour); std::exchange(current, colour) != colour) {
                colours_.insert(colour);
                text = fmt::format_to(text, "usemtl {}\n", materialName(colour));
            }
            *text++ = 'f';
            for (int corner = 0; corner < 3; ++corner)
                text = normals[facet.normals[corner]].copyTo(points[facet.points[corner]].copyTo(text));
            *text++ = '\n';
        }
        out_.write(buffer_.data(), text - buffer_.data());
    }

    std::ostream& out_;
    Skins skins_;
    PlainNames names_;
    std::set<Colour> colours_;
    std::map<std::pair<const Skin*, std::array<double, 4>>, std::size_t> normalStarts_;
    std::size_t pointCount_ = 0;
    std::size_t normalCount_ = 0;
    std::string buffer_;
};

} // namespace

Result<std::string> writeObj(const MeshSource& source, const std::string& materialsName, std::ostream& out) {
    out << "# Trunnion: millimetres, Y up\nmtllib " << materialsName << '\n';
    ObjWriter writer(out);
    return source.checkSize()
        .and_then([&] { return source.forEach([&](const PlacedPart& part) { writer.add(part); }); })
        .map([&] { return writer.materials(); });
}

} // namespace trunnion
