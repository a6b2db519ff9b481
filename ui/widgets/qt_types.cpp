#include "ui/widgets/qt_types.h"

#include "ui/widgets/translation.h"

namespace trunnion {

QString translated(const Text& text) {
    return translated(text, QLocale());
}

QString plainToolTip(const QString& text) {
    return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

} // namespace trunnion
