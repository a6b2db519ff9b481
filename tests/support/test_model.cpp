#include "tests/support/test_model.h"

#include "core/assembly/socket_names.h"

namespace trunnion::test {
namespace {

template <class T>
T required(Result<T> result) {
    if (!result) {
        qWarning("%s", result.error().english().c_str());
        throw std::runtime_error(result.error().english());
    }
    return std::move(*result);
}

} // namespace

Catalog& catalog() {
    static Catalog shared;
    return shared;
}

std::string fileOf(std::string_view commands) {
    return R"({"format": "trunnion", "version": 1, "commands": [)" + ('\n' + std::string(commands)) + "\n]}\n";
}

void PlainHistory::push(Step step, Editor& editor) {
    undone = {std::move(step)};
    redo(editor);
}

void PlainHistory::clear() {
    done.clear();
    undone.clear();
}

void PlainHistory::undo(Editor& editor) {
    undone.push_back(std::move(done.back()));
    done.pop_back();
    editor.restore(inverted(undone.back().changes), undone.back().before);
}

void PlainHistory::redo(Editor& editor) {
    done.push_back(std::move(undone.back()));
    undone.pop_back();
    editor.restore(done.back().changes, done.back().after);
}

TestModel::TestModel(std::string_view commands) : TestModel(required(readModel(fileOf(commands), catalog()))) {}

TestModel::TestModel(const LoadedModel& loaded) {
    editor.open(loaded.document->environment(), loaded.view);
}

SocketRef TestModel::hole(std::string_view name) const {
    return required(findHole(document, name));
}

Result<> TestModel::perform(const Result<Edit>& edit) {
    return edit.map([&](const Edit& accepted) { editor.perform(accepted); });
}

LoadedModel loaded(const std::filesystem::path& file) {
    return required(loadModel(file, catalog()));
}

NodeIds idsOf(std::initializer_list<std::string_view> names) {
    NodeIds ids;
    for (const std::string_view name : names)
        ids.emplace_back(name);
    return ids;
}

} // namespace trunnion::test
