#pragma once

#include "core/editor/editor.h"
#include "ui/scripts/sheet.h"

#include <QObject>

namespace trunnion {

/// The document's scripts as the editor has them: laid out, and with a current block. Each edit is one undo step.
class ScriptBoard : public QObject {
    Q_OBJECT

public:
    ScriptBoard(Editor& editor, QWidget* parent);

    [[nodiscard]] Editor& editor() const { return editor_; }
    [[nodiscard]] const script::Scripts& scripts() const { return scripts_; }
    /// Why the stored scripts cannot be read. While it has words, they can only be deleted.
    [[nodiscard]] const Text& unreadable() const { return unreadable_; }
    [[nodiscard]] const Sheet& sheet() const;
    [[nodiscard]] Sheet layOut(const script::Scripts& scripts) const;
    [[nodiscard]] Sheet sampleOf(const script::Stack& blocks) const;

    /// Always the place of a block.
    [[nodiscard]] const std::optional<script::Place>& current() const { return current_; }
    void setCurrent(const std::optional<script::Place>& place);

    /// A block for the user to add, which uses the selected part if it can.
    [[nodiscard]] script::Block freshBlock(script::BlockKind kind) const;
    /// How a block would name what is selected in the model, if that is one thing.
    [[nodiscard]] std::optional<std::string> selectedTarget() const;

    void replaceScripts(const script::Scripts& scripts, const Text& stepName, std::optional<script::Place> current);
    /// After the current block, or else as a new script.
    void add(const script::Stack& blocks);
    void setField(const script::Place& place, std::size_t field, const script::FieldValue& value);
    void tidyUp();
    void deleteAll();

    // These act on the current block, with what it holds, and need there to be one.
    /// Moves it to the nearest gap before or after, in reading order.
    void moveCurrent(int direction);
    void deleteCurrent();
    void deleteCurrentScript();
    /// For an event, its whole script.
    [[nodiscard]] script::Stack currentBlocks() const;

Q_SIGNALS:
    /// The scripts themselves are different.
    void replaced();
    /// The sheet or the current block may be different.
    void changed();

private:
    void follow();
    [[nodiscard]] QFont font() const;

    Editor& editor_;
    RawJson stored_;
    script::Scripts scripts_;
    Text unreadable_;
    std::optional<script::Place> current_;
    mutable std::optional<Sheet> sheet_;
    Subscription applied_;
};

} // namespace trunnion
