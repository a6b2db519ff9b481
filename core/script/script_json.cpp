#include "core/script/script_json.h"

#include "core/model/scene_properties.h"
#include "core/operations/nodes.h"

#include <nlohmann/json.hpp>

namespace trunnion::script {
namespace {

using Json = nlohmann::json;

constexpr std::array<const char*, 3> armKeys{"condition", "do", "else"};

/// Where a block stands, which decides the kinds that it may be.
enum class Seat { Alone, First, Statement, Condition };

/// Removes a member, whatever the letter case of its key. Null if there is none.
Json takeMember(Json& object, std::string_view key) {
    for (auto member = object.begin(); member != object.end(); ++member)
        if (folded(member.key()) == key) {
            Json value = std::move(*member);
            object.erase(member);
            return value;
        }
    return {};
}

RawJson leftOver(const Json& object) {
    return {object.empty() ? "" : object.dump()};
}

Json startFrom(const RawJson& foreign) {
    return foreign.text.empty() ? Json::object() : Json::parse(foreign.text);
}

Result<FieldValue> readField(const FieldSpec& field, const Json& json) {
    const std::string key(field.key);
    if (json.is_null())
        return field.fallback;
    if (std::holds_alternative<double>(field.fallback)) {
        if (json.is_number() && json.get<double>() >= field.minimum && json.get<double>() <= field.maximum)
            return json.get<double>();
        return refuse(
            Text::tr("\"%1\" must be a number between %2 and %3.").arg(key).arg(field.minimum).arg(field.maximum));
    }
    if (!json.is_string() || json.get_ref<const std::string&>().size() > longestWords)
        return refuse(Text::tr("\"%1\" must be text of at most %2 bytes.").arg(key).arg(longestWords));
    const std::string text = json.get<std::string>();
    if (field.kind == FieldKind::Choice && field.choiceOf(folded(text)) != nullptr)
        return folded(text);
    if (field.kind == FieldKind::Choice || (field.kind == FieldKind::Colour && !parseColour(text)))
        return refuse(Text::tr("\"%1\" cannot be \"%2\". The manual lists what it takes.").arg(key).arg(text));
    return text;
}

bool maySit(const Block& block, Seat seat) {
    if (block.isCondition())
        return seat == Seat::Alone || seat == Seat::Condition;
    return seat != Seat::Condition && (seat != Seat::Statement || !block.isEvent());
}

Stack readStack(const Json& list, Seat first);

Result<Block> readKnownBlock(Json json, Seat seat) {
    const Json name = json.is_object() ? takeMember(json, "block") : Json();
    if (!name.is_string())
        return refuse(Text::tr("A block is an object in braces, with its name under \"block\"."));
    const auto spec = std::ranges::find(blockSpecs(), folded(name.get<std::string>()), &BlockSpec::key);
    if (spec == blockSpecs().end() || spec->key.empty())
        return refuse(Text::tr("This version has no block called \"%1\". Update the program, or delete the block.")
                          .arg(name.get<std::string>()));
    Block block(spec->kind);
    if (!maySit(block, seat))
        return refuse(Text::tr("A \"%1\" block cannot stand here. Move it to a place that its shape fits.")
                          .arg(std::string(spec->key)));
    for (std::size_t i = 0; i < spec->fields.size(); ++i) {
        const Result<FieldValue> value = readField(spec->fields[i], takeMember(json, spec->fields[i].key));
        if (!value)
            return refuse(value.error());
        block.values[i] = *value;
    }
    for (const Arm arm : (block.kind == BlockKind::If ? Block(BlockKind::IfElse) : block).spec().arms) {
        const Json held = takeMember(json, armKeys[slot(arm)]);
        if (held.is_null())
            continue;
        if (arm != Arm::Condition && !held.is_array())
            return refuse(Text::tr("\"%1\" must be a list of blocks.").arg(std::string(armKeys[slot(arm)])));
        if (arm == Arm::Else)
            block.kind = BlockKind::IfElse;
        block[arm] =
            arm == Arm::Condition ? readStack(Json::array({held}), Seat::Condition) : readStack(held, Seat::Statement);
    }
    block.foreign = leftOver(json);
    return block;
}

Stack readStack(const Json& list, Seat first) {
    Stack stack;
    for (const Json& json : list) {
        Result<Block> block = readKnownBlock(json, stack.empty() ? first : Seat::Statement);
        stack.push_back(block ? std::move(*block) : Block(BlockKind::Unknown));
        if (!block) {
            stack.back().foreign = {json.dump()};
            stack.back().unreadable = block.error();
        }
    }
    return stack;
}

/// Counts what looks like a block, known or not, before any is read.
Result<> checkLimits(const Json& json, std::size_t depth, std::size_t& blocks) {
    if ((json.is_object() && depth > 0 && ++blocks > mostBlocks) || (json.is_array() && json.size() > mostBlocks))
        return refuse(Text::tr("A document's scripts can hold at most %1 blocks. Delete some first.").arg(mostBlocks));
    if (json.is_object() && depth > deepestNesting)
        return refuse(Text::tr("Blocks can be nested at most %1 deep.").arg(deepestNesting));
    if (json.is_structured())
        for (const Json& inner : json)
            if (Result<> within = checkLimits(inner, depth + (json.is_object() ? 1 : 0), blocks); !within)
                return within;
    return {};
}

Result<Script> readScript(Json json) {
    const Json blocks = json.is_object() ? takeMember(json, "blocks") : Json();
    if (!blocks.is_array())
        return refuse(Text::tr("Each script must be an object with a list of \"blocks\"."));
    Script script{readStack(blocks, blocks.size() == 1 ? Seat::Alone : Seat::First)};
    const auto pixels = [](const Json& number) {
        return int(std::clamp<double>(number.get<double>(), 0, widestSheet));
    };
    if (const Json at = takeMember(json, "at");
        at.is_array() && at.size() == 2 && at[0].is_number() && at[1].is_number())
        script.at = {pixels(at[0]), pixels(at[1])};
    script.foreign = leftOver(json);
    return script;
}

Json writeField(const FieldValue& value) {
    const double* number = std::get_if<double>(&value);
    if (number == nullptr)
        return std::get<std::string>(value);
    return *number == std::trunc(*number) ? Json(std::llround(*number)) : Json(*number);
}

Json writeStack(const Stack& stack) {
    Json list = Json::array();
    for (const Block& block : stack) {
        Json& json = list.emplace_back(startFrom(block.foreign));
        if (block.kind == BlockKind::Unknown)
            continue;
        json["block"] = block.spec().key;
        for (std::size_t i = 0; i < block.values.size(); ++i)
            json[std::string(block.spec().fields[i].key)] = writeField(block.values[i]);
        for (const Arm arm : block.spec().arms)
            if (arm != Arm::Condition)
                json[armKeys[slot(arm)]] = writeStack(block[arm]);
            else if (!block[arm].empty())
                json[armKeys[slot(arm)]] = writeStack(block[arm]).front();
    }
    return list;
}

} // namespace

Result<Scripts> readScripts(const RawJson& stored) {
    const Json list = stored.text.empty() ? Json::array() : Json::parse(stored.text, nullptr, false);
    if (!list.is_array())
        return refuse(Text::tr("\"scripts\" must be a list."));
    std::size_t blocks = 0;
    if (const Result<> within = checkLimits(list, 0, blocks); !within)
        return refuse(within.error());
    Scripts scripts;
    for (const Json& json : list) {
        Result<Script> script = readScript(json);
        if (!script)
            return refuse(script.error());
        if (!script->blocks.empty())
            scripts.push_back(std::move(*script));
    }
    return scripts;
}

Result<Scripts> scriptsOf(const Document& document) {
    return readScripts(document.environment().settings().get(property::scripts));
}

RawJson writeScripts(const Scripts& scripts) {
    Json list = Json::array();
    for (const Script& script : scripts) {
        if (script.blocks.empty())
            continue;
        Json& json = list.emplace_back(startFrom(script.foreign));
        json["blocks"] = writeStack(script.blocks);
        if (script.at)
            json["at"] = {script.at->x, script.at->y};
    }
    return leftOver(list);
}

Result<Edit> setScripts(const Bench& bench, const Scripts& scripts, const Text& name) {
    const RawJson stored = writeScripts(scripts);
    return readScripts(stored)
        .and_then(
            [&](const Scripts&) { return setProperties(bench, {settingsId()}, {assign(property::scripts, stored)}); })
        .map([&](Edit edit) {
            return Edit{name, std::move(edit.changes)};
        });
}

} // namespace trunnion::script
