#include "ui/render/level_cache.h"

#include "core/geometry/decimation.h"

#include <QDataStream>
#include <QDir>
#include <QStandardPaths>

namespace trunnion::render {
namespace {

/// Raise it when decimated() comes to give other results.
constexpr std::size_t cacheVersion = 1;
/// A mesh's hash chooses its file, so the folder never holds more than this many.
constexpr std::size_t cacheFiles = 2048;
/// Smaller meshes are made again as quickly as they are read.
constexpr std::size_t worthCaching = 400;

template <class T>
QByteArray packed(const std::vector<T>& values) {
    return QByteArrayView(std::as_bytes(std::span(values))).toByteArray();
}

template <class T>
std::vector<T> unpacked(QDataStream& stream) {
    QByteArray bytes;
    stream >> bytes;
    std::vector<T> values(bytes.size() / sizeof(T));
    std::ranges::copy(std::as_bytes(std::span(bytes)).first(values.size() * sizeof(T)),
                      std::as_writable_bytes(std::span(values)).begin());
    return values;
}

using Ends = decltype(EdgeLine::ends);

QByteArray packed(std::span<const Mesh> meshes) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    for (const Mesh& mesh : meshes) {
        std::vector<Ends> lines(mesh.edges.size());
        std::ranges::transform(mesh.edges, lines.begin(), &EdgeLine::ends);
        stream << packed(mesh.vertices) << packed(mesh.triangles) << packed(lines);
    }
    return bytes;
}

std::vector<Mesh> unpackedMeshes(const QByteArray& bytes) {
    std::vector<Mesh> meshes;
    for (QDataStream stream(bytes); !stream.atEnd();) {
        Mesh& mesh = meshes.emplace_back(Mesh{unpacked<Vertex>(stream), unpacked<Triangle>(stream), {}, true});
        for (const Ends& ends : unpacked<Ends>(stream))
            mesh.edges.push_back({ends});
    }
    return meshes;
}

std::size_t hashOf(const QByteArray& bytes) {
    return std::hash<std::string_view>()({bytes.constData(), static_cast<std::size_t>(bytes.size())});
}

} // namespace

std::vector<Mesh> cachedDecimation(const Mesh& mesh, std::span<const float> errors) {
    if (mesh.triangles.size() < worthCaching)
        return decimated(mesh, errors);
    const std::size_t key =
        hashOf(packed({&mesh, 1}) + packed(std::vector(errors.begin(), errors.end()))) + cacheVersion;
    // The seal shows that a file is this mesh's, and whole.
    const auto sealOf = [&](const QByteArray& contents) {
        return QByteArray::number(qulonglong{key ^ hashOf(contents)}) + '\n';
    };
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/levels");
    QFile file(folder.filePath(QString::number(key % cacheFiles)));
    if (file.open(QIODevice::ReadOnly)) {
        const QByteArray seal = file.readLine(32);
        if (const QByteArray contents = file.readAll(); seal == sealOf(contents))
            return unpackedMeshes(contents);
        file.close();
    }
    std::vector<Mesh> meshes = decimated(mesh, errors);
    if (const QByteArray contents = packed(std::span<const Mesh>(meshes));
        folder.mkpath(".") && file.open(QIODevice::WriteOnly))
        file.write(sealOf(contents) + contents);
    return meshes;
}

} // namespace trunnion::render
