#pragma once

#include "core/io/arguments.h"
#include "core/io/detail_budget.h"
#include "core/io/model_file.h"

namespace trunnion {

/// Runs the commands of a file on a new document, through the same operations as the editor. It throws BadInput.
class Script final : private IdSource {
public:
    explicit Script(const Catalog& catalog);

    void run(const Json& command);
    LoadedModel finish();

private:
    void create(Arguments& arguments);
    void set(Arguments& arguments);
    void move(Arguments& arguments);
    void rotate(Arguments& arguments);
    void remove(Arguments& arguments);
    void group(Arguments& arguments);
    void bolt(Arguments& arguments);
    void settings(Arguments& arguments);
    void submodel(Arguments& arguments);
    void place(Arguments& arguments);
    void define(Arguments& arguments);
    void record(Arguments& arguments);
    void view(Arguments& arguments);
    void undo(Arguments& arguments);
    void redo(Arguments& arguments);

    /// The same command on the same document always gets the same id.
    NodeId next() override;
    void perform(Result<Edit> edit);
    void setOn(const NodeIds& ids, const PropertyArguments& properties);
    void checkSize();

    LoadedModel model_;
    Bench bench_;
    const Json* command_ = nullptr;
    ChangeSet step_;
    std::vector<ChangeSet> done_;
    std::vector<ChangeSet> undone_;
    DetailBudget detail_;
    bool sizeChecked_ = true;
};

} // namespace trunnion
