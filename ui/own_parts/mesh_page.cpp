#include "ui/own_parts/mesh_page.h"

#include "core/catalog/mesh_sockets.h"
#include "core/io/mesh_file.h"
#include "ui/files/storage.h"
#include "ui/widgets/amount_field.h"
#include "ui/widgets/background_work.h"
#include "ui/widgets/note.h"
#include "ui/widgets/qt_types.h"

#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QScrollBar>
#include <QTableWidget>

namespace trunnion {
namespace {

constexpr std::array socketKinds{SocketType::Hole, SocketType::Boss, SocketType::Rod};

bool isSamePlace(const Socket& a, const Socket& b) {
    return glm::distance(a.origin, b.origin) < 0.01 && glm::dot(a.axis, b.axis) > 0.99;
}

Box boundsOfPoints(const IndexedMesh& mesh) {
    Box bounds;
    for (const Vec3& point : mesh.points)
        bounds.add(point);
    return bounds;
}

} // namespace

MeshPage::MeshPage()
    : summary_(new Note(tr("Choose the STL or OBJ file of a solid part."))), units_(new QComboBox),
      systems_(new QComboBox), addAll_(new QPushButton(tr("Add All Holes"))), table_(new QTableWidget(0, 3)) {
    auto* choose = new QPushButton(tr("Choose File…"));
    for (const auto& [name, size] :
         {std::pair(tr("Millimetres"), 1.0), {tr("Centimetres"), 10.0}, {tr("Inches"), 25.4}, {tr("Metres"), 1000.0}})
        units_->addItem(name, size);
    for (const SystemFacts& system : partSystems())
        systems_->addItem(translated(system.name));
    addAll_->setObjectName("ownPart.addAll");
    addAll_->setEnabled(false);
    for (QPushButton* button : {choose, addAll_})
        button->setAutoDefault(false);
    table_->setObjectName("ownPart.sockets");
    table_->setHorizontalHeaderLabels({tr("Socket"), tr("Diameter"), tr("Length")});
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);

    auto* form = new QFormLayout(this);
    form->addRow(tr("Mesh"), choose);
    form->addRow(tr("Its units"), units_);
    form->addRow(tr("System"), systems_);
    form->addRow(summary_);
    form->addRow(table_);
    form->addRow(addAll_);

    connect(choose, &QPushButton::clicked, this, &MeshPage::choose);
    connect(units_, &QComboBox::currentIndexChanged, this, &MeshPage::rescale);
    connect(addAll_, &QPushButton::clicked, this, &MeshPage::addAllHoles);
    connect(table_, &QTableWidget::currentCellChanged, this, &MeshPage::socketsChanged);
    connect(table_->verticalScrollBar(), &QScrollBar::valueChanged, this, &MeshPage::fillRowsOnView);
    connect(table_->verticalScrollBar(), &QScrollBar::rangeChanged, this, &MeshPage::fillRowsOnView);
}

void MeshPage::choose() {
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Choose a Mesh"), {}, tr("Meshes (*.stl *.obj *.STL *.OBJ)"));
    if (path.isEmpty())
        return;
    if (const Result<> done = open(path); !done)
        summary_->setText(tr("“%1” cannot be used. %2").arg(QFileInfo(path).fileName(), translated(done.error())));
}

Result<> MeshPage::open(const QString& path) {
    Result<IndexedMesh> mesh;
    if (!runInBackground(this, tr("Reading the mesh"), [&](const Progress&) {
            mesh = readWholeFile(path).and_then([](const QByteArray& bytes) { return readMesh(viewOf(bytes)); });
        }))
        return {};
    return mesh.map([&](IndexedMesh& read) {
        asRead_ = std::move(read);
        Q_EMIT opened(QFileInfo(path).completeBaseName());
        rescale();
    });
}

