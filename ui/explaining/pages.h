#pragma once

#include "ui/explaining/explain_page.h"

class QAction;

namespace trunnion {

class MyParts;

/// Lists freedoms and locks. `askWhy` is told the part of a lock that is clicked.
ExplainPage* freedomsPage(const ExplainContext& context, QAction* colourBodies, std::function<void(PartIndex)> askWhy);
ExplainPage* ratioPage(const ExplainContext& context);
ExplainPage* clashesPage(const ExplainContext& context);
ExplainPage* balancePage(const ExplainContext& context);
ExplainPage* loadsPage(const ExplainContext& context);
ExplainPage* finderPage(const ExplainContext& context, const MyParts& myParts);

} // namespace trunnion
