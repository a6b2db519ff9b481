#include "app/cli/commands.h"

namespace trunnion {

Result<> simulateModel(const Catalog& /*catalog*/, const SimulateOptions& /*options*/, std::ostream& /*out*/) {
    return refuse(Text::tr("This build cannot simulate."));
}

} // namespace trunnion
