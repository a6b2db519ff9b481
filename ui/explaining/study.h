#pragma once

#include "core/assembly/document.h"
#include "core/explanation/freedoms.h"
#include "core/explanation/locks.h"
#include "ui/widgets/latest_work.h"

#include <QTimer>

namespace trunnion {

/// One state of a model, with its freedoms and locks. It never changes, so any thread may ask it more.
struct Study {
    explicit Study(Layout of, const std::stop_token& stop = {});
    Study(const Study&) = delete;
    Study& operator=(const Study&) = delete;

    Layout layout;
    Structure structure;
    explanation::Analysis analysis;
    std::vector<explanation::Freedom> freedoms;
    std::vector<explanation::Lock> locks;
};
using StudyPtr = std::shared_ptr<const Study>;

/// Studies a document afresh after each edit, on another thread, for as long as someone wants to know.
class StudyKeeper : public QObject {
    Q_OBJECT

public:
    explicit StudyKeeper(const Document& document);

    void setWanted(bool wanted);
    /// Null from an edit until it has caught up.
    [[nodiscard]] const StudyPtr& study() const { return study_; }

Q_SIGNALS:
    void outdated();
    void ready();

private:
    void schedule();
    void restudy();

    const Document& document_;
    StudyPtr study_;
    bool wanted_ = false;
    QTimer pause_;
    Subscription subscription_;
    LatestWork worker_;
};

} // namespace trunnion
