#include "ui/instructions/booklet.h"

#include "ui/files/storage.h"
#include "ui/instructions/chapter_pages.h"
#include "ui/instructions/lot_table.h"
#include "ui/lots/list_exports.h"
#include "ui/lots/lot_words.h"
#include "ui/widgets/qt_types.h"

#include <QBuffer>
#include <QPdfWriter>

namespace trunnion {
namespace paper {
namespace {

QString titleOf(const ExportJob& job) {
    const QString name = QFileInfo(job.source).completeBaseName();
    return name.left(1).toUpper() + name.mid(1);
}

class Booklet {
    Q_DECLARE_TR_FUNCTIONS(Booklet)

public:
    Booklet(ExportJob& job, QPagedPaintDevice& device, const Bill& bill)
        : job_(job), bill_(bill), pages_(device, titleOf(job)), illustrator_(job) {}

    Result<> drawInstructions(std::span<const steps::Chapter> chapters) {
        drawCover(chapters);
        if (!ChapterPages(pages_, illustrator_, job_.document, chapters).draw(progressBetween(0.1, 0.95)))
            return finish(false);
        pages_.begin(tr("Parts list"));
        pages_.heading(tr("Parts list"), translated(Text::tr("%n piece(s)", nullptr, totalsOf(bill_).pieces)));
        std::vector<TableRow> rows;
        for (const BillLine& line : bill_)
            rows.push_back({&line.lot});
        return finish(drawLotTable(pages_, illustrator_, rows, progressBetween(0.95, 1)));
    }

    Result<> drawShortage() {
        const BillTotals totals = totalsOf(bill_);
        pages_.heading(tr("Parts to buy for %1").arg(titleOf(job_)),
                       translated(Text::tr("%n piece(s)", nullptr, totals.pieces)));
        std::vector<TableRow> rows;
        double cost = 0;
        for (const BillLine& line : bill_) {
            rows.push_back({&line.lot, line.price ? tr("costs %1").arg(LotWords::money(line.cost)) : QString()});
            cost += line.price ? line.cost : 0;
        }
        const bool whole = drawLotTable(pages_, illustrator_, rows, progressBetween(0, 1));
        if (bill_.empty())
            pages_.writeLine(pages_.take(12 * mm), tr("Nothing: you own every part."), {11});
        else if (cost > 0)
            pages_.writeLine(pages_.take(12 * mm), tr("Those with prices cost %1.").arg(LotWords::money(cost)),
                             {10, true}, Qt::AlignRight);
        return finish(whole);
    }

private:
    [[nodiscard]] Progress progressBetween(double from, double to) const {
        return [=, this](double share) { return illustrator_.outcome() && job_.progress(std::lerp(from, to, share)); };
    }

    Result<> finish(bool whole) {
        const bool written = pages_.finish();
        if (!illustrator_.outcome())
            return illustrator_.outcome();
        if (!whole)
            return refuse({});
        return written ? Result<>() : refuse(Text::tr("The pages could not be written. Check the disk's free space."));
    }

    void drawCover(std::span<const steps::Chapter> chapters) {
        const steps::Kit& kit = chapters.back().kit;
        pages_.writeLine(pages_.take(10 * mm), tr("Building instructions"), {13, true, accent});
        pages_.writeLine(pages_.take(20 * mm), titleOf(job_), {32, true});
        const QRectF picture = pages_.take(pages_.room() - 58 * mm).adjusted(0, 3 * mm, 0, -5 * mm);
        const Camera camera = framingKit({.yaw = Degrees(-30), .pitch = Degrees(26)}, kit, picture.size());
        pages_.place(picture, illustrator_.whole(kit, camera, {}).convertToFormat(QImage::Format_RGB32));
        drawFacts(chapters, pages_.take(20 * mm));
        drawKey(kit, pages_.take(pages_.room()).adjusted(0, 3 * mm, 0, 0));
    }

