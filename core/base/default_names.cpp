#include "core/base/default_names.h"

namespace trunnion {
namespace {

Text withoutMirroring(const std::string& name) {
    static const std::string prefix = submodelName({}).english();
    const bool isNumbered = name.size() > prefix.size() && name.starts_with(prefix) &&
                            name.find_first_not_of("0123456789", prefix.size()) == std::string::npos;
    return isNumbered ? submodelName(name.substr(prefix.size())) : Text::verbatim(name);
}

} // namespace

Text submodelName(const std::string& number) {
    return Text::tr("Submodel %1").arg(number);
}

Text mirroredName(Text original) {
    return Text::tr("%1, mirrored").arg(std::move(original));
}

Text shownName(const std::string& name) {
    static const std::string suffix = mirroredName({}).english();
    return name.ends_with(suffix) ? mirroredName(withoutMirroring(name.substr(0, name.size() - suffix.size())))
                                  : withoutMirroring(name);
}

} // namespace trunnion