void MeshPage::rescale() {
    if (asRead_.triangles.empty())
        return;
    mesh_ = asRead_;
    // A shape drawn about the origin keeps its axis there; one drawn far from it is brought back.
    const Box read = boundsOfPoints(asRead_);
    const bool aboutOrigin = read.min.x <= 0 && read.max.x >= 0 && read.min.y <= 0 && read.max.y >= 0;
    const Vec3 origin(aboutOrigin ? Vec2(0) : Vec2(read.centre()), read.min.z);
    for (Vec3& point : mesh_.points)
        point = (point - origin) * units_->currentData().toDouble();
    runInBackground(this, tr("Looking for holes"), [&](const Progress&) { seen_ = socketsSeenIn(mesh_); });
    const Vec3 size = boundsOfPoints(mesh_).size();
    summary_->setText(tr("%L1 × %L2 × %L3 mm. Click a hole or a pin in the picture to make it a socket, and again to "
                         "take it away.")
                          .arg(size.x, 0, 'f', 1)
                          .arg(size.y, 0, 'f', 1)
                          .arg(size.z, 0, 'f', 1));
    addAll_->setEnabled(std::ranges::count(seen_, SocketType::Hole, &Socket::type) > 0);
    sockets_.clear();
    listSockets(-1);
    Q_EMIT shapeChanged();
}

void MeshPage::toggleSocket(const Ray& ray) {
    std::vector<Socket> known = sockets_;
    known.insert(known.end(), seen_.begin(), seen_.end());
    const std::optional<Socket> socket = socketUnder(ray, mesh_, known, factsOf(system()).holeDiameter / 2);
    if (!socket)
        return;
    const bool removed = std::erase_if(sockets_, [&](const Socket& old) { return isSamePlace(old, *socket); }) > 0;
    if (!removed)
        sockets_.push_back(*socket);
    listSockets(removed ? -1 : static_cast<int>(sockets_.size()) - 1);
}

void MeshPage::addAllHoles() {
    for (const Socket& socket : seen_)
        if (socket.type == SocketType::Hole &&
            std::ranges::none_of(sockets_, [&](const Socket& old) { return isSamePlace(old, socket); }))
            sockets_.push_back(socket);
    listSockets(-1);
}

void MeshPage::listSockets(int current) {
    table_->setRowCount(0);
    table_->setRowCount(static_cast<int>(sockets_.size()));
    table_->setCurrentCell(current, 0);
    fillRowsOnView();
    Q_EMIT socketsChanged();
}

/// Fields for every hole of a large plate would take seconds to make.
void MeshPage::fillRowsOnView() {
    const int rows = std::min(table_->rowCount(), static_cast<int>(sockets_.size()));
    for (int row = std::max(table_->rowAt(0), 0); row < rows && table_->rowViewportPosition(row) < table_->height();
         ++row)
        if (table_->cellWidget(row, 0) == nullptr)
            fillRow(row);
}

void MeshPage::fillRow(int row) {
    const Socket& socket = sockets_[row];
    table_->setVerticalHeaderItem(row, new QTableWidgetItem(QString::number(row)));
    auto* kind = new QComboBox;
    kind->addItems({tr("Hole"), tr("Boss"), tr("Pin")});
    kind->setCurrentIndex(static_cast<int>(std::ranges::find(socketKinds, socket.type) - socketKinds.begin()));
    connect(kind, &QComboBox::currentIndexChanged, this,
            [=, this](int index) { sockets_[row].type = socketKinds[index]; });
    table_->setCellWidget(row, 0, kind);

    const auto addLength = [&](int column, Millimetres Socket::*length, double factor, const char* dimension) {
        auto* field = new AmountField(Unit::Millimetre);
        field->setRange(dimensionNamed(dimension)->least, dimensionNamed(dimension)->most);
        field->setValue(std::round(socket.*length * factor * 100) / 100);
        connect(field, &AmountField::edited, this, [=, this](double value) {
            sockets_[row].*length = value / factor;
            Q_EMIT socketsChanged();
        });
        table_->setCellWidget(row, column, field);
    };
    addLength(1, &Socket::radius, 2, "diameter");
    addLength(2, &Socket::length, 1, "length");
}

int MeshPage::currentSocket() const {
    return table_->currentRow();
}

PartSystem MeshPage::system() const {
    return partSystems()[systems_->currentIndex()].system;
}

RawJson MeshPage::shapeRecipe(const OwnPart& own) const {
    return meshRecipe(own, system(), mesh_, {});
}

RawJson MeshPage::recipe(const OwnPart& own) const {
    return meshRecipe(own, system(), mesh_, sockets_);
}

} // namespace trunnion
