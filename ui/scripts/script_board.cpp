#include "ui/scripts/script_board.h"

#include "core/model/scene_properties.h"
#include "core/script/script_json.h"
#include "core/script/targets.h"

#include <QWidget>

namespace trunnion {

using namespace script;

ScriptBoard::ScriptBoard(Editor& editor, QWidget* parent)
    : QObject(parent), editor_(editor),
      applied_(editor.environment().applied.connect([this](const ChangeSet&) { follow(); })) {
    follow();
}

void ScriptBoard::follow() {
    sheet_.reset();
    if (const RawJson stored = editor_.environment().settings().get(property::scripts); stored != stored_) {
        stored_ = stored;
        const Result<Scripts> read = readScripts(stored);
        scripts_ = read.value_or(Scripts());
        unreadable_ = read ? Text() : read.error();
        if (current_ && blockAt(scripts_, *current_) == nullptr)
            current_.reset();
        Q_EMIT replaced();
    }
    Q_EMIT changed();
}

QFont ScriptBoard::font() const {
    QFont font = static_cast<QWidget*>(parent())->font();
    font.setWeight(QFont::Medium);
    return font;
}

const Sheet& ScriptBoard::sheet() const {
    if (!sheet_)
        sheet_ = layOut(scripts_);
    return *sheet_;
}

Sheet ScriptBoard::layOut(const Scripts& scripts) const {
    return layOutScripts(scripts, editor_.document(), font());
}

Sheet ScriptBoard::sampleOf(const Stack& blocks) const {
    return layOutSample(blocks, editor_.document(), font());
}

void ScriptBoard::setCurrent(const std::optional<Place>& place) {
    current_ = place && blockAt(scripts_, *place) != nullptr ? place : std::nullopt;
    Q_EMIT changed();
}

std::optional<std::string> ScriptBoard::selectedTarget() const {
    const NodeIds& ids = editor_.selection().ids();
    if (ids.size() != 1)
        return std::nullopt;
    if (editor_.mode().scope.empty())
        return ids.front().text();
    const PartIndices parts = editor_.selectedParts();
    return parts.size() == 1 ? std::optional(editor_.layout()[parts.front()].path()) : std::nullopt;
}

Block ScriptBoard::freshBlock(BlockKind kind) const {
    Block block(kind);
    const std::optional<std::string> selected = selectedTarget();
    for (std::size_t i = 0; i < block.values.size(); ++i) {
        const FieldSpec& field = block.spec().fields[i];
        if (field.kind == FieldKind::Words)
            block.values[i] = tr("Hello!").toStdString();
        else if (field.kind == FieldKind::Part && field.choices.empty() && selected &&
                 targetsOf(editor_.document(), field, *selected))
            block.values[i] = *selected;
    }
    return block;
}

void ScriptBoard::replaceScripts(const Scripts& scripts, const Text& stepName, std::optional<Place> current) {
    if (!editor_.perform(unreadable_.empty() ? setScripts(editor_.bench(), scripts, stepName) : refuse(unreadable_)))
        return;
    // Emptied scripts are not stored, so those after them move up.
    if (current)
        current->script -= std::ranges::count_if(std::span(scripts).first(current->script),
                                                 [](const Script& script) { return script.blocks.empty(); });
    setCurrent(current);
}

void ScriptBoard::add(const Stack& blocks) {
    Scripts scripts = scripts_;
    const std::optional<Place> gap = current_ ? gapAfter(scripts, *current_, blocks) : std::nullopt;
    if (gap)
        insertBlocks(scripts, *gap, blocks);
    const Place place = gap ? *gap : addScript(scripts, blocks);
    replaceScripts(scripts, Text::tr("Add Block"), place);
}

void ScriptBoard::setField(const Place& place, std::size_t field, const FieldValue& value) {
    if (blockAt(scripts_, place)->values[field] == value)
        return;
    Scripts scripts = scripts_;
    editBlockAt(scripts, place).values[field] = value;
    replaceScripts(scripts, Text::tr("Change Block"), current_);
}

void ScriptBoard::tidyUp() {
    Scripts scripts = scripts_;
    for (Script& script : scripts)
        script.at.reset();
    replaceScripts(scripts, Text::tr("Tidy Scripts"), current_);
}

void ScriptBoard::deleteAll() {
    editor_.perform(setScripts(editor_.bench(), {}, Text::tr("Delete All Scripts")));
}

void ScriptBoard::moveCurrent(int direction) {
    const Place from = current_.value();
    Scripts scripts = scripts_;
    const Stack moved = takeBlocks(scripts, from, Reach::OneBlock);
    std::vector<BlockGap> gaps = layOut(scripts).gaps;
    if (direction < 0)
        std::ranges::reverse(gaps);
    const auto isFree = [&](const BlockGap& gap) {
        return gap.place != from && fits(scripts, gap.place, moved) &&
               (!gap.place.isCondition() || blockAt(scripts, gap.place) == nullptr);
    };
    const auto gap = std::find_if(std::ranges::find(gaps, from, &BlockGap::place), gaps.end(), isFree);
    if (gap == gaps.end())
        return;
    insertBlocks(scripts, gap->place, moved);
    replaceScripts(scripts, Text::tr("Move Block"), gap->place);
}

void ScriptBoard::deleteCurrent() {
    Place place = current_.value();
    Scripts scripts = scripts_;
    takeBlocks(scripts, place, Reach::OneBlock);
    if (place.index > 0 && blockAt(scripts, place) == nullptr)
        --place.index;
    else if (!place.within.empty() && blockAt(scripts, place) == nullptr)
        place = place.holder();
    replaceScripts(scripts, Text::tr("Delete Block"),
                   blockAt(scripts, place) == nullptr ? std::nullopt : std::optional(place));
}

void ScriptBoard::deleteCurrentScript() {
    Scripts scripts = scripts_;
    scripts[current_.value().script].blocks.clear();
    replaceScripts(scripts, Text::tr("Delete Script"), std::nullopt);
}

Stack ScriptBoard::currentBlocks() const {
    const Block& block = *blockAt(scripts_, current_.value());
    return block.isEvent() ? scripts_[current_.value().script].blocks : Stack{block};
}

} // namespace trunnion
