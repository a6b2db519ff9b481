#include "core/script/program.h"

#include "core/script/script_json.h"
#include "core/script/targets.h"

namespace trunnion::script {
namespace {

class Compiler {
public:
    explicit Compiler(const Document& document) : document_(document) {}

    Program compile(const Scripts& scripts) {
        for (const Script& script : scripts) {
            ++scriptNumber_;
            const Block& first = script.blocks.front();
            if (!first.isEvent() && first.kind != BlockKind::Unknown)
                continue;
            if (std::optional<Instruction> event = compile(first)) {
                event->arms[slot(Arm::Body)] = compile(std::span(script.blocks).subspan(1));
                program_.events.push_back(std::move(*event));
            }
        }
        return std::move(program_);
    }

private:
    std::vector<Instruction> compile(std::span<const Block> stack) {
        std::vector<Instruction> instructions;
        for (const Block& block : stack)
            if (std::optional<Instruction> instruction = compile(block))
                instructions.push_back(std::move(*instruction));
        return instructions;
    }

    std::optional<Instruction> compile(const Block& block) {
        if (const Result<> fit = checkBlock(document_, block); !fit) {
            program_.warnings.push_back(
                Text::tr("A block of script %1 is skipped. %2").arg(scriptNumber_).arg(fit.error()));
            return std::nullopt;
        }
        Instruction instruction{Block(block.kind)};
        instruction.block.values = block.values;
        if (block.kind == BlockKind::WhenKey || block.kind == BlockKind::IsHeld)
            program_.keys.insert(block.text("key"));
        for (const FieldSpec& field : block.spec().fields)
            if (field.kind == FieldKind::Part && field.choiceOf(block.text(field.key)) == nullptr)
                (field.key == "who" ? instruction.who : instruction.parts) = find(block, field);
        for (const Arm arm : block.spec().arms)
            instruction.arms[slot(arm)] = compile(block[arm]);
        if (block.spec().has(Arm::Condition) && instruction[Arm::Condition].empty())
            return std::nullopt;
        return instruction;
    }

    PartIndices find(const Block& block, const FieldSpec& field) {
        PartIndices parts = targetsOf(document_, field, block.text(field.key)).value();
        std::ranges::sort(parts);
        for (const PartIndex part : parts) {
            if (field.role == Role::Jointed && std::ranges::count(program_.watched, part) == 0)
                program_.watched.push_back(part);
            if (block.kind == BlockKind::IsShown && document_.layout()[part].hidden)
                program_.hiddenAtStart.insert(part);
        }
        return parts;
    }

    const Document& document_;
    Program program_;
    int scriptNumber_ = 0;
};

} // namespace

Program compile(const Document& document) {
    const Result<Scripts> scripts = scriptsOf(document);
    if (!scripts)
        return {.warnings = {Text::tr("The scripts cannot run. %1").arg(scripts.error())}};
    return Compiler(document).compile(*scripts);
}

} // namespace trunnion::script
