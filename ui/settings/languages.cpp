#include "ui/settings/languages.h"

#include "ui/settings/preferences.h"

#include <QLibraryInfo>
#include <QTranslator>

namespace trunnion {

std::map<QString, QString> languages() {
    // QLocale's own names are of regional forms, such as "American English".
    return {{"de", "Deutsch"}, {"en", "English"}, {"es", "Español"}, {"fr", "Français"}};
}

void installTranslations() {
    const auto install = [](const QLocale& locale, const char* name, const QString& folder) {
        if (auto* translator = new QTranslator(QCoreApplication::instance());
            translator->load(locale, name, "_", folder))
            QCoreApplication::installTranslator(translator);
    };
    const QString preferred = Preferences::load().language;
    const QLocale locale = preferred.isEmpty() ? QLocale() : QLocale(preferred);
    // English has only plurals, and serves any language that we do not have.
    install(QLocale(QLocale::English), "trunnion", ":/i18n");
    install(locale, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install(locale, "trunnion", ":/i18n");
}

} // namespace trunnion
