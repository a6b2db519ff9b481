#pragma once

#include <QString>

#include <map>

namespace trunnion {

/// The languages that the program has, each in its own words, by code.
std::map<QString, QString> languages();

/// Qt's texts and ours in the preferred language, or else the system's, for as long as the application lives.
void installTranslations();

} // namespace trunnion
