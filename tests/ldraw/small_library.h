#pragma once

#include "core/io/ldraw.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace trunnion::test {

/// A folder with a library of a few parts, and room for models beside it. "block.dat" fills 0..20, -10..0 and 0..40.
struct SmallLibrary {
    SmallLibrary();

    [[nodiscard]] std::filesystem::path pathOf(const std::string& name) const;
    void write(const std::string& name, std::string_view bytes) const;
    /// Writes a model's file and loads it.
    [[nodiscard]] Result<LoadedModel> open(std::string_view bytes, const std::string& name = "models/main.ldr") const;

    static std::map<std::string, std::string> files();

    QTemporaryDir folder;
    Catalog catalog;
};

/// A line of type 1.
std::string reference(const std::string& name, const std::string& colour = "4", const std::string& offset = "0 0 0",
                      const std::string& matrix = "1 0 0 0 1 0 0 0 1");

/// In LDraw's units and axes.
Box ldrawBoundsOf(const Document& document);
std::size_t partCountOf(const Document& document);
/// The largest difference between two boxes' faces.
double gapBetween(const Box& a, const Box& b);

} // namespace trunnion::test
