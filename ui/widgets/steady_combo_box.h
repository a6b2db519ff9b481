#pragma once

#include "ui/widgets/eliding_combo_box.h"

#include <QWheelEvent>

namespace trunnion {

/// For forms that scroll, which must not edit whatever passes under the pointer.
class SteadyComboBox : public ElidingComboBox {
public:
    SteadyComboBox() {
        setFocusPolicy(Qt::StrongFocus);
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace trunnion
