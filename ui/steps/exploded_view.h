#pragma once

#include "core/editor/editor.h"
#include "core/steps/explosion.h"

#include <QObject>

namespace trunnion {

/// Shows the parts of the scope apart, without changing the document. Building or running puts them back.
class ExplodedView : public QObject {
    Q_OBJECT

public:
    ExplodedView(Editor& editor, QWidget* window);

    /// As Explosion::at() takes it; 0 while the model is whole.
    [[nodiscard]] double amount() const { return amount_; }
    void setAmount(double amount);
    /// Explodes the model and brings it into view, or puts it back.
    void toggle();

Q_SIGNALS:
    void changed();

private:
    bool prepare();
    void forget();

    Editor& editor_;
    QWidget* window_;
    double amount_ = 0;
    std::optional<Explosion> explosion_;
    std::shared_ptr<const PartPoses> poses_;
    InstancePath scope_;
    std::vector<Subscription> subscriptions_;
};

} // namespace trunnion
