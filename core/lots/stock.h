#pragma once

#include "core/base/colour.h"
#include "core/base/ids.h"
#include "core/base/signal.h"

#include <map>
#include <vector>

namespace trunnion {

/// What a user has of one type, in one colour or in whichever is wanted.
struct Holding {
    PartType type;
    std::optional<Colour> colour;
    double quantity = 0;         ///< Pieces, or metres of what is sold by length.
    std::optional<double> price; ///< Of one piece or metre.

    friend bool operator==(const Holding&, const Holding&) = default;
};

/// The parts that a user owns, and what more of them would cost. A plain value.
class Stock {
public:
    /// In place of any holding of that type and colour. One with neither quantity nor price is dropped.
    void set(const Holding& holding);
    /// Adds to the quantity that is held, and takes the price if there is one.
    void add(Holding holding);
    /// The holding of exactly this type and colour; an empty one if there is none.
    [[nodiscard]] Holding holdingOf(const PartType& type, std::optional<Colour> colour) const;
    /// By type, and then by colour.
    [[nodiscard]] std::vector<Holding> holdings() const;

    /// Whether the user has listed anything that they own.
    [[nodiscard]] bool ownsAny() const;
    /// In all colours together.
    [[nodiscard]] double quantityOf(const PartType& type) const;
    /// The price for this colour, else the one for any colour.
    [[nodiscard]] std::optional<double> priceOf(const PartType& type, Colour colour) const;

    friend bool operator==(const Stock&, const Stock&) = default;

private:
    std::map<PartType, std::map<std::optional<Colour>, Holding>> holdings_;
};

/// The stock that a window's panels share.
class MyParts {
public:
    [[nodiscard]] const Stock& stock() const { return stock_; }
    void replace(Stock stock);

    Signal<> changed;

private:
    Stock stock_;
};

} // namespace trunnion
