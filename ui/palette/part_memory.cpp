#include "ui/palette/part_memory.h"

#include <QSettings>

namespace trunnion::remembered {
namespace {

constexpr int mostRecentParts = 24;
constexpr auto recentKey = "palette/recent";
constexpr auto favouritesKey = "palette/favourites";
constexpr auto systemKey = "palette/system";
constexpr auto schemeKey = "palette/colourScheme";

QStringList listAt(const char* key) {
    return QSettings().value(key).toStringList();
}

std::vector<PartType> typesAt(const char* key) {
    std::vector<PartType> types;
    for (const QString& type : listAt(key))
        types.emplace_back(type.toStdString());
    return types;
}

template <class Row>
const Row& rowAt(const char* key, std::span<const Row> table) {
    const auto found = std::ranges::find(table, QSettings().value(key).toString().toStdString(), &Row::key);
    return found == table.end() ? table.front() : *found;
}

void storeWord(const char* key, std::string_view word) {
    QSettings().setValue(key, QString::fromStdString(std::string(word)));
}

} // namespace

std::vector<PartType> recentParts() {
    return typesAt(recentKey);
}

void addRecentPart(const PartType& type) {
    QStringList types = QStringList(QString::fromStdString(type.text())) + listAt(recentKey);
    types.removeDuplicates();
    QSettings().setValue(recentKey, types.mid(0, mostRecentParts));
}

std::vector<PartType> favouriteParts() {
    return typesAt(favouritesKey);
}

void toggleFavouritePart(const PartType& type) {
    QStringList types = listAt(favouritesKey);
    if (const QString text = QString::fromStdString(type.text()); !types.removeOne(text))
        types.append(text);
    QSettings().setValue(favouritesKey, types);
}

PartSystem partSystem() {
    return rowAt(systemKey, partSystems()).system;
}

void setPartSystem(PartSystem system) {
    storeWord(systemKey, factsOf(system).key);
}

const ColourScheme& colourScheme() {
    return rowAt(schemeKey, colourSchemes());
}

void setColourScheme(const ColourScheme& scheme) {
    storeWord(schemeKey, scheme.key);
}

} // namespace trunnion::remembered
