#pragma once

#include "ui/codecs/codecs.h"

namespace trunnion {

/// All that FFmpeg may use to read a source, by its own names, with commas between.
struct Allowance {
    const char* protocols;
    const char* containers;
};

Result<std::unique_ptr<Reel>> openReel(const QString& url, const Allowance& allowance, const std::atomic<bool>& stop);

} // namespace trunnion
