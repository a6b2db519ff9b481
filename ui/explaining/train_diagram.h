#pragma once

#include "core/explanation/train.h"

#include <QWidget>

namespace trunnion {

/// Draws a train from left to right: each shaft with its name, its gears and their teeth, and its speed.
class TrainDiagram : public QWidget {
    Q_OBJECT

public:
    explicit TrainDiagram(const QString& name);

    /// Itself, in a frame that scrolls when the train is long.
    [[nodiscard]] QWidget* scrolling();

    void setTrain(Train train);
    [[nodiscard]] const Train& train() const { return train_; }
    /// The input and the output stand out.
    [[nodiscard]] static Colour colourOf(const Train& train, std::size_t shaft);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Train train_;
};

} // namespace trunnion
