#pragma once

#include <QFrame>

#include <functional>

class QHBoxLayout;
class QLabel;

namespace trunnion {

/// A message that stays across the window until it is answered or closed, without stopping the work.
class Banner : public QFrame {
    Q_OBJECT

public:
    enum class Kind { Information, Warning, Error };

    /// `topic` is its object name. A window shows one banner for each topic.
    Banner(const QString& topic, Kind kind, const QString& text);

    /// The banner goes when `answer` returns true.
    void addAnswer(const QString& name, const QString& label, const std::function<bool()>& answer);
    [[nodiscard]] QString text() const;
    void dismiss();

private:
    QHBoxLayout* row_;
    QLabel* label_;
};

} // namespace trunnion
