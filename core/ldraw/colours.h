#pragma once

#include "core/base/colour.h"
#include "core/ldraw/file.h"

#include <map>

namespace trunnion::ldraw {

struct NamedColour {
    ColourCode code{};
    std::string name; ///< Such as "Light Bluish Grey".
    Colour colour;
};

/// The colours that codes stand for. No two named ones are equal, so a part's colour tells its code.
class Colours {
public:
    /// Takes in the "0 !COLOUR" lines of `text`.
    void define(std::string_view text);

    /// A direct colour is read from its code, and an unknown one is a grey of its own.
    [[nodiscard]] Colour operator[](ColourCode code) const;
    /// Null for a colour that has no name.
    [[nodiscard]] const NamedColour* find(Colour colour) const;
    [[nodiscard]] const std::map<ColourCode, NamedColour>& named() const { return named_; }
    /// The code of a named colour, else a direct one.
    [[nodiscard]] ColourCode codeOf(Colour colour) const;

private:
    std::map<ColourCode, NamedColour> named_;
    std::map<Colour, ColourCode> codes_;
};

/// As files have it: "4", or "0x2FF8000" for a direct colour.
std::string toText(ColourCode code);

} // namespace trunnion::ldraw
