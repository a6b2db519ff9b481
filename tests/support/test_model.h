#pragma once

#include "core/assembly/structure.h"
#include "core/editor/editor.h"
#include "core/io/model_file.h"
#include "tests/support/suite.h"

namespace trunnion::test {

/// One catalogue for a whole test program.
Catalog& catalog();

/// A whole file around comma-separated commands.
std::string fileOf(std::string_view commands);

/// History without Qt.
class PlainHistory final : public History {
public:
    void push(Step step, Editor& editor) override;
    void clear() override;
    void undo(Editor& editor);
    void redo(Editor& editor);

    std::vector<Step> done;
    std::vector<Step> undone;
};

/// A document with an editor, for tests that need no window. It throws if its commands or file are refused.
struct TestModel {
    /// From comma-separated commands.
    explicit TestModel(std::string_view commands = {});
    explicit TestModel(const LoadedModel& loaded);

    [[nodiscard]] Bench bench() const { return editor.bench(); }
    [[nodiscard]] const Layout& layout() const { return document.layout(); }
    [[nodiscard]] Structure structure() const { return deriveStructure(layout()); }
    [[nodiscard]] PartIndex part(std::string_view path) const { return document.findPart(path).value(); }
    [[nodiscard]] const PlacedPart& operator[](std::string_view path) const { return layout()[part(path)]; }
    /// From "ID:HOLE".
    [[nodiscard]] SocketRef hole(std::string_view name) const;
    [[nodiscard]] std::string saved() const { return writeModel(document.environment()); }

    /// Performs an edit, and hands back its refusal if it has one.
    Result<> perform(const Result<Edit>& edit);
    void undo() { history.undo(editor); }
    void redo() { history.redo(editor); }

    std::unique_ptr<IdSource> ids = seededIds(1);
    Document document{catalog()};
    PlainHistory history;
    Editor editor{document, *ids, history};
};

/// Throws if the file is refused.
LoadedModel loaded(const std::filesystem::path& file);

NodeIds idsOf(std::initializer_list<std::string_view> names);

} // namespace trunnion::test
