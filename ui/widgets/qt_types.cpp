#include "ui/widgets/qt_types.h"

#include <QCoreApplication>

namespace trunnion {

QString translated(const Text& text) {
    return QString::fromStdString(text.render([](const char* source, const char* comment, int count) {
        return QCoreApplication::translate("Text", source, comment, count).toStdString();
    }));
}

} // namespace trunnion
