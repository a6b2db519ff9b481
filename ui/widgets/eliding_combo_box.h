#pragma once

#include <QComboBox>

namespace trunnion {

/// For entries that may be longer than it is: the chosen one ends in "…", and the list opens wide enough for all.
class ElidingComboBox : public QComboBox {
public:
    void showPopup() override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace trunnion
