#pragma once

#include "core/catalog/catalog.h"
#include "core/ldraw/library.h"

namespace trunnion {

inline constexpr auto partsVariable = "LDRAWDIR";
inline constexpr auto shadowVariable = "LDCAD_SHADOW_DIR";

/// From the environment's variables where they are set, else from the settings.
ldraw::Library::Places ldrawPlaces();
void rememberLdrawPlaces(const ldraw::Library::Places& places);

/// Gives the catalogue the user's library. Nothing of it is read yet.
void useLdrawLibrary(Catalog& catalog);

} // namespace trunnion
