#pragma once

#include <QCheckBox>

#include <optional>

namespace trunnion {

/// A check box that can show that things disagree. A click then checks it.
class MixedCheckBox : public QCheckBox {
public:
    explicit MixedCheckBox(const QString& text = {}) : QCheckBox(text) { setFocusPolicy(Qt::TabFocus); }

    void setValue(std::optional<bool> on) {
        setCheckState(!on ? Qt::PartiallyChecked : *on ? Qt::Checked : Qt::Unchecked);
    }

protected:
    void nextCheckState() override { setValue(checkState() != Qt::Checked); }
};

} // namespace trunnion
