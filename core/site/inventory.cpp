#include "core/site/inventory.h"

namespace trunnion::site {
namespace {

constexpr double whole = 100;

} // namespace

int Inventory::stow(Stack stack) {
    const ItemData* item = definitions_.item(stack.item);
    if (item == nullptr)
        return stack.count;
    // Only the topmost of a stack can be part used, so two that are do not join.
    for (Stack& held : actor_.carries)
        if (held.item == stack.item && held.count < item->maxStack() && stack.count > 0 &&
            std::max(held.condition, stack.condition) == whole) {
            const int moved = std::min(stack.count, item->maxStack() - held.count);
            held.count += moved;
            held.condition = std::min(held.condition, std::exchange(stack.condition, whole));
            stack.count -= moved;
        }
    while (stack.count > 0 && actor_.carries.size() < mostStacks) {
        actor_.carries.push_back(
            {stack.item, std::min(stack.count, item->maxStack()), std::exchange(stack.condition, whole)});
        stack.count -= actor_.carries.back().count;
    }
    return stack.count;
}

Result<const ItemData*> Inventory::itemAt(std::size_t index) const {
    const ItemData* item = index < actor_.carries.size() ? definitions_.item(actor_.carries[index].item) : nullptr;
    if (item == nullptr)
        return refuse(Text::tr("You carry nothing there. Choose another item."));
    return item;
}

Result<> Inventory::toggleEquipped(std::size_t index) {
    return itemAt(index).and_then([&](const ItemData* item) -> Result<> {
        if (std::exchange(actor_.carries[index].equipped, false))
            return {};
        if (!item->equippable)
            return refuse(Text::tr("%1 cannot be equipped. Choose another item.").arg(wordsFor(item->name)));
        const Equippable& gear = *item->equippable;
        for (const LimbType limb : gear.neededLimbs)
            if (std::ranges::count(gear.neededLimbs, limb) > std::ranges::count(actor_.limbs, limb))
                return refuse(Text::tr("%1 needs a limb that you lack: %2. Choose another item.")
                                  .arg(wordsFor(item->name))
                                  .arg(namesOf(limb)[slot(limb)].label));
        for (const ItemData* worn : equipped())
            for (const LimbSlot place : worn->equippable.value_or(Equippable()).occupiedSlots)
                if (std::ranges::count(gear.occupiedSlots, place) > 0)
                    return refuse(Text::tr("%1 is taken by %2. Take that off first.")
                                      .arg(namesOf(place)[slot(place)].label)
                                      .arg(wordsFor(worn->name)));
        actor_.carries[index].equipped = true;
        return {};
    });
}

Result<> Inventory::consume(std::size_t index) {
    return itemAt(index).and_then([&](const ItemData* item) -> Result<> {
        if (!item->consumable)
            return refuse(Text::tr("%1 cannot be consumed. Choose another item.").arg(wordsFor(item->name)));
        Stack& stack = actor_.carries[index];
        double used = std::round(item->consumable->amount);
        if (item->consumable->percentageBased) {
            const double share = std::min(item->consumable->amount, stack.condition);
            used = share / whole;
            stack.condition -= share;
            if (stack.condition < 1e-6)
                stack = {stack.item, stack.count - 1, whole, stack.equipped};
        } else if (stack.count < used) {
            return refuse(
                Text::tr("It takes %1 of %2 at a time. Gather more first.").arg(used).arg(wordsFor(item->name)));
        } else {
            stack.count -= static_cast<int>(used);
        }
        if (item->nutritional)
            actor_.nourishment = std::clamp(actor_.nourishment + used * item->nutritional->nourishment, 0.0, whole);
        std::erase_if(actor_.carries, [](const Stack& each) { return each.count == 0; });
        return {};
    });
}

Result<Stack> Inventory::takeOut(std::size_t index) {
    return itemAt(index).map([&](const ItemData*) {
        Stack stack = actor_.carries[index];
        actor_.carries.erase(actor_.carries.begin() + static_cast<std::ptrdiff_t>(index));
        stack.equipped = false;
        return stack;
    });
}

std::vector<const ItemData*> Inventory::equipped() const {
    std::vector<const ItemData*> items;
    for (const Stack& stack : actor_.carries)
        if (const ItemData* item = definitions_.item(stack.item); item != nullptr && stack.equipped)
            items.push_back(item);
    return items;
}

double Inventory::sumOver(const std::function<double(const ItemData&)>& each) const {
    double sum = 0;
    for (const Stack& stack : actor_.carries)
        if (const ItemData* item = definitions_.item(stack.item))
            sum += each(*item) * (stack.count - 1 + stack.condition / whole);
    return sum;
}

Grams Inventory::load() const {
    return Grams(sumOver([](const ItemData& item) { return item.weight ? item.weight->grams : 0; }));
}

double Inventory::worth() const {
    return sumOver([](const ItemData& item) { return item.value ? item.value->baseValue : 0; });
}

} // namespace trunnion::site
