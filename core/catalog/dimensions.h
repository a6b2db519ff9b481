#pragma once

#include "core/base/text.h"
#include "core/geometry/pose.h"

#include <map>
#include <set>

namespace trunnion {

enum class DimensionKind { Length, Angle, Ratio, Count, Switch };

/// A number that shapes take: its key in a parts file, and the values that make sense.
struct Dimension {
    std::string_view key;
    Text label;
    double least = 0;
    double most = 0;
    DimensionKind measure = DimensionKind::Length;
};

/// The dimension with this key, or null.
const Dimension* dimensionNamed(std::string_view key);

/// Thrown while a part is read or shaped. The catalogue turns it into a refusal.
struct BadPart {
    Text reason;
};

/// The numbers that one shape is given. Reading one that is missing or out of range throws BadPart.
class Dimensions {
public:
    using Rows = std::vector<std::vector<double>>;

    void set(std::string_view key, double value) { numbers_[std::string(key)] = value; }
    void set(std::string_view key, Rows rows) { tables_[std::string(key)] = std::move(rows); }

    [[nodiscard]] bool has(std::string_view key) const { return numbers_.contains(key); }
    [[nodiscard]] double number(std::string_view key, std::optional<double> otherwise = {}) const;
    [[nodiscard]] int count(std::string_view key, std::optional<int> otherwise = {}) const;
    [[nodiscard]] bool flag(std::string_view key, bool otherwise = false) const {
        return count(key, otherwise ? 1 : 0) != 0;
    }
    /// At least `fewest` rows, each of at least `needed` numbers and padded with zeros to `columns`.
    [[nodiscard]] Rows table(std::string_view key, std::size_t needed, std::size_t columns, std::size_t fewest = 0,
                             double largest = 5000) const;

    [[nodiscard]] const std::map<std::string, double, std::less<>>& givenNumbers() const { return numbers_; }
    [[nodiscard]] const std::map<std::string, Rows, std::less<>>& givenTables() const { return tables_; }
    /// Every number that has been read, defaults included.
    [[nodiscard]] const std::map<std::string, double, std::less<>>& used() const { return used_; }
    /// A key that was given but never read.
    [[nodiscard]] std::optional<std::string> unused() const;

private:
    std::map<std::string, double, std::less<>> numbers_;
    std::map<std::string, Rows, std::less<>> tables_;
    mutable std::map<std::string, double, std::less<>> used_;
    mutable std::set<std::string, std::less<>> usedTables_;
};

} // namespace trunnion
