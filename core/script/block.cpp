#include "core/script/block.h"

namespace trunnion::script {

const ChoiceName* FieldSpec::choiceOf(const FieldValue& value) const {
    const std::string* text = std::get_if<std::string>(&value);
    const auto found = text == nullptr ? choices.end() : std::ranges::find(choices, *text, &ChoiceName::key);
    return found == choices.end() ? nullptr : &*found;
}

Block::Block(BlockKind ofKind) : kind(ofKind) {
    for (const FieldSpec& field : spec().fields)
        values.push_back(field.fallback);
}

const FieldValue& Block::value(std::string_view key) const {
    return values.at(std::ranges::find(spec().fields, key, &FieldSpec::key) - spec().fields.begin());
}

void forEachBlock(const Stack& stack, const std::function<void(const Block&)>& visit) {
    for (const Block& block : stack) {
        visit(block);
        for (const Stack& arm : block.arms)
            forEachBlock(arm, visit);
    }
}

} // namespace trunnion::script
