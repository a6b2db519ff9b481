#pragma once

#include "core/catalog/own_parts.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QTableWidget;

namespace trunnion {

/// Starts from an STL or OBJ file, and keeps the list of the sockets that the user clicks on it.
class MeshPage : public QWidget {
    Q_OBJECT

public:
    MeshPage();

    /// A refusal leaves the mesh that was there.
    Result<> open(const QString& path);
    /// Adds the socket under a click, or takes it away again.
    void toggleSocket(const Ray& ray);

    [[nodiscard]] bool hasMesh() const { return !mesh_.triangles.empty(); }
    [[nodiscard]] const std::vector<Socket>& sockets() const { return sockets_; }
    [[nodiscard]] int currentSocket() const;
    /// The shape alone, which changes far less often than the sockets.
    [[nodiscard]] RawJson shapeRecipe(const OwnPart& own) const;
    [[nodiscard]] RawJson recipe(const OwnPart& own) const;

Q_SIGNALS:
    void opened(const QString& baseName);
    void shapeChanged();
    void socketsChanged();

private:
    void choose();
    void rescale();
    void addAllHoles();
    void listSockets(int current);
    void fillRowsOnView();
    void fillRow(int row);
    [[nodiscard]] PartSystem system() const;

    IndexedMesh asRead_;
    IndexedMesh mesh_; ///< In millimetres, resting on z = 0.
    std::vector<Socket> seen_;
    std::vector<Socket> sockets_;
    QLabel* summary_;
    QComboBox* units_;
    QComboBox* systems_;
    QPushButton* addAll_;
    QTableWidget* table_;
};

} // namespace trunnion
