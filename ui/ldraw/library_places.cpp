#include "ui/ldraw/library_places.h"

#include <QSettings>

namespace trunnion {
namespace {

constexpr auto partsKey = "ldraw/library";
constexpr auto shadowKey = "ldraw/shadow";

std::filesystem::path placeFrom(const char* variable, const char* key) {
    const QString set = qEnvironmentVariable(variable);
    return (set.isEmpty() ? QSettings().value(key).toString() : set).toStdString();
}

void rememberPlace(const char* variable, const char* key, const std::filesystem::path& place) {
    if (qEnvironmentVariableIsEmpty(variable))
        QSettings().setValue(key, QString::fromStdString(place.string()));
}

} // namespace

ldraw::Library::Places ldrawPlaces() {
    return {placeFrom(partsVariable, partsKey), placeFrom(shadowVariable, shadowKey)};
}

void rememberLdrawPlaces(const ldraw::Library::Places& places) {
    rememberPlace(partsVariable, partsKey, places.parts);
    rememberPlace(shadowVariable, shadowKey, places.shadow);
}

void useLdrawLibrary(Catalog& catalog) {
    catalog.useLibrary(std::make_shared<ldraw::Library>(ldrawPlaces()));
}

} // namespace trunnion
