#include "ui/settings/preferences.h"

#include <QSettings>

namespace trunnion {

Preferences Preferences::load() {
    const QSettings settings;
    const auto number = [&](const char* key, int fallback, int least) {
        bool valid = false;
        const int stored = settings.value(key).toInt(&valid);
        return valid && stored >= least ? stored : fallback;
    };
    const Preferences usual;
    return {.theme = settings.value("theme") == "light" ? Theme::Light : Theme::Dark,
            .language = settings.value("language").toString(),
            .undoLimit = number("undoLimit", usual.undoLimit, 1),
            .autosave = settings.value("autosave", usual.autosave).toBool(),
            .autosaveDelay = std::chrono::seconds(number("autosaveSeconds", usual.autosaveDelay.count(), 1)),
            .backups = number("backups", usual.backups, 0)};
}

void Preferences::store() const {
    QSettings settings;
    settings.setValue("theme", theme == Theme::Light ? "light" : "dark");
    settings.setValue("language", language);
    settings.setValue("undoLimit", undoLimit);
    settings.setValue("autosave", autosave);
    settings.setValue("autosaveSeconds", static_cast<int>(autosaveDelay.count()));
    settings.setValue("backups", backups);
}

} // namespace trunnion
