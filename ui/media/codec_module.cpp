#include "ui/media/codec_module.h"

#include "ui/widgets/qt_types.h"

#include <QLibrary>

namespace trunnion {

Result<const Codecs*> codecModule() {
    QLibrary module(QCoreApplication::applicationDirPath() + "/../lib/trunnion/trunnion-codecs");
    const auto entry = reinterpret_cast<decltype(&trunnionCodecs)>(module.resolve("trunnionCodecs"));
    if (entry == nullptr)
        return refuse(Text::tr("%1. Install Trunnion again.").arg(fromQt(module.errorString())));
    return entry();
}

} // namespace trunnion
