#include "tests/benchmarks/outside_data.h"
#include "tests/benchmarks/timed_window.h"
#include "tests/media/stand_in.h"
#include "tests/support/test_model.h"
#include "ui/files/storage.h"
#include "ui/media/media_show.h"
#include "ui/own_parts/mesh_page.h"
#include "ui/own_parts/own_part_dialog.h"

#include <QPushButton>
#include <QTabWidget>

namespace trunnion::test {

/// Features whose work depends on something other than the open model.
class OutsideDataBenchmark : public QObject {
    Q_OBJECT

    const Input screen_{
        "screen", {}, [](int) { return fileOf(R"({"command": "create", "type": "item.livekit-stream"})"); }};

private Q_SLOTS:
    void initTestCase() { GrowthRow::printHeading(); }

    void partFromMesh() {
        const Input plate{.name = "plate", .sizes = {500, 5'000, 50'000}, .make = plateFile, .extension = "stl"};
        std::vector<GrowthRow> rows;
        for (const QString step : {"open", "addAllHoles", "clickHole", "keep"})
            rows.emplace_back("parts.fromMesh." + step, plate);
        if (std::ranges::none_of(rows, &GrowthRow::isWanted))
            return;
        TimedWindow window(screen_.fileOfSize(1));
        for (const int size : plate.sizes) {
            const QString path = plate.fileOfSize(size);
            window.give("parts.new");
            auto* dialog = window.app.window.findChildren<OwnPartDialog*>().last();
            auto* page = dialog->findChild<MeshPage*>();
            window.time([&] { dialog->findChild<QTabWidget*>()->setCurrentWidget(page); }, TimedWindow::Until::Drawn);
            const std::array<std::function<void()>, 4> steps{
                [&] { VERIFY_OK(page->open(path)); }, [&] { page->findChild<QPushButton*>("ownPart.addAll")->click(); },
                [&] {
                    page->toggleSocket({{6, 6, 50}, -zAxis});
                },
                [&] { dialog->accept(); }};
            for (std::size_t step = 0; step < steps.size(); ++step)
                rows[step].add(window.time(steps[step], TimedWindow::Until::Drawn));
        }
        std::ranges::for_each(rows, &GrowthRow::print);
    }

    void liveStream() {
        const Input broadcast{.name = "pixels across", .sizes = {192, 608, 1920}, .make = broadcastFile};
        GrowthRow row("media.connect", broadcast);
        if (!row.isWanted())
            return;
        for (const int width : broadcast.sizes) {
            const StandIn camera(readWholeFile(broadcast.fileOfSize(width)).value());
            TimedWindow window(screen_.fileOfSize(1));
            const auto connectCamera = [&] {
                window.app.window.findChild<MediaShow*>()->connectToAddress(PartIndex(0), camera.address("http"));
            };
            row.add(window.time(connectCamera, TimedWindow::Until::Underway));
        }
        row.print();
    }
};

TRUNNION_SUITE(OutsideDataBenchmark);

} // namespace trunnion::test

#include "outside_data_benchmark.moc"
