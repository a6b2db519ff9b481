#pragma once

#include "tests/editing/editor_window.h"
#include "ui/palette/tile_model.h"
#include "ui/simulation/simulation_panel.h"

#include <QLineEdit>
#include <QListView>

namespace trunnion::test {

/// Somebody at the window, with a mouse and a keyboard.
struct User : EditorWindow {
    [[nodiscard]] QWidget& viewport() const { return *child<QWidget>("viewport"); }
    [[nodiscard]] const Layout& layout() const { return document.layout(); }
    [[nodiscard]] Player& player() const { return window.findChild<SimulationPanel*>()->player(); }

    [[nodiscard]] Vec3 hole(PartIndex part, int number) const {
        const SocketRef socket{part, SocketIndex(number)};
        return layout().axisOf(socket).at(layout()[socket].length);
    }

    /// Where a point of the model is in the window.
    [[nodiscard]] QPoint spot(const Vec3& point) const {
        Camera camera = editor.view().camera.value();
        camera.picture = {viewport().width(), viewport().height()};
        const Pixel pixel = camera.project(point).value();
        return viewport().mapTo(&window, QPointF(pixel.x, pixel.y).toPoint());
    }

    void drag(const QPoint& from, const QPoint& to) {
        QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, from);
        for (int step = 1; step <= 8; ++step)
            QTest::mouseMove(window.windowHandle(), from + (to - from) * step / 8, 1);
        QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, to);
    }

    void click(const Vec3& point) { QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {}, spot(point)); }

    /// Finds a part in the palette and drags it to a point.
    PartIndex bring(const QString& partType, const Vec3& to) {
        auto* search = child<QLineEdit>("palette.search");
        search->setFocus();
        search->selectAll();
        QTest::keyClicks(search, partType);
        const auto* tiles = child<QListView>("palette.tiles");
        const QModelIndex tile =
            tiles->model()
                ->match(tiles->model()->index(0, 0), TileModel::TypeRole, partType, 1, Qt::MatchExactly)
                .value(0);
        drag(tiles->viewport()->mapTo(&window, tiles->visualRect(tile).center()), spot(to));
        const PartIndices placed = editor.selectedParts();
        if (placed.size() != 1 || QString::fromStdString(layout()[placed.front()].node->type.text()) != partType)
            qFatal("%s was not placed", qPrintable(partType));
        return placed.front();
    }

    void drive(const Vec3& point, const QString& rpm) {
        click(point);
        tick("drive.rpm.on");
        type("drive.rpm", rpm);
    }

    /// Runs on to a time, and gives each moving part's turn about Z from where it was built, within half a turn.
    std::map<PartIndex, Degrees> turnsAt(const QString& seconds) {
        type("runTime", seconds);
        std::map<PartIndex, Degrees> turns;
        if (QTest::qWaitFor(
                [&] {
                    return !player().status().seeking && editor.shownPoses() &&
                           player().time() == Seconds(seconds.toDouble());
                },
                60000))
            for (const auto& [part, pose] : *editor.shownPoses())
                turns[part] = angleAbout(zAxis, layout()[part].pose.direction(xAxis), pose.direction(xAxis));
        return turns;
    }
};

} // namespace trunnion::test
