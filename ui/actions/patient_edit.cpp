#include "ui/actions/patient_edit.h"

namespace trunnion {

bool performPatiently(Editor& editor, QWidget* parent, const QString& title,
                      const std::function<Result<Edit>(const Bench&, const Progress&)>& operation) {
    const Bench bench = editor.bench();
    std::ignore = bench.layout(); // It catches up, and tells its listeners, on this thread.
    Result<Edit> edit;
    return runInBackground(parent, title, [&](const Progress& progress) { edit = operation(bench, progress); }) &&
           editor.perform(std::move(edit));
}

} // namespace trunnion
