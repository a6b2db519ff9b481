#include "ui/widgets/translation.h"

#include "core/base/decimals.h"

#include <QCoreApplication>

namespace trunnion {

QString translated(const Text& text, const QLocale& numbers) {
    return QString::fromStdString(text.render([&](const char* source, const char* comment, int count) {
        const QString words = std::string_view(source) == decimalPattern
                                  ? QString(source).replace('.', numbers.decimalPoint())
                                  : QCoreApplication::translate("trunnion::Text", source, comment, count);
        return words.toStdString();
    }));
}

QString translatedUnit(std::string_view symbol) {
    // The others are international.
    return symbol == "rpm" ? QCoreApplication::translate("Units", "rpm") : QString::fromUtf8(symbol);
}

} // namespace trunnion
