#pragma once

#include "core/base/plain_text.h"
#include "core/ldraw/file.h"

#include <optional>

namespace trunnion::ldraw {

std::string lowerCase(std::string_view text);
/// Whether a name ends in ".dat", ".ldr" or ".mpd", in any letter case.
bool isFileName(std::string_view name);
bool sameWord(std::string_view a, std::string_view b);

/// Takes directions from LDraw's axes, in which -Y is up, to those of the world.
inline const Mat3 axesToWorld(xAxis, -zAxis, yAxis);

/// The words of a line, taken from the left.
class Words {
public:
    explicit Words(std::string_view line) : rest_(line) {}

    /// Empty at the end.
    std::string_view take();
    /// Takes the next word if it is `word`, in any letter case.
    bool skip(std::string_view word);
    [[nodiscard]] std::string_view rest() const;

    std::optional<double> number();
    std::optional<ColourCode> colour();

    /// What follows the line type. Nothing if the line is damaged. The name of the reference is left as rest().
    std::optional<Reference> reference();
    std::optional<Element> element(Stroke stroke);

private:
    std::string_view rest_;
};

/// The kind that a "0 !LDRAW_ORG" line, or one of its older forms, states. `meta` is what follows the 0.
FileKind statedKind(Words meta);

} // namespace trunnion::ldraw
