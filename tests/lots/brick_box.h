#pragma once

#include "core/ldraw/library.h"
#include "tests/support/test_model.h"

#include <QTemporaryDir>

namespace trunnion::test {

/// A catalogue with an LDraw library of three colours and four parts: 3001, 32123a (BrickLink's 4265c), 3648b, and
/// 3648, which has moved to that.
struct BrickBox {
    BrickBox() {
        QDir(folder.path()).mkdir("parts");
        QDir(folder.path()).mkdir("p");
        write("LDConfig.ldr", "0 !COLOUR Black CODE 0 VALUE #1B2A34 EDGE #808080\n"
                              "0 !COLOUR Red CODE 4 VALUE #B40000 EDGE #333333\n"
                              "0 !COLOUR Light_Bluish_Grey CODE 71 VALUE #969696 EDGE #333333\n");
        const QByteArray body = "0 !LDRAW_ORG Part\n3 16 0 0 0 20 0 0 0 20 0\n3 16 0 0 0 0 20 0 0 0 20\n";
        write("parts/3001.dat", "0 Brick  2 x  4\n" + body);
        write("parts/32123a.dat", "0 Bush\n0 !KEYWORDS half, BrickLink 4265c\n" + body);
        write("parts/3648b.dat", "0 Gear 24\n" + body);
        write("parts/3648.dat", "0 ~Moved to 3648b\n0 !LDRAW_ORG Part\n1 16 0 0 0 1 0 0 0 1 0 0 0 1 3648b.dat\n");
        catalog.useLibrary(
            std::make_shared<ldraw::Library>(ldraw::Library::Places{QDir(folder.path()).filesystemPath()}));
    }

    void write(const QString& name, const QByteArray& text) const {
        QFile file(folder.filePath(name));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(text);
    }

    [[nodiscard]] Colour colour(std::uint32_t code) const {
        return catalog.library()->colours()[ldraw::ColourCode(code)];
    }

    QTemporaryDir folder;
    Catalog catalog;
};

} // namespace trunnion::test
