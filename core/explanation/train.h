#pragma once

#include "core/assembly/structure.h"

namespace trunnion {

/// In its lowest terms, with the sign on the numerator.
struct Fraction {
    std::int64_t numerator = 0;
    std::int64_t denominator = 1;

    [[nodiscard]] double value() const { return static_cast<double>(numerator) / static_cast<double>(denominator); }
    [[nodiscard]] Fraction times(std::int64_t top, std::int64_t bottom) const {
        const std::int64_t common = std::gcd(numerator * top, denominator * bottom);
        return {numerator * top / common, denominator * bottom / common};
    }
    /// "3", or "-1/60".
    [[nodiscard]] std::string text() const {
        return std::to_string(numerator) + (denominator == 1 ? "" : '/' + std::to_string(denominator));
    }
    friend bool operator==(const Fraction&, const Fraction&) = default;
};

/// Shafts and what joins them, in the order in which motion reaches them: enough to draw a diagram.
struct Train {
    struct Station {
        Text name;
        std::optional<Fraction> speed; ///< Its turns for each of the first shaft's, where that is constant.
        PartIndices parts;
    };
    struct Link {
        std::size_t from = 0;
        std::size_t to = 0;
        std::optional<MeshKind> mesh; ///< Otherwise the first carries the second round with it.
        int fromTeeth = 0;
        int toTeeth = 0;
    };

    std::vector<Station> shafts;
    std::vector<Link> links;
    std::size_t output = 0; ///< In an epicyclic train it need not be the last.
};

} // namespace trunnion