    void drawFacts(std::span<const steps::Chapter> chapters, const QRectF& area) {
        std::size_t stepCount = 0;
        for (const steps::Chapter& chapter : chapters)
            stepCount += chapter.steps.size();
        const Layout& layout = chapters.back().kit.layout;
        Box bounds;
        for (const PartIndex part : layout.all())
            bounds.add(layout[part].exactBounds());
        const glm::ivec3 size = glm::round(bounds.size());
        const BillTotals totals = totalsOf(bill_);
        const std::array<std::pair<QString, QString>, 4> facts{
            {{tr("Pieces"), QLocale().toString(totals.pieces)},
             {tr("Steps"), QLocale().toString(stepCount)},
             {tr("Mass"), LotWords::mass(totals.mass)},
             {tr("Size"), tr("%1 × %2 × %3 mm").arg(size.x).arg(size.y).arg(size.z)}}};
        QRectF cell(area.topLeft(), QSizeF(area.width() / 5, 6 * mm));
        for (const auto& [label, value] : facts) {
            pages_.writeLine(cell, label, {9, false, quiet});
            pages_.writeLine({cell.bottomLeft(), QPointF(area.right(), cell.bottom() + 8 * mm)}, value, {15, true});
            cell.translate(cell.width(), 0);
        }
    }

    void drawKey(const steps::Kit& kit, const QRectF& area) {
        const auto has = [&](auto feature) {
            return std::ranges::any_of(kit.layout.all(),
                                       [&](PartIndex part) { return feature(*kit.layout[part].definition); });
        };
        std::vector<std::pair<QColor, QString>> key{
            {rule, tr("What you have built already is pale. New parts are in colour, and letters tell them apart.")}};
        if (has([](const PartDefinition& part) { return part.isBolt() && part.nuts < 2; }))
            key.emplace_back(toQt(tightBolt), tr("Orange bolts are done up tight."));
        if (has([](const PartDefinition& part) { return part.nuts > 1; }))
            key.emplace_back(toQt(pivotBolt),
                             tr("Blue bolts are pivots: two nuts lock each other, and the parts turn."));
        if (has([](const PartDefinition& part) { return part.system != PartSystem::LDraw; }))
            key.emplace_back(
                quiet, tr("In the notes, parts in brackets are built already. “Tight” and “loose” are set screws."));
        constexpr double lineHeight = 6 * mm;
        pages_.fill({area.topLeft(), QSizeF(area.width(), lineHeight * static_cast<double>(key.size() + 1))}, panel);
        QRectF line(area.left() + 11 * mm, area.top() + lineHeight / 2, area.width() - 13 * mm, lineHeight);
        for (const auto& [colour, words] : key) {
            pages_.fill({line.left() - 7 * mm, line.top() + mm, 4 * mm, 4 * mm}, colour);
            pages_.writeLine(line, words, {8.5});
            line.translate(0, lineHeight);
        }
    }

    ExportJob& job_;
    const Bill& bill_;
    Pages pages_;
    Illustrator illustrator_;
};

} // namespace
} // namespace paper

Result<> drawBooklet(ExportJob& job, QPagedPaintDevice& device) {
    return billFor(job).and_then([&](const Bill& bill) {
        if (job.options.toBuy)
            return paper::Booklet(job, device, bill).drawShortage();
        return steps::chaptersOf(job.document, [&](double share) { return job.progress(0.1 * share); })
            .and_then([&](const std::vector<steps::Chapter>& chapters) {
                return paper::Booklet(job, device, bill).drawInstructions(chapters);
            });
    });
}

Result<> exportBooklet(ExportJob& job, Output& output) {
    // A PDF writer does not tell of a full disk, so it writes to memory.
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter writer(&bytes);
    writer.setTitle(paper::titleOf(job));
    writer.setCreator("Trunnion");
    writer.setResolution(254);
    writer.setPageSize(QLocale().territory() == QLocale::UnitedStates ? QPageSize::Letter : QPageSize::A4);
    return drawBooklet(job, writer).and_then([&] { return output.write(viewOf(bytes.data())); });
}

} // namespace trunnion
