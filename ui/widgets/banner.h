#pragma once

#include <QFrame>

#include <functional>
#include <optional>

class QHBoxLayout;
class QLabel;

namespace trunnion {

/// A message that stays across the window until it is answered or closed, without stopping the work.
class Banner : public QFrame {
    Q_OBJECT

public:
    enum class Kind { Information, Warning, Error };

    /// A window shows one banner for each, but one for every model that can be recovered.
    enum class Topic {
        ChangedOnDisk,
        Conversion,
        Export,
        FileError,
        FileNotices,
        Guide,
        Media,
        MyParts,
        OpenElsewhere,
        OwnParts,
        Recovery,
        Scope,
        Steps,
        Xrwise,
    };

    Banner(Topic topic, Kind kind, const QString& text);

    /// The banner goes when `answer` returns true.
    void addAnswer(const QString& name, const QString& label, const std::function<bool()>& answer);
    /// None once it has been dismissed.
    [[nodiscard]] std::optional<Topic> topic() const { return topic_; }
    [[nodiscard]] QString text() const;
    void dismiss();

private:
    std::optional<Topic> topic_;
    QHBoxLayout* row_;
    QLabel* label_;
};

} // namespace trunnion
