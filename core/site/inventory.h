#pragma once

#include "core/site/definitions.h"

namespace trunnion::site {

/// What an actor carries, and the rules for it.
class Inventory {
public:
    static constexpr std::size_t mostStacks = 9;

    Inventory(Actor& actor, const Definitions& definitions) : actor_(actor), definitions_(definitions) {}

    /// Fills stacks up to their limit, then starts new ones. Returns how many did not fit.
    int stow(Stack stack);
    /// Or takes it off again. Refuses when a limb is lacking, or a slot is taken.
    Result<> toggleEquipped(std::size_t index);
    /// Uses up a share of one item or a number of them, and gains their nourishment.
    Result<> consume(std::size_t index);
    Result<Stack> takeOut(std::size_t index);

    [[nodiscard]] std::vector<const ItemData*> equipped() const;
    [[nodiscard]] Grams load() const;
    [[nodiscard]] double worth() const;

private:
    [[nodiscard]] Result<const ItemData*> itemAt(std::size_t index) const;
    [[nodiscard]] double sumOver(const std::function<double(const ItemData&)>& each) const;

    Actor& actor_;
    const Definitions& definitions_;
};

} // namespace trunnion::site
