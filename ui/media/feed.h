#pragma once

#include "core/base/text.h"

#include <QImage>
#include <QObject>

namespace trunnion {

/// A source of moving pictures or sound, which runs for as long as it lives and never blocks the GUI thread.
class Feed : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    virtual void setPaused(bool paused) = 0;
    void setAudible(bool audible) { audible_ = audible; }
    [[nodiscard]] bool isAudible() const { return audible_; }

Q_SIGNALS:
    void pictureArrived(const QImage& picture);
    void sounded(const QByteArray& sound);
    /// Nothing follows this.
    void failed(const trunnion::Text& cause);

private:
    bool audible_ = false;
};

} // namespace trunnion
