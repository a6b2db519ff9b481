#include "ui/explaining/study.h"

namespace trunnion {

Study::Study(Layout of, const std::stop_token& stop)
    : layout(std::move(of)), structure(deriveStructure(layout)), analysis(layout, structure),
      freedoms(findFreedoms(analysis)), locks(findLocks(analysis, stop)) {}

StudyKeeper::StudyKeeper(const Document& document)
    : document_(document), subscription_(document.environment().applied.connect([this](const ChangeSet&) {
          worker_.callOff();
          if (std::exchange(study_, nullptr))
              Q_EMIT outdated();
          schedule();
      })) {
    pause_.setSingleShot(true);
    pause_.callOnTimeout(this, &StudyKeeper::restudy);
}

void StudyKeeper::setWanted(bool wanted) {
    if (std::exchange(wanted_, wanted) != wanted)
        schedule();
}

void StudyKeeper::schedule() {
    // Copying a very large layout is felt, so that waits until edits pause.
    constexpr std::size_t manyNodes = 20'000;
    if (wanted_ && !study_)
        pause_.start(document_.environment().nodes().size() > manyNodes ? 300 : 0);
}

void StudyKeeper::restudy() {
    worker_.start([this, layout = std::make_shared<Layout>(document_.layout())](const LatestWork::Job& job) {
        job.report([this, study = std::make_shared<const Study>(std::move(*layout), job.stop)] {
            study_ = study;
            Q_EMIT ready();
        });
    });
}

} // namespace trunnion
