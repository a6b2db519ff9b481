#pragma once

#include "ui/settings/languages.h"
#include "ui/settings/preferences.h"

#include <QCoreApplication>
#include <QTranslator>

namespace trunnion::test {

/// While it lives, the program speaks a language and writes numbers as its speakers do.
class Speaking {
public:
    explicit Speaking(const QString& language) {
        QLocale::setDefault(QLocale(language));
        Preferences{.language = language}.store();
        installTranslations();
    }
    ~Speaking() {
        qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
        QLocale::setDefault(before_);
    }
    Q_DISABLE_COPY_MOVE(Speaking)

private:
    QLocale before_;
};

} // namespace trunnion::test
