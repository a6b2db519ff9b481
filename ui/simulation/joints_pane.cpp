#include "ui/simulation/joints_pane.h"

#include "core/model/node_properties.h"
#include "core/model/transmission_properties.h"
#include "ui/actions/sight.h"
#include "ui/simulation/joints_model.h"
#include "ui/simulation/panel_widgets.h"
#include "ui/simulation/property_popup.h"
#include "ui/widgets/note.h"
#include "ui/widgets/qt_types.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QTableView>

namespace trunnion {
namespace {

std::vector<std::size_t> selectedRowsOf(const QTableView& table) {
    std::vector<std::size_t> rows;
    for (const QItemSelectionRange& range : table.selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.push_back(row);
    return rows;
}

} // namespace

JointsPane::JointsPane(Playback& playback)
    : playback_(playback), model_(new JointsModel(playback.player, this)), table_(rowTable("joints")) {
    auto* none = new Note(tr("No joints yet. Bolt two parts together, or put a rod through a hole."));
    none->setAlignment(Qt::AlignCenter);
    addWidget(none);
    addWidget(table_);
    QToolButton* list = flatButton("listJoints", tr("List the Joints of This Large Model"), {});
    addWidget(list);
    list->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(list, &QToolButton::clicked, this, [this] { playback_.player.survey(); });
    connect(&playback, &Playback::surveyPutOff, this, [this, list] { setCurrentWidget(list); });
    table_->setModel(model_);
    table_->setAccessibleName(tr("Joints"));
    table_->horizontalHeader()->setResizeContentsPrecision(100);
    table_->setTextElideMode(Qt::ElideMiddle);
    table_->setContextMenuPolicy(Qt::CustomContextMenu);
    fitColumns();

    connect(&playback, &Playback::readingsChanged, model_, &JointsModel::updateReadings);
    connect(model_, &JointsModel::modelReset, this, [this] {
        setCurrentIndex(model_->rowCount() > 0 ? 1 : 0);
        fitColumns();
        followWatch();
    });
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &JointsPane::followTable);
    connect(table_, &QTableView::activated, this, &JointsPane::editWanted);
    connect(table_, &QTableView::customContextMenuRequested, this, &JointsPane::editWanted);
    subscriptions_ = {playback.editor.selectionChanged.connect([this] { followEditor(); })};
}

void JointsPane::fitColumns() {
    QHeaderView* header = table_->horizontalHeader();
    const auto fit = [&](JointsModel::Column column, const QString& widest) {
        header->resizeSection(column, fontMetrics().horizontalAdvance(widest) + 10);
    };
    table_->resizeColumnToContents(JointsModel::Kind);
    fit(JointsModel::Angle, "-000000°");
    fit(JointsModel::Speed, playback_.player.mechanism().structure.meshes.empty() ? "-0000.0" : "600 : -200");
    fit(JointsModel::Force, "00.000");
    fit(JointsModel::Torque, "-0.0000");
    header->setSectionResizeMode(JointsModel::Parts, QHeaderView::Stretch);
}

void JointsPane::editSelected(QWidget& anchor) {
    const Mechanism& mechanism = playback_.player.mechanism();
    const std::vector<std::size_t> rows = selectedRowsOf(*table_);
    if (rows.empty() || !playback_.player.upToDate())
        return;
    const Coupling& first = mechanism.couplings[rows.front()];
    const PlacedPart& driver = mechanism.layout[mechanism.driverOf(first)];
    NodeIds owners;
    for (const std::size_t row : rows)
        owners.push_back(mechanism.layout[mechanism.couplings[row].owner].node->id);

    using namespace property;
    std::vector<PropertySection> sections{{rows.size() == 1 ? translated(partsLabel(mechanism.layout, first))
                                                            : tr("%n joint(s)", nullptr, static_cast<int>(rows.size())),
                                           owners,
                                           {&joint, &jointOverride, &limitMin, &limitMax}}};
    if (rows.size() == 1)
        sections.push_back({tr("Turning %1").arg(translated(driver.label())),
                            {driver.node->id},
                            {&driveRpm, &driveMaxTorque, &driveStallTorque, &driveCurve, &driveTurns, &driveAngle,
                             &drivePowered, &loadTorque, &brakeTorque, &against}});
    showPropertyPopup(playback_.editor, anchor, sections);
}

void JointsPane::followTable() {
    if (following_ || !playback_.player.upToDate())
        return;
    const QScopedValueRollback guard(following_, true);
    const std::vector<Coupling>& couplings = playback_.player.mechanism().couplings;
    const std::vector<std::size_t> rows = selectedRowsOf(*table_);
    PartIndices parts;
    for (const std::size_t row : rows) {
        if (couplings[row].kind == CouplingKind::Mesh)
            parts.push_back(couplings[row].second);
        parts.push_back(couplings[row].owner);
    }
    playback_.watch.watchCouplings(rows);
    playback_.editor.selectParts(parts);
    if (rows.size() == 1)
        revealIfOutOfSight(couplings[rows.front()]);
}

void JointsPane::followWatch() {
    const QScopedValueRollback guard(following_, true);
    QItemSelection selection;
    for (const std::size_t row : playback_.watch.rows())
        selection.select(model_->index(static_cast<int>(row), 0),
                         model_->index(static_cast<int>(row), JointsModel::ColumnCount - 1));
    table_->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    if (!selection.empty())
        table_->selectionModel()->setCurrentIndex(selection.front().topLeft(), QItemSelectionModel::NoUpdate);
}

void JointsPane::followEditor() {
    if (following_ || !playback_.player.upToDate())
        return;
    const Mechanism& mechanism = playback_.player.mechanism();
    const Selection& selection = playback_.editor.selection();
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; !selection.empty() && row < mechanism.couplings.size() && rows.size() < mostCurves; ++row)
        if (selection.contains(mechanism.layout[mechanism.couplings[row].owner].node->id))
            rows.push_back(row);
    playback_.watch.watchCouplings(rows);
    followWatch();
}

void JointsPane::revealIfOutOfSight(const Coupling& coupling) {
    const Player& player = playback_.player;
    const Pose motion = player.frame() ? player.frame()->of(player.mechanism(), coupling.second).motion : Pose();
    if (isOutOfSight(playback_.editor, motion.point(coupling.axis.origin)))
        playback_.editor.reveal(
            boundsIn(player.mechanism(), player.frame(), std::array{coupling.first, coupling.second}));
}

} // namespace trunnion
