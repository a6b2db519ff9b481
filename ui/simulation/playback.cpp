#include "ui/simulation/playback.h"

namespace trunnion {
namespace {

using namespace std::chrono_literals;

/// A burst of edits is surveyed once.
constexpr auto surveyDelay = 60ms;
constexpr auto readingsInterval = 66ms;
constexpr std::size_t mostPartsSurveyedUnasked = 20'000;

} // namespace

Playback::Playback(Editor& edited, Stage& stage)
    : editor(edited), player(edited, stage, [this] {
          QMetaObject::invokeMethod(
              this, [this] { player.collect(); }, Qt::QueuedConnection);
      }) {
    surveyTimer_.setSingleShot(true);
    surveyTimer_.setInterval(surveyDelay);
    surveyTimer_.callOnTimeout(this, [this] {
        if (editor.layout().size() <= mostPartsSurveyedUnasked)
            player.survey();
        else if (!player.upToDate() && player.state() == RunState::Stopped)
            Q_EMIT surveyPutOff();
    });
    readingsTimer_.setSingleShot(true);
    readingsTimer_.setInterval(readingsInterval);
    readingsTimer_.callOnTimeout(this, [this] {
        if (std::exchange(readingsOwed_, false))
            noteFrame();
    });
    subscriptions_ = {player.outdated.connect([this] { setSurveying(surveying_); }),
                      player.frameChanged.connect([this] { noteFrame(); }), player.mechanismChanged.connect([this] {
                          if (currentDrive_ >= player.controls().size())
                              setCurrentDrive(0);
                      })};
}

void Playback::setSurveying(bool on) {
    surveying_ = on;
    // Traced points are marked in the viewport, with or without the panel.
    if (on || !watch.watched().points.empty())
        surveyTimer_.start();
}

void Playback::setCurrentDrive(std::size_t drive) {
    if (std::exchange(currentDrive_, drive) != drive)
        Q_EMIT currentDriveChanged();
}

void Playback::showParts(const PartIndices& parts) {
    if (!player.upToDate() || parts.empty())
        return;
    editor.selectParts(parts);
    editor.reveal(boundsIn(player.mechanism(), player.frame(), parts));
}

void Playback::noteFrame() {
    readingsOwed_ = readingsTimer_.isActive();
    if (readingsOwed_)
        return;
    readingsTimer_.start();
    Q_EMIT readingsChanged();
}

} // namespace trunnion
