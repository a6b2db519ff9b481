#pragma once

#include "core/base/colour.h"
#include "ui/widgets/entry_field.h"

namespace trunnion {

/// Takes a colour's name or hex code. Its swatch opens a menu of paints.
class ColourField : public EntryField {
    Q_OBJECT

public:
    ColourField();

    /// With no colour, the swatch shows `usual`.
    void setColour(std::optional<Colour> colour, Colour usual);

Q_SIGNALS:
    /// Nothing stands for the part's usual colour.
    void chosen(std::optional<trunnion::Colour> colour);

private:
    Result<> take(const QString& typed);
    void showPaints();

    QAction* swatch_;
    Colour shownColour_;
};

} // namespace trunnion
