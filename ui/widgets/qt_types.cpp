#include "ui/widgets/qt_types.h"

#include <QCoreApplication>

namespace trunnion {

QString translated(const Text& text) {
    return QString::fromStdString(text.render([](const char* source, const char* comment, int count) {
        return QCoreApplication::translate("trunnion::Text", source, comment, count).toStdString();
    }));
}

QString plainToolTip(const QString& text) {
    return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

} // namespace trunnion
