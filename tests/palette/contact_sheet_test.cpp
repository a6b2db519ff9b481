#include "tests/support/test_model.h"
#include "ui/render/pictures.h"
#include "ui/widgets/qt_types.h"

using namespace trunnion;
using namespace trunnion::test;

class ContactSheetTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// Leaves the sheets in the folder that TRUNNION_CONTACT_SHEETS names, for a person to look at.
    void everyFamilyHasAPicture() {
        constexpr QSize picture(170, 120);
        constexpr QSize cell(176, 152);
        constexpr int columns = 10;
        constexpr int perSheet = 8 * columns;
        const QString folder = qEnvironmentVariable("TRUNNION_CONTACT_SHEETS");
        std::vector<CatalogEntry> entries = catalog().entries();
        if (folder.isEmpty())
            entries.erase(std::ranges::unique(entries, {}, &CatalogEntry::family).begin(), entries.end());

        Photographer photographer;
        for (int first = 0; first < std::ssize(entries); first += perSheet) {
            QImage sheet(columns * cell.width(), perSheet / columns * cell.height(), QImage::Format_RGB32);
            sheet.fill(QColor(0xe8eaed));
            QPainter painter(&sheet);
            painter.setFont(QFont(painter.font().family(), 8));
            for (int i = 0; i < perSheet && first + i < std::ssize(entries); ++i) {
                const CatalogEntry& entry = entries[first + i];
                const Result<QImage> image = photographer.thumbnail(**catalog().find(entry.type), picture);
                VERIFY_OK(image);
                int covered = 0;
                for (int pixel = 0; pixel < picture.width() * picture.height(); ++pixel)
                    covered += qAlpha(image->pixel(pixel % picture.width(), pixel / picture.width())) > 40 ? 1 : 0;
                QVERIFY2(covered > 100, entry.type.text().c_str());
                const QRect place({i % columns * cell.width(), i / columns * cell.height()}, cell);
                painter.drawImage(place.topLeft(), *image);
                painter.drawText(place, Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap,
                                 QString::fromStdString(entry.number) + ' ' + translated(entry.name));
            }
            QVERIFY(folder.isEmpty() || sheet.save(QString("%1/parts-%2.png").arg(folder).arg(first / perSheet + 1)));
        }
    }
};

TRUNNION_SUITE(ContactSheetTest);
#include "contact_sheet_test.moc"
